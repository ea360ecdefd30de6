// Finding open ground in a maze.
#include "rulesets/defense/rules/movement/maze.h"

Spot maze_spot(const Battle *battle, const Path *path, Square square) {
    return (Spot){grid_centre(battle_grid(battle), square), path, maze_flow(battle, path->field).distances[square]};
}

typedef struct CellSearch {
    Point point;
    const Ellipse *within; // or NULL
    const Num *distances;  // or NULL, if it needs no way out
    Num least;
    Square best;
} CellSearch;

static void consider_cell(const Battle *battle, CellSearch *search, Cell cell) {
    const Square square = grid_square(battle_grid(battle), cell);
    if (!battle->passages.items[square] || (search->distances && search->distances[square] == UNREACHABLE)) return;
    const Point centre = grid_centre(battle_grid(battle), square);
    const Num away = point_distance(search->point, centre);
    if (away >= search->least || (search->within && !ellipse_contains(search->within, centre))) return;
    search->least = away;
    search->best = square;
}

static void consider_ring(const Battle *battle, CellSearch *search, Cell middle, int32_t ring) {
    const Grid *grid = battle_grid(battle);
    const int32_t left = middle.column - ring, right = middle.column + ring;
    const int32_t last_row = (int32_t)int_min(middle.row + ring, grid->rows - 1);
    for (int32_t row = (int32_t)int_max(middle.row - ring, 0); row <= last_row; row++) {
        if (int_abs(row - middle.row) == ring) {
            for (int32_t column = (int32_t)int_max(left, 0); column <= int_min(right, grid->columns - 1); column++)
                consider_cell(battle, search, (Cell){column, row});
        } else {
            consider_cell(battle, search, (Cell){left, row});
            consider_cell(battle, search, (Cell){right, row});
        }
    }
}

// Looks in ever wider rings of cells, until no ring could hold a nearer one.
Square maze_nearest_square(const Battle *battle, Point point, const Ellipse *within, const Path *path) {
    const Grid *grid = battle_grid(battle);
    const Cell near = grid_cell_at(grid, point);
    const Cell middle = {(int32_t)int_clamp(near.column, 0, grid->columns - 1),
                         (int32_t)int_clamp(near.row, 0, grid->rows - 1)};
    CellSearch search = {point, within, path ? maze_flow(battle, path->field).distances : NULL, INT64_MAX, NO_SQUARE};
    if (within) search.least = point_distance(point, within->centre) + within->radius + ellipse_height(within) + 1;
    for (int32_t ring = 0; ring < int_max(grid->columns, grid->rows) && NUM(ring - 1) < search.least; ring++)
        consider_ring(battle, &search, middle, ring);
    return search.best;
}
