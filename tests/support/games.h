// Games for tests: loading them, and an allocator that counts and can fail.
#ifndef SAND_TESTS_GAMES_H
#define SAND_TESTS_GAMES_H
#include "engine/packs/load.h"
#include "engine/play.h"

typedef struct Counting {
    sand_allocator allocator;
    uint64_t allocations;
    uint64_t fail_at; // the allocation that fails, from 1; 0 for none
    int64_t blocks;   // not yet freed
} Counting;

void counting_start(Counting *counting);

// Each fails the test, after printing the problems, unless the game loads.
Game *test_game_file(const char *path, const LoadOptions *options);
Game *test_game_text(const char *yaml, const LoadOptions *options);

#endif
