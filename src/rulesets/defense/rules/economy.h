// What the player earns and pays. There is one wallet. The battle holds its gold, and the model the resources that a
// game declares.
#ifndef SAND_DEFENSE_RULES_ECONOMY_H
#define SAND_DEFENSE_RULES_ECONOMY_H
#include "model/model.h"
#include "rulesets/defense/rules/units/unit.h"

extern const ModelRules defense_model_rules;

void economy_bake(DefenseGame *game, Loader *loader);
void economy_start(Battle *battle);

static inline const Resource *default_resource(const Game *game) {
    return model_game(game)->all_resources[0];
}

// Funds are the player's amount of the default resource, which is gold.
static inline Num battle_funds(const Battle *battle) {
    return battle->gold;
}

void funds_add(Battle *battle, Num change, const Unit *cause); // a whole number; the cause may be NULL

// Of a FIXED_PRICE, the part in the default resource.
static inline Num cost_in_funds(const Cost *cost) {
    return cost->amount.constant;
}

// The reason that a FIXED_PRICE cannot be paid, or 0. `detail` is NULL or a preview's open object.
Word purchase_check(Battle *battle, const Cost *cost, JsonWriter *detail);
void purchase_pay(Battle *battle, Unit *tower, const Cost *cost); // and adds it to what the tower has cost
Price tower_refund(Battle *battle, const Unit *tower);

void bounty_pay(Battle *battle, const Unit *enemy, Num share); // each resource's share is rounded

// Income and refills come at each whole second since the first wave started.
void income_collect(Battle *battle);
int32_t income_next_due(const Battle *battle); // a tick after the present, or NEVER

#endif
