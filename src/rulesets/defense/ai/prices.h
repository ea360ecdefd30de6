// Prices in several resources as one number, so that a bot can compare them.
#ifndef SAND_DEFENSE_AI_PRICES_H
#define SAND_DEFENSE_AI_PRICES_H
#include "rulesets/defense/rules/battle.h"

Num price_worth(const Battle *battle, const Price *price); // in the default resource
Num cost_worth(const Battle *battle, const Cost *cost);    // the same for a FIXED_PRICE

// What the player still lacks of a FIXED_PRICE, in the default resource. NUM_LIMIT if it lacks a declared resource that
// time alone will not bring, as there is then no point in saving up.
Num cost_shortfall(Battle *battle, const Cost *cost);

// What a cost comes to for the first seat, with no tower or place in mind.
Price cost_estimate(const Battle *battle, const Cost *cost);
bool cost_is_affordable(Battle *battle, const Cost *cost);

static inline Num cost_in_funds(const Battle *battle, const Cost *cost) {
    return cost->amount.phrase.term ? cost_estimate(battle, cost).amounts[0] : cost->amount.constant;
}

#endif
