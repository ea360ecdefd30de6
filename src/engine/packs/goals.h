// The `goals` section of a pack: the results that its levels should get. No rule reads them; a playtest checks them.
#ifndef SAND_ENGINE_PACKS_GOALS_H
#define SAND_ENGINE_PACKS_GOALS_H
#include "base/fields.h"

#define NO_LOWER_BOUND (-NUM_LIMIT)
#define NO_UPPER_BOUND NUM_LIMIT

typedef struct BalanceGoal {
    const Definition *level; // NULL for every level
    LIST(const char *) bots;
    LIST(const Definition *) variants;
    const char *metric; // NULL for the win rate
    Num min, max;
} BalanceGoal;

extern const Shape balance_goal_shape;

#endif
