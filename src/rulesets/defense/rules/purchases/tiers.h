// Upgrade paths. A tower's tiers are hidden counters, and what they modify is folded into its own stats.
#ifndef SAND_DEFENSE_RULES_PURCHASES_TIERS_H
#define SAND_DEFENSE_RULES_PURCHASES_TIERS_H
#include "rulesets/defense/rules/units/unit.h"

static inline const UpgradePath *upgrade_path_at(const Tower *tower, uint32_t index) {
    return section_at(&tower->paths, index);
}

int32_t tower_tier(Battle *battle, const Unit *tower, const UpgradePath *path); // one of its own; 0 before the first
Num read_tower_tier(Firing *firing, const void *argument);                      // the number `tier`

// How much the path's next tier, which there must be, would add to a stat or counter of the tower.
Num tier_change(Battle *battle, const Unit *tower, const UpgradePath *path, const StatName *name);
// The reason that `max_tiers` or the path's end forbids its next tier, or 0.
Word tier_lock(Battle *battle, const Unit *tower, const UpgradePath *path, JsonWriter *detail);

// For an upgrade. The tiers of paths with the same id are kept, and act as the new template has them.
void tower_become(Battle *battle, Unit *tower, const Template *template);

Word buy_tier_check(State *state, const Command *command, JsonWriter *detail);
void buy_tier_commit(State *state, const Command *command);

#endif
