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
    const Contender *played = bench_play(&bench, &(TurnCandidate){.leaves_bots = true}, seeds);
    for (; played && margin->count < seeds; margin->count++)
        margin->factors[margin->count] = exp2(played->trials.items[margin->count].score);
    margin->games = bench.optimiser.games;
    return bench_close(&bench);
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
