// A repeating timer that keeps the fraction of a tick, so that a rate written in seconds comes true at any tick rate.
#ifndef SAND_DEFENSE_RULES_TIMER_H
#define SAND_DEFENSE_RULES_TIMER_H
#include "rulesets/defense/content/content.h"

#include <assert.h>

#define TIMER_PERIOD_LIMIT (SECONDS_LIMIT * TICK_RATE_LIMIT)

// Its exact ready time is `ready_at` less `early`.
typedef struct Timer {
    int32_t ready_at; // the first tick in which it is ready
    int32_t early;    // a Num below one tick
    Period period;    // the cooldown that is being waited out; with 0, modifiers leave the wait alone
} Timer;

// `wait` is a Num of ticks from the tick `now`.
static inline void timer_wait(Timer *timer, int32_t now, Num wait) {
    assert(wait > -NUM_ONE && wait <= TIMER_PERIOD_LIMIT);
    const int64_t ticks = (wait + NUM_ONE - 1) / NUM_ONE;
    timer->ready_at = now + (int32_t)ticks;
    timer->early = (int32_t)(NUM(ticks) - wait);
}

// Starts the next period. If the timer became ready in this very tick, the period counts from the exact time, and may
// end in this tick too. Otherwise it counts from now, so time spent ready and idle is never banked.
static inline void timer_restart(Timer *timer, int32_t now, Period period) {
    const Num head_start = timer->ready_at == now ? timer->early : 0;
    timer_wait(timer, now, period - head_start);
    timer->period = period;
}

static inline bool timer_is_running(const Timer *timer, int32_t now) {
    return timer->period && timer->ready_at > now;
}

// Changes the period of a running timer. The share of it that has passed stays the same.
static inline void timer_rescale(Timer *timer, int32_t now, Period period) {
    assert(timer_is_running(timer, now) && period > 0);
    const Num left = NUM(timer->ready_at - now) - timer->early;
    timer_wait(timer, now, int_clamp(int_scale(left, period, timer->period, ROUND_NEAREST), 1, TIMER_PERIOD_LIMIT));
    timer->period = period;
}

#endif
