// Distances measured in ellipses.
#include "space/ellipse.h"

static Wide measure_scaled(const Ellipse *ellipse, Point point, int64_t scale) {
    return wide_add(wide_square(scale * ellipse->y_scale * (point.x - ellipse->centre.x)),
                    wide_square(scale * NUM_ONE * (point.y - ellipse->centre.y)));
}

Wide ellipse_measure(const Ellipse *ellipse, Point point) {
    return measure_scaled(ellipse, point, 1);
}

Num ellipse_share(const Ellipse *ellipse, Point inside) {
    if (!ellipse->radius) return 0;
    return (Num)wide_sqrt(measure_scaled(ellipse, inside, NUM_ONE), ROUND_DOWN) / (ellipse->y_scale * ellipse->radius);
}

Num ellipse_distance(const Ellipse *ellipse, Point point) {
    return (Num)wide_sqrt(ellipse_measure(ellipse, point), ROUND_DOWN) / ellipse->y_scale;
}
