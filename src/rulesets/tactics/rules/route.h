// Where a unit can walk, and by which way.
#ifndef SAND_TACTICS_RULES_ROUTE_H
#define SAND_TACTICS_RULES_ROUTE_H
#include "rulesets/tactics/rules/state.h"

#define NO_ROUTE INT64_C(-1)

int32_t tactics_step_price(Tactics *tactics, const Unit *unit, Hex hex); // of entering it

// The price of the cheapest way to a free hex, or NO_ROUTE. `route` gets its hexes, without the unit's own.
int64_t tactics_find_route(Tactics *tactics, const Unit *unit, Hex goal);

// Leaves in `search` what the unit can afford, with its own hex first and the others in rising order.
void tactics_search_reach(Tactics *tactics, const Unit *unit, int32_t points);
void tactics_end_search(Tactics *tactics);

#endif
