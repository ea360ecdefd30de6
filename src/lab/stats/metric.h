// The one number by which a comparison, a sweep or a search judges games.
#ifndef SAND_LAB_STATS_METRIC_H
#define SAND_LAB_STATS_METRIC_H
#include "lab/analysis.h"

typedef enum MetricKind {
    METRIC_WIN_RATE,
    METRIC_SCORE,
    METRIC_LENGTH,
    METRIC_MEASURE,
    METRIC_MARGIN,
    METRIC_WORTH
} MetricKind;

typedef struct Metric {
    const char *name;
    MetricKind kind;
    int measure;            // which of the analysis's, for METRIC_MEASURE
    double steps_in_length; // ticks in a second, or 1 for turns
    bool is_neutral;        // more is neither better nor worse
} Metric;

// The margin and a piece's worth take games of their own, so they are not among a game's Metrics, nor read off Totals.
extern const Metric margin_metric;

enum { METRIC_LIMIT = 3 + MEASURE_LIMIT, NO_METRIC = -1 };

// All of a game's, the most telling first: the win rate, the score, the measures of which more is better, the length,
// and the other measures.
typedef struct Metrics {
    Metric items[METRIC_LIMIT];
    int count;
} Metrics;

Metrics metrics_of(const Game *game);
int metrics_index(const Metrics *metrics, const char *name); // in any letter case; NO_METRIC if there is none such
// What a level is judged by until games show that it cannot move: its score if it is endless, or else the win rate.
int metrics_default(const Metrics *metrics, bool endless);

// A NULL name is the win rate. False after a problem.
bool metric_find(const Game *game, const char *name, Problems *problems, Metric *out);
double metric_of(Metric metric, const GameResult *result);
Interval metric_interval(Metric metric, const Totals *totals, bool paired, double risk);

static inline NumberFormat metric_format(Metric metric) {
    return metric.kind == METRIC_WIN_RATE ? FORMAT_SHARE : FORMAT_NUMBER;
}

// The range that each metric covers over several versions of a level.
typedef struct MetricSpread {
    Metrics metrics;
    uint64_t games, wins;
    struct {
        double least, most;              // of the estimates
        double lowest_high, highest_low; // of the intervals' ends
    } ranges[METRIC_LIMIT];
} MetricSpread;

MetricSpread spread_of(const Game *game); // an empty one
void spread_add(MetricSpread *spread, const Totals *totals, bool paired);
bool spread_moves(const MetricSpread *spread, int metric);
// The first metric that clearly differs between two versions, or else the first that differs at all, or NO_METRIC.
int spread_best_mover(const MetricSpread *spread);

// Why a win rate cannot move, as the report has it: "endless", "always_won" or "never_won". NULL if it can.
const char *win_rate_stuck_reason(uint64_t wins, uint64_t games, bool endless);

// Changed minus original, on the same seeds.
typedef struct PairedDifference {
    Moments groups;
    double highest, lowest; // in one game
    uint64_t highest_seed, lowest_seed;
    double least_value, greatest_value; // of the metric in either version, and 0
} PairedDifference;

void difference_add(PairedDifference *difference, Metric metric, const SeedGroup *original, const SeedGroup *changed);
// With room for a rare game that goes from one end of the metric's range to the other.
Interval metric_difference(Metric metric, const PairedDifference *difference, const Totals *original, double risk);

#endif
