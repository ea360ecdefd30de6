// Shares a report's risk among its findings.
#include "lab/stats/claims.h"

#include <math.h>

#define NEVER_RATE 0.2

// A claim uses one end of its interval, and so half of its risk. This leaves room for four kinds of claim that each
// stand exactly at their threshold, and on even content all stand well short of it.
enum { KIND_ALLOWANCE = 2 };

// By all the game's levels, so that a level's findings are the same when it is played alone.
double claim_risk(const Game *game, uint64_t looked_at) {
    return RISK / KIND_ALLOWANCE / fmax(game->levels->count, 1) / fmax((double)looked_at, 1);
}

Interval unseen_rate(uint64_t tries, double risk) {
    return (Interval){0, 0, tries ? 1 - pow(risk, 1 / (double)tries) : 1};
}

bool may_claim_never(uint64_t tries, double risk) {
    return unseen_rate(tries, risk).high < NEVER_RATE;
}

double median_of(double *values, uint32_t count) {
    if (!count) return 0;
    sort_reals(values, count);
    return (values[(count - 1) / 2] + values[count / 2]) / 2;
}
