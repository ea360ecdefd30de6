// Plays a recording again, and checks its hashes.
#include "engine/storage/replay.h"

#include "engine/play.h"

#include <assert.h>

enum { LEAST_TICKS_APART = 64, LEAST_COMMANDS_APART = 16 }; // between bookmarks

State *replay_state(Replay *replay) {
    return replay->state;
}

int64_t replay_length(const Replay *replay) {
    return replay->length;
}

int64_t replay_position(const Replay *replay) {
    return replay->position;
}

static sand_result replay_rewind(Replay *replay) {
    replay->position = 0;
    replay->sent = replay->checked = 0;
    return replay->start ? state_copy(replay->state, replay->start)
                         : state_reset(replay->state, replay->level, replay->seed);
}

sand_result replay_begin(Replay *replay) {
    int64_t least = replay->game->ruleset->real_time ? LEAST_TICKS_APART : LEAST_COMMANDS_APART;
    replay->spacing = int_max(least, replay->length / BOOKMARK_LIMIT + 1);
    replay->every = 1;
    replay->bookmark_room = BOOKMARK_BYTES;
    return replay_rewind(replay);
}

// Drops every other bookmark until there is room for one more of that size, or none is left.
static void thin_bookmarks(Replay *replay, size_t wanted) {
    for (; replay->every < BOOKMARK_LIMIT; replay->every *= 2) {
        size_t total = wanted;
        for (uint32_t i = 0; i < BOOKMARK_LIMIT; i++)
            if (replay->bookmarks[i].state) total += state_size(replay->bookmarks[i].state);
        if (total <= replay->bookmark_room) return;
        for (uint32_t i = replay->every; i < BOOKMARK_LIMIT; i += 2 * replay->every) {
            state_free(replay->bookmarks[i].state);
            replay->bookmarks[i].state = NULL;
        }
    }
}

// A bookmark is only a shortcut, so one that there is no memory for is left out.
static void leave_bookmark(Replay *replay) {
    int64_t index = replay->position / replay->spacing;
    assert(index < BOOKMARK_LIMIT);
    if (replay->position % (replay->spacing * replay->every) || replay->bookmarks[index].state) return;
    thin_bookmarks(replay, state_size(replay->state));
    State *copy = index % replay->every ? NULL : state_new(replay->game);
    if (copy && state_copy(copy, replay->state) >= 0) {
        replay->bookmarks[index] = (ReplayBookmark){copy, replay->sent, replay->checked};
    } else {
        state_free(copy);
    }
}

// Goes to the nearest known place at or before a position: the present one, a bookmark or the start.
static sand_result replay_approach(Replay *replay, int64_t position) {
    int64_t index = position / replay->spacing;
    while (index && !replay->bookmarks[index].state) index--;
    if (!replay->state->error && replay->position <= position && replay->position >= index * replay->spacing)
        return SAND_OK;
    if (!index) return replay_rewind(replay);
    const ReplayBookmark *bookmark = &replay->bookmarks[index];
    sand_result result = state_copy(replay->state, bookmark->state);
    if (result < 0) return result;
    replay->position = index * replay->spacing;
    replay->sent = bookmark->sent;
    replay->checked = bookmark->checked;
    return SAND_OK;
}

static sand_result report_desync(const Replay *replay, Problems *problems) {
    bool real_time = replay->game->ruleset->real_time;
    int64_t offset = real_time ? replay->start_time : 0;
    int64_t sound = replay->checked ? replay->checkpoints.items[replay->checked - 1].position : 0;
    const char *unit = real_time ? "tick" : "command";
    problem_error(problems, NULL, "desync", "the game went differently from its recording between %s %u and %s %u",
                  unit, (unsigned)(sound + offset), unit, (unsigned)(replay->position + offset));
    return SAND_ERROR_DESYNC;
}

// An earlier revision may have hashed the same state differently, so its hashes are not compared.
static bool hash_matches(Replay *replay, uint64_t recorded) {
    const Game *game = replay->game;
    return game->revision != game->ruleset->revision || recorded == state_hash(replay->state);
}

static sand_result check_hash(Replay *replay, Problems *problems) {
    if (replay->checked == replay->checkpoints.count) return SAND_OK;
    const Checkpoint *next = &replay->checkpoints.items[replay->checked];
    if (next->position != replay->position) return SAND_OK;
    if (!hash_matches(replay, next->hash)) return report_desync(replay, problems);
    replay->checked++;
    return SAND_OK;
}

static sand_result send_due(Replay *replay) {
    sand_result result = SAND_OK;
    while (result >= 0 && replay->sent < replay->commands.count &&
           replay->commands.items[replay->sent].tick == replay->position)
        result = state_send(replay->state, &replay->commands.items[replay->sent++].command);
    return result;
}

// Sends what is due, and moves on to the next command, the next hash, the next bookmark or `goal`.
static sand_result replay_advance(Replay *replay, int64_t goal, Problems *problems) {
    assert(replay->position < goal && goal <= replay->length);
    sand_result result = send_due(replay);
    if (result < 0) return result;
    goal = int_min(goal, (replay->position / replay->spacing + 1) * replay->spacing);
    if (replay->sent < replay->commands.count) goal = int_min(goal, replay->commands.items[replay->sent].tick);
    if (replay->checked < replay->checkpoints.count)
        goal = int_min(goal, replay->checkpoints.items[replay->checked].position);
    result = replay->game->ruleset->real_time ? state_step(replay->state, (uint32_t)(goal - replay->position)) : 1;
    if (result < 0) return result;
    replay->position += result;
    result = replay->position < goal ? report_desync(replay, problems) : check_hash(replay, problems);
    if (result >= 0) leave_bookmark(replay);
    return result;
}

static sand_result replay_play_to(Replay *replay, int64_t position, Problems *problems) {
    sand_result result = replay->state->error;
    if (result >= 0) result = check_hash(replay, problems);
    while (result >= 0 && replay->position < position) result = replay_advance(replay, position, problems);
    if (result < 0 || position < replay->length) return result;
    result = send_due(replay);
    if (result < 0) return result;
    return hash_matches(replay, replay->final_hash) ? SAND_OK : report_desync(replay, problems);
}

sand_result replay_jump(Replay *replay, int64_t position, Problems *problems) {
    position = int_clamp(position, 0, replay->length);
    uint64_t logged = replay->state->logged;
    state_log(replay->state, 0);
    state_clear_events(replay->state);
    sand_result result = replay_approach(replay, position);
    if (result >= 0) result = replay_play_to(replay, position, problems);
    state_log(replay->state, logged);
    return result;
}

sand_result replay_seek(Replay *replay, int64_t position, Problems *problems) {
    position = int_clamp(position, 0, replay->length);
    return position < replay->position ? replay_jump(replay, position, problems)
                                       : replay_play_to(replay, position, problems);
}
