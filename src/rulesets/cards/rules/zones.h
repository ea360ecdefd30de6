// Making cards and moving them between zones and slots.
#ifndef SAND_CARDS_RULES_ZONES_H
#define SAND_CARDS_RULES_ZONES_H
#include "rulesets/cards/rules/card.h"

enum { NO_SLOT = -1 };

static inline uint64_t zone_free_slots(const Duel *duel, int32_t seat) {
    return duel_game(duel)->all_slots & ~duel->seats[seat].taken;
}

static inline bool zone_slot_is_free(const Duel *duel, int32_t seat, int32_t slot) {
    return slot >= 0 && ((zone_free_slots(duel, seat) >> slot) & 1);
}

// Whether a card can be played there: a free slot or, on a board that closes up, any place in its row.
static inline bool zone_slot_takes_card(const Duel *duel, int32_t seat, int32_t slot) {
    if (!duel_rules(duel)->close_up) return zone_slot_is_free(duel, seat, slot);
    return slot >= 0 && zone_free_slots(duel, seat) && (uint32_t)slot <= pile_of(duel, seat, ZONE_BOARD)->count;
}

static inline bool zone_hand_is_full(const Duel *duel, int32_t seat) {
    return pile_of(duel, seat, ZONE_HAND)->count >= (uint32_t)duel_rules(duel)->hand_max;
}

static inline int32_t zone_first_slot(uint64_t slots) {
    return slots ? lowest_slot(slots) : NO_SLOT;
}

int32_t zone_slot_at(const CardRules *rules, Cell cell); // NO_SLOT if it is off the board

static inline Cell zone_cell_of(const CardGame *game, int32_t slot) {
    return game->cell_of[slot];
}

// A new card at the end of a zone, or NULL after state_fail. Only the board takes notice of the slot.
Card *zone_create(Duel *duel, const CardTemplate *template, int32_t seat, CardZone zone, int32_t slot);
void zone_create_copies(Duel *duel, const CardTemplate *template, int32_t seat, CardZone zone,
                        uint32_t count); // in a pile

// Moves a card to the end of a zone, where it takes the latest place in the order of play. What it wore is discarded.
// It is reset as it leaves the discard pile, and as it goes back to a hand, a deck or the market.
void zone_move(Duel *duel, Card *card, int32_t seat, CardZone zone, int32_t slot);
void zone_put_on_board(Duel *duel, Card *card, int32_t slot); // these three are the commonest moves, for its own seat
void zone_discard_dead(Duel *duel, Card *card);               // from the board to the discard pile
void zone_take_from_deck(Duel *duel, Card *card);             // into the hand
void zone_discard(Duel *duel, Card *card);                    // with the event
void zone_return_discards(Duel *duel, int32_t seat);          // the whole pile, to the end of the deck
void zone_equip(Duel *duel, Card *equipment, Card *bearer);
void zone_change_slot(Duel *duel, Card *card, int32_t slot);
void zone_change_side(Duel *duel, Card *card, int32_t seat, int32_t slot); // a board card, with what it wears
void zone_put_on_top(Duel *duel, Card *card);                              // of the zone that it is in
void zone_shuffle(Duel *duel, int32_t seat, RandomStream *stream);
void zone_shuffle_deck(Duel *duel, int32_t seat);                  // with the seat's own random numbers, and the event
void zone_draw(Duel *duel, int32_t seat, int32_t count, Id cause); // `cause` is the card whose ability draws, or 0
Card *zone_deck_top(Duel *duel, int32_t seat, Id cause);           // after any reshuffle; NULL if there is none
void zone_note_gain(Duel *duel, int32_t seat, const CardTemplate *template, int32_t copies); // see Duel.gains
void zone_deal(Duel *duel, int32_t seat, int32_t count); // for an opening hand, which triggers no ability

void zone_link(Duel *duel, Card *card); // at the end of its pile, for those who rebuild the piles
void zone_stack_deck(Duel *duel, int32_t seat, const Id *ids, uint32_t count); // all its cards, from the top
Subject *duel_scratch_subjects(Duel *duel, uint32_t count); // room until the next subjects_push; NULL after state_fail
void subjects_shuffle(Subject *subjects, uint32_t count, RandomStream *stream);
void zone_sort_by_order(const Duel *duel, Id *ids, uint32_t count);

#endif
