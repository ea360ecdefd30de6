// What a unit's stats and counters last were, kept after it has gone for as long as something can still read them: a
// summon, a shot in flight, a status that it gave, or a delayed ability.
#ifndef SAND_DEFENSE_RULES_UNITS_LAST_VALUES_H
#define SAND_DEFENSE_RULES_UNITS_LAST_VALUES_H
#include "rulesets/defense/rules/units/unit.h"

// One stat or counter of a unit that has gone.
typedef struct LastValue {
    Id unit;
    Word name;
    Num value;
    bool is_wanted; // only while the list is being pruned
} LastValue;

void last_values_record(Battle *battle, const Unit *unit);     // just before it is removed
Num last_value(const Battle *battle, Subject unit, Word name); // 0 if there is none

const Armor *last_armor(Battle *battle, Subject unit); // holds until the next call

// Drops the values of units that nothing refers to. Nothing could read those, so when it is done makes no difference.
void last_values_prune(Battle *battle);

// The same, but only once the work is in proportion to what it may free, or the list needs sorting.
static inline void last_values_tidy(Battle *battle) {
    enum { SLACK = 32 };
    if (battle->last_values_unsorted ||
        battle->last_values.count > SLACK + 2 * battle->last_values_kept + unit_count(battle))
        last_values_prune(battle);
}

#endif
