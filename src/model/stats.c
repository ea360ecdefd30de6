// The `stats` section, and the first values and bounds of counters.
#include "model/model.h"

static const Field declared_stat_fields[] = {
    {"start", FIELD_NUM, AT(DeclaredStat, start), "What an entity has, unless its template's `stats` say otherwise.",
     .min = -NUM_LIMIT},
    {"min", FIELD_NUM, AT(DeclaredStat, min), "It never falls below this.", .initial = -NUM_LIMIT, .min = -NUM_LIMIT},
    {"max", FIELD_NUM, AT(DeclaredStat, max), "It never rises above this.", .initial = NUM_LIMIT, .min = -NUM_LIMIT},
};

static void finish_declared_stat(Loader *loader, const Json *value, void *object) {
    DeclaredStat *stat = object;
    const Json *start = json_get(value, "start");
    if (stat->min > stat->max)
        problem_error(loader->problems, value, "out_of_bounds", "`min` is above `max`");
    else if (!start || start->type == JSON_NULL)
        stat->start = int_clamp(0, stat->min, stat->max);
    else if (stat->start < stat->min || stat->start > stat->max)
        problem_error(loader->problems, start, "out_of_bounds", "`start` is outside `min` and `max`");
}

const Shape declared_stat_shape = {"declared_stat", "A counter that every entity has.",
                                   SHAPE_OF(DeclaredStat, declared_stat_fields), .shorthand = "start",
                                   .finish = finish_declared_stat};

Num counter_values_get(const CounterValues *values, Word name) {
    const CounterValue *counter = counter_values_find(values, name);
    return counter ? counter->value : 0;
}

void counter_values_hash(Hasher *hasher, const Words *words, const Field *field, const void *slot) {
    (void)field;
    EACH(const CounterValue, counter, *(const CounterValues *)slot) {
        hasher_add(hasher, words->entries.items[counter->name].hash);
        hasher_add(hasher, (uint64_t)counter->value);
    }
}

Num counter_start(const Game *game, const CounterValues *template_values, Word name) {
    const CounterValue *own = counter_values_find(template_values, name);
    if (own) return own->value;
    const DeclaredStat *declared = section_find(&model_game(game)->stats, name);
    return declared ? declared->start : 0;
}

Num counter_bounded(const Game *game, Word name, Num value) {
    const DeclaredStat *declared = section_find(&model_game(game)->stats, name);
    return declared ? int_clamp(value, declared->min, declared->max) : value;
}

void definition_name(Loader *loader, const char *id, Definition *definition) {
    *definition = (Definition){.id = id, .word = words_intern(loader->words, id), .hash = hash_text(id)};
}
