// Finds each seed's turning point by widening steps and then bisection.
#include "lab/search/real_time/margin.h"

#include "lab/search/solver.h"

#include <assert.h>
#include <math.h>

#define MARGIN_SEED (SEARCH_SEED + (UINT64_C(1) << 39))
#define RESOLUTION 1.06 // bisection ends once a win and a loss are this near
#define COARSEST_RESOLUTION 1.2
#define STRIDE_SHARE 0.99 // of the resolution, for the first step. It is squared at each step after that

enum { SCOUTING_SEEDS = 2, FEWEST_SEEDS_FOR_SPREAD = 6 };

typedef struct TurningPointSearch {
    double guess, resolution;
} TurningPointSearch;

static bool find_turning_point(void *worker, const void *candidate, uint64_t seed, Trial *out) {
    TrialPlayers players = trial_player_context(worker)->players;
    const TurningPointSearch *search = candidate;
    players.factor = search->guess;
    double won_at = 0, lost_at = INFINITY, stride = search->resolution * STRIDE_SHARE;
    while (won_at < MOST_FACTOR && lost_at > LEAST_FACTOR && lost_at > won_at * search->resolution) {
        Trial game;
        if (!trial_play(worker, players, seed, &game)) return false;
        out->games++;
        out->steps += game.steps;
        out->error = game.error;
        if (game.error) return true;
        *(game.notes[NOTE_WON] > 0 ? &won_at : &lost_at) = players.factor;
        if (isinf(lost_at))
            players.factor = fmin(won_at * stride, MOST_FACTOR);
        else
            players.factor = won_at > 0 ? sqrt(won_at * lost_at) : fmax(lost_at / stride, LEAST_FACTOR);
        stride *= stride;
    }
    out->score = isinf(lost_at) ? MOST_FACTOR : won_at > 0 ? sqrt(won_at * lost_at) : LEAST_FACTOR;
    return true;
}

static void measure_seeds(Optimiser *optimiser, double guess, uint32_t seeds, Margin *margin) {
    if (margin->count >= seeds) return;
    if (margin->count) guess = margin_interval(margin).estimate;
    guess = fmin(fmax(guess, LEAST_FACTOR), MOST_FACTOR);
    optimiser_restart(optimiser, MARGIN_SEED + margin->count);
    Contender *contender =
        optimiser_contender(optimiser, &(TurningPointSearch){guess, fmax(margin->resolution, RESOLUTION)});
    optimiser_play(optimiser, &contender, 1, seeds - margin->count);
    if (!contender) return;
    EACH(const Trial, trial, contender->trials) {
        margin->factors[margin->count++] = trial->score;
        margin->games += trial->games;
    }
}

// The first few seeds mend the guess, from which the rest begin.
sand_result margin_measure(LevelTrials *trials, TrialPlayers players, uint32_t seeds, Margin *margin) {
    assert(seeds <= MARGIN_SEED_LIMIT);
    margin->most = MOST_FACTOR;
    TrialContext context = {trials, players};
    Optimiser optimiser = trials_optimiser(&context, "margins", MARGIN_SEED);
    optimiser.candidate_size = sizeof(TurningPointSearch);
    optimiser.play = find_turning_point;
    const double guess = players.factor > 0 ? players.factor : 1;
    measure_seeds(&optimiser, guess, seeds < SCOUTING_SEEDS ? seeds : SCOUTING_SEEDS, margin);
    measure_seeds(&optimiser, guess, seeds, margin);
    const sand_result result = optimiser.result;
    const uint64_t candidates = trials->candidates;
    trials_close_optimiser(&optimiser);
    trials->candidates = candidates; // its guesses are no strategies
    return result;
}

sand_result lab_margin(Lab *lab, const Setup *setup, uint32_t seeds, Margin *margin) {
    if (!level_can_be_searched(setup->game)) return SAND_OK;
    LevelTrials trials;
    sand_result result = level_trials_open(&trials, lab, setup, true);
    if (result >= 0) result = margin_measure(&trials, (TrialPlayers){setup}, seeds, margin);
    level_trials_close(&trials);
    return result;
}

// How many of the lowest values, and as many of the highest, lie outside the median's 95% interval.
static uint32_t values_outside(uint32_t count) {
    double chance = pow(0.5, count), tail = chance;
    uint32_t outside = 0;
    for (; outside < count / 2; outside++) {
        chance *= (double)(count - outside) / (outside + 1);
        tail += chance;
        if (tail > RISK / 2) break;
    }
    return outside;
}

Interval margin_interval(const Margin *margin) {
    if (!margin->count) return (Interval){NAN, NAN, NAN};
    Margin sorted = *margin;
    const uint32_t count = margin->count, outside = values_outside(count);
    sort_reals(sorted.factors, count);
    const double slack = sqrt(fmax(margin->resolution, RESOLUTION));
    return (Interval){sqrt(sorted.factors[(count - 1) / 2] * sorted.factors[count / 2]),
                      sorted.factors[outside] / slack, sorted.factors[count - 1 - outside] * slack};
}

ReportedMargin margin_reported(const Margin *margin) {
    const Interval found = margin_interval(margin);
    return margin->count ? margin_for_report(found, margin->most) : (ReportedMargin){found};
}

// Each turning point is known only to within the resolution, so there is a width even where every seed agrees.
Interval margin_ratio(const Margin *first, const Margin *second, double risk) {
    Moments logs = {0};
    for (uint32_t seed = 0; seed < first->count && seed < second->count; seed++)
        moments_add(&logs, log(first->factors[seed] / second->factors[seed]));
    if (logs.count < 2) return (Interval){logs.count ? exp(logs.mean) : NAN, 0, INFINITY};
    const double spread = student_bound(risk, logs.count - 1) * sqrt(moments_variance(&logs) / (double)logs.count);
    const double reach = fmax(spread, log(RESOLUTION));
    return (Interval){exp(logs.mean), exp(logs.mean - reach), exp(logs.mean + reach)};
}

// The middle half of the seeds spans about 1.35 standard deviations, so rounding to half of that adds 4% to the
// variance of this margin, and less to that of a ratio.
Margin margin_to_compare_with(const Margin *other) {
    if (other->count < FEWEST_SEEDS_FOR_SPREAD) return (Margin){0};
    Margin sorted = *other;
    sort_reals(sorted.factors, sorted.count);
    const double middle_half = sorted.factors[sorted.count - 1 - sorted.count / 4] / sorted.factors[sorted.count / 4];
    return (Margin){.resolution = fmin(sqrt(middle_half), COARSEST_RESOLUTION)};
}

bool margin_is_nothing(const Margin *margin) {
    return margin_interval(margin).estimate <= LEAST_FACTOR * RESOLUTION;
}
