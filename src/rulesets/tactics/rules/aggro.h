// Sleepers: what wakes them, and the grudges that they hold against their attackers.
#ifndef SAND_TACTICS_RULES_AGGRO_H
#define SAND_TACTICS_RULES_AGGRO_H
#include "rulesets/tactics/rules/state.h"

// Wakes a sleeper, and does nothing to a unit that is awake.
void tactics_rouse(Tactics *tactics, TacticsUnit *unit, Id by);
void tactics_wake_if_enemy_near(Tactics *tactics, TacticsUnit *unit);
// Call it when a unit arrives on a tile. It wakes the unit, and its enemies, if they are within their `aggro`.
void tactics_check_aggro(Tactics *tactics, TacticsUnit *unit);

// Wakes a victim that has `aggro`, and adds the damage, which is above 0, to its grudge against the attacker.
void tactics_note_attacker(Tactics *tactics, TacticsUnit *victim, Id attacker, Num damage);
// The living enemy that has hurt the unit most, or 0.
Id tactics_worst_grudge(const Tactics *tactics, const TacticsUnit *unit);

#endif
