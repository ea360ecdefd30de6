// Improves a strategy one edit at a time. Edits race on the same seeds, and the winners must then beat the strategy
// again on fresh ones, so that luck adds no rule.
#ifndef SAND_LAB_SEARCH_TURNS_CLIMB_H
#define SAND_LAB_SEARCH_TURNS_CLIMB_H
#include "lab/search/turns/bench.h"

typedef struct ClimbPlan {
    uint64_t work;
    uint32_t rounds;
    Word without; // a piece that no edit may bring back, or 0
} ClimbPlan;

// The first round tries the plainest edits for each piece, and later ones draw finer edits at random.
void climb(TurnBench *bench, TurnCandidate *strategy, ClimbPlan plan);
// A round has room for only so many pieces. This goes on to those that the bot never used and no round has yet tried.
void climb_untried(TurnBench *bench, TurnCandidate *strategy, ClimbPlan plan);
bool piece_is_untried(const TurnBench *bench, const TurnCandidate *strategy, Word piece);
// Replaces the strategy if the challenger clearly beats it on fresh seeds.
bool climb_challenge(TurnBench *bench, TurnCandidate *strategy, const TurnCandidate *challenger, uint64_t work);
void climb_prune(TurnBench *bench, TurnCandidate *strategy, uint64_t work); // drops the rules that add nothing

#endif
