// Where a unit can walk, and by which way.
#ifndef SAND_TACTICS_RULES_PATHS_H
#define SAND_TACTICS_RULES_PATHS_H
#include "rulesets/tactics/rules/state.h"

#define NO_PATH INT64_C(-1)

int32_t tactics_step_cost(Tactics *tactics, const TacticsUnit *unit, Hex hex); // of entering it

// The price of the cheapest way to a free hex, or NO_PATH. `route` gets its hexes, without the unit's own.
int64_t tactics_find_path(Tactics *tactics, const TacticsUnit *unit, Hex goal);

// Leaves in `search` what the unit can afford, with its own hex first and the others in rising order.
void tactics_search_reach(Tactics *tactics, const TacticsUnit *unit, int32_t points);
void tactics_end_search(Tactics *tactics);

#endif
