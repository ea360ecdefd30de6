// Stats that a game declares for all its entities, and the first values that a template gives its counters.
#ifndef SAND_MODEL_STATS_H
#define SAND_MODEL_STATS_H
#include "base/codec.h"
#include "sim/state.h"

// `stats: {morale: {start: 5, min: 0, max: 10}}` at the top of a game.
typedef struct DeclaredStat {
    Definition definition;
    Num start, min, max;
} DeclaredStat;

extern const Shape declared_stat_shape;

// `stats: {charges: 3}` on a template or a level.
typedef struct CounterValue {
    Word name;
    Num value;
} CounterValue;
typedef LIST(CounterValue) CounterValues;

// NULL if absent.
static inline const CounterValue *counter_values_find(const CounterValues *values, Word name) {
    EACH(const CounterValue, counter, *values)
        if (counter->name == name) return counter;
    return NULL;
}

Num counter_values_get(const CounterValues *values, Word name);                                     // 0 if absent
void counter_values_hash(Hasher *hasher, const Words *words, const Field *field, const void *slot); // for a Codec

// What an entity's counter starts at: its template's value, or else the game's, or else 0.
Num counter_start(const Game *game, const CounterValues *template_values, Word name);
// The value within the counter's bounds, if the game declares it.
Num counter_bounded(const Game *game, Word name, Num value);

// Gives a definition that is built in its id. Such a definition is in no section, and so in no fingerprint.
void definition_name(Loader *loader, const char *id, Definition *definition);

#endif
