// The units of one side, sorted into cells by where they are in this step, so that a search looks only at those nearby.
// It is made when it is first needed after anything has moved. In a plain battle it has one cell.
#ifndef SAND_DEFENSE_RULES_CACHES_UNIT_GRID_H
#define SAND_DEFENSE_RULES_CACHES_UNIT_GRID_H
#include "rulesets/defense/rules/units/unit.h"

// It may since have gone or fallen, and a tower may have no health.
typedef struct GridEntry {
    Id id;
    uint32_t cell;
    Point at, before; // now, and where its last step began
} GridEntry;

// The enemy's grid holds only during the projectiles stage, as abilities can move enemies in others.
const UnitGrid *unit_grid_of(Battle *battle, int32_t seat);

static inline void unit_grids_invalidate(Battle *battle) {
    battle->player_grid.entries.count = battle->enemy_grid.entries.count = 0;
}

// Of the nearest cell, for what is off the grid.
static inline uint32_t grid_column_at(const UnitGrid *grid, Num x) {
    return (uint32_t)int_clamp((x - grid->origin.x) / grid->cell, 0, grid->columns - 1);
}

static inline uint32_t grid_row_at(const UnitGrid *grid, Num y) {
    return (uint32_t)int_clamp((y - grid->origin.y) / grid->cell, 0, grid->rows - 1);
}

// A walk over the entries that may be in a box, in no order.
typedef struct GridWalk {
    const UnitGrid *grid;
    uint32_t first_column, last_column, next_row, end_row;
    uint32_t next, end; // entries of the present row
} GridWalk;

GridWalk grid_walk_over(const UnitGrid *grid, Box box);

// NULL after the last.
static inline const GridEntry *grid_walk_next(GridWalk *walk) {
    while (walk->next == walk->end) {
        if (walk->next_row == walk->end_row) return NULL;
        const uint32_t *row = walk->grid->starts.items + (size_t)walk->next_row++ * walk->grid->columns;
        walk->next = row[walk->first_column];
        walk->end = row[walk->last_column + 1];
    }
    return &walk->grid->entries.items[walk->next++];
}

#endif
