// Soldiers and heroes: where they go, and whom they hold up.
#ifndef SAND_DEFENSE_RULES_COMBAT_BLOCKING_H
#define SAND_DEFENSE_RULES_COMBAT_BLOCKING_H
#include "rulesets/defense/rules/caches/fighters.h"

void fighters_move(Battle *battle);
void fighter_order(Battle *battle, Unit *fighter); // it leaves any fight, and starts none until it is at its station
bool fighter_is_in_place(const Battle *battle, FighterCache *cache, const Unit *fighter, const Unit *foe);

void blocking_pair(Battle *battle);
void blocking_release(Battle *battle, Unit *unit); // a fighter from its enemy, or an enemy from all that stops it
bool fighter_would_engage(Battle *battle, const Unit *fighter); // if it were paired now; for validators

#endif
