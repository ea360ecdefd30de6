// Reading expressions for a unit that is not on the field, such as a tower with one more tier. It decides no rule.
#ifndef SAND_DEFENSE_RULES_UNITS_STAND_IN_H
#define SAND_DEFENSE_RULES_UNITS_STAND_IN_H
#include "rulesets/defense/rules/units/unit.h"

#define STAND_IN_ID ID_UNKNOWN

static inline StandIn stand_in_new(const Template *template) {
    return (StandIn){template, template ? template->tower : NULL, {{0}}};
}

// The tower as it would be with that template, which is its own or an upgrade.
StandIn stand_in_for_tower(Battle *battle, const Unit *tower, const Template *template);

// A firing whose self is the stand-in, until the next call. With no template, it has no self.
Firing stand_in_firing(Battle *battle, const StandIn *stand_in);
Num stand_in_value(const Battle *battle, Word name); // of a stat or counter of the latest

// `plain` is what the template says.
Num stand_in_stat(const Battle *battle, const StandIn *stand_in, uint32_t stat, Num plain);

#endif
