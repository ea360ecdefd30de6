// How much the grounds on a hex would harm a unit, in points of health. `move` uses it to choose among paths of equal
// cost, so it is a rule: a change to it changes recordings.
#ifndef SAND_TACTICS_RULES_HAZARDS_H
#define SAND_TACTICS_RULES_HAZARDS_H
#include "rulesets/tactics/rules/state.h"

// Of one round spent on the hex.
Num tactics_standing_harm(Tactics *tactics, const TacticsUnit *unit, Hex hex);
// Of entering the hex, and spending there the rounds that the step takes.
Num tactics_step_harm(Tactics *tactics, const TacticsUnit *unit, Hex hex, int32_t rounds);

#endif
