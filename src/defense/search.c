// Searches. The plain ones look at every unit; the others narrow the field first, and end with the same exact test.
#include "defense/search.h"

#include "defense/tracks.h"

static bool reserve_sightings(Battle *battle, uint32_t more) {
    return BATTLE_RESERVE(battle, battle->sightings, (size_t)battle->sightings.count + more);
}

static void consider(Battle *battle, const Unit *unit, const Ellipse *ellipse, uint32_t layers) {
    if (!unit_is_active(battle, unit) || !unit_is_in_layers(unit, layers)) return;
    const Point at = unit_position(battle, unit);
    if (!ellipse_contains(ellipse, at) || !reserve_sightings(battle, 1)) return;
    const int64_t left = unit->walk.path ? walker_left(battle, unit) : 0;
    battle->sightings.items[battle->sightings.count++] = (Sighting){unit->id, unit->walk.path, left, at};
}

static void scan_watch(Battle *battle, const Watch *watch, uint32_t layers) {
    const Track *track = &battle->tracks.items[watch->track];
    const uint32_t count = track_find(battle, track, layers, watch->low, watch->high);
    if (!count || !reserve_sightings(battle, count)) return;
    const Path *path = battle_path(battle, watch->track);
    const Walker *walkers = track_walkers(battle, track);
    Sighting *next = battle->sightings.items + battle->sightings.count;
    for (uint32_t i = 0; i < count; i++) {
        const Walker *walker = &walkers[battle->found.items[i]];
        *next = (Sighting){.id = walker->id, .path = path, .left = walker_left_at(walker, battle->moved)};
        next += (uint64_t)(next->left - watch->low) <= (uint64_t)(watch->high - watch->low);
    }
    battle->sightings.count = (uint32_t)(next - battle->sightings.items);
}

// Of a short track's walkers in its watches, the `left` of the one nearest to the exit or to the start. One pass finds
// the next walker beyond a watch's edge; if that is not in the watch, it says which others are empty too.
static bool extreme_left(const Battle *battle, const Watch *watches, uint32_t count, uint32_t layers, bool is_last,
                         int64_t *left) {
    const Track *track = &battle->tracks.items[watches->track];
    const int64_t sign = is_last ? -1 : 1;
    int64_t next = INT64_MIN; // times the sign, as are the edges
    for (uint32_t i = 0; i < count; i++) {
        const Watch *watch = &watches[is_last ? i : count - 1 - i];
        const int64_t near_edge = is_last ? -watch->high : watch->low, far_edge = is_last ? -watch->low : watch->high;
        if (next < near_edge) {
            Beads beads = track_beads(battle, track, layers, sign * near_edge);
            beads.downwards = is_last;
            next = near_edge + beads_least_distance(&beads);
        }
        *left = sign * next;
        if (next <= far_edge) return true;
    }
    return false;
}

static void scan_for_extreme(Battle *battle, const Watch *watches, uint32_t count, uint32_t layers, bool is_last) {
    const Track *track = &battle->tracks.items[watches->track];
    int64_t left = 0;
    if (!track->count || !extreme_left(battle, watches, count, layers, is_last, &left)) return;
    const Num remaining = remaining_from_left(battle, left);
    const Watch tie = watch_of(battle, watches->track, (Stretch){remaining, remaining});
    const Beads beads = track_beads(battle, track, layers, tie.low);
    uint32_t lowest = 0;
    if (!beads_within(&beads, (uint32_t)(tie.high - tie.low), &lowest, 1) || !reserve_sightings(battle, 1)) return;
    const Walker *walker = &track_walkers(battle, track)[lowest];
    battle->sightings.items[battle->sightings.count++] = (Sighting){
        .id = walker->id, .path = battle_path(battle, tie.track), .left = walker_left_at(walker, battle->moved)};
}

void search_watches_for_best(Battle *battle, const Watch *watches, uint32_t count, uint32_t layers, Priority priority) {
    const bool is_by_place = priority == PRIORITY_FIRST || priority == PRIORITY_LAST;
    battle->sightings.count = 0;
    for (uint32_t first = 0, end = 1; first < count; first = end++) {
        if (!is_by_place || !track_is_short(&battle->tracks.items[watches[first].track])) {
            scan_watch(battle, &watches[first], layers);
            continue;
        }
        while (end < count && watches[end].track == watches[first].track) end++;
        scan_for_extreme(battle, &watches[first], end - first, layers, priority == PRIORITY_LAST);
    }
}

void search_watches(Battle *battle, const Watch *watches, uint32_t count, uint32_t layers) {
    battle->sightings.count = 0;
    for (uint32_t i = 0; i < count; i++) scan_watch(battle, &watches[i], layers);
}

void sighting_locate(const Battle *battle, Sighting *sighting) {
    sighting->at = lane_point(&sighting->path->lane, remaining_from_left(battle, sighting->left));
}

static bool has_lower_id(const void *first, const void *second, void *context) {
    (void)context;
    return ((const Sighting *)first)->id < ((const Sighting *)second)->id;
}

static void keep_those_inside(Battle *battle, const Ellipse *ellipse) {
    Sighting *sightings = battle->sightings.items;
    uint32_t kept = 0;
    bool in_order = true;
    for (uint32_t i = 0; i < battle->sightings.count; i++) {
        sighting_locate(battle, &sightings[i]);
        if (!ellipse_contains(ellipse, sightings[i].at)) continue;
        in_order &= !kept || sightings[kept - 1].id < sightings[i].id;
        sightings[kept++] = sightings[i];
    }
    battle->sightings.count = kept;
    if (!in_order) sort_items(sightings, kept, sizeof *sightings, has_lower_id, NULL);
}

static void scan_track(Battle *battle, uint32_t track, const Box *box, uint32_t layers) {
    const Lane *lane = &battle_path(battle, track)->lane;
    if (!box_touches(&lane->box, box)) return;
    Stretch run = {0};
    bool in_run = false;
    for (const Segment *segment = lane->segments; segment < lane->segments + lane->count; segment++) {
        Stretch stretch;
        if (!box_touches(&segment->box, box) || !segment_roughly_within(segment, box, &stretch)) continue;
        if (in_run && stretch.high < run.low) {
            const Watch watch = watch_of(battle, track, run);
            scan_watch(battle, &watch, layers);
            in_run = false;
        }
        run = (Stretch){stretch.low, in_run ? run.high : stretch.high};
        in_run = true;
    }
    if (!in_run) return;
    const Watch watch = watch_of(battle, track, run);
    scan_watch(battle, &watch, layers);
}

static void scan_maze(Battle *battle, const Ellipse *ellipse, uint32_t layers) {
    EACH(const Track, track, battle->tracks) {
        const Num x = ellipse->centre.x;
        const uint32_t count = track_find(battle, track, layers, x - ellipse->radius, x + ellipse->radius);
        if (!reserve_sightings(battle, count)) return;
        for (uint32_t i = 0; i < count; i++) {
            const Walker *walker = &track_walkers(battle, track)[battle->found.items[i]];
            const Point at = {walker->x, walker->y};
            if (!ellipse_contains(ellipse, at)) continue;
            const Unit *unit = unit_find(battle, walker->id);
            battle->sightings.items[battle->sightings.count++] =
                (Sighting){unit->id, unit->walk.path, walker_left(battle, unit), at};
        }
    }
    if (battle->tracks.count > 1 && battle->sightings.count > 1)
        sort_items(battle->sightings.items, battle->sightings.count, sizeof(Sighting), has_lower_id, NULL);
}

void search_side(Battle *battle, int32_t seat, const Ellipse *ellipse, uint32_t layers) {
    battle->sightings.count = 0;
    if (battle->state.plain) {
        for (uint32_t i = 0; i < unit_count(battle); i++) {
            const Unit *unit = unit_at(battle, i);
            if (unit->seat == seat && unit->template->health) consider(battle, unit, ellipse, layers);
        }
    } else if (seat == SEAT_PLAYER) {
        EACH(const Id, id, battle->fighters) {
            const Unit *unit = unit_find(battle, *id);
            if (unit) consider(battle, unit, ellipse, layers);
        }
    } else if (battle_is_maze(battle)) {
        scan_maze(battle, ellipse, layers);
    } else {
        const Box box = ellipse_box(ellipse);
        for (uint32_t track = 0; track < battle->tracks.count; track++)
            if (battle->tracks.items[track].count) scan_track(battle, track, &box, layers);
        keep_those_inside(battle, ellipse);
    }
}

static uint32_t closest(const Battle *battle, const Ellipse *range) {
    const Sighting *sightings = battle->sightings.items;
    uint32_t best = 0;
    Wide least = ellipse_measure(range, sightings[0].at);
    for (uint32_t i = 1; i < battle->sightings.count; i++) {
        const Wide measure = ellipse_measure(range, sightings[i].at);
        const int order = wide_compare(measure, least);
        if (order > 0 || (order == 0 && sightings[i].id > sightings[best].id)) continue;
        best = i;
        least = measure;
    }
    return best;
}

// Finds the extreme without dividing, and then the lowest id among those that round to the same `remaining`.
static uint32_t furthest(const Battle *battle, bool from_exit) {
    const Sighting *sightings = battle->sightings.items;
    const uint32_t count = battle->sightings.count;
    int64_t least = sightings[0].left, most = least;
    for (uint32_t i = 1; i < count; i++) {
        least = int_min(least, sightings[i].left);
        most = int_max(most, sightings[i].left);
    }
    const Num remaining = remaining_from_left(battle, from_exit ? most : least);
    const Watch tie = watch_of(battle, 0, (Stretch){remaining, remaining});
    uint64_t best = UINT64_MAX; // an id, and then an index
    for (uint32_t i = 0; i < count; i++) {
        const bool ties = (uint64_t)(sightings[i].left - tie.low) <= (uint64_t)(tie.high - tie.low);
        const uint64_t entry = ties ? (uint64_t)sightings[i].id << 32 | i : UINT64_MAX;
        best = entry < best ? entry : best;
    }
    return (uint32_t)best;
}

static uint32_t healthiest(const Battle *battle, int64_t sign) {
    const Sighting *sightings = battle->sightings.items;
    uint32_t best = 0;
    Num most = INT64_MIN;
    for (uint32_t i = 0; i < battle->sightings.count; i++) {
        const Num health = sign * unit_find(battle, sightings[i].id)->health;
        if (health < most || (health == most && sightings[i].id > sightings[best].id)) continue;
        best = i;
        most = health;
    }
    return best;
}

uint32_t sightings_best(const Battle *battle, Priority priority, const Ellipse *range) {
    if (battle->sightings.count == 1) return 0;
    if (priority == PRIORITY_CLOSEST) return closest(battle, range);
    if (priority == PRIORITY_FIRST || priority == PRIORITY_LAST) return furthest(battle, priority == PRIORITY_LAST);
    return healthiest(battle, priority == PRIORITY_STRONGEST ? 1 : -1);
}

Num unit_rank(const Battle *battle, const Unit *unit, Priority priority, Point from) {
    if (priority == PRIORITY_STRONGEST) return unit->health;
    if (priority == PRIORITY_WEAKEST) return -unit->health;
    if (priority != PRIORITY_CLOSEST && unit->walk.path)
        return priority == PRIORITY_FIRST ? -walker_remaining(battle, unit) : walker_remaining(battle, unit);
    const Ellipse around = battle_ellipse(battle, from, 0);
    return -ellipse_distance(&around, unit_position(battle, unit));
}
