// Starting, copying, commanding, stepping and hashing a state. These are cheap, and allocate only while it grows.
#ifndef SAND_ENGINE_PLAY_H
#define SAND_ENGINE_PLAY_H
#include "sim/state_memory.h"

#define EVERY_EVENT UINT64_MAX

void state_free(State *state);

// These two keep the memory and the handle's own settings (`plain`, what it logs), and drop its events and its error.
sand_result state_reset(State *state, const Definition *level, uint64_t seed);
sand_result state_copy(State *to, const State *from); // of the same game

const Event *state_events(const State *state, uint32_t *count);
void state_clear_events(State *state);

// Turns: applies now, and returns the reason for a refusal or 0. Real time: queues, unless the game is decided.
sand_result state_send(State *state, const Command *command);
sand_result state_step(State *state, uint32_t ticks); // how many ran: fewer once decided, and none in a game of turns

// Replaces `out`, which is on the game's allocator. Empty once decided.
sand_result state_legal(State *state, int32_t seat, Commands *out);
int32_t state_outcome(const State *state, int32_t seat);
const char *outcome_name(int32_t outcome); // "playing", "victory" and so on
extern const char *const outcome_names[];

uint64_t state_hash(State *state);

#endif
