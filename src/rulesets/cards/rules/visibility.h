// Which cards each seat can see.
#ifndef SAND_CARDS_RULES_VISIBILITY_H
#define SAND_CARDS_RULES_VISIBILITY_H
#include "rulesets/cards/rules/card.h"

enum { BOTH_SEATS = 3 };

// A bit for each seat that cannot see it.
static inline uint32_t card_hidden_from(const Card *card) {
    static const uint8_t by_zone[ZONE_COUNT][2] = {
        [ZONE_DECK] = {BOTH_SEATS, BOTH_SEATS}, [ZONE_HAND] = {2, 1}, [ZONE_SECRETS] = {2, 1}};
    return by_zone[card->zone == ZONE_PLAYING && card_type(card) == TYPE_SECRET ? ZONE_SECRETS : card->zone]
                  [card->seat];
}

// An onlooker sees neither hand.
static inline uint32_t viewer_seats(int32_t viewer) {
    if (viewer == SAND_ALL_SEEING) return 0;
    return viewer == 0 || viewer == 1 ? BIT(viewer) : BOTH_SEATS;
}

static inline bool card_is_hidden(const Card *card, int32_t viewer) {
    return card_hidden_from(card) & viewer_seats(viewer);
}

enum {
    ENTITY_HIDDEN_SHIFT = VEIL_SHIFT,
    OTHER_HIDDEN_SHIFT = VEIL_SHIFT + 2
}; // where card_hidden_from goes in Event.flags

// An event's flags, with what is hidden about its two cards, either of which may be NULL.
static inline uint32_t event_hidden_flags(uint32_t flags, const Card *entity, const Card *other) {
    const uint32_t hidden = entity ? card_hidden_from(entity) : 0;
    flags |= hidden << ENTITY_HIDDEN_SHIFT | (hidden && (flags & SAND_HAS_SEAT) ? SAND_PRIVATE : 0);
    return other ? flags | card_hidden_from(other) << OTHER_HIDDEN_SHIFT : flags;
}

#endif
