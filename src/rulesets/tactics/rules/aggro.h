// Sleepers: what wakes them, and whom they remember.
#ifndef SAND_TACTICS_RULES_AGGRO_H
#define SAND_TACTICS_RULES_AGGRO_H
#include "rulesets/tactics/rules/state.h"

void tactics_rouse(Tactics *tactics, TacticsUnit *unit, Id by);       // does nothing to one that is awake
void tactics_wake_if_enemy_near(Tactics *tactics, TacticsUnit *unit); // a sleeper wakes if an enemy is close
void tactics_check_aggro(Tactics *tactics, TacticsUnit *unit); // it has come to its hex: it and its enemies look about

void tactics_note_attacker(Tactics *tactics, TacticsUnit *victim, Id attacker, Num damage); // the damage is above 0
Id tactics_worst_grudge(const Tactics *tactics,
                        const TacticsUnit *unit); // the living enemy that has hurt it most, or 0

#endif
