// Square grids, and what blocks them.
#ifndef SAND_SPACE_GRID_H
#define SAND_SPACE_GRID_H
#include "base/fields.h"

// A cell's number. A closed border goes round the grid, so no step needs a bounds check. The lower number is the lower
// row, and then the lower column.
typedef uint32_t Square;
#define NO_SQUARE 0 // a corner of the border

enum { DIRECTIONS = 8, DIAGONAL_LENGTH = 14142 };
// A bit for each direction, in order of the square that it leads to.
enum { UP_LEFT = 1, UP = 2, UP_RIGHT = 4, LEFT = 8, RIGHT = 16, DOWN_LEFT = 32, DOWN = 64, DOWN_RIGHT = 128 };
enum { DIAGONALS = UP_LEFT | UP_RIGHT | DOWN_LEFT | DOWN_RIGHT };
#define COST_MIN NUM_PERCENT(10)
#define COST_MAX NUM(100)

typedef struct Grid {
    int32_t columns, rows;
    bool diagonal;
    const int32_t *costs; // by square: what a straight step onto it costs, or 0 if it is closed for good
    int32_t cheapest, dearest;
} Grid;

// A rectangle of cells, from its top left.
typedef struct Footprint {
    Cell corner, size;
} Footprint;

// What changes as cells are blocked. Each has an item for every square.
typedef struct Passages {
    uint8_t *open;
    uint8_t *steps; // a bit for each direction that can be taken; a diagonal needs both cells beside it open
} Passages;

static inline uint32_t grid_stride(const Grid *grid) {
    return (uint32_t)grid->columns + 2;
}

static inline uint32_t grid_squares(const Grid *grid) {
    return grid_stride(grid) * ((uint32_t)grid->rows + 2);
}

static inline Square grid_square(const Grid *grid, Cell cell) {
    if ((uint32_t)cell.column >= (uint32_t)grid->columns || (uint32_t)cell.row >= (uint32_t)grid->rows)
        return NO_SQUARE;
    return (uint32_t)(cell.row + 1) * grid_stride(grid) + (uint32_t)cell.column + 1;
}

static inline Cell grid_cell(const Grid *grid, Square square) {
    return (Cell){(int32_t)(square % grid_stride(grid)) - 1, (int32_t)(square / grid_stride(grid)) - 1};
}

static inline Square grid_neighbour(const Grid *grid, Square square, uint32_t direction) {
    const uint32_t place = direction + (direction >= 4); // in the three by three around it
    return square + (place / 3 - 1) * grid_stride(grid) + place % 3 - 1;
}

static inline Num diagonal_cost(Num straight) {
    return (straight * DIAGONAL_LENGTH + NUM_ONE / 2) / NUM_ONE;
}

static inline Num grid_step_cost(const Grid *grid, Square onto, bool is_diagonal) {
    const Num cost = grid->costs[onto];
    return is_diagonal ? diagonal_cost(cost) : cost;
}

// A cell is one unit wide, and y points up from the bottom row.
static inline Point footprint_centre(const Grid *grid, Footprint footprint) {
    return (Point){NUM(footprint.corner.column) + NUM(footprint.size.column) / 2,
                   NUM(grid->rows - footprint.corner.row) - NUM(footprint.size.row) / 2};
}

static inline Point grid_centre(const Grid *grid, Square square) {
    return footprint_centre(grid, (Footprint){grid_cell(grid, square), {1, 1}});
}

// The point is within the limit of a coordinate; the cell may be off the grid.
static inline Cell grid_cell_at(const Grid *grid, Point point) {
    return (Cell){(int32_t)num_to_int(point.x, ROUND_DOWN), grid->rows - 1 - (int32_t)num_to_int(point.y, ROUND_DOWN)};
}

static inline Square grid_square_at(const Grid *grid, Point point) {
    return grid_square(grid, grid_cell_at(grid, point));
}

static inline bool footprint_contains(Footprint footprint, Cell cell) {
    return (uint32_t)(cell.column - footprint.corner.column) < (uint32_t)footprint.size.column &&
           (uint32_t)(cell.row - footprint.corner.row) < (uint32_t)footprint.size.row;
}

static inline Footprint footprint_grown(Footprint footprint) {
    return (Footprint){{footprint.corner.column - 1, footprint.corner.row - 1},
                       {footprint.size.column + 2, footprint.size.row + 2}};
}

static inline uint32_t footprint_area(Footprint footprint) {
    return (uint32_t)footprint.size.column * (uint32_t)footprint.size.row;
}

// Its squares in order, for an index below its area; NO_SQUARE where it is off the grid.
static inline Square footprint_square(const Grid *grid, Footprint footprint, uint32_t index) {
    const uint32_t width = (uint32_t)footprint.size.column;
    return grid_square(grid, (Cell){footprint.corner.column + (int32_t)(index % width),
                                    footprint.corner.row + (int32_t)(index / width)});
}

void passages_reset(const Grid *grid, Passages passages);
void passages_set(const Grid *grid, Passages passages, Footprint footprint,
                  bool open); // of cells that are not closed for good

// Whether the open cells beside a footprint stay joined round its edge once it is blocked. If so, it cuts nothing off.
bool passages_go_round(const Grid *grid, Passages passages, Footprint footprint);

#endif
