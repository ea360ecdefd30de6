// What each seat may know, and the forms in which views get it.
#ifndef SAND_CARDS_VIEW_H
#define SAND_CARDS_VIEW_H
#include "cards/card.h"

static inline bool card_is_hidden(const Card *card, int32_t viewer) {
    if (viewer == SAND_ALL_SEEING) return false;
    const bool face_down = card->zone == ZONE_HAND || card->zone == ZONE_SECRETS ||
                           (card->zone == ZONE_PLAYING && card_type(card) == TYPE_SECRET);
    return card->zone == ZONE_DECK || (face_down && card->seat != viewer);
}

void cards_describe(State *state, int32_t viewer, JsonWriter *writer);
void card_describe(Duel *duel, const Card *card, int32_t viewer, JsonWriter *writer); // into an open object
void cards_list_entities(State *state, int32_t viewer, EntityViews *out);
bool cards_get(State *state, int32_t viewer, Id entity, const char *name, Num *out);
void cards_veil(const State *state, Event *event);
bool cards_censor(int32_t viewer, Event *event);

enum { CARD_QUERY_COUNT = 4 };
extern const Query card_queries[CARD_QUERY_COUNT];

#endif
