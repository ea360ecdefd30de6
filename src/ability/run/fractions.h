// What rounding would take from a stat: the places past a Num's four, and the fractions added to a whole number.
#ifndef SAND_ABILITY_RUN_FRACTIONS_H
#define SAND_ABILITY_RUN_FRACTIONS_H
#include "ability/run/stats.h"

// As stat_value and stat_name_value, times NUM_ONE, with modifiers worked out to eight places. The language has no
// `adjust`.
int64_t stat_value_fine(State *state, Subject subject, const Stat *stat);
int64_t stat_name_value_fine(Firing *firing, const StatName *name);

// Makes the hidden counters in which a whole-number stat or a resource carries fractions.
void fractions_declare(Words *words, Word name);
// The whole part of `amount` and of what was carried before; the rest is carried on. `holder` carries it or, if that
// is 0, the state does for `seat`. With a name that was never declared, this is `amount` itself.
Num fraction_carry(State *state, Word name, Subject holder, int32_t seat, Num amount);

#endif
