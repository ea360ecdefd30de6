// The `entity` query, which every ruleset answers alike around its own members.
#ifndef SAND_ABILITY_ENTITY_QUERY_H
#define SAND_ABILITY_ENTITY_QUERY_H
#include "ability/language.h"

// Finds the entity by Language.is_visible, and writes Language.describe_entity's members and `resolved`.
sand_result entity_query_answer(State *state, int32_t viewer, const Json *arguments, JsonWriter *writer);

// A row for the ruleset's table of queries. `more` ends the help: "its abilities and its legal commands".
#define ENTITY_QUERY(more)                                                                             \
    {                                                                                                  \
        "entity", "One entity, with the modifiers behind its stats, " more ".", entity_query_answer, { \
            { "entity", ARGUMENT_INDEX, true }                                                         \
        }                                                                                              \
    }

#endif
