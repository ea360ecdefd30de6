// What units and positions are worth to a bot, in points of health.
#ifndef SAND_TACTICS_AI_EVALUATE_H
#define SAND_TACTICS_AI_EVALUATE_H
#include "rulesets/tactics/ai/knowledge.h"
#include "rulesets/tactics/rules/state.h"

// Whom a value is for.
typedef struct Perspective {
    int32_t seat;
    Id focus;    // the enemy that the acting unit most wants to hurt, or 0
    Id obstacle; // an object that blocks its way, or 0
} Perspective;

// To its own side: its health, now and to come, and its being alive.
Num tactics_unit_worth(Tactics *tactics, const TacticsUnit *unit);
// The part of that which is for being alive.
Num tactics_survival_value(const Tactics *tactics, const TacticsUnit *unit);

// Multiplies a unit's worth: above 0 for a friend, below 0 for what the seat wants destroyed, and otherwise 0.
Num tactics_unit_weight(const Tactics *tactics, const Perspective *perspective, const TacticsUnit *unit);
// The part of that which tactics_evaluate counts.
Num tactics_evaluated_weight(const Tactics *tactics, int32_t seat, const TacticsUnit *unit);

#endif
