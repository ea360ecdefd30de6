// Gold, purchases, refunds, bounties and income.
#include "rulesets/defense/rules/economy.h"

#include "ability/run/stats.h"
#include "rulesets/defense/rules/refusals.h"
#include "rulesets/defense/rules/units/events.h"
#include "rulesets/defense/rules/units/stats.h"
#include "rulesets/defense/words.h"

#include <assert.h>

static Num get_gold(State *state, int32_t seat) {
    (void)seat;
    return battle_of(state)->gold;
}

static void set_gold(State *state, int32_t seat, Num amount, Id cause) {
    (void)seat;
    Battle *battle = battle_of(state);
    funds_add(battle, amount - battle->gold, unit_find(battle, cause));
}

const ModelRules defense_model_rules = {
    .currency = "gold",
    .get_currency = get_gold,
    .set_currency = set_gold,
    .short_of_currency = REASON_INSUFFICIENT_GOLD,
    .currency_set_by = "a level's `gold`",
    .currency_takes_income = true,
    .one_wallet = true,
    .incoming_limit = MULTIPLIER_LIMIT,
};

void economy_bake(DefenseGame *game, Loader *loader) {
    const ModelGame *model = model_game(&game->base.base);
    game->has_income = game_has_income(&model->base);
    // Content cannot name these, as a dot in a name says whose stat it is.
    for (uint32_t i = 1; i < model->resource_count; i++) {
        Buffer name = {.allocator = loader->scratch->allocator};
        buffer_printf(&name, ".invested_%s", model->all_resources[i]->definition.id);
        game->invested_words[i] = words_intern(loader->words, buffer_text(&name));
        loader->scratch->failed |= name.failed;
        buffer_free(&name);
    }
}

void economy_start(Battle *battle) {
    battle->gold = battle_level(battle)->gold;
    wallets_start(&battle->state, &battle_level(battle)->shared.resources);
}

void funds_add(Battle *battle, Num change, const Unit *cause) {
    assert(change % NUM_ONE == 0);
    const Num before = battle->gold;
    battle->gold = int_clamp(before + change, 0, default_resource(battle->state.game)->max);
    if (battle->gold == before || !state_hears(&battle->state, EVENT_GOLD_CHANGED)) return;
    Event event = {.kind = EVENT_GOLD_CHANGED, .flags = SAND_HAS_VALUE, .value = battle->gold - before};
    event_put_other(&event, cause);
    state_emit(&battle->state, event);
}

Word purchase_check(Battle *battle, const Cost *cost, JsonWriter *detail) {
    // Listing the builds of a maze comes here for every cell.
    if (!cost->others.count && !detail) return cost_in_funds(cost) > battle->gold ? REASON_INSUFFICIENT_GOLD : 0;
    const Price price = fixed_price(cost);
    const Word reason = price_check(&battle->state, SEAT_PLAYER, &price, detail);
    return reason ? refuse_price(battle, detail, reason, &price) : 0;
}

void purchase_pay(Battle *battle, Unit *tower, const Cost *cost) {
    State *state = &battle->state;
    const Price price = fixed_price(cost);
    tower->invested = num_add(tower->invested, price.amounts[0]);
    for (uint32_t i = 1; i < model_game(state->game)->resource_count; i++) {
        const Word counter = battle_game(battle)->invested_words[i];
        if (price.amounts[i])
            counter_set(state, tower->id, counter, counter_get(state, tower->id, counter) + price.amounts[i]);
    }
    price_pay(state, SEAT_PLAYER, &price, tower->id);
}

Price tower_refund(Battle *battle, const Unit *tower) {
    const Num share = battle->wave ? battle_rules(battle)->refund_share : NUM_ONE;
    Price refund = {{num_mul_whole(tower->invested, share, ROUND_NEAREST)}};
    for (uint32_t i = 1; i < model_game(battle->state.game)->resource_count; i++) {
        const Num paid = counter_get(&battle->state, tower->id, battle_game(battle)->invested_words[i]);
        refund.amounts[i] = num_mul_whole(paid, share, ROUND_NEAREST);
    }
    return refund;
}

void bounty_pay(Battle *battle, const Unit *enemy, Num share) {
    if (enemy->is_raised || !share) return; // one that was raised paid when it first died
    const Bounty *bounty = &enemy->template->bounty;
    const Num modified = unit_resolved_stat(battle, enemy, DEFENSE_STAT_BOUNTY, bounty->reward, NUM_LIMIT);
    const Num whole = NUM(num_to_int(modified, ROUND_NEAREST));
    funds_add(battle, share == NUM_ONE ? whole : num_mul_whole(whole, share, ROUND_NEAREST), enemy);
    EACH(const StatChange, other, bounty->others.others)
        wallet_add(&battle->state, SEAT_PLAYER, other->name.resource, num_mul(other->amount.constant, share),
                   enemy->id);
}

void income_collect(Battle *battle) {
    const int32_t ticks = battle_now(battle) - battle->first_wave_at, rate = battle_rules(battle)->tick_rate;
    if (battle->wave && ticks > 0 && ticks % rate == 0) wallet_collect(&battle->state, SEAT_PLAYER, ticks / rate);
}

int32_t income_next_due(const Battle *battle) {
    if (!battle->wave) return NEVER;
    const int32_t now = battle_now(battle), rate = battle_rules(battle)->tick_rate;
    return now + rate - (now - battle->first_wave_at) % rate;
}
