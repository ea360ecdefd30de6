// Enemies on their paths. Where one is follows from the tick, so walking costs nothing until someone looks.
#ifndef SAND_DEFENSE_RULES_MOVEMENT_WALKERS_H
#define SAND_DEFENSE_RULES_MOVEMENT_WALKERS_H
#include "rulesets/defense/rules/units.h"

#define OVERSHOOT_LIMIT (2 * COORDINATE_LIMIT)

static inline bool battle_is_maze(const Battle *battle) {
    return battle_level(battle)->maze != NULL;
}

// In a maze the end of its line is a square, and the rest of the way is the field there.
static inline int64_t walker_left(const Battle *battle, const Unit *unit) {
    const Maze *maze = battle_level(battle)->maze;
    if (maze && unit->template->flying) return unit->walk.left;
    if (maze) {
        const size_t square = (size_t)unit->walk.path->field * grid_squares(&maze->grid) + unit->walk.square;
        return unit->walk.left + battle->distances.items[square] * battle_rules(battle)->tick_rate;
    }
    return unit->walk.left - unit->walk.pace * (battle->moved - unit->walk.since);
}

// What has been covered is rounded down, so what remains is rounded up.
static inline Num remaining_from_left(const Battle *battle, int64_t left) {
    const uint32_t rate = (uint32_t)battle_rules(battle)->tick_rate;
    if (left <= 0) return 0;
    return left < INT32_MAX ? ((uint32_t)left + rate - 1) / rate : (left + rate - 1) / rate;
}

static inline Num walker_remaining(const Battle *battle, const Unit *unit) {
    return remaining_from_left(battle, walker_left(battle, unit));
}

// Every `left` that comes to a `remaining` in the stretch. In the step that it leaks, a walker may be past the exit.
static inline Watch watch_of(const Battle *battle, uint32_t track, Stretch stretch) {
    const int64_t rate = battle_rules(battle)->tick_rate;
    return (Watch){stretch.low > 0 ? (stretch.low - 1) * rate + 1 : -OVERSHOOT_LIMIT, stretch.high * rate, track};
}

Point walker_position(const Battle *battle, const Unit *unit);
Point walker_previous_position(const Battle *battle, const Unit *unit);
Point walker_position_in(const Battle *battle, const Unit *unit, int32_t ticks); // if nothing gets in its way
Point walker_heading(const Battle *battle, const Unit *unit);                    // of any length

void walker_place(Battle *battle, Unit *unit, const Spot *spot); // as it is spawned
void walker_enter(Battle *battle, Unit *unit);                   // searches find it from now on
void walker_retime(Battle *battle, Unit *unit);                  // its speed or its concealment may have changed
void walker_shift(Battle *battle, Unit *unit, Num back);
void walker_move_to(Battle *battle, Unit *unit, const Spot *spot); // on its own path
bool walker_restore(const Battle *battle, Unit *unit);             // false if it could not be where it is
void walker_settle(const Battle *battle, Unit *unit);

// Paths.
Num path_length(const Battle *battle, const Path *path);
Spot path_start(const Battle *battle, const Path *path);
Point path_middle(const Battle *battle, const Path *path);
void path_trace(const Battle *battle, const Path *path, void (*visit)(void *context, Point corner), void *context);
Spot path_spot(const Battle *battle, const Path *path,
               Num remaining);                                // in a maze, the first centre that is that far on
bool spot_is_on_path(const Battle *battle, const Spot *spot); // or has none

// The nearest place on any path, of equally near ones the first. `distance` receives how near.
Spot nearest_lane_spot(const Battle *battle, Point point, Num *distance);
// The same among the places inside an ellipse, for soldiers: a lane that only flyers take is the last resort. False if
// no path comes into it.
bool nearest_lane_point_within(Battle *battle, const Ellipse *ellipse, Point point, Point *found);
bool point_is_by_a_lane(const Battle *battle, Point point); // within the rules' lane_reach

// Visits places in the area that are this far apart, path by path from the start. In a maze they are centres of cells.
typedef void SiteVisit(Battle *battle, const Spot *site, void *context);
void lane_sites(Battle *battle, const Ellipse *area, Num spacing, SiteVisit *visit, void *context);

#endif
