// Keeping the tracks in step with the enemies, and asking when one may arrive somewhere.
#include "rulesets/defense/rules/caches/tracks.h"

#include <assert.h>
#include <string.h>

uint32_t lane_intervals_within(const Battle *battle, const Ellipse *reach, LaneInterval *intervals, uint32_t room) {
    const Box box = ellipse_box(reach);
    uint32_t count = 0;
    LaneInterval last = {0};
    for (uint32_t track = 0; track < battle->tracks.count; track++) {
        const Lane *lane = &battle_path(battle, track)->lane;
        if (!box_touches(&lane->box, &box)) continue;
        for (uint32_t i = 0; i < lane->count; i++) {
            Stretch stretch;
            if (!segment_within(&lane->segments[i], reach, &stretch)) continue;
            const LaneInterval interval = lane_interval_of(battle, track, stretch);
            const bool turns_corner = count && last.track == track && interval.high >= last.low;
            if (turns_corner) {
                last.low = interval.low;
            } else {
                last = interval;
                // A corner belongs to the segment that ends there.
                last.first_segment = i - (i && stretch.high == lane->segments[i].remaining);
                count++;
            }
            last.segment_count = i + 1 - last.first_segment;
            if (count <= room) intervals[count - 1] = last;
        }
    }
    return count;
}

uint32_t track_find(Battle *battle, const Track *track, uint32_t layers, int64_t low, int64_t high) {
    if (!track->count || !BATTLE_RESERVE(battle, battle->found_indexes, track->count)) return 0;
    const PositionQuery query = track_query(battle, track, layers, low);
    return positions_within(&query, (uint32_t)int_min(high - low, UINT32_MAX), battle->found_indexes.items,
                            track->count);
}

// The first tick, up to `latest`, in which an enemy could be in the interval. Only enemies within a horizon a little
// behind the nearest are timed one by one. Those beyond it are assumed to come at the track's top speed.
static int32_t next_arrival(Battle *battle, const LaneInterval *interval, uint32_t layers, int32_t latest) {
    enum { SHORTEST_LOOK = 64 }; // ticks
    const Track *track = &battle->tracks.items[interval->track];
    const int64_t tick = battle->moved;
    int64_t steps = latest - tick, horizon = track->length;
    if (!track->count || steps <= 1) return latest;
    if (track_is_short(track)) {
        const PositionQuery query = track_query(battle, track, layers, interval->low);
        const int64_t nearest = interval->low + positions_least_distance(&query), gap = nearest - interval->high;
        if (gap <= 0) return (int32_t)tick + 1;
        if (nearest > track->length || gap > (steps - 1) * track->top_speed) return latest;
        horizon = nearest + gap + SHORTEST_LOOK * track->top_speed;
        if (horizon < track->length) steps = int_min(steps, (horizon - interval->high) / track->top_speed);
    }
    const uint32_t count = track_find(battle, track, layers, interval->low, int_max(horizon, interval->high));
    for (uint32_t i = 0; i < count; i++) {
        const TrackEntry *entry = &track_entries_of(battle, track)[battle->found_indexes.items[i]];
        const int64_t left = track_entry_left_at(entry, tick), gap = left - interval->high;
        if (left < interval->low || gap > (steps - 1) * entry->speed) continue;
        if (gap <= entry->speed) return (int32_t)tick + 1;
        steps = int_divide(gap, entry->speed, ROUND_UP);
    }
    return (int32_t)(tick + steps);
}

int32_t lane_intervals_next_arrival(Battle *battle, const LaneInterval *intervals, uint32_t count, uint32_t layers) {
    int32_t next = NEVER;
    for (uint32_t i = 0; i < count; i++) next = next_arrival(battle, &intervals[i], layers, next);
    return next;
}

int32_t lane_intervals_next_entry(Battle *battle, const LaneInterval *intervals, uint32_t count, uint32_t layers) {
    int32_t next = NEVER;
    for (uint32_t i = 0; i < count; i++) {
        const LaneInterval edge = {intervals[i].high + 1, intervals[i].high, intervals[i].track};
        next = next_arrival(battle, &edge, layers, next);
    }
    return next;
}

static void store_position(Battle *battle, const TrackEntry *entry) {
    const bool is_maze = battle_is_maze(battle);
    position_set(battle->lane_positions.items, (uint32_t)(entry - battle->track_entries.items),
                 is_maze ? entry->x : entry->origin, is_maze ? 0 : entry->speed, entry->layer);
}

static void store_positions(Battle *battle, const Track *track, uint32_t first) {
    for (uint32_t i = first; i < track->count; i++) store_position(battle, &track_entries_of(battle, track)[i]);
}

static Track *track_of(const Battle *battle, const Unit *unit) {
    return &battle->tracks.items[unit->walk.path->definition.index];
}

// The index of the id's entry, or of where it would go.
static uint32_t track_place(const Battle *battle, const Track *track, Id id) {
    if (!track->count || track_entries_of(battle, track)[track->count - 1].id < id) return track->count;
    uint32_t place;
    LOWER_BOUND(place, track->count, track_entries_of(battle, track)[place].id < id);
    return place;
}

static TrackEntry *find_entry_of(const Battle *battle, const Unit *unit) {
    const Track *track = track_of(battle, unit);
    const uint32_t place = track_place(battle, track, unit->id);
    TrackEntry *entry = place < track->count ? &track_entries_of(battle, track)[place] : NULL;
    return entry && entry->id == unit->id ? entry : NULL;
}

// A full track moves to the end of the shared array, at twice the size. The room that it has left behind so far adds up
// to less than its new size, so it is never reclaimed.
static bool track_grow(Battle *battle, Track *track) {
    const uint32_t first = battle->track_entries.count,
                   capacity = track->capacity ? 2 * track->capacity : 2 * POSITIONS_IN_BLOCK;
    const sand_allocator *allocator = &battle->state.game->allocator;
    if (!array_resize(allocator, &battle->track_entries.raw, sizeof(TrackEntry), (size_t)first + capacity) ||
        !array_resize(allocator, &battle->lane_positions.raw, sizeof(PositionBlock),
                      battle->track_entries.count / POSITIONS_IN_BLOCK)) {
        state_fail(&battle->state, SAND_ERROR_MEMORY);
        return false;
    }
    memcpy(battle->track_entries.items + first, track_entries_of(battle, track), track->count * sizeof(TrackEntry));
    track->first = first;
    track->capacity = capacity;
    store_positions(battle, track, 0);
    return true;
}

void track_note_change(Battle *battle, const Unit *unit) {
    Track *track = track_of(battle, unit);
    const int64_t left = unit->walk.left, speed = unit->walk.speed;
    if (!track->has_changed) {
        track->least_left = track->most_left = left;
        track->fastest = speed;
    }
    track->least_left = int_min(track->least_left, left);
    track->most_left = int_max(track->most_left, left);
    track->fastest = int_max(track->fastest, speed);
    if (!battle->has_changed_tracks) battle->first_change_at = battle->moved;
    track->has_changed = battle->has_changed_tracks = true;
}

void tracks_forget_changes(Battle *battle) {
    EACH(Track, track, battle->tracks) track->has_changed = false;
    battle->has_changed_tracks = false;
}

static void note_leak(Battle *battle, const Unit *unit, TrackEntry *entry, int64_t tick) {
    Track *track = track_of(battle, unit);
    entry->leaks_at = (int32_t)int_min(tick, NEVER);
    track->next_leak = (int32_t)int_min(track->next_leak, tick);
    battle->next_leak = (int32_t)int_min(battle->next_leak, tick);
}

void track_note_place(Battle *battle, const Unit *unit, TrackEntry *entry) {
    entry->x = (int32_t)unit->position.x;
    entry->y = (int32_t)unit->position.y;
    entry->leaks_at = NEVER;
    store_position(battle, entry);
    if (!unit->walk.left && !walker_left(battle, unit)) note_leak(battle, unit, entry, battle->moved);
}

static void write_track_entry(Battle *battle, const Unit *unit, TrackEntry *entry) {
    const PathProgress *walk = &unit->walk;
    assert(battle_is_maze(battle) || walk->since == battle->moved);
    *entry = (TrackEntry){.origin = walk->left + walk->speed * walk->since,
                          .speed = (int32_t)walk->speed,
                          .id = unit->id,
                          .layer = (uint16_t)unit_seen_layer(unit)};
    if (battle_is_maze(battle)) {
        track_note_place(battle, unit, entry);
        return;
    }
    store_position(battle, entry);
    Track *track = track_of(battle, unit);
    track->top_speed = int_max(track->top_speed, walk->speed);
    int64_t steps = 0;
    if (walk->left > 0) steps = walk->speed ? int_divide(walk->left, walk->speed, ROUND_UP) : NEVER;
    note_leak(battle, unit, entry, walk->since + steps);
}

void track_enter(Battle *battle, const Unit *unit) {
    Track *track = track_of(battle, unit);
    TrackEntry *entry = find_entry_of(battle, unit);
    if (entry) {
        track->vacant -= entry->is_vacant;
    } else {
        if (track->count == track->capacity && !track_grow(battle, track)) return;
        const uint32_t place = track_place(battle, track, unit->id);
        entry = &track_entries_of(battle, track)[place];
        memmove(entry + 1, entry, (track->count - place) * sizeof *entry);
        track->count++;
        store_positions(battle, track, place + 1);
    }
    write_track_entry(battle, unit, entry);
    track_note_change(battle, unit);
}

static void compact_track(Battle *battle, Track *track) {
    TrackEntry *entries = track_entries_of(battle, track);
    uint32_t kept = 0;
    for (uint32_t i = 0; i < track->count; i++) {
        entries[kept] = entries[i];
        kept += !entries[i].is_vacant;
    }
    for (uint32_t i = kept; i < track->count; i++) entries[i].layer = 0; // queries read whole blocks, past the end
    store_positions(battle, track, 0);
    track->count = kept;
    track->vacant = 0;
    if (!kept) track->top_speed = 0;
}

void track_leave(Battle *battle, const Unit *unit, bool for_good) {
    TrackEntry *entry = find_entry_of(battle, unit);
    if (!entry || entry->is_vacant) return;
    *entry = (TrackEntry){.leaks_at = NEVER, .id = unit->id, .is_vacant = for_good};
    store_position(battle, entry);
    Track *track = track_of(battle, unit);
    if (!for_good) return;
    track->vacant++;
    if (track->vacant > track->count / 8) compact_track(battle, track);
}

// An enemy that only slows down wakes nobody: those asleep just wake a little early.
void track_rewrite(Battle *battle, const Unit *unit, bool is_sooner) {
    TrackEntry *entry = find_entry_of(battle, unit);
    if (!entry || !entry->layer) return;
    const uint32_t layer = entry->layer;
    write_track_entry(battle, unit, entry);
    if (is_sooner || entry->layer != layer) track_note_change(battle, unit);
}

static void scan_for_exits(Battle *battle, Track *track) {
    const TrackEntry *entries = track->count ? track_entries_of(battle, track) : NULL;
    int32_t next = NEVER;
    for (uint32_t i = 0; i < track->count; i++) {
        if (entries[i].leaks_at <= battle->moved)
            ids_append(&battle->state, &battle->batch, entries[i].id);
        else if (entries[i].leaks_at < next)
            next = entries[i].leaks_at;
    }
    track->next_leak = next;
}

void walkers_at_exits(Battle *battle) {
    battle->batch.count = 0;
    if (battle->state.plain) {
        for (uint32_t i = 0; i < unit_count(battle); i++) {
            const Unit *unit = unit_at(battle, i);
            if (unit->walk.path && unit_is_active(battle, unit) && !walker_remaining(battle, unit))
                ids_add(&battle->state, &battle->batch, unit->id);
        }
        return;
    }
    battle->next_leak = NEVER;
    EACH(Track, track, battle->tracks) {
        if (track->next_leak <= battle->moved) scan_for_exits(battle, track);
        battle->next_leak = (int32_t)int_min(battle->next_leak, track->next_leak);
    }
    ids_sort(&battle->batch);
}

static bool entry_is_valid(const Battle *battle, const Track *track, const TrackEntry *entry) {
    const Unit *unit = unit_find(battle, entry->id);
    if (entry->is_vacant != !unit) return false;
    const uint32_t index = (uint32_t)(entry - battle->track_entries.items);
    const PositionBlock *block = &battle->lane_positions.items[index / POSITIONS_IN_BLOCK];
    const uint32_t column = index % POSITIONS_IN_BLOCK;
    if (block->layers[column] != entry->layer) return false;
    if (!unit || unit->is_down) return !entry->layer;
    if (track_of(battle, unit) != track || entry->layer != unit_seen_layer(unit)) return false;
    if (battle_is_maze(battle))
        return point_equals((Point){entry->x, entry->y}, unit->position) && block->origin[column] == (uint32_t)entry->x;
    return track_entry_left_at(entry, battle->moved) == walker_left(battle, unit) && entry->speed == unit->walk.speed &&
           entry->speed <= track->top_speed && block->origin[column] == (uint32_t)entry->origin &&
           block->speed[column] == (uint32_t)entry->speed;
}

bool tracks_are_valid(const Battle *battle) {
    EACH(const Track, track, battle->tracks) {
        uint32_t vacant = 0;
        for (uint32_t i = 0; i < track->count; i++) {
            const TrackEntry *entry = &track_entries_of(battle, track)[i];
            if ((i && entry[-1].id >= entry->id) || !entry_is_valid(battle, track, entry)) return false;
            vacant += entry->is_vacant;
        }
        if (vacant != track->vacant || track->next_leak < battle->next_leak) return false;
    }
    for (uint32_t i = 0; i < unit_count(battle); i++) {
        const Unit *unit = unit_at(battle, i);
        if (unit->walk.path && unit_is_active(battle, unit) && !find_entry_of(battle, unit)) return false;
    }
    return true;
}
