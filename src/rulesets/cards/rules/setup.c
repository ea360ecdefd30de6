// Starting a game: dealing decks, or laying out a position.
#include "rulesets/cards/carrier.h"
#include "rulesets/cards/rules/abilities/resolve.h"
#include "rulesets/cards/rules/market.h"
#include "rulesets/cards/rules/turn.h"
#include "rulesets/cards/rules/zones.h"

static void add_hero(Duel *duel, int32_t seat, const CardTemplate *hero) {
    if (hero) zone_create(duel, hero, seat, ZONE_HERO, 0);
}

static void add_pile(Duel *duel, int32_t seat, CardZone zone, const CardTemplates *templates) {
    EACH(const CardTemplate *const, template, *templates) zone_create(duel, *template, seat, zone, 0);
}

static void place_card(Duel *duel, int32_t seat, const CardPlacement *placement) {
    Card *card = zone_create(duel, placement->template, seat, ZONE_BOARD, placement->slot);
    if (!card) return;
    const Id id = card->id;
    card->conditions = placement->exhausted ? CARD_EXHAUSTED : 0;
    EACH(const PrintedStatus, status, placement->statuses) {
        card_attach_status(duel, card, status->status);
        card_give_status_without_event(duel, card, status);
    }
    card->damage = placement->damage;
    card_flag_for_death_check(duel, card);
    Card *equipment = placement->equipment ? zone_create(duel, placement->equipment, seat, ZONE_HAND, 0) : NULL;
    if (equipment) zone_equip(duel, equipment, card_at(duel, id));
}

static void lay_out_position(Duel *duel, int32_t seat, const SeatSetup *side) {
    duel->seats[seat].mana = side->mana;
    duel->seats[seat].mana_max = (int32_t)int_max(side->mana, side->mana_max);
    add_hero(duel, seat, side->hero);
    EACH(const CardPlacement, placement, side->board) place_card(duel, seat, placement);
    add_pile(duel, seat, ZONE_SECRETS, &side->secrets);
    add_pile(duel, seat, ZONE_HAND, &side->hand);
    add_pile(duel, seat, ZONE_DECK, &side->pile);
    add_pile(duel, seat, ZONE_DISCARD, &side->discard);
    add_pile(duel, seat, ZONE_MARKET, &side->market);
}

// Fills in which entry of the deck each card is, in a random order. One past the last entry is a random card.
static void shuffle_deck_entries(const Deck *deck, uint32_t *entries, RandomStream *stream) {
    uint32_t count = 0;
    for (uint32_t entry = 0; entry < deck->cards.count; entry++)
        for (int32_t copy = 0; copy < deck->cards.items[entry].copies; copy++) entries[count++] = entry;
    while (count < deck->size) entries[count++] = deck->cards.count;
    if (deck->cards.count) subjects_shuffle(entries, count, stream);
}

static const CardTemplate *template_of_entry(const Deck *deck, uint32_t entry, RandomStream *stream) {
    if (entry < deck->cards.count) return deck->cards.items[entry].template;
    return deck->pool.items[random_below(random_next(stream), deck->pool.count)];
}

// The cards are shuffled once before they get ids and once after, so an id tells neither what a card is nor where.
static void build_deck(Duel *duel, int32_t seat, const SeatSetup *setup, RandomStream stream) {
    CarriedDeck carried;
    const Deck *deck = card_seat_deck(duel, seat, &carried);
    RandomStream replacing = random_branch(stream.position, 0); // apart, so that the rest of the deal stays as it is
    State *state = duel_state(duel);
    const Id first = duel->cards.count + 1;
    uint32_t *numbers = duel_scratch_subjects(duel, deck->size);
    if (!numbers || !array_reserve(&state->game->allocator, &duel->cards.raw, sizeof(Card), first + deck->size)) {
        state_fail(state, SAND_ERROR_MEMORY);
        return;
    }
    shuffle_deck_entries(deck, numbers, &stream);
    duel->cards.count += deck->size;
    uint32_t attached = 0;
    for (uint32_t i = 0; i < deck->size; i++) {
        const CardTemplate *template = template_of_entry(deck, numbers[i], &stream);
        if (templates_hold(&setup->without, template))
            template = setup->stand_ins.items[random_below(random_next(&replacing), setup->stand_ins.count)];
        Card *card = card_at(duel, first + i);
        card_init(card, template);
        card->id = first + i;
        numbers[i] = card->id;
        card->seat = (uint8_t)seat;
        attached |= template->attached_at_once;
    }
    state->last_id = duel->cards.count;
    subjects_shuffle(numbers, deck->size, &stream);
    zone_stack_deck(duel, seat, numbers, deck->size);
    for (Id id = first; attached && id <= duel->cards.count; id++)
        card_attach_printed(duel, card_at(duel, id), card_at(duel, id)->template->attached_at_once);
}

// A random first seat rotates with the seed, among those that are not scripted: seat 0 starts with seed 1.
static int32_t first_seat_for_seed(const CardLevel *level, uint64_t seed) {
    if (level->first != FIRST_RANDOM) return level->first;
    int32_t players[SEAT_LIMIT] = {0};
    uint64_t count = 0;
    for (int32_t seat = 0; seat < level->seat_count; seat++)
        if (!level->setups[seat].scripted) players[count++] = seat;
    assert(count);
    return players[(seed % count + count - 1) % count];
}

static void deal_decks(Duel *duel, const CardLevel *level) {
    const uint64_t seed = duel_state(duel)->seed;
    const uint64_t deal_seed = level_pairs_seeds(level) ? seed / 2 + seed % 2 : seed;
    duel->first = (uint8_t)first_seat_for_seed(level, seed);
    duel->active = duel->first;
    for (int32_t seat = 0; seat < level->seat_count; seat++) {
        const SeatSetup *setup = &level->setups[seat];
        EACH(const CardPlacement, placement, setup->board) place_card(duel, seat, placement);
        if (!setup->deck) {
            add_hero(duel, seat, setup->hero);
            continue;
        }
        add_hero(duel, seat, setup->hero ? setup->hero : setup->deck->hero);
        build_deck(duel, seat, setup, random_stream(deal_seed, RANDOM_DEAL, (uint64_t)seat));
    }
    for (int32_t seat = 0; seat < level->seat_count; seat++) {
        const int32_t own = level->setups[seat].start_hand;
        zone_deal(duel, seat, own < 0 ? duel_rules(duel)->start_hand : own);
    }
}

void duel_start(State *state) {
    Duel *duel = duel_of(state);
    const CardLevel *level = duel_level(duel);
    state->time = 1;
    wallets_start(state, &level->shared.resources);
    for (int32_t seat = 0; seat < level->seat_count; seat++) {
        Card *card = zone_create(duel, &level->setups[seat].template, seat, ZONE_SEAT, 0);
        if (!card) return;
        card->damage = card->template->health - level->setups[seat].health;
    }
    if (level->seats.count) {
        cards_carry_in(duel);
        deal_decks(duel, level);
        piles_lay_out(duel);
        duel->mulligans = duel_rules(duel)->mulligan ? (uint8_t)level->seat_count : 0;
        if (!duel->mulligans) turn_begin_game(duel);
    } else {
        for (int32_t seat = 0; seat < level->seat_count; seat++) lay_out_position(duel, seat, &level->setups[seat]);
        piles_lay_out(duel);
        if (duel_game(duel)->has_income) duel->seats[0].turns = 1; // its first turn has begun
    }
    duel_resolve(duel);
}
