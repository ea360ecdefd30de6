// Searches. The plain ones look at every unit; the others narrow the field first, and end with the same exact test.
#include "rulesets/defense/rules/combat/search.h"

#include "rulesets/defense/rules/movement/tracks.h"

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
        next += watch_holds(watch, next->left);
    }
    battle->sightings.count = (uint32_t)(next - battle->sightings.items);
}

// A walker's rank is its `left`, or for the priority `last` the negative of that, so the lowest is the best.
typedef struct Quest {
    uint32_t layers;
    Priority priority;
    int64_t least_rank; // any below this have been tried
} Quest;

// Of a short track's walkers in its watches, the `left` of the one nearest to the exit or to the start. One pass finds
// the next walker beyond a watch's edge; if that is not in the watch, it says which others are empty too.
static bool extreme_left(const Battle *battle, const Watch *watches, uint32_t count, const Quest *quest,
                         int64_t *left) {
    const bool is_last = quest->priority == PRIORITY_LAST;
    const Track *track = &battle->tracks.items[watches->track];
    const int64_t sign = is_last ? -1 : 1;
    int64_t next = INT64_MIN; // a rank, as are the edges
    for (uint32_t i = 0; i < count; i++) {
        const Watch *watch = &watches[is_last ? i : count - 1 - i];
        const int64_t near_edge = int_max(is_last ? -watch->high : watch->low, quest->least_rank);
        const int64_t far_edge = is_last ? -watch->low : watch->high;
        if (next < near_edge) {
            Beads beads = track_beads(battle, track, quest->layers, sign * near_edge);
            beads.downwards = is_last;
            next = near_edge + beads_least_distance(&beads);
        }
        *left = sign * next;
        if (next <= far_edge) return true;
    }
    return false;
}

static void scan_for_extreme(Battle *battle, const Watch *watches, uint32_t count, const Quest *quest) {
    const Track *track = &battle->tracks.items[watches->track];
    int64_t left = 0;
    if (!track->count || !extreme_left(battle, watches, count, quest, &left)) return;
    const Num remaining = remaining_from_left(battle, left);
    const Watch tie = watch_of(battle, watches->track, (Stretch){remaining, remaining});
    const Beads beads = track_beads(battle, track, quest->layers, tie.low);
    uint32_t lowest = 0;
    if (!beads_within(&beads, (uint32_t)(tie.high - tie.low), &lowest, 1) || !reserve_sightings(battle, 1)) return;
    const Walker *walker = &track_walkers(battle, track)[lowest];
    battle->sightings.items[battle->sightings.count++] = (Sighting){
        .id = walker->id, .path = battle_path(battle, tie.track), .left = walker_left_at(walker, battle->moved)};
}

// Leaves out some that cannot be the best.
static void scan_for_best(Battle *battle, const Watch *watches, uint32_t count, const Quest *quest) {
    const bool is_by_place = quest->priority == PRIORITY_FIRST || quest->priority == PRIORITY_LAST;
    battle->sightings.count = 0;
    for (uint32_t first = 0, end = 1; first < count; first = end++) {
        if (!is_by_place || !track_is_short(&battle->tracks.items[watches[first].track])) {
            scan_watch(battle, &watches[first], quest->layers);
            continue;
        }
        while (end < count && watches[end].track == watches[first].track) end++;
        scan_for_extreme(battle, &watches[first], end - first, quest);
    }
}

// Watches are tight, so the best in them is nearly always in range. In a crowd it may be just outside, and then the
// next is not.
bool search_best(Battle *battle, const Watch *watches, uint32_t count, const Aiming *aiming, Sighting *best) {
    enum { TRIES = 3 };
    Quest quest = {aiming->layers, aiming->priority, -NUM_LIMIT};
    for (uint32_t i = 0; i < TRIES; i++) {
        scan_for_best(battle, watches, count, &quest);
        best->id = 0;
        if (!battle->sightings.count) return true;
        const Sighting *found = &battle->sightings.items[sightings_best(battle, aiming->priority, &aiming->reach)];
        const Num remaining = remaining_from_left(battle, found->left);
        const Point at = lane_point(&found->path->lane, remaining);
        if (aiming_allows(aiming, at)) {
            best->id = found->id;
            best->at = at;
            return true;
        }
        if (battle->sightings.count > 1) return false;
        const Watch tried = watch_of(battle, 0, (Stretch){remaining, remaining});
        quest.least_rank = 1 + (aiming->priority == PRIORITY_LAST ? -tried.low : tried.high);
    }
    return false;
}

void search_watches(Battle *battle, const Watch *watches, uint32_t count, uint32_t layers) {
    battle->sightings.count = 0;
    for (uint32_t i = 0; i < count; i++) scan_watch(battle, &watches[i], layers);
}

static bool has_lower_id(const void *first, const void *second, void *context) {
    (void)context;
    return ((const Sighting *)first)->id < ((const Sighting *)second)->id;
}

static void sort_sightings(Battle *battle) {
    const Sighting *sightings = battle->sightings.items;
    for (uint32_t i = 1; i < battle->sightings.count; i++) {
        if (sightings[i - 1].id < sightings[i].id) continue;
        sort_items(battle->sightings.items, battle->sightings.count, sizeof *sightings, has_lower_id, NULL);
        return;
    }
}

// An unbroken stretch of a lane, and the segments that it lies on.
typedef struct Run {
    Lane part;
    Stretch stretch;
} Run;

static void scan_run(Battle *battle, uint32_t index, const Run *run, const Ellipse *ellipse, uint32_t layers) {
    const Track *track = &battle->tracks.items[index];
    const Watch watch = watch_of(battle, index, run->stretch);
    const uint32_t count = track_find(battle, track, layers, watch.low, watch.high);
    if (!count || !reserve_sightings(battle, count)) return;
    const Path *path = battle_path(battle, index);
    for (uint32_t i = 0; i < count; i++) {
        const Walker *walker = &track_walkers(battle, track)[battle->found.items[i]];
        const int64_t left = walker_left_at(walker, battle->moved);
        if (!watch_holds(&watch, left)) continue;
        const Point at = lane_point(&run->part, remaining_from_left(battle, left));
        battle->sightings.items[battle->sightings.count] = (Sighting){walker->id, path, left, at};
        battle->sightings.count += ellipse_contains(ellipse, at);
    }
}

static void scan_track(Battle *battle, uint32_t track, const Ellipse *ellipse, const Box *box, uint32_t layers) {
    const Lane *lane = &battle_path(battle, track)->lane;
    if (!box_touches(&lane->box, box)) return;
    Run run = {0};
    for (const Segment *segment = lane->segments; segment < lane->segments + lane->count; segment++) {
        Stretch stretch;
        if (!box_touches(&segment->box, box) || !segment_roughly_within(segment, box, &stretch)) continue;
        if (run.part.count && stretch.high < run.stretch.low) {
            scan_run(battle, track, &run, ellipse, layers);
            run.part.count = 0;
        }
        if (!run.part.count) {
            run.part.segments = segment - (segment > lane->segments); // its first place is the end of the one before
            run.stretch.high = stretch.high;
        }
        run.part.count = (uint32_t)(segment + 1 - run.part.segments);
        run.stretch.low = stretch.low;
    }
    if (run.part.count) scan_run(battle, track, &run, ellipse, layers);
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
    sort_sightings(battle);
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
            if (battle->tracks.items[track].count) scan_track(battle, track, ellipse, &box, layers);
        sort_sightings(battle);
    }
}
