// Prices in several resources as one number, so that a bot can compare them.
#ifndef SAND_DEFENSE_AI_PRICES_H
#define SAND_DEFENSE_AI_PRICES_H
#include "rulesets/defense/rules/purchases/purchase.h"

Num price_worth(const Battle *battle, const Price *price); // in the default resource
Num cost_worth(const Battle *battle, const Cost *cost);    // the same, with no seat, tower or place in mind
Num purchase_worth(Battle *battle, const TowerPurchase *purchase);

// What the player still lacks of a FIXED_PRICE, in the default resource. NUM_LIMIT if it lacks a declared resource that
// time alone will not bring, as there is then no point in saving up.
Num cost_shortfall(Battle *battle, int32_t seat, const Cost *cost, Num funds_needed);

bool cost_is_affordable(Battle *battle, int32_t seat, const Cost *cost); // with no tower or place in mind

static inline bool cost_is_plain(const Cost *cost) {
    return !cost->others.count && !cost->amount.phrase.term;
}

// Its price in the default resource.
static inline Num purchase_funds(Battle *battle, const TowerPurchase *purchase) {
    const Expression *amount = &purchase->cost->amount;
    return amount->phrase.term ? purchase_price(battle, purchase).amounts[0] : amount->constant;
}

#endif
