// One legal command at random. Each card's commands are counted from masks, and only the one that is drawn is made.
// It is the command that the full list has at that place. The loops avoid branches, which would be random ones.
#include "rulesets/cards/content/census.h"
#include "rulesets/cards/rules/combat.h"
#include "rulesets/cards/rules/commands.h"
#include "rulesets/cards/rules/legal.h"

enum { SHARE_LIMIT = 64, SEARCH_STEP = 4 };

// The cards that can be played, and where each one's commands start.
typedef struct Shares {
    uint32_t starts[SHARE_LIMIT + SEARCH_STEP + 1];
    const Card *cards[SHARE_LIMIT + 1];
} Shares;

typedef struct Tally {
    uint32_t cards, commands;
} Tally;

static inline void share_add(Shares *shares, Tally *tally, const Card *card, uint32_t commands) {
    shares->starts[tally->cards] = tally->commands;
    shares->cards[tally->cards] = card;
    tally->cards += commands > 0;
    tally->commands += commands;
}

// The card that has the command at `place`, which then counts among that card's alone.
static inline const Card *share_find(Shares *shares, Tally tally, uint32_t *place) {
    for (uint32_t i = 0; i < SEARCH_STEP; i++) shares->starts[tally.cards + i] = UINT32_MAX;
    const uint32_t *start = shares->starts;
    while (start[SEARCH_STEP] <= *place) start += SEARCH_STEP;
    start += (start[1] <= *place) + (start[2] <= *place) + (start[3] <= *place);
    *place -= *start;
    return shares->cards[start - shares->starts];
}

static OUT_OF_LINE uint64_t count_mixed_board(const Seat *side, uint64_t unseen) {
    return census_of(CENSUS_CHARACTERS, slots_count(side->taken & ~side->artifacts & ~unseen)) |
           census_of(CENSUS_ARTIFACTS, slots_count(side->artifacts & ~unseen));
}

static inline uint64_t count_side(const Seat *side, bool enemy) {
    const uint64_t unseen = enemy ? side->stealthy : 0;
    const uint64_t board = side->artifacts | unseen ? count_mixed_board(side, unseen)
                                                    : census_of(CENSUS_CHARACTERS, side->piles[ZONE_BOARD].count);
    return census_of(CENSUS_TARGETS + 3 * enemy, board | census_of(CENSUS_SEAT, 1));
}

static OUT_OF_LINE uint32_t count_by_listing(const Listing *listing, const Card *card) {
    Id targets[TARGET_LIMIT];
    return listing_targets(listing, card, targets) * (card_takes_slot(card) ? slots_count(listing->slots) : 1);
}

static inline Tally count_plays(const Listing *listing, Shares *shares) {
    Duel *duel = listing->duel;
    Seat *own = &duel->seats[listing->seat], *other = &duel->seats[!listing->seat];
    const uint64_t census = census_of(CENSUS_ONE, 1) | census_of(CENSUS_SLOTS, slots_count(listing->slots)) |
                            count_side(own, false) | count_side(other, true);
    // The census knows nothing of spell immunity, nor of a seat in stealth.
    const bool blind =
        (duel->keywords_seen & KEYWORD_SPELL_IMMUNE) | (seat_card(duel, !listing->seat)->flags & KEYWORD_STEALTH);
    const uint32_t unusual = IS_ALTERED | AIMS_BEYOND_CENSUS | (blind ? AIMS_AS_PRINTED : 0);
    const int32_t mana = own->mana;
    Tally tally = {0};
    int32_t cheapest = INT32_MAX;
    Id id = own->piles[ZONE_HAND].first;
    for (uint32_t left = own->piles[ZONE_HAND].count; left; left--) {
        const Card *card = card_at(duel, id);
        uint32_t commands = census_sum(census & card->census);
        if ((card->flags & unusual) && play_is_affordable(card, mana)) commands = count_by_listing(listing, card);
        share_add(shares, &tally, card, commands & -(uint32_t)play_is_affordable(card, mana));
        cheapest = card->cost < cheapest ? card->cost : cheapest;
        id = card->next;
    }
    own->cheapest = cheapest;
    return tally;
}

static inline uint32_t count_attacks(const Duel *duel, int32_t seat, uint8_t by_slot[SLOT_LIMIT]) {
    const Seat *own = &duel->seats[seat];
    const Front front = combat_front(duel, !seat);
    uint32_t total = 0;
    for (uint64_t slots = own->ready & own->taken; slots; slots &= slots - 1) {
        const Card *card = card_at(duel, own->occupant[lowest_slot(slots)]);
        const Reachable reach = combat_reach(&front, card);
        const uint32_t attacks = (slots_count(reach.slots) + reach.seat) * combat_is_ready(card);
        by_slot[lowest_slot(slots)] = (uint8_t)attacks;
        total += attacks;
    }
    return total;
}

// Attackers are listed in order of play. `place` then counts among that card's attacks alone.
static inline const Card *find_attacker(const Duel *duel, const Seat *own, const uint8_t *by_slot, uint32_t *place) {
    const Card *card = card_at(duel, own->piles[ZONE_BOARD].first);
    for (; *place >= by_slot[card->slot]; card = card_at(duel, card->next)) *place -= by_slot[card->slot];
    return card;
}

static OUT_OF_LINE Id target_at(const Listing *listing, const Card *card, uint32_t place) {
    Id targets[TARGET_LIMIT];
    return place < listing_targets(listing, card, targets) ? targets[place] : 0;
}

static inline void make_play(const Listing *listing, const Card *card, uint32_t place, Command *out) {
    const uint32_t slots = card_takes_slot(card) ? slots_count(listing->slots) : 1;
    Id target = 0;
    if (play_may_aim(card)) {
        target = target_at(listing, card, place / slots);
        place %= slots;
    }
    write_command(out, listing->seat, COMMAND_PLAY, card->id, target);
    if (card_takes_slot(card)) write_slot(out, duel_game(listing->duel), slot_at_place(listing->slots, place));
}

// The seat comes before the slots.
static inline void make_attack(const Duel *duel, const Card *card, uint32_t place, Command *out) {
    const Front front = combat_front(duel, !card->seat);
    const Reachable reach = combat_reach(&front, card);
    const Id target = place < reach.seat
                          ? seat_id(!card->seat)
                          : duel->seats[!card->seat].occupant[slot_at_place(reach.slots, place - reach.seat)];
    write_command(out, card->seat, COMMAND_ATTACK, card->id, target);
}

static OUT_OF_LINE sand_result pick_from_list(Duel *duel, int32_t seat, uint64_t draw, Command *out) {
    State *state = duel_state(duel);
    cards_list_legal(state, seat, &duel->listed);
    if (!state->error) *out = duel->listed.items[random_below(draw, duel->listed.count)];
    duel->listed.count = 0;
    return state->error ? state->error : 1;
}

sand_result cards_pick_legal(State *state, int32_t seat, uint64_t draw, Command *out) {
    Duel *duel = duel_of(state);
    if (duel_is_pending(duel) || pile_of(duel, seat, ZONE_HAND)->count > SHARE_LIMIT)
        return pick_from_list(duel, seat, draw, out);
    const Listing listing = {duel, &duel->listed, seat, false, distinct_slots(duel, seat)};
    const Seat *own = &duel->seats[seat];
    Shares in_hand;
    const Tally plays = own->mana < own->cheapest ? (Tally){0} : count_plays(&listing, &in_hand);
    uint8_t attacks_by_slot[SLOT_LIMIT] = {0};
    const uint32_t attacks = own->ready & own->taken ? count_attacks(duel, seat, attacks_by_slot) : 0;
    if (duel_rules(duel)->movement || duel_game(duel)->using_zones) listing_add_others(&listing);
    const uint32_t first_other = plays.commands + attacks, last = first_other + duel->listed.count;
    uint32_t place = random_below(draw, last + 1);
    if (place < plays.commands) {
        const Card *card = share_find(&in_hand, plays, &place);
        make_play(&listing, card, place, out);
    } else if (place < first_other) {
        place -= plays.commands;
        const Card *card = find_attacker(duel, own, attacks_by_slot, &place);
        make_attack(duel, card, place, out);
    } else if (place < last) {
        *out = duel->listed.items[place - first_other];
    } else {
        write_command(out, seat, COMMAND_END_TURN, 0, 0);
    }
    duel->listed.count = 0;
    return state->error ? state->error : 1;
}
