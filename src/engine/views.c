// Events, states and games as JSON, each for one viewer.
#include "engine/play.h"
#include "engine/wire.h"

bool event_censor(const State *state, int32_t viewer, Event *event) {
    const Ruleset *ruleset = state->game->ruleset;
    // The reason for a refusal can tell of hidden things, such as what a hidden piece costs.
    const bool refused_to_another =
        event->kind == EVENT_REJECTED && event->flags & SAND_HAS_SEAT && event->seat != viewer;
    if (viewer != SAND_ALL_SEEING && refused_to_another) return false;
    const bool kept = viewer == SAND_ALL_SEEING || !ruleset->censor || ruleset->censor(viewer, event);
    if (viewer != SAND_ALL_SEEING && event->flags & SAND_PRIVATE && event->seat != viewer)
        event->entity = event->entity_template = 0;
    event->flags &= ~(uint32_t)VEIL_FLAGS;
    return kept;
}

static void write_word(const Game *game, JsonWriter *writer, const char *key, Word word) {
    if (word) json_write_string(writer, key, words_text(&game->words, word));
}

static const char *time_key(const Game *game) {
    return game->ruleset->real_time ? "tick" : "turn";
}

void event_write(const Game *game, const Event *event, JsonWriter *writer, const char *key) {
    const EventKind *kind = ruleset_event(game->ruleset, event->kind);
    json_begin_object(writer, key);
    json_write_string(writer, "event", kind->name);
    json_write_int(writer, time_key(game), event->time);
    if (event->flags & SAND_HAS_SEAT) json_write_int(writer, "seat", event->seat);
    if (event->entity) json_write_unsigned(writer, "entity", event->entity);
    write_word(game, writer, "template", event->entity_template);
    if (event->other) json_write_unsigned(writer, "other", event->other);
    write_word(game, writer, "other_template", event->other_template);
    write_word(game, writer, kind->name_key ? kind->name_key : "ability", event->name);
    write_word(game, writer, "reason", event->reason);
    write_word(game, writer, "kind", event->damage_kind);
    if (event->flags & SAND_HAS_INDEX)
        json_write_int(writer, kind->index_key ? kind->index_key : "index", event->index);
    if (event->flags & SAND_HAS_VALUE) json_write_num(writer, "value", event->value);
    if (event->flags & SAND_HAS_POINT) json_write_point(writer, "position", (Point){event->x, event->y});
    if (event->flags & SAND_HAS_CELL) json_write_point(writer, "at", (Point){event->x, event->y});
    if (event->flags & SAND_BATCH) json_write_bool(writer, "batch", true);
    json_end_object(writer);
}

void state_write_events(const State *state, int32_t viewer, JsonWriter *writer, const char *key) {
    uint32_t count;
    const Event *events = state_events(state, &count);
    json_begin_array(writer, key);
    for (uint32_t i = 0; i < count; i++) {
        Event event = events[i];
        if (event_censor(state, viewer, &event)) event_write(state->game, &event, writer, NULL);
    }
    json_end_array(writer);
}

void state_write_results(const State *state, JsonWriter *writer) {
    json_begin_array(writer, "results");
    for (int32_t seat = 0; seat < state->seats.count; seat++)
        json_write_string(writer, NULL, outcome_name(state_outcome(state, seat)));
    json_end_array(writer);
}

static void write_seat_list(JsonWriter *writer, const char *key, SeatMask seats) {
    json_begin_array(writer, key);
    for (int32_t seat = 0; seat < SEAT_LIMIT; seat++)
        if (seats & seat_bit(seat)) json_write_int(writer, NULL, seat);
    json_end_array(writer);
}

static void write_teams(const Seats *seats, JsonWriter *writer) {
    SeatMask written = 0;
    json_begin_array(writer, "teams");
    for (int32_t seat = 0; seat < seats->count; seat++) {
        if (!(written & seat_bit(seat))) write_seat_list(writer, NULL, seats->teams[seat]);
        written |= seats->teams[seat];
    }
    json_end_array(writer);
    if (seats->out) write_seat_list(writer, "eliminated", seats->out);
}

void state_write_view(State *state, int32_t viewer, JsonWriter *writer, const char *key) {
    json_begin_object(writer, key);
    json_write_string(writer, "outcome", outcome_name(state->outcome));
    state_write_results(state, writer);
    write_teams(&state->seats, writer);
    json_write_string(writer, "level", state->level->id);
    if (viewer == SAND_ALL_SEEING) {
        json_write_hash(writer, "hash", state_hash(state));
        json_write_unsigned(writer, "seed", state->seed);
    }
    json_write_int(writer, time_key(state->game), state->time);
    state->game->ruleset->describe(state, viewer, writer);
    json_end_object(writer);
}

Word state_write_preview(State *state, const Command *command, JsonWriter *writer) {
    json_begin_object(writer, NULL);
    Word reason = state_check(state, command, writer);
    write_word(state->game, writer, "reason", reason);
    json_end_object(writer);
    return reason;
}

static void write_json_text(JsonWriter *writer, const char *key, const char *text) {
    if (text) json_write_raw(writer, key, text, strlen(text));
}

void definition_write_members(const Definition *definition, JsonWriter *writer) {
    json_write_string(writer, "id", definition->id);
    if (definition->name) json_write_string(writer, "name", definition->name);
    write_json_text(writer, "view", definition->view);
    write_json_text(writer, "data", definition->data);
}

static void write_definitions(JsonWriter *writer, const char *key, const Section *section) {
    json_begin_array(writer, key);
    for (uint32_t i = 0; i < section->count; i++) {
        json_begin_object(writer, NULL);
        definition_write_members(section_at(section, i), writer);
        json_end_object(writer);
    }
    json_end_array(writer);
}

void game_write_view(const Game *game, JsonWriter *writer, const char *key) {
    json_begin_object(writer, key);
    json_write_string(writer, "ruleset", game->ruleset->name);
    json_write_unsigned(writer, "revision", game->revision);
    json_write_hash(writer, "fingerprint", game->fingerprint);
    json_write_bool(writer, "real_time", game->ruleset->real_time);
    if (game->ruleset->real_time) json_write_int(writer, "tick_rate", game->tick_rate);
    if (game->name) json_write_string(writer, "name", game->name);
    write_json_text(writer, "view", game->view);
    for (const Shape *shape = game->ruleset->game_shape; shape; shape = shape->base) {
        for (uint32_t i = 0; i < shape->count; i++) {
            const Field *field = &shape->fields[i];
            if (field->type == FIELD_MAP)
                write_definitions(writer, field->name, (const void *)((const char *)game + field->offset));
        }
    }
    write_definitions(writer, "variants", &game->variants);
    json_end_object(writer);
}
