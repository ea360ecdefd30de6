// Reads a metric off games.
#include "lab/stats/metric.h"

#include <assert.h>
#include <math.h>

const Metric margin_metric = {"margin", METRIC_MARGIN};

static void add_measures(Metrics *metrics, const Analysis *analysis, bool neutral) {
    for (int index = 0; index < MEASURE_LIMIT && analysis->measures[index]; index++) {
        if (analysis->is_neutral[index] != neutral) continue;
        metrics->items[metrics->count++] =
            (Metric){analysis->measures[index], METRIC_MEASURE, index, .is_neutral = neutral};
    }
}

Metrics metrics_of(const Game *game) {
    const Analysis *analysis = analysis_of(game->ruleset);
    Metrics metrics = {{{"win_rate", METRIC_WIN_RATE}}, 1};
    if (game->ruleset->score) metrics.items[metrics.count++] = (Metric){"score", METRIC_SCORE};
    add_measures(&metrics, analysis, false);
    metrics.items[metrics.count++] = (Metric){
        "length", METRIC_LENGTH, .steps_in_length = game->ruleset->real_time ? game->tick_rate : 1, .is_neutral = true};
    add_measures(&metrics, analysis, true);
    return metrics;
}

int metrics_index(const Metrics *metrics, const char *name) {
    for (int index = 0; index < metrics->count; index++)
        if (text_equals_any_case(metrics->items[index].name, name)) return index;
    return NO_METRIC;
}

int metrics_default(const Metrics *metrics, bool endless) {
    return endless && metrics->count > 1 ? 1 : 0;
}

bool metric_find(const Game *game, const char *name, Problems *problems, Metric *out) {
    Metrics metrics = metrics_of(game);
    int found = name ? metrics_index(&metrics, name) : 0;
    if (found != NO_METRIC) {
        *out = metrics.items[found];
        return true;
    }
    Suggestion suggestion = {.typed = name};
    Buffer names = {0};
    for (int index = 0; index < metrics.count; index++) {
        suggestion_offer(&suggestion, metrics.items[index].name);
        buffer_printf(&names, "%s%s", index ? ", " : "", metrics.items[index].name);
    }
    problem_error(problems, NULL, "unknown_metric", "unknown metric \"%s\" (there are %s)", name, buffer_text(&names));
    problem_suggest(problems, &suggestion);
    buffer_free(&names);
    return false;
}

Interval metric_interval(Metric metric, const Totals *totals, bool paired, double risk) {
    assert(metric.kind <= METRIC_MEASURE);
    if (metric.kind == METRIC_WIN_RATE) return totals_win_rate(totals, paired, risk);
    if (metric.kind == METRIC_SCORE) return totals_score(totals, risk);
    if (metric.kind == METRIC_MEASURE) return totals_measure(totals, metric.measure, risk);
    Interval steps = mean_interval(&totals->time, risk);
    double scale = metric.steps_in_length;
    return (Interval){steps.estimate / scale, steps.low / scale, steps.high / scale};
}

MetricSpread spread_of(const Game *game) {
    MetricSpread spread = {.metrics = metrics_of(game)};
    for (int index = 0; index < spread.metrics.count; index++) {
        spread.ranges[index].least = spread.ranges[index].lowest_high = INFINITY;
        spread.ranges[index].most = spread.ranges[index].highest_low = -INFINITY;
    }
    return spread;
}

void spread_add(MetricSpread *spread, const Totals *totals, bool paired) {
    if (!totals->games) return;
    spread->games += totals->games;
    spread->wins += totals->outcomes[SAND_VICTORY];
    for (int index = 0; index < spread->metrics.count; index++) {
        Interval value = metric_interval(spread->metrics.items[index], totals, paired, RISK);
        spread->ranges[index].least = fmin(spread->ranges[index].least, value.estimate);
        spread->ranges[index].most = fmax(spread->ranges[index].most, value.estimate);
        spread->ranges[index].lowest_high = fmin(spread->ranges[index].lowest_high, value.high);
        spread->ranges[index].highest_low = fmax(spread->ranges[index].highest_low, value.low);
    }
}

bool spread_moves(const MetricSpread *spread, int metric) {
    assert(metric >= 0 && metric < spread->metrics.count);
    return spread->ranges[metric].most - spread->ranges[metric].least > ROUNDING_ERROR;
}

int spread_best_mover(const MetricSpread *spread) {
    for (int index = 0; index < spread->metrics.count; index++)
        if (spread->ranges[index].highest_low - spread->ranges[index].lowest_high > ROUNDING_ERROR) return index;
    for (int index = 0; index < spread->metrics.count; index++)
        if (spread_moves(spread, index)) return index;
    return NO_METRIC;
}

const char *win_rate_stuck_reason(uint64_t wins, uint64_t games, bool endless) {
    if (endless) return "endless";
    if (wins == 0) return "never_won";
    return wins == games ? "always_won" : NULL;
}

double metric_of(Metric metric, const GameResult *result) {
    switch (metric.kind) {
    case METRIC_WIN_RATE: return result->outcome == SAND_VICTORY;
    case METRIC_SCORE: return (double)result->score / NUM_ONE;
    case METRIC_LENGTH: return (double)result->time / metric.steps_in_length;
    default: return (double)result->measures[metric.measure] / NUM_ONE;
    }
}

static double metric_ceiling(Metric metric, const Totals *totals) {
    if (metric.kind == METRIC_WIN_RATE) return 1;
    if (metric.kind == METRIC_SCORE) return totals->ceilings.score;
    return metric.kind == METRIC_MEASURE ? totals->ceilings.measures[metric.measure] : 0;
}

Interval metric_difference(Metric metric, const PairedDifference *difference, const Totals *original, double risk) {
    double top = fmax(metric_ceiling(metric, original), difference->greatest_value);
    double span = top - difference->least_value;
    return difference_interval(&difference->groups, span > 0 ? span : 1, risk);
}

void difference_add(PairedDifference *difference, Metric metric, const SeedGroup *original, const SeedGroup *changed) {
    assert(original->count == changed->count && original->results[0]->seed == changed->results[0]->seed);
    double sum = 0;
    for (uint32_t game = 0; game < original->count; game++) {
        double before = metric_of(metric, original->results[game]), after = metric_of(metric, changed->results[game]);
        double gap = after - before;
        difference->least_value = fmin(difference->least_value, fmin(before, after));
        difference->greatest_value = fmax(difference->greatest_value, fmax(before, after));
        if (gap > difference->highest) {
            difference->highest = gap;
            difference->highest_seed = original->results[game]->seed;
        }
        if (gap < difference->lowest) {
            difference->lowest = gap;
            difference->lowest_seed = original->results[game]->seed;
        }
        sum += gap;
    }
    moments_add(&difference->groups, sum / original->count);
}
