// Finds each seed's turning point for a setup's own bots.
#include "lab/search/turns/margin.h"

#include "lab/search/turns/bench.h"

#include <math.h>

#define TURN_MARGIN_SEED (SEARCH_SEED + (UINT64_C(1) << 39))

enum { FINE_MARGIN_GAMES = 7 }; // which come within 5%
enum { MOST_WORTH_TRIALS = 1000000 };

bool turn_level_has_margin(const Game *game, const Definition *level) {
    const TurnHooks *hooks = analysis_of(base_ruleset(game->ruleset))->turns;
    return hooks && hooks->faces_content && (game->battles || hooks->faces_content(level));
}

sand_result turn_margin(Lab *lab, const Setup *setup, uint32_t seeds, Margin *margin) {
    assert(seeds <= MARGIN_SEED_LIMIT && !margin->count);
    if (!turn_level_has_margin(setup->game, setup->level)) return SAND_OK;
    TurnBench bench;
    bench_open_bare(&bench, lab, setup, "margins", TURN_MARGIN_SEED);
    bench.has_margin = true;
    bench.margin_games = FINE_MARGIN_GAMES;
    bench.checks_ends = true;
    margin->most = MOST_TURN_MARGIN;
    const Contender *played = bench_play(&bench, &(TurnCandidate){.leaves_bots = true}, seeds);
    for (; played && margin->count < seeds; margin->count++)
        margin->factors[margin->count] = exp2(played->trials.items[margin->count].score);
    margin->games = bench.optimiser.games;
    return bench_close(&bench);
}

static double quantile_of_sorted(const double *values, uint32_t count, double share) {
    const double place = fmax(0, fmin(share * count - 0.5, count - 1));
    const double below = values[(uint32_t)floor(place)], above = values[(uint32_t)ceil(place)];
    return below + (above - below) * (place - floor(place));
}

Interval margin_of_turning_points(double *octaves, uint32_t count) {
    assert(count);
    sort_reals(octaves, count);
    const uint32_t outside = (uint32_t)fmax(0, floor((count - normal_bound(RISK) * sqrt(count)) / 2) - 1);
    return (Interval){exp2(quantile_of_sorted(octaves, count, 0.5)), exp2(octaves[outside]),
                      exp2(octaves[count - 1 - outside])};
}

// The win rate is the share of all seeds whose turning point is above 1. So it says on which side of 1 the median lies,
// and how far along that side's turning points, where a few seeds could be mostly on the other side by chance.
Interval margin_at_win_rate(double *octaves, uint32_t count, Interval win_rate) {
    Interval margin = margin_of_turning_points(octaves, count);
    uint32_t lost = 0;
    while (lost < count && octaves[lost] < 0) lost++;
    const double won = win_rate.estimate;
    if (won >= 0.5)
        margin.estimate = lost < count ? exp2(quantile_of_sorted(octaves + lost, count - lost, 1 - 0.5 / won)) : 1;
    else
        margin.estimate = lost ? exp2(quantile_of_sorted(octaves, lost, 0.5 / (1 - won))) : 1;
    // Seeds that contradict the win rate set no bound on its side.
    if (win_rate.low > 0.5 && margin.high < 1) margin.high = exp2(MARGIN_OCTAVES);
    if (win_rate.high < 0.5 && margin.low > 1) margin.low = exp2(-MARGIN_OCTAVES);
    margin.low = fmin(win_rate.low > 0.5 ? fmax(margin.low, 1) : margin.low, margin.estimate);
    margin.high = fmax(win_rate.high < 0.5 ? fmin(margin.high, 1) : margin.high, margin.estimate);
    return margin;
}

// What seat 0 plays by: the strategy that its bot names, or else its habits.
static TurnCandidate usual_play(TurnBench *bench) {
    Bot *bot = NULL;
    bench_fail(bench, bot_new(bench->setup.game, bench->setup.bots.items[0], bench->lab->problems, &bot));
    const BotWeights *practised = bot && bot_takes_practice(bot) ? bench->setup.practised[0] : NULL;
    const TurnStrategy *habits = practised ? practised->habits : NULL;
    const TurnCandidate usual = candidate_of_habits(bot && bot->strategy ? &bot->strategy->turns : habits);
    bot_free(bot);
    return usual;
}

// As when a playtest weighs it, a piece that is offered is taken at the first chance, and a run is sure to offer it.
sand_result turn_piece_worth(Lab *lab, const Setup *setup, const char *id, const Batch *batch, Interval *out) {
    const Word piece = words_find(&setup->game->words, id);
    TurnBench bench;
    bench_open(&bench, lab, setup, batch->label, batch->seed);
    if (bench_is_stopped(&bench)) return bench_close(&bench);
    bench.has_margin = true;
    TurnCandidate with = usual_play(&bench), without = with;
    candidate_do_without(&without, piece);
    if (bench_is_dealt(&bench, piece)) {
        without.withheld.pieces[0] = piece;
    } else if (bench_facts(&bench, 0, piece)->offers) {
        candidate_take_first(&with, piece);
        with.offered = without.offered = bench.hooks->put_on_offer ? piece : 0;
    }
    const int64_t trials = int_clamp((int64_t)batch->games / bench.margin_games, 2, MOST_WORTH_TRIALS);
    const Moments lead = bench_lead(&bench, &with, &without, (uint32_t)trials);
    if (lead.count) *out = ratio_of_octaves(difference_interval(&lead, 1, RISK));
    return bench_close(&bench);
}
