// A bot's look around: where the active unit can stand, and the way to what it is after. Harmful ground counts as a
// longer way, and so does a door, by the time that it takes to break.
#ifndef SAND_TACTICS_AI_MOVEMENT_H
#define SAND_TACTICS_AI_MOVEMENT_H
#include "rulesets/tactics/ai/estimate.h"
#include "rulesets/tactics/rules/actions.h"

typedef struct MovementPlan {
    Tactics *tactics;
    const TacticsUnit *unit;
    Perspective perspective;
    Hex goal;    // an enemy, loot or a goal's hex; NO_HEX if there is no way to any
    Hex advance; // how far to go towards it in this go; the unit's own hex to stay
    Hex closer;  // one step on, for a unit that is in range and could pay for an attack, yet has no good shot
} MovementPlan;

// Fills `stands` with the hexes that it can afford, the best way first, and `approaches` with those ways.
MovementPlan tactics_plan_movement(Tactics *tactics, const TacticsUnit *unit);
void tactics_end_movement_plan(Tactics *tactics);

static inline const PathNode *tactics_path_node(const Tactics *tactics, Hex hex) {
    return &tactics->path_nodes.items[hex];
}

Num tactics_standing_harm(Tactics *tactics, const TacticsUnit *unit, Hex hex); // in each round
// The furthest hex on the surveyed way to a stand that `move`, which takes its own way, reaches as safely.
Hex tactics_waypoint(const MovementPlan *movement, Hex destination);

Num tactics_loot_value(const MovementPlan *movement, const TacticsUnit *loot);
int32_t tactics_reach(UnitAction *action); // how far from a unit its user can be

#endif
