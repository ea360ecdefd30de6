// What a tower, an upgrade or a rank would do for the defence that stands.
#ifndef SAND_DEFENSE_AI_PURCHASES_H
#define SAND_DEFENSE_AI_PURCHASES_H
#include "rulesets/defense/ai/coverage.h"

// The towers as they stand, or with one of them taken away.
typedef struct RiskBaseline {
    DefenseEstimate defense;
    int64_t risk; // as they stand
} RiskBaseline;

RiskBaseline baseline_standing(const Planner *planner);

// Each is the risk that the purchase would remove.
int64_t build_gain(const Planner *planner, const RiskBaseline *standing, const Template *template,
                   const BuildSite *site);
int64_t upgrade_gain(const Planner *planner, const RiskBaseline *standing, const Unit *tower, const Template *upgrade);
int64_t rank_gain(const Planner *planner, const RiskBaseline *standing, const Unit *owner, const Ability *ability,
                  int32_t rank);
Num tier_worth(const Planner *planner, const RiskBaseline *standing, const Unit *tower,
               const UpgradePath *path); // for its price

// 0 for a tower that works the same anywhere, such as one that only pays.
Num tower_reach(Battle *battle, const Template *template);
// The best site for a tower that is to be built whatever its estimate. STEP_READY if there is one.
StepChance site_choose(const Planner *planner, const RiskBaseline *standing, const Template *template, BuildSite *out);

#endif
