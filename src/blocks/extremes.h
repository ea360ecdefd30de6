// The minimum and maximum as JavaScript defines them, which fminf and fmaxf do not promise: a NaN spreads, and -0 < 0.
#ifndef SAND_BLOCKS_EXTREMES_H
#define SAND_BLOCKS_EXTREMES_H
#include <math.h>

static inline float float_min(float first, float second) {
    if (first < second) return first;
    if (second < first) return second;
    if (first != second) return NAN;
    return signbit(first) ? first : second;
}

static inline float float_max(float first, float second) {
    if (first > second) return first;
    if (second > first) return second;
    if (first != second) return NAN;
    return signbit(first) ? second : first;
}

#endif
