// Finding the towers in an area without looking at them all.
#ifndef SAND_DEFENSE_RULES_COMBAT_NEIGHBOURS_H
#define SAND_DEFENSE_RULES_COMBAT_NEIGHBOURS_H
#include "rulesets/defense/rules/units.h"

// Pushes as subjects, in no order, those of Battle.towers that are in the ellipse and not being sold.
void neighbours_push(Battle *battle, const Ellipse *area);

static inline void neighbours_forget(Battle *battle) {
    battle->neighbours.count = 0;
}

#endif
