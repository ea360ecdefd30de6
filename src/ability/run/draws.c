// Enumerates the paths through a run's random choices, as an odometer counts.
#include "ability/run/draws.h"

void draw_script_start(DrawScript *script, int64_t probability) {
    script->length = 0;
    script->position = 0;
    script->probability = probability;
    script->overflowed = false;
}

bool draw_script_advance(DrawScript *script, int64_t probability) {
    script->position = 0;
    script->probability = probability;
    for (; script->length; script->length--) {
        ScriptedChoice *last = &script->choices[script->length - 1];
        if (++last->taken < last->count) return true;
    }
    return false;
}

static uint64_t take_scripted_choice(DrawScript *script, uint64_t count) {
    if (script->position == SCRIPT_LENGTH_LIMIT) {
        script->overflowed = true;
        return 0;
    }
    if (script->position == script->length) script->choices[script->length++] = (ScriptedChoice){0, count};
    // The rules make the same choices after the same outcomes, unless a host's hook keeps state of its own.
    return script->choices[script->position++].taken % count;
}

uint64_t draw_script_below(DrawScript *script, uint64_t bound) {
    if (bound <= 1) return 0;
    script->probability /= (int64_t)bound;
    return take_scripted_choice(script, bound);
}

bool draw_script_chance(DrawScript *script, Num odds) {
    if (odds <= 0 || odds >= NUM_ONE) return odds > 0;
    const bool succeeds = take_scripted_choice(script, 2) == 0;
    script->probability = int_scale(script->probability, succeeds ? odds : NUM_ONE - odds, NUM_ONE, ROUND_NEAREST);
    return succeeds;
}
