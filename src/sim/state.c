// Commands in, events out.
#include "sim/state.h"

#include "blocks/registry.h"

enum { ENTITY_SIZE_LIMIT = 4096 };

void state_fail(State *state, sand_result error) {
    if (!state->error) state->error = error;
}

OUT_OF_LINE bool state_grow_log(State *state) {
    const sand_result result = sand_sink_reserve(&state->events, (size_t)state->events.count + 1);
    if (result < 0) state_fail(state, result);
    return result >= 0;
}

void state_emit(State *state, Event event) {
    if (!state_hears(state, event.kind)) return;
    event.time = state->time;
    event.flags |= state->event_flags;
    const Game *game = state->game;
    Event *logged = (state->logged >> event.kind) & 1 ? state_log_next(state) : NULL;
    if (logged) *logged = event;
    if (logged && game->ruleset->veil) game->ruleset->veil(state, logged);
    if ((game->listened >> event.kind) & 1 && game->ruleset->hear) game->ruleset->hear(state, &event);
}

void *state_add_entity(State *state) {
    sand_registry *entities = &state->entities;
    sand_result result = state->last_id < ID_LIMIT ? SAND_OK : SAND_ERROR_LIMIT;
    if (entities->item_size > ENTITY_SIZE_LIMIT) result = SAND_ERROR_LIMIT;
    if (result >= 0) result = sand_registry_reserve(entities, (size_t)entities->count + 1);
    if (result >= 0) {
        Id blank[ENTITY_SIZE_LIMIT / sizeof(Id)];
        memset(blank, 0, entities->item_size);
        blank[0] = state->last_id + 1;
        result = sand_registry_add(entities, blank);
    }
    if (result < 0) {
        state_fail(state, result);
        return NULL;
    }
    state->last_id++;
    return registry_at(entities, (uint32_t)result);
}

static Id find_named(State *state, const Command *command, ArgumentType argument, Word name) {
    Id id = name == WORD_UNKNOWN ? 0 : state->game->ruleset->find_named(state, command, argument, name);
    return id ? id : ID_UNKNOWN;
}

// A bot's command is whole already, and need not be copied.
static inline bool is_whole(const Command *command) {
    return (command->flags & SAND_HAS_SEAT) && !command->entity_name && !command->target_name;
}

// Fills in the seat and turns names into ids.
static Command make_whole(State *state, Command command) {
    const Ruleset *ruleset = state->game->ruleset;
    if (state->outcome != SAND_PLAYING) return command;
    if (!(command.flags & SAND_HAS_SEAT)) command.seat = ruleset->real_time ? 0 : ruleset->seat_to_act(state);
    command.flags |= SAND_HAS_SEAT;
    if (!ruleset_command(ruleset, command.kind)) return command;
    if (command.entity_name && !command.entity)
        command.entity = find_named(state, &command, ARGUMENT_ENTITY, command.entity_name);
    if (command.target_name && !command.target)
        command.target = find_named(state, &command, ARGUMENT_TARGET, command.target_name);
    return command;
}

static inline Word check(State *state, const CommandKind *kind, const Command *command, JsonWriter *detail) {
    if (state->outcome != SAND_PLAYING) return REASON_GAME_ENDED;
    return kind ? kind->check(state, command, detail) : REASON_NOT_AVAILABLE;
}

Word state_check(State *state, const Command *command, JsonWriter *detail) {
    const Command whole = make_whole(state, *command);
    return check(state, ruleset_command(state->game->ruleset, whole.kind), &whole, detail);
}

static OUT_OF_LINE Word reject(State *state, const Command *command, Word reason) {
    state_emit(state, (Event){.kind = EVENT_REJECTED,
                              .name = command->kind,
                              .reason = reason,
                              .flags = command->flags & SAND_HAS_SEAT,
                              .seat = command->seat});
    return reason;
}

static ALWAYS_INLINE Word apply_whole(State *state, const Command *command) {
    const CommandKind *kind = ruleset_command(state->game->ruleset, command->kind);
    const Word reason = check(state, kind, command, NULL);
    if (reason) return reject(state, command, reason);
    kind->commit(state, command);
    return 0;
}

static OUT_OF_LINE Word apply_copy(State *state, const Command *command) {
    const Command whole = make_whole(state, *command);
    return apply_whole(state, &whole);
}

Word state_apply(State *state, const Command *command) {
    return is_whole(command) ? apply_whole(state, command) : apply_copy(state, command);
}

void state_apply_queued(State *state) {
    for (uint32_t i = 0; i < state->queued.count && !state->error; i++) state_apply(state, &state->queued.items[i]);
    state->queued.count = 0;
}

void state_run_stages(State *state) {
    if (state->observer) {
        sand_pipeline_observe(state->game->stages, state, state->observer, state->observer_context);
    } else {
        sand_pipeline_run(state->game->stages, state);
    }
}

void state_offer(State *state, Commands *out, Command command) {
    if (state_check(state, &command, NULL)) return;
    Command *slot = STATE_PUSH(state, *out);
    if (slot) *slot = command;
}
