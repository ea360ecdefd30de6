// Points and straight lines in the plane.
#ifndef SAND_SPACE_POINT_H
#define SAND_SPACE_POINT_H
#include "base/inline.h"
#include "base/num.h"

static inline bool point_equals(Point a, Point b) {
    return a.x == b.x && a.y == b.y;
}

static inline Point point_sub(Point a, Point b) {
    return (Point){a.x - b.x, a.y - b.y};
}

// Moved, and kept within the limit of a coordinate.
static inline Point point_offset(Point point, Num x, Num y) {
    return (Point){int_clamp(point.x + x, -COORDINATE_LIMIT, COORDINATE_LIMIT),
                   int_clamp(point.y + y, -COORDINATE_LIMIT, COORDINATE_LIMIT)};
}

static inline bool point_is_legal(Point point) {
    return point.x >= -COORDINATE_LIMIT && point.x <= COORDINATE_LIMIT && point.y >= -COORDINATE_LIMIT &&
           point.y <= COORDINATE_LIMIT;
}

// The point `part` along a line of length `whole`, each coordinate rounded to four places.
static ALWAYS_INLINE Point point_along(Point from, Point span, Num part, Num whole) {
    if (!span.y && int_abs(span.x) == whole) return (Point){from.x + (span.x < 0 ? -part : part), from.y};
    if (!span.x && int_abs(span.y) == whole) return (Point){from.x, from.y + (span.y < 0 ? -part : part)};
    return (Point){from.x + int_scale(span.x, part, whole, ROUND_NEAREST),
                   from.y + int_scale(span.y, part, whole, ROUND_NEAREST)};
}

Num point_distance(Point a, Point b);                // rounded to four places
Point point_towards(Point from, Point to, Num step); // `to` itself if it is no further than the step
Point point_direction(Point span);                   // of length 1, or zero
// How far along a line of that length the point is, which may be before its start or past its end.
Num point_projection(Point from, Point span, Num length, Point point);

#endif
