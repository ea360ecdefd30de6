// The fields of a path, and the lanes baked from them: joined, curved and side by side.
#include "rulesets/defense/content/fields.h"
#include "space/curve.h"

enum { SEGMENT_LIMIT = 1000000, SUB_LANE_LIMIT = 8 };

static const Field path_fields[] = {
    {"points", FIELD_LIST, AT(Path, points), "Its corners, from where enemies enter.", ITEMS(Point, FIELD_POINT)},
    {"from", FIELD_CELL, AT(Path, from), "On a grid: the cell where enemies enter."},
    {"to", FIELD_LIST, AT(Path, to), "On a grid: the exits, any of which will do.", ITEMS(Cell, FIELD_CELL)},
    {"next", FIELD_REF, AT(Path, next), "The path that it leads into; without one, it ends at the exit.",
     .section = "paths"},
    {"curve", FIELD_BOOL, AT(Path, is_curved), "It bends smoothly through its points."},
    {"lanes", FIELD_INT, AT(Path, sub_lanes),
     "Enemies that enter by it spread over this many sub-lanes, named ID/1, ID/2... from the left.", .initial = 1,
     .min = 1, .max = SUB_LANE_LIMIT},
    {"lane_spacing", FIELD_NUM, AT(Path, lane_spacing), "From one sub-lane to the next.", .initial = NUM_PERCENT(40),
     .min = 1, .max = NUM(100)},
};

const Shape path_shape = {"path", "A way for enemies to walk.", SHAPE_OF(Path, path_fields)};

// 0 for a path that has none. A bad number is reported when the path is read.
static uint32_t sub_lanes_written(const Json *path) {
    Num lanes = 0;
    const bool has_some = json_num(json_get(path, "lanes"), &lanes) && lanes > NUM_ONE && lanes <= NUM(SUB_LANE_LIMIT);
    return has_some ? (uint32_t)(lanes / NUM_ONE) : 0;
}

static const Json *sub_lane_of(Loader *loader, const Json *path, uint32_t number) {
    Buffer id = {.allocator = loader->scratch->allocator};
    buffer_printf(&id, "%s/%u", path->key, number);
    Json *copy = arena_new(loader->scratch, 1, sizeof *copy);
    if (copy) {
        *copy = *path;
        copy->key = arena_text(loader->scratch, buffer_text(&id), id.size);
    }
    loader->scratch->failed |= id.failed;
    buffer_free(&id);
    return copy;
}

const Json *level_with_sub_lanes(Loader *loader, const Json *level) {
    const Json *paths = json_get(level, "paths");
    if (!json_is(paths, JSON_OBJECT)) return level;
    uint32_t added = 0, count = 0;
    for (uint32_t i = 0; i < paths->count; i++) added += sub_lanes_written(paths->items[i]);
    if (!added) return level;
    const Json **items = arena_new(loader->scratch, paths->count + added, sizeof(const Json *));
    Json *all = json_new(loader->scratch, JSON_OBJECT, NULL, paths);
    for (uint32_t i = 0; items && i < paths->count; i++) {
        items[count++] = paths->items[i];
        for (uint32_t number = 1; number <= sub_lanes_written(paths->items[i]); number++)
            items[count++] = sub_lane_of(loader, paths->items[i], number);
    }
    if (loader->scratch->failed) return NULL;
    const Json *repeated = json_set_items(loader->scratch, all, items, count);
    if (!repeated) return json_with(loader->scratch, level, "paths", all);
    problem_in_key(loader->problems, repeated, "conflict", "\"%.200s\" is the id of both a path and a sub-lane",
                   repeated->key);
    return NULL;
}

static uint64_t own_point_count(const Path *path) {
    return path->is_curved ? curve_point_count(path->points.count) : path->points.count;
}

// How many points there are from here to the exit, or 0 after a problem.
static uint32_t count_points(Loader *loader, const DefenseLevel *level, const Path *path, uint32_t budget) {
    uint64_t points = 0, hops = 0;
    for (const Path *part = path; part; part = part->next) {
        points += own_point_count(part);
        if (++hops > level->paths.count)
            return problem_error(loader->problems, json_get(path->definition.source, "next"), "cycle",
                                 "the path \"%s\" goes round in a circle and never reaches an exit",
                                 path->definition.id);
        if (points > budget)
            return problem_error(loader->problems, path->definition.source, "limit",
                                 "followed to their exits, the level's paths pass the limit of %d points",
                                 SEGMENT_LIMIT);
    }
    return (uint32_t)points;
}

// Of its own part only. Returns how many it has written.
static uint32_t write_own_segments(Loader *loader, const Path *part, Segment *out) {
    const Point *points = part->points.items;
    if (part->is_curved) {
        Point *curve = arena_new(loader->scratch, (size_t)own_point_count(part), sizeof *curve);
        if (!curve) return 0;
        curve_through(points, part->points.count, curve);
        points = curve;
    }
    uint32_t count = 0;
    for (uint32_t i = 1; i < own_point_count(part); i++)
        if (!point_equals(points[i - 1], points[i])) out[count++] = segment_between(points[i - 1], points[i]);
    return count;
}

// To the left of its centre.
static Num sub_lane_offset(const Path *path) {
    const int64_t number = path - path->centre;
    return path->lane_spacing * (path->centre->sub_lanes + 1 - 2 * number) / 2;
}

static void warn_of_idle_path_fields(Loader *loader, const Path *path) {
    const Json *source = path->definition.source;
    if (path->next && !point_equals(path->points.items[path->points.count - 1], path->next->points.items[0]))
        problem_warning(loader->problems, json_get(source, "next"), "gap",
                        "\"%s\" does not start where \"%s\" ends, so enemies will jump", path->next->definition.id,
                        path->definition.id);
    if (path->is_curved && path->points.count < 3)
        problem_warning(loader->problems, json_get(source, "curve"), "unused", "a curve needs three points or more");
    if (path->sub_lanes == 1 && json_gives(source, "lane_spacing"))
        problem_warning(loader->problems, json_get(source, "lane_spacing"), "unused", "the path has no `lanes`");
}

static void bake_lane(Loader *loader, Path *path, uint32_t points) {
    Segment *segments = arena_new(loader->arena, points, sizeof *segments);
    if (!segments) return;
    uint32_t count = 0;
    for (const Path *part = path; part; part = part->next) count += write_own_segments(loader, part, segments + count);
    if (path->centre) count = segments_move_aside(segments, count, sub_lane_offset(path));
    const Json *source = path->definition.source;
    if (count) path->lane = lane_of(segments, count);
    if (!count)
        problem_error(loader->problems, json_get(source, "points"), "out_of_bounds",
                      "a path needs two different points");
    if (path->lane.length > NUM_LIMIT)
        problem_error(loader->problems, source, "limit", "it is longer than the limit of 1000000000");
    if (!path->centre) warn_of_idle_path_fields(loader, path);
}

static void bake_lanes(Loader *loader, const DefenseLevel *level) {
    bool have_points = true;
    for (uint32_t i = 0; i < level->paths.count; i++) {
        const Path *path = section_at(&level->paths, i);
        if (!path->points.count || path->to.count || json_is(json_get(path->definition.source, "from"), JSON_ARRAY))
            have_points = problem_error(loader->problems, path->definition.source, "missing_field",
                                        "a path needs `points`; `from` and `to` are for a level with a `grid`");
    }
    uint32_t budget = SEGMENT_LIMIT;
    for (uint32_t i = 0; have_points && i < level->paths.count; i++) {
        Path *path = section_at(&level->paths, i);
        const uint32_t points = count_points(loader, level, path, budget);
        if (!points) return;
        budget -= points;
        bake_lane(loader, path, points);
    }
}

void paths_bake(Loader *loader, const DefenseLevel *level) {
    for (uint32_t i = 0; i < level->paths.count; i++) {
        Path *path = section_at(&level->paths, i);
        if (level->maze && (path->is_curved || path->sub_lanes > 1))
            problem_error(loader->problems, path->definition.source, "conflict",
                          "on a grid, a path has no `curve` or `lanes`");
        for (int32_t number = 1; path->sub_lanes > 1 && number <= path->sub_lanes; number++) {
            assert(i + (uint32_t)number < level->paths.count);
            path[number].centre = path;
            path[number].sub_lanes = 1;
        }
    }
    if (!level->maze) bake_lanes(loader, level);
}
