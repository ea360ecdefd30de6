// A match: taking input in any order, confirming, rewinding and predicting.
#include "engine/rollback/match.h"

#include "engine/api/api.h"
#include "engine/play.h"
#include "engine/storage/recording.h"
#include "engine/wire.h"

#include <assert.h>

enum {
    DEFAULT_WINDOW = 64,
    DEFAULT_HISTORY = 128,
    SPAN_LIMIT = 65536, // of the window and of the history
    EARLY_TICKS = 1024, // how far beyond the window input may come
    COMMAND_LIMIT = 256 // from one seat in one tick
};

static sand_result match_allocate(Match *match, const State *start, bool record) {
    const Game *game = match->game;
    match->frames = memory_new(&game->allocator, match->frame_count, sizeof *match->frames);
    match->past = memory_new(&game->allocator, match->history, sizeof *match->past);
    match->confirmed = state_new(game);
    match->present = state_new(game);
    if (!match->frames || !match->past || !match->confirmed || !match->present) return SAND_ERROR_MEMORY;
    for (uint32_t i = 0; i < match->history; i++) {
        match->past[i].state = state_new(game);
        if (!match->past[i].state) return SAND_ERROR_MEMORY;
    }
    state_log(match->confirmed, start->logged);
    state_log(match->present, start->logged);
    sand_result result = record ? state_record(match->confirmed) : SAND_OK;
    if (result >= 0) result = state_copy(match->confirmed, start);
    if (result >= 0) result = state_copy(match->present, start);
    return result < 0 ? result : state_copy(match_past(match, start->time)->state, start);
}

sand_result sand_match_new(const sand_state *start, const sand_match_options *options, size_t size, sand_match **out) {
    sand_match_options settings;
    if (out) *out = NULL;
    sand_result result = start && out ? api_read(&settings, sizeof settings, options, size) : SAND_ERROR_ARGUMENT;
    if (result < 0) return result;
    if (!start->game->ruleset->real_time || settings.history == 1) return SAND_ERROR_ARGUMENT;
    if (settings.seats > SAND_SEAT_LIMIT || settings.window > SPAN_LIMIT || settings.history > SPAN_LIMIT)
        return SAND_ERROR_LIMIT;
    Match *match = memory_new(&start->game->allocator, 1, sizeof *match);
    if (!match) return SAND_ERROR_MEMORY;
    match->game = start->game;
    match->seats = settings.seats ? settings.seats : 2;
    match->window = settings.window ? settings.window : DEFAULT_WINDOW;
    match->history = settings.history ? settings.history : DEFAULT_HISTORY;
    match->frame_count = match->window + EARLY_TICKS;
    match->first_tick = match->confirmed_tick = match->tick = start->time;
    match->desync_tick = -1;
    for (uint32_t seat = 0; seat < match->seats; seat++) match->left_at[seat] = INT64_MAX;
    result = match_allocate(match, start, settings.record);
    if (result < 0) {
        sand_match_free(match);
    } else {
        *out = match;
    }
    return result;
}

void sand_match_free(sand_match *match) {
    if (!match) return;
    const sand_allocator *allocator = &match->game->allocator;
    for (uint32_t i = 0; match->frames && i < match->frame_count; i++) {
        array_free(allocator, &match->frames[i].commands.raw);
        array_free(allocator, &match->frames[i].announced.raw);
        array_free(allocator, &match->frames[i].tallies.raw);
    }
    for (uint32_t i = 0; match->past && i < match->history; i++) {
        state_free(match->past[i].state);
        array_free(allocator, &match->past[i].commands.raw);
    }
    state_free(match->confirmed);
    state_free(match->present);
    array_free(allocator, &match->events.raw);
    memory_free(allocator, match->frames);
    memory_free(allocator, match->past);
    memory_free(allocator, match);
}

static bool is_final(const Match *match, int32_t seat, int64_t tick) {
    return (match_frame(match, tick)->final >> seat) & 1 || tick >= match->left_at[seat];
}

static bool is_complete(const Match *match, int64_t tick) {
    for (uint32_t seat = 0; seat < match->seats; seat++)
        if (!is_final(match, (int32_t)seat, tick)) return false;
    return true;
}

// One seat's commands for one tick.
typedef struct Input {
    int32_t seat;
    const Command *commands;
    uint32_t count;
} Input;

static bool frame_holds(const MatchFrame *frame, const Input *input) {
    uint32_t found = 0;
    EACH(const Command, command, frame->commands) {
        if (command->seat != input->seat) continue;
        if (found == input->count || memcmp(command, &input->commands[found++], sizeof *command) != 0) return false;
    }
    return found == input->count;
}

// Replaces one seat's commands for a tick. The caller has reserved the room.
static void frame_replace(Match *match, int64_t tick, const Input *input) {
    MatchFrame *frame = match_frame(match, tick);
    if (frame_holds(frame, input)) return;
    uint32_t count = 0;
    EACH(const Command, command, frame->commands)
        if (command->seat != input->seat) frame->commands.items[count++] = *command;
    assert(count + input->count <= frame->commands.capacity);
    for (uint32_t i = 0; i < input->count; i++) frame->commands.items[count++] = input->commands[i];
    frame->commands.count = count;
    match->mistaken |= tick < match->tick;
}

// The input is for the first tick, and the seat is silent in the rest up to `end`.
static sand_result take_final(Match *match, int64_t first, int64_t end, const Input *input) {
    const Input silence = {input->seat};
    for (int64_t tick = int_max(first, match->confirmed_tick); tick < end; tick++) {
        bool agrees = frame_holds(match_frame(match, tick), tick == first ? input : &silence);
        if (!agrees && is_final(match, input->seat, tick)) return SAND_ERROR_DATA;
    }
    for (int64_t tick = int_max(first, match->confirmed_tick); tick < end; tick++) {
        frame_replace(match, tick, tick == first ? input : &silence);
        match_frame(match, tick)->final |= UINT32_C(1) << input->seat;
    }
    return SAND_OK;
}

static sand_result take_input(Match *match, int64_t tick, uint32_t ticks, const Input *input) {
    int64_t horizon = match->confirmed_tick + match->frame_count;
    if (tick >= horizon || (ticks != SAND_FOR_EVER && tick + ticks > horizon)) return SAND_ERROR_LIMIT;
    Array *room = &match_frame(match, tick)->commands.raw;
    if (!array_reserve(&match->game->allocator, room, sizeof(Command), (size_t)room->count + input->count))
        return SAND_ERROR_MEMORY;
    if (!ticks) {
        if (tick >= match->confirmed_tick && !is_final(match, input->seat, tick)) frame_replace(match, tick, input);
        return SAND_OK;
    }
    sand_result result = take_final(match, tick, ticks == SAND_FOR_EVER ? horizon : tick + ticks, input);
    if (result >= 0 && ticks == SAND_FOR_EVER)
        match->left_at[input->seat] = int_min(match->left_at[input->seat], tick + 1);
    return result;
}

sand_result sand_match_input(sand_match *match, int32_t seat, uint32_t tick, uint32_t ticks,
                             const sand_command *commands, uint32_t count, size_t stride) {
    if (!match || seat < 0 || seat >= (int32_t)match->seats || (count && !commands)) return SAND_ERROR_ARGUMENT;
    if (count > COMMAND_LIMIT) return SAND_ERROR_LIMIT;
    Commands *read = &match->present->legal;
    if (!array_resize(&match->game->allocator, &read->raw, sizeof(Command), count)) return SAND_ERROR_MEMORY;
    for (uint32_t i = 0; i < count; i++) {
        const void *theirs = (const char *)commands + stride * i;
        sand_result result = api_read_command(match->game, theirs, stride, &read->items[i]);
        if (result < 0) return result;
        if (!command_claim(match->game, seat, &read->items[i])) return SAND_ERROR_DATA;
    }
    return take_input(match, tick, ticks, &(Input){seat, read->items, count});
}

static void play_frame(Match *match, State *state, const MatchFrame *frame) {
    EACH(const Command, command, frame->commands) state_send(state, command);
    state_step(state, 1);
    if (state->error) match->error = state->error;
}

static void confirm_tick(Match *match) {
    assert(is_complete(match, match->confirmed_tick));
    MatchFrame *frame = match_frame(match, match->confirmed_tick);
    play_frame(match, match->confirmed, frame);
    match_announce_confirmed(match, frame);
    struct MatchPast *past = match_past(match, ++match->confirmed_tick);
    sand_result result = state_copy(past->state, match->confirmed);
    if (result < 0) match->error = result;
    if (result >= 0 && frame->has_their_hash && frame->their_hash != state_hash(past->state))
        match_note_desync(match, match->confirmed_tick);
    Commands spare = past->commands;
    past->commands = frame->commands;
    frame->commands = spare;
    frame->commands.count = frame->final = 0;
    frame->has_their_hash = false;
}

static void predict_until(Match *match, int64_t goal) {
    assert(goal <= match->confirmed_tick + match->window);
    if (match->mistaken || match->tick < match->confirmed_tick) {
        match->rewinds += match->mistaken;
        match->mistaken = false;
        match->tick = match->confirmed_tick;
        sand_result result = state_copy(match->present, match->confirmed);
        if (result < 0) match->error = result;
    }
    for (; match->tick < goal && !match->error; match->tick++) {
        MatchFrame *frame = match_frame(match, match->tick);
        play_frame(match, match->present, frame);
        match_announce_predicted(match, frame);
    }
}

sand_result sand_match_step(sand_match *match, uint32_t ticks) {
    if (!match || match->error) return match ? match->error : SAND_ERROR_ARGUMENT;
    int64_t start = match->tick, goal = int_min(start + int_min(ticks, match->frame_count), INT32_MAX);
    while (!match->error && match->confirmed_tick < goal && is_complete(match, match->confirmed_tick))
        confirm_tick(match);
    if (!match->error) predict_until(match, int_min(goal, match->confirmed_tick + match->window));
    return match->error ? match->error : (sand_result)(match->tick - start);
}

sand_result sand_match_status(const sand_match *match, sand_match_info *out, size_t size) {
    if (!match || !out) return SAND_ERROR_ARGUMENT;
    int64_t ready = match->confirmed_tick;
    while (ready < match->confirmed_tick + match->frame_count && is_complete(match, ready)) ready++;
    sand_match_info info = {(int32_t)match->tick, (int32_t)match->confirmed_tick, (int32_t)int_min(ready, INT32_MAX),
                            (int32_t)match->desync_tick, match->rewinds};
    api_write(out, size, &info, sizeof info);
    return SAND_OK;
}

sand_state *sand_match_present(sand_match *match) {
    return match ? match->present : NULL;
}

sand_state *sand_match_confirmed(sand_match *match) {
    return match ? match->confirmed : NULL;
}
