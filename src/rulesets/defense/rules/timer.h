// A repeating timer that keeps the fraction of a tick, so that a rate written in seconds comes true at any tick rate.
#ifndef SAND_DEFENSE_RULES_TIMER_H
#define SAND_DEFENSE_RULES_TIMER_H
#include "rulesets/defense/content/content.h"

#include <assert.h>

// Ticks to eight decimal places, as the product of a cooldown and a haste has that many.
typedef int64_t FinePeriod;

#define FINE_TICK (NUM_ONE * NUM_ONE)
#define TIMER_PERIOD_LIMIT (SECONDS_LIMIT * TICK_RATE_LIMIT * NUM_ONE)

// A period of 0 is one tick.
static inline FinePeriod period_fine(Period period) {
    return period_or_tick(period) * NUM_ONE;
}

static inline Period period_coarse(FinePeriod period) {
    return int_divide(period, NUM_ONE, ROUND_NEAREST);
}

// Its exact ready time is `ready_at` less `early`.
typedef struct Timer {
    int32_t ready_at;  // the first tick in which it is ready
    int32_t early;     // below FINE_TICK
    FinePeriod period; // the cooldown that is being waited out; with 0, modifiers leave the wait alone
} Timer;

// `wait` counts from the tick `now`.
static inline void timer_wait(Timer *timer, int32_t now, FinePeriod wait) {
    assert(wait > -FINE_TICK && wait <= TIMER_PERIOD_LIMIT);
    const int64_t ticks = (wait + FINE_TICK - 1) / FINE_TICK;
    timer->ready_at = now + (int32_t)ticks;
    timer->early = (int32_t)(ticks * FINE_TICK - wait);
}

// Starts the next period. If the timer became ready in this very tick, the period counts from the exact time, and may
// end in this tick too. Otherwise it counts from now, so time spent ready and idle is never banked.
static inline void timer_restart(Timer *timer, int32_t now, FinePeriod period) {
    const FinePeriod head_start = timer->ready_at == now ? timer->early : 0;
    timer_wait(timer, now, period - head_start);
    timer->period = period;
}

static inline bool timer_is_running(const Timer *timer, int32_t now) {
    return timer->period && timer->ready_at > now;
}

// Changes the period of a running timer. The share of it that has passed stays the same.
static inline void timer_rescale(Timer *timer, int32_t now, FinePeriod period) {
    assert(timer_is_running(timer, now) && period > 0);
    const FinePeriod left = (timer->ready_at - now) * FINE_TICK - timer->early;
    timer_wait(timer, now, int_clamp(int_scale(left, period, timer->period, ROUND_NEAREST), 1, TIMER_PERIOD_LIMIT));
    timer->period = period;
}

#endif
