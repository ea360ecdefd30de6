// The areas of a level in which towers go anywhere, and whether a tower fits the ground at a point.
#include "rulesets/defense/content/fields.h"
#include "space/polygon.h"

enum { AREA_CORNER_LIMIT = 10000 }; // over all the areas of a level

static const Field build_area_fields[] = {
    {"points", FIELD_LIST, AT(BuildArea, points), "The corners of a polygon, or two opposite corners of a rectangle.",
     ITEMS(Point, FIELD_POINT), .flags = FIELD_REQUIRED},
    {"ground", FIELD_WORD, AT(BuildArea, ground),
     "Its kind, which a tower's `ground` names; by default `land`. Nothing stands on `none`."},
};

static void bake_outline(Loader *loader, BuildArea *area, const Json *source) {
    const Point *points = area->points.items, first = points[0], last = points[area->points.count - 1];
    const Point rectangle[] = {first, {last.x, first.y}, last, {first.x, last.y}};
    const uint32_t corners = area->points.count == 2 ? 4 : area->points.count;
    if (area->points.count == 2) points = rectangle;
    Segment *edges = arena_new(loader->arena, corners, sizeof *edges);
    if (!edges) return;
    uint32_t count = 0;
    for (uint32_t i = 0; i < corners; i++)
        if (!point_equals(points[i], points[(i + 1) % corners]))
            edges[count++] = segment_between(points[i], points[(i + 1) % corners]);
    if (count >= 3)
        area->outline = lane_of(edges, count);
    else
        problem_error(loader->problems, source, "out_of_bounds", "the area has no width or no height");
}

static void finish_build_area(Loader *loader, const Json *value, void *object) {
    BuildArea *area = object;
    const Word land = words_intern(loader->words, "land");
    if (!area->ground) area->ground = land;
    area->is_land = area->ground == land;
    bake_outline(loader, area, value);
}

const Shape build_area_shape = {"area", "Ground that towers may, or may not, stand on.",
                                SHAPE_OF(BuildArea, build_area_fields), .finish = finish_build_area};

bool area_bears(const BuildArea *area, const Tower *tower) {
    EACH(const Word, ground, tower->ground)
        if (*ground == area->ground) return true;
    return area->is_land && !tower->ground.count;
}

bool towers_stand_alike(const Tower *first, const Tower *second) {
    if (first->footprint != second->footprint || first->on_paths != second->on_paths) return false;
    return first->ground.count == second->ground.count &&
           (!first->ground.count ||
            memcmp(first->ground.items, second->ground.items, first->ground.count * sizeof(Word)) == 0);
}

// The uppermost area at a point, if it bears the tower. An edge counts in the tower's favour.
static const BuildArea *bearing_area_at(const DefenseLevel *level, const Tower *tower, Point point) {
    for (uint32_t i = level->areas.count; i-- > 0;) {
        const BuildArea *area = &level->areas.items[i];
        const int side = polygon_side(&area->outline, point);
        if (side <= 0 && area_bears(area, tower)) return area;
        if (side < 0) return NULL;
    }
    return NULL;
}

static bool rim_is_borne(const DefenseLevel *level, const Tower *tower, Point centre) {
    const Num radius = tower->footprint, slant = radius * 7071 / NUM_ONE;
    const Point rim[] = {{radius, 0},    {-radius, 0},    {0, radius},     {0, -radius},
                         {slant, slant}, {-slant, slant}, {slant, -slant}, {-slant, -slant}};
    for (size_t i = 0; i < COUNT_OF(rim); i++)
        if (!bearing_area_at(level, tower, point_offset(centre, rim[i].x, rim[i].y))) return false;
    return true;
}

bool tower_is_on_a_path(const DefenseLevel *level, const Tower *tower, Point at) {
    for (uint32_t i = 0; i < level->paths.count && !tower->on_paths; i++) {
        const Path *path = section_at(&level->paths, i);
        if (path->traffic != LAYER_FLYING &&
            lane_is_closer_than(&path->lane, at, level->rules.path_clearance + tower->footprint))
            return true;
    }
    return false;
}

// Testing the rim point by point lets a tower stand across the seam of two areas.
bool tower_fits_areas(const DefenseLevel *level, const Tower *tower, Point at) {
    const BuildArea *under = point_is_legal(at) ? bearing_area_at(level, tower, at) : NULL;
    if (!under) return false;
    for (const BuildArea *area = under + 1; area < level->areas.items + level->areas.count; area++)
        if (!area_bears(area, tower) && lane_is_closer_than(&area->outline, at, tower->footprint)) return false;
    return rim_is_borne(level, tower, at);
}

static void warn_of_homeless_towers(Loader *loader, const DefenseLevel *level) {
    for (uint32_t i = 0; i < level->towers.count && loader_spend(loader, level->definition.source, 1); i++) {
        const Template *template = level->towers.items[i];
        const SuggestedSites *sites = level_sites_for(level, template->tower);
        if (sites && !sites->points.count)
            problem_warning(loader->problems, json_item(json_get(level->definition.source, "towers"), i), "unused",
                            "no room was found for \"%s\" in the level's `areas`; see its `ground` and `footprint`",
                            template->definition.id);
    }
}

void areas_bake(Loader *loader, DefenseLevel *level) {
    size_t corners = 0;
    EACH(const BuildArea, area, level->areas) corners += area->outline.count;
    if (corners > AREA_CORNER_LIMIT) {
        problem_error(loader->problems, json_get(level->definition.source, "areas"), "limit",
                      "more than the limit of %d corners in all", AREA_CORNER_LIMIT);
        return;
    }
    sites_bake(loader, level);
    warn_of_homeless_towers(loader, level);
}
