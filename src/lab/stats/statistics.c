// Intervals for rates, means and paired differences.
#include "lab/stats/statistics.h"

#include <assert.h>
#include <math.h>

#define QUARTER_TURN 1.57079632679489661923

enum { BISECTIONS = 60, EXACT_STUDENT_LIMIT = 200 };

void moments_add(Moments *moments, double value) {
    double distance = value - moments->mean;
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

Interval mean_interval(const Moments *values, double risk) {
    if (values->count < 2) return (Interval){values->mean, -INFINITY, INFINITY};
    double reach = student_bound(risk, values->count - 1) * sqrt(moments_variance(values) / (double)values->count);
    return (Interval){values->mean, values->mean - reach, values->mean + reach};
}

// Bonett and Price's adjustment: one imagined pair in each direction.
Interval difference_interval(const Moments *differences, double risk) {
    Moments padded = *differences;
    moments_add(&padded, 1);
    moments_add(&padded, -1);
    Interval interval = mean_interval(&padded, risk);
    double estimate = differences->mean;
    return (Interval){estimate, fmin(interval.low, estimate), fmax(interval.high, estimate)};
}

Interval rate_gap_interval(Interval first, Interval second) {
    double gap = first.estimate - second.estimate;
    return (Interval){gap, gap - hypot(first.estimate - first.low, second.high - second.estimate),
                      gap + hypot(first.high - first.estimate, second.estimate - second.low)};
}

void share_add(ShareSums *share, double part, double whole) {
    share->count++;
    share->part += part;
    share->whole += whole;
    share->part_squares += part * part;
    share->whole_squares += whole * whole;
    share->products += part * whole;
}

// The delta method: the spread of each game's part about the same share of its whole.
Interval share_interval(const ShareSums *share, double risk) {
    if (share->whole <= 0) return (Interval){0, 0, 0};
    double estimate = share->part / share->whole, count = (double)share->count;
    if (share->count < 2) return (Interval){estimate, 0, 1};
    double squares = share->part_squares - 2 * estimate * share->products + estimate * estimate * share->whole_squares;
    double reach = student_bound(risk, share->count - 1) * sqrt(fmax(squares, 0) * count / (count - 1)) / share->whole;
    return (Interval){estimate, fmax(estimate - reach, 0), fmin(estimate + reach, 1)};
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
    if (estimate <= 0) return (Interval){0, 0, 0};
    for (int row = 0; row < SHARE_TERMS; row++)
        for (int column = 0; column < SHARE_TERMS; column++)
            squares += SIGNS[row] * SIGNS[column] * ratio->products[row][column] / (sums[row] * sums[column]);
    double factor = exp(student_bound(risk, ratio->count - 1) * sqrt(fmax(squares, 0) * count / (count - 1)));
    return (Interval){estimate, estimate / factor, estimate * factor};
}
