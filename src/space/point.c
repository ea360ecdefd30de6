// Distances and directions, in whole-number arithmetic.
#include "space/point.h"

Num point_distance(Point a, Point b) {
    if (a.x == b.x || a.y == b.y) return int_abs(a.x - b.x) + int_abs(a.y - b.y);
    const uint64_t across = (uint64_t)int_abs(a.x - b.x), up = (uint64_t)int_abs(a.y - b.y);
    if ((across | up) <= INT32_MAX) {
        const uint64_t square = across * across + up * up, root = int_sqrt(square);
        return (Num)(root + (square - root * root > root));
    }
    return (Num)wide_sqrt(wide_add(wide_square(a.x - b.x), wide_square(a.y - b.y)), ROUND_NEAREST);
}

Point point_towards(Point from, Point to, Num step) {
    const Num distance = point_distance(from, to);
    return distance <= step ? to : point_along(from, point_sub(to, from), step, distance);
}

Point point_direction(Point span) {
    const Point origin = {0, 0};
    const Num length = point_distance(origin, span);
    return length ? point_along(origin, span, NUM_ONE, length) : origin;
}

Num point_projection(Point from, Point span, Num length, Point point) {
    // Each product is at most (2 x 10^9)^2, so their sum fits.
    return int_divide((point.x - from.x) * span.x + (point.y - from.y) * span.y, length, ROUND_NEAREST);
}
