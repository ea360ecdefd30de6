// Levels on a grid: towers go anywhere that leaves a way through, and enemies follow flow fields round them.
#ifndef SAND_DEFENSE_RULES_MOVEMENT_MAZE_H
#define SAND_DEFENSE_RULES_MOVEMENT_MAZE_H
#include "rulesets/defense/rules/units/unit.h"

static inline const Grid *battle_grid(const Battle *battle) {
    return &battle_level(battle)->maze->grid;
}

// The field that a path's enemies follow. It points into the battle, which it changes only as a cache.
Flow maze_flow(const Battle *battle, uint32_t field);

bool maze_start(Battle *battle);   // with nothing built
bool maze_restore(Battle *battle); // once Battle.slots holds the towers; false if a start has no way out

bool maze_fields_are_valid(const Battle *battle);

static inline Footprint tower_footprint(const Battle *battle, const Unit *tower) {
    return (Footprint){grid_cell(battle_grid(battle), (Square)tower->place), tower->template->tower->size};
}

// In the order that a build is refused: not_buildable or slot_occupied; then, after gold, cell_occupied or blocks_path.
Word maze_check_ground(const Battle *battle, Footprint footprint);
Word maze_check_traffic(Battle *battle, Footprint footprint);
void maze_cover(Battle *battle, Footprint footprint, Id tower); // 0 uncovers it

// The paths' lengths added up as they would be with these blocked, or UNREACHABLE. They are on free ground, in order
// along one row or column.
Num maze_length_with(Battle *battle, const Footprint *footprints, uint32_t count);

// For checking many builds: between these, a one-cell tower is checked in constant time. The battle must not change.
void maze_begin_build_checks(Battle *battle);
void maze_end_build_checks(Battle *battle);

// Walking, for walkers.c. A walker is on a line from `post` to `aim`, and PathProgress.left is what is left of that
// line.
void maze_walkers_move(Battle *battle);
void maze_walker_put(Battle *battle, Unit *unit, Point at); // on the nearest cell that has a way out
void maze_walker_shift(Battle *battle, Unit *unit, Num back);

Point maze_walker_position_in(const Battle *battle, const Unit *unit, int32_t ticks);
bool maze_walker_restore(const Battle *battle, Unit *unit); // false if it could not be where it is

// Places, for paths.c.
Spot maze_spot(const Battle *battle, const Path *path, Square square);
// The nearest cell that is open, inside the ellipse if there is one, and has a way out by the path if there is one.
Square maze_nearest_square(const Battle *battle, Point point, const Ellipse *within, const Path *path);

#endif
