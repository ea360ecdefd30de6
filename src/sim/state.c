// Commands in, events out.
#include "sim/state.h"

#include "blocks/registry.h"

enum { ENTITY_SIZE_LIMIT = 4096 };

void state_fail(State *state, sand_result error) {
    if (!state->error) state->error = error;
}

void state_emit(State *state, Event event) {
    if (!state_hears(state, event.kind)) return;
    event.time = state->time;
    event.flags |= state->event_flags;
    const Game *game = state->game;
    if ((state->logged >> event.kind) & 1) {
        if (game->ruleset->veil) game->ruleset->veil(state, &event);
        sand_result result = sand_sink_reserve(&state->events, (size_t)state->events.count + 1);
        if (result >= 0) result = sand_sink_emit(&state->events, &event);
        if (result < 0) state_fail(state, result);
    }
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

// Fills in the seat and turns names into ids, then asks the rules.
static inline Word resolve_and_check(State *state, Command *command, JsonWriter *detail) {
    const Ruleset *ruleset = state->game->ruleset;
    if (state->outcome != SAND_PLAYING) return REASON_GAME_ENDED;
    if (!(command->flags & SAND_HAS_SEAT)) command->seat = ruleset->real_time ? 0 : ruleset->seat_to_act(state);
    command->flags |= SAND_HAS_SEAT;
    const CommandKind *kind = ruleset_command(ruleset, command->kind);
    if (!kind) return REASON_NOT_AVAILABLE;
    if (command->entity_name && !command->entity)
        command->entity = find_named(state, command, ARGUMENT_ENTITY, command->entity_name);
    if (command->target_name && !command->target)
        command->target = find_named(state, command, ARGUMENT_TARGET, command->target_name);
    return kind->check(state, command, detail);
}

Word state_check(State *state, const Command *command, JsonWriter *detail) {
    Command resolved = *command;
    return resolve_and_check(state, &resolved, detail);
}

Word state_apply(State *state, const Command *command) {
    Command resolved = *command;
    Word reason = resolve_and_check(state, &resolved, NULL);
    if (!reason) {
        ruleset_command(state->game->ruleset, resolved.kind)->commit(state, &resolved);
        return 0;
    }
    state_emit(state, (Event){.kind = EVENT_REJECTED,
                              .name = resolved.kind,
                              .reason = reason,
                              .flags = resolved.flags & SAND_HAS_SEAT,
                              .seat = resolved.seat});
    return reason;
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

void state_decide(State *state, int32_t outcome, Num value) {
    if (state->outcome != SAND_PLAYING) return;
    state->outcome = outcome;
    uint32_t flags = value ? SAND_HAS_VALUE : 0;
    if (outcome == SAND_VICTORY) state_emit(state, (Event){.kind = EVENT_VICTORY, .flags = flags, .value = value});
    if (outcome == SAND_DEFEAT) state_emit(state, (Event){.kind = EVENT_DEFEAT});
}

void state_offer(State *state, Commands *out, Command command) {
    if (state_check(state, &command, NULL)) return;
    Command *slot = STATE_PUSH(state, *out);
    if (slot) *slot = command;
}
