// The one number by which a comparison, a sweep or a search judges games.
#ifndef SAND_LAB_STATS_METRIC_H
#define SAND_LAB_STATS_METRIC_H
#include "lab/batch/batch.h"

typedef enum MetricKind { METRIC_WIN_RATE, METRIC_SCORE, METRIC_LENGTH, METRIC_MEASURE } MetricKind;

typedef struct Metric {
    const char *name;
    MetricKind kind;
    int measure;
    double steps_in_length; // ticks in a second, or 1 for turns
    bool is_neutral;        // more is neither better nor worse
} Metric;

// A NULL name is the win rate. False after a problem.
bool metric_find(const Game *game, const char *name, Problems *problems, Metric *out);
// The same with no problem. Each name passed over is offered, and listed in `names` unless that is NULL.
bool metric_match(const Game *game, Suggestion *name, Buffer *names, Metric *out);
Interval metric_interval(Metric metric, const Totals *totals, bool paired, double risk);

static inline NumberFormat metric_format(Metric metric) {
    return metric.kind == METRIC_WIN_RATE ? FORMAT_SHARE : FORMAT_NUMBER;
}

static inline NumberFormat metric_difference_format(Metric metric) {
    return metric.kind == METRIC_WIN_RATE ? FORMAT_DIFFERENCE : FORMAT_NUMBER;
}

// Changed minus original, on the same seeds.
typedef struct PairedDifference {
    Moments groups;
    double highest, lowest; // in one game
    uint64_t highest_seed, lowest_seed;
} PairedDifference;

void difference_add(PairedDifference *difference, Metric metric, const SeedGroup *original, const SeedGroup *changed);

#endif
