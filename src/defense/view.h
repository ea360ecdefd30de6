// What a host sees of a battle. Nothing in one is hidden from any seat.
#ifndef SAND_DEFENSE_VIEW_H
#define SAND_DEFENSE_VIEW_H
#include "defense/units.h"

void battle_describe(State *state, int32_t viewer, JsonWriter *writer);
void battle_list_entities(State *state, int32_t viewer, EntityViews *out);
bool battle_get(State *state, int32_t viewer, Id entity, const char *name, Num *out);
void unit_describe(Battle *battle, const Unit *unit, JsonWriter *writer); // the members of an open object

enum { DEFENSE_QUERY_COUNT = 4 };
extern const Query defense_queries[DEFENSE_QUERY_COUNT];

#endif
