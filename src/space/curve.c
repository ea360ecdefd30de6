// Cubic Hermite curves and mitred offsets, in whole-number arithmetic.
#include "space/curve.h"

static Point heading_at(const Point *corners, uint32_t count, uint32_t index) {
    const Point in = point_direction(point_sub(corners[index], corners[index ? index - 1 : 0]));
    const Point out = point_direction(point_sub(corners[index + 1 < count ? index + 1 : index], corners[index]));
    return point_direction((Point){in.x + out.x, in.y + out.y});
}

// How far one coordinate has moved after `piece` pieces. `leave` and `arrive` are the tangents at the two ends.
static Num hermite_shift(Num span, Num leave, Num arrive, int64_t piece) {
    const int64_t all = CURVE_PIECES, rest = all - piece;
    const int64_t sum =
        span * piece * piece * (3 * all - 2 * piece) + leave * piece * rest * rest - arrive * piece * piece * rest;
    return int_divide(sum, all * all * all, ROUND_NEAREST);
}

void curve_through(const Point *corners, uint32_t count, Point *out) {
    assert(count > 0);
    *out++ = corners[0];
    for (uint32_t i = 1; i < count; i++) {
        // Tangents as long as the line itself keep a short line beside a long one from looping.
        const Point span = point_sub(corners[i], corners[i - 1]);
        const Num length = point_distance(corners[i], corners[i - 1]);
        const Point leave = heading_at(corners, count, i - 1), arrive = heading_at(corners, count, i);
        for (int64_t piece = 1; piece <= CURVE_PIECES; piece++) {
            const Num x = hermite_shift(span.x, num_mul(leave.x, length), num_mul(arrive.x, length), piece);
            const Num y = hermite_shift(span.y, num_mul(leave.y, length), num_mul(arrive.y, length), piece);
            *out++ = point_offset(corners[i - 1], x, y);
        }
    }
}

// Where the two lines meet once each has moved aside. At a sharp turn that is kept within twice the offset.
static Point mitred_corner(Point corner, Point span_in, Point span_out, Num offset) {
    const Point in = point_direction(span_in), out = point_direction(span_out);
    const Num divisor = int_max(NUM_ONE + num_mul(in.x, out.x) + num_mul(in.y, out.y), NUM_ONE / 2);
    return point_offset(corner, int_scale(-(in.y + out.y), offset, divisor, ROUND_NEAREST),
                        int_scale(in.x + out.x, offset, divisor, ROUND_NEAREST));
}

uint32_t segments_move_aside(Segment *segments, uint32_t count, Num offset) {
    uint32_t kept = 0;
    Point from = {0, 0};
    bool is_joined = false;
    for (uint32_t i = 0; i < count; i++) {
        const Segment segment = segments[i];
        const Point end = point_offset(segment.from, segment.span.x, segment.span.y);
        if (!is_joined) from = mitred_corner(segment.from, segment.span, segment.span, offset);
        is_joined = i + 1 < count && point_equals(end, segments[i + 1].from);
        const Point to = mitred_corner(end, segment.span, is_joined ? segments[i + 1].span : segment.span, offset);
        if (!point_equals(from, to)) segments[kept++] = segment_between(from, to);
        from = to;
    }
    return kept;
}
