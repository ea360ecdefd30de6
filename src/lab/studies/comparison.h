// Two versions of a level on the same seeds, played until the difference is clear or the games run out.
#ifndef SAND_LAB_STUDIES_COMPARISON_H
#define SAND_LAB_STUDIES_COMPARISON_H
#include "lab/batch/batch.h"
#include "lab/stats/margin_range.h"
#include "lab/stats/metric.h"

typedef enum ComparisonVerdict {
    VERDICT_INCONCLUSIVE,
    VERDICT_SAME,
    VERDICT_HIGHER,
    VERDICT_LOWER,
    VERDICT_UNTESTED
} ComparisonVerdict;

enum { LOOK_LIMIT = 40 };

typedef struct ComparisonPlan {
    Setup original, changed;
    const char *metric; // one of the game's, or NULL to choose one that can move
    double tolerance;   // in the units of that metric; for a chosen one, a share of its value
    uint64_t seed, games;
    bool may_stop_early;
} ComparisonPlan;

// The test is sequential. It looks after 100 games, 200, 400 and so on, and once more at the end. The early looks share
// a fifth of the risk and the last has the rest, so the intervals of all the looks hold together at 95%.
typedef struct ComparisonLook {
    uint64_t games;
    double risk;
    Interval differences[METRIC_LIMIT];
} ComparisonLook;

typedef struct ComparisonTally {
    Totals original, changed;
    PairedDifference differences[METRIC_LIMIT];
} ComparisonTally;

typedef struct Comparison {
    Metrics metrics;
    ComparisonTally tally;
    bool paired, endless;
    uint32_t look_count; // those made
    ComparisonLook looks[LOOK_LIMIT];
    // As of the last look:
    int metric;                // the one that the verdict is about
    const char *metric_reason; // why that is not the win rate, if it was chosen; see win_rate_stuck_reason
    int better_metric;         // one that moved, if this one did not; or NO_METRIC
    double tolerance;          // in the metric's units
    Interval original_value, changed_value;
    ReportedMargin original_margin, changed_margin; // zero unless it is judged by them
    ComparisonVerdict verdict;
    double games_needed; // in all, for a fair chance of a verdict; INFINITY if no number would do
} Comparison;

sand_result comparison_play(Comparison *comparison, Lab *lab, const ComparisonPlan *plan);
// Judges by the margin instead, on seeds of its own, after comparison_play. The plan's tolerance is a share of it.
sand_result comparison_judge_margins(Comparison *comparison, Lab *lab, const ComparisonPlan *plan);
const char *verdict_name(ComparisonVerdict verdict);

#endif
