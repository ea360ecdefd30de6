// Wall-clock time, for progress and checkpoints. No result depends on it.
#ifndef SAND_LAB_BATCH_CLOCK_H
#define SAND_LAB_BATCH_CLOCK_H
#include <time.h>

static inline double seconds_now(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

#endif
