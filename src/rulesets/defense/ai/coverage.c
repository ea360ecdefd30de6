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

// False if none of it is in reach.
static bool segment_coverage(const Segment *segment, const Ellipse *reach, Stretch *stretch) {
    // A curve is many short segments, most of which are wholly in reach or wholly out of it.
    const bool is_inside = ellipse_contains(reach, segment->from) &&
                           ellipse_contains(reach, point_offset(segment->from, segment->span.x, segment->span.y));
    *stretch = (Stretch){segment->remaining - segment->length, segment->remaining};
    return is_inside || segment_within(segment, reach, stretch);
}

static Num length_ahead(Stretch stretch, Num remaining) {
    return int_max(0, int_min(stretch.high, remaining) - stretch.low);
}

static OUT_OF_LINE Num lane_coverage(const Planner *planner, const Threat *threat, Point centre, Num radius) {
    const Ellipse reach = battle_ellipse(planner->battle, centre, radius);
    const Lane *lane = &threat->path->lane;
    Num length = 0;
    Stretch stretch;
    for (uint32_t i = 0; i < lane->count; i++)
        if (segment_coverage(&lane->segments[i], &reach, &stretch)) length += length_ahead(stretch, threat->remaining);
    return length;
}

static OUT_OF_LINE void find_covered_stretches(const Battle *battle, KnownCoverage *known) {
    const Ellipse reach = battle_ellipse(battle, known->centre, known->reach);
    const Lane *lane = &known->path->lane;
    Stretch stretch, joined = {0};
    for (uint32_t i = 0; i < lane->count; i++) {
        if (!segment_coverage(&lane->segments[i], &reach, &stretch)) continue;
        known->length += stretch.high - stretch.low;
        if (known->stretch_count && joined.low == stretch.high) {
            joined.low = stretch.low;
        } else {
            joined = stretch;
            known->stretch_count++;
        }
        if (known->stretch_count <= COVERED_STRETCH_LIMIT) known->stretches[known->stretch_count - 1] = joined;
    }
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

static const KnownCoverage *known_coverage(const Planner *planner, const Path *path, Point centre, Num reach) {
    PlannerMemos *memos = &planner->memory->memos;
    if (memos->coverage_index.count == COVERAGE_MEMO_LIMIT) MEMO_CLEAR(memos->coverage_index);
    uint32_t hash = memo_hash((uint64_t)path->definition.index << 32 ^ (uint64_t)reach, centre);
    uint16_t *slot;
    for (; *(slot = MEMO_SLOT(memos->coverage_index, hash)); hash++) {
        const KnownCoverage *known = &memos->coverage[*slot - 1];
        if (known->path == path && known->reach == reach && point_equals(known->centre, centre)) return known;
    }
    KnownCoverage *known = &memos->coverage[memos->coverage_index.count];
    *slot = (uint16_t)++memos->coverage_index.count;
    *known = (KnownCoverage){path, centre, reach};
    find_covered_stretches(planner->battle, known);
    return known;
}

static Num coverage_ahead(const Planner *planner, const KnownCoverage *known, const Threat *threat) {
    if (!known->stretch_count || known->stretches[0].high <= threat->remaining) return known->length;
    if (known->stretch_count > COVERED_STRETCH_LIMIT)
        return lane_coverage(planner, threat, known->centre, known->reach);
    Num length = 0;
    for (uint32_t i = 0; i < known->stretch_count; i++) length += length_ahead(known->stretches[i], threat->remaining);
    return length;
}

// These answers go out of date as towers are built, so a new one simply takes an old one's place.
static OUT_OF_LINE Num cached_maze_coverage(const Planner *planner, const Threat *threat, Point centre, Num reach) {
    const uint64_t place = ((uint64_t)centre.x * 31 + (uint64_t)centre.y) * 31 + (uint64_t)reach;
    // A flyer's line ends at the exit that the route takes, so it too depends on the towers.
    const uint64_t layout = planner->memory->layout * 2 + threat->template->flying;
    const uint64_t route = threat->path->definition.word + (uint64_t)threat->remaining + layout;
    MazeCoverage *known =
        &planner->memory->maze_coverage[random_mix(place * RANDOM_STRIDE + route) % MAZE_COVERAGE_CACHE_SIZE];
    if (known->path != threat->path || known->reach != reach || known->layout != layout ||
        known->remaining != threat->remaining || !point_equals(known->centre, centre)) {
        const Ellipse ellipse = battle_ellipse(planner->battle, centre, reach);
        *known = (MazeCoverage){
            threat->path, centre, reach, threat->remaining, maze_coverage(planner, threat, &ellipse), layout};
    }
    return known->length;
}

Num route_coverage(const Planner *planner, const Threat *threat, Point centre, Num reach) {
    if (battle_is_maze(planner->battle)) return cached_maze_coverage(planner, threat, centre, reach);
    const Num length = coverage_ahead(planner, known_coverage(planner, threat->path, centre, reach), threat);
    assert(!PLANNER_CHECKS_MEMOS(planner) || length == lane_coverage(planner, threat, centre, reach));
    return length;
}
