// Intervals for rates, means and paired differences. `risk` is the chance that an interval misses: RISK for 95%, and
// RISK / n to keep n intervals at 95% together.
#ifndef SAND_LAB_STATS_STATISTICS_H
#define SAND_LAB_STATS_STATISTICS_H
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define RISK 0.05
#define ROUNDING_ERROR 1e-9 // running means of the same values may differ by this much

typedef struct Interval {
    double estimate, low, high;
} Interval;

// A running mean and spread. Zero is an empty one.
typedef struct Moments {
    uint64_t count;
    double mean;
    double squares; // of the distances from the mean
    double least, most;
} Moments;

void moments_add(Moments *moments, double value);
double moments_variance(const Moments *moments); // of one value; 0 with fewer than two

double normal_bound(double risk);                    // the z that a normal value exceeds, either way, with this chance
double student_bound(double risk, uint64_t freedom); // the same for Student's t

Interval wilson_interval(double successes, double trials, double risk);
// A rate measured on groups of several games that may be alike, each added as its share of successes. This is Wilson's
// interval for as many independent games as would give the same spread.
Interval rate_interval(const Moments *groups, uint32_t games_in_group, double risk);
// A mean, with room for more of the most extreme values seen. It stays at or above 0 unless a value was below.
Interval mean_interval(const Moments *values, double risk);
// The mean of an amount that can be anything from 0 to `ceiling`, whether or not a game has shown it. A ceiling of 0 is
// not known. An end that a value has passed is no limit.
Interval amount_interval(const Moments *values, double ceiling, double risk);
// The mean of paired differences, any one of which could be as large as `span` either way.
Interval difference_interval(const Moments *differences, double span, double risk);
Interval ratio_of_octaves(Interval octaves); // an octave is a doubling

void sort_reals(double *values, size_t count); // lowest first

// A part's total over a whole's. Zero is an empty one.
typedef struct ShareSums {
    uint64_t count;
    double part, whole, part_squares, whole_squares, products;
} ShareSums;

void share_add(ShareSums *share, double part, double whole);  // of one game
Interval share_interval(const ShareSums *share, double risk); // a share of nothing is 0, and could be any

// One share over another, where each is a part's total over a whole's: (a / A) / (b / B). Zero is an empty one.
enum { SHARE_TERMS = 4 };
typedef struct ShareRatio {
    uint64_t count;
    double sums[SHARE_TERMS], products[SHARE_TERMS][SHARE_TERMS];
} ShareRatio;

void share_ratio_add(ShareRatio *ratio, const double terms[SHARE_TERMS]); // a, A, b and B of one game
Interval share_ratio_interval(const ShareRatio *ratio, double risk);      // NAN where A or b is 0

static inline bool interval_excludes(Interval interval, double value) {
    return interval.low > value || interval.high < value;
}

#endif
