// Intervals against published values, and their coverage on draws whose true rates are known.
#include "support/test.h"

#include "base/random.h"
#include "lab/search/turns/margin.h"
#include "lab/stats/claims.h"

#include <math.h>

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
        covering += !interval_excludes(difference_interval(&differences, 1, RISK), better - worse);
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

// An amount that is `usual`, give or take `jitter`, and `rare` with the chance `rate`.
typedef struct RareAmount {
    double usual, jitter, rare, rate, ceiling;
    int games;
} RareAmount;

static int amount_intervals_covering(RareAmount amount) {
    RandomStream stream = {4};
    int covering = 0;
    for (int trial = 0; trial < TRIALS; trial++) {
        Moments values = {0};
        for (int game = 0; game < amount.games; game++) {
            double usual = amount.usual + amount.jitter * (2 * uniform(&stream) - 1);
            moments_add(&values, uniform(&stream) < amount.rate ? amount.rare : usual);
        }
        Interval mean = amount_interval(&values, amount.ceiling, RISK);
        assert_true(mean.low >= 0 && mean.low < mean.high && (amount.ceiling == 0 || mean.high <= amount.ceiling));
        covering += !interval_excludes(mean, amount.usual + amount.rate * (amount.rare - amount.usual));
    }
    return covering;
}

static void means_cover_rare_large_outcomes_and_stay_possible(void **unused) {
    (void)unused;
    const RareAmount amounts[] = {
        {20, 0, 0, 0.001, 20, 200},  // a rout that most reports never see
        {18, 1, 0, 0.01, 20, 200},   // the same, among small losses
        {0, 0, 20, 0.005, 20, 200},  // a level that is all but never won
        {26, 10, 900, 0.02, 0, 200}, // a jackpot with no known limit
        {26, 25, 26, 0, 0, 3},       // too few games for anything but Student
    };
    for (size_t index = 0; index < sizeof amounts / sizeof *amounts; index++)
        assert_in_range(amount_intervals_covering(amounts[index]), TRIALS * 92 / 100, TRIALS);
    assert_in_range(amount_intervals_covering((RareAmount){10, 10, 0, 0, 20, 200}), TRIALS * 94 / 100,
                    TRIALS * 98 / 100);
}

static void a_mean_of_wins_and_losses_reaches_as_far_as_wilson(void **unused) {
    (void)unused;
    Moments values = {0};
    for (int game = 0; game < 20; game++) moments_add(&values, 0);
    assert_float_equal(amount_interval(&values, 1, RISK).high, 3.841459 / 23.841459, 1e-5);
}

static void a_large_difference_is_neither_skewed_nor_impossible(void **unused) {
    (void)unused;
    Moments all_lost = {0}, large = {0};
    for (int game = 0; game < 50; game++) {
        moments_add(&all_lost, -1);
        moments_add(&large, 500 + game % 2);
    }
    assert_true(difference_interval(&all_lost, 1, RISK).low == -1);
    Interval interval = difference_interval(&large, 1000, RISK);
    assert_true(interval.low < 500.5 && interval.high > 500.5 && interval.high <= 1000);
}

// One game in 330 costs 20 lives, which is three tolerances of 0.02.
static void a_rare_change_seldom_fits_within_the_tolerance(void **unused) {
    (void)unused;
    RandomStream stream = {5};
    int fitting = 0;
    for (int trial = 0; trial < 100; trial++) {
        Moments differences = {0};
        bool fits = false;
        for (int game = 1; game <= 2000; game++) {
            moments_add(&differences, uniform(&stream) < 0.003 ? -20 : 0);
            if (game % 100 == 0) fits |= difference_interval(&differences, 20, RISK).low >= -0.02;
        }
        fitting += fits;
    }
    assert_in_range(fitting, 0, 5);
}

// Four equal waves, of which one leaks a few lives in one game of fifty.
static void equal_parts_are_seldom_claimed_to_differ(void **unused) {
    (void)unused;
    RandomStream stream = {6};
    int covering = 0, claiming = 0;
    for (int trial = 0; trial < TRIALS; trial++) {
        ShareSums shares[4] = {0};
        for (int game = 0; game < 200; game++) {
            double lost = uniform(&stream) < 0.02 ? ceil(5 * uniform(&stream)) : 0;
            int leaking = (int)(4 * uniform(&stream));
            for (int wave = 0; wave < 4; wave++) share_add(&shares[wave], wave == leaking ? lost : 0, lost);
        }
        covering += !interval_excludes(share_interval(&shares[0], RISK), 0.25);
        bool claims = false;
        for (int wave = 0; wave < 4; wave++) claims |= share_interval(&shares[wave], RISK / 4).low > 0.45;
        claiming += claims;
    }
    assert_in_range(covering, TRIALS * 93 / 100, TRIALS);
    assert_in_range(claiming, 0, TRIALS / 20);
}

static void never_needs_enough_tries(void **unused) {
    (void)unused;
    // 0.8 to the power of 13 is 0.055, and to the power of 14 is 0.044.
    assert_false(may_claim_never(13, RISK));
    assert_true(may_claim_never(14, RISK));
    assert_true(median_of((double[]){9, -1, 2, 0}, 4) == 1);
}

// Turning points are spread evenly over two octaves, so that `won` of them are above 1. Six seeds often mislead.
static void a_margin_agrees_with_its_win_rate_and_covers_the_truth(void **unused) {
    (void)unused;
    RandomStream stream = random_stream(1, RANDOM_BOT, 0);
    for (int wins = 0; wins <= 300; wins += 100) {
        const double won = wins / 300.0, truth = exp2(2 * won - 1);
        int covered = 0;
        for (int trial = 0; trial < TRIALS; trial++) {
            double octaves[6];
            for (int seed = 0; seed < 6; seed++) octaves[seed] = 2 * (won - uniform(&stream));
            const Interval margin = margin_at_win_rate(octaves, 6, wilson_interval(wins, 300, RISK));
            assert_true(won > 0.5 ? margin.low >= 1 : margin.high <= 1);
            assert_true(margin.low <= margin.estimate && margin.estimate <= margin.high);
            covered += margin.low <= truth && truth <= margin.high;
        }
        assert_true(covered >= 0.95 * TRIALS);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(bounds_match_the_tables),
        cmocka_unit_test(wilson_matches_worked_values),
        cmocka_unit_test(rates_over_pairs_cover_the_truth),
        cmocka_unit_test(differences_cover_the_truth_even_when_rare),
        cmocka_unit_test(a_ratio_of_shares_covers_the_truth),
        cmocka_unit_test(means_cover_rare_large_outcomes_and_stay_possible),
        cmocka_unit_test(a_mean_of_wins_and_losses_reaches_as_far_as_wilson),
        cmocka_unit_test(a_large_difference_is_neither_skewed_nor_impossible),
        cmocka_unit_test(a_rare_change_seldom_fits_within_the_tolerance),
        cmocka_unit_test(equal_parts_are_seldom_claimed_to_differ),
        cmocka_unit_test(a_margin_agrees_with_its_win_rate_and_covers_the_truth),
        cmocka_unit_test(never_needs_enough_tries),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
