// Drawing random offers, and paying to draw them again.
#include "rulesets/defense/rules/purchases/shop.h"

#include "rulesets/defense/rules/economy.h"
#include "rulesets/defense/rules/purchases/purchase.h"
#include "rulesets/defense/rules/refusals.h"
#include "rulesets/defense/rules/units/events.h"
#include "rulesets/defense/words.h"

static TowerOffer *offer_find(const Battle *battle, int32_t seat, const Template *template) {
    EACH(TowerOffer, offer, battle->offers)
        if (offer->seat == seat && offer->template == template) return offer;
    return NULL;
}

bool shop_has(const Battle *battle, int32_t seat, const Template *template) {
    return !battle_level(battle)->shop || offer_find(battle, seat, template);
}

static Num offer_weight(Battle *battle, int32_t seat, const Template *template) {
    if (!battle_level(battle)->shop->repeats && offer_find(battle, seat, template)) return 0;
    const uint32_t places = battle->places.count;
    Firing reading = {.state = &battle->state, .seat = SEAT_PLAYER, .wallet = seat + 1};
    const Num weight = int_clamp(expression_value(&reading, &template->tower->weight), 0, MULTIPLIER_LIMIT);
    battle->places.count = places;
    return weight;
}

bool shop_may_draw(Battle *battle, int32_t seat, const Template *template) {
    return offer_weight(battle, seat, template) > 0;
}

// NULL if there is nothing to draw.
static const Template *offer_draw(Battle *battle, int32_t seat) {
    Num total = 0;
    EACH(const Template *const, template, *seat_towers(battle, seat)) total += offer_weight(battle, seat, *template);
    if (!total) return NULL;
    const uint64_t key = key_of(KEY_OFFER, (uint64_t)seat);
    Num left = (Num)(random_draw(battle->state.seed, RANDOM_DEAL, key, battle->offer_draws[seat]++) % (uint64_t)total);
    EACH(const Template *const, template, *seat_towers(battle, seat)) {
        left -= offer_weight(battle, seat, *template);
        if (left >= 0) continue;
        Event event = {.kind = EVENT_TOWER_OFFERED, .name = (*template)->definition.word};
        event_put_seat(battle, &event, seat);
        state_emit(&battle->state, event);
        return *template;
    }
    return NULL;
}

static int32_t offers_held(const Battle *battle, int32_t seat) {
    int32_t count = 0;
    EACH(const TowerOffer, offer, battle->offers) count += offer->seat == seat && offer->template;
    return count;
}

static bool offer_add(Battle *battle, int32_t seat) {
    const bool has_room = offers_held(battle, seat) < battle_level(battle)->shop->count;
    const Template *drawn = has_room ? offer_draw(battle, seat) : NULL;
    TowerOffer *offer = drawn ? BATTLE_PUSH(battle, battle->offers) : NULL;
    if (offer) *offer = (TowerOffer){drawn, seat};
    return offer != NULL;
}

static void offers_fill(Battle *battle, int32_t seat) {
    while (offer_add(battle, seat)) continue;
}

static void offers_drop_empty(Battle *battle) {
    uint32_t kept = 0;
    EACH(const TowerOffer, offer, battle->offers)
        if (offer->template) battle->offers.items[kept++] = *offer;
    battle->offers.count = kept;
}

void shop_take(Battle *battle, int32_t seat, const Template *template) {
    TowerOffer *offer = offer_find(battle, seat, template);
    assert(offer);
    offer->template = NULL;
    // In the same place, so that the others stay where the player sees them.
    if (battle_level(battle)->shop->restocks) offer->template = offer_draw(battle, seat);
    offers_drop_empty(battle);
}

static void offers_renew(Battle *battle, int32_t seat) {
    EACH(TowerOffer, offer, battle->offers)
        if (offer->seat == seat) offer->template = NULL;
    offers_drop_empty(battle);
    offers_fill(battle, seat);
}

void shop_renew_all(Battle *battle) {
    for (int32_t seat = 0; seat < battle->state.seats.count; seat++) offers_renew(battle, seat);
}

void shop_deliver(Battle *battle) {
    const Shop *shop = battle_level(battle)->shop;
    if (!shop->interval || battle_now(battle) % shop->interval) return;
    for (int32_t seat = 0; seat < battle->state.seats.count; seat++) offer_add(battle, seat);
}

// A shop that restocks has an empty place only while there is too little to draw, which a wave can change.
void shop_after_wave(Battle *battle) {
    const Shop *shop = battle_level(battle)->shop;
    if (shop->renews_each_wave) shop_renew_all(battle);
    for (int32_t seat = 0; shop->restocks && seat < battle->state.seats.count; seat++) offers_fill(battle, seat);
}

int32_t shop_next_delivery(const Battle *battle) {
    const int32_t interval = battle_level(battle)->shop->interval, now = battle_now(battle);
    return interval ? now + interval - now % interval : NEVER;
}

static bool offer_is_possible(const Battle *battle, const TowerOffer *offer) {
    if (!battle_level(battle)->shop || offer->seat >= battle->state.seats.count) return false;
    EACH(const Template *const, template, *seat_towers(battle, offer->seat))
        if (*template == offer->template) return true;
    return false;
}

void shop_restore(Battle *battle) {
    int32_t held[SEAT_LIMIT] = {0};
    EACH(TowerOffer, offer, battle->offers)
        if (!offer_is_possible(battle, offer) || ++held[offer->seat] > battle_level(battle)->shop->count)
            offer->template = NULL;
    offers_drop_empty(battle);
}

static TowerPurchase purchase_of_reroll(const Battle *battle, const Command *command) {
    static const PurchaseRules none = {0};
    return (TowerPurchase){&battle_level(battle)->shop->reroll->cost, &none, .seat = command_seat(battle, command)};
}

Word shop_reroll_check(State *state, const Command *command, JsonWriter *detail) {
    Battle *battle = battle_of(state);
    const Shop *shop = battle_level(battle)->shop;
    if (!shop || !shop->reroll) return refuse_because(detail, REASON_NOT_AVAILABLE, "This level has no reroll");
    const Word reason = command_check_seat(battle, command, NULL, detail);
    if (reason) return reason;
    const TowerPurchase purchase = purchase_of_reroll(battle, command);
    return purchase_refusal(battle, &purchase, detail);
}

void shop_reroll_commit(State *state, const Command *command) {
    Battle *battle = battle_of(state);
    const TowerPurchase purchase = purchase_of_reroll(battle, command);
    const Price price = purchase_price(battle, &purchase);
    price_pay(state, purchase.seat, &price, 0);
    offers_renew(battle, purchase.seat);
}
