// Making, copying and freeing states. A ruleset uses these to try a command on a copy. They know nothing of a state's
// recorder, so anything else calls the versions in engine/play.h.
#ifndef SAND_SIM_STATE_MEMORY_H
#define SAND_SIM_STATE_MEMORY_H
#include "sim/state.h"

// A handle that holds no game yet and logs no events: reset it, copy into it or load into it. NULL without memory.
State *state_new(const Game *game);
void state_free_unrecorded(State *state);

// These two keep the memory and the handle's own settings (`plain`, what it logs), and drop its events and its error.
void state_clear(State *state, const Definition *level, uint64_t seed); // ready for Ruleset.start
sand_result state_copy_unrecorded(State *to, const State *from);        // of the same game

size_t state_size(const State *state);        // the bytes in use, which a copy takes at least
void state_log(State *state, uint64_t kinds); // a bit for each kind of event to keep from now on

#endif
