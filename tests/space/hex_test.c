// Hex geometry against plain floating-point geometry on the drawn centres, and the search against relaxation.
#include "base/random.h"
#include "space/hex_search.h"
#include "support/test.h"

#include <math.h>

enum { COLUMNS = 9, ROWS = 8, HEXES = COLUMNS * ROWS };
#define CLOSE 1e-9

typedef struct Centre {
    double x, y;
} Centre;

// Neighbouring centres are one apart.
static Centre centre_of(const HexGrid *grid, Hex hex) {
    const Cell cell = hex_cell(grid, hex);
    const double pitch = sqrt(3) / 2;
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

static void for_each_pair(void (*check)(const HexGrid *grid, Hex from, Hex to)) {
    for (Stagger stagger = STAGGER_ODD_ROWS; stagger <= STAGGER_EVEN_COLUMNS; stagger++) {
        const HexGrid grid = {COLUMNS, ROWS, stagger};
        for (Hex pair = 0; pair < HEXES * HEXES; pair++) check(&grid, pair / HEXES, pair % HEXES);
    }
}

// Only the count of steps is 0 at home and, anywhere else, one more than at the nearest neighbour.
static void check_distance(const HexGrid *grid, Hex from, Hex to) {
    Hex around[HEX_SIDES];
    const uint32_t count = hex_neighbours(grid, from, around);
    int32_t nearest = INT32_MAX;
    bool listed = false;
    for (uint32_t side = 0; side < count; side++) {
        assert_true(!side || around[side - 1] < around[side]);
        nearest = int_min(nearest, hex_distance(grid, around[side], to));
        listed |= around[side] == to;
    }
    assert_int_equal(listed, fabs(apart(centre_of(grid, from), centre_of(grid, to)) - 1) < CLOSE);
    assert_int_equal(hex_distance(grid, from, to), from == to ? 0 : nearest + 1);
}

static void neighbours_touch_and_distance_counts_steps(void **unused) {
    (void)unused;
    for_each_pair(check_distance);
}

static void check_disc(const HexGrid *grid, Hex centre, Hex edge) {
    const int32_t radius = hex_distance(grid, centre, edge);
    HexDisc disc = hex_disc(grid, centre, radius);
    Hex given;
    for (Hex hex = 0; hex < HEXES; hex++) {
        if (hex_distance(grid, centre, hex) > radius) continue;
        assert_true(hex_disc_next(&disc, &given));
        assert_int_equal(given, hex);
    }
    assert_false(hex_disc_next(&disc, &given));
}

static void a_disc_gives_each_hex_in_range_in_order(void **unused) {
    (void)unused;
    for_each_pair(check_disc);
}

static void check_line(const HexGrid *grid, Hex from, Hex to) {
    const int32_t length = hex_distance(grid, from, to);
    const Centre start = centre_of(grid, from), end = centre_of(grid, to);
    for (int32_t step = 1; step < length; step++) {
        const Centre point = {start.x + (end.x - start.x) * step / length, start.y + (end.y - start.y) * step / length};
        const HexPair sides = hex_line_step(grid, from, to, step), back = hex_line_step(grid, to, from, length - step);
        assert_memory_equal(&sides, &back, sizeof sides);
        // The points lie on rows of centres, where a hex reaches half a unit each way.
        for (Hex hex = 0; hex < HEXES; hex++)
            assert_int_equal(hex == sides.first || hex == sides.second,
                             apart(centre_of(grid, hex), point) < 0.5 + CLOSE);
    }
}

static void a_line_takes_the_nearest_hexes_from_either_end(void **unused) {
    (void)unused;
    for_each_pair(check_line);
}

static void check_cone(const HexGrid *grid, Hex from, Hex through) {
    const Centre start = centre_of(grid, from), aim = centre_of(grid, through);
    for (Hex hex = 0; from != through && hex < HEXES; hex++) {
        const Centre end = centre_of(grid, hex);
        const double dot = (aim.x - start.x) * (end.x - start.x) + (aim.y - start.y) * (end.y - start.y);
        const bool within = hex != from && dot / apart(start, aim) / apart(start, end) > sqrt(3) / 2 - CLOSE;
        assert_int_equal(hex_in_cone(grid, from, through, hex), within);
    }
}

static void a_cone_is_thirty_degrees_each_way(void **unused) {
    (void)unused;
    for_each_pair(check_cone);
}

static void relax(const HexGrid *grid, const uint32_t *prices, Hex start, uint64_t *costs) {
    for (Hex hex = 0; hex < HEXES; hex++) costs[hex] = hex == start ? 0 : HEX_UNREACHED;
    for (uint32_t visit = 0; visit < HEXES * HEXES; visit++) {
        Hex around[HEX_SIDES];
        const Hex hex = visit % HEXES;
        for (uint32_t side = hex_neighbours(grid, hex, around); side-- && prices[hex];)
            costs[hex] = int_min(costs[hex], costs[around[side]] + prices[hex]);
    }
}

static void the_search_gives_the_cheapest_first_and_leaves_no_trace(void **unused) {
    (void)unused;
    const HexGrid grid = {COLUMNS, ROWS, STAGGER_ODD_ROWS};
    HexSearch search = {0};
    assert_true(array_resize(NULL, &search.costs.raw, sizeof(uint32_t), HEXES));
    for (uint64_t seed = 1; seed <= 50; seed++) {
        RandomStream random = random_stream(seed, RANDOM_HOST, 0);
        uint32_t prices[HEXES]; // 0 is a wall
        for (Hex hex = 0; hex < HEXES; hex++) prices[hex] = random_below(random_next(&random), 4);
        const Hex start = random_below(random_next(&random), HEXES);
        uint64_t costs[HEXES], last = 0;
        relax(&grid, prices, start, costs);
        hex_search_offer(NULL, &search, start, 0);
        for (Hex hex, around[HEX_SIDES]; (hex = hex_search_next(&search)) != NO_HEX; last = costs[hex]) {
            assert_true(costs[hex] >= last);
            for (uint32_t side = hex_neighbours(&grid, hex, around); side--;)
                if (prices[around[side]])
                    hex_search_offer(NULL, &search, around[side], hex_search_cost(&search, hex) + prices[around[side]]);
        }
        for (Hex hex = 0; hex < HEXES; hex++) assert_int_equal(hex_search_cost(&search, hex), costs[hex]);
        assert_true(hex_search_end(&search));
    }
    array_free(NULL, &search.costs.raw);
    array_free(NULL, &search.reached.raw);
    array_free(NULL, &search.open.raw);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(neighbours_touch_and_distance_counts_steps),
        cmocka_unit_test(a_disc_gives_each_hex_in_range_in_order),
        cmocka_unit_test(a_line_takes_the_nearest_hexes_from_either_end),
        cmocka_unit_test(a_cone_is_thirty_degrees_each_way),
        cmocka_unit_test(the_search_gives_the_cheapest_first_and_leaves_no_trace),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
