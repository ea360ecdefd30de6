// What attacks, soldiers and abilities would do to a threat, estimated from the content alone.
#ifndef SAND_DEFENSE_AI_DAMAGE_ESTIMATES_H
#define SAND_DEFENSE_AI_DAMAGE_ESTIMATES_H
#include "rulesets/defense/ai/threats.h"
#include "rulesets/defense/rules/units/stand_in.h"

// Either for one use, or for each second that it has a target.
typedef struct DamageEstimate {
    Num damage;
    Num delay; // the extra seconds that one enemy spends under fire. Slows, blocks, curses and boosts all count as this
    Num income; // in the default resource, where the enemy has no bounty by which to turn that into damage
} DamageEstimate;

// For each second.
DamageEstimate attack_estimate(Battle *battle, const StandIn *owner, const Attack *attack, const Threat *threat);
Num obstacle_seconds(Battle *battle, const Template *tower, const Threat *threat); // until one of it has broken through
DamageEstimate soldiers_estimate(Battle *battle, const StandIn *tower, const Threat *threat);
// For one firing.
DamageEstimate firing_estimate(Battle *battle, const StandIn *owner, const Ability *ability, int32_t rank,
                               const Threat *threat);
Num ability_rate(Battle *battle, const StandIn *owner, const Ability *ability, int32_t rank); // firings a second
Num ability_number(Battle *battle, const Ability *ability, int32_t rank, const Expression *expression);
Num ability_cost_worth(Battle *battle, const Ability *ability, int32_t rank); // in the default resource
bool ability_destroys_owner(const Ability *ability);
Num ability_reach(Battle *battle, const StandIn *owner, const Ability *ability, int32_t rank); // of its target, or 0

#endif
