// Tile geometry against plain floating-point geometry on the drawn centres, and the search against relaxation.
#include "base/random.h"
#include "space/tile_search.h"
#include "support/test.h"

#include <math.h>

enum { COLUMNS = 9, ROWS = 8, TILES = COLUMNS * ROWS };
#define CLOSE 1e-9

typedef struct Centre {
    double x, y;
} Centre;

// Neighbouring centres are one apart.
static Centre centre_of(const TileGrid *grid, Tile tile) {
    const Cell cell = tile_cell(grid, tile);
    const double pitch = sqrt(3) / 2;
    if (!tiles_are_hexes(grid)) return (Centre){cell.column, cell.row};
    switch (grid->stagger) {
    case STAGGER_ODD_ROWS: return (Centre){cell.column + 0.5 * (cell.row % 2), cell.row * pitch};
    case STAGGER_EVEN_ROWS: return (Centre){cell.column + 0.5 * (1 - cell.row % 2), cell.row * pitch};
    case STAGGER_ODD_COLUMNS: return (Centre){cell.column * pitch, cell.row + 0.5 * (cell.column % 2)};
    default: return (Centre){cell.column * pitch, cell.row + 0.5 * (1 - cell.column % 2)};
    }
}

static double apart(Centre a, Centre b) {
    return hypot(a.x - b.x, a.y - b.y);
}

static void for_each_pair(void (*check)(const TileGrid *grid, Tile from, Tile to)) {
    for (Stagger stagger = STAGGER_ODD_ROWS; stagger <= STAGGER_EVEN_COLUMNS; stagger++) {
        const TileGrid grid = {COLUMNS, ROWS, stagger, HEX_SIDES};
        for (Tile pair = 0; pair < TILES * TILES; pair++) check(&grid, pair / TILES, pair % TILES);
    }
    for (int32_t neighbours = SQUARE_SIDES; neighbours <= TILE_SIDES; neighbours += SQUARE_SIDES) {
        const TileGrid grid = {COLUMNS, ROWS, .neighbours = neighbours};
        for (Tile pair = 0; pair < TILES * TILES; pair++) check(&grid, pair / TILES, pair % TILES);
    }
}

// Only the count of steps is 0 at home and, anywhere else, one more than at the nearest neighbour.
static void check_distance(const TileGrid *grid, Tile from, Tile to) {
    Tile around[TILE_SIDES];
    const uint32_t count = tile_neighbours(grid, from, around);
    int32_t nearest = INT32_MAX;
    bool listed = false;
    for (uint32_t side = 0; side < count; side++) {
        assert_true(!side || around[side - 1] < around[side]);
        nearest = int_min(nearest, tile_distance(grid, around[side], to));
        listed |= around[side] == to;
    }
    assert_int_equal(listed, from != to && apart(centre_of(grid, from), centre_of(grid, to)) <
                                               (grid->neighbours == TILE_SIDES ? 1.5 : 1.1));
    assert_int_equal(tile_distance(grid, from, to), from == to ? 0 : nearest + 1);
}

static void neighbours_touch_and_distance_counts_steps(void **unused) {
    (void)unused;
    for_each_pair(check_distance);
}

static void check_disc(const TileGrid *grid, Tile centre, Tile edge) {
    const int32_t radius = tile_distance(grid, centre, edge);
    TileDisc disc = tile_disc(grid, centre, radius);
    Tile given;
    for (Tile tile = 0; tile < TILES; tile++) {
        if (tile_distance(grid, centre, tile) > radius) continue;
        assert_true(tile_disc_next(&disc, &given));
        assert_int_equal(given, tile);
    }
    assert_false(tile_disc_next(&disc, &given));
}

static void a_disc_gives_each_tile_in_range_in_order(void **unused) {
    (void)unused;
    for_each_pair(check_disc);
}

static void check_line(const TileGrid *grid, Tile from, Tile to) {
    const Centre start = centre_of(grid, from), end = centre_of(grid, to);
    const int32_t length = tiles_are_hexes(grid) ? tile_distance(grid, from, to)
                                                 : (int32_t)fmax(fabs(end.x - start.x), fabs(end.y - start.y));
    for (int32_t step = 1; step < length; step++) {
        const Centre point = {start.x + (end.x - start.x) * step / length, start.y + (end.y - start.y) * step / length};
        const TilePair sides = tile_line_step(grid, from, to, step),
                       back = tile_line_step(grid, to, from, length - step);
        assert_memory_equal(&sides, &back, sizeof sides);
        // The points lie on rows of centres, where a tile reaches half a unit each way.
        for (Tile tile = 0; tile < TILES; tile++)
            assert_int_equal(tile == sides.first || tile == sides.second,
                             apart(centre_of(grid, tile), point) < 0.5 + CLOSE);
    }
}

static void a_line_takes_the_nearest_tiles_from_either_end(void **unused) {
    (void)unused;
    for_each_pair(check_line);
}

static void check_cone(const TileGrid *grid, Tile from, Tile through) {
    const Centre start = centre_of(grid, from), aim = centre_of(grid, through);
    for (Tile tile = 0; from != through && tile < TILES; tile++) {
        const Centre end = centre_of(grid, tile);
        const double dot = (aim.x - start.x) * (end.x - start.x) + (aim.y - start.y) * (end.y - start.y);
        const bool within = tile != from && dot / apart(start, aim) / apart(start, end) >
                                                sqrt(tiles_are_hexes(grid) ? 3 : 2) / 2 - CLOSE;
        assert_int_equal(tile_in_cone(grid, from, through, tile), within);
    }
}

static void a_cone_is_as_wide_as_a_side(void **unused) {
    (void)unused;
    for_each_pair(check_cone);
}

static bool is_scattered_wall(const void *context, Tile tile) {
    (void)context;
    return tile == NO_TILE || random_below(random_mix(tile), 4) == 0;
}

static bool is_on_diagonal(const void *context, Tile tile) {
    return tile == NO_TILE || tile_cell(context, tile).column == tile_cell(context, tile).row;
}

static void check_sight(const TileGrid *grid, Tile from, Tile to) {
    assert_int_equal(tile_sees(grid, from, to, is_scattered_wall, NULL),
                     tile_sees(grid, to, from, is_scattered_wall, NULL));
    const Cell start = tile_cell(grid, from), end = tile_cell(grid, to);
    const int32_t sides = (start.column - start.row) * (end.column - end.row);
    if (!tiles_are_hexes(grid) && sides) assert_int_equal(tile_sees(grid, from, to, is_on_diagonal, grid), sides > 0);
}

static void sight_is_mutual_and_a_diagonal_wall_has_no_gaps(void **unused) {
    (void)unused;
    for_each_pair(check_sight);
}

static void check_step_away(const TileGrid *grid, Tile origin, Tile tile) {
    for (int32_t step = -1; origin != tile && step <= 1; step += 2) {
        const TilePair next = tile_step_away(grid, origin, tile, tile, step);
        if (next.first == NO_TILE) continue;
        assert_int_equal(tile_distance(grid, tile, next.first), 1);
        assert_int_equal(tile_distance(grid, origin, next.first), tile_distance(grid, origin, tile) + step);
        if (!tiles_in_line(grid, origin, tile)) continue;
        assert_int_equal(next.first, next.second);
        assert_true(tiles_in_line(grid, origin, next.first));
        assert_int_equal(tile_shifted(grid, next.first, next.first, tile), tile);
    }
}

static void a_step_away_goes_to_a_neighbour_that_is_one_further(void **unused) {
    (void)unused;
    for_each_pair(check_step_away);
}

static void relax(const TileGrid *grid, const uint32_t *prices, Tile start, uint64_t *costs) {
    for (Tile tile = 0; tile < TILES; tile++) costs[tile] = tile == start ? 0 : TILE_UNREACHED;
    for (uint32_t visit = 0; visit < TILES * TILES; visit++) {
        Tile around[TILE_SIDES];
        const Tile tile = visit % TILES;
        for (uint32_t side = tile_neighbours(grid, tile, around); side-- && prices[tile];)
            costs[tile] = int_min(costs[tile], costs[around[side]] + prices[tile]);
    }
}

static void the_search_gives_the_cheapest_first_and_leaves_no_trace(void **unused) {
    (void)unused;
    const TileGrid grid = {COLUMNS, ROWS, STAGGER_ODD_ROWS, HEX_SIDES};
    TileSearch search = {0};
    assert_true(array_resize(NULL, &search.costs.raw, sizeof(uint32_t), TILES));
    for (uint64_t seed = 1; seed <= 50; seed++) {
        RandomStream random = random_stream(seed, RANDOM_HOST, 0);
        uint32_t prices[TILES]; // 0 is a wall
        for (Tile tile = 0; tile < TILES; tile++) prices[tile] = random_below(random_next(&random), 4);
        const Tile start = random_below(random_next(&random), TILES);
        uint64_t costs[TILES], last = 0;
        relax(&grid, prices, start, costs);
        tile_search_offer(NULL, &search, start, 0);
        for (Tile tile, around[TILE_SIDES]; (tile = tile_search_next(&search)) != NO_TILE; last = costs[tile]) {
            assert_true(costs[tile] >= last);
            for (uint32_t side = tile_neighbours(&grid, tile, around); side--;)
                if (prices[around[side]])
                    tile_search_offer(NULL, &search, around[side],
                                      tile_search_cost(&search, tile) + prices[around[side]]);
        }
        for (Tile tile = 0; tile < TILES; tile++) assert_int_equal(tile_search_cost(&search, tile), costs[tile]);
        assert_true(tile_search_end(&search));
    }
    array_free(NULL, &search.costs.raw);
    array_free(NULL, &search.reached.raw);
    array_free(NULL, &search.open.raw);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(neighbours_touch_and_distance_counts_steps),
        cmocka_unit_test(a_disc_gives_each_tile_in_range_in_order),
        cmocka_unit_test(a_line_takes_the_nearest_tiles_from_either_end),
        cmocka_unit_test(a_cone_is_as_wide_as_a_side),
        cmocka_unit_test(sight_is_mutual_and_a_diagonal_wall_has_no_gaps),
        cmocka_unit_test(a_step_away_goes_to_a_neighbour_that_is_one_further),
        cmocka_unit_test(the_search_gives_the_cheapest_first_and_leaves_no_trace),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
