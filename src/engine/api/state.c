// The public calls that make, play and read states.
#include "engine/api/api.h"

#include "engine/play.h"
#include "engine/storage/recording.h"
#include "engine/storage/snapshot.h"
#include "engine/wire.h"

static sand_result state_status(const State *state) {
    return state ? state->error : SAND_ERROR_ARGUMENT;
}

static sand_result viewer_status(const State *state, int32_t viewer) {
    return viewer < SAND_ALL_SEEING ? SAND_ERROR_ARGUMENT : state_status(state);
}

sand_result api_start_state(const Game *game, const sand_options *options, size_t size, State **out) {
    sand_options settings;
    sand_result result = api_read(&settings, sizeof settings, options, size);
    if (result < 0) return result;
    if (settings.reserved) return SAND_ERROR_VERSION;
    const Definition *level = settings.level ? section_find(game->levels, settings.level) : game_level(game, NULL);
    if (!level) return SAND_ERROR_NOT_FOUND;
    State *state = state_new(game);
    if (!state) return SAND_ERROR_MEMORY;
    if (!settings.no_events) state_log(state, EVERY_EVENT);
    if (settings.record) result = state_record(state);
    if (result >= 0) result = state_reset(state, level, settings.seed);
    if (result < 0) {
        state_free(state);
    } else {
        *out = state;
    }
    return result;
}

sand_result sand_state_new(const sand_game *game, const sand_options *options, size_t size, sand_state **out) {
    if (out) *out = NULL;
    return game && out ? api_start_state(game, options, size, out) : SAND_ERROR_ARGUMENT;
}

sand_result sand_state_copy(sand_state *to, const sand_state *from) {
    return to && from ? state_copy(to, from) : SAND_ERROR_ARGUMENT;
}

sand_result sand_state_save(sand_state *state, sand_buffer *out) {
    return state && out ? state_save(state, out) : SAND_ERROR_ARGUMENT;
}

static sand_result load_snapshot(State *state, const void *bytes, size_t size, bool migrate, Buffer *problems) {
    Problems found = api_problems(state ? &state->game->allocator : NULL);
    sand_result result = state && bytes ? state_load(state, bytes, size, migrate, &found) : SAND_ERROR_ARGUMENT;
    return api_finish(result, &found, problems);
}

sand_result sand_state_load(sand_state *state, const void *bytes, size_t size, sand_buffer *problems) {
    return load_snapshot(state, bytes, size, false, problems);
}

sand_result sand_state_migrate(sand_state *state, const void *bytes, size_t size, sand_buffer *problems) {
    return load_snapshot(state, bytes, size, true, problems);
}

uint64_t sand_state_hash(sand_state *state) {
    return state_status(state) ? 0 : state_hash(state);
}

void sand_state_free(sand_state *state) {
    state_free(state);
}

sand_result sand_send(sand_state *state, const sand_command *command, size_t size) {
    Command ours;
    sand_result result = state ? api_read_command(state->game, command, size, &ours) : SAND_ERROR_ARGUMENT;
    return result < 0 ? result : state_send(state, &ours);
}

sand_result sand_step(sand_state *state, uint32_t ticks) {
    return state ? state_step(state, ticks) : SAND_ERROR_ARGUMENT;
}

sand_result sand_preview(sand_state *state, const sand_command *command, size_t size, sand_buffer *detail) {
    Command ours;
    sand_result result = state_status(state);
    if (result >= 0) result = api_read_command(state->game, command, size, &ours);
    if (result < 0) return result;
    if (detail) buffer_clear(detail);
    Word reason =
        detail ? state_write_preview(state, &ours, &(JsonWriter){.out = detail}) : state_check(state, &ours, NULL);
    if (state->error) return state->error;
    return detail && detail->failed ? SAND_ERROR_MEMORY : (sand_result)reason;
}

sand_result sand_outcome(const sand_state *state, int32_t seat) {
    sand_result result = viewer_status(state, seat);
    return result < 0 ? result : state_outcome(state, seat);
}

// The caller's array, filled as far as it has room.
typedef struct Output {
    char *items;
    uint32_t capacity, count;
    size_t stride;
} Output;

static sand_result output_status(const Output *output, const State *state, int32_t viewer) {
    return output->capacity && (!output->items || !output->stride) ? SAND_ERROR_ARGUMENT : viewer_status(state, viewer);
}

static void output_add(Output *output, const void *item, size_t size) {
    if (output->count < output->capacity)
        api_write(output->items + output->stride * output->count, output->stride, item, size);
    output->count++;
}

sand_result sand_legal(sand_state *state, int32_t seat, sand_command *out, uint32_t capacity, size_t stride) {
    Output output = {(char *)out, capacity, 0, stride};
    sand_result result = seat < 0 ? SAND_ERROR_ARGUMENT : output_status(&output, state, seat);
    if (result >= 0) result = state_legal(state, seat, &state->legal);
    if (result < 0) return result;
    EACH(const Command, command, state->legal) output_add(&output, command, sizeof *command);
    return result;
}

sand_result sand_entities(sand_state *state, int32_t viewer, sand_entity *out, uint32_t capacity, size_t stride) {
    Output output = {(char *)out, capacity, 0, stride};
    sand_result result = output_status(&output, state, viewer);
    if (result < 0) return result;
    state->views.count = 0;
    state->game->ruleset->list_entities(state, viewer, &state->views);
    EACH(const sand_entity, entity, state->views) output_add(&output, entity, sizeof *entity);
    return state->error ? state->error : (sand_result)output.count;
}

sand_result api_copy_events(const State *state, int32_t viewer, const Event *events, uint32_t count, void *out,
                            uint32_t capacity, size_t stride) {
    Output output = {out, capacity, 0, stride};
    sand_result result = output_status(&output, state, viewer);
    for (uint32_t i = 0; i < count && result >= 0; i++) {
        Event event = events[i];
        if (event_censor(state, viewer, &event)) output_add(&output, &event, sizeof event);
    }
    return result < 0 ? result : (sand_result)output.count;
}

sand_result sand_events(sand_state *state, int32_t viewer, sand_event *out, uint32_t capacity, size_t stride) {
    if (!state) return SAND_ERROR_ARGUMENT;
    return api_copy_events(state, viewer, state->events.items, state->events.count, out, capacity, stride);
}

void sand_events_clear(sand_state *state) {
    if (state) state_clear_events(state);
}

// The fields of the state that the engine knows in any ruleset.
static bool get_common_field(const State *state, const char *field, Num *out) {
    const Ruleset *ruleset = state->game->ruleset;
    if (strcmp(field, ruleset->real_time ? "tick" : "turn") == 0) {
        *out = NUM(state->time);
        return true;
    }
    if (ruleset->real_time || strcmp(field, "seat") != 0) return false;
    *out = NUM(ruleset->seat_to_act(state));
    return true;
}

sand_result sand_get(sand_state *state, int32_t viewer, sand_id entity, const char *field, sand_num *out) {
    sand_result result = field && out ? viewer_status(state, viewer) : SAND_ERROR_ARGUMENT;
    if (result < 0) return result;
    const Ruleset *ruleset = state->game->ruleset;
    Num value;
    const bool is_common = !entity && get_common_field(state, field, &value);
    if (!is_common && !ruleset->get(state, viewer, entity, field, &value)) return SAND_ERROR_NOT_FOUND;
    *out = value;
    return SAND_OK;
}

static sand_result ask(State *state, int32_t viewer, const char *topic, const char *text, Problems *problems,
                       Buffer *out) {
    const Json *arguments = NULL;
    sand_result result = text && *text ? api_parse(text, strlen(text), problems, &arguments) : SAND_OK;
    if (result < 0) return result == SAND_ERROR_DATA ? SAND_ERROR_ARGUMENT : result;
    result = query_check(state->game, viewer, topic, arguments, problems);
    if (result < 0) return result;
    buffer_clear(out);
    result = state_query(state, viewer, topic, arguments, &(JsonWriter){.out = out});
    if (result == SAND_ERROR_NOT_FOUND)
        problem_error(problems, NULL, "not_found", "there is no such thing, or it is hidden from this viewer");
    return result;
}

sand_result sand_query(sand_state *state, int32_t viewer, const char *topic, const char *arguments, sand_buffer *out) {
    Problems found = api_problems(state ? &state->game->allocator : NULL);
    sand_result result = topic && out ? viewer_status(state, viewer) : SAND_ERROR_ARGUMENT;
    if (result >= 0) result = ask(state, viewer, topic, arguments, &found, out);
    return api_finish(result, &found, result < 0 ? out : NULL);
}

sand_result sand_command_parse(sand_state *state, int32_t sender, const char *json, size_t length, sand_command *out,
                               size_t size, sand_buffer *problems) {
    Problems found = api_problems(state ? &state->game->allocator : NULL);
    const Json *value;
    Command command;
    bool sound = state && json && out && sender >= SAND_ALL_SEEING;
    sand_result result = sound ? api_parse(json, length, &found, &value) : SAND_ERROR_ARGUMENT;
    if (result >= 0 && !command_read_from(state->game, sender, value, &found, &command)) result = SAND_ERROR_DATA;
    if (result >= 0) api_write(out, size, &command, sizeof command);
    return api_finish(result, &found, problems);
}

sand_result sand_command_write(const sand_game *game, const sand_command *command, size_t size, sand_buffer *out) {
    Command ours;
    sand_result result = game && out ? api_read_command(game, command, size, &ours) : SAND_ERROR_ARGUMENT;
    if (result < 0) return result;
    buffer_clear(out);
    command_write(game, &ours, &(JsonWriter){.out = out}, NULL);
    return out->failed ? SAND_ERROR_MEMORY : SAND_OK;
}
