// The geometry of hexes and squares, worked in axial coordinates, in which a straight line has a constant step.
#include "space/tiles.h"

#include <assert.h>

// On hexes `across` counts the staggered lines and `along` runs along one; the third cube coordinate is minus their
// sum. On squares they are the row and the column.
typedef struct Axial {
    int64_t along, across;
} Axial;

static bool staggers_columns(const TileGrid *grid) {
    return tiles_are_hexes(grid) && (grid->stagger == STAGGER_ODD_COLUMNS || grid->stagger == STAGGER_EVEN_COLUMNS);
}

static bool shifts_even(const TileGrid *grid) {
    return grid->stagger == STAGGER_EVEN_ROWS || grid->stagger == STAGGER_EVEN_COLUMNS;
}

// How far a line of tiles starts along the axial axis: on hexes, one more for every two lines.
static int64_t line_slant(const TileGrid *grid, int64_t line) {
    assert(line >= 0);
    return tiles_are_hexes(grid) ? (line + shifts_even(grid)) >> 1 : 0;
}

static Axial axial_of(const TileGrid *grid, Cell cell) {
    const int32_t line = staggers_columns(grid) ? cell.column : cell.row;
    const int32_t place = staggers_columns(grid) ? cell.row : cell.column;
    return (Axial){place - line_slant(grid, line), line};
}

static Tile axial_tile(const TileGrid *grid, Axial axial) {
    if (axial.across < 0 || axial.across >= TILE_LIMIT) return NO_TILE;
    const int32_t line = (int32_t)axial.across;
    const int32_t place = (int32_t)int_clamp(axial.along + line_slant(grid, line), -1, TILE_LIMIT);
    return tile_at(grid, staggers_columns(grid) ? (Cell){line, place} : (Cell){place, line});
}

static Axial axial_between(const TileGrid *grid, Cell from, Cell to) {
    const Axial start = axial_of(grid, from), end = axial_of(grid, to);
    return (Axial){end.along - start.along, end.across - start.across};
}

static Axial way_between(const TileGrid *grid, Tile from, Tile to) {
    return axial_between(grid, tile_cell(grid, from), tile_cell(grid, to));
}

static Tile tile_moved(const TileGrid *grid, Tile tile, Axial way) {
    const Axial start = axial_of(grid, tile_cell(grid, tile));
    return axial_tile(grid, (Axial){start.along + way.along, start.across + way.across});
}

// The steps of a line along it, which on squares may be diagonal.
static int32_t line_length(const TileGrid *grid, Axial way) {
    if (!tiles_are_hexes(grid)) return (int32_t)int_max(int_abs(way.along), int_abs(way.across));
    return (int32_t)((int_abs(way.along) + int_abs(way.across) + int_abs(way.along + way.across)) >> 1);
}

static int32_t axial_length(const TileGrid *grid, Axial way) {
    if (grid->neighbours == SQUARE_SIDES) return (int32_t)(int_abs(way.along) + int_abs(way.across));
    return line_length(grid, way);
}

static const Cell *neighbour_steps(const TileGrid *grid, Cell cell) {
    static const Cell four[SQUARE_SIDES] = {{0, -1}, {-1, 0}, {1, 0}, {0, 1}};
    static const Cell eight[TILE_SIDES] = {{-1, -1}, {0, -1}, {1, -1}, {-1, 0}, {1, 0}, {-1, 1}, {0, 1}, {1, 1}};
    // By whether columns are staggered, and then by whether this hex's line is shifted.
    static const Cell six[2][2][HEX_SIDES] = {
        {{{-1, -1}, {0, -1}, {-1, 0}, {1, 0}, {-1, 1}, {0, 1}}, {{0, -1}, {1, -1}, {-1, 0}, {1, 0}, {0, 1}, {1, 1}}},
        {{{-1, -1}, {0, -1}, {1, -1}, {-1, 0}, {1, 0}, {0, 1}}, {{0, -1}, {-1, 0}, {1, 0}, {-1, 1}, {0, 1}, {1, 1}}},
    };
    assert(grid->neighbours == SQUARE_SIDES || grid->neighbours == HEX_SIDES || grid->neighbours == TILE_SIDES);
    if (!tiles_are_hexes(grid)) return grid->neighbours == SQUARE_SIDES ? four : eight;
    const bool columns = staggers_columns(grid);
    return six[columns][((columns ? cell.column : cell.row) & 1) != shifts_even(grid)];
}

uint32_t tile_neighbours(const TileGrid *grid, Tile tile, Tile out[TILE_SIDES]) {
    const Cell cell = tile_cell(grid, tile);
    const Cell *steps = neighbour_steps(grid, cell);
    uint32_t count = 0;
    for (int32_t side = 0; side < grid->neighbours; side++) {
        const Tile neighbour = tile_at(grid, (Cell){cell.column + steps[side].column, cell.row + steps[side].row});
        if (neighbour != NO_TILE) out[count++] = neighbour;
    }
    return count;
}

int32_t tile_distance(const TileGrid *grid, Tile from, Tile to) {
    return axial_length(grid, way_between(grid, from, to));
}

Tile tile_shifted(const TileGrid *grid, Tile tile, Tile from, Tile to) {
    return tile_moved(grid, tile, way_between(grid, from, to));
}

bool tiles_in_line(const TileGrid *grid, Tile from, Tile to) {
    const Axial way = way_between(grid, from, to);
    if (!way.along || !way.across) return true;
    if (tiles_are_hexes(grid)) return way.along == -way.across;
    return grid->neighbours == TILE_SIDES && int_abs(way.along) == int_abs(way.across);
}

TileDisc tile_disc(const TileGrid *grid, Tile centre, int32_t radius) {
    assert(centre < tile_count(grid));
    const Cell cell = tile_cell(grid, centre);
    const Cell first = {(int32_t)int_max(cell.column - radius, 0), (int32_t)int_max(cell.row - radius, 0)};
    const Cell last = {(int32_t)int_min(cell.column + radius, grid->columns - 1),
                       (int32_t)int_min(cell.row + radius, grid->rows - 1)};
    return (TileDisc){.grid = grid, .centre = cell, .first = first, .last = last, .next = first, .radius = radius};
}

bool tile_disc_next(TileDisc *disc, Tile *out) {
    while (disc->next.row <= disc->last.row) {
        const Cell cell = disc->next;
        if (++disc->next.column > disc->last.column) disc->next = (Cell){disc->first.column, cell.row + 1};
        if (axial_length(disc->grid, axial_between(disc->grid, disc->centre, cell)) > disc->radius) continue;
        *out = tile_at(disc->grid, cell);
        return true;
    }
    return false;
}

// The nearest whole number to value / divisor, with a half going up or down.
static int64_t nearest(int64_t value, int64_t divisor, bool half_up) {
    return half_up ? int_divide(2 * value + divisor, 2 * divisor, ROUND_DOWN)
                   : int_divide(2 * value - divisor, 2 * divisor, ROUND_UP);
}

// One coordinate changes by exactly one each step. On hexes the other two cube coordinates are then on a half together
// or not at all, so rounding them in opposite directions gives one side of the edge or the other.
static Tile line_side(const TileGrid *grid, Tile from, Axial way, int32_t step, bool side) {
    const int32_t length = line_length(grid, way);
    assert(length > 0);
    return tile_moved(grid, from,
                      (Axial){nearest(way.along * step, length, side), nearest(way.across * step, length, !side)});
}

static TilePair ordered_pair(Tile one, Tile other) {
    return one < other ? (TilePair){one, other} : (TilePair){other, one};
}

TilePair tile_line_step(const TileGrid *grid, Tile from, Tile through, int32_t step) {
    const Axial way = way_between(grid, from, through);
    return ordered_pair(line_side(grid, from, way, step, false), line_side(grid, from, way, step, true));
}

TilePair tile_step_away(const TileGrid *grid, Tile origin, Tile start, Tile last, int32_t step) {
    if (grid->neighbours != SQUARE_SIDES)
        return tile_line_step(grid, origin, start, tile_distance(grid, origin, start) + step);
    const Axial way = way_between(grid, origin, last);
    const int64_t sign = step < 0 ? -1 : 1;
    const Tile along = tile_moved(grid, last, (Axial){int_clamp(way.along, -1, 1) * sign, 0});
    const Tile across = tile_moved(grid, last, (Axial){0, int_clamp(way.across, -1, 1) * sign});
    if (int_abs(way.along) == int_abs(way.across)) return ordered_pair(along, across);
    return int_abs(way.along) > int_abs(way.across) ? (TilePair){along, along} : (TilePair){across, across};
}

bool tile_in_cone(const TileGrid *grid, Tile from, Tile through, Tile tile) {
    const Axial aim = way_between(grid, from, through), way = way_between(grid, from, tile);
    const int64_t cross = aim.along * way.across - aim.across * way.along;
    int64_t dot = aim.along * way.along + aim.across * way.across;
    if (!tiles_are_hexes(grid)) return dot > 0 && int_abs(cross) <= dot;
    dot += (aim.along + aim.across) * (way.along + way.across);
    // The tangent of the angle is sqrt(3) x cross / dot, and that of 30 degrees is 1 / sqrt(3).
    return dot > 0 && 3 * int_abs(cross) <= dot;
}

bool tile_step_is_pinched(const TileGrid *grid, Tile from, Tile to, TileTest *blocks, const void *context) {
    if (tiles_are_hexes(grid)) return false;
    const Cell start = tile_cell(grid, from), end = tile_cell(grid, to);
    return start.column != end.column && start.row != end.row &&
           blocks(context, tile_at(grid, (Cell){start.column, end.row})) &&
           blocks(context, tile_at(grid, (Cell){end.column, start.row}));
}

// A line of squares keeps to one side of every edge that it lies on, or it could slip through a diagonal wall.
static bool square_line_is_clear(const TileGrid *grid, Tile from, Tile to, bool side, TileTest *blocks,
                                 const void *context) {
    const Axial way = way_between(grid, from, to);
    Tile last = from;
    for (int32_t step = 1; last != to; step++) {
        const Tile next = line_side(grid, from, way, step, side);
        if ((next != to && blocks(context, next)) || tile_step_is_pinched(grid, last, next, blocks, context))
            return false;
        last = next;
    }
    return true;
}

bool tile_sees(const TileGrid *grid, Tile from, Tile to, TileTest *blocks, const void *context) {
    if (!tiles_are_hexes(grid))
        return square_line_is_clear(grid, from, to, false, blocks, context) ||
               square_line_is_clear(grid, from, to, true, blocks, context);
    const Axial way = way_between(grid, from, to);
    const int32_t length = line_length(grid, way);
    for (int32_t step = 1; step < length; step++)
        if (blocks(context, line_side(grid, from, way, step, false)) &&
            blocks(context, line_side(grid, from, way, step, true)))
            return false;
    return true;
}
