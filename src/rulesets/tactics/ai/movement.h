// A bot's path search: where a ready unit can go, and the way to its objective. Harmful ground counts as a longer
// way, and so does a door, by the points that it takes to break.
#ifndef SAND_TACTICS_AI_MOVEMENT_H
#define SAND_TACTICS_AI_MOVEMENT_H
#include "rulesets/tactics/ai/budget.h"
#include "rulesets/tactics/ai/evaluate.h"
#include "rulesets/tactics/ai/trials.h"

typedef struct MovementPlan {
    Tactics *tactics;
    Trials trials;
    const ProposalAsker *asker; // or NULL
    bool is_thorough;
    const TacticsUnit *unit;
    GoBudget budget;
    Perspective perspective;
    Tile goal;        // the objective: an enemy, loot or a tile to reach. NO_TILE if there is no way to any
    int32_t reach;    // how near to it the unit has to come
    Tile advance;     // how far it can go towards it in this go; the unit's own tile to stay
    bool arrives;     // that is near enough
    bool passes_harm; // the search has met harmful ground
} MovementPlan;

// Also fills Tactics.destinations with the tiles that the unit can afford, the best way first, and Tactics.path_nodes
// with those ways. They hold until tactics_end_movement_plan.
MovementPlan tactics_plan_movement(Trials trials, const TacticsUnit *unit, const ProposalAsker *asker);
void tactics_end_movement_plan(Tactics *tactics);

static inline const PathNode *tactics_path_node(const Tactics *tactics, Tile tile) {
    return &tactics->path_nodes.items[tile];
}

// The points that the unit has once it has walked to a destination.
static inline int32_t tactics_points_on(const MovementPlan *movement, Tile tile) {
    return budget_points_after(movement->budget, tactics_path_node(movement->tactics, tile)->points);
}

// The rounds that have then yet to pass for it.
static inline int32_t tactics_rounds_on(const MovementPlan *movement, Tile tile) {
    return tactics_points_on(movement, tile);
}

// The most that its steps may cost after actions that take so many points.
static inline int32_t tactics_walk_after_acting(const MovementPlan *movement, int32_t spent) {
    const bool loses_moves =
        movement->budget.walks_on_moves && !tactics_game(movement->tactics)->rules.move_after_acting;
    return spent && loses_moves ? 0 : budget_walk_before(movement->budget, spent);
}

// `move` takes a cheapest path, while the plan may go a longer way round harm. This is the furthest tile on the planned
// way to a destination that one `move` reaches as safely.
Tile tactics_waypoint(const MovementPlan *movement, Tile destination);

Num tactics_loot_value(const MovementPlan *movement, const TacticsUnit *loot);
bool tactics_is_exit(const MovementPlan *movement, Tile tile);                   // standing there would win now
bool tactics_is_shunned(const MovementPlan *movement, const UnitAction *action); // the bot may not use it

Command tactics_unit_command(const MovementPlan *movement, Word kind, Tile tile);
Command tactics_finish_command(const MovementPlan *movement); // that ends the unit's go

#endif
