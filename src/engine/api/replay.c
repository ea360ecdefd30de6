// The public calls for recordings and replays.
#include "engine/api/api.h"
#include "engine/storage/recording.h"
#include "sim/host.h"

sand_result sand_state_recording(sand_state *state, sand_buffer *out) {
    return state && out ? state_save_recording(state, NULL, out) : SAND_ERROR_ARGUMENT;
}

sand_result sand_replay_new(const sand_host *host, const void *bytes, size_t size, sand_replay **out,
                            sand_buffer *problems) {
    Problems found = api_problems(host_allocator(host));
    if (out) *out = NULL;
    if (!bytes || !out) return api_finish(SAND_ERROR_ARGUMENT, &found, problems);
    return api_finish(replay_open(&(LoadOptions){.host = host}, bytes, size, &found, out), &found, problems);
}

const sand_game *sand_replay_game(const sand_replay *replay) {
    return replay ? replay_state((Replay *)replay)->game : NULL;
}

sand_state *sand_replay_state(sand_replay *replay) {
    return replay ? replay_state(replay) : NULL;
}

sand_result sand_replay_length(const sand_replay *replay) {
    return replay ? (sand_result)replay_length(replay) : SAND_ERROR_ARGUMENT;
}

sand_result sand_replay_position(const sand_replay *replay) {
    return replay ? (sand_result)replay_position(replay) : SAND_ERROR_ARGUMENT;
}

static sand_result move_replay(Replay *replay, sand_result (*move)(Replay *, int64_t, Problems *), uint32_t position,
                               Buffer *problems) {
    Problems found = api_problems(replay ? &sand_replay_game(replay)->allocator : NULL);
    sand_result result = replay ? move(replay, position, &found) : SAND_ERROR_ARGUMENT;
    return api_finish(result < 0 ? result : sand_replay_position(replay), &found, problems);
}

sand_result sand_replay_seek(sand_replay *replay, uint32_t position, sand_buffer *problems) {
    return move_replay(replay, replay_seek, position, problems);
}

sand_result sand_replay_jump(sand_replay *replay, uint32_t position, sand_buffer *problems) {
    return move_replay(replay, replay_jump, position, problems);
}

void sand_replay_free(sand_replay *replay) {
    replay_free(replay);
}
