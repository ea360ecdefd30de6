// Which level of a bot plays most like a group of people.
#ifndef SAND_LAB_LIKENESS_H
#define SAND_LAB_LIKENESS_H
#include "lab/batch.h"

typedef struct Ladder {
    Arena arena;
    const char *bots[BOT_TOP_LEVEL]; // weakest first
    Totals totals[BOT_TOP_LEVEL];
} Ladder;

// Plays every level of the setup's first bot in seat 0, or of greedy if that bot has no levels.
sand_result ladder_play(Ladder *ladder, Lab *lab, Setup setup, uint64_t seed, uint64_t games);
int ladder_nearest(const Ladder *ladder, const Totals *people); // an index

#endif
