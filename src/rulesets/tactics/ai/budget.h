// What a unit can spend in a go, on walking and on actions.
#ifndef SAND_TACTICS_AI_BUDGET_H
#define SAND_TACTICS_AI_BUDGET_H
#include "rulesets/tactics/rules/actions.h"
#include "rulesets/tactics/rules/goes/goes.h"

enum { CANNOT_GO_SO_FAR = -1 };

typedef struct GoBudget {
    int32_t points;
    int32_t walk;        // the most that its steps may cost
    bool walks_on_moves; // steps take none of its points
} GoBudget;

// What is left of the go that it is in.
static inline GoBudget tactics_present_budget(Tactics *tactics, const TacticsUnit *unit) {
    return (GoBudget){tactics_unit_points(tactics, unit), tactics_move_allowance(tactics, unit), unit_has_moves(unit)};
}

static inline GoBudget tactics_next_budget(Tactics *tactics, const TacticsUnit *unit) {
    return (GoBudget){tactics_points_per_go(tactics, unit), tactics_fresh_move_allowance(tactics, unit),
                      unit_has_moves(unit)};
}

// The points that are left after steps of that cost, or CANNOT_GO_SO_FAR.
static inline int32_t budget_points_after(GoBudget budget, int32_t walk) {
    if (walk > budget.walk) return CANNOT_GO_SO_FAR;
    return budget.walks_on_moves ? budget.points : budget.points - walk;
}

// The most that steps may cost before an action that takes so many points.
static inline int32_t budget_walk_before(GoBudget budget, int32_t cost) {
    return budget.walks_on_moves ? budget.walk : (int32_t)int_min(budget.walk, budget.points - cost);
}

// Whether it can be used again at once, as far as its own words tell.
static inline bool action_repeats(const UnitAction *action) {
    const TacticsAbility *ability = action->ability;
    return action->cost && !ability->announced && expression_is_zero(&ability->cooldown) && !ability->cost.others.count;
}

// How often so many points pay for it. A go ends with its last point, so even a free action needs one.
static inline int32_t action_uses(const UnitAction *action, int32_t points) {
    if (points < action->cost || points <= 0) return 0;
    return action_repeats(action) ? points / action->cost : 1;
}

#endif
