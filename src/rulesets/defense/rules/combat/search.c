// Searches for units. A plain battle tests every unit. Otherwise the tracks narrow them down first, and the same exact
// test follows.
#include "rulesets/defense/rules/combat/search.h"

#include "rulesets/defense/rules/caches/fighters.h"
#include "rulesets/defense/rules/caches/unit_grid.h"

static bool reserve_found(Battle *battle, uint32_t more) {
    return BATTLE_RESERVE(battle, battle->found, (size_t)battle->found.count + more);
}

static void find_if_inside(Battle *battle, const Unit *unit, const Ellipse *ellipse, uint32_t layers) {
    if (!unit_is_active(battle, unit) || !unit_is_in_layers(unit, layers)) return;
    const Point at = unit_position(battle, unit);
    if (!ellipse_contains(ellipse, at) || !reserve_found(battle, 1)) return;
    const int64_t left = unit->walk.path ? walker_left(battle, unit) : 0;
    battle->found.items[battle->found.count++] = (FoundUnit){unit->id, unit->walk.path, left, at};
}

static void scan_interval(Battle *battle, const LaneInterval *interval, uint32_t layers) {
    const Track *track = &battle->tracks.items[interval->track];
    const uint32_t count = track_find(battle, track, layers, interval->low, interval->high);
    if (!count || !reserve_found(battle, count)) return;
    const Path *path = battle_path(battle, interval->track);
    const TrackEntry *entries = track_entries_of(battle, track);
    FoundUnit *next = battle->found.items + battle->found.count;
    for (uint32_t i = 0; i < count; i++) {
        const TrackEntry *entry = &entries[battle->found_indexes.items[i]];
        *next = (FoundUnit){.id = entry->id, .path = path, .left = track_entry_left_at(entry, battle->moved)};
        next += interval_contains(interval, next->left); // keeps it, without a branch that could not be predicted
    }
    battle->found.count = (uint32_t)(next - battle->found.items);
}

// A search for the first or the last enemy. An enemy's rank is its `left`, negated for the priority `last`, so that the
// lowest rank is the best.
typedef struct BestTargetQuery {
    uint32_t layers;
    Priority priority;
    int64_t least_rank; // enemies below this have been tried already, and were out of range
} BestTargetQuery;

// Finds the `left` of the best enemy in the intervals, which are all on one short track. False if there is none.
// One query finds the next enemy past an interval's near edge. If that is beyond the interval, so are all the rest, and
// any further interval that ends before it needs no query.
static bool extreme_left(const Battle *battle, const LaneInterval *intervals, uint32_t count,
                         const BestTargetQuery *wanted, int64_t *left) {
    const bool is_last = wanted->priority == PRIORITY_LAST;
    const Track *track = &battle->tracks.items[intervals->track];
    const int64_t sign = is_last ? -1 : 1;
    int64_t next = INT64_MIN; // a rank, as are the edges
    for (uint32_t i = 0; i < count; i++) {
        const LaneInterval *interval = &intervals[is_last ? i : count - 1 - i];
        const int64_t near_edge = int_max(is_last ? -interval->high : interval->low, wanted->least_rank);
        const int64_t far_edge = is_last ? -interval->low : interval->high;
        if (next < near_edge) {
            PositionQuery query = track_query(battle, track, wanted->layers, sign * near_edge);
            query.downwards = is_last;
            next = near_edge + positions_least_distance(&query);
        }
        *left = sign * next;
        if (next <= far_edge) return true;
    }
    return false;
}

static void scan_for_extreme(Battle *battle, const LaneInterval *intervals, uint32_t count,
                             const BestTargetQuery *wanted) {
    const Track *track = &battle->tracks.items[intervals->track];
    int64_t left = 0;
    if (!track->count || !extreme_left(battle, intervals, count, wanted, &left)) return;
    const Num remaining = remaining_from_left(battle, left);
    const LaneInterval tie = lane_interval_of(battle, intervals->track, (Stretch){remaining, remaining});
    const PositionQuery query = track_query(battle, track, wanted->layers, tie.low);
    uint32_t lowest = 0;
    if (!positions_within(&query, (uint32_t)(tie.high - tie.low), &lowest, 1) || !reserve_found(battle, 1)) return;
    const TrackEntry *entry = &track_entries_of(battle, track)[lowest];
    battle->found.items[battle->found.count++] = (FoundUnit){
        .id = entry->id, .path = battle_path(battle, tie.track), .left = track_entry_left_at(entry, battle->moved)};
}

// Replaces Battle.found with some of the enemies in the intervals, the best among them.
static void scan_for_best(Battle *battle, const LaneInterval *intervals, uint32_t count,
                          const BestTargetQuery *wanted) {
    const bool is_by_place = wanted->priority == PRIORITY_FIRST || wanted->priority == PRIORITY_LAST;
    battle->found.count = 0;
    for (uint32_t first = 0, end = 1; first < count; first = end++) {
        if (!is_by_place || !track_is_short(&battle->tracks.items[intervals[first].track])) {
            scan_interval(battle, &intervals[first], wanted->layers);
            continue;
        }
        while (end < count && intervals[end].track == intervals[first].track) end++;
        scan_for_extreme(battle, &intervals[first], end - first, wanted);
    }
}

// An interval is only slightly longer than the true range, so its best enemy is nearly always in range. If that one is
// just outside, the next best is tried.
static OUT_OF_LINE bool search_among_ties(Battle *battle, const LaneInterval *intervals, uint32_t count,
                                          const ShotFilter *filter, FoundUnit *best) {
    enum { TRIES = 3 };
    BestTargetQuery wanted = {filter->layers, filter->priority, -NUM_LIMIT};
    for (uint32_t i = 0; i < TRIES; i++) {
        scan_for_best(battle, intervals, count, &wanted);
        best->id = 0;
        if (!battle->found.count) return true;
        const FoundUnit *first = &battle->found.items[found_best(battle, filter->priority, &filter->reach)];
        const Num remaining = remaining_from_left(battle, first->left);
        const Point at = lane_point(&first->path->lane, remaining);
        if (shot_filter_allows(filter, at)) {
            best->id = first->id;
            best->at = at;
            return true;
        }
        if (battle->found.count > 1) return false;
        const LaneInterval tried = lane_interval_of(battle, 0, (Stretch){remaining, remaining});
        wanted.least_rank = 1 + (filter->priority == PRIORITY_LAST ? -tried.low : tried.high);
    }
    return false;
}

// The enemy in some intervals that is nearest to its exit.
typedef struct Leader {
    Id id; // 0 if there is none
    Num remaining;
    const LaneInterval *interval;
} Leader;

// Puts the first enemy of two intervals of one track in the leader's place, if it is ahead. `front` is the nearer to
// the exit, and may be `back` itself. False if another enemy may be level with that one.
static ALWAYS_INLINE bool challenge_leader(const Battle *battle, const LaneInterval *front, const LaneInterval *back,
                                           uint32_t layers, Leader *leader) {
    const Track *track = &battle->tracks.items[front->track];
    if (!track->count) return true;
    if (!track_is_short(track)) return false;
    const PositionQuery query = track_query(battle, track, layers, front->low);
    const PositionGap between = {(uint32_t)(front->high + 1 - front->low),
                                 (uint32_t)int_max(back->low - front->high - 1, 0)};
    const NearestPosition nearest = positions_nearest(&query, between);
    if (nearest.distance > back->high - front->low) return true;
    const TrackEntry *entry = &track_entries_of(battle, track)[nearest.index];
    const int64_t left = track_entry_left_at(entry, battle->moved);
    const LaneInterval *interval = left <= front->high ? front : back;
    const bool is_clear = nearest.lead >= (uint32_t)battle_rules(battle)->tick_rate && left > 0; // all at the exit tie
    if (!is_clear || !(entry->layer & layers) || !interval_contains(interval, left)) return false;
    const Num remaining = remaining_from_left(battle, left);
    if (!leader->id || remaining < leader->remaining || (remaining == leader->remaining && entry->id < leader->id))
        *leader = (Leader){entry->id, remaining, interval};
    return true;
}

// The commonest search, in one pass over each track. False if it meets a tie, or an enemy that is just out of range.
static ALWAYS_INLINE bool search_clear_leader(const Battle *battle, const LaneInterval *intervals, uint32_t count,
                                              const ShotFilter *filter, FoundUnit *best) {
    Leader leader = {0};
    for (const LaneInterval *end = intervals + count; end > intervals;) {
        const LaneInterval *front = --end;
        if (end > intervals && end[-1].track == front->track) end--;
        const bool is_behind = leader.id && leader.interval->track == front->track;
        if (!is_behind && !challenge_leader(battle, front, end, filter->layers, &leader)) return false;
    }
    best->id = leader.id;
    if (!leader.id) return true;
    const Lane *lane = &battle_path(battle, leader.interval->track)->lane;
    const Lane part = {lane->segments + leader.interval->first_segment, leader.interval->segment_count};
    best->at = lane_point(&part, leader.remaining);
    return shot_filter_allows(filter, best->at);
}

bool search_best(Battle *battle, const LaneInterval *intervals, uint32_t count, const ShotFilter *filter,
                 FoundUnit *best) {
    return (filter->priority == PRIORITY_FIRST && search_clear_leader(battle, intervals, count, filter, best)) ||
           search_among_ties(battle, intervals, count, filter, best);
}

void search_intervals(Battle *battle, const LaneInterval *intervals, uint32_t count, uint32_t layers) {
    battle->found.count = 0;
    for (uint32_t i = 0; i < count; i++) scan_interval(battle, &intervals[i], layers);
}

static bool has_lower_id(const void *first, const void *second, void *context) {
    (void)context;
    return ((const FoundUnit *)first)->id < ((const FoundUnit *)second)->id;
}

static void sort_found(Battle *battle) {
    const FoundUnit *found = battle->found.items;
    for (uint32_t i = 1; i < battle->found.count; i++) {
        if (found[i - 1].id < found[i].id) continue;
        sort_items(battle->found.items, battle->found.count, sizeof *found, has_lower_id, NULL);
        return;
    }
}

// An unbroken stretch of a lane, and the segments that it lies on.
typedef struct LaneRun {
    Lane part;
    Stretch stretch;
} LaneRun;

static void scan_run(Battle *battle, uint32_t index, const LaneRun *run, const Ellipse *ellipse, uint32_t layers) {
    const Track *track = &battle->tracks.items[index];
    const LaneInterval interval = lane_interval_of(battle, index, run->stretch);
    const uint32_t count = track_find(battle, track, layers, interval.low, interval.high);
    if (!count || !reserve_found(battle, count)) return;
    const Path *path = battle_path(battle, index);
    for (uint32_t i = 0; i < count; i++) {
        const TrackEntry *entry = &track_entries_of(battle, track)[battle->found_indexes.items[i]];
        const int64_t left = track_entry_left_at(entry, battle->moved);
        if (!interval_contains(&interval, left)) continue;
        const Point at = lane_point(&run->part, remaining_from_left(battle, left));
        battle->found.items[battle->found.count] = (FoundUnit){entry->id, path, left, at};
        battle->found.count += ellipse_contains(ellipse, at);
    }
}

static void scan_track(Battle *battle, uint32_t track, const Ellipse *ellipse, const Box *box, uint32_t layers) {
    const Lane *lane = &battle_path(battle, track)->lane;
    if (!box_touches(&lane->box, box)) return;
    LaneRun run = {0};
    for (const Segment *segment = lane->segments; segment < lane->segments + lane->count; segment++) {
        Stretch stretch;
        if (!box_touches(&segment->box, box) || !segment_roughly_within(segment, box, &stretch)) continue;
        if (run.part.count && stretch.high < run.stretch.low) {
            scan_run(battle, track, &run, ellipse, layers);
            run.part.count = 0;
        }
        if (!run.part.count) {
            // A corner belongs to the segment that ends there, so the run includes the segment before.
            run.part.segments = segment > lane->segments ? segment - 1 : segment;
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
        if (!reserve_found(battle, count)) return;
        for (uint32_t i = 0; i < count; i++) {
            const TrackEntry *entry = &track_entries_of(battle, track)[battle->found_indexes.items[i]];
            const Point at = {entry->x, entry->y};
            if (!ellipse_contains(ellipse, at)) continue;
            const Unit *unit = unit_find(battle, entry->id);
            battle->found.items[battle->found.count++] =
                (FoundUnit){unit->id, unit->walk.path, walker_left(battle, unit), at};
        }
    }
    sort_found(battle);
}

static void find_among(Battle *battle, const Ids *ids, const Ellipse *ellipse, uint32_t layers) {
    EACH(const Id, id, *ids) {
        const Unit *unit = unit_find(battle, *id);
        if (unit && ellipse_contains(ellipse, unit->position) && unit->template->health)
            find_if_inside(battle, unit, ellipse, layers);
    }
}

static void find_among_fighters(Battle *battle, const Ellipse *ellipse, uint32_t layers) {
    const Box box = ellipse_box(ellipse);
    EACH(const FighterCache, cache, battle->fighter_caches) {
        const Unit *unit = box_contains(&box, cache->at) ? unit_find(battle, cache->id) : NULL;
        if (unit) find_if_inside(battle, unit, ellipse, layers);
    }
}

static void scan_players_side(Battle *battle, const Ellipse *ellipse, uint32_t layers) {
    if (!players_side_is_large(battle)) {
        find_among_fighters(battle, ellipse, layers);
        if (battle_game(battle)->has_tower_health) find_among(battle, &battle->towers, ellipse, layers);
    } else {
        GridWalk walk = grid_walk_over(unit_grid_of(battle, SEAT_PLAYER), ellipse_box(ellipse));
        for (const GridEntry *entry = grid_walk_next(&walk); entry; entry = grid_walk_next(&walk)) {
            const Unit *unit = ellipse_contains(ellipse, entry->at) ? unit_find(battle, entry->id) : NULL;
            if (unit && unit->template->health) find_if_inside(battle, unit, ellipse, layers);
        }
    }
    sort_found(battle);
}

void search_side(Battle *battle, int32_t seat, const Ellipse *ellipse, uint32_t layers) {
    battle->found.count = 0;
    if (battle->state.plain) {
        for (uint32_t i = 0; i < unit_count(battle); i++) {
            const Unit *unit = unit_at(battle, i);
            if (unit->seat == seat && unit->template->health) find_if_inside(battle, unit, ellipse, layers);
        }
    } else if (seat == SEAT_PLAYER) {
        scan_players_side(battle, ellipse, layers);
    } else if (battle_is_maze(battle)) {
        scan_maze(battle, ellipse, layers);
    } else {
        const Box box = ellipse_box(ellipse);
        for (uint32_t track = 0; track < battle->tracks.count; track++)
            if (battle->tracks.items[track].count) scan_track(battle, track, ellipse, &box, layers);
        sort_found(battle);
    }
}
