// Estimates of what abilities, statuses and grounds would do, read from their effects. None changes the state.
#ifndef SAND_TACTICS_AI_ESTIMATE_H
#define SAND_TACTICS_AI_ESTIMATE_H
#include "rulesets/tactics/rules/state.h"

// Whose eyes an estimate is seen through.
typedef struct Perspective {
    int32_t seat;
    Id focus;    // the enemy that the unit most wants to hurt, or 0
    Id obstacle; // an object in its way, or 0
} Perspective;

// These three are above 0 where the unit gains.
Num tactics_effects_benefit(Firing *firing, const TacticsUnit *unit); // of the firing's own `do`
Num tactics_statuses_benefit(Tactics *tactics, const TacticsUnit *unit);
Num tactics_hex_benefit(Tactics *tactics, const TacticsUnit *unit, Hex hex,
                        int32_t trigger); // of one entry, or one round

Num tactics_survival_value(const TacticsUnit *unit); // what being alive is worth, besides its health
// Above 0 for a friend, and below 0 for what the seat wants destroyed.
Num tactics_unit_weight(const Tactics *tactics, const Perspective *perspective, const TacticsUnit *unit);
Num tactics_ability_value_on(const Perspective *perspective, Firing *firing,
                             const TacticsUnit *unit);                     // were it the only one touched
Num tactics_ability_value(const Perspective *perspective, Firing *firing); // as it is aimed

#endif
