// Working out a purchase's price, and what stands in its way.
#include "rulesets/defense/rules/purchases/purchase.h"

#include "ability/run/stats.h"
#include "rulesets/defense/rules/economy.h"
#include "rulesets/defense/rules/purchases/placement.h"
#include "rulesets/defense/rules/purchases/tiers.h"
#include "rulesets/defense/rules/refusals.h"
#include "rulesets/defense/words.h"

static TowerPurchase purchase_for_tower(const Unit *tower, const Cost *cost, const PurchaseRules *rules) {
    return (TowerPurchase){cost, rules, tower->player, tower, .at = tower->position};
}

TowerPurchase purchase_of_upgrade(const Unit *tower, const Template *upgrade) {
    TowerPurchase purchase = purchase_for_tower(tower, &upgrade->tower->cost, &upgrade->tower->rules);
    purchase.template = upgrade;
    return purchase;
}

TowerPurchase purchase_of_tier(const Unit *tower, const UpgradePath *path, int32_t tier) {
    assert(tier >= 1 && (uint32_t)tier <= path->tiers.count);
    const Tier *bought = &path->tiers.items[tier - 1];
    TowerPurchase purchase = purchase_for_tower(tower, &bought->cost, &bought->rules);
    purchase.path = path;
    purchase.step = tier;
    return purchase;
}

TowerPurchase purchase_of_rank(const Unit *tower, const OwnedAbility *owned) {
    const Rank *rank = owned_ability_next_rank(owned);
    TowerPurchase purchase = purchase_for_tower(tower, &rank->price, &rank->rules);
    purchase.ability = owned->ability;
    purchase.step = owned->rank + 1;
    return purchase;
}

// Self is the tower, if it stands yet, and `near` looks round its place.
static Firing purchase_firing(Battle *battle, const TowerPurchase *purchase) {
    static const Event no_cause = {0};
    const Id self = purchase->tower ? purchase->tower->id : 0;
    return (Firing){.state = &battle->state,
                    .self = self,
                    .source = self,
                    .seat = SEAT_PLAYER,
                    .wallet = purchase->seat + 1,
                    .candidate = self,
                    .event = &no_cause,
                    .at = purchase->at,
                    .rank = purchase->ability ? purchase->step - 1 : 0};
}

Price purchase_price(Battle *battle, const TowerPurchase *purchase) {
    const uint32_t places = battle->places.count;
    Firing firing = purchase_firing(battle, purchase);
    const Price price = cost_price(&firing, purchase->cost);
    battle->places.count = places;
    return price;
}

static bool purchase_is_allowed(Battle *battle, const TowerPurchase *purchase) {
    const uint32_t places = battle->places.count;
    Firing firing = purchase_firing(battle, purchase);
    const bool is_allowed = conditions_hold(&firing, &purchase->rules->when);
    battle->places.count = places;
    return is_allowed;
}

int32_t towers_owned(Battle *battle, int32_t seat, const Template *template, const Unit *except) {
    const Word line = template->tower->line_counter;
    int32_t count = 0;
    EACH_TOWER(tower, battle)
        count += tower != except && tower->player == seat &&
                 (tower->template == template || (line && counter_base(&battle->state, tower->id, line)));
    return count;
}

Num read_towers_owned(Firing *firing, const void *argument) {
    int32_t count = 0;
    for (SeatMask seats = battle_wallets_of(firing, 0); seats; seats &= seats - 1)
        count += towers_owned(battle_of(firing->state), (int32_t)int_lowest_bit(seats),
                              ((const TowerReading *)argument)->template, NULL);
    return NUM(count);
}

static bool tower_has_step(Battle *battle, const Unit *tower, const TowerPurchase *purchase) {
    if (purchase->path)
        return tower->template == purchase->tower->template &&
               tower_tier(battle, tower, purchase->path) >= purchase->step;
    const OwnedAbility *owned = owned_ability_named(battle, tower->id, purchase->ability->id);
    return owned && owned->rank >= purchase->step;
}

static int32_t purchase_holders(Battle *battle, const TowerPurchase *purchase) {
    if (purchase->template) return towers_owned(battle, purchase->seat, purchase->template, purchase->tower);
    int32_t count = 0;
    EACH_TOWER(tower, battle) count += tower->player == purchase->seat && tower_has_step(battle, tower, purchase);
    return count;
}

static Recharge *recharge_find(const Battle *battle, int32_t seat, const Template *template) {
    EACH(Recharge, recharge, battle->recharges)
        if (recharge->template == template && recharge->seat == seat) return recharge;
    return NULL;
}

int32_t recharge_wait(const Battle *battle, int32_t seat, const Template *template) {
    const Recharge *recharge = template->tower->recharge ? recharge_find(battle, seat, template) : NULL;
    return (int32_t)int_max(0, (recharge ? recharge->ready_at : template->tower->first_recharge) - battle->moved);
}

void recharge_start(Battle *battle, int32_t seat, const Template *template) {
    if (!template->tower->recharge) return;
    Recharge *recharge = recharge_find(battle, seat, template);
    if (!recharge) recharge = BATTLE_PUSH(battle, battle->recharges);
    if (recharge) *recharge = (Recharge){template, seat, battle->moved + template->tower->recharge};
}

Word purchase_lock(Battle *battle, const TowerPurchase *purchase, JsonWriter *detail) {
    const PurchaseRules *rules = purchase->rules;
    if (rules->when.count && !purchase_is_allowed(battle, purchase))
        return refuse_conditions(battle, detail, REASON_LOCKED, &rules->when);
    if (rules->limit && purchase_holders(battle, purchase) >= rules->limit)
        return refuse_because(detail, REASON_LIMIT_REACHED, "You may have only %d", (int)rules->limit);
    const int32_t wait = purchase->template ? recharge_wait(battle, purchase->seat, purchase->template) : 0;
    return wait ? refuse_until_ready(battle, detail, REASON_RECHARGING, wait) : 0;
}

void purchase_describe_price(Battle *battle, const TowerPurchase *purchase, JsonWriter *detail) {
    if (!detail) return;
    const Price price = purchase_price(battle, purchase);
    price_check(&battle->state, purchase->seat, &price, detail);
}

Word purchase_refusal(Battle *battle, const TowerPurchase *purchase, JsonWriter *detail) {
    const Word lock = purchase_lock(battle, purchase, detail);
    if (lock) {
        purchase_describe_price(battle, purchase, detail);
        return lock;
    }
    // Listing the builds of a maze comes here for every cell.
    const Cost *cost = purchase->cost;
    if (!cost->others.count && !cost->amount.phrase.term && !detail)
        return cost->amount.constant > seat_funds(battle, purchase->seat) ? REASON_INSUFFICIENT_GOLD : 0;
    const Price price = purchase_price(battle, purchase);
    const Word reason = price_check(&battle->state, purchase->seat, &price, detail);
    return reason ? refuse_price(battle, purchase->seat, detail, reason, &price) : 0;
}
