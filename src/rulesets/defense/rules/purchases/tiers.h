// Upgrade paths. A tower's tiers are hidden counters, and what they modify is folded into its own stats.
#ifndef SAND_DEFENSE_RULES_PURCHASES_TIERS_H
#define SAND_DEFENSE_RULES_PURCHASES_TIERS_H
#include "rulesets/defense/rules/units/unit.h"

static inline const UpgradePath *upgrade_path_at(const Tower *tower, uint32_t index) {
    return section_at(&tower->paths, index);
}

int32_t tower_tier(Battle *battle, const Unit *tower, const UpgradePath *path); // one of its own; 0 before the first
Num read_tower_tier(Firing *firing, const void *argument);                      // the number `tier`

TowerTiers tower_tiers_as(Battle *battle, const Unit *tower, const Tower *part); // on the paths of `part`

// Puts a stat's or a counter's value through the tiers' modifiers in the order that they are written. So the order in
// which the tiers were bought makes no difference.
Num tiers_apply(const Tower *tower, const TowerTiers *tiers, Word name, Num value);
bool tiers_modify(const Tower *tower, Word name); // whether any does
// Tiers are folded into the `range` and `cooldown` of a unit's first attack, and stat_modify passes that difference on
// to the others. This is what to give it, so that the tiers act on such an attack's own value instead.
Num further_attack_with_tiers(Battle *battle, const Unit *unit, uint32_t stat, Num plain);

bool tiers_are_allowed(const Tower *tower, const TowerTiers *tiers); // by its `max_tiers`
// The reason that `max_tiers` or the path's end forbids its next tier, or 0.
Word tier_lock(Battle *battle, const Unit *tower, const UpgradePath *path, JsonWriter *detail);

// For an upgrade. The tiers of paths with the same id are kept, and act as the new template has them.
void tower_become(Battle *battle, Unit *tower, const Template *template);

Word buy_tier_check(State *state, const Command *command, JsonWriter *detail);
void buy_tier_commit(State *state, const Command *command);

#endif
