// A bot's estimates of what abilities and statuses would do, in points of health. They read the effects, and change
// nothing.
#ifndef SAND_TACTICS_AI_ESTIMATE_H
#define SAND_TACTICS_AI_ESTIMATE_H
#include "rulesets/tactics/rules/state.h"

// Whom an estimate is for.
typedef struct Perspective {
    int32_t seat;
    Id focus;    // the enemy that the active unit most wants to hurt, or 0
    Id obstacle; // an object that blocks its way, or 0
} Perspective;

// A benefit is to the unit that is touched, whoever's it is: healing is above 0 and damage below.

// Of the firing's own `do`, counting the chance that it misses this unit.
Num tactics_effects_benefit(Firing *firing, const TacticsUnit *unit);
// Of what its statuses have still to do.
Num tactics_statuses_benefit(Tactics *tactics, const TacticsUnit *unit);

// A value is to the perspective's seat: a benefit times the weight of the unit that gets it.

// Above 0 for a friend, below 0 for what the seat wants destroyed, and 0 for anything else.
Num tactics_unit_weight(const Tactics *tactics, const Perspective *perspective, const TacticsUnit *unit);
// The same for any actor of a seat.
Num tactics_side_weight(const Tactics *tactics, int32_t viewer, int32_t seat);
// What a unit is worth for being alive, on top of its health.
Num tactics_survival_value(const Tactics *tactics, const TacticsUnit *unit);
// Of an ability, if it touched this unit alone.
Num tactics_ability_value_on(const Perspective *perspective, Firing *firing, const TacticsUnit *unit);
// Of an ability as it is aimed.
Num tactics_ability_value(const Perspective *perspective, Firing *firing);

#endif
