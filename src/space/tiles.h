// One interface over grids of hexes and of squares: neighbours, distances, discs, lines, cones and sight, all in whole
// numbers.
#ifndef SAND_SPACE_TILES_H
#define SAND_SPACE_TILES_H
#include "base/fields.h"

// Which rows are shifted right, or which columns down, by half a hex.
typedef enum Stagger { STAGGER_ODD_ROWS, STAGGER_EVEN_ROWS, STAGGER_ODD_COLUMNS, STAGGER_EVEN_COLUMNS } Stagger;

enum { SQUARE_SIDES = 4, HEX_SIDES = 6, TILE_SIDES = 8, TILE_LIMIT = 4194304 };

typedef struct TileGrid {
    int32_t columns, rows;
    Stagger stagger;    // of hexes
    int32_t neighbours; // 6 for hexes. Squares have 4, or 8 with the diagonals
} TileGrid;

// row x columns + column, so that the lower number is the lower row and then the lower column.
typedef uint32_t Tile;
#define NO_TILE UINT32_MAX

static inline bool tiles_are_hexes(const TileGrid *grid) {
    return grid->neighbours == HEX_SIDES;
}

static inline uint32_t tile_count(const TileGrid *grid) {
    return (uint32_t)grid->columns * (uint32_t)grid->rows;
}

// NO_TILE for a cell that is off the grid.
static inline Tile tile_at(const TileGrid *grid, Cell cell) {
    if ((uint32_t)cell.column >= (uint32_t)grid->columns || (uint32_t)cell.row >= (uint32_t)grid->rows) return NO_TILE;
    return (Tile)(cell.row * grid->columns + cell.column);
}

static inline Cell tile_cell(const TileGrid *grid, Tile tile) {
    return (Cell){(int32_t)(tile % (uint32_t)grid->columns), (int32_t)(tile / (uint32_t)grid->columns)};
}

uint32_t tile_neighbours(const TileGrid *grid, Tile tile, Tile out[TILE_SIDES]); // those on the grid, in rising order
int32_t tile_distance(const TileGrid *grid, Tile from, Tile to);                 // in steps between neighbours

// The tile that lies from `tile` as `to` lies from `from`, or NO_TILE.
Tile tile_shifted(const TileGrid *grid, Tile tile, Tile from, Tile to);
// Whether repeating one step between neighbours leads from one to the other.
bool tiles_in_line(const TileGrid *grid, Tile from, Tile to);

// Walks the tiles within a distance of the centre, in rising order.
typedef struct TileDisc {
    const TileGrid *grid;
    Cell centre, first, last, next;
    int32_t radius;
} TileDisc;

TileDisc tile_disc(const TileGrid *grid, Tile centre, int32_t radius);
bool tile_disc_next(TileDisc *disc, Tile *out);

// One tile given twice, or two that tie, the lower first. Either may be NO_TILE.
typedef struct TilePair {
    Tile first, second;
} TilePair;

// Where the line from one centre through another, which differs, is after some steps: on a tile, or on the edge between
// two. On squares each step is one row or column of the longer way.
TilePair tile_line_step(const TileGrid *grid, Tile from, Tile through, int32_t step);

// Where something that set out from `start`, and is now on `last`, goes in that step straight away from `origin`, or
// for a negative step towards it. Neither is the origin. With four neighbours it takes the longer way, and a diagonal
// gives both.
TilePair tile_step_away(const TileGrid *grid, Tile origin, Tile start, Tile last, int32_t step);

// Whether a tile's centre is within 30 degrees of the line on hexes, or 45 on squares, the boundary included and the
// line's start left out.
bool tile_in_cone(const TileGrid *grid, Tile from, Tile through, Tile tile);

typedef bool TileTest(const void *context, Tile tile); // the tile may be NO_TILE

// Whether the step between two neighbours is a diagonal one between two tiles that both block.
bool tile_step_is_pinched(const TileGrid *grid, Tile from, Tile to, TileTest *blocks, const void *context);
// Whether nothing blocks the line strictly between two centres. It is the same both ways.
bool tile_sees(const TileGrid *grid, Tile from, Tile to, TileTest *blocks, const void *context);

#endif
