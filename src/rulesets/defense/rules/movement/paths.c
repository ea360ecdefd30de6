// Places on a level's paths, for everything but walking itself.
#include "rulesets/defense/rules/movement/paths.h"

#include "rulesets/defense/rules/movement/maze.h"

Num path_length(const Battle *battle, const Path *path) {
    return battle_is_maze(battle) ? maze_flow(battle, path->field).distances[path->start] : path->lane.length;
}

Spot path_spot(const Battle *battle, const Path *path, Num remaining) {
    if (!battle_is_maze(battle)) return (Spot){lane_point(&path->lane, remaining), path, remaining};
    const Flow flow = maze_flow(battle, path->field);
    Square square = path->start;
    while (flow.distances[square] > remaining) square = flow_next(&flow, square);
    return maze_spot(battle, path, square);
}

Spot path_start(const Battle *battle, const Path *path) {
    if (battle_is_maze(battle)) return maze_spot(battle, path, path->start);
    return (Spot){path->lane.segments[0].from, path, path->lane.length};
}

Point path_middle(const Battle *battle, const Path *path) {
    return path_spot(battle, path, path_length(battle, path) / 2).at;
}

static void trace_route(const Battle *battle, const Path *path, void (*visit)(void *context, Point corner),
                        void *context) {
    const Flow flow = maze_flow(battle, path->field);
    for (Square square = path->start, previous = NO_SQUARE; square;) {
        const Square next = flow_next(&flow, square);
        if (!previous || !next || next - square != square - previous) visit(context, grid_centre(flow.grid, square));
        previous = square;
        square = next;
    }
}

void path_trace(const Battle *battle, const Path *path, void (*visit)(void *context, Point corner), void *context) {
    if (battle_is_maze(battle)) trace_route(battle, path, visit, context);
    Point end = {0, 0};
    for (uint32_t i = 0; i < path->lane.count; i++) {
        const Segment *segment = &path->lane.segments[i];
        if (!i || !point_equals(end, segment->from)) visit(context, segment->from);
        end = point_offset(segment->from, segment->span.x, segment->span.y);
        visit(context, end);
    }
}

bool spot_is_on_path(const Battle *battle, const Spot *spot) {
    return !spot->path || battle_is_maze(battle) || spot->remaining <= path_length(battle, spot->path);
}

static Spot nearest_on(const Battle *battle, const Path *path, Point point) {
    if (battle_is_maze(battle)) return maze_spot(battle, path, maze_nearest_square(battle, point, NULL, path));
    return path_spot(battle, path, lane_nearest(&path->lane, point, &(Num){0}));
}

Spot nearest_lane_spot(const Battle *battle, Point point, Num *distance) {
    Spot nearest = {0};
    *distance = INT64_MAX;
    for (uint32_t i = 0; i < battle->tracks.count; i++) {
        const Spot spot = nearest_on(battle, battle_path(battle, i), point);
        if (point_distance(spot.at, point) >= *distance) continue;
        *distance = point_distance(spot.at, point);
        nearest = spot;
    }
    return nearest;
}

typedef struct NearestPoint {
    Point to, found;
    Num distance;
} NearestPoint;

static void nearest_offer(NearestPoint *nearest, Point point) {
    if (point_distance(point, nearest->to) >= nearest->distance) return;
    nearest->distance = point_distance(point, nearest->to);
    nearest->found = point;
}

static void offer_site(Battle *battle, const Spot *site, void *nearest) {
    (void)battle;
    nearest_offer(nearest, site->at);
}

static bool is_open_ground(const Battle *battle, Point point) {
    return battle->passages.items[grid_square_at(battle_grid(battle), point)];
}

// Routes change, so any open ground will do. From a wall or a tower it looks for the route first.
static void find_in_maze(Battle *battle, const Ellipse *ellipse, NearestPoint *nearest) {
    if (is_open_ground(battle, nearest->to) && ellipse_contains(ellipse, nearest->to))
        nearest_offer(nearest, nearest->to);
    if (nearest->distance) lane_sites(battle, ellipse, 1, offer_site, nearest);
    const Square square =
        nearest->distance == INT64_MAX ? maze_nearest_square(battle, nearest->to, ellipse, NULL) : NO_SQUARE;
    if (square) nearest_offer(nearest, grid_centre(battle_grid(battle), square));
}

static void find_on_lanes(const Battle *battle, const Ellipse *ellipse, bool is_flown, NearestPoint *nearest) {
    for (uint32_t i = 0; i < battle->tracks.count; i++) {
        const Path *path = battle_path(battle, i);
        if ((path->traffic == LAYER_FLYING) != is_flown) continue;
        Point on_segment;
        for (uint32_t j = 0; j < path->lane.count; j++)
            if (segment_nearest_within(&path->lane.segments[j], ellipse, nearest->to, &on_segment))
                nearest_offer(nearest, on_segment);
    }
}

bool nearest_lane_point_within(Battle *battle, const Ellipse *ellipse, Point point, Point *found) {
    NearestPoint nearest = {.to = point, .distance = INT64_MAX};
    if (battle_is_maze(battle)) find_in_maze(battle, ellipse, &nearest);
    find_on_lanes(battle, ellipse, false, &nearest);
    if (nearest.distance == INT64_MAX) find_on_lanes(battle, ellipse, true, &nearest);
    if (nearest.distance != INT64_MAX) *found = nearest.found;
    return nearest.distance != INT64_MAX;
}

bool point_is_by_a_lane(const Battle *battle, Point point) {
    if (!point_is_legal(point)) return false;
    const Ellipse reach = {point, battle_rules(battle)->lane_reach, NUM_ONE};
    if (battle_is_maze(battle))
        return is_open_ground(battle, point) || maze_nearest_square(battle, point, &reach, NULL);
    Num distance = 0;
    nearest_lane_spot(battle, point, &distance);
    return distance <= reach.radius;
}

static void route_sites(Battle *battle, const Path *path, const Ellipse *area, Num spacing, SiteVisit *visit,
                        void *context) {
    const Flow flow = maze_flow(battle, path->field);
    Num due = UNREACHABLE;
    for (Square square = path->start; square; square = flow_next(&flow, square)) {
        const Spot site = maze_spot(battle, path, square);
        if (site.remaining > due || !ellipse_contains(area, site.at)) continue;
        due = site.remaining - spacing;
        visit(battle, &site, context);
    }
}

// Each path gives the sites of its own part only, so that a shared end is not listed twice.
void lane_sites(Battle *battle, const Ellipse *area, Num spacing, SiteVisit *visit, void *context) {
    const Box box = ellipse_box(area);
    for (uint32_t i = 0; i < battle->tracks.count; i++) {
        const Path *path = battle_path(battle, i);
        if (battle_is_maze(battle)) route_sites(battle, path, area, spacing, visit, context);
        if (path->centre) continue; // the path that it runs beside gives them
        const Num own_end = path->next ? path->next->lane.length : 0;
        for (uint32_t j = 0; j < path->lane.count && path->lane.segments[j].remaining > own_end; j++) {
            const Segment *segment = &path->lane.segments[j];
            Stretch stretch;
            if (!segment_roughly_within(segment, &box, &stretch)) continue;
            const Num low = int_max(stretch.low, segment->remaining - segment->length + 1);
            for (Num remaining = stretch.high / spacing * spacing; remaining >= low; remaining -= spacing) {
                const Spot site = {segment_point(segment, remaining), path, remaining};
                if (ellipse_contains(area, site.at)) visit(battle, &site, context);
            }
        }
    }
}
