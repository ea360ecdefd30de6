// What building a tower, upgrading it and buying a tier or a rank have in common: conditions, a limit, a recharge and
// a price.
#ifndef SAND_DEFENSE_RULES_PURCHASES_PURCHASE_H
#define SAND_DEFENSE_RULES_PURCHASES_PURCHASE_H
#include "rulesets/defense/rules/abilities/owned.h"

typedef struct TowerPurchase {
    const Cost *cost;
    const PurchaseRules *rules;
    int32_t seat;
    const Unit *tower; // NULL for a build
    Point at;          // where the tower stands, or would
    // One of these is bought:
    const Template *template;
    const UpgradePath *path;
    const Ability *ability;
    int32_t step; // the tier or the rank, from 1
} TowerPurchase;

static inline TowerPurchase purchase_of_build(int32_t seat, const Template *template, Point at) {
    return (TowerPurchase){&template->tower->cost, &template->tower->rules, seat, .at = at, .template = template};
}

TowerPurchase purchase_of_upgrade(const Unit *tower, const Template *upgrade);
TowerPurchase purchase_of_tier(const Unit *tower, const UpgradePath *path, int32_t tier); // which the path has
TowerPurchase purchase_of_rank(const Unit *tower, const OwnedAbility *owned);             // its next, which it has

Price purchase_price(Battle *battle, const TowerPurchase *purchase); // as it is now
// The reason that it cannot be made, or 0: locked, limit_reached, recharging, and then a lack of resources. `detail` is
// NULL or a preview's open object, which gets the price in any case.
Word purchase_refusal(Battle *battle, const TowerPurchase *purchase, JsonWriter *detail);
Word purchase_lock(Battle *battle, const TowerPurchase *purchase, JsonWriter *detail); // the same, whatever the price
void purchase_describe_price(Battle *battle, const TowerPurchase *purchase, JsonWriter *detail); // `detail` may be NULL

// When a seat can next buy one kind of tower.
typedef struct Recharge {
    const Template *template;
    int32_t seat, ready_at;
} Recharge;

int32_t recharge_wait(const Battle *battle, int32_t seat, const Template *template); // in ticks
void recharge_start(Battle *battle, int32_t seat, const Template *template);

// Those that have been upgraded from it count too. `except` may be NULL.
int32_t towers_owned(Battle *battle, int32_t seat, const Template *template, const Unit *except);
Num read_towers_owned(Firing *firing, const void *argument); // the number `owned`

#endif
