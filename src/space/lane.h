// Lanes: polylines on which a place is the distance that remains to the exit.
#ifndef SAND_SPACE_LANE_H
#define SAND_SPACE_LANE_H
#include "space/ellipse.h"
#include "space/point.h"

typedef struct Box {
    Point low, high;
} Box;

typedef struct Segment {
    Point from, span;
    Num length;    // rounded to four places, and above 0
    Num remaining; // at `from`
    Box box;
} Segment;

typedef struct Lane {
    const Segment *segments; // from the start to the exit; at least one
    uint32_t count;
    Num length;
    Box box;
} Lane;

// Part of a lane, as the least and the most that remains in it.
typedef struct Stretch {
    Num low, high;
} Stretch;

Segment segment_between(Point from, Point to);
Lane lane_of(Segment *segments, uint32_t count); // fills in their `remaining`

// They overlap by 0 or more on each side. Which side is clear cannot be predicted, so the four are tested as one.
static inline bool box_touches(const Box *a, const Box *b) {
    return ((b->high.x - a->low.x) | (a->high.x - b->low.x) | (b->high.y - a->low.y) | (a->high.y - b->low.y)) >= 0;
}

// Below a low edge the subtraction wraps round, so one comparison tests both edges.
static inline bool box_contains(const Box *box, Point point) {
    return ((uint64_t)(point.x - box->low.x) <= (uint64_t)(box->high.x - box->low.x)) &
           ((uint64_t)(point.y - box->low.y) <= (uint64_t)(box->high.y - box->low.y));
}

static inline Box ellipse_box(const Ellipse *ellipse) {
    const Point centre = ellipse->centre;
    const Num height = ellipse_height(ellipse);
    return (Box){{centre.x - ellipse->radius, centre.y - height}, {centre.x + ellipse->radius, centre.y + height}};
}

// A corner belongs to the segment that ends there.
const Segment *lane_segment(const Lane *lane, Num remaining);

static ALWAYS_INLINE Point segment_point(const Segment *segment, Num remaining) {
    return point_along(segment->from, segment->span, segment->remaining - remaining, segment->length);
}

static ALWAYS_INLINE Point lane_point(const Lane *lane, Num remaining) {
    return segment_point(lane_segment(lane, remaining), remaining);
}

// What remains at the lane's nearest point; of equally near ones, the first. `distance` receives how near.
Num lane_nearest(const Lane *lane, Point point, Num *distance);

// Both find a stretch of the segment that holds every place whose point is in the ellipse, and are false if there can
// be none. They narrow a search and decide nothing: ellipse_contains does. The first is quick, the second tight.
bool segment_roughly_within(const Segment *segment, const Box *box, Stretch *stretch);
bool segment_within(const Segment *segment, const Ellipse *ellipse, Stretch *stretch);

// The segment's nearest point to `point` among those in the ellipse. False if it has none.
bool segment_nearest_within(const Segment *segment, const Ellipse *ellipse, Point point, Point *nearest);

#endif
