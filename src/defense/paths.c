// Places on a level's paths, for everything but walking itself.
#include "defense/walkers.h"

Num path_length(const Battle *battle, const Path *path) {
    (void)battle;
    return path->lane.length;
}

static Spot path_spot(const Path *path, Num remaining) {
    return (Spot){lane_point(&path->lane, remaining), path, remaining};
}

Spot path_start(const Battle *battle, const Path *path) {
    (void)battle;
    return (Spot){path->lane.segments[0].from, path, path->lane.length};
}

Point path_middle(const Battle *battle, const Path *path) {
    return lane_point(&path->lane, path_length(battle, path) / 2);
}

void path_trace(const Battle *battle, const Path *path, void (*visit)(void *context, Point corner), void *context) {
    (void)battle;
    for (const Path *part = path; part; part = part->next)
        for (uint32_t i = 0; i < part->points.count; i++)
            if (!part->next || i + 1 < part->points.count ||
                !point_equals(part->points.items[i], part->next->points.items[0]))
                visit(context, part->points.items[i]);
}

Spot spot_behind(const Battle *battle, Spot spot, Num distance) {
    return path_spot(spot.path, int_min(spot.remaining + distance, path_length(battle, spot.path)));
}

bool spot_is_on_path(const Battle *battle, const Spot *spot) {
    return !spot->path || spot->remaining <= path_length(battle, spot->path);
}

Spot nearest_lane_spot(const Battle *battle, Point point, Num *distance) {
    Spot nearest = {0};
    *distance = INT64_MAX;
    for (uint32_t i = 0; i < battle->tracks.count; i++) {
        Num away = 0;
        const Num remaining = lane_nearest(&battle_path(battle, i)->lane, point, &away);
        if (away >= *distance) continue;
        *distance = away;
        nearest = path_spot(battle_path(battle, i), remaining);
    }
    return nearest;
}

bool nearest_lane_point_within(const Battle *battle, const Ellipse *ellipse, Point point, Point *nearest) {
    Num least = INT64_MAX;
    for (uint32_t i = 0; i < battle->tracks.count; i++) {
        const Lane *lane = &battle_path(battle, i)->lane;
        for (uint32_t j = 0; j < lane->count; j++) {
            Point found;
            if (!segment_nearest_within(&lane->segments[j], ellipse, point, &found) ||
                point_distance(found, point) >= least)
                continue;
            least = point_distance(found, point);
            *nearest = found;
        }
    }
    return least != INT64_MAX;
}

bool point_is_by_a_lane(const Battle *battle, Point point) {
    Num distance = INT64_MAX;
    if (point_is_legal(point)) nearest_lane_spot(battle, point, &distance);
    return distance <= battle_rules(battle)->lane_reach;
}

// Each path gives the sites of its own part only, so that a shared end is not listed twice.
void lane_sites(Battle *battle, const Ellipse *area, Num spacing, SiteVisit *visit, void *context) {
    const Box box = ellipse_box(area);
    for (uint32_t i = 0; i < battle->tracks.count; i++) {
        const Path *path = battle_path(battle, i);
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
