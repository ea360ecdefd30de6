// A paired, sequential comparison.
#include "lab/studies/comparison.h"

#include "lab/search/real_time/margin.h"
#include "lab/studies/players.h"

#include <assert.h>
#include <math.h>

#define EARLY_RISK (RISK / 5)
#define POWER_MARGIN 1.43 // (1.96 + 0.84) / 1.96: four chances in five of a verdict

enum { FIRST_LOOK = 100 };

// Returns how many.
static uint32_t plan_looks(uint64_t games, bool may_stop_early, ComparisonLook looks[LOOK_LIMIT]) {
    uint32_t early = 0;
    for (uint64_t at = FIRST_LOOK; may_stop_early && at < games && early < LOOK_LIMIT - 1; at *= 2)
        looks[early++].games = at;
    for (uint32_t index = 0; index < early; index++) looks[index].risk = EARLY_RISK / early;
    looks[early] = (ComparisonLook){games, early ? RISK - EARLY_RISK : RISK};
    return early + 1;
}

static ComparisonVerdict verdict_of(Interval difference, double tolerance) {
    if (difference.low >= -tolerance && difference.high <= tolerance) return VERDICT_SAME;
    return difference.low > 0 ? VERDICT_HIGHER : difference.high < 0 ? VERDICT_LOWER : VERDICT_INCONCLUSIVE;
}

const char *verdict_name(ComparisonVerdict verdict) {
    static const char *const NAMES[] = {"inconclusive", "same", "higher", "lower", "untested"};
    return NAMES[verdict];
}

// If the difference is what it now seems, the interval must either clear 0 or fit within the tolerance.
static double games_needed(Interval difference, double tolerance, uint64_t games) {
    double room = fmax(fabs(difference.estimate), tolerance - fabs(difference.estimate));
    if (room <= 0) return INFINITY;
    double shrink = fmax((difference.high - difference.low) / 2 / room, 1) * POWER_MARGIN;
    double needed = (double)games * shrink * shrink, unit = pow(10, fmax(floor(log10(needed)) - 1, 0));
    return ceil(needed / unit) * unit;
}

static void fold_pair(const Batch *batch, const SeedGroup *groups) {
    ComparisonTally *tally = batch->tally;
    const Metrics *metrics = batch->context;
    analyser_fold(&batch->arms[0].analyser, &tally->original, NULL, &groups[0]);
    analyser_fold(&batch->arms[1].analyser, &tally->changed, NULL, &groups[1]);
    for (int index = 0; index < metrics->count; index++)
        difference_add(&tally->differences[index], metrics->items[index], &groups[0], &groups[1]);
}

static bool differs_in_some_game(const Comparison *comparison, int metric) {
    return comparison->tally.differences[metric].highest > 0 || comparison->tally.differences[metric].lowest < 0;
}

static double tolerance_of(const Comparison *comparison, const ComparisonPlan *plan, int metric) {
    if (plan->metric) return plan->tolerance;
    Interval value =
        metric_interval(comparison->metrics.items[metric], &comparison->tally.original, comparison->paired, RISK);
    return plan->tolerance * fmax(fabs(value.estimate), 1);
}

// The first metric that is clearly higher or lower, or else the first that differs in any game, or NO_METRIC.
static int best_mover(const Comparison *comparison, const ComparisonPlan *plan, const ComparisonLook *look) {
    for (int metric = 0; metric < comparison->metrics.count; metric++) {
        ComparisonVerdict verdict = verdict_of(look->differences[metric], tolerance_of(comparison, plan, metric));
        if (verdict == VERDICT_HIGHER || verdict == VERDICT_LOWER) return metric;
    }
    for (int metric = 0; metric < comparison->metrics.count; metric++)
        if (differs_in_some_game(comparison, metric)) return metric;
    return NO_METRIC;
}

static void choose_metric(Comparison *comparison, const ComparisonPlan *plan, const ComparisonLook *look, int first) {
    const ComparisonTally *tally = &comparison->tally;
    const char *stuck =
        win_rate_stuck_reason(tally->original.outcomes[SAND_VICTORY] + tally->changed.outcomes[SAND_VICTORY],
                              2 * look->games, comparison->endless);
    bool is_win_rate = comparison->metrics.items[first].kind == METRIC_WIN_RATE;
    bool can_move = is_win_rate ? !stuck : differs_in_some_game(comparison, first);
    int mover = can_move ? NO_METRIC : best_mover(comparison, plan, look);
    bool switches = !plan->metric && is_win_rate && mover != NO_METRIC;
    comparison->metric = switches ? mover : first;
    comparison->better_metric = switches ? NO_METRIC : mover;
    comparison->metric_reason = !plan->metric && (switches || comparison->endless) ? stuck : NULL;
}

static void take_look(Comparison *comparison, const ComparisonPlan *plan, uint64_t games) {
    const Metrics *metrics = &comparison->metrics;
    int first = plan->metric ? metrics_index(metrics, plan->metric) : metrics_default(metrics, comparison->endless);
    assert(first != NO_METRIC && comparison->look_count < LOOK_LIMIT);
    ComparisonLook *look = &comparison->looks[comparison->look_count++];
    look->games = games;
    for (int metric = 0; metric < metrics->count; metric++) {
        // Any of the others may be picked for having moved, so they share the risk.
        double risk = metric == first ? look->risk : look->risk / (metrics->count - 1);
        look->differences[metric] = metric_difference(metrics->items[metric], &comparison->tally.differences[metric],
                                                      &comparison->tally.original, risk);
    }
    choose_metric(comparison, plan, look, first);
    Interval difference = look->differences[comparison->metric];
    comparison->tolerance = tolerance_of(comparison, plan, comparison->metric);
    comparison->verdict = verdict_of(difference, comparison->tolerance);
    comparison->games_needed = games_needed(difference, comparison->tolerance, games);
    Metric chosen = metrics->items[comparison->metric];
    comparison->original_value = metric_interval(chosen, &comparison->tally.original, comparison->paired, RISK);
    comparison->changed_value = metric_interval(chosen, &comparison->tally.changed, comparison->paired, RISK);
}

// Ticks of two lengths cannot be subtracted.
static void drop_length(Metrics *metrics) {
    int index = metrics_index(metrics, "length");
    for (metrics->count--; index < metrics->count; index++) metrics->items[index] = metrics->items[index + 1];
}

sand_result comparison_play(Comparison *comparison, Lab *lab, const ComparisonPlan *plan) {
    *comparison = (Comparison){.metrics = metrics_of(plan->original.game)};
    if (plan->original.game->tick_rate != plan->changed.game->tick_rate) drop_length(&comparison->metrics);
    Arm arms[2] = {0};
    bool opened = arm_open(&arms[0], plan->original, false) && arm_open(&arms[1], plan->changed, false);
    sand_result result = opened ? SAND_OK : SAND_ERROR_MEMORY;
    comparison->paired = arms[0].analyser.paired;
    comparison->endless = arms[0].analyser.endless && arms[1].analyser.endless;
    Batch batch = {
        .label = plan->original.level->id,
        .arms = arms,
        .arm_count = COUNT_OF(arms),
        .seed = plan->seed,
        .tally = &comparison->tally,
        .tally_size = sizeof comparison->tally,
        .fold = fold_pair,
        .context = &comparison->metrics,
    };
    uint32_t planned = plan_looks(plan->games, plan->may_stop_early, comparison->looks);
    for (uint32_t look = 0; look < planned && result >= 0 && !comparison->verdict && !lab->interrupted; look++) {
        bool splits_pair = comparison->paired && plan->seed % 2 == 0 && look + 1 < planned;
        batch.games = comparison->looks[look].games - splits_pair;
        result = lab_play(lab, &batch);
        if (result >= 0 && batch.done) take_look(comparison, plan, batch.done);
    }
    arm_close(&arms[0]);
    arm_close(&arms[1]);
    return result;
}

sand_result comparison_judge_margins(Comparison *comparison, Lab *lab, const ComparisonPlan *plan) {
    Margin original, changed;
    sand_result result = setup_margin(lab, &plan->original, &original);
    if (result >= 0) result = setup_margin(lab, &plan->changed, &changed);
    if (result < 0 || lab->interrupted) return result;
    comparison->original_margin = margin_reported(&original);
    comparison->changed_margin = margin_reported(&changed);
    comparison->original_value = comparison->original_margin.value;
    comparison->changed_value = comparison->changed_margin.value;
    double before = margin_interval(&original).estimate;
    Interval ratio = margin_ratio(&changed, &original, RISK);
    Interval difference = {(ratio.estimate - 1) * before, (ratio.low - 1) * before, (ratio.high - 1) * before};
    comparison->metrics.items[comparison->metric] = margin_metric;
    comparison->looks[0] = (ComparisonLook){comparison->tally.original.games};
    comparison->looks[0].differences[comparison->metric] = difference;
    comparison->look_count = 1;
    comparison->metric_reason = NULL;
    comparison->better_metric = NO_METRIC;
    comparison->tolerance = plan->tolerance * before;
    comparison->verdict = verdict_of(difference, comparison->tolerance);
    // Margins that are out of range look alike however much they differ.
    if (comparison->verdict == VERDICT_SAME && (comparison->original_margin.side || comparison->changed_margin.side))
        comparison->verdict = VERDICT_INCONCLUSIVE;
    comparison->games_needed = INFINITY;
    return SAND_OK;
}
