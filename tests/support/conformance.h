// What must hold in any game of any ruleset, checked along one seeded random game.
#ifndef SAND_TESTS_CONFORMANCE_H
#define SAND_TESTS_CONFORMANCE_H
#include "base/random.h"
#include "support/games.h"

#include <time.h>

typedef struct Trial {
    const char *path; // for messages
    const Game *game;
    const Definition *level;
    uint64_t seed;
    const Counting *counting; // the game's allocator
    clock_t deadline;         // of CPU time, or 0. It only shortens the game: the moves depend on the seed alone
    uint32_t move;            // how many have been made
} Trial;

void conformance_play(Trial *trial);
void conformance_mangle_pack(Trial *trial); // spoils one value: the game is refused, or plays

// The parts that conformance_play is made of.

#define REQUIRE(trial, condition, what) ((condition) ? (void)0 : trial_fail(trial, what, #condition))
void trial_fail(const Trial *trial, const char *what, const char *detail);
void require_same(const Trial *trial, State *first, State *second, const char *what);
State *trial_copy(const Trial *trial, const State *state); // logs every event

static inline uint32_t below(RandomStream *random, uint32_t bound) {
    return random_below(random_next(random), bound);
}

int32_t random_seat(State *state, RandomStream *random);                  // one that may act
Command random_garbage(State *state, RandomStream *random);               // often a near miss of a legal command
void probe_commands(Trial *trial, State *original, RandomStream *random); // these three leave the state as it is
void probe_views(Trial *trial, State *state, RandomStream *random);
void probe_mangled_snapshots(Trial *trial, State *state, RandomStream *random);

#endif
