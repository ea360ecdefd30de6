// Walking, and being moved along a path.
#include "rulesets/defense/rules/movement/walkers.h"

#include "rulesets/defense/rules/caches/tracks.h"
#include "rulesets/defense/rules/movement/maze.h"
#include "rulesets/defense/rules/units/stats.h"

static Point point_when_left(const Battle *battle, const Unit *unit, int64_t left) {
    const Lane *lane = &unit->walk.path->lane;
    return lane_point(lane, int_min(remaining_from_left(battle, left), lane->length));
}

Point walker_position(const Battle *battle, const Unit *unit) {
    return battle_is_maze(battle) ? unit->position : point_when_left(battle, unit, walker_left(battle, unit));
}

Point walker_previous_position(const Battle *battle, const Unit *unit) {
    if (battle_is_maze(battle)) return unit->previous;
    return point_when_left(battle, unit, walker_left(battle, unit) + walker_last_stride(battle, unit));
}

Point walker_position_in(const Battle *battle, const Unit *unit, int32_t ticks) {
    if (battle_is_maze(battle)) return maze_walker_position_in(battle, unit, ticks);
    return point_when_left(battle, unit, walker_left(battle, unit) - unit->walk.speed * ticks);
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
    unit->walk.stride = walker_last_stride(battle, unit);
    unit->walk.left = walker_left(battle, unit);
    unit->walk.since = battle->moved;
}

void walker_place(Battle *battle, Unit *unit, const Spot *spot) {
    unit->walk = (PathProgress){.path = spot->path,
                                .left = spot->remaining * battle_rules(battle)->tick_rate,
                                .speed = unit->walk.speed,
                                .since = battle->moved};
    if (battle_is_maze(battle)) maze_walker_put(battle, unit, spot->at);
}

static Num walking_speed(Battle *battle, const Unit *unit) {
    return unit_is_blocked(unit) || !unit_is_active(battle, unit) ? 0 : unit_speed(battle, unit);
}

void walker_enter(Battle *battle, Unit *unit) {
    walker_settle(battle, unit);
    if (!battle->is_restoring) unit->walk.speed = walking_speed(battle, unit);
    track_enter(battle, unit);
}

void walker_retime(Battle *battle, Unit *unit) {
    walker_settle(battle, unit);
    const Num before = unit->walk.speed;
    unit->walk.speed = walking_speed(battle, unit);
    track_rewrite(battle, unit, unit->walk.speed > before);
}

void walker_shift(Battle *battle, Unit *unit, Num back) {
    walker_settle(battle, unit);
    const int64_t rate = battle_rules(battle)->tick_rate;
    if (battle_is_maze(battle))
        maze_walker_shift(battle, unit, back);
    else
        unit->walk.left = int_clamp(int_max(unit->walk.left, 0) + back * rate, 0, unit->walk.path->lane.length * rate);
    unit->walk.stride = 0;
    track_rewrite(battle, unit, true);
}

void walker_move_to(Battle *battle, Unit *unit, const Spot *spot) {
    walker_place(battle, unit, spot);
    track_rewrite(battle, unit, true);
}
