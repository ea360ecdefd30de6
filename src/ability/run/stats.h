// AbilityLoading and changing stats and counters, through whatever modifies them.
#ifndef SAND_ABILITY_RUN_STATS_H
#define SAND_ABILITY_RUN_STATS_H
#include "ability/run/status.h"

const Stat *stat_find(const Language *language, const char *name); // NULL if there is none
const Stat *state_stat_find(const Language *language, const char *name);
// The same, and also NULL for a stat that yields to a name of this game's own.
const Stat *game_stat_find(const Game *game, const char *name, bool of_state);

static inline uint64_t stat_bit(const State *state, const Stat *stat) {
    assert(stat - language_of(state)->stats.items < STAT_LIMIT);
    return UINT64_C(1) << (stat - language_of(state)->stats.items);
}

Num stat_base(State *state, Subject subject, const Stat *stat);  // with its override, before modifiers
Num stat_value(State *state, Subject subject, const Stat *stat); // as resolved
// Applies the stat's modifiers to some other value, such as the price of entering one hex. If `add` or `set` has
// changed the stat, the value first moves by as much.
Num stat_modify(State *state, Subject subject, const Stat *stat, Num plain);
void stat_set(State *state, Subject subject, const Stat *stat, Num value);

// For hot paths, which know the stat's index and its plain value.
static inline Num stat_resolved(State *state, Id id, const Bearer *bearer, uint32_t index, Num plain) {
    return (bearer->modified >> index) & 1 ? stat_value(state, id, &language_of(state)->stats.items[index]) : plain;
}

Num operation_apply(Operation operation, Num value, Num amount);
Num modifier_apply(Firing *firing, const Modifier *modifier, Num value);

static inline Counter *counter_at(State *state, uint32_t link) {
    assert(link >= 1 && link <= ability_state(state)->counters.count);
    return &ability_state(state)->counters.items[link - 1];
}

uint32_t *counter_chain(State *state, Subject owner);     // NULL if it can have no counter
Num counter_get(State *state, Subject owner, Word name);  // owner 0 is the state
Num counter_base(State *state, Subject owner, Word name); // before modifiers
void counter_set(State *state, Subject owner, Word name, Num value);
bool counter_exists(State *state, Subject owner, Word name); // it has changed, or starts above or below 0

Subject stat_name_subject(Firing *firing, const StatName *name, Subject bare); // whose it is; 0 for the state's
Num stat_name_value(Firing *firing, const StatName *name);
// Changes the candidate's stat, unless the name says whose.
void stat_name_change(Firing *firing, const StatName *name, Operation operation, Num amount);

// For Ruleset.get: a stat, a counter that the game names, or a resource of the subject's seat. Subject 0 is the
// state, and has seat 0's resources.
bool stat_get_named(State *state, Subject subject, const char *name, Num *out);

// For tooltips: {STAT: {base, value, modifiers: [{status, operation, amount, value}]}}.
void stats_explain(State *state, Subject subject, JsonWriter *writer, const char *key);
// One of those modifiers, with `cause` under `key`.
void stat_explain_step(JsonWriter *writer, const char *key, const char *cause, Operation operation, Num amount,
                       Num value);
// {NAME: value} for counters that it starts with or has changed; nothing if there are none.
void counters_describe(State *state, Subject owner, const CounterValues *initial, JsonWriter *writer, const char *key);

#endif
