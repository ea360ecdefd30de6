// The random choices that abilities make. With a script in the state they are enumerated and not drawn, so running the
// same rules once for each path through the script gives every outcome with its exact chance.
#ifndef SAND_ABILITY_RUN_DRAWS_H
#define SAND_ABILITY_RUN_DRAWS_H
#include "ability/run/runtime.h"

#define CERTAIN INT64_C(1000000000000000000) // a probability of 1

enum { SCRIPT_LENGTH_LIMIT = 256 };

typedef struct ScriptedChoice {
    uint64_t taken, count;
} ScriptedChoice;

typedef struct DrawScript {
    ScriptedChoice choices[SCRIPT_LENGTH_LIMIT]; // the present path. Past its end, a run takes each first outcome
    uint32_t length, position;
    int64_t probability; // of the choices that this run has made, out of CERTAIN
    bool overflowed;     // a run made more choices than the limit
} DrawScript;

// Readies the first path. Each path's probability is a share of the one given.
void draw_script_start(DrawScript *script, int64_t probability);
// Readies the next path after a run. False once all have been run.
bool draw_script_advance(DrawScript *script, int64_t probability);

uint64_t draw_script_below(DrawScript *script, uint64_t bound); // from 0 to bound - 1, each equally likely
bool draw_script_chance(DrawScript *script, Num odds);

static inline bool firing_chance(Firing *firing, Num odds) {
    DrawScript *script = ability_state(firing->state)->script;
    if (script) return draw_script_chance(script, odds);
    return random_chance(language_of(firing->state)->draw(firing, RANDOM_CHANCE), odds);
}

static inline uint32_t firing_below(Firing *firing, RandomPurpose purpose, uint32_t bound) {
    DrawScript *script = ability_state(firing->state)->script;
    if (script) return (uint32_t)draw_script_below(script, bound);
    return random_below(language_of(firing->state)->draw(firing, purpose), bound);
}

#endif
