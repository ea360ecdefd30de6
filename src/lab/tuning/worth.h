// What one piece is worth at a setting, for `tune` to aim at.
#ifndef SAND_LAB_TUNING_WORTH_H
#define SAND_LAB_TUNING_WORTH_H
#include "lab/tuning/parameters.h"

// In real time the worth is the best play's with the piece over the best play's without it, so 1 is
// none. Anywhere else it is what seat 0's win rate loses without the piece, so 0 is none.
sand_result setting_worth(LoadedSetting *loaded, const ParameterSpace *space, const char *piece, uint64_t seed,
                          uint64_t games, Interval *out);

#endif
