// A bot's path search: where the active unit can go, and the way to its objective. Harmful ground counts as a longer
// way, and so does a door, by the points that it takes to break.
#ifndef SAND_TACTICS_AI_MOVEMENT_H
#define SAND_TACTICS_AI_MOVEMENT_H
#include "rulesets/tactics/ai/estimate.h"
#include "rulesets/tactics/rules/actions.h"

typedef struct MovementPlan {
    Tactics *tactics;
    const TacticsUnit *unit;
    Perspective perspective;
    Tile goal;    // the objective: an enemy, loot or a tile to reach. NO_TILE if there is no way to any
    Tile advance; // how far to go towards it in this go; the unit's own tile to stay
    Tile closer;  // one step towards it, for a unit that is in range and could pay for an attack, yet has no good shot
} MovementPlan;

// Also fills Tactics.destinations with the tiles that the unit can afford, the best way first, and Tactics.path_nodes
// with those ways. They hold until tactics_end_movement_plan.
MovementPlan tactics_plan_movement(Tactics *tactics, const TacticsUnit *unit);
void tactics_end_movement_plan(Tactics *tactics);

static inline const PathNode *tactics_path_node(const Tactics *tactics, Tile tile) {
    return &tactics->path_nodes.items[tile];
}

// `move` takes a cheapest path, while the plan may go a longer way round harm. This is the furthest tile on the planned
// way to a destination that one `move` reaches as safely.
Tile tactics_waypoint(const MovementPlan *movement, Tile destination);

Num tactics_loot_value(const MovementPlan *movement, const TacticsUnit *loot);
// How far from a unit the action's user can stand and still touch it.
int32_t tactics_reach(UnitAction *action);

#endif
