// Records a game as it is played: its commands, and hashes along the way.
#include "engine/storage/recorder.h"

#include "engine/play.h"
#include "engine/storage/envelope.h"
#include "engine/storage/recording.h"
#include "engine/storage/snapshot.h"
#include "engine/wire.h"

enum { TICKS_PER_HASH = 256, COMMANDS_PER_HASH = 8 };

typedef struct Recorder {
    Buffer start; // a snapshot, or empty for the start of the level
    int64_t start_time;
    ARRAY(TimedCommand) commands;
    ARRAY(Checkpoint) checkpoints;
} Recorder;

sand_result state_record(State *state) {
    if (!state->recorder) state->recorder = memory_new(&state->game->allocator, 1, sizeof(Recorder));
    if (!state->recorder) return SAND_ERROR_MEMORY;
    state->recorder->start.allocator = &state->game->allocator;
    if (state->level) recorder_restart(state, true);
    return state->error;
}

void recorder_free(State *state) {
    Recorder *recorder = state->recorder;
    if (!recorder) return;
    buffer_free(&recorder->start);
    array_free(&state->game->allocator, &recorder->commands.raw);
    array_free(&state->game->allocator, &recorder->checkpoints.raw);
    memory_free(&state->game->allocator, recorder);
}

static int64_t recorder_position(const State *state) {
    const Recorder *recorder = state->recorder;
    return state->game->ruleset->real_time ? state->time - recorder->start_time : recorder->commands.count;
}

static void add_checkpoint(State *state) {
    Checkpoint *checkpoint = state->error ? NULL : STATE_PUSH(state, state->recorder->checkpoints);
    if (checkpoint) *checkpoint = (Checkpoint){recorder_position(state), state_hash(state)};
}

void recorder_restart(State *state, bool from_snapshot) {
    Recorder *recorder = state->recorder;
    recorder->commands.count = recorder->checkpoints.count = 0;
    recorder->start_time = state->time;
    buffer_clear(&recorder->start);
    sand_result result = from_snapshot ? state_save(state, &recorder->start) : SAND_OK;
    if (result < 0) state_fail(state, result);
    add_checkpoint(state);
}

void recorder_sent(State *state, const Command *command) {
    TimedCommand *entry = STATE_PUSH(state, state->recorder->commands);
    if (entry) *entry = (TimedCommand){state->time, *command};
    if (!state->game->ruleset->real_time && recorder_position(state) % COMMANDS_PER_HASH == 0) add_checkpoint(state);
}

uint32_t recorder_stride(const State *state, uint32_t ticks) {
    return (uint32_t)int_min(ticks, TICKS_PER_HASH - recorder_position(state) % TICKS_PER_HASH);
}

void recorder_stepped(State *state) {
    if (recorder_position(state) % TICKS_PER_HASH == 0) add_checkpoint(state);
}

static void write_history(const State *state, JsonWriter *writer) {
    json_begin_array(writer, "commands");
    EACH(const TimedCommand, entry, state->recorder->commands) {
        json_begin_object(writer, NULL);
        if (state->game->ruleset->real_time) json_write_int(writer, "tick", entry->tick);
        command_write_members(state->game, &entry->command, writer);
        json_end_object(writer);
    }
    json_end_array(writer);
    json_begin_array(writer, "hashes");
    EACH(const Checkpoint, checkpoint, state->recorder->checkpoints) {
        json_begin_array(writer, NULL);
        json_write_int(writer, NULL, checkpoint->position);
        json_write_hash(writer, NULL, checkpoint->hash);
        json_end_array(writer);
    }
    json_end_array(writer);
}

sand_result state_save_recording(State *state, const char *notes, Buffer *out) {
    if (!state->recorder || !state->level) return SAND_ERROR_ARGUMENT;
    if (state->error) return state->error;
    JsonWriter writer = envelope_begin(out, "recording", state->game);
    json_write_string(&writer, "level", state->level->id);
    json_write_unsigned(&writer, "seed", state->seed);
    json_write_int(&writer, "length", recorder_position(state));
    json_write_hash(&writer, "hash", state_hash(state));
    if (notes) json_write_string(&writer, "notes", notes);
    json_begin_array(&writer, "variants");
    EACH(const Text, variant, state->game->applied_variants) json_write_string(&writer, NULL, *variant);
    json_end_array(&writer);
    write_history(state, &writer);
    if (state->recorder->start.size) json_write_string(&writer, "start", state->recorder->start.data);
    json_write_string(&writer, "pack", state->game->pack);
    return envelope_end(&writer);
}
