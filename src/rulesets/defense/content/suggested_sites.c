// Finds good places for towers in a level of areas, for bots and for the list of legal commands. They decide no rule:
// a tower may be built wherever it fits.
#include "rulesets/defense/content/fields.h"
#include "space/polygon.h"

enum {
    SITE_KIND_LIMIT = 16,   // different footprints and grounds in a level
    PATH_SAMPLES = 160,     // points along the paths, by which reach is measured and beside which sites are tried
    LATTICE_POINTS = 480,   // tried over all the areas
    SITE_WORK = 4000000,    // edges and segments that may be looked at for each kind
    SITE_ROUNDING = 500,    // a twentieth of a unit, so that a position is easy to read
    USUAL_REACH = 3 * 10000 // of a tower with no ranged attack
};

typedef struct PathSample {
    Point at, left; // `left` is of length 1
} PathSample;

typedef struct TriedSite {
    Point at;
    int32_t coverage, order;
} TriedSite;

typedef struct SiteSearch {
    const DefenseLevel *level;
    const Tower *tower;
    Num reach;
    uint32_t thinning; // on a very intricate map, only one point in this many is tried
    uint32_t offered, sample_count, count;
    PathSample samples[PATH_SAMPLES];
    TriedSite sites[3 * PATH_SAMPLES + LATTICE_POINTS];
} SiteSearch;

static void sample_paths(SiteSearch *search) {
    const Section *paths = &search->level->paths;
    Num total = 0;
    for (uint32_t i = 0; i < paths->count; i++) total += ((const Path *)section_at(paths, i))->lane.length;
    const Num spacing = total / PATH_SAMPLES + 1;
    Num along = spacing / 2;
    for (uint32_t i = 0; i < paths->count; i++) {
        const Lane *lane = &((const Path *)section_at(paths, i))->lane;
        for (; along < lane->length && search->sample_count < PATH_SAMPLES; along += spacing) {
            const Point heading = point_direction(lane_segment(lane, lane->length - along)->span);
            search->samples[search->sample_count++] =
                (PathSample){lane_point(lane, lane->length - along), {-heading.y, heading.x}};
        }
        along -= lane->length;
    }
}

static Num site_rounded(Num coordinate) {
    return int_divide(coordinate, SITE_ROUNDING, ROUND_NEAREST) * SITE_ROUNDING;
}

static void try_site(SiteSearch *search, Point point) {
    const Point at = {site_rounded(point.x), site_rounded(point.y)};
    if (search->offered++ % search->thinning || search->count == COUNT_OF(search->sites)) return;
    if (!point_is_legal(at) || !tower_fits_ground(search->level, search->tower, at)) return;
    const Ellipse reach = {at, search->reach, search->level->rules.range_y_scale};
    int32_t coverage = 0;
    for (uint32_t i = 0; i < search->sample_count; i++) coverage += ellipse_contains(&reach, search->samples[i].at);
    search->sites[search->count] = (TriedSite){at, coverage, (int32_t)search->count};
    search->count++;
}

static void try_beside_paths(SiteSearch *search) {
    const Num aside = search->level->rules.path_clearance + search->tower->footprint + SITE_ROUNDING;
    for (const PathSample *sample = search->samples; sample < search->samples + search->sample_count; sample++) {
        const Num x = num_mul(sample->left.x, aside), y = num_mul(sample->left.y, aside);
        if (search->tower->on_paths) try_site(search, sample->at);
        try_site(search, point_offset(sample->at, x, y));
        try_site(search, point_offset(sample->at, -x, -y));
    }
}

static void try_lattice(SiteSearch *search, const Box *box, int64_t points) {
    const Point size = point_sub(box->high, box->low);
    const Num spacing = int_max(search->tower->footprint, (Num)int_sqrt((uint64_t)(size.x * size.y / points)));
    const int64_t columns = int_clamp(size.x / spacing, 1, points);
    const int64_t rows = int_clamp(size.y / spacing, 1, points / columns);
    try_site(search, (Point){box->low.x + size.x / 2, box->low.y + size.y / 2});
    for (int64_t row = 0; row < rows; row++)
        for (int64_t column = 0; column < columns; column++)
            try_site(search, (Point){box->low.x + size.x * (2 * column + 1) / (2 * columns),
                                     box->low.y + size.y * (2 * row + 1) / (2 * rows)});
}

static void try_within_areas(SiteSearch *search) {
    int64_t bearing = 0;
    EACH(const BuildArea, area, search->level->areas) bearing += area_bears(area, search->tower);
    EACH(const BuildArea, area, search->level->areas)
        if (bearing && area_bears(area, search->tower) && search->offered < 2 * COUNT_OF(search->sites))
            try_lattice(search, &area->outline.box, int_max(1, LATTICE_POINTS / bearing));
}

static bool site_is_better(const void *first, const void *second, void *context) {
    (void)context;
    const TriedSite *a = first, *b = second;
    return a->coverage != b->coverage ? a->coverage > b->coverage : a->order < b->order;
}

// Drops each that overlaps a better one.
static void thin_out_sites(SiteSearch *search) {
    sort_items(search->sites, search->count, sizeof *search->sites, site_is_better, NULL);
    const uint32_t tried = search->count;
    search->count = 0;
    for (uint32_t i = 0; i < tried; i++) {
        const Ellipse room = {search->sites[i].at, 2 * search->tower->footprint, NUM_ONE};
        uint32_t better = 0;
        while (better < search->count && ellipse_side(&room, search->sites[better].at) >= 0) better++;
        if (better == search->count) search->sites[search->count++] = search->sites[i];
    }
}

// Of the shortest ranged attack among the level's towers that stand alike, as that has most to gain from its place.
static Num reach_of_kind(const DefenseLevel *level, const Tower *tower) {
    Num reach = 0;
    EACH(const Template *const, template, level->towers) {
        const Num own = (*template)->ranged ? (*template)->ranged->range : 0;
        if (own && (!reach || own < reach) && towers_stand_alike(tower, (*template)->tower)) reach = own;
    }
    return reach ? reach : USUAL_REACH;
}

static SuggestedSites find_sites(Loader *loader, SiteSearch *search, const Tower *tower) {
    search->tower = tower;
    search->reach = reach_of_kind(search->level, tower);
    search->offered = search->count = 0;
    try_beside_paths(search);
    try_within_areas(search);
    thin_out_sites(search);
    const uint32_t kept = (uint32_t)int_min(search->count, SUGGESTED_SITE_LIMIT);
    Point *points = arena_new(loader->arena, kept, sizeof *points);
    for (uint32_t i = 0; points && i < kept; i++) points[i] = search->sites[site_sample(i, kept, search->count)].at;
    return (SuggestedSites){tower, {points, points ? kept : 0}};
}

const SuggestedSites *level_sites_for(const DefenseLevel *level, const Tower *tower) {
    EACH(const SuggestedSites, sites, level->sites)
        if (towers_stand_alike(sites->like, tower)) return sites;
    return NULL;
}

static uint32_t thinning_for(const DefenseLevel *level) {
    uint64_t work = 0;
    EACH(const BuildArea, area, level->areas) work += 10 * (uint64_t)area->outline.count;
    for (uint32_t i = 0; i < level->paths.count; i++) work += ((const Path *)section_at(&level->paths, i))->lane.count;
    return 1 + (uint32_t)(work * (2 * PATH_SAMPLES + LATTICE_POINTS) / SITE_WORK);
}

void sites_bake(Loader *loader, DefenseLevel *level) {
    static const Tower usual = {.footprint = NUM_PERCENT(50)}; // for a level whose towers a run brings
    SiteSearch *search = memory_new(loader->scratch->allocator, 1, sizeof *search);
    SuggestedSites *kinds = arena_new(loader->arena, SITE_KIND_LIMIT, sizeof *kinds);
    loader->scratch->failed |= !search;
    level->sites.items = kinds;
    if (search && kinds) {
        search->level = level;
        search->thinning = thinning_for(level);
        sample_paths(search);
        EACH(const Template *const, template, level->towers) {
            if (level->sites.count == SITE_KIND_LIMIT || level_sites_for(level, (*template)->tower)) continue;
            if (!loader_spend(loader, level->definition.source, COUNT_OF(search->sites))) break;
            kinds[level->sites.count++] = find_sites(loader, search, (*template)->tower);
        }
        if (!level->towers.count) kinds[level->sites.count++] = find_sites(loader, search, &usual);
    }
    memory_free(loader->scratch->allocator, search);
}
