// Keeping the tracks, and their beads, in step with the walkers.
#include "rulesets/defense/rules/movement/tracks.h"

#include <string.h>

uint32_t watches_within(const Battle *battle, const Ellipse *reach, Watch *watches, uint32_t room) {
    const Box box = ellipse_box(reach);
    uint32_t count = 0;
    Watch last = {0};
    for (uint32_t track = 0; track < battle->tracks.count; track++) {
        const Lane *lane = &battle_path(battle, track)->lane;
        if (!box_touches(&lane->box, &box)) continue;
        for (uint32_t i = 0; i < lane->count; i++) {
            Stretch stretch;
            if (!segment_within(&lane->segments[i], reach, &stretch)) continue;
            const Watch watch = watch_of(battle, track, stretch);
            const bool turns_corner = count && last.track == track && watch.high >= last.low;
            last = (Watch){watch.low, turns_corner ? last.high : watch.high, track};
            count += !turns_corner;
            if (count <= room) watches[count - 1] = last;
        }
    }
    return count;
}

uint32_t track_find(Battle *battle, const Track *track, uint32_t layers, int64_t low, int64_t high) {
    if (!track->count || !BATTLE_RESERVE(battle, battle->found, track->count)) return 0;
    const Beads beads = track_beads(battle, track, layers, low);
    return beads_within(&beads, (uint32_t)int_min(high - low, UINT32_MAX), battle->found.items, track->count);
}

// Only those not far behind the nearest are timed. The rest are taken to be as fast as any.
static int32_t next_arrival(Battle *battle, const Watch *watch, uint32_t layers, int32_t latest) {
    enum { SHORTEST_LOOK = 64 }; // ticks
    const Track *track = &battle->tracks.items[watch->track];
    const int64_t tick = battle->moved;
    int64_t steps = latest - tick, horizon = track->length;
    if (!track->count || steps <= 1) return latest;
    if (track_is_short(track)) {
        const Beads beads = track_beads(battle, track, layers, watch->low);
        const int64_t nearest = watch->low + beads_least_distance(&beads), gap = nearest - watch->high;
        if (gap <= 0) return (int32_t)tick + 1;
        if (nearest > track->length || gap > (steps - 1) * track->top_pace) return latest;
        horizon = nearest + gap + SHORTEST_LOOK * track->top_pace;
        if (horizon < track->length) steps = int_min(steps, (horizon - watch->high) / track->top_pace);
    }
    const uint32_t count = track_find(battle, track, layers, watch->low, int_max(horizon, watch->high));
    for (uint32_t i = 0; i < count; i++) {
        const Walker *walker = &track_walkers(battle, track)[battle->found.items[i]];
        const int64_t left = walker_left_at(walker, tick), gap = left - watch->high;
        if (left < watch->low || gap > (steps - 1) * walker->pace) continue;
        if (gap <= walker->pace) return (int32_t)tick + 1;
        steps = int_divide(gap, walker->pace, ROUND_UP);
    }
    return (int32_t)(tick + steps);
}

int32_t watches_next_arrival(Battle *battle, const Watch *watches, uint32_t count, uint32_t layers) {
    int32_t next = NEVER;
    for (uint32_t i = 0; i < count; i++) next = next_arrival(battle, &watches[i], layers, next);
    return next;
}

static void set_bead(Battle *battle, const Walker *walker) {
    const bool is_maze = battle_is_maze(battle);
    bead_set(battle->beads.items, (uint32_t)(walker - battle->walkers.items), is_maze ? walker->x : walker->origin,
             is_maze ? 0 : walker->pace, walker->layer);
}

static void set_beads(Battle *battle, const Track *track, uint32_t first) {
    for (uint32_t i = first; i < track->count; i++) set_bead(battle, &track_walkers(battle, track)[i]);
}

static Track *track_of(const Battle *battle, const Unit *unit) {
    return &battle->tracks.items[unit->walk.path->definition.index];
}

// Where the id is or would go.
static uint32_t track_place(const Battle *battle, const Track *track, Id id) {
    if (!track->count || track_walkers(battle, track)[track->count - 1].id < id) return track->count;
    uint32_t place;
    LOWER_BOUND(place, track->count, track_walkers(battle, track)[place].id < id);
    return place;
}

static Walker *find_walker(const Battle *battle, const Unit *unit) {
    const Track *track = track_of(battle, unit);
    const uint32_t place = track_place(battle, track, unit->id);
    Walker *walker = place < track->count ? &track_walkers(battle, track)[place] : NULL;
    return walker && walker->id == unit->id ? walker : NULL;
}

// A full track moves to the end of the pool. The windows that it leaves behind add up to less than its new one.
static bool track_grow(Battle *battle, Track *track) {
    const uint32_t first = battle->walkers.count, capacity = track->capacity ? 2 * track->capacity : 2 * BEADS_IN_BLOCK;
    const sand_allocator *allocator = &battle->state.game->allocator;
    if (!array_resize(allocator, &battle->walkers.raw, sizeof(Walker), (size_t)first + capacity) ||
        !array_resize(allocator, &battle->beads.raw, sizeof(BeadBlock), battle->walkers.count / BEADS_IN_BLOCK)) {
        state_fail(&battle->state, SAND_ERROR_MEMORY);
        return false;
    }
    memcpy(battle->walkers.items + first, track_walkers(battle, track), track->count * sizeof(Walker));
    track->first = first;
    track->capacity = capacity;
    set_beads(battle, track, 0);
    return true;
}

static void stir(Battle *battle, Track *track, int64_t left, Num pace) {
    track->least_left = track->is_stirred ? int_min(track->least_left, left) : left;
    track->most_left = track->is_stirred ? int_max(track->most_left, left) : left;
    track->fastest = track->is_stirred ? int_max(track->fastest, pace) : pace;
    if (!battle->is_stirred) battle->stirred_at = battle->moved;
    track->is_stirred = battle->is_stirred = true;
    battle->stirs++;
}

static void note_leak(Battle *battle, const Unit *unit, Walker *walker, int64_t tick) {
    Track *track = track_of(battle, unit);
    walker->leaks_at = (int32_t)int_min(tick, NEVER);
    track->next_leak = (int32_t)int_min(track->next_leak, tick);
    battle->next_leak = (int32_t)int_min(battle->next_leak, tick);
}

void track_note_place(Battle *battle, const Unit *unit, Walker *walker) {
    walker->x = (int32_t)unit->position.x;
    walker->y = (int32_t)unit->position.y;
    walker->leaks_at = NEVER;
    set_bead(battle, walker);
    if (!unit->walk.left && !walker_left(battle, unit)) note_leak(battle, unit, walker, battle->moved);
}

static void write_walker(Battle *battle, const Unit *unit, Walker *walker) {
    const Walk *walk = &unit->walk;
    *walker = (Walker){.origin = walk->left + walk->pace * walk->since,
                       .pace = (int32_t)walk->pace,
                       .id = unit->id,
                       .layer = (uint16_t)unit_seen_layer(unit)};
    if (battle_is_maze(battle)) {
        track_note_place(battle, unit, walker);
        return;
    }
    set_bead(battle, walker);
    Track *track = track_of(battle, unit);
    track->top_pace = int_max(track->top_pace, walk->pace);
    const int64_t steps = walk->left <= 0 ? 0 : walk->pace ? int_divide(walk->left, walk->pace, ROUND_UP) : NEVER;
    note_leak(battle, unit, walker, walk->since + steps);
}

void track_enter(Battle *battle, const Unit *unit) {
    Track *track = track_of(battle, unit);
    Walker *walker = find_walker(battle, unit);
    if (walker) {
        track->vacant -= walker->is_vacant;
    } else {
        if (track->count == track->capacity && !track_grow(battle, track)) return;
        const uint32_t place = track_place(battle, track, unit->id);
        walker = &track_walkers(battle, track)[place];
        memmove(walker + 1, walker, (track->count++ - place) * sizeof *walker);
        set_beads(battle, track, place + 1);
    }
    write_walker(battle, unit, walker);
    stir(battle, track, unit->walk.left, unit->walk.pace);
}

static void close_ranks(Battle *battle, Track *track) {
    Walker *walkers = track_walkers(battle, track);
    uint32_t kept = 0;
    for (uint32_t i = 0; i < track->count; i++) {
        walkers[kept] = walkers[i];
        kept += !walkers[i].is_vacant;
    }
    for (uint32_t i = kept; i < track->count; i++) walkers[i].layer = 0; // for the rest of the last block of beads
    set_beads(battle, track, 0);
    track->count = kept;
    track->vacant = 0;
    if (!kept) track->top_pace = 0;
}

void track_leave(Battle *battle, const Unit *unit, bool for_good) {
    Walker *walker = find_walker(battle, unit);
    if (!walker || walker->is_vacant) return;
    *walker = (Walker){.leaks_at = NEVER, .id = unit->id, .is_vacant = for_good};
    set_bead(battle, walker);
    Track *track = track_of(battle, unit);
    if (for_good && ++track->vacant > track->count / 8) close_ranks(battle, track);
}

// Towers need waking only if it may now reach them sooner than they reckoned.
void track_rewrite(Battle *battle, const Unit *unit, bool is_sooner) {
    Walker *walker = find_walker(battle, unit);
    if (!walker || !walker->layer) return;
    const uint32_t layer = walker->layer;
    write_walker(battle, unit, walker);
    if (is_sooner || walker->layer != layer) stir(battle, track_of(battle, unit), unit->walk.left, unit->walk.pace);
}

static void scan_for_exits(Battle *battle, Track *track) {
    const Walker *walkers = track->count ? track_walkers(battle, track) : NULL;
    int32_t next = NEVER;
    for (uint32_t i = 0; i < track->count; i++) {
        if (walkers[i].leaks_at <= battle->moved)
            ids_append(battle, &battle->batch, walkers[i].id);
        else if (walkers[i].leaks_at < next)
            next = walkers[i].leaks_at;
    }
    track->next_leak = next;
}

void walkers_at_exits(Battle *battle) {
    battle->batch.count = 0;
    if (battle->state.plain) {
        for (uint32_t i = 0; i < unit_count(battle); i++) {
            const Unit *unit = unit_at(battle, i);
            if (unit->walk.path && unit_is_active(battle, unit) && !walker_remaining(battle, unit))
                ids_add(battle, &battle->batch, unit->id);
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
