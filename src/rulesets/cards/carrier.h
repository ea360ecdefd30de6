// What a run carries into and out of a card battle: seat 0's deck, its health, and relics as statuses of the seat.
#ifndef SAND_CARDS_CARRIER_H
#define SAND_CARDS_CARRIER_H
#include "rulesets/cards/rules/duel.h"
#include "sim/loadout.h"

extern const Carrier cards_carrier;

// Room for the deck that a loadout makes.
typedef struct CarriedDeck {
    Deck deck;
    DeckEntry entries[MEMBER_LIMIT];
} CarriedDeck;

// The list of what a seat is dealt: its level's, or the run's in `room`. NULL if it has no deck.
const Deck *card_seat_deck(const Duel *duel, int32_t seat, CarriedDeck *room);

void cards_carry_in(Duel *duel); // once the seats have their cards, and before the deal

#endif
