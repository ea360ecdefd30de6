// Resources, and each seat's wallet of them. Amounts are whole numbers from 0 up.
#ifndef SAND_MODEL_RESOURCES_H
#define SAND_MODEL_RESOURCES_H
#include "base/codec.h"
#include "sim/state.h"

#include <string.h>

enum { RESOURCE_LIMIT = 16 }; // in a game, the ruleset's own included

#define NO_REFILL (-NUM_ONE)

typedef struct Resource {
    Definition definition;
    Num start, max;
    Num income, refill; // for each payment
    int32_t every;      // periods from one payment to the next
    // Derived:
    uint32_t index;   // in ModelGame.all_resources and in a Price
    bool is_currency; // it is the ruleset's own, and the ruleset stores it
} Resource;

// How much of one declared resource a seat has.
typedef struct Holding {
    const Resource *resource;
    Num amount;
    int32_t seat;
} Holding;

// An amount of each resource, by Resource.index: what something costs, refunds or pays.
typedef struct Price {
    Num amounts[RESOURCE_LIMIT];
} Price;

// In two halves, each of which compiles to a few stores; the whole would take a slow string instruction.
static inline void price_clear(Price *price) {
    memset(price->amounts, 0, sizeof *price / 2);
    memset(price->amounts + RESOURCE_LIMIT / 2, 0, sizeof *price / 2);
}

// A level's `resources: {wood: 5, stone: [2, 0]}`: one amount for every seat, or one for each.
typedef struct StartingAmount {
    const Resource *resource;
    LIST(Num) by_seat;
    bool is_for_all;
} StartingAmount;
typedef LIST(StartingAmount) StartingAmounts;

// ---- Content ----

extern const Shape resource_shape;
extern const Codec starting_amounts_codec;

void currency_define(Loader *loader, const char *id, Resource *currency); // `id` is NULL if the ruleset has none
void resources_finish(Loader *loader);                                    // numbers them, once their section is read

const Resource *resource_find(const Game *game, Word name); // declared or the ruleset's own; NULL if it is neither
// The resource that a map's key names, or NULL after a problem with a suggestion.
const Resource *resource_of_key(Loader *loader, const Json *member);
void resources_suggest(const Game *game, Suggestion *suggestion);

// ---- Play ----
// A side that is no seat, such as a neutral unit's, has nothing and gains nothing.

Num wallet_get(State *state, int32_t seat, const Resource *resource);
void wallet_read(State *state, int32_t seat, uint32_t resources, Price *out); // those in the mask, by Resource.index
// These keep the amount whole and from 0 to the resource's `max`, and emit the change. `cause` is an entity or 0.
void wallet_set(State *state, int32_t seat, const Resource *resource, Num amount, Id cause);
void wallet_add(State *state, int32_t seat, const Resource *resource, Num change, Id cause);

// Gives each seat what it starts with, and emits nothing. The ruleset sets its own currency.
void wallets_start(State *state, const StartingAmounts *of_level);
bool game_has_income(const Game *game); // some resource has `income` or `refill`
// Pays a seat its refills and income. The ruleset calls it once a period: a second, or one of the seat's turns.
// `period` counts them from 1.
void wallet_collect(State *state, int32_t seat, int64_t period);

// The reason that the seat cannot pay, or 0. `detail` is NULL or a preview's open object, for price_describe and
// `lacks`: how much more of each resource it would take.
Word price_check(State *state, int32_t seat, const Price *price, JsonWriter *detail);
void price_pay(State *state, int32_t seat, const Price *price, Id cause);
void price_receive(State *state, int32_t seat, const Price *price, Id cause); // for a refund or a reward

// Writes the default resource's amount under `key`. If any other is above 0, it also writes {RESOURCE: amount} under
// `all_key`. For a cost the keys are "cost" and "costs".
void price_describe(const Game *game, const Price *price, JsonWriter *writer, const char *key, const char *all_key);
// Writes `resources`, with {RESOURCE: amount} for each seat, if the game declares any, or if several seats
// play in real time.
void wallets_describe(State *state, JsonWriter *writer);

#endif
