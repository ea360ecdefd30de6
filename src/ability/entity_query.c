// The `entity` query.
#include "ability/entity_query.h"

#include "ability/run/stats.h"

sand_result entity_query_answer(State *state, int32_t viewer, const Json *arguments, JsonWriter *writer) {
    const Language *language = language_of(state);
    uint64_t id = 0;
    if (!json_unsigned(json_get(arguments, "entity"), &id)) return SAND_ERROR_ARGUMENT;
    if (!id || id > ID_LIMIT || !language->is_visible(state, viewer, (Id)id)) return SAND_ERROR_NOT_FOUND;
    json_begin_object(writer, NULL);
    language->describe_entity(state, viewer, (Id)id, writer);
    stats_explain(state, (Id)id, writer, "resolved");
    json_end_object(writer);
    return state->error;
}
