// What each tile that a unit can reach is worth to stand on when its go ends: how the enemy could answer there, and
// how far it is from the unit's objective.
#ifndef SAND_TACTICS_AI_STANCE_H
#define SAND_TACTICS_AI_STANCE_H
#include "rulesets/tactics/ai/movement.h"

enum { NEARBY_LIMIT = 10 };

// A unit that the acting one could touch in this go, or that could touch it in the next.
typedef struct NearbyUnit {
    const TacticsUnit *unit;
    int32_t distance;
    Num threat; // the harm that an enemy would do to the acting unit in a whole go beside it
} NearbyUnit;

typedef struct NearbyUnits {
    NearbyUnit items[NEARBY_LIMIT]; // the nearest first
    uint32_t count;
} NearbyUnits;

// The actors nearest to the acting unit, itself among them, and the objects that it means to destroy.
void tactics_find_nearby(const MovementPlan *movement, NearbyUnits *out);
// Sets the `stance` of each destination's PathNode, and each enemy's `threat`.
void tactics_judge_stances(const MovementPlan *movement, NearbyUnits *nearby);

#endif
