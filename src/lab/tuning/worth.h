// What one piece is worth at a setting, for `tune` to aim at.
#ifndef SAND_LAB_TUNING_WORTH_H
#define SAND_LAB_TUNING_WORTH_H
#include "lab/tuning/parameters.h"

// Where the level has margins, a worth is the margin with the piece over that without it, so 1 is none. Anywhere else
// it is the share of wins that a seat loses without the piece, so 0 is none. A playtest's findings do the same.
bool worth_is_ratio(const Game *game, const Definition *level);
sand_result setting_worth(LoadedSetting *loaded, const ParameterSpace *space, const char *piece, uint64_t seed,
                          uint64_t games, Interval *out);

#endif
