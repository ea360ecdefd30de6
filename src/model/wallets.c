// What each seat holds: reading it, changing it, income, and paying prices.
#include "model/model.h"

#include <assert.h>

static bool side_is_a_seat(const State *state, int32_t side) {
    return side >= 0 && side < state->seats.count;
}

static OUT_OF_LINE Holding *holding_search(State *state, int32_t seat, const Resource *resource) {
    EACH(Holding, holding, ((ModelState *)state)->holdings)
        if (holding->resource == resource && holding->seat == seat) return holding;
    return NULL;
}

// It is where wallets_start put it, unless the state came from a snapshot with another order.
static inline Holding *holding_find(State *state, int32_t seat, const Resource *resource) {
    const ModelState *model = (ModelState *)state;
    const uint32_t row = resource->index - model_game(state->game)->all_resources[0]->is_currency;
    const uint32_t place = row * (uint32_t)state->seats.count + (uint32_t)seat;
    if (place >= model->holdings.count) return holding_search(state, seat, resource);
    Holding *usual = &model->holdings.items[place];
    return usual->resource == resource && usual->seat == seat ? usual : holding_search(state, seat, resource);
}

static ALWAYS_INLINE Num wallet_amount(State *state, int32_t seat, const Resource *resource) {
    if (!side_is_a_seat(state, seat)) return 0;
    if (resource->is_currency) return model_game(state->game)->rules->get_currency(state, seat);
    const Holding *holding = holding_find(state, seat, resource);
    return holding ? holding->amount : 0;
}

Num wallet_get(State *state, int32_t seat, const Resource *resource) {
    return wallet_amount(state, seat, resource);
}

void wallet_read(State *state, int32_t seat, uint32_t resources, Price *out) {
    for (; resources; resources &= resources - 1) {
        const uint32_t index = int_lowest_bit(resources);
        out->amounts[index] = wallet_amount(state, seat, model_game(state->game)->all_resources[index]);
    }
}

static OUT_OF_LINE void holding_store(State *state, int32_t seat, const Resource *resource, Num amount) {
    assert(!resource->is_currency && amount >= 0 && amount <= resource->max);
    Holding *holding = holding_find(state, seat, resource);
    if (!holding) holding = STATE_PUSH(state, ((ModelState *)state)->holdings);
    if (holding) *holding = (Holding){resource, amount, seat};
}

static OUT_OF_LINE void emit_resource_change(State *state, int32_t seat, const Resource *resource, Num change,
                                             Id cause) {
    state_emit(state, (Event){.kind = EVENT_RESOURCE_CHANGED,
                              .name = resource->definition.word,
                              .flags = SAND_HAS_SEAT | SAND_HAS_VALUE,
                              .seat = seat,
                              .other = cause,
                              .value = change});
}

// Sets it to a whole amount or, with `adds`, changes it by one.
static ALWAYS_INLINE void wallet_change(State *state, int32_t seat, const Resource *resource, Num whole, bool adds,
                                        Id cause) {
    if (!side_is_a_seat(state, seat)) return;
    Holding *holding = resource->is_currency ? NULL : holding_find(state, seat, resource);
    const Num before = holding ? holding->amount : wallet_get(state, seat, resource);
    const Num amount = int_clamp(adds ? before + whole : whole, 0, resource->max);
    if (amount == before) return;
    if (resource->is_currency) {
        model_game(state->game)->rules->set_currency(state, seat, amount, cause);
        return;
    }
    if (holding)
        holding->amount = amount;
    else
        holding_store(state, seat, resource, amount);
    if (state_hears(state, EVENT_RESOURCE_CHANGED)) emit_resource_change(state, seat, resource, amount - before, cause);
}

static inline Num nearest_whole(Num amount) {
    return amount % NUM_ONE ? NUM(num_to_int(amount, ROUND_NEAREST)) : amount;
}

void wallet_set(State *state, int32_t seat, const Resource *resource, Num amount, Id cause) {
    wallet_change(state, seat, resource, nearest_whole(amount), false, cause);
}

void wallet_add(State *state, int32_t seat, const Resource *resource, Num change, Id cause) {
    const Num whole = nearest_whole(change);
    if (whole) wallet_change(state, seat, resource, whole, true, cause);
}

static Num starting_amount(const StartingAmounts *of_level, const Resource *resource, int32_t seat) {
    EACH(const StartingAmount, start, *of_level) {
        if (start->resource != resource) continue;
        if (start->is_for_all) return start->by_seat.items[0];
        if ((uint32_t)seat < start->by_seat.count) return start->by_seat.items[seat];
    }
    return resource->start;
}

void wallets_start(State *state, const StartingAmounts *of_level) {
    const Section *declared = &model_game(state->game)->resources;
    for (uint32_t i = 0; i < declared->count; i++) {
        const Resource *resource = section_at(declared, i);
        if (resource->is_currency) continue;
        for (int32_t seat = 0; seat < state->seats.count; seat++)
            holding_store(state, seat, resource, starting_amount(of_level, resource, seat));
    }
}

bool game_has_income(const Game *game) {
    const Section *declared = &model_game(game)->resources;
    for (uint32_t i = 0; i < declared->count; i++) {
        const Resource *resource = section_at(declared, i);
        if (resource->income || resource->refill != NO_REFILL) return true;
    }
    return false;
}

// The whole units that one payment brings, counted from 1, once the fractions of those before it are added in.
static Num income_due(Num income, int64_t payment) {
    const Num size = int_abs(income);
    const Num carried = size % NUM_ONE * ((payment - 1) % NUM_ONE) % NUM_ONE;
    const Num due = NUM(num_to_int(size + carried, ROUND_DOWN));
    return income < 0 ? -due : due;
}

void wallet_collect(State *state, int32_t seat, int64_t period) {
    assert(period >= 1);
    const Section *declared = &model_game(state->game)->resources;
    for (uint32_t i = 0; i < declared->count; i++) {
        const Resource *resource = section_at(declared, i);
        if (resource->every > 1 && period % resource->every) continue;
        if (resource->refill != NO_REFILL) wallet_set(state, seat, resource, resource->refill, 0);
        if (resource->income)
            wallet_add(state, seat, resource, income_due(resource->income, period / resource->every), 0);
    }
}

// Writes {RESOURCE: amount} for those above 0.
static void write_amounts(const ModelGame *game, const Price *price, JsonWriter *writer, const char *key) {
    json_begin_object(writer, key);
    for (uint32_t i = 0; i < game->resource_count; i++)
        if (price->amounts[i] > 0) json_write_num(writer, game->all_resources[i]->definition.id, price->amounts[i]);
    json_end_object(writer);
}

void price_describe(const Game *game, const Price *price, JsonWriter *writer, const char *key, const char *all_key) {
    const ModelGame *model = model_game(game);
    bool is_mixed = false;
    for (uint32_t i = 1; i < model->resource_count; i++) is_mixed |= price->amounts[i] > 0;
    json_write_num(writer, key, price->amounts[0]);
    if (is_mixed) write_amounts(model, price, writer, all_key);
}

static OUT_OF_LINE void explain_price(State *state, int32_t seat, const Price *price, bool lacks, JsonWriter *detail) {
    const ModelGame *game = model_game(state->game);
    price_describe(state->game, price, detail, "cost", "costs");
    if (!lacks) return;
    Price lacking = *price;
    for (uint32_t i = 0; i < game->resource_count; i++)
        if (price->amounts[i] > 0) lacking.amounts[i] -= wallet_get(state, seat, game->all_resources[i]);
    write_amounts(game, &lacking, detail, "lacks");
}

Word price_check(State *state, int32_t seat, const Price *price, JsonWriter *detail) {
    const ModelGame *game = model_game(state->game);
    Word reason = 0;
    for (uint32_t i = 0; i < game->resource_count && !reason; i++) {
        const Resource *resource = game->all_resources[i];
        if (price->amounts[i] > 0 && price->amounts[i] > wallet_amount(state, seat, resource))
            reason = resource->is_currency ? game->rules->short_of_currency : REASON_INSUFFICIENT_RESOURCE;
    }
    if (detail) explain_price(state, seat, price, reason != 0, detail);
    return reason;
}

void price_pay(State *state, int32_t seat, const Price *price, Id cause) {
    const ModelGame *game = model_game(state->game);
    for (uint32_t i = 0; i < game->resource_count; i++)
        if (price->amounts[i]) wallet_add(state, seat, game->all_resources[i], -price->amounts[i], cause);
}

void price_receive(State *state, int32_t seat, const Price *price, Id cause) {
    const ModelGame *game = model_game(state->game);
    for (uint32_t i = 0; i < game->resource_count; i++)
        if (price->amounts[i]) wallet_add(state, seat, game->all_resources[i], price->amounts[i], cause);
}

void wallets_describe(State *state, JsonWriter *writer) {
    const ModelGame *game = model_game(state->game);
    const bool is_cooperative = state->game->ruleset->real_time && state->seats.count > 1 && game->rules->currency;
    if (!game->resources.count && !is_cooperative) return;
    json_begin_array(writer, "resources");
    for (int32_t seat = 0; seat < state->seats.count; seat++) {
        json_begin_object(writer, NULL);
        for (uint32_t i = 0; i < game->resource_count; i++) {
            const Resource *resource = game->all_resources[i];
            json_write_num(writer, resource->definition.id, wallet_get(state, seat, resource));
        }
        json_end_object(writer);
    }
    json_end_array(writer);
}
