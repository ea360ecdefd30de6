// Waves: when they start, what they spawn, and what an early call is worth.
#ifndef SAND_DEFENSE_RULES_WAVES_H
#define SAND_DEFENSE_RULES_WAVES_H
#include "rulesets/defense/rules/units/unit.h"

// How far one group of the current wave has got.
typedef struct SpawnCursor {
    int32_t entry;          // an index into the group's spawns
    int32_t spawned, count; // of that entry
    Timer next;             // its `ready_at` is 0 once the group is done
} SpawnCursor;

// The wave that is waiting, or NULL while one is spawning and after the last.
static inline const Wave *waves_waiting(const Battle *battle) {
    return battle->cursors.count ? NULL : level_wave(battle_level(battle), battle->wave + 1);
}

static inline bool waves_are_over(const Battle *battle) {
    return !battle->cursors.count && !level_wave(battle_level(battle), battle->wave + 1);
}

// A wave is cleared once it has all spawned and no enemy is left, or on its way, of it or of any before it.
static inline int32_t waves_cleared(const Battle *battle) {
    return battle->open_wave ? battle->open_wave - 1 : 0;
}

static inline bool wave_may_be_cleared(const Battle *battle) {
    assert(!battle->wave_holder || unit_find(battle, battle->wave_holder));
    return !battle->wave_holder && battle->open_wave && battle->open_wave + (battle->cursors.count > 0) <= battle->wave;
}

void waves_note_cleared(Battle *battle);
void waves_restore(Battle *battle); // works out Battle.open_wave, which a snapshot of 0.1.0 lacks

// Whether the next wave is the first, or one that never starts by itself.
static inline bool waves_await_call(const Battle *battle) {
    const Wave *waiting = waves_waiting(battle);
    return waiting && (!battle->wave || (wave_waits_for(battle_level(battle), waiting) & WAIT_FOR_CALL));
}

bool waves_can_call(const Battle *battle);
int32_t waves_countdown(const Battle *battle); // ticks until the waiting wave starts by itself, or 0 if none will
int32_t spawn_count(Battle *battle, const Spawn *spawn, int32_t wave); // as if that were the latest wave

void waves_schedule(Battle *battle); // sets Battle.next_wave_work
void waves_advance(Battle *battle);  // at that tick

Num waves_early_call_rate(const Battle *battle); // what calling the waiting wave pays for each second saved

Word call_wave_check(State *state, const Command *command, JsonWriter *detail);
void call_wave_commit(State *state, const Command *command);

#endif
