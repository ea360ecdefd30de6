// The range ellipse: as wide as its radius, and flattened upright to suggest an oblique view. Its test is exact.
#ifndef SAND_SPACE_ELLIPSE_H
#define SAND_SPACE_ELLIPSE_H
#include "base/inline.h"
#include "base/num.h"

#define Y_SCALE_MIN NUM_PERCENT(1)
#define Y_SCALE_MAX NUM(10) // keeps every product below within 128 bits

typedef struct Ellipse {
    Point centre;
    Num radius; // the horizontal semi-axis, up to COORDINATE_LIMIT
    Num y_scale;
} Ellipse;

// The square of a point's distance from the centre, with the ellipse stretched to a circle, in units of its own.
Wide ellipse_measure(const Ellipse *ellipse, Point point);

// Below 0 inside, 0 on the boundary, above 0 outside.
static ALWAYS_INLINE int ellipse_side(const Ellipse *ellipse, Point point) {
    const int64_t reach = ellipse->y_scale * ellipse->radius;
    const int64_t across = ellipse->y_scale * int_abs(point.x - ellipse->centre.x);
    const int64_t up = NUM_ONE * int_abs(point.y - ellipse->centre.y);
    if (across > reach || up > reach) return 1;
    if (reach > INT32_MAX) return wide_compare(ellipse_measure(ellipse, point), wide_square(reach));
    const int64_t excess = across * across + up * up - reach * reach;
    return (excess > 0) - (excess < 0);
}

static ALWAYS_INLINE bool ellipse_contains(const Ellipse *ellipse, Point point) {
    return ellipse_side(ellipse, point) <= 0;
}

// The same, for a loop in which the answer cannot be predicted: it has no branch on the point.
static ALWAYS_INLINE bool ellipse_contains_evenly(const Ellipse *ellipse, Point point) {
    const int64_t reach = ellipse->y_scale * ellipse->radius;
    if (reach >= INT32_MAX) return ellipse_contains(ellipse, point);
    const int64_t across = int_min(ellipse->y_scale * int_abs(point.x - ellipse->centre.x), INT32_MAX);
    const int64_t up = int_min(NUM_ONE * int_abs(point.y - ellipse->centre.y), INT32_MAX);
    return across * across + up * up <= reach * reach;
}

static inline Num ellipse_height(const Ellipse *ellipse) {
    return ellipse->y_scale * ellipse->radius / NUM_ONE;
}

Num ellipse_share(const Ellipse *ellipse, Point inside);   // 0 at the centre to 1 on the boundary, rounded down
Num ellipse_distance(const Ellipse *ellipse, Point point); // the radius whose ellipse would reach it, rounded down

#endif
