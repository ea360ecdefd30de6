// Finds each seed's turning point for a setup's own bots.
#include "lab/search/turns/margin.h"

#include "lab/search/turns/bench.h"

#include <math.h>

#define TURN_MARGIN_SEED (SEARCH_SEED + (UINT64_C(1) << 39))

enum { FINE_MARGIN_GAMES = 7 }; // which come within 5%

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
