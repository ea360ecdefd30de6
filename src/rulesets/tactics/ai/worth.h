// Estimates of what abilities, statuses and grounds would do, read from their effects. None changes the state.
#ifndef SAND_TACTICS_AI_WORTH_H
#define SAND_TACTICS_AI_WORTH_H
#include "rulesets/tactics/rules/state.h"

// Whose eyes an estimate is seen through.
typedef struct Outlook {
    int32_t seat;
    Id quarry;   // the enemy that the unit most wants to hurt, or 0
    Id obstacle; // an object in its way, or 0
} Outlook;

// These three are above 0 where the unit gains.
Num tactics_effects_benefit(Firing *firing, const Unit *unit); // of the firing's own `do`
Num tactics_statuses_benefit(Tactics *tactics, const Unit *unit);
Num tactics_hex_benefit(Tactics *tactics, const Unit *unit, Hex hex, int32_t trigger); // of one entry, or one round

Num tactics_presence(const Unit *unit); // what being alive is worth, besides its health
// Above 0 for a friend, and below 0 for what the seat wants destroyed.
Num tactics_stake(const Tactics *tactics, const Outlook *outlook, const Unit *unit);
Num tactics_worth_on(const Outlook *outlook, Firing *firing, const Unit *unit); // were it the only one touched
Num tactics_worth(const Outlook *outlook, Firing *firing);                      // as it is aimed

#endif
