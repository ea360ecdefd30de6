// Polygons, and how near a point is to their edges. The tests of sides are exact.
#ifndef SAND_SPACE_POLYGON_H
#define SAND_SPACE_POLYGON_H
#include "space/lane.h"

// Below 0 inside, 0 on an edge, above 0 outside. `outline` ends where it starts. Where it crosses itself, the even-odd
// rule decides.
int polygon_side(const Lane *outline, Point point);

bool lane_is_closer_than(const Lane *lane, Point point, Num distance); // some point of it is

#endif
