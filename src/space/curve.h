// Smooth lines through points, and lines that run beside others.
#ifndef SAND_SPACE_CURVE_H
#define SAND_SPACE_CURVE_H
#include "space/lane.h"

enum { CURVE_PIECES = 8 }; // straight ones, from each point to the next

static inline uint64_t curve_point_count(uint32_t corners) {
    return corners ? (uint64_t)(corners - 1) * CURVE_PIECES + 1 : 0;
}

// Fills `out` with curve_point_count points of a curve through the corners. Between two corners it is a cubic, which
// passes each in the direction midway between the lines that meet there.
void curve_through(const Point *corners, uint32_t count, Point *out);

// Moves joined segments this far to their left, or below 0 to their right. They stay joined. Returns how many are
// left, as one that shrinks to a point is dropped.
uint32_t segments_move_aside(Segment *segments, uint32_t count, Num offset);

#endif
