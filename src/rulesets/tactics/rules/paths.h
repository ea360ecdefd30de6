// Where a unit can walk, by which path, and the walk itself.
#ifndef SAND_TACTICS_RULES_PATHS_H
#define SAND_TACTICS_RULES_PATHS_H
#include "rulesets/tactics/rules/state.h"

#define NO_PATH INT64_C(-1)

bool tactics_can_pass_through(const Tactics *tactics, const TacticsUnit *unit, Tile tile);
// The neighbours of a tile that the unit could step to from there, in rising order. Some may hold allies, to be passed.
uint32_t tactics_steps_from(const Tactics *tactics, const TacticsUnit *unit, Tile tile, Tile out[TILE_SIDES]);
// Whether an enemy's zone of control would end the unit's moving on the tile.
bool tactics_stops_in(const Tactics *tactics, const TacticsUnit *unit, Tile tile);

// The points or moves that the unit pays to enter a tile.
int32_t tactics_step_cost(Tactics *tactics, const TacticsUnit *unit, Tile tile);

// The cost of a cheapest path to a free tile, or NO_PATH.
int64_t tactics_path_cost(Tactics *tactics, const TacticsUnit *unit, Tile goal);
// The same, and puts that path into Tactics.path, without the unit's own tile. Among the cheapest paths it takes the
// least harmful, and among those the one whose steps go to the lowest row and column.
int64_t tactics_find_path(Tactics *tactics, const TacticsUnit *unit, Tile goal);
// Walks the active unit along Tactics.path until something stops it, paying for each step and passing its rounds.
void tactics_follow_path(Tactics *tactics);

// Leaves the tiles that the unit can afford in Tactics.search: its own first, and the others in rising order. Those
// of allies that it can pass are among them.
void tactics_search_reach(Tactics *tactics, const TacticsUnit *unit, int32_t points);
// Clears Tactics.search for its next use.
void tactics_end_search(Tactics *tactics);
// Makes room in a scratch array for an item for every tile, without clearing them. False after state_fail.
bool tactics_reserve_by_tile(Tactics *tactics, Array *array, size_t item_size);

#endif
