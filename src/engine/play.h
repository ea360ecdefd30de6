// A state's life: start, copy, command, step, hash. All of it is cheap, and allocates only while a state grows.
#ifndef SAND_ENGINE_PLAY_H
#define SAND_ENGINE_PLAY_H
#include "sim/state.h"

#define EVERY_EVENT UINT64_MAX

// A handle that holds no game yet and logs no events: reset it, copy into it or load into it. NULL without memory.
State *state_new(const Game *game);
void state_free(State *state);

// These two keep the memory and the handle's own settings (`plain`, what it logs), and drop its events and its error.
sand_result state_reset(State *state, const Definition *level, uint64_t seed);
sand_result state_copy(State *to, const State *from); // of the same game
size_t state_size(const State *state);                // the bytes in use, which a copy takes at least

void state_log(State *state, uint64_t kinds); // a bit for each kind of event to keep from now on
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
