// How much the grounds on a tile would harm a unit, in points of health. `move` uses it to choose among paths of equal
// cost, so it is a rule: a change to it changes recordings.
#ifndef SAND_TACTICS_RULES_HAZARDS_H
#define SAND_TACTICS_RULES_HAZARDS_H
#include "rulesets/tactics/rules/state.h"

// Of one round spent on the tile.
Num tactics_standing_harm(Tactics *tactics, const TacticsUnit *unit, Tile tile);
// Of entering the tile, and spending there the rounds that the step takes.
Num tactics_step_harm(Tactics *tactics, const TacticsUnit *unit, Tile tile, int32_t rounds);

#endif
