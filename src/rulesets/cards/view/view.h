// The forms in which views get a seat's knowledge of the game.
#ifndef SAND_CARDS_VIEW_VIEW_H
#define SAND_CARDS_VIEW_VIEW_H
#include "rulesets/cards/rules/visibility.h"

void cards_describe(State *state, int32_t viewer, JsonWriter *writer);
void card_describe(Duel *duel, const Card *card, int32_t viewer, JsonWriter *writer); // into an open object
void card_describe_cost(const Duel *duel, const CardTemplate *template, int32_t mana, JsonWriter *writer);
void cards_describe_entity(State *state, int32_t viewer, Id entity, JsonWriter *writer); // for the `entity` query
void cards_list_entities(State *state, int32_t viewer, EntityViews *out);
bool cards_get(State *state, int32_t viewer, Id entity, const char *name, Num *out);
void cards_mark_hidden(const State *state, Event *event);
bool cards_filter_event(int32_t viewer, Event *event);

enum { CARD_QUERY_COUNT = 4 };
extern const Query card_queries[CARD_QUERY_COUNT];

#endif
