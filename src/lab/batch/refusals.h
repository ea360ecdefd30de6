// Commands of a script, and steps of a strategy, that the rules refused.
#ifndef SAND_LAB_BATCH_REFUSALS_H
#define SAND_LAB_BATCH_REFUSALS_H
#include "lab/analysis.h"
#include "lab/batch/driver.h"

enum { TALLIED_REFUSAL_LIMIT = 16 };

bool setup_may_be_refused(const Driver *driver); // it has a script, or a bot that follows steps

// Plays the game again to find which they were, as a real-time command is refused some time after it is sent.
// `out` starts zeroed. 0, or an error.
sand_result refusals_find(Driver *driver, uint64_t seed, Refusal out[GAME_REFUSAL_LIMIT]);

// The first few different ones in a level's games. Zero is an empty one.
typedef struct RefusalTally {
    uint32_t count;
    struct TalliedRefusal {
        Refusal refusal;
        uint64_t games, times, first_seed;
    } items[TALLIED_REFUSAL_LIMIT];
} RefusalTally;

void refusals_fold(RefusalTally *tally, const GameResult *result);
void refusals_report(const RefusalTally *tally, const Setup *setup, uint64_t games, Report *report); // as findings

#endif
