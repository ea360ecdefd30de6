// The steps that can be taken from each cell.
#include "space/grid.h"

static uint8_t steps_from(const Grid *grid, const uint8_t *open, Square square) {
    if (!open[square]) return 0;
    const uint8_t *above = open + square - grid_stride(grid), *here = open + square, *below = here + grid_stride(grid);
    const int up = above[0], left = here[-1], right = here[1], down = below[0];
    const int straight = up << 1 | left << 3 | right << 4 | down << 6;
    if (!grid->diagonal) return (uint8_t)straight;
    return (uint8_t)(straight | (above[-1] & up & left) | (above[1] & up & right) << 2 |
                     (below[-1] & down & left) << 5 | (below[1] & down & right) << 7);
}

void passages_reset(const Grid *grid, Passages passages) {
    const uint32_t squares = grid_squares(grid);
    for (Square square = 0; square < squares; square++) passages.open[square] = grid->costs[square] != 0;
    for (Square square = 0; square < squares; square++)
        passages.steps[square] = steps_from(grid, passages.open, square);
}

void passages_set(const Grid *grid, Passages passages, Footprint footprint, bool open) {
    for (uint32_t i = 0; i < footprint_area(footprint); i++) passages.open[footprint_square(grid, footprint, i)] = open;
    const Footprint around = footprint_grown(footprint);
    for (uint32_t i = 0; i < footprint_area(around); i++) {
        const Square square = footprint_square(grid, around, i);
        passages.steps[square] = steps_from(grid, passages.open, square);
    }
}

// As no corner may be cut, cells that are joined at all are joined by straight steps, so four neighbours are enough.
bool passages_go_round(const Grid *grid, Passages passages, Footprint footprint) {
    static const Cell headings[] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
    Cell cell = footprint_grown(footprint).corner;
    // Counts the runs of open cells in the ring that touch a side. A corner alone touches none.
    uint32_t runs = 0;
    bool first_run_is_open = true, first_run_touches = false, touches = false;
    for (uint32_t side = 0; side < 4; side++) {
        const int32_t length = 1 + (side % 2 ? footprint.size.row : footprint.size.column);
        for (int32_t step = 0; step < length; step++) {
            if (passages.open[grid_square(grid, cell)]) {
                touches |= step > 0;
            } else {
                first_run_touches |= first_run_is_open && touches;
                runs += !first_run_is_open && touches;
                first_run_is_open = touches = false;
            }
            cell = (Cell){cell.column + headings[side].column, cell.row + headings[side].row};
        }
    }
    return runs + (first_run_touches || touches) <= 1; // the last run goes on into the first
}
