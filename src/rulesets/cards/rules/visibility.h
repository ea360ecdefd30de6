// Which cards each seat can see.
#ifndef SAND_CARDS_RULES_VISIBILITY_H
#define SAND_CARDS_RULES_VISIBILITY_H
#include "rulesets/cards/rules/card.h"

enum { EVERY_SEAT = (1 << SEAT_LIMIT) - 1 };

// The seats that cannot see it. Teammates do not see each other's hands.
static inline SeatMask card_hidden_from(const Card *card) {
    if (card->zone == ZONE_DECK) return EVERY_SEAT;
    if (card->zone >= ZONE_FIRST_DECLARED) return card->hidden_from;
    const bool is_secret_being_played = card->zone == ZONE_PLAYING && card_type(card) == TYPE_SECRET;
    const bool is_private = card->zone == ZONE_HAND || card->zone == ZONE_SECRETS || is_secret_being_played;
    return is_private ? EVERY_SEAT & ~seat_bit(card->seat) : 0;
}

// A viewer sees only what all of these seats can, so an onlooker sees no hand.
static inline SeatMask viewer_seats(int32_t viewer) {
    if (viewer == SAND_ALL_SEEING) return 0;
    return viewer >= 0 && viewer < SEAT_LIMIT ? seat_bit(viewer) : EVERY_SEAT;
}

static inline bool card_is_hidden(const Card *card, int32_t viewer) {
    return card_hidden_from(card) & viewer_seats(viewer);
}

enum {
    ENTITY_HIDDEN_SHIFT = VEIL_SHIFT,
    OTHER_HIDDEN_SHIFT = VEIL_SHIFT + SEAT_LIMIT
}; // where card_hidden_from goes in Event.flags

_Static_assert((VEIL_FLAGS >> OTHER_HIDDEN_SHIFT) == EVERY_SEAT, "an event has room for two masks of seats");

// An event's flags, with what is hidden about its two cards, either of which may be NULL.
static inline uint32_t event_hidden_flags(uint32_t flags, const Card *entity, const Card *other) {
    const uint32_t hidden = entity ? card_hidden_from(entity) : 0;
    flags |= hidden << ENTITY_HIDDEN_SHIFT | (hidden && (flags & SAND_HAS_SEAT) ? SAND_PRIVATE : 0);
    return other ? flags | card_hidden_from(other) << OTHER_HIDDEN_SHIFT : flags;
}

#endif
