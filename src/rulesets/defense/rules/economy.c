// Wallets, refunds, bounties and income.
#include "rulesets/defense/rules/economy.h"

#include "ability/run/stats.h"
#include "rulesets/defense/rules/abilities/terms.h"
#include "rulesets/defense/rules/refusals.h"
#include "rulesets/defense/rules/units/events.h"
#include "rulesets/defense/rules/units/stats.h"
#include "rulesets/defense/words.h"

#include <assert.h>

static Num get_gold(State *state, int32_t seat) {
    return seat_funds(battle_of(state), seat);
}

static void set_gold(State *state, int32_t seat, Num amount, Id cause) {
    Battle *battle = battle_of(state);
    funds_add(battle, seat, amount - seat_funds(battle, seat), unit_find(battle, cause));
}

const ModelRules defense_model_rules = {
    .currency = "gold",
    .get_currency = get_gold,
    .set_currency = set_gold,
    .short_of_currency = REASON_INSUFFICIENT_GOLD,
    .currency_set_by = "a level's `gold`",
    .currency_takes_income = true,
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

Num level_gold_for(const DefenseLevel *level, uint32_t seat) {
    const bool has_its_own = seat < level->by_seat.count && level->by_seat.items[seat].gold >= 0;
    return has_its_own ? level->by_seat.items[seat].gold : level->gold;
}

void economy_start(Battle *battle) {
    const DefenseLevel *level = battle_level(battle);
    for (uint32_t seat = 0; seat < (uint32_t)level->seats; seat++) battle->gold[seat] = level_gold_for(level, seat);
    wallets_start(&battle->state, &level->shared.resources);
}

void funds_add(Battle *battle, int32_t seat, Num change, const Unit *cause) {
    assert(change % NUM_ONE == 0);
    const Num before = seat_funds(battle, seat);
    battle->gold[seat] = int_clamp(before + change, 0, default_resource(battle->state.game)->max);
    if (battle->gold[seat] == before || !state_hears(&battle->state, EVENT_GOLD_CHANGED)) return;
    Event event = {.kind = EVENT_GOLD_CHANGED, .flags = SAND_HAS_VALUE, .value = battle->gold[seat] - before};
    event_put_other(&event, cause);
    event_put_seat(battle, &event, seat);
    state_emit(&battle->state, event);
}

static const Unit *players_unit(const Battle *battle, Subject subject) {
    const Unit *unit = subject_unit(&battle->state, subject);
    return unit && unit->seat == SEAT_PLAYER ? unit : NULL;
}

// What belongs to no seat, such as the level or an enemy, stands for all of them.
SeatMask battle_wallets_of(const Firing *firing, Subject subject) {
    if (firing->state->seats.count == 1) return seat_bit(0);
    const Battle *battle = battle_of(firing->state);
    const Unit *unit = subject == firing->self ? NULL : players_unit(battle, subject);
    if (!unit && firing->wallet) return seat_bit(firing->wallet - 1);
    if (!unit) unit = players_unit(battle, firing->self);
    if (!unit) unit = players_unit(battle, firing->source);
    return unit ? seat_bit(unit->player) : seats_all(&battle->state.seats);
}

Word command_check_seat(const Battle *battle, const Command *command, const Unit *unit, JsonWriter *detail) {
    if (!battle_is_cooperative(battle)) return 0;
    if (command->seat < 0 || command->seat >= battle->state.seats.count)
        return refuse_because(detail, REASON_NOT_YOURS, "The level has no such seat");
    if (!unit || unit_role(unit) == ROLE_SPELL || unit->player == command->seat) return 0;
    return refuse_because(detail, REASON_NOT_YOURS, "%s belongs to another player", template_name(unit->template));
}

void tower_invest(Battle *battle, Unit *tower, const Price *price) {
    State *state = &battle->state;
    tower->invested = num_add(tower->invested, price->amounts[0]);
    for (uint32_t i = 1; i < model_game(state->game)->resource_count; i++) {
        const Word counter = battle_game(battle)->invested_words[i];
        if (price->amounts[i])
            counter_set(state, tower->id, counter, counter_get(state, tower->id, counter) + price->amounts[i]);
    }
    price_pay(state, tower->player, price, tower->id);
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

// Of a whole amount. What a split leaves over goes to each seat in turn, from one bounty to the next.
static Num bounty_for_seat(const Battle *battle, Num amount, int32_t seat, const Unit *killer) {
    const BountySharing sharing = battle_rules(battle)->bounties;
    if (sharing == BOUNTY_TO_EACH) return amount;
    if (sharing == BOUNTY_TO_KILLER && killer) return killer->player == seat ? amount : 0;
    const int64_t seats = battle->state.seats.count, turn = ((int64_t)battle->kills + battle->leaks + seat) % seats;
    return NUM((amount / NUM_ONE + turn) / seats);
}

static OUT_OF_LINE void bounty_share_out(Battle *battle, const Unit *enemy, const Resource *resource, Num amount,
                                         Id killer) {
    const Num whole = NUM(num_to_int(amount, ROUND_NEAREST));
    for (int32_t seat = 0; seat < battle->state.seats.count; seat++)
        wallet_add(&battle->state, seat, resource, bounty_for_seat(battle, whole, seat, players_unit(battle, killer)),
                   enemy->id);
}

void bounty_pay(Battle *battle, const Unit *enemy, Num share, Id killer) {
    if (enemy->is_raised || !share) return; // one that was raised paid when it first died
    const Bounty *bounty = &enemy->template->bounty;
    const Num modified = unit_resolved_stat(battle, enemy, DEFENSE_STAT_BOUNTY, bounty->reward, NUM_LIMIT);
    const Num whole = NUM(num_to_int(modified, ROUND_NEAREST));
    const Num gold = share == NUM_ONE ? whole : num_mul_whole(whole, share, ROUND_NEAREST);
    if (battle_is_cooperative(battle))
        bounty_share_out(battle, enemy, default_resource(battle->state.game), gold, killer);
    else
        funds_add(battle, 0, gold, enemy);
    EACH(const StatChange, other, bounty->others.others)
        bounty_share_out(battle, enemy, other->name.resource, num_mul(other->amount.constant, share), killer);
}

void reward_pay(Battle *battle, const Cost *reward) {
    const uint32_t places = battle->places.count;
    effect_gain_resources(&(Firing){.state = &battle->state, .seat = SEAT_PLAYER}, reward);
    battle->places.count = places;
}

void income_collect(Battle *battle) {
    const int32_t ticks = battle_now(battle) - battle->first_wave_at, rate = battle_rules(battle)->tick_rate;
    if (!battle->wave || ticks <= 0 || ticks % rate) return;
    for (int32_t seat = 0; seat < battle->state.seats.count; seat++) wallet_collect(&battle->state, seat, ticks / rate);
}

int32_t income_next_due(const Battle *battle) {
    if (!battle->wave) return NEVER;
    const int32_t now = battle_now(battle), rate = battle_rules(battle)->tick_rate;
    return now + rate - (now - battle->first_wave_at) % rate;
}
