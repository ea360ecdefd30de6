// Chooses where one tower goes, even one whose effect cannot be estimated.
#include "rulesets/defense/ai/purchases.h"

#include "rulesets/defense/rules/movement/maze.h"
#include "rulesets/defense/rules/purchases/purchase.h"

#define NEARBY NUM(3) // the reach by which a site is judged for a tower that has none

Num tower_reach(Battle *battle, const Template *template) {
    if (template->ranged) return template->ranged->range;
    if (template->barracks) return template->barracks->rally_range;
    const StandIn tower = stand_in_new(template);
    Num reach = 0;
    EACH(const Ability *const, ability, template->abilities) {
        const Num own = ability_reach(battle, &tower, *ability, 1);
        if (own < COORDINATE_LIMIT) reach = int_max(reach, own);
    }
    return reach || !template->tower->upgrades.count ? reach : NEARBY;
}

static Num traffic_within(const Planner *planner, Point at, Num reach) {
    const PlannerMemory *memory = planner->memory;
    CoverageQuery coverage;
    coverage_query_start(&coverage, at, reach);
    Num traffic = 0;
    for (const Threat *threat = memory->threats; threat < memory->threats + memory->threat_count; threat++)
        traffic = num_add(traffic, num_mul(threat_coverage(planner, &coverage, threat), threat->weight));
    return traffic;
}

static StepChance site_chance(const Planner *planner, const Template *template, const BuildSite *site) {
    if (template->tower->rules.when.count) {
        const TowerPurchase purchase = purchase_of_build(planner_wallet(planner), template, site->at);
        if (purchase_lock(planner->battle, &purchase, NULL)) return STEP_NEEDS_TIME;
    }
    Battle *battle = planner->battle;
    if (!battle_is_maze(battle)) return STEP_READY;
    const Footprint footprint = {{site->build.column, site->build.row}, template->tower->size};
    if (maze_check_ground(battle, footprint)) return STEP_IMPOSSIBLE;
    if (!maze_check_traffic(battle, footprint)) return STEP_READY;
    return battle->enemy_count ? STEP_NEEDS_TIME : STEP_IMPOSSIBLE;
}

// A tower with no reach takes the site that the others would miss least.
static StepChance choose_among(const Planner *planner, const RiskBaseline *standing, const Template *template,
                               const BuildSite *sites, uint32_t count, BuildSite *out) {
    const Num reach = tower_reach(planner->battle, template);
    StepChance found = STEP_IMPOSSIBLE;
    int64_t best_gain = 0, best_traffic = 0;
    for (const BuildSite *site = sites; site < sites + count; site++) {
        const bool may_gain = reach || planner->memory->lacks_bounties || template_is_obstacle(template);
        const int64_t gain = may_gain ? int_max(0, build_gain(planner, standing, template, site)) : 0;
        const Num traffic =
            reach ? traffic_within(planner, site->at, reach) : -traffic_within(planner, site->at, NEARBY);
        if (found == STEP_READY && (gain < best_gain || (gain == best_gain && traffic <= best_traffic))) continue;
        const StepChance chance = site_chance(planner, template, site);
        if (chance < found) found = chance;
        if (chance != STEP_READY) continue;
        *out = *site;
        best_gain = gain;
        best_traffic = traffic;
    }
    return found;
}

StepChance site_choose(const Planner *planner, const RiskBaseline *standing, const Template *template, BuildSite *out) {
    BuildSite sites[BUILD_SITE_LIMIT];
    StepChance chance =
        choose_among(planner, standing, template, sites, build_sites_list(planner, template, sites), out);
    if (chance != STEP_READY && battle_is_maze(planner->battle)) {
        const StepChance beside =
            choose_among(planner, standing, template, sites, maze_sites_beside_routes(planner, sites), out);
        if (beside < chance) chance = beside;
    }
    out->build.name = template->definition.word;
    return chance;
}
