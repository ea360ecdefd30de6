// When the lab may say something of a game. A finding needs the whole of its interval past a threshold that matters to
// a designer, and that interval is widened for all else that the report looked at:
//
//     Interval share = share_interval(&wave->lives, claim_risk(game, wave_count));
//     if (share.low > WAVE_SHARE) report_finding(...);
//
// Even content then has a false finding in at most one report of twenty.
#ifndef SAND_LAB_STATS_CLAIMS_H
#define SAND_LAB_STATS_CLAIMS_H
#include "lab/stats/statistics.h"
#include "sim/game.h"

// The risk for the interval of each of `looked_at` things of one kind in one level: its waves, cards or pairs of cards.
double claim_risk(const Game *game, uint64_t looked_at);

// How often something happens that has not happened in so many independent tries.
Interval unseen_rate(uint64_t tries, double risk);
// Whether those tries are enough to say "never": they rule out one time in five.
bool may_claim_never(uint64_t tries, double risk);

// The threshold for a card or other piece is set from the median one, which a broken piece cannot drag as it does the
// mean. It reorders the values. 0 if there are none.
double median_of(double *values, uint32_t count);

// A game to cite. Zero is none, and then the finding must not be made.
typedef struct ExampleGame {
    double clarity;
    uint64_t seed;
    bool is_found;
} ExampleGame;

// Offer only a game that shows the finding. The clearest is kept, or the first of equals.
static inline void example_offer(ExampleGame *example, uint64_t seed, double clarity) {
    if (!example->is_found || clarity > example->clarity) *example = (ExampleGame){clarity, seed, true};
}

#endif
