// Intervals for rates, means and paired differences.
#include "lab/stats/statistics.h"

#include "base/memory.h"

#include <assert.h>
#include <math.h>

#define QUARTER_TURN 1.57079632679489661923

enum { BISECTIONS = 60, EXACT_STUDENT_LIMIT = 200 };

void moments_add(Moments *moments, double value) {
    double distance = value - moments->mean;
    moments->least = moments->count ? fmin(moments->least, value) : value;
    moments->most = moments->count ? fmax(moments->most, value) : value;
    moments->count++;
    moments->mean += distance / (double)moments->count;
    moments->squares += distance * (value - moments->mean);
}

double moments_variance(const Moments *moments) {
    return moments->count < 2 ? 0 : moments->squares / (double)(moments->count - 1);
}

double normal_bound(double risk) {
    assert(risk > 0 && risk < 1);
    double low = 0, high = 40;
    for (int step = 0; step < BISECTIONS; step++) {
        double middle = (low + high) / 2;
        if (erfc(middle / sqrt(2)) > risk)
            low = middle;
        else
            high = middle;
    }
    return high;
}

// The chance that |t| is below sqrt(freedom) x tan(angle), by the finite series for whole degrees of freedom.
static double student_within(double angle, uint64_t freedom) {
    bool odd = freedom % 2;
    double cosine = cos(angle), term = odd ? cosine : 1, sum = 0;
    for (uint64_t power = odd; power + 2 <= freedom; power += 2) {
        sum += term;
        term *= cosine * cosine * (double)(power + 1) / (double)(power + 2);
    }
    return odd ? (angle + sin(angle) * sum) / QUARTER_TURN : sin(angle) * sum;
}

double student_bound(double risk, uint64_t freedom) {
    assert(freedom >= 1);
    if (freedom > EXACT_STUDENT_LIMIT) {
        double z = normal_bound(risk);
        return z + (z * z * z + z) / (4 * (double)freedom);
    }
    double low = 0, high = QUARTER_TURN;
    for (int step = 0; step < BISECTIONS; step++) {
        double middle = (low + high) / 2;
        if (1 - student_within(middle, freedom) > risk)
            low = middle;
        else
            high = middle;
    }
    return sqrt((double)freedom) * tan(high);
}

Interval wilson_interval(double successes, double trials, double risk) {
    if (trials <= 0) return (Interval){0, 0, 1};
    double z = normal_bound(risk), rate = successes / trials, weight = z * z / trials;
    double centre = (rate + weight / 2) / (1 + weight);
    double reach = sqrt(weight * fmax(0, rate * (1 - rate)) + weight * weight / 4) / (1 + weight);
    return (Interval){rate, rate <= 0 ? 0 : centre - reach, rate >= 1 ? 1 : centre + reach};
}

Interval rate_interval(const Moments *groups, uint32_t games_in_group, double risk) {
    double count = (double)groups->count, independent = groups->mean * (1 - groups->mean);
    double trials = count;
    if (games_in_group > 1 && groups->count > 1 && independent > 0) {
        // One imagined group of the widest spread keeps a run of evenly split groups from claiming certainty.
        double spread = (groups->squares + independent) / count;
        trials = fmax(count, count * independent / spread);
    }
    return wilson_interval(groups->mean * trials, trials, risk);
}

// What a sample says of its mean, for one risk.
typedef struct SampleSpread {
    double variance; // of one value
    double weight;   // z squared, over the size of the sample
    double student;  // how far Student's interval reaches
} SampleSpread;

static SampleSpread sample_spread(double variance, double size, uint64_t count, double risk) {
    double z = normal_bound(risk);
    double student = count < 2 ? INFINITY : student_bound(risk, count - 1) * sqrt(variance / fmax(size - 1, 1));
    return (SampleSpread){variance, z * z / size, student};
}

static SampleSpread moments_spread(const Moments *values, double risk) {
    double count = fmax((double)values->count, 1);
    return sample_spread(values->squares / count, count, values->count, risk);
}

// How far the true mean may lie towards an outcome that is `distance` away. This is Wilson's reasoning for any
// distribution: mix that outcome into the sample until the sample's mean would be a surprise, given the mixture's own
// spread. Student's interval is the wider one where the sample is small, and is then used instead.
static double reach_towards(SampleSpread spread, double distance) {
    if (distance <= 0) return spread.student;
    double weight = spread.weight, half_slope = weight * (distance - spread.variance / distance) / 2;
    double reach =
        (half_slope + sqrt(half_slope * half_slope + (1 + weight) * weight * spread.variance)) / (1 + weight);
    return fmax(reach, spread.student);
}

// With room for outcomes at `bottom` and `top`, and no further than `floor` and `ceiling`.
static Interval interval_between(const Moments *values, double bottom, double top, double floor, double ceiling,
                                 double risk) {
    SampleSpread spread = moments_spread(values, risk);
    double mean = values->mean;
    return (Interval){mean, fmin(fmax(mean - reach_towards(spread, mean - bottom), floor), mean),
                      fmax(fmin(mean + reach_towards(spread, top - mean), ceiling), mean)};
}

// Values that have never varied give no scale for the one that will, so their own size stands in.
static double unseen_distance(const Moments *values) {
    return values->most > values->least ? 0 : fmax(fabs(values->mean), 1);
}

Interval mean_interval(const Moments *values, double risk) {
    double floor = values->least < 0 ? -INFINITY : 0, unseen = unseen_distance(values);
    return interval_between(values, fmax(values->least - unseen, floor), values->most + unseen, floor, INFINITY, risk);
}

Interval amount_interval(const Moments *values, double ceiling, double risk) {
    if (values->least < 0) return mean_interval(values, risk);
    bool is_capped = ceiling > 0 && values->most <= ceiling;
    double top = is_capped ? ceiling : values->most + unseen_distance(values);
    return interval_between(values, 0, top, 0, is_capped ? ceiling : INFINITY, risk);
}

Interval difference_interval(const Moments *differences, double span, double risk) {
    span = fmax(span, fmax(-differences->least, differences->most));
    return interval_between(differences, -span, span, -span, span, risk);
}

void share_add(ShareSums *share, double part, double whole) {
    share->count++;
    share->part += part;
    share->whole += whole;
    share->part_squares += part * part;
    share->whole_squares += whole * whole;
    share->products += part * whole;
}

// Each game's own share counts by the size of its whole, so a few large games make a small sample (Kish).
Interval share_interval(const ShareSums *share, double risk) {
    if (share->whole <= 0) return (Interval){0, 0, 1};
    double estimate = share->part / share->whole, size = share->whole * share->whole / share->whole_squares;
    double squares = share->part_squares - 2 * estimate * share->products + estimate * estimate * share->whole_squares;
    SampleSpread spread = sample_spread(fmax(squares, 0) / share->whole_squares, size, share->count, risk);
    return (Interval){estimate, fmax(estimate - reach_towards(spread, estimate), 0),
                      fmin(estimate + reach_towards(spread, 1 - estimate), 1)};
}

void share_ratio_add(ShareRatio *ratio, const double terms[SHARE_TERMS]) {
    ratio->count++;
    for (int row = 0; row < SHARE_TERMS; row++) {
        ratio->sums[row] += terms[row];
        for (int column = 0; column < SHARE_TERMS; column++) ratio->products[row][column] += terms[row] * terms[column];
    }
}

// The delta method on its logarithm.
Interval share_ratio_interval(const ShareRatio *ratio, double risk) {
    static const double SIGNS[SHARE_TERMS] = {1, -1, -1, 1};
    const double *sums = ratio->sums;
    if (sums[1] <= 0 || sums[2] <= 0) return (Interval){NAN, NAN, NAN};
    double estimate = sums[0] / sums[1] / (sums[2] / sums[3]), squares = 0, count = (double)ratio->count;
    if (ratio->count < 2) return (Interval){estimate, 0, INFINITY};
    double unseen = wilson_interval(0, count, risk).high; // the share of games that could be unlike any seen
    if (estimate <= 0) return (Interval){0, 0, unseen / (sums[2] / sums[3])};
    for (int row = 0; row < SHARE_TERMS; row++)
        for (int column = 0; column < SHARE_TERMS; column++)
            squares += SIGNS[row] * SIGNS[column] * ratio->products[row][column] / (sums[row] * sums[column]);
    double factor = exp(student_bound(risk, ratio->count - 1) * sqrt(fmax(squares, 0) * count / (count - 1)));
    factor = fmax(factor, 1 + unseen);
    return (Interval){estimate, estimate / factor, estimate * factor};
}

Interval ratio_of_octaves(Interval octaves) {
    return (Interval){exp2(octaves.estimate), exp2(octaves.low), exp2(octaves.high)};
}

static bool is_smaller_real(const void *first, const void *second, void *context) {
    (void)context;
    return *(const double *)first < *(const double *)second;
}

void sort_reals(double *values, size_t count) {
    sort_items(values, count, sizeof *values, is_smaller_real, NULL);
}
