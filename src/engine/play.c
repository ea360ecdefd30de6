// A state's life. Copy and reset treat the ruleset's struct as plain bytes between the arrays that its shape lists.
#include "engine/play.h"

#include "engine/storage/recorder.h"
#include "engine/wire.h"

static Array *state_array(const State *state, const StateArray *array) {
    return (Array *)(void *)((char *)state + array->offset);
}

State *state_new(const Game *game) {
    const Ruleset *ruleset = game->ruleset;
    State *state = memory_new(&game->allocator, 1, ruleset->state_shape->size);
    if (!state) return NULL;
    state->game = game;
    state->heard = game->listened;
    if (ruleset->entity_shape) sand_registry_init(&state->entities, ruleset->entity_shape->size, &game->allocator);
    sand_sink_init(&state->events, sizeof(Event), &game->allocator);
    return state;
}

void state_free(State *state) {
    if (!state) return;
    const Game *game = state->game;
    recorder_free(state);
    EACH(const StateArray, array, game->state_arrays) array_free(&game->allocator, state_array(state, array));
    array_free(&game->allocator, &state->queued.raw);
    array_free(&game->allocator, &state->legal.raw);
    array_free(&game->allocator, &state->views.raw);
    sand_registry_free(&state->entities);
    sand_sink_free(&state->events);
    memory_free(&game->allocator, state);
}

static void state_forget(State *state) {
    state->error = SAND_OK;
    state->event_flags = 0;
    sand_sink_clear(&state->events);
}

sand_result state_reset(State *state, const Definition *level, uint64_t seed) {
    const Game *game = state->game;
    size_t at = sizeof(State);
    EACH(const StateArray, array, game->state_arrays) {
        memset((char *)state + at, 0, array->offset - at);
        state_array(state, array)->count = 0;
        at = array->offset + sizeof(Array);
    }
    memset((char *)state + at, 0, game->ruleset->state_shape->size - at);
    state->level = level;
    state->seed = seed;
    state->time = 0;
    state->outcome = SAND_PLAYING;
    state_seat(state);
    state->last_id = 0;
    state->queued.count = 0;
    sand_registry_clear(&state->entities);
    state_forget(state);
    game->ruleset->start(state);
    if (state->recorder) recorder_restart(state, false);
    return state->error;
}

static void copy_common(State *to, const State *from) {
    to->level = from->level;
    to->seed = from->seed;
    to->time = from->time;
    to->outcome = from->outcome;
    to->seats = from->seats;
    to->last_id = from->last_id;
}

// All the room is made first, so that a failure changes nothing.
static sand_result reserve_like(State *to, const State *from) {
    const sand_allocator *allocator = &to->game->allocator;
    EACH(const StateArray, array, to->game->state_arrays) {
        Array *mine = state_array(to, array);
        uint32_t count = state_array(from, array)->count;
        if (count > mine->capacity && !array_reserve(allocator, mine, array->item_size, count))
            return SAND_ERROR_MEMORY;
    }
    if (from->queued.count > to->queued.capacity &&
        !array_reserve(allocator, &to->queued.raw, sizeof(Command), from->queued.count))
        return SAND_ERROR_MEMORY;
    return sand_registry_reserve(&to->entities, from->entities.count);
}

static void copy_items(Array *to, const Array *from, size_t item_size) {
    to->count = from->count;
    if (from->count) memcpy(to->items, from->items, item_size * from->count);
}

sand_result state_copy(State *to, const State *from) {
    if (to->game != from->game) return SAND_ERROR_WRONG_GAME;
    if (from->error || to == from) return from->error;
    sand_result result = reserve_like(to, from);
    if (result < 0) return result;
    size_t at = sizeof(State);
    EACH(const StateArray, array, to->game->state_arrays) {
        memcpy((char *)to + at, (const char *)from + at, array->offset - at);
        copy_items(state_array(to, array), state_array(from, array), array->item_size);
        at = array->offset + sizeof(Array);
    }
    memcpy((char *)to + at, (const char *)from + at, to->game->ruleset->state_shape->size - at);
    copy_common(to, from);
    copy_items(&to->queued.raw, &from->queued.raw, sizeof(Command));
    if (to->game->ruleset->entity_shape) sand_registry_copy(&to->entities, &from->entities);
    state_forget(to);
    if (to->recorder) recorder_restart(to, true);
    return to->error;
}

size_t state_size(const State *state) {
    size_t size = state->game->ruleset->state_shape->size + sizeof(Command) * state->queued.count +
                  (size_t)state->entities.item_size * state->entities.count;
    EACH(const StateArray, array, state->game->state_arrays)
        size += (size_t)array->item_size * state_array(state, array)->count;
    return size;
}

void state_log(State *state, uint64_t kinds) {
    state->logged = kinds;
    state->heard = kinds | state->game->listened;
}

const Event *state_events(const State *state, uint32_t *count) {
    *count = state->events.count;
    return state->events.items;
}

void state_clear_events(State *state) {
    sand_sink_clear(&state->events);
}

// By seat, and then in the order sent.
static void state_queue(State *state, const Command *command) {
    if (!STATE_PUSH(state, state->queued)) return;
    Command *queued = state->queued.items;
    uint32_t at = state->queued.count - 1;
    for (; at && queued[at - 1].seat > command->seat; at--) queued[at] = queued[at - 1];
    queued[at] = *command;
}

// A command that is queued or recorded is kept in its normal form.
static OUT_OF_LINE Word send_to_keep(State *state, const Command *command) {
    const Command normal = command_normalize(state->game, command);
    Word reason = 0;
    if (state->game->ruleset->real_time && state->outcome == SAND_PLAYING) {
        state_queue(state, &normal);
    } else {
        reason = state_apply(state, &normal);
    }
    if (state->recorder) recorder_sent(state, &normal);
    return reason;
}

sand_result state_send(State *state, const Command *command) {
    const Ruleset *ruleset = state->game->ruleset;
    if (state->error) return state->error;
    if (!ruleset_command(ruleset, command->kind)) return SAND_ERROR_ARGUMENT;
    const Word reason =
        ruleset->real_time || state->recorder ? send_to_keep(state, command) : state_apply(state, command);
    return state->error ? state->error : (sand_result)reason;
}

sand_result state_step(State *state, uint32_t ticks) {
    const Ruleset *ruleset = state->game->ruleset;
    int64_t start = state->time, end = start + int_min(ticks, INT32_MAX);
    while (ruleset->real_time && state->time < end && state->outcome == SAND_PLAYING && !state->error) {
        uint32_t left = (uint32_t)(end - state->time);
        ruleset->advance(state, state->recorder ? recorder_stride(state, left) : left);
        if (state->recorder) recorder_stepped(state);
    }
    return state->error ? state->error : (sand_result)(state->time - start);
}

sand_result state_legal(State *state, int32_t seat, Commands *out) {
    out->count = 0;
    if (state->outcome == SAND_PLAYING && !state->error) state->game->ruleset->list_legal(state, seat, out);
    return state->error ? state->error : (sand_result)out->count;
}

// A match may have more players than its level has seats. They play with seat 0.
int32_t state_outcome(const State *state, int32_t seat) {
    return seat > 0 && seat < state->seats.count ? state->seats.results[seat] : state->outcome;
}

const char *outcome_name(int32_t outcome) {
    return outcome_names[outcome];
}

const char *const outcome_names[] = {"playing", "victory", "defeat", "draw", "timeout", NULL};
