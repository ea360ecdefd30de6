// Which level of a bot plays most like a group of people.
#ifndef SAND_LAB_STUDIES_PLAYTEST_LADDER_H
#define SAND_LAB_STUDIES_PLAYTEST_LADDER_H
#include "lab/batch/batch.h"

typedef struct BotLadder {
    Arena arena;
    int count;
    const char *bots[BOT_TOP_LEVEL]; // weakest first
    Totals totals[BOT_TOP_LEVEL];
} BotLadder;

// Levels 1, 1 + stride and so on, up to `top`, of this bot; or of greedy if it has no levels.
typedef struct BotLevels {
    const char *bot;
    int stride, top;
} BotLevels;

// Each plays seat 0.
sand_result ladder_play(BotLadder *ladder, Lab *lab, Setup setup, BotLevels levels, uint64_t seed, uint64_t games);
int ladder_nearest(const BotLadder *ladder, const Totals *people); // an index

#endif
