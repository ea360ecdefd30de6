// Two versions of a level on the same seeds, played until the difference is clear or the games run out.
#ifndef SAND_LAB_STUDIES_COMPARISON_H
#define SAND_LAB_STUDIES_COMPARISON_H
#include "lab/stats/metric.h"

typedef enum Verdict { VERDICT_INCONCLUSIVE, VERDICT_SAME, VERDICT_HIGHER, VERDICT_LOWER } Verdict;

enum { LOOK_LIMIT = 40 };

// The sequential test. It looks after 100 games, 200, 400 and so on, and once more at the end. The early looks share
// a fifth of the risk and the last has the rest, so the intervals of all the looks hold together at 95%.
typedef struct ComparisonLook {
    uint64_t games;
    double risk;
} ComparisonLook;

uint32_t looks_plan(uint64_t games, bool may_stop_early, ComparisonLook looks[LOOK_LIMIT]); // returns how many
Verdict verdict_of(Interval difference, double tolerance);
const char *verdict_name(Verdict verdict);

typedef struct ComparisonPlan {
    Setup original, changed;
    Metric metric;
    double tolerance;
    uint64_t seed, games;
    bool may_stop_early;
} ComparisonPlan;

typedef struct ComparisonTally {
    Totals original, changed;
    PairedDifference difference;
} ComparisonTally;

typedef struct Comparison {
    ComparisonTally tally;
    bool paired;
    uint32_t look_count; // those made
    ComparisonLook looks[LOOK_LIMIT];
    Interval differences[LOOK_LIMIT];
    Verdict verdict;
    double games_needed; // in all, for a fair chance of a verdict; INFINITY if no number would do
} Comparison;

sand_result comparison_play(Comparison *comparison, Lab *lab, const ComparisonPlan *question);

#endif
