// Inside, outside and near.
#include "space/polygon.h"

static bool box_is_within(const Box *box, Point point, Num distance) {
    const Box near = {{point.x - distance, point.y - distance}, {point.x + distance, point.y + distance}};
    return box_touches(box, &near);
}

int polygon_side(const Lane *outline, Point point) {
    if (!box_is_within(&outline->box, point, 0)) return 1;
    bool is_inside = false;
    for (uint32_t i = 0; i < outline->count; i++) {
        const Segment *edge = &outline->segments[i];
        if (point.y < edge->box.low.y || point.y > edge->box.high.y) continue;
        // Each product is at most (2 x 10^9)^2, so their difference fits.
        const int64_t turn = edge->span.x * (point.y - edge->from.y) - edge->span.y * (point.x - edge->from.x);
        if (!turn && box_is_within(&edge->box, point, 0)) return 0;
        if (point.y < edge->box.high.y && (turn > 0) == (edge->span.y > 0)) is_inside = !is_inside;
    }
    return is_inside ? -1 : 1;
}

bool lane_is_closer_than(const Lane *lane, Point point, Num distance) {
    if (!box_is_within(&lane->box, point, distance)) return false;
    for (uint32_t i = 0; i < lane->count; i++) {
        const Segment *segment = &lane->segments[i];
        if (!box_is_within(&segment->box, point, distance)) continue;
        const Num along = point_projection(segment->from, segment->span, segment->length, point);
        const Point nearest = segment_point(segment, segment->remaining - int_clamp(along, 0, segment->length));
        if (point_distance(point, nearest) < distance) return true;
    }
    return false;
}
