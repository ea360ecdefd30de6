// Sleepers: what wakes them, and whom they remember.
#ifndef SAND_TACTICS_RULES_AGGRO_H
#define SAND_TACTICS_RULES_AGGRO_H
#include "rulesets/tactics/rules/state.h"

void tactics_rouse(Tactics *tactics, Unit *unit, Id by); // does nothing to one that is awake
void tactics_look_about(Tactics *tactics, Unit *unit);   // a sleeper wakes if an enemy is close
void tactics_notice(Tactics *tactics, Unit *unit);       // it has come to its hex: it and its enemies look about

void tactics_provoke(Tactics *tactics, Unit *victim, Id attacker, Num damage); // the damage is above 0
Id tactics_quarry(const Tactics *tactics, const Unit *unit); // the living enemy that has hurt it most, or 0

#endif
