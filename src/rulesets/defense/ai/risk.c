// What towers would do to each threat, and the risk that is left.
#include "rulesets/defense/ai/risk.h"

#include "rulesets/defense/ai/coverage.h"
#include "rulesets/defense/ai/features.h"
#include "rulesets/defense/ai/planner.h"
#include "rulesets/defense/rules/abilities/owned.h"
#include "rulesets/defense/rules/combat/search.h"
#include "rulesets/defense/rules/movement/paths.h"
#include "rulesets/defense/rules/units/stats.h"
#include "rulesets/defense/words.h"

#include <string.h>

enum { RISK_SCALE = 1000 };
#define DEFAULT_REACH NUM(3)

static Num attack_reach(const Battle *battle, const StandIn *owner, const Attack *attack) {
    return int_clamp(stand_in_stat(battle, owner, DEFENSE_STAT_RANGE, attack->range), 0, COORDINATE_LIMIT);
}

static Num base_reach(const Battle *battle, const StandIn *owner) {
    const Template *template = owner->template;
    if (template->ranged) return attack_reach(battle, owner, template->ranged);
    return template->barracks ? template->barracks->rally_range : DEFAULT_REACH;
}

static void estimate_ability_part(const Planner *planner, PartEstimate *known) {
    Battle *battle = planner->battle;
    const Ability *ability = known->part;
    const Num reach = ability_reach(battle, &known->owner, ability, known->rank);
    const Num rate = ability_rate(battle, &known->owner, ability, known->rank);
    const bool follows_attack =
        ability_trigger(ability) == DEFENSE_TRIGGER_HIT || ability_trigger(ability) == DEFENSE_TRIGGER_KILL;
    if (reach && !follows_attack) known->reach = reach;
    if (ability_trigger(ability) == DEFENSE_TRIGGER_READY && ability_destroys_owner(ability))
        known->most_seconds = num_div(NUM_ONE, rate);
    for (uint32_t i = 0; i < planner->memory->threat_count; i++) {
        const Threat *threat = &planner->memory->threats[i];
        const Attack *attack = follows_attack ? known->owner.template->ranged : NULL;
        if (attack && !(attack->targets & template_layer(threat->template))) continue;
        const DamageEstimate estimate = firing_estimate(battle, &known->owner, ability, known->rank, threat);
        known->estimates[i] = (DamageEstimate){num_mul(estimate.damage, rate), num_mul(estimate.delay, rate),
                                               num_mul(estimate.income, rate)};
    }
}

static const Attack *part_as_attack(const Template *template, const void *part) {
    for (uint32_t i = 0; i < template_attack_count(template); i++)
        if (part == template_attack(template, i)) return part;
    return NULL;
}

static OUT_OF_LINE void estimate_part(const Planner *planner, PartEstimate *known, const StandIn *owner,
                                      const void *part, int32_t rank) {
    const Template *template = owner->template;
    const PlannerMemory *memory = planner->memory;
    *known = (PartEstimate){*owner,   part, part_as_attack(template, part), rank, base_reach(planner->battle, owner),
                            NUM_LIMIT};
    if (known->attack) {
        known->reach = attack_reach(planner->battle, owner, known->attack);
        for (uint32_t i = 0; i < memory->threat_count; i++)
            known->estimates[i] = attack_estimate(planner->battle, owner, part, &memory->threats[i]);
    } else if (part == template->barracks) {
        // Soldiers stand in one place, wherever in its range that is.
        known->reach = template->barracks->rally_range;
        known->most_coverage = 3 * template->barracks->soldier->soldier->intercept;
        for (uint32_t i = 0; i < memory->threat_count; i++)
            known->estimates[i] = soldiers_estimate(planner->battle, owner, &memory->threats[i]);
    } else {
        estimate_ability_part(planner, known);
    }
}

// The part is one of the template's ranged attacks, its barracks or one of its abilities.
static const PartEstimate *part_estimate(const Planner *planner, const StandIn *owner, const void *part, int32_t rank) {
    PlannerMemos *memos = &planner->memory->memos;
    if (memos->part_index.count == PART_MEMO_LIMIT) memos_forget_parts(memos);
    uint64_t tiers;
    _Static_assert(sizeof tiers == sizeof owner->tiers, "a hash takes all the tiers at once");
    memcpy(&tiers, &owner->tiers, sizeof tiers);
    uint32_t hash = memo_hash(tiers, (Point){(Num)(uintptr_t)part, rank});
    uint16_t *slot;
    for (; *(slot = MEMO_SLOT(memos->part_index, hash)); hash++) {
        const PartEstimate *known = &memos->parts[*slot - 1];
        if (known->part == part && known->owner.template == owner->template && known->rank == rank &&
            memcmp(&known->owner.tiers, &tiers, sizeof tiers) == 0)
            return known;
    }
    PartEstimate *known = &memos->parts[memos->part_index.count];
    *slot = (uint16_t)++memos->part_index.count;
    estimate_part(planner, known, owner, part, rank);
    return known;
}

// The seconds for which some of a group are on a length of its route.
static Num seconds_exposed(const Threat *threat, Num length) {
    const Num crossing = num_div(length, threat->speed);
    return num_add(crossing, num_mul(threat->count - NUM_ONE, int_min(threat->interval, crossing)));
}

// Lists what the part does from there to each threat that it reaches, and says how many those are.
static OUT_OF_LINE uint32_t list_effects(const Planner *planner, const PartEstimate *known, Point at,
                                         ThreatEffect effects[THREAT_LIMIT]) {
    uint32_t count = 0;
    const Attack *attack = known->attack;
    const bool has_strip = attack && direction_is_given(attack->direction) && !battle_is_maze(planner->battle);
    const Box strip = has_strip ? strip_box(attack, &(Ellipse){at, known->reach, NUM_ONE}) : (Box){0};
    CoverageQuery outer, inner;
    coverage_query_start(&outer, at, known->reach);
    coverage_query_start(&inner, at, attack ? attack->min_range : 0);
    for (uint32_t i = 0; i < planner->memory->threat_count; i++) {
        const Threat *threat = &planner->memory->threats[i];
        const DamageEstimate estimate = known->estimates[i];
        if (!estimate.damage && !estimate.delay) continue;
        if (has_strip && !box_touches(&threat->path->lane.box, &strip)) continue;
        Num length = int_min(threat_coverage(planner, &outer, threat), known->most_coverage);
        if (inner.reach) length -= threat_coverage(planner, &inner, threat);
        if (length > 0 && has_strip) length = int_min(length, strip_coverage(threat, attack, at));
        if (length <= 0) continue;
        const Num seconds =
            int_min(seconds_exposed(threat, length), known->most_seconds ? known->most_seconds : NUM_LIMIT);
        effects[count++] = (ThreatEffect){i,
                                          {num_mul(estimate.damage, seconds), num_mul(estimate.delay, seconds),
                                           known->most_seconds ? 0 : estimate.damage}};
    }
    return count;
}

static const PlacedPart *part_placed(const Planner *planner, const PartEstimate *part, Point at) {
    PlannerMemos *memos = &planner->memory->memos;
    if (memos->placed_index.count == EFFECT_MEMO_LIMIT || memos->effect_count > EFFECT_ITEM_LIMIT - THREAT_LIMIT)
        memos_forget_effects(memos);
    uint32_t hash = memo_hash((uintptr_t)part, at);
    uint16_t *slot;
    for (; *(slot = MEMO_SLOT(memos->placed_index, hash)); hash++) {
        const PlacedPart *placed = &memos->placed[*slot - 1];
        if (placed->part == part && point_equals(placed->at, at)) return placed;
    }
    PlacedPart *placed = &memos->placed[memos->placed_index.count];
    *slot = (uint16_t)++memos->placed_index.count;
    const uint32_t first = memos->effect_count;
    *placed = (PlacedPart){part, at, first, list_effects(planner, part, at, &memos->effects[first])};
    memos->effect_count += placed->count;
    return placed;
}

#ifndef NDEBUG
static bool placed_part_is_valid(const Planner *planner, const PlacedPart *placed) {
    ThreatEffect fresh[THREAT_LIMIT];
    const ThreatEffect *kept = &planner->memory->memos.effects[placed->first];
    if (list_effects(planner, placed->part, placed->at, fresh) != placed->count) return false;
    for (uint32_t i = 0; i < placed->count; i++)
        if (fresh[i].threat != kept[i].threat || memcmp(&fresh[i].adds, &kept[i].adds, sizeof fresh[i].adds) != 0)
            return false;
    return true;
}
#endif

static void defense_add_effects(DefenseEstimate *defense, const ThreatEffect *effects, uint32_t count, int32_t sign) {
    for (const ThreatEffect *effect = effects; effect < effects + count; effect++) {
        ThreatEstimate *dealt = &defense->against[effect->threat];
        dealt->damage = num_add(dealt->damage, sign * effect->adds.damage);
        dealt->delay = num_add(dealt->delay, sign * effect->adds.delay);
        dealt->firepower = num_add(dealt->firepower, sign * effect->adds.firepower);
    }
}

// The sign is 1 to add the part and -1 to take it away.
static void defense_change(const Planner *planner, DefenseEstimate *defense, const PartEstimate *part, Point at,
                           int32_t sign) {
    if (battle_is_maze(planner->battle)) {
        ThreatEffect effects[THREAT_LIMIT];
        defense_add_effects(defense, effects, list_effects(planner, part, at, effects), sign);
        return;
    }
    const PlacedPart *placed = part_placed(planner, part, at);
    assert(!PLANNER_CHECKS_MEMOS(planner) || placed_part_is_valid(planner, placed));
    defense_add_effects(defense, &planner->memory->memos.effects[placed->first], placed->count, sign);
}

// The share of a threat's route that is left when it comes to a tower, or 0 if the tower is not in its way.
static Num route_behind(const Planner *planner, CoverageQuery *ground, const Threat *threat) {
    if (threat_coverage(planner, ground, threat) <= 0) return 0;
    const Lane *lane = &threat->path->lane;
    return num_div(lane_nearest(lane, ground->centre, &(Num){0}), lane->length);
}

// A tower in the enemies' way is the less likely to last, the sooner they come to it.
static Num survival_odds(const Planner *planner, const Template *template, Point at) {
    if (!template_is_obstacle(template) || battle_is_maze(planner->battle)) return NUM_ONE;
    CoverageQuery ground;
    coverage_query_start(&ground, at, template->blocking.contact);
    Num exposure = 0;
    for (uint32_t i = 0; i < planner->memory->threat_count; i++)
        exposure = int_max(exposure, route_behind(planner, &ground, &planner->memory->threats[i]));
    return NUM_ONE - exposure;
}

// A tower with health holds up the enemies whose route it stands on, for as long as it takes them to break it.
static void defense_change_obstacle(const Planner *planner, DefenseEstimate *defense, const Template *template,
                                    Point at, int32_t sign) {
    CoverageQuery ground;
    coverage_query_start(&ground, at, template->blocking.contact);
    for (uint32_t i = 0; i < planner->memory->threat_count; i++) {
        const Threat *threat = &planner->memory->threats[i];
        // Only the towers behind it gain from the wait, and they are more the nearer it is to the entrance.
        const Num behind = route_behind(planner, &ground, threat);
        if (!behind) continue;
        const Num delay = num_mul(obstacle_seconds(planner->battle, template, threat), behind);
        defense->against[i].delay = num_add(defense->against[i].delay, sign * delay);
    }
}

void defense_change_ability(const Planner *planner, DefenseEstimate *defense, const StandIn *owner,
                            const Ability *ability, int32_t rank, Point at, int32_t sign) {
    const uint32_t ranks = defense_ability(ability)->ranks.count;
    if (ability_hears(ability, EVENT_WAVE_CLEARED) && !battle_is_maze(planner->battle))
        at = path_middle(planner->battle, battle_path(planner->battle, 0)); // where it stands makes no difference
    if (ranks && !rank) return;
    const PartEstimate *known = part_estimate(planner, owner, ability, (int32_t)int_min(rank, ranks));
    defense_change(planner, defense, known, at, sign);
    if (planner->memory->lacks_bounties && known->estimates[0].income)
        defense->income += sign * num_mul(known->estimates[0].income, survival_odds(planner, owner->template, at));
}

void defense_change_tower(const Planner *planner, DefenseEstimate *defense, const StandIn *tower, Id ranked, Point at,
                          int32_t sign) {
    const Template *template = tower->template;
    const Num income = defense->income;
    for (uint32_t i = 0; i < template_attack_count(template); i++)
        defense_change(planner, defense, part_estimate(planner, tower, template_attack(template, i), 0), at, sign);
    if (template->barracks)
        defense_change(planner, defense, part_estimate(planner, tower, template->barracks, 0), at, sign);
    EACH(const Ability *const, ability, template->abilities) {
        const OwnedAbility *owned = ranked ? owned_ability_named(planner->battle, ranked, (*ability)->id) : NULL;
        defense_change_ability(planner, defense, tower, *ability, owned ? owned->rank : 0, at, sign);
    }
    // What shoots or earns is not there to be eaten.
    const bool is_wall = template_is_obstacle(template) && !template->ranged && defense->income == income;
    if (is_wall && !battle_is_maze(planner->battle)) defense_change_obstacle(planner, defense, template, at, sign);
}

// The damage needed to stop a threat, over the damage that it would take. A margin keeps it finite with no towers.
static int64_t pressure_of(const Battle *battle, const Threat *threat, const ThreatEstimate *dealt, int64_t scale) {
    const Num extra_seconds = num_div(dealt->delay, threat->count);
    const Num damage = dealt->damage + num_mul(weighted(battle, WEIGHT_OF_DELAY, extra_seconds), dealt->firepower);
    return int_scale(threat->need, scale, int_max(damage, 0) + threat->need / 4 + 1, ROUND_DOWN);
}

static int64_t threat_risk(const Planner *planner, uint32_t index, const ThreatEstimate *dealt) {
    const Threat *threat = &planner->memory->threats[index];
    return pressure_of(planner->battle, threat, dealt, threat->weight * RISK_SCALE);
}

void defense_note_standing(const Planner *planner, const DefenseEstimate *defense) {
    PlannerMemory *memory = planner->memory;
    memory->defense = *defense;
    for (uint32_t i = 0; i < memory->threat_count; i++)
        memory->risks[i] = threat_risk(planner, i, &defense->against[i]);
}

// Extra damage is worth less against a group that the towers already kill, so a bot buys for its weakest point.
int64_t defense_risk(const Planner *planner, const DefenseEstimate *defense) {
    const PlannerMemory *memory = planner->memory;
    int64_t risk = 0;
    for (uint32_t i = 0; i < memory->threat_count; i++) {
        const ThreatEstimate *dealt = &defense->against[i];
        const bool is_known = memcmp(dealt, &memory->defense.against[i], sizeof *dealt) == 0;
        risk += is_known ? memory->risks[i] : threat_risk(planner, i, dealt);
    }
    return risk - int_scale(num_saturate(defense->income), memory->income_worth, NUM_ONE, ROUND_DOWN);
}

bool defense_is_outmatched(const Planner *planner, const DefenseEstimate *defense, int32_t last_wave) {
    const PlannerMemory *memory = planner->memory;
    for (uint32_t i = 0; i < memory->threat_count; i++)
        if (memory->threats[i].wave <= last_wave &&
            pressure_of(planner->battle, &memory->threats[i], &defense->against[i], NUM_ONE) > NUM_ONE)
            return true;
    return false;
}

// A wave's groups do not all come at once, so the sum of their pressures is halved.
Num wave_pressure(const Planner *planner, int32_t wave) {
    const PlannerMemory *memory = planner->memory;
    Num pressure = 0;
    for (uint32_t i = 0; i < memory->threat_count; i++)
        if (memory->threats[i].wave == wave)
            pressure += pressure_of(planner->battle, &memory->threats[i], &memory->defense.against[i], NUM_ONE);
    return pressure / 2;
}
