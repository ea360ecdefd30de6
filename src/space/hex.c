// Hex geometry, worked in axial coordinates.
#include "space/hex.h"

#include <assert.h>

// `across` counts the staggered lines, and `along` runs along one. The third cube coordinate is minus their sum.
typedef struct Axial {
    int64_t along, across;
} Axial;

static bool staggers_columns(const HexGrid *grid) {
    return grid->stagger == STAGGER_ODD_COLUMNS || grid->stagger == STAGGER_EVEN_COLUMNS;
}

static bool shifts_even(const HexGrid *grid) {
    return grid->stagger == STAGGER_EVEN_ROWS || grid->stagger == STAGGER_EVEN_COLUMNS;
}

// How far a line of hexes starts along the axial axis: one more for every two lines.
static int64_t line_slant(const HexGrid *grid, int64_t line) {
    assert(line >= 0);
    return (line + shifts_even(grid)) >> 1;
}

static Axial axial_of(const HexGrid *grid, Cell cell) {
    const int32_t line = staggers_columns(grid) ? cell.column : cell.row;
    const int32_t place = staggers_columns(grid) ? cell.row : cell.column;
    return (Axial){place - line_slant(grid, line), line};
}

static Hex axial_hex(const HexGrid *grid, Axial axial) {
    if (axial.across < 0 || axial.across >= HEX_LIMIT) return NO_HEX;
    const int32_t line = (int32_t)axial.across;
    const int32_t place = (int32_t)int_clamp(axial.along + line_slant(grid, line), -1, HEX_LIMIT);
    return hex_at(grid, staggers_columns(grid) ? (Cell){line, place} : (Cell){place, line});
}

static Axial axial_between(const HexGrid *grid, Cell from, Cell to) {
    const Axial start = axial_of(grid, from), end = axial_of(grid, to);
    return (Axial){end.along - start.along, end.across - start.across};
}

static int32_t axial_length(Axial axial) {
    return (int32_t)((int_abs(axial.along) + int_abs(axial.across) + int_abs(axial.along + axial.across)) >> 1);
}

uint32_t hex_neighbours(const HexGrid *grid, Hex hex, Hex out[HEX_SIDES]) {
    // By whether columns are staggered, and then by whether this hex's line is shifted.
    static const Cell steps[2][2][HEX_SIDES] = {
        {{{-1, -1}, {0, -1}, {-1, 0}, {1, 0}, {-1, 1}, {0, 1}}, {{0, -1}, {1, -1}, {-1, 0}, {1, 0}, {0, 1}, {1, 1}}},
        {{{-1, -1}, {0, -1}, {1, -1}, {-1, 0}, {1, 0}, {0, 1}}, {{0, -1}, {-1, 0}, {1, 0}, {-1, 1}, {0, 1}, {1, 1}}},
    };
    const Cell cell = hex_cell(grid, hex);
    const bool columns = staggers_columns(grid);
    const bool shifted = ((columns ? cell.column : cell.row) & 1) != shifts_even(grid);
    uint32_t count = 0;
    for (uint32_t side = 0; side < HEX_SIDES; side++) {
        const Cell step = steps[columns][shifted][side];
        const Hex neighbour = hex_at(grid, (Cell){cell.column + step.column, cell.row + step.row});
        if (neighbour != NO_HEX) out[count++] = neighbour;
    }
    return count;
}

int32_t hex_distance(const HexGrid *grid, Hex from, Hex to) {
    return axial_length(axial_between(grid, hex_cell(grid, from), hex_cell(grid, to)));
}

HexDisc hex_disc(const HexGrid *grid, Hex centre, int32_t radius) {
    assert(centre < hex_count(grid));
    const Cell cell = hex_cell(grid, centre);
    const Cell first = {(int32_t)int_max(cell.column - radius, 0), (int32_t)int_max(cell.row - radius, 0)};
    const Cell last = {(int32_t)int_min(cell.column + radius, grid->columns - 1),
                       (int32_t)int_min(cell.row + radius, grid->rows - 1)};
    return (HexDisc){.grid = grid, .centre = cell, .first = first, .last = last, .next = first, .radius = radius};
}

bool hex_disc_next(HexDisc *disc, Hex *out) {
    while (disc->next.row <= disc->last.row) {
        const Cell cell = disc->next;
        if (++disc->next.column > disc->last.column) disc->next = (Cell){disc->first.column, cell.row + 1};
        if (axial_length(axial_between(disc->grid, disc->centre, cell)) > disc->radius) continue;
        *out = hex_at(disc->grid, cell);
        return true;
    }
    return false;
}

// The nearest whole number to value / divisor, with a half going up or down.
static int64_t nearest(int64_t value, int64_t divisor, bool half_up) {
    return half_up ? int_divide(2 * value + divisor, 2 * divisor, ROUND_DOWN)
                   : int_divide(2 * value - divisor, 2 * divisor, ROUND_UP);
}

// One cube coordinate changes by exactly one each step. So the other two are on a half together or not at all, and
// rounding the pair in opposite directions gives the two sides of the edge.
HexPair hex_line_step(const HexGrid *grid, Hex from, Hex through, int32_t step) {
    const Cell cell = hex_cell(grid, from);
    const Axial start = axial_of(grid, cell), way = axial_between(grid, cell, hex_cell(grid, through));
    const int32_t length = axial_length(way);
    assert(length > 0);
    Hex sides[2];
    for (uint32_t side = 0; side < 2; side++) {
        sides[side] = axial_hex(grid, (Axial){start.along + nearest(way.along * step, length, side),
                                              start.across + nearest(way.across * step, length, !side)});
    }
    return sides[0] < sides[1] ? (HexPair){sides[0], sides[1]} : (HexPair){sides[1], sides[0]};
}

bool hex_in_cone(const HexGrid *grid, Hex from, Hex through, Hex hex) {
    const Cell cell = hex_cell(grid, from);
    const Axial aim = axial_between(grid, cell, hex_cell(grid, through));
    const Axial way = axial_between(grid, cell, hex_cell(grid, hex));
    const int64_t dot =
        aim.along * way.along + aim.across * way.across + (aim.along + aim.across) * (way.along + way.across);
    const int64_t cross = aim.along * way.across - aim.across * way.along;
    // The tangent of the angle is sqrt(3) x cross / dot, and that of 30 degrees is 1 / sqrt(3).
    return dot > 0 && 3 * int_abs(cross) <= dot;
}
