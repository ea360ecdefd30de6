// Recording a game, and playing a recording again without the game's files.
#ifndef SAND_ENGINE_STORAGE_RECORDING_H
#define SAND_ENGINE_STORAGE_RECORDING_H
#include "engine/packs/load.h"
#include "sim/state.h"

// Call it before state_reset. From then on the handle records what it is sent and how far it steps, starting afresh
// whenever it is reset, copied over or loaded into.
sand_result state_record(State *state);
// Replaces the buffer's contents with the recording so far. `notes` is any JSON text for the reader, or NULL.
sand_result state_save_recording(State *state, const char *notes, Buffer *out);

typedef struct sand_replay Replay;

// SAND_ERROR_DATA for a file that is cut off or altered, SAND_ERROR_VERSION for a later format or revision of the
// rules; each with a problem. The replay stands at its start, and its state logs every event.
sand_result replay_open(const LoadOptions *options, const char *bytes, size_t size, Problems *problems, Replay **out);
void replay_free(Replay *replay);

State *replay_state(Replay *replay); // to look at; the replay owns it and its game

// A position counts ticks from the start in real time, and commands in a game of turns.
int64_t replay_length(const Replay *replay);
int64_t replay_position(const Replay *replay);
// Plays on to a position, or to the end if that comes first, and logs the events on the way. Going back is a jump.
// SAND_ERROR_DESYNC, with a problem that says where, if a hash on the way is not the recorded one.
sand_result replay_seek(Replay *replay, int64_t position, Problems *problems);
// The same by the quickest way, from a bookmark if it has passed there before. It leaves no events.
sand_result replay_jump(Replay *replay, int64_t position, Problems *problems);

#endif
