// A paired, sequential comparison.
#include "lab/studies/comparison.h"

#include <math.h>

#define EARLY_RISK (RISK / 5)
#define POWER_MARGIN 1.43 // (1.96 + 0.84) / 1.96: four chances in five of a verdict

enum { FIRST_LOOK = 100 };

uint32_t looks_plan(uint64_t games, bool may_stop_early, ComparisonLook looks[LOOK_LIMIT]) {
    uint32_t early = 0;
    for (uint64_t at = FIRST_LOOK; may_stop_early && at < games && early < LOOK_LIMIT - 1; at *= 2)
        looks[early++].games = at;
    for (uint32_t index = 0; index < early; index++) looks[index].risk = EARLY_RISK / early;
    looks[early] = (ComparisonLook){games, early ? RISK - EARLY_RISK : RISK};
    return early + 1;
}

Verdict verdict_of(Interval difference, double tolerance) {
    if (difference.low >= -tolerance && difference.high <= tolerance) return VERDICT_SAME;
    return difference.low > 0 ? VERDICT_HIGHER : difference.high < 0 ? VERDICT_LOWER : VERDICT_INCONCLUSIVE;
}

const char *verdict_name(Verdict verdict) {
    static const char *const NAMES[] = {"inconclusive", "same", "higher", "lower"};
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
    analyser_fold(&batch->arms[0].analyser, &tally->original, NULL, &groups[0]);
    analyser_fold(&batch->arms[1].analyser, &tally->changed, NULL, &groups[1]);
    difference_add(&tally->difference, *(const Metric *)batch->context, &groups[0], &groups[1]);
}

static void take_look(Comparison *comparison, const ComparisonPlan *question, uint64_t games) {
    ComparisonLook *look = &comparison->looks[comparison->look_count];
    look->games = games;
    Interval difference = difference_interval(&comparison->tally.difference.groups, look->risk);
    if (question->metric.kind == METRIC_WIN_RATE)
        difference = (Interval){difference.estimate, fmax(difference.low, -1), fmin(difference.high, 1)};
    comparison->differences[comparison->look_count++] = difference;
    comparison->verdict = verdict_of(difference, question->tolerance);
    comparison->games_needed = games_needed(difference, question->tolerance, games);
}

sand_result comparison_play(Comparison *comparison, Lab *lab, const ComparisonPlan *question) {
    *comparison = (Comparison){0};
    Arm arms[2] = {0};
    bool opened = arm_open(&arms[0], question->original, false) && arm_open(&arms[1], question->changed, false);
    sand_result result = opened ? SAND_OK : SAND_ERROR_MEMORY;
    comparison->paired = arms[0].analyser.paired;
    Metric metric = question->metric;
    Batch batch = {question->original.level->id,
                   arms,
                   2,
                   question->seed,
                   .tally = &comparison->tally,
                   .tally_size = sizeof comparison->tally,
                   .fold = fold_pair,
                   .context = &metric};
    uint32_t planned = looks_plan(question->games, question->may_stop_early, comparison->looks);
    for (uint32_t look = 0; look < planned && result >= 0 && !comparison->verdict && !lab->interrupted; look++) {
        bool splits_pair = comparison->paired && question->seed % 2 == 0 && look + 1 < planned;
        batch.games = comparison->looks[look].games - splits_pair;
        result = lab_play(lab, &batch);
        if (result >= 0 && batch.done) take_look(comparison, question, batch.done);
    }
    arm_close(&arms[0]);
    arm_close(&arms[1]);
    return result;
}
