// What a host sees of a battle. Nothing in one is hidden from any seat.
#ifndef SAND_DEFENSE_VIEW_VIEW_H
#define SAND_DEFENSE_VIEW_VIEW_H
#include "rulesets/defense/rules/combat/hits.h"

void battle_describe(State *state, int32_t viewer, JsonWriter *writer);
void battle_list_entities(State *state, int32_t viewer, EntityViews *out);
bool battle_get(State *state, int32_t viewer, Id entity, const char *name, Num *out);
void battle_describe_entity(State *state, int32_t viewer, Id entity, JsonWriter *writer); // Language.describe_entity
void unit_describe(Battle *battle, const Unit *unit, JsonWriter *writer); // the members of an open object
void unit_describe_statuses(Battle *battle, const Unit *unit, JsonWriter *writer);
void level_write_areas(const DefenseLevel *level, const Words *words, JsonWriter *writer); // as the member `areas`

const Template *template_asked(const Battle *battle, const Json *arguments); // a query's {template}, or NULL
sand_result answer_figures(State *state, int32_t viewer, const Json *arguments, JsonWriter *writer);
sand_result answer_sheet(State *state, int32_t viewer, const Json *arguments, JsonWriter *writer);
Strike template_strike(Battle *battle, const Template *template, const Attack *attack); // by one that is new

// The seat that a query is about: its `seat`, or else the viewer's. Negative if the level has no such seat.
int32_t seat_asked(const Battle *battle, int32_t viewer, const Json *arguments);
// The members of a preview: the command's own facts, and the reason if it would be refused.
void write_seat_preview(Battle *battle, int32_t seat, Command command, JsonWriter *writer);
sand_result answer_shop(State *state, int32_t viewer, const Json *arguments, JsonWriter *writer);
void write_upgrade_paths(Battle *battle, const Template *template, const Unit *tower, JsonWriter *writer); // or NULL
void write_purchase_sheet(Battle *battle, const Template *template, JsonWriter *writer);

enum { DEFENSE_QUERY_COUNT = 9 };
extern const Query defense_queries[DEFENSE_QUERY_COUNT];

#endif
