// Hex grids in offset coordinates: neighbours, distances, discs, lines and cones, all in whole numbers.
#ifndef SAND_SPACE_HEX_H
#define SAND_SPACE_HEX_H
#include "base/fields.h"

// Which rows are shifted right, or which columns down, by half a hex.
typedef enum Stagger { STAGGER_ODD_ROWS, STAGGER_EVEN_ROWS, STAGGER_ODD_COLUMNS, STAGGER_EVEN_COLUMNS } Stagger;

typedef struct HexGrid {
    int32_t columns, rows;
    Stagger stagger;
} HexGrid;

// row x columns + column, so that the lower number is the lower row and then the lower column.
typedef uint32_t Hex;
#define NO_HEX UINT32_MAX

enum { HEX_SIDES = 6, HEX_LIMIT = 4194304 };

static inline uint32_t hex_count(const HexGrid *grid) {
    return (uint32_t)grid->columns * (uint32_t)grid->rows;
}

// NO_HEX for a cell that is off the grid.
static inline Hex hex_at(const HexGrid *grid, Cell cell) {
    if ((uint32_t)cell.column >= (uint32_t)grid->columns || (uint32_t)cell.row >= (uint32_t)grid->rows) return NO_HEX;
    return (Hex)(cell.row * grid->columns + cell.column);
}

static inline Cell hex_cell(const HexGrid *grid, Hex hex) {
    return (Cell){(int32_t)(hex % (uint32_t)grid->columns), (int32_t)(hex / (uint32_t)grid->columns)};
}

uint32_t hex_neighbours(const HexGrid *grid, Hex hex, Hex out[HEX_SIDES]); // those on the grid, in rising order
int32_t hex_distance(const HexGrid *grid, Hex from, Hex to);

// Walks the hexes within a distance of the centre, in rising order.
typedef struct HexDisc {
    const HexGrid *grid;
    Cell centre, first, last, next;
    int32_t radius;
} HexDisc;

HexDisc hex_disc(const HexGrid *grid, Hex centre, int32_t radius);
bool hex_disc_next(HexDisc *disc, Hex *out);

// Where a line is after some steps: one hex given twice, or the two whose shared edge it is on, the lower first.
// Either may be NO_HEX.
typedef struct HexPair {
    Hex first, second;
} HexPair;

// The line goes from one centre through another, which differs, and on beyond it.
HexPair hex_line_step(const HexGrid *grid, Hex from, Hex through, int32_t step);

// Whether a hex's centre is within 30 degrees of the line, the boundary included and its start left out.
bool hex_in_cone(const HexGrid *grid, Hex from, Hex through, Hex hex);

#endif
