// Lanes, and the stretches of them that a range covers.
#include "space/lane.h"

#include <assert.h>

enum { ROUNDING_SLACK = 8 }; // more than a point on a segment can be off the true line, in ten-thousandths

Segment segment_between(Point from, Point to) {
    const Box box = {{int_min(from.x, to.x), int_min(from.y, to.y)}, {int_max(from.x, to.x), int_max(from.y, to.y)}};
    return (Segment){.from = from, .span = point_sub(to, from), .length = point_distance(from, to), .box = box};
}

Lane lane_of(Segment *segments, uint32_t count) {
    assert(count > 0);
    Lane lane = {.segments = segments, .count = count, .box = segments[0].box};
    for (uint32_t i = count; i-- > 0;) {
        const Box *box = &segments[i].box;
        lane.length += segments[i].length;
        segments[i].remaining = lane.length;
        lane.box.low = (Point){int_min(lane.box.low.x, box->low.x), int_min(lane.box.low.y, box->low.y)};
        lane.box.high = (Point){int_max(lane.box.high.x, box->high.x), int_max(lane.box.high.y, box->high.y)};
    }
    return lane;
}

// A binary search with no branch on the comparison, which could not be predicted.
const Segment *lane_segment(const Lane *lane, Num remaining) {
    const Segment *first = lane->segments;
    for (uint32_t count = lane->count; count > 1;) {
        const uint32_t half = count / 2;
        first += first[half].remaining > remaining ? half : 0;
        count -= half;
    }
    return first;
}

Num lane_nearest(const Lane *lane, Point point, Num *distance) {
    Num best = 0;
    *distance = INT64_MAX;
    for (const Segment *segment = lane->segments; segment < lane->segments + lane->count; segment++) {
        const Num along = point_projection(segment->from, segment->span, segment->length, point);
        const Num remaining = segment->remaining - int_clamp(along, 0, segment->length);
        const Num away = point_distance(point, segment_point(segment, remaining));
        if (away >= *distance) continue;
        *distance = away;
        best = remaining;
    }
    return best;
}

// `first` and `last` are measured from the segment's start.
static bool clip(const Segment *segment, Num first, Num last, Stretch *stretch) {
    first = int_max(first, 0);
    last = int_min(last, segment->length);
    *stretch = (Stretch){segment->remaining - last, segment->remaining - first};
    return first <= last;
}

bool segment_roughly_within(const Segment *segment, const Box *box, Stretch *stretch) {
    if (!box_touches(&segment->box, box)) return false;
    const bool is_level = int_abs(segment->span.x) >= int_abs(segment->span.y);
    const Num from = is_level ? segment->from.x : segment->from.y, span = is_level ? segment->span.x : segment->span.y;
    const Num low = (is_level ? box->low.x : box->low.y) - from, high = (is_level ? box->high.x : box->high.y) - from;
    Num first = span > 0 ? low : -high, last = span > 0 ? high : -low;
    const Num extent = int_max(int_abs(span), 1);
    if (extent != segment->length) {
        first = int_scale(first - 1, segment->length, extent, ROUND_DOWN);
        last = int_scale(last + 1, segment->length, extent, ROUND_UP);
    }
    return clip(segment, first, last, stretch);
}

// With x scaled by y_scale the ellipse is a circle, and the stretch is a chord of it. Each rounding is covered by a
// margin on the radius and again on the chord.
bool segment_within(const Segment *segment, const Ellipse *ellipse, Stretch *stretch) {
    const Box box = ellipse_box(ellipse);
    if (!box_touches(&segment->box, &box)) return false;
    const int64_t unit = INT64_C(1) << 40;
    const Num y_scale = ellipse->y_scale;
    const Point start = {int_scale(segment->from.x - ellipse->centre.x, y_scale, NUM_ONE, ROUND_NEAREST),
                         segment->from.y - ellipse->centre.y};
    const Point heading = {int_scale(segment->span.x * y_scale, unit, segment->length * NUM_ONE, ROUND_NEAREST),
                           int_scale(segment->span.y, unit, segment->length, ROUND_NEAREST)};
    const int64_t heading_length = point_distance((Point){0, 0}, heading);
    assert(heading_length > 0);
    const Num to_middle = -int_scale(start.x, heading.x, heading_length, ROUND_NEAREST) -
                          int_scale(start.y, heading.y, heading_length, ROUND_NEAREST);
    const Num aside = int_scale(start.x, heading.y, heading_length, ROUND_NEAREST) -
                      int_scale(start.y, heading.x, heading_length, ROUND_NEAREST);
    const Num margin = ROUNDING_SLACK * (2 + y_scale / NUM_ONE);
    const Num radius = ellipse_height(ellipse) + margin;
    if (int_abs(aside) > radius) return false;
    const Num half = (Num)wide_sqrt(wide_sub(wide_square(radius), wide_square(aside)), ROUND_UP) + margin;
    return clip(segment, int_scale(to_middle - half, unit, heading_length, ROUND_DOWN),
                int_scale(to_middle + half, unit, heading_length, ROUND_UP), stretch);
}

static bool is_inside(const Segment *segment, const Ellipse *ellipse, Num remaining) {
    return ellipse_contains(ellipse, segment_point(segment, remaining));
}

bool segment_nearest_within(const Segment *segment, const Ellipse *ellipse, Point point, Point *nearest) {
    Stretch stretch;
    if (!segment_within(segment, ellipse, &stretch)) return false;
    const Num along = point_projection(segment->from, segment->span, segment->length, point);
    Num outside = int_clamp(segment->remaining - along, stretch.low, stretch.high), inside = outside;
    if (!is_inside(segment, ellipse, inside)) {
        const Num tries[] = {(stretch.low + stretch.high) / 2, stretch.low, stretch.high};
        size_t i = 0;
        while (i < 3 && !is_inside(segment, ellipse, tries[i])) i++;
        if (i == 3) return false;
        inside = tries[i];
    }
    while (int_abs(outside - inside) > 1) {
        const Num middle = (outside + inside) / 2;
        if (is_inside(segment, ellipse, middle))
            inside = middle;
        else
            outside = middle;
    }
    *nearest = segment_point(segment, inside);
    return true;
}
