// Turns and goes, and the points that pay for actions.
#ifndef SAND_TACTICS_RULES_TURNS_H
#define SAND_TACTICS_RULES_TURNS_H
#include "rulesets/tactics/rules/state.h"

// What something costs the unit, after haste and slow: rounded up, and at least 1 unless it was free.
int32_t tactics_modified_cost(Tactics *tactics, const TacticsUnit *unit, uint32_t stat, int32_t plain);
int32_t tactics_points_per_go(Tactics *tactics, const TacticsUnit *unit); // the points that its go starts with

// Takes points from the active unit, and says how many rounds they stand for: bonus points go first and are no time.
int32_t tactics_pay(Tactics *tactics, int32_t points);

// Ends every command: plays on until a unit has points to spend, or the game is decided.
void tactics_advance_to_next_choice(Tactics *tactics);

#endif
