// Reads a metric off games.
#include "lab/stats/metric.h"

static bool is_named(Suggestion *suggestion, Buffer *names, const char *name) {
    suggestion_offer(suggestion, name);
    if (names) buffer_printf(names, "%s%s", names->size ? ", " : "", name);
    return text_equals_any_case(suggestion->typed, name);
}

bool metric_match(const Game *game, Suggestion *name, Buffer *names, Metric *out) {
    static const char *const COMMON[] = {"win_rate", "score", "length"};
    const Analysis *analysis = analysis_of(game->ruleset);
    *out = (Metric){.steps_in_length = game->ruleset->real_time ? game->tick_rate : 1};
    for (int index = 0; index < METRIC_MEASURE + MEASURE_LIMIT && !out->name; index++) {
        out->kind = index < METRIC_MEASURE ? (MetricKind)index : METRIC_MEASURE;
        out->measure = index - METRIC_MEASURE;
        const char *candidate = index < METRIC_MEASURE ? COMMON[index] : analysis->measures[out->measure];
        if (!candidate || (out->kind == METRIC_SCORE && !game->ruleset->score)) continue;
        if (is_named(name, names, candidate)) out->name = candidate;
    }
    out->is_neutral = out->kind == METRIC_MEASURE ? analysis->is_neutral[out->measure] : out->kind == METRIC_LENGTH;
    return out->name != NULL;
}

bool metric_find(const Game *game, const char *name, Problems *problems, Metric *out) {
    Suggestion suggestion = {.typed = name ? name : "win_rate"};
    Buffer names = {0};
    if (!metric_match(game, &suggestion, &names, out)) {
        problem_error(problems, NULL, "unknown_metric", "unknown metric \"%s\" (there are %s)", name,
                      buffer_text(&names));
        problem_suggest(problems, &suggestion);
    }
    buffer_free(&names);
    return out->name != NULL;
}

Interval metric_interval(Metric metric, const Totals *totals, bool paired, double risk) {
    if (metric.kind == METRIC_WIN_RATE) return totals_win_rate(totals, paired, risk);
    if (metric.kind == METRIC_SCORE) return mean_interval(&totals->score, risk);
    if (metric.kind == METRIC_MEASURE) return mean_interval(&totals->measures[metric.measure], risk);
    Interval steps = mean_interval(&totals->time, risk);
    double scale = metric.steps_in_length;
    return (Interval){steps.estimate / scale, steps.low / scale, steps.high / scale};
}

static double metric_of(Metric metric, const GameResult *result) {
    switch (metric.kind) {
    case METRIC_WIN_RATE: return result->outcome == SAND_VICTORY;
    case METRIC_SCORE: return (double)result->score / NUM_ONE;
    case METRIC_LENGTH: return (double)result->time / metric.steps_in_length;
    default: return (double)result->measures[metric.measure] / NUM_ONE;
    }
}

void difference_add(PairedDifference *difference, Metric metric, const SeedGroup *original, const SeedGroup *changed) {
    double sum = 0;
    for (uint32_t game = 0; game < original->count; game++) {
        double gap = metric_of(metric, changed->results[game]) - metric_of(metric, original->results[game]);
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
