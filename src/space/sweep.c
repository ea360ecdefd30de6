// Rotation by a Taylor series, and the closest approach of two steady motions.
#include "space/sweep.h"

#define TRIG_ONE INT64_C(1000000000)
#define TRIG_RIGHT_ANGLE INT64_C(1570796327) // in radians, times TRIG_ONE

// Of 0 to 90 degrees, times TRIG_ONE.
static int64_t sine_of(Num degrees) {
    enum { LAST_POWER = 15 };
    if (degrees == NUM(90)) return TRIG_ONE;
    const int64_t x = TRIG_RIGHT_ANGLE * degrees / NUM(90), square = x * x / TRIG_ONE;
    int64_t term = x, sum = x;
    for (int64_t power = 3; power <= LAST_POWER; power += 2) {
        term = -term * square / TRIG_ONE / (power * (power - 1));
        sum += term;
    }
    return sum;
}

Point point_rotate(Point span, Num degrees) {
    degrees = (degrees % NUM(360) + NUM(360)) % NUM(360);
    for (; degrees >= NUM(90); degrees -= NUM(90)) span = (Point){-span.y, span.x};
    if (!degrees) return span;
    const int64_t sine = sine_of(degrees), cosine = sine_of(NUM(90) - degrees);
    return (Point){int_divide(span.x * cosine - span.y * sine, TRIG_ONE, ROUND_NEAREST),
                   int_divide(span.x * sine + span.y * cosine, TRIG_ONE, ROUND_NEAREST)};
}

static bool both_are_beyond(Num first, Num second, Num limit) {
    return int_min(first, second) > limit || int_max(first, second) < -limit;
}

bool sweep_touches(const Ellipse *ellipse, Point from, Point before, Point at) {
    // As seen from the ellipse, the point moves from `start` to `end`.
    const Point start = {before.x - from.x, before.y - from.y};
    const Point end = {at.x - ellipse->centre.x, at.y - ellipse->centre.y};
    if (both_are_beyond(start.x, end.x, ellipse->radius) || both_are_beyond(start.y, end.y, ellipse_height(ellipse)))
        return false;
    const Ellipse still = {{0, 0}, ellipse->radius, ellipse->y_scale};
    if (ellipse_contains(&still, start) || ellipse_contains(&still, end)) return true;
    // The closest approach, with the ellipse stretched to a circle and the numbers cut down until their products fit.
    const Point step = {end.x - start.x, end.y - start.y};
    Point a = {start.x * still.y_scale, start.y * NUM_ONE}, d = {step.x * still.y_scale, step.y * NUM_ONE};
    const int64_t largest = int_max(int_max(int_abs(a.x), int_abs(a.y)), int_max(int_abs(d.x), int_abs(d.y)));
    const int64_t cut = largest / INT32_MAX + 1;
    a = (Point){a.x / cut, a.y / cut};
    d = (Point){d.x / cut, d.y / cut};
    const int64_t part = -(a.x * d.x + a.y * d.y), whole = d.x * d.x + d.y * d.y;
    if (part <= 0 || part >= whole) return false;
    return ellipse_contains(&still, (Point){start.x + int_scale(step.x, part, whole, ROUND_NEAREST),
                                            start.y + int_scale(step.y, part, whole, ROUND_NEAREST)});
}
