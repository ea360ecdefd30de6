// Walking, and the tracks that list each path's walkers for searches.
#include "defense/walkers.h"

#include "defense/maze.h"

#include <string.h>

static Point point_when_left(const Battle *battle, const Unit *unit, int64_t left) {
    const Lane *lane = &unit->walk.path->lane;
    return lane_point(lane, int_min(remaining_from_left(battle, left), lane->length));
}

static int64_t last_stride(const Battle *battle, const Unit *unit) {
    return battle->moved > unit->walk.since ? unit->walk.pace : unit->walk.stride;
}

Point walker_position(const Battle *battle, const Unit *unit) {
    return battle_is_maze(battle) ? unit->position : point_when_left(battle, unit, walker_left(battle, unit));
}

Point walker_previous_position(const Battle *battle, const Unit *unit) {
    if (battle_is_maze(battle)) return unit->previous;
    return point_when_left(battle, unit, walker_left(battle, unit) + last_stride(battle, unit));
}

Point walker_position_in(const Battle *battle, const Unit *unit, int32_t ticks) {
    if (battle_is_maze(battle)) return maze_walker_position_in(battle, unit, ticks);
    return point_when_left(battle, unit, walker_left(battle, unit) - unit->walk.pace * ticks);
}

Point walker_heading(const Battle *battle, const Unit *unit) {
    if (!battle_is_maze(battle)) return lane_segment(&unit->walk.path->lane, walker_remaining(battle, unit))->span;
    return unit->walk.line ? point_sub(unit->aim, unit->post) : point_sub(unit->position, unit->previous);
}

bool walker_restore(const Battle *battle, Unit *unit) {
    unit->walk.since = battle->moved;
    if (battle_is_maze(battle)) return maze_walker_restore(battle, unit);
    return unit->walk.left <= unit->walk.path->lane.length * battle_rules(battle)->tick_rate;
}

void walker_settle(const Battle *battle, Unit *unit) {
    if (battle_is_maze(battle)) return;
    unit->walk.stride = last_stride(battle, unit);
    unit->walk.left = walker_left(battle, unit);
    unit->walk.since = battle->moved;
}

void walker_place(Battle *battle, Unit *unit, const Spot *spot) {
    unit->walk = (Walk){.path = spot->path,
                        .left = spot->remaining * battle_rules(battle)->tick_rate,
                        .pace = unit->walk.pace,
                        .since = battle->moved};
    if (battle_is_maze(battle)) maze_walker_put(battle, unit, spot->at);
}

static Track *track_of(const Battle *battle, const Unit *unit) {
    return &battle->tracks.items[unit->walk.path->definition.index];
}

// Where the id is or would go.
static uint32_t track_place(const Battle *battle, const Track *track, Id id) {
    const Walker *walkers = track->count ? track_walkers(battle, track) : NULL;
    if (!walkers || walkers[track->count - 1].id < id) return track->count;
    uint32_t low = 0;
    for (uint32_t count = track->count; count > 1;) {
        const uint32_t half = count / 2;
        low += walkers[low + half - 1].id < id ? half : 0;
        count -= half;
    }
    return low;
}

static Walker *find_walker(const Battle *battle, const Unit *unit) {
    const Track *track = track_of(battle, unit);
    const uint32_t place = track_place(battle, track, unit->id);
    Walker *walker = place < track->count ? &track_walkers(battle, track)[place] : NULL;
    return walker && walker->id == unit->id ? walker : NULL;
}

// A full track moves to the end of the pool. The windows that it leaves behind add up to less than its new one.
static bool track_grow(Battle *battle, Track *track) {
    const uint32_t first = battle->walkers.count, capacity = track->capacity ? 2 * track->capacity : 16;
    if (!array_resize(&battle->state.game->allocator, &battle->walkers.raw, sizeof(Walker), (size_t)first + capacity)) {
        state_fail(&battle->state, SAND_ERROR_MEMORY);
        return false;
    }
    memcpy(battle->walkers.items + first, track_walkers(battle, track), track->count * sizeof(Walker));
    track->first = first;
    track->capacity = capacity;
    return true;
}

static void stir(Battle *battle, Track *track, int64_t left, Num pace) {
    track->least_left = track->is_stirred ? int_min(track->least_left, left) : left;
    track->most_left = track->is_stirred ? int_max(track->most_left, left) : left;
    track->fastest = track->is_stirred ? int_max(track->fastest, pace) : pace;
    if (!battle->is_stirred) battle->stirred_at = battle->moved;
    track->is_stirred = battle->is_stirred = true;
}

static void note_leak(Battle *battle, const Unit *unit, Walker *walker, int64_t tick) {
    Track *track = track_of(battle, unit);
    walker->leaks_at = (int32_t)int_min(tick, NEVER);
    track->next_leak = (int32_t)int_min(track->next_leak, tick);
    battle->next_leak = (int32_t)int_min(battle->next_leak, tick);
}

void walker_note_place(Battle *battle, const Unit *unit, Walker *walker) {
    walker->x = (int32_t)unit->position.x;
    walker->y = (int32_t)unit->position.y;
    walker->leaks_at = NEVER;
    if (!unit->walk.left && !walker_left(battle, unit)) note_leak(battle, unit, walker, battle->moved);
}

// The unit is settled.
static void write_walker(Battle *battle, const Unit *unit, Walker *walker) {
    const Walk *walk = &unit->walk;

    *walker = (Walker){.origin = walk->left + walk->pace * walk->since,
                       .pace = (int32_t)walk->pace,

                       .id = unit->id,
                       .layer = unit_layer(unit) << (unit_has(unit, FLAG_CONCEALED) ? CONCEALED_SHIFT : 0)};
    if (battle_is_maze(battle)) {
        walker_note_place(battle, unit, walker);
        return;
    }
    const int64_t steps = walk->left <= 0 ? 0 : walk->pace ? int_divide(walk->left, walk->pace, ROUND_UP) : NEVER;
    note_leak(battle, unit, walker, walk->since + steps);
}

static Num pace_of(Battle *battle, const Unit *unit) {
    return unit->rows || !unit_is_active(battle, unit) ? 0 : unit_speed(battle, unit);
}

void walker_enter(Battle *battle, Unit *unit) {
    walker_settle(battle, unit);
    if (!battle->is_restoring) unit->walk.pace = pace_of(battle, unit);
    Track *track = track_of(battle, unit);
    Walker *walker = find_walker(battle, unit);
    if (walker) {
        track->vacant--;
    } else {
        if (track->count == track->capacity && !track_grow(battle, track)) return;
        const uint32_t place = track_place(battle, track, unit->id);
        walker = &track_walkers(battle, track)[place];
        memmove(walker + 1, walker, (track->count++ - place) * sizeof *walker);
    }
    write_walker(battle, unit, walker);
    stir(battle, track, unit->walk.left, unit->walk.pace);
}

void walker_leave(Battle *battle, Unit *unit) {
    Walker *walker = find_walker(battle, unit);
    if (!walker || !walker->layer) return;
    *walker = (Walker){.origin = -2 * OVERSHOOT_LIMIT, .leaks_at = NEVER, .id = unit->id};
    Track *track = track_of(battle, unit);
    if (++track->vacant <= track->count / 8) return;
    Walker *walkers = track_walkers(battle, track);
    uint32_t kept = 0;
    for (uint32_t i = 0; i < track->count; i++) {
        walkers[kept] = walkers[i];
        kept += walkers[i].layer != 0;
    }
    track->count = kept;
    track->vacant = 0;
}

// Towers need waking only if it may now reach them sooner than they reckoned.
static void rewrite(Battle *battle, const Unit *unit, bool is_sooner) {
    Walker *walker = find_walker(battle, unit);
    if (!walker || !walker->layer) return;
    const uint32_t layer = walker->layer;
    write_walker(battle, unit, walker);
    if (is_sooner || walker->layer != layer) stir(battle, track_of(battle, unit), unit->walk.left, unit->walk.pace);
}

void walker_retime(Battle *battle, Unit *unit) {
    walker_settle(battle, unit);
    const Num before = unit->walk.pace;
    unit->walk.pace = pace_of(battle, unit);
    rewrite(battle, unit, unit->walk.pace > before);
}

void walker_shift(Battle *battle, Unit *unit, Num back) {
    walker_settle(battle, unit);
    const int64_t rate = battle_rules(battle)->tick_rate;
    if (battle_is_maze(battle))
        maze_walker_shift(battle, unit, back);
    else
        unit->walk.left = int_clamp(int_max(unit->walk.left, 0) + back * rate, 0, unit->walk.path->lane.length * rate);
    unit->walk.stride = 0;
    rewrite(battle, unit, true);
}

void walker_move_to(Battle *battle, Unit *unit, const Spot *spot) {
    walker_place(battle, unit, spot);
    rewrite(battle, unit, true);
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
