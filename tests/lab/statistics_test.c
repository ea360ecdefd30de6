// Intervals against published values, and their coverage on draws whose true rates are known.
#include "support/test.h"

#include "base/random.h"
#include "lab/stats/statistics.h"

enum { TRIALS = 2000 };

static double uniform(RandomStream *stream) {
    return (double)(random_next(stream) >> 11) / 9007199254740992.0;
}

static void bounds_match_the_tables(void **unused) {
    (void)unused;
    assert_float_equal(normal_bound(0.05), 1.959964, 1e-5);
    assert_float_equal(normal_bound(0.001), 3.290527, 1e-5);
    assert_float_equal(student_bound(0.05, 1), 12.7062, 1e-3);
    assert_float_equal(student_bound(0.05, 2), 4.3027, 1e-3);
    assert_float_equal(student_bound(0.05, 9), 2.2622, 1e-3);
    assert_float_equal(student_bound(0.01, 30), 2.7500, 1e-3);
    assert_float_equal(student_bound(0.05, 1000), 1.9623, 1e-3);
}

static void wilson_matches_worked_values(void **unused) {
    (void)unused;
    Interval half = wilson_interval(50, 100, RISK), none = wilson_interval(0, 20, RISK);
    assert_float_equal(half.low, 0.40383, 1e-4);
    assert_float_equal(half.high, 0.59617, 1e-4);
    assert_true(none.low == 0);
    assert_float_equal(none.high, 3.841459 / 23.841459, 1e-5);
    assert_true(wilson_interval(20, 20, RISK).high == 1);
}

// Two games of a pair agree with the chance `alike`, and are otherwise independent.
static int pair_intervals_covering(double rate, double alike) {
    RandomStream stream = {1};
    int covering = 0;
    for (int trial = 0; trial < TRIALS; trial++) {
        Moments pairs = {0};
        for (int pair = 0; pair < 100; pair++) {
            bool first = uniform(&stream) < rate;
            bool second = uniform(&stream) < alike ? first : uniform(&stream) < rate;
            moments_add(&pairs, (first + second) / 2.0);
        }
        covering += !interval_excludes(rate_interval(&pairs, 2, RISK), rate);
    }
    return covering;
}

static void rates_over_pairs_cover_the_truth(void **unused) {
    (void)unused;
    assert_in_range(pair_intervals_covering(0.5, 0), TRIALS * 93 / 100, TRIALS * 97 / 100);
    assert_in_range(pair_intervals_covering(0.3, 0.8), TRIALS * 93 / 100, TRIALS * 97 / 100);
    assert_in_range(pair_intervals_covering(0.95, 0.5), TRIALS * 93 / 100, TRIALS * 98 / 100);
}

static int difference_intervals_covering(double better, double worse, int pairs) {
    RandomStream stream = {2};
    int covering = 0;
    for (int trial = 0; trial < TRIALS; trial++) {
        Moments differences = {0};
        for (int pair = 0; pair < pairs; pair++) {
            double draw = uniform(&stream);
            moments_add(&differences, draw < better ? 1 : draw < better + worse ? -1 : 0);
        }
        covering += !interval_excludes(difference_interval(&differences, RISK), better - worse);
    }
    return covering;
}

static void differences_cover_the_truth_even_when_rare(void **unused) {
    (void)unused;
    assert_in_range(difference_intervals_covering(0.3, 0.2, 200), TRIALS * 93 / 100, TRIALS * 97 / 100);
    assert_in_range(difference_intervals_covering(0.01, 0, 100), TRIALS * 93 / 100, TRIALS);
    assert_in_range(difference_intervals_covering(0.2, 0.1, 10), TRIALS * 93 / 100, TRIALS);
}

// A tower deals a mean of 3 for a mean of 2 gold, and the others 3 for 4: half the damage for a third of the gold.
static void a_ratio_of_shares_covers_the_truth(void **unused) {
    (void)unused;
    RandomStream stream = {3};
    int covering = 0;
    for (int trial = 0; trial < TRIALS; trial++) {
        ShareRatio ratio = {0};
        for (int game = 0; game < 50; game++) {
            double gold = 4 * uniform(&stream), damage = gold * (1 + uniform(&stream));
            share_ratio_add(&ratio,
                            (double[]){damage, damage + 6 * uniform(&stream), gold, gold + 8 * uniform(&stream)});
        }
        covering += !interval_excludes(share_ratio_interval(&ratio, RISK), 1.5);
    }
    assert_in_range(covering, TRIALS * 93 / 100, TRIALS * 97 / 100);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(bounds_match_the_tables),
        cmocka_unit_test(wilson_matches_worked_values),
        cmocka_unit_test(rates_over_pairs_cover_the_truth),
        cmocka_unit_test(differences_cover_the_truth_even_when_rare),
        cmocka_unit_test(a_ratio_of_shares_covers_the_truth),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
