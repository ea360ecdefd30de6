// Time. It passes for everything by the same amount: for the active unit as it spends points, and for every unit that
// had no go in one batch at the end of the turn.
#ifndef SAND_TACTICS_RULES_ROUNDS_H
#define SAND_TACTICS_RULES_ROUNDS_H
#include "rulesets/tactics/rules/state.h"

void tactics_pass_rounds(Tactics *tactics, Id id, int32_t rounds);
void tactics_pass_batch(Tactics *tactics);

#endif
