// The calls by which a state that is being recorded tells its recorder of each change.
#ifndef SAND_ENGINE_STORAGE_RECORDER_H
#define SAND_ENGINE_STORAGE_RECORDER_H
#include "sim/state.h"

typedef struct TimedCommand {
    int64_t tick;
    Command command;
} TimedCommand;

typedef struct Checkpoint {
    int64_t position;
    uint64_t hash;
} Checkpoint;

void recorder_restart(State *state, bool from_snapshot); // after a reset, or a copy or load
void recorder_sent(State *state, const Command *command);
uint32_t recorder_stride(const State *state, uint32_t ticks); // how many may run before the next hash is due
void recorder_stepped(State *state);
void recorder_free(State *state);

#endif
