// Ranks builds, upgrades, tiers and ability ranks by the risk that they remove for their price, and finds sales that
// pay.
#include "rulesets/defense/ai/purchases.h"

#include "rulesets/defense/ai/features.h"
#include "rulesets/defense/ai/prices.h"
#include "rulesets/defense/rules/abilities/owned.h"
#include "rulesets/defense/rules/economy.h"
#include "rulesets/defense/rules/movement/maze.h"
#include "rulesets/defense/rules/purchases/tiers.h"
#include "rulesets/defense/rules/waves.h"
#include "rulesets/defense/words.h"

enum { TOWERS_PLANNED_LIMIT = 48, TIERS_FORESEEN = 3, SECONDS_IN_SIGHT = 10 };

static Num gain_for_price(int64_t gain, Num funds) {
    return num_div(gain, int_max(funds, NUM_ONE));
}

static void plan_add(const Planner *planner, PlannedCommand plan) {
    PlannerMemory *memory = planner->memory;
    if (plan.advice.value <= 0 || planner_avoids(planner, plan.advice.piece) ||
        planner_avoids(planner, plan.advice.command.kind))
        return;
    if (memory->plan_count < PLANNED_COMMAND_LIMIT) memory->plans[memory->plan_count++] = plan;
    if (plan.cost) memory->cheapest = int_min(memory->cheapest, plan.funds_needed);
}

void plan_order(const Planner *planner, Advice advice, Num funds_needed) {
    plan_add(planner, (PlannedCommand){advice, .funds_needed = funds_needed});
}

static void defense_change_standing(const Planner *planner, DefenseEstimate *defense, const Unit *tower, int32_t sign) {
    const StandIn stand_in = stand_in_for_tower(planner->battle, tower, tower->template);
    defense_change_tower(planner, defense, &stand_in, tower->id, tower->position, sign);
}

RiskBaseline baseline_standing(const Planner *planner) {
    RiskBaseline standing = {0};
    EACH(const Id, id, planner->battle->towers) {
        const Unit *tower = unit_find(planner->battle, *id);
        if (tower) defense_change_standing(planner, &standing.defense, tower, 1);
    }
    defense_note_standing(planner, &standing.defense);
    standing.risk = defense_risk(planner, &standing.defense);
    return standing;
}

static int64_t gain_with(const Planner *planner, const RiskBaseline *baseline, StandIn tower, Id ranked, Point at) {
    DefenseEstimate defense = baseline->defense;
    defense_change_tower(planner, &defense, &tower, ranked, at, 1);
    return baseline->risk - defense_risk(planner, &defense);
}

static int64_t gain_as(const Planner *planner, const RiskBaseline *without, const Unit *tower,
                       const Template *template) {
    return gain_with(planner, without, stand_in_for_tower(planner->battle, tower, template), tower->id,
                     tower->position);
}

static bool purchase_may_be_locked(const Battle *battle, const TowerPurchase *purchase) {
    const Tower *kind = purchase->template ? purchase->template->tower : NULL;
    if (kind && (kind->recharge || kind->first_recharge)) return true;
    return purchase->rules->when.count || purchase->rules->limit || (!purchase->tower && battle_level(battle)->shop);
}

// A piece that the bot has learnt to like is planned even if it cannot see what that does.
static void plan_purchase(const Planner *planner, Command command, Num value, const TowerPurchase *purchase) {
    Battle *battle = planner->battle;
    const Num preference = piece_preference(battle, command.name);
    if (preference) value = int_max(num_mul(value, NUM_ONE + preference), preference > 0);
    plan_add(planner, (PlannedCommand){{command, ADVICE_PURCHASE, command.name, value},
                                       purchase->cost,
                                       purchase_funds(battle, purchase),
                                       purchase_may_be_locked(battle, purchase)});
}

// The same towers deal more to ground enemies if their route is longer by this share.
static RiskBaseline lengthened(const Planner *planner, RiskBaseline baseline, Num share) {
    for (uint32_t i = 0; share && i < planner->memory->threat_count; i++) {
        ThreatEstimate *dealt = &baseline.defense.against[i];
        if (!planner->memory->threats[i].template->flying)
            dealt->damage = num_mul(dealt->damage, NUM_ONE + weighted(planner->battle, WEIGHT_OF_MAZE_LENGTH, share));
    }
    return baseline;
}

// Slots run out, so one counts as part of the price. Otherwise the cheapest tower would get them all.
static Num slot_value(const Planner *planner) {
    const Battle *battle = planner->battle;
    Num cheapest = NUM_LIMIT;
    EACH(const Template *const, template, *planner_towers(planner))
        if (!planner_avoids(planner, (*template)->definition.word))
            cheapest = int_min(cheapest, cost_worth(battle, &(*template)->tower->cost));
    return battle_is_maze(battle) ? 0 : weighted(battle, WEIGHT_OF_SLOT, cheapest);
}

int64_t build_gain(const Planner *planner, const RiskBaseline *standing, const Template *template,
                   const BuildSite *site) {
    if (!site->lengthening) return gain_with(planner, standing, stand_in_new(template), 0, site->at);
    const RiskBaseline baseline = lengthened(planner, *standing, site->lengthening);
    return gain_with(planner, &baseline, stand_in_new(template), 0, site->at);
}

static void plan_build(const Planner *planner, const RiskBaseline *standing, const Template *template, BuildSite site,
                       Num slot_cost) {
    const TowerPurchase purchase = purchase_of_build(planner_wallet(planner), template, site.at);
    const Num price = purchase_worth(planner->battle, &purchase) + slot_cost;
    site.build.name = template->definition.word;
    plan_purchase(planner, site.build, gain_for_price(build_gain(planner, standing, template, &site), price),
                  &purchase);
}

// A tower that works the same anywhere is worth what it would be on the best site, and takes the worst.
static void plan_build_aside(const Planner *planner, const RiskBaseline *standing, const Template *template,
                             const BuildSite *sites, uint32_t count, Num slot_cost) {
    const BuildSite *worst = &sites[count - 1];
    const TowerPurchase purchase = purchase_of_build(planner_wallet(planner), template, worst->at);
    const Num price = purchase_worth(planner->battle, &purchase) + slot_cost;
    Command build = worst->build;
    build.name = template->definition.word;
    plan_purchase(planner, build, gain_for_price(build_gain(planner, standing, template, &sites[0]), price), &purchase);
}

// The best return on the path's next few tiers together, as each must be bought to reach the next. `purchase` says who
// buys and where, and `cost` is what must be paid before the first.
static Num path_value(const Planner *planner, const RiskBaseline *without, StandIn raised, TowerPurchase purchase,
                      const UpgradePath *path, Num cost) {
    const Id ranked = purchase.tower ? purchase.tower->id : 0;
    uint8_t *tier = &raised.tiers.of[path->definition.index];
    Num value = 0;
    for (int32_t ahead = 0; ahead < TIERS_FORESEEN && *tier < path->tiers.count; ahead++) {
        purchase.cost = &path->tiers.items[(*tier)++].cost;
        if (!tiers_are_allowed(raised.tower, &raised.tiers)) break;
        cost = num_add(cost, purchase_worth(planner->battle, &purchase));
        value = int_max(value, gain_for_price(gain_with(planner, without, raised, ranked, purchase.at), cost));
    }
    return value;
}

// A new tower may be worth most for the tiers that it can take, when other paths have locked them on those that stand.
static void plan_build_for_tiers(const Planner *planner, const RiskBaseline *standing, const Template *template,
                                 BuildSite site, Num slot_cost) {
    const TowerPurchase purchase = purchase_of_build(planner_wallet(planner), template, site.at);
    const Num price = purchase_worth(planner->battle, &purchase) + slot_cost;
    Num value = 0;
    for (uint32_t i = 0; i < template->tower->paths.count; i++) {
        const UpgradePath *path = upgrade_path_at(template->tower, i);
        if (!planner_avoids(planner, path->definition.word))
            value = int_max(value, path_value(planner, standing, stand_in_new(template), purchase, path, price));
    }
    site.build.name = template->definition.word;
    plan_purchase(planner, site.build, value, &purchase);
}

static void plan_builds(const Planner *planner, const RiskBaseline *standing) {
    BuildSite sites[BUILD_SITE_LIMIT];
    uint32_t count = 0;
    const Tower *listed_for = NULL;
    const Num slot_cost = slot_value(planner);
    EACH(const Template *const, template, *planner_towers(planner)) {
        const Word piece = (*template)->definition.word;
        if (planner_avoids(planner, piece)) continue;
        if (!listed_for || (battle_is_free(planner->battle) && !towers_stand_alike(listed_for, (*template)->tower))) {
            count = build_sites_list(planner, *template, sites);
            listed_for = (*template)->tower;
        }
        BuildSite chosen = {0};
        if (count && battle_is_free(planner->battle) && !tower_reach(planner->battle, *template))
            plan_build_aside(planner, standing, *template, sites, count, slot_cost);
        else if (piece_preference(planner->battle, piece) <= 0)
            for (uint32_t i = 0; i < count; i++) plan_build(planner, standing, *template, sites[i], slot_cost);
        else if (site_choose(planner, standing, *template, &chosen) == STEP_READY)
            plan_build(planner, standing, *template, chosen, slot_cost);
        const Tower *tower = (*template)->tower;
        if (tower->max_tiers.count && site_choose(planner, standing, *template, &chosen) == STEP_READY)
            plan_build_for_tiers(planner, standing, *template, chosen, slot_cost);
    }
}

// An upgrade that gains nothing itself is valued by the upgrades that it leads to.
static void plan_upgrade_purchase(const Planner *planner, const RiskBaseline *without, const Unit *tower,
                                  const Template *upgrade) {
    const TowerPurchase purchase = purchase_of_upgrade(tower, upgrade);
    const Num cost = purchase_worth(planner->battle, &purchase);
    Num value = gain_for_price(gain_as(planner, without, tower, upgrade), cost);
    if (value <= 0) {
        EACH(const Template *const, next, upgrade->tower->upgrades) {
            const int64_t gain = gain_as(planner, without, tower, *next);
            value = int_max(value, gain_for_price(gain, cost + cost_worth(planner->battle, &(*next)->tower->cost)));
        }
    }
    plan_purchase(planner, (Command){.kind = COMMAND_UPGRADE, .entity = tower->id, .name = upgrade->definition.word},
                  value, &purchase);
}

static Num tier_value(const Planner *planner, const RiskBaseline *without, const Unit *tower, const UpgradePath *path) {
    const TowerPurchase next = purchase_of_tier(tower, path, tower_tier(planner->battle, tower, path) + 1);
    return path_value(planner, without, stand_in_for_tower(planner->battle, tower, tower->template), next, path, 0);
}

// One whose effect cannot be estimated is still bought, when nothing else is left.
static void plan_tiers(const Planner *planner, const RiskBaseline *without, const Unit *tower) {
    for (uint32_t i = 0; i < tower->template->tower->paths.count; i++) {
        const UpgradePath *path = upgrade_path_at(tower->template->tower, i);
        if (planner_avoids(planner, path->definition.word) || tier_lock(planner->battle, tower, path, NULL)) continue;
        const TowerPurchase purchase = purchase_of_tier(tower, path, tower_tier(planner->battle, tower, path) + 1);
        plan_purchase(planner, (Command){.kind = COMMAND_BUY_TIER, .entity = tower->id, .name = path->definition.word},
                      int_max(1, tier_value(planner, without, tower, path)), &purchase);
    }
}

int64_t rank_gain(const Planner *planner, const RiskBaseline *standing, const Unit *owner, const Ability *ability,
                  int32_t rank) {
    DefenseEstimate defense = standing->defense;
    const Point at = unit_role(owner) == ROLE_HERO ? planner->memory->hero_post : owner->position;
    const Template *template = owner->template;
    const StandIn stand_in =
        template->tower ? stand_in_for_tower(planner->battle, owner, template) : stand_in_new(template);
    defense_change_ability(planner, &defense, &stand_in, ability, rank, at, -1);
    defense_change_ability(planner, &defense, &stand_in, ability, rank + 1, at, 1);
    return standing->risk - defense_risk(planner, &defense);
}

static void plan_ranks(const Planner *planner, const RiskBaseline *standing, const Unit *owner, Word kind) {
    const Battle *battle = planner->battle;
    for (uint32_t i = owned_abilities_first(battle, owner->id); owner_has_ability_at(battle, i, owner->id); i++) {
        const OwnedAbility *owned = &battle->owned_abilities.items[i];
        if (!owned_ability_next_rank(owned)) continue;
        const TowerPurchase purchase = purchase_of_rank(owner, owned);
        const int64_t gain = rank_gain(planner, standing, owner, owned->ability, owned->rank);
        // An ability whose effect cannot be estimated is still bought, when nothing else is left.
        const Num value = int_max(1, gain_for_price(gain, purchase_worth(planner->battle, &purchase)));
        const Command command = {.kind = kind, .entity = owner->id, .name = owned->ability->id};
        if (kind == COMMAND_SPEND_POINT)
            plan_order(planner, (Advice){command, ADVICE_ORDER, command.name, value}, 0);
        else
            plan_purchase(planner, command, value, &purchase);
    }
}

static RiskBaseline baseline_without(const Planner *planner, const RiskBaseline *standing, const Unit *tower) {
    RiskBaseline without = *standing;
    defense_change_standing(planner, &without.defense, tower, -1);
    return without;
}

int64_t upgrade_gain(const Planner *planner, const RiskBaseline *standing, const Unit *tower, const Template *upgrade) {
    const RiskBaseline without = baseline_without(planner, standing, tower);
    return gain_as(planner, &without, tower, upgrade);
}

Num tier_worth(const Planner *planner, const RiskBaseline *standing, const Unit *tower, const UpgradePath *path) {
    const RiskBaseline without = baseline_without(planner, standing, tower);
    return tier_value(planner, &without, tower, path);
}

// A sale pays when the refund buys several times what the tower is doing, on its own site or towards the best plan.
// `needed` is the funds at which that becomes possible.
static bool sale_pays(const Planner *planner, const RiskBaseline *without, const Unit *tower,
                      const PlannedCommand *best, Num *needed) {
    const int64_t loss = defense_risk(planner, &without->defense) - without->risk;
    const Num margin = battle_weight(planner->battle, WEIGHT_OF_SALE_MARGIN);
    const Num refund = tower_refund(planner->battle, tower).amounts[0];
    EACH(const Template *const, template, *planner_towers(planner)) {
        if (planner_avoids(planner, (*template)->definition.word) || *template == tower->template) continue;
        const TowerPurchase purchase = purchase_of_build(tower->player, *template, tower->position);
        const Cost *cost = purchase.cost;
        if (cost->others.count && !cost_is_affordable(planner->battle, tower->player, cost)) continue;
        if (purchase_may_be_locked(planner->battle, &purchase)) continue;
        if (battle_is_free(planner->battle) && !towers_stand_alike(tower->template->tower, (*template)->tower))
            continue;
        const int64_t gain = gain_with(planner, without, stand_in_new(*template), 0, tower->position);
        *needed = purchase_funds(planner->battle, &purchase) - refund;
        const bool beats_best = !best || gain_for_price(gain, cost_worth(planner->battle, cost)) > best->advice.value;
        if (gain > int_scale(loss, margin, NUM_ONE, ROUND_DOWN) && beats_best) return true;
    }
    if (!best || best->advice.command.entity == tower->id || best->cost->others.count) return false;
    if (best->may_be_locked || best->funds_needed <= seat_funds(planner->battle, tower->player)) return false;
    *needed = best->funds_needed - refund;
    return waves_are_over(planner->battle) && num_mul(gain_for_price(loss, refund), margin) < best->advice.value;
}

static const PlannedCommand *best_purchase(const PlannerMemory *memory) {
    const PlannedCommand *best = NULL;
    for (const PlannedCommand *plan = memory->plans; plan < memory->plans + memory->plan_count; plan++)
        if (plan->advice.kind == ADVICE_PURCHASE && (!best || plan->advice.value > best->advice.value)) best = plan;
    return best;
}

// In a very large defence, each plan looks at only some of the towers, starting at a different one each time.
// NULL for another seat's.
static const Unit *planned_tower(const Planner *planner, uint32_t index) {
    const Battle *battle = planner->battle;
    const uint64_t key = planner->memory->plans_key;
    const uint32_t count = battle->towers.count, first = count > TOWERS_PLANNED_LIMIT ? random_below(key, count) : 0;
    const Unit *tower = unit_find(battle, battle->towers.items[(first + index) % count]);
    return tower && tower->player == planner_wallet(planner) ? tower : NULL;
}

static void plan_sales(const Planner *planner, const RiskBaseline *standing, uint32_t count) {
    const Battle *battle = planner->battle;
    const PlannerMemory *memory = planner->memory;
    const Num pressure = int_max(wave_pressure(planner, battle->wave), wave_pressure(planner, battle->wave + 1));
    if (pressure < battle_weight(battle, WEIGHT_OF_SALE_PRESSURE)) return;
    const PlannedCommand *best = best_purchase(memory);
    for (uint32_t i = 0; i < count; i++) {
        const Unit *tower = planned_tower(planner, i);
        if (!tower || piece_preference(battle, tower->template->definition.word) > 0) continue;
        const RiskBaseline without = baseline_without(planner, standing, tower);
        Num needed = 0;
        if (!sale_pays(planner, &without, tower, best, &needed)) continue;
        plan_order(planner, (Advice){{.kind = COMMAND_SELL, .entity = tower->id}, ADVICE_ORDER, 0, NUM_ONE}, needed);
        return;
    }
}

// About how long it is until the last wave has come.
static Num seconds_to_last_wave(const Battle *battle) {
    enum { WAVES_AHEAD = 8, SECONDS_SPAWNING = 8 };
    Num seconds = 0;
    for (int32_t ahead = 1; ahead <= WAVES_AHEAD; ahead++) {
        const Wave *wave = level_wave(battle_level(battle), battle->wave + ahead);
        if (wave) seconds += battle_seconds(battle, wave->auto_delay) + NUM(SECONDS_SPAWNING);
    }
    return seconds;
}

// Income is worth the best building that it would pay for. Only half of it comes soon enough to be of use, and none
// while the bot has more than it can spend, or something is about to get through that it could pay to stop.
static int64_t income_worth(const Planner *planner) {
    enum { LEAST = 100, PURCHASES_IN_HAND = 3 }; // even the least ranks the sites for it
    PlannerMemory *memory = planner->memory;
    const Battle *battle = planner->battle;
    const RiskBaseline standing = baseline_standing(planner);
    const bool calls_next = waves_await_call(battle) && !waves_countdown(battle);
    const bool is_pressed = defense_is_outmatched(planner, &standing.defense, battle->wave + calls_next);
    if (is_pressed && (standing.defense.income || battle_game(battle)->has_income)) return LEAST;
    if (battle_is_maze(battle)) maze_plan_wall(planner);
    plan_builds(planner, &standing);
    const PlannedCommand *best = best_purchase(memory);
    Num dearest = 0;
    for (uint32_t i = 0; i < memory->plan_count; i++) dearest = int_max(dearest, memory->plans[i].funds_needed);
    memory->plan_count = 0;
    memory->cheapest = NUM_LIMIT;
    const Num funds = seat_funds(battle, planner_wallet(planner));
    if (!best || dearest * PURCHASES_IN_HAND < funds || (is_pressed && best->funds_needed <= funds)) return LEAST;
    return int_max(LEAST, num_mul(best->advice.value, seconds_to_last_wave(battle) / 2));
}

static void make_plans(const Planner *planner) {
    const Battle *battle = planner->battle;
    PlannerMemory *memory = planner->memory;
    if (battle_is_maze(battle)) maze_update_routes(planner);
    memory->income_worth = 0;
    if (memory->lacks_bounties) memory->income_worth = income_worth(planner);
    const RiskBaseline standing = baseline_standing(planner);
    posts_plan(planner);
    for (uint32_t i = 0; i < battle->fighters.count && i < battle_level(battle)->heroes.count; i++) {
        const Unit *hero = unit_find(battle, battle->fighters.items[i]);
        if (hero && hero->points) plan_ranks(planner, &standing, hero, COMMAND_SPEND_POINT);
    }
    if (planner->skill->is_saving) return;
    if (battle_is_maze(battle)) maze_plan_wall(planner);
    const uint32_t count = (uint32_t)int_min(battle->towers.count, TOWERS_PLANNED_LIMIT);
    for (uint32_t i = 0; i < count; i++) {
        const Unit *tower = planned_tower(planner, i);
        if (!tower || (tower->expires_at && !tower->invested)) continue; // a summoned one soon goes
        const RiskBaseline without = baseline_without(planner, &standing, tower);
        EACH(const Template *const, upgrade, tower->template->tower->upgrades)
            plan_upgrade_purchase(planner, &without, tower, *upgrade);
        plan_tiers(planner, &without, tower);
        plan_ranks(planner, &standing, tower, COMMAND_BUY_ABILITY);
    }
    plan_builds(planner, &standing);
    if (planner->skill->is_expert && battle->wave && !planner->skill->never_sells)
        plan_sales(planner, &standing, count);
}

static uint64_t key_with(uint64_t key, uint64_t part) {
    return (key ^ part) * RANDOM_STRIDE + 1;
}

static uint64_t defence_key(Battle *battle, uint64_t key) {
    EACH(const Id, id, battle->towers) {
        const Unit *tower = unit_find(battle, *id);
        if (!tower) continue;
        key = key_with(key_with(key, *id), tower->template->definition.word);
        for (uint32_t i = 0; i < tower->template->tower->paths.count; i++)
            key = key_with(key, (uint64_t)tower_tier(battle, tower, upgrade_path_at(tower->template->tower, i)));
    }
    EACH(const OwnedAbility, owned, battle->owned_abilities)
        if (owned->rank) key = key_with(key_with(key, owned->owner), (uint64_t)owned->rank);
    for (uint32_t i = 0; i < battle->fighters.count && i < battle_level(battle)->heroes.count; i++) {
        const Unit *hero = unit_find(battle, battle->fighters.items[i]);
        if (hero) key = key_with(key, (uint64_t)hero->points);
    }
    return random_mix(key);
}

void plans_update(const Planner *planner) {
    PlannerMemory *memory = planner->memory;
    const bool is_new = threats_update(planner);
    const uint64_t key = defence_key(planner->battle, memory->threats_key) + planner->skill->is_saving;
    if (!is_new && key == memory->plans_key) return;
    memory->plans_key = key;
    memory->plan_count = 0;
    memory->cheapest = NUM_LIMIT;
    make_plans(planner);
}

// The income that can be counted on before the next wave.
static Num bounty_on_field(const Battle *battle) {
    Num funds = 0;
    for (uint32_t i = 0; i < unit_count(battle); i++)
        if (enemy_is_on_field(battle, unit_at(battle, i)))
            funds = num_add(funds, unit_at(battle, i)->template->bounty.reward);
    return funds;
}

// A purchase that the bot must save up for is worth less. This is the shortfall at which it is worth half: more when
// much income is near, and less when the defence is under pressure.
static Num patience_of(const Planner *planner) {
    const Battle *battle = planner->battle;
    const Num pressure = wave_pressure(planner, battle->wave + !battle->enemy_count);
    const ModelGame *game = model_game(battle->state.game);
    Price held;
    for (uint32_t i = 0; i < game->resource_count; i++)
        held.amounts[i] = wallet_get(&planner->battle->state, planner_wallet(planner), game->all_resources[i]);
    const Num savings = price_worth(battle, &held);
    const Num earnings =
        num_add(bounty_on_field(battle), num_mul(planner->memory->defense.income, NUM(SECONDS_IN_SIGHT)));
    const Num income = num_add(earnings, battle->wave ? savings : savings / 4);
    return int_max(1, num_div(weighted(battle, WEIGHT_OF_PATIENCE, income), int_max(pressure, NUM_PERCENT(25))));
}

// In a maze, there is no point in saving up for a build that enemies or other towers are in the way of.
static bool build_has_room(Battle *battle, const Command *command) {
    if (command->kind != COMMAND_BUILD || !battle_is_maze(battle)) return true;
    const Template *template = section_find(&battle_game(battle)->templates, command->name);
    const Footprint footprint = {{command->column, command->row}, template->tower->size};
    return !maze_check_ground(battle, footprint) && !maze_check_traffic(battle, footprint);
}

static bool plan_is_locked(const Planner *planner, const PlannedCommand *plan) {
    const Word reason = plan->may_be_locked ? planner_check(planner, plan->advice.command) : 0;
    return reason && reason != REASON_INSUFFICIENT_GOLD && reason != REASON_INSUFFICIENT_RESOURCE;
}

// It pays for new offers when a tower that is not among them is much the best buy, and it could try twice.
static void advise_reroll(const Planner *planner) {
    const Battle *battle = planner->battle;
    const PlannedCommand *best = best_purchase(planner->memory);
    if (!best || best->advice.command.kind != COMMAND_BUILD) return;
    const Template *wanted = section_find(&battle_game(battle)->templates, best->advice.piece);
    const Num spare = seat_funds(battle, planner_wallet(planner)) - best->funds_needed;
    if (shop_has(battle, planner_wallet(planner), wanted)) return;
    if (spare < 2 * cost_worth(battle, &battle_level(battle)->shop->reroll->cost)) return;
    const TowerPurchase purchase = purchase_of_build(planner_wallet(planner), wanted, (Point){0, 0});
    if (purchase_lock(planner->battle, &purchase, NULL) || !shop_may_draw(planner->battle, purchase.seat, wanted))
        return;
    planner_order(planner, ADVICE_PURCHASE, (Command){.kind = COMMAND_REROLL_OFFERS}, 1 + best->advice.value / 2);
}

void plans_advise(const Planner *planner) {
    const PlannerMemory *memory = planner->memory;
    const Shop *shop = battle_level(planner->battle)->shop;
    const Num funds = seat_funds(planner->battle, planner_wallet(planner));
    if (shop && shop->reroll) advise_reroll(planner);
    const Num patience = funds >= memory->cheapest ? patience_of(planner) : 0;
    if (patience && battle_is_maze(planner->battle)) maze_begin_build_checks(planner->battle);
    for (const PlannedCommand *plan = memory->plans; plan < memory->plans + memory->plan_count; plan++) {
        if (plan->advice.kind == ADVICE_ORDER) {
            if (funds >= plan->funds_needed)
                planner_order(planner, ADVICE_ORDER, plan->advice.command, plan->advice.value);
        } else if (patience && !plan_is_locked(planner, plan) &&
                   build_has_room(planner->battle, &plan->advice.command)) {
            Advice advice = plan->advice;
            const Num shortfall =
                cost_shortfall(planner->battle, planner_wallet(planner), plan->cost, plan->funds_needed);
            if (shortfall == NUM_LIMIT) continue;
            advice.value = int_scale(advice.value, patience, patience + shortfall, ROUND_UP);
            planner_add(planner, advice);
        }
    }
    maze_end_build_checks(planner->battle);
}
