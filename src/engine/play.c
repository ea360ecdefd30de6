// Starts, copies and advances a state, and tells its recorder of each change.
#include "engine/play.h"

#include "engine/storage/recorder.h"
#include "engine/wire.h"

#include <assert.h>

void state_free(State *state) {
    if (state) recorder_free(state);
    state_free_unrecorded(state);
}

sand_result state_reset(State *state, const Definition *level, uint64_t seed) {
    state_clear(state, level, seed);
    state->game->ruleset->start(state);
    if (state->recorder) recorder_restart(state, false);
    return state->error;
}

sand_result state_copy(State *to, const State *from) {
    const sand_result result = state_copy_unrecorded(to, from);
    if (result < 0 || to == from || !to->recorder) return result;
    recorder_restart(to, true);
    return to->error;
}

const Event *state_events(const State *state, uint32_t *count) {
    static const Event none; // callers add the count, and C forbids adding even 0 to NULL
    *count = state->events.count;
    return *count ? state->events.items : &none;
}

void state_clear_events(State *state) {
    sand_sink_clear(&state->events);
}

// The queue is kept in order of seat, and then in the order sent.
static void state_queue(State *state, const Command *command) {
    assert(state->game->ruleset->real_time);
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
    assert(outcome >= SAND_PLAYING && outcome <= SAND_TIMEOUT);
    return outcome_names[outcome];
}

const char *const outcome_names[] = {"playing", "victory", "defeat", "draw", "timeout", NULL};
