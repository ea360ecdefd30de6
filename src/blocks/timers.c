// Countdowns and timer sets, in seconds and in whole ticks.
#include "blocks/extremes.h"

#include <sandtable/blocks.h>

bool sand_countdown_tick(float *time, float dt) {
    bool running = *time > 0;
    *time = float_max(0, *time - dt);
    return running && *time == 0;
}

bool sand_countdown_tick_running(float *time, float dt) {
    return *time > 0 && sand_countdown_tick(time, dt);
}

void sand_count_up(float *time, float dt, float cap) {
    *time = float_min(*time + dt, cap);
}

bool sand_countdown_tick_whole(uint32_t *ticks) {
    return *ticks > 0 && --*ticks == 0;
}

void sand_count_up_whole(uint32_t *ticks, uint32_t cap) {
    *ticks = *ticks < cap ? *ticks + 1 : cap;
}

size_t sand_timers_tick(sand_timer *timers, size_t count, float dt) {
    size_t expired = 0;
    for (size_t index = 0; index < count; index++) {
        timers[index].expired = sand_countdown_tick_running(&timers[index].remaining, dt);
        expired += timers[index].expired;
    }
    return expired;
}

size_t sand_timers_tick_whole(sand_whole_timer *timers, size_t count) {
    size_t expired = 0;
    for (size_t index = 0; index < count; index++) {
        timers[index].expired = sand_countdown_tick_whole(&timers[index].remaining);
        expired += timers[index].expired;
    }
    return expired;
}
