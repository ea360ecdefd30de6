// Rough rates of exchange between a game's resources.
#include "rulesets/defense/ai/prices.h"

#include "rulesets/defense/rules/economy.h"

#define USUAL_TOWER_COST NUM(100)

static Price cost_estimate(const Battle *battle, int32_t seat, const Cost *cost) {
    return purchase_price((Battle *)battle, &(TowerPurchase){.cost = cost, .seat = seat});
}

bool cost_is_affordable(Battle *battle, int32_t seat, const Cost *cost) {
    const Price price = cost_estimate(battle, seat, cost);
    return !price_check(&battle->state, seat, &price, NULL);
}

// The dearest price in one resource among the towers that the level offers, or 0.
static Num dearest_in(const Battle *battle, const Resource *resource) {
    Num dearest = 0;
    EACH(const Template *const, template, battle_level(battle)->towers)
        dearest = int_max(dearest, cost_estimate(battle, 0, &(*template)->tower->cost).amounts[resource->index]);
    return dearest;
}

// The most that a tower takes of one resource is reckoned to be worth the most that one takes of the default resource.
static Num amount_worth(const Battle *battle, const Resource *resource, Num amount) {
    if (resource->is_currency || !amount) return amount;
    const Num in_funds = dearest_in(battle, default_resource(battle->state.game));
    const Num in_resource = int_max(dearest_in(battle, resource), int_max(resource->start, NUM_ONE));
    return num_saturate(int_scale(amount, in_funds ? in_funds : USUAL_TOWER_COST, in_resource, ROUND_NEAREST));
}

Num price_worth(const Battle *battle, const Price *price) {
    const ModelGame *game = model_game(battle->state.game);
    Num worth = 0;
    for (uint32_t i = 0; i < game->resource_count; i++)
        worth = num_add(worth, amount_worth(battle, game->all_resources[i], price->amounts[i]));
    return worth;
}

Num purchase_worth(Battle *battle, const TowerPurchase *purchase) {
    if (cost_is_plain(purchase->cost)) return purchase->cost->amount.constant;
    const Price price = purchase_price(battle, purchase);
    return price_worth(battle, &price);
}

Num cost_worth(const Battle *battle, const Cost *cost) {
    return purchase_worth((Battle *)battle, &(TowerPurchase){.cost = cost});
}

Num cost_shortfall(Battle *battle, int32_t seat, const Cost *cost, Num funds_needed) {
    Num shortfall = int_max(0, funds_needed - seat_funds(battle, seat));
    EACH(const StatChange, part, cost->others) {
        const Resource *resource = part->name.resource;
        const Num needed = cost_estimate(battle, seat, cost).amounts[resource->index];
        const Num lacking = needed - wallet_get(&battle->state, seat, resource);
        if (lacking <= 0) continue;
        const bool will_come = (resource->income > 0 && needed <= resource->max) || needed <= resource->refill;
        if (!will_come) return NUM_LIMIT;
        shortfall = num_add(shortfall, amount_worth(battle, resource, lacking));
    }
    return shortfall;
}
