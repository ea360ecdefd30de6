// A tactics state as views see it. Nothing is hidden from any seat.
#ifndef SAND_TACTICS_VIEW_VIEW_H
#define SAND_TACTICS_VIEW_VIEW_H
#include "rulesets/tactics/rules/state.h"

void tactics_describe(State *state, int32_t viewer, JsonWriter *writer);
bool tactics_is_visible(State *state, int32_t viewer, Id entity);
void tactics_describe_entity(State *state, int32_t viewer, Id entity, JsonWriter *writer); // into an open object
Num tactics_score(State *state);
void tactics_list_entities(State *state, int32_t viewer, EntityViews *out);
bool tactics_get(State *state, int32_t viewer, Id entity, const char *name, Num *out);

void tactics_write_tile(const Tactics *tactics, Tile tile, JsonWriter *writer, const char *key); // [column, row]

// The members `at` and, if a unit is there, `entity`, into an open object.
void tactics_write_subject(const Tactics *tactics, Subject subject, JsonWriter *writer);

#endif
