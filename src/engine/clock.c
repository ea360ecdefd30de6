// The frame clock. It carries microseconds times speed times tick rate, so nothing is ever rounded away.
#include "engine/api/api.h"

#define MICROSECONDS INT64_C(1000000)
#define ONE_TICK (MICROSECONDS * NUM_ONE)
enum { DEFAULT_LONGEST = 250000, LONGEST_LIMIT = 60000000, RATE_LIMIT = 10000, SPEED_LIMIT = 1000 };

static sand_result clock_read(const sand_clock *theirs, size_t size, sand_clock *clock) {
    if (!theirs || size < offsetof(sand_clock, carried) + sizeof clock->carried) return SAND_ERROR_ARGUMENT;
    sand_result result = api_read(clock, sizeof *clock, theirs, size);
    if (clock->reserved) return SAND_ERROR_VERSION;
    bool sound = clock->tick_rate > 0 && clock->tick_rate <= RATE_LIMIT && clock->speed >= 0 &&
                 clock->speed <= NUM(SPEED_LIMIT) && clock->carried >= 0 && clock->carried < ONE_TICK;
    return sound ? result : SAND_ERROR_ARGUMENT;
}

sand_result sand_clock_advance(sand_clock *clock, size_t size, uint32_t microseconds) {
    sand_clock ours;
    sand_result result = clock_read(clock, size, &ours);
    if (result < 0 || ours.paused) return result;
    int64_t longest = ours.max_microseconds ? int_min(ours.max_microseconds, LONGEST_LIMIT) : DEFAULT_LONGEST;
    int64_t total =
        ours.carried + int_min(microseconds, longest) * (ours.speed ? ours.speed : NUM_ONE) * ours.tick_rate;
    clock->carried = total % ONE_TICK;
    return (sand_result)(total / ONE_TICK);
}

sand_result sand_clock_fraction(const sand_clock *clock, size_t size) {
    sand_clock ours;
    sand_result result = clock_read(clock, size, &ours);
    return result < 0 ? result : (sand_result)(ours.carried / MICROSECONDS);
}
