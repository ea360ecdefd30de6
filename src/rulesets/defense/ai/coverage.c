// Listing build sites, and measuring how much of a route is in range of a point.
#include "rulesets/defense/ai/coverage.h"

#include "rulesets/defense/rules/purchases/placement.h"
#include "rulesets/defense/rules/towers.h"
#include "rulesets/defense/words.h"

static uint32_t sites_among_areas(const Battle *battle, const Template *template, BuildSite sites[BUILD_SITE_LIMIT]) {
    Point points[BUILD_SITE_LIMIT / 2];
    const uint32_t count = free_sites(battle, template, points, COUNT_OF(points));
    for (uint32_t i = 0; i < count; i++) sites[i] = (BuildSite){build_command_at(points[i], template), points[i], 0};
    return count;
}

// With more free slots than the limit it lists an even sample, which shifts with each purchase.
uint32_t build_sites_list(const Planner *planner, const Template *template, BuildSite sites[BUILD_SITE_LIMIT]) {
    const Battle *battle = planner->battle;
    if (battle_is_maze(battle)) return maze_build_sites(planner, sites);
    if (battle_is_free(battle)) return sites_among_areas(battle, template, sites);
    uint32_t vacant = 0, seen = 0, count = 0;
    EACH(const Id, tower, battle->slots) vacant += !*tower;
    const uint32_t stride = 1 + vacant / BUILD_SITE_LIMIT;
    for (uint32_t slot = 0; slot < battle->slots.count; slot++) {
        if (battle->slots.items[slot] || (vacant + seen++) % stride) continue;
        sites[count++] = (BuildSite){{.kind = COMMAND_BUILD, .flags = SAND_HAS_INDEX, .index = (int32_t)slot},
                                     battle_level(battle)->slots.items[slot],
                                     0};
    }
    return count;
}

static Num lane_coverage(const Threat *threat, const Ellipse *reach) {
    const Lane *lane = &threat->path->lane;
    Num length = 0;
    for (uint32_t i = 0; i < lane->count; i++) {
        const Segment *segment = &lane->segments[i];
        // A curve is many short segments, most of which are wholly in reach or wholly out of it.
        const bool is_inside = ellipse_contains(reach, segment->from) &&
                               ellipse_contains(reach, point_offset(segment->from, segment->span.x, segment->span.y));
        Stretch stretch = {segment->remaining - segment->length, segment->remaining};
        if (is_inside || segment_within(segment, reach, &stretch))
            length += int_max(0, int_min(stretch.high, threat->remaining) - stretch.low);
    }
    return length;
}

// Narrows a part of a segment, in distance from its start, to where a measure that runs from `first` to `last` along it
// is within bounds.
static void clip_part(Stretch *part, Num length, Num first, Num last, Stretch bounds) {
    if (first == last) {
        if (first < bounds.low || first > bounds.high) part->high = part->low;
        return;
    }
    const int64_t sign = last > first ? 1 : -1, change = int_abs(last - first);
    const Num one = int_scale(sign * (bounds.low - first), length, change, ROUND_NEAREST);
    const Num other = int_scale(sign * (bounds.high - first), length, change, ROUND_NEAREST);
    *part = (Stretch){int_max(part->low, int_min(one, other)), int_min(part->high, int_max(one, other))};
}

Num strip_coverage(const Threat *threat, const Attack *attack, Point from) {
    const Point way = direction_scaled(attack->direction), across = {-way.y, way.x};
    const Num size = point_distance((Point){0, 0}, way);
    const Lane *lane = &threat->path->lane;
    Num length = 0;
    for (const Segment *segment = lane->segments; segment < lane->segments + lane->count; segment++) {
        const Point start = segment->from, end = {start.x + segment->span.x, start.y + segment->span.y};
        Stretch part = {int_max(0, segment->remaining - threat->remaining), segment->length};
        clip_part(&part, segment->length, point_projection(from, across, size, start),
                  point_projection(from, across, size, end), (Stretch){-attack->width / 2, attack->width / 2});
        if (part.high <= part.low) continue;
        clip_part(&part, segment->length, point_projection(from, way, size, start),
                  point_projection(from, way, size, end), (Stretch){0, attack->range});
        if (part.high > part.low) length += part.high - part.low;
    }
    return length;
}

Num route_coverage(const Planner *planner, const Threat *threat, Point centre, Num reach) {
    const uint64_t place = ((uint64_t)centre.x * 31 + (uint64_t)centre.y) * 31 + (uint64_t)reach;
    const bool is_maze = battle_is_maze(planner->battle);
    const uint64_t layout = is_maze && !threat->template->flying ? planner->memory->layout : 0;
    const uint64_t route = threat->path->definition.word + (uint64_t)threat->remaining + layout;
    CachedCoverage *known = &planner->memory->coverage[random_mix(place * RANDOM_STRIDE + route) % COVERAGE_CACHE_SIZE];
    if (known->path != threat->path || known->reach != reach || known->layout != layout ||
        known->remaining != threat->remaining || !point_equals(known->centre, centre)) {
        const Ellipse ellipse = battle_ellipse(planner->battle, centre, reach);
        const Num length = is_maze ? maze_coverage(planner, threat, &ellipse) : lane_coverage(threat, &ellipse);
        *known = (CachedCoverage){threat->path, centre, reach, threat->remaining, length, layout};
    }
    return known->length;
}
