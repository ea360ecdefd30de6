// Walkers, which are enemies on their paths. On a lane, where one is follows from the tick, so walking costs nothing
// until something asks.
#ifndef SAND_DEFENSE_RULES_MOVEMENT_WALKERS_H
#define SAND_DEFENSE_RULES_MOVEMENT_WALKERS_H
#include "rulesets/defense/rules/units/unit.h"

#define OVERSHOOT_LIMIT (2 * COORDINATE_LIMIT) // how far below 0 `left` can be, in the step that a walker leaks

// The distance to its exit now, times the tick rate. In a maze that is the rest of its step, and then the flow field's
// distance from the end of that step.
static inline int64_t walker_left(const Battle *battle, const Unit *unit) {
    const Maze *maze = battle_level(battle)->maze;
    if (maze && unit->template->flying) return unit->walk.left;
    if (maze) {
        const size_t square = (size_t)unit->walk.path->field * grid_squares(&maze->grid) + unit->walk.square;
        return unit->walk.left + battle->distances.items[square] * battle_rules(battle)->tick_rate;
    }
    return unit->walk.left - unit->walk.speed * (battle->moved - unit->walk.since);
}

// A plain distance. What has been covered is rounded down, so what remains is rounded up.
static inline Num remaining_from_left(const Battle *battle, int64_t left) {
    const uint32_t rate = (uint32_t)battle_rules(battle)->tick_rate;
    if (left <= 0) return 0;
    if (left < INT32_MAX) return ((uint32_t)left + rate - 1) / rate; // a 32-bit division is quicker
    return (left + rate - 1) / rate;
}

static inline Num walker_remaining(const Battle *battle, const Unit *unit) {
    return remaining_from_left(battle, walker_left(battle, unit));
}

// How far its last step on a lane took it, times the tick rate.
static inline int64_t walker_last_stride(const Battle *battle, const Unit *unit) {
    return battle->moved > unit->walk.since ? unit->walk.speed : unit->walk.stride;
}

Point walker_position(const Battle *battle, const Unit *unit);
Point walker_previous_position(const Battle *battle, const Unit *unit);
Point walker_position_in(const Battle *battle, const Unit *unit, int32_t ticks); // if nothing gets in its way
Point walker_heading(const Battle *battle, const Unit *unit);                    // of any length

static ALWAYS_INLINE Spot unit_spot(const Battle *battle, const Unit *unit) {
    if (!unit->walk.path) return (Spot){.at = unit->position};
    return (Spot){walker_position(battle, unit), unit->walk.path, walker_remaining(battle, unit)};
}

void walker_place(Battle *battle, Unit *unit, const Spot *spot);   // as it is spawned
void walker_enter(Battle *battle, Unit *unit);                     // searches find it from now on
void walker_retime(Battle *battle, Unit *unit);                    // its speed or its concealment may have changed
void walker_shift(Battle *battle, Unit *unit, Num back);           // below 0, forwards
void walker_move_to(Battle *battle, Unit *unit, const Spot *spot); // on its own path
bool walker_restore(const Battle *battle, Unit *unit);             // false if it could not be where it is
void walker_settle(const Battle *battle, Unit *unit);              // brings PathProgress.left up to the present

#endif
