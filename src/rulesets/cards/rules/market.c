// The cards that no seat owns at the start, and the command `buy`.
#include "rulesets/cards/rules/market.h"

#include "rulesets/cards/rules/abilities/resolve.h"
#include "rulesets/cards/rules/abilities/triggers.h"
#include "rulesets/cards/rules/commands.h"
#include "rulesets/cards/rules/supply.h"
#include "rulesets/cards/rules/zones.h"

static void lay_out_copies(Duel *duel, const CardTemplate *template, int32_t seat, CardZone zone, int32_t copies) {
    zone_create_copies(duel, template, seat, zone, (uint32_t)copies);
    if (copies && !zone_is_shared(duel, zone)) zone_note_gain(duel, seat, template, copies);
}

// The cards are shuffled before they get ids, so that an id tells nothing.
static void lay_out_shuffled(Duel *duel, const StartingPiles *piles, int32_t seat) {
    State *state = duel_state(duel);
    Subjects entries = {.first = duel->base.subjects.count};
    for (uint32_t entry = 0; entry < piles->cards.count; entry++)
        for (int32_t copy = 0; copy < piles->cards.items[entry].copies; copy++) subjects_push(state, entry);
    entries.count = duel->base.subjects.count - entries.first;
    if (!entries.count) return;
    RandomStream stream = {duel_next_random(duel, seat, RANDOM_DEAL)};
    subjects_shuffle(subjects_at(state, entries, 0), entries.count, &stream);
    for (uint32_t i = 0; i < entries.count && !state->error; i++)
        lay_out_copies(duel, piles->cards.items[*subjects_at(state, entries, i)].template, seat, piles->zone, 1);
    subjects_release(state, entries);
}

static void lay_out_piles_for(Duel *duel, const StartingPiles *piles, int32_t seat) {
    const DeclaredZone *zone = declared_zone(duel_game(duel), piles->zone);
    if (zone && (zone->ordered || zone->seen_by != SEEN_BY_ALL)) {
        lay_out_shuffled(duel, piles, seat);
        return;
    }
    EACH(const DeckEntry, entry, piles->cards) lay_out_copies(duel, entry->template, seat, piles->zone, entry->copies);
}

void piles_lay_out(Duel *duel) {
    EACH(const StartingPiles, piles, duel_level(duel)->piles) {
        const int32_t owners = zone_is_shared(duel, piles->zone) ? 1 : duel_seat_count(duel);
        for (int32_t seat = 0; seat < owners && !duel_state(duel)->error; seat++) lay_out_piles_for(duel, piles, seat);
    }
}

void market_restock(Duel *duel) {
    const MarketRules *market = &duel_rules(duel)->market;
    const CardPile *stock = pile_of(duel, 0, market->from);
    while (pile_of(duel, 0, ZONE_MARKET)->count < (uint32_t)market->size && stock->first) {
        const Id id = stock->first;
        zone_move(duel, card_at(duel, id), 0, ZONE_MARKET, 0);
        duel_emit(duel, CARD_EVENT_SENT, id, 0, 0);
    }
}

static ALWAYS_INLINE void work_out_price(const Duel *duel, const Card *card, Price *price) {
    price_clear(price);
    fixed_price_add(&card->template->price, 1, price);
    fixed_price_add(&duel_rules(duel)->market.cost, 1, price);
}

Price market_price(const Duel *duel, const Card *card) {
    Price price;
    work_out_price(duel, card, &price);
    return price;
}

static bool has_room_for_purchase(const Duel *duel, int32_t seat) {
    return duel_rules(duel)->market.to != ZONE_HAND || !zone_hand_is_full(duel, seat);
}

bool market_begin_offers(Duel *duel, int32_t seat, OfferWalk *walk) {
    const Cost *fee = &duel_rules(duel)->market.cost;
    walk->funds.amounts[0] = 0;
    wallet_read(duel_state(duel), seat, duel_game(duel)->market_resources, &walk->funds);
    if (!fixed_price_is_within(fee, &walk->funds) || !has_room_for_purchase(duel, seat)) return false;
    fixed_price_add(fee, -1, &walk->funds);
    const SupplyIndex *supply = supply_index(duel);
    if (!supply->runs.count) return false;
    walk->run = supply->runs.items;
    walk->end = walk->run + supply->runs.count;
    return true;
}

Word market_refusal(Duel *duel, int32_t seat, const Card *card, JsonWriter *detail) {
    Price price;
    work_out_price(duel, card, &price);
    const Word reason = price_check(duel_state(duel), seat, &price, detail);
    if (reason) return reason;
    return has_room_for_purchase(duel, seat) ? 0 : REASON_NOT_AVAILABLE;
}

Word card_check_buy(State *state, const Command *command, JsonWriter *detail) {
    Duel *duel = duel_of(state);
    const Word reason = command_turn_refusal(duel, command);
    if (reason) return reason;
    const Card *card = card_find(duel, command->entity);
    if (!card || !(duel_game(duel)->sale_zones & BIT(card->zone))) return REASON_UNKNOWN_ENTITY;
    return market_refusal(duel, command->seat, card, detail);
}

void card_commit_buy(State *state, const Command *command) {
    Duel *duel = duel_of(state);
    phase_enter(duel, command);
    Card *card = card_at(duel, command->entity);
    Price price;
    work_out_price(duel, card, &price);
    price_pay(state, command->seat, &price, card->id);
    Event *event = duel_log(duel, CARD_EVENT_BOUGHT, card->id, 0); // while every seat can still see it
    if (event) {
        event->seat = command->seat;
        event->flags |= SAND_HAS_SEAT;
    }
    zone_move(duel, card, command->seat, duel_rules(duel)->market.to, 0);
    if (card->zone == ZONE_DECK) zone_put_on_top(duel, card);
    auras_refresh(duel);
    duel_queue_triggers(duel, CARD_EVENT_BOUGHT, command->entity, 0, 0, 0);
    duel_resolve(duel);
}
