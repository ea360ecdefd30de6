// Vectors and plain loops, against each other and against the definition.
#include "base/random.h"
#include "space/lane_positions.h"
#include "support/test.h"

enum { MOST_BLOCKS = 13, MOST_POSITIONS = MOST_BLOCKS * POSITIONS_IN_BLOCK };

// Small numbers make ties and exact hits; large ones wrap round.
static uint32_t any_number(RandomStream *random, uint32_t bits) {
    return (uint32_t)(random_next(random) >> (64 - bits));
}

static void check(PositionQuery query, uint32_t reach, uint32_t most) {
    uint32_t least = NO_DISTANCE, expected[MOST_POSITIONS], count = 0;
    for (uint32_t i = 0; i < query.block_count * POSITIONS_IN_BLOCK; i++) {
        const PositionBlock *block = &query.blocks[i / POSITIONS_IN_BLOCK];
        if (!(block->layers[i % POSITIONS_IN_BLOCK] & query.layers)) continue;
        const uint32_t place =
            block->origin[i % POSITIONS_IN_BLOCK] - block->speed[i % POSITIONS_IN_BLOCK] * query.tick;
        const uint32_t distance = query.downwards ? query.from - place : place - query.from;
        if (distance < least) least = distance;
        if (distance <= reach && count < most) expected[count++] = i;
    }
    uint32_t found[MOST_POSITIONS];
    assert_int_equal(positions_least_distance(&query), least);
    assert_int_equal(positions_within(&query, reach, found, most), count);
    assert_memory_equal(found, expected, count * sizeof *found);
}

// The answer is rough, but it never promises too much, and falls short by no more than it says.
static void check_nearest(PositionQuery query, PositionGap gap) {
    const uint32_t count = query.block_count * POSITIONS_IN_BLOCK;
    uint32_t distances[MOST_POSITIONS], least = NO_DISTANCE;
    query.downwards = false;
    for (uint32_t i = 0; i < count; i++) {
        const PositionBlock *block = &query.blocks[i / POSITIONS_IN_BLOCK];
        const uint32_t column = i % POSITIONS_IN_BLOCK;
        distances[i] = block->origin[column] - block->speed[column] * query.tick - query.from;
        if (!(block->layers[column] & query.layers) || distances[i] - gap.first < gap.size) distances[i] = NO_DISTANCE;
        if (distances[i] < least) least = distances[i];
    }
    const NearestPosition nearest = positions_nearest(&query, gap);
    assert_in_range(least - nearest.distance, 0, 2 * count);
    assert_in_range(distances[nearest.index] - least, 0, 2 * count);
    int64_t lead = NO_DISTANCE;
    for (uint32_t i = 0; i < count; i++)
        if (i != nearest.index) lead = int_min(lead, (int64_t)distances[i] - distances[nearest.index]);
    assert_in_range(int_max(lead, 0) - nearest.lead, 0, 4 * count);
}

static void check_many(bool use_vectors) {
    RandomStream random = {1};
    for (uint32_t round = 0; round < 3000; round++) {
        const uint32_t bits = round % 3 == 0 ? 32 : round % 3 == 1 ? 8 : 3;
        PositionBlock blocks[MOST_BLOCKS];
        for (uint32_t i = 0; i < MOST_POSITIONS; i++) {
            const uint32_t origin = any_number(&random, bits), speed = any_number(&random, bits / 2);
            position_set(blocks, i, origin, speed, any_number(&random, 3));
        }
        PositionQuery query = {.blocks = blocks, .block_count = round % (MOST_BLOCKS + 1), .use_vectors = use_vectors};
        query.layers = any_number(&random, 3);
        query.tick = any_number(&random, bits / 2);
        query.from = any_number(&random, bits);
        query.downwards = any_number(&random, 1);
        const uint32_t reach = round % 17 ? any_number(&random, bits) : UINT32_MAX;
        check(query, reach, MOST_POSITIONS);
        check(query, reach, any_number(&random, 3));
        if (query.block_count) check_nearest(query, (PositionGap){any_number(&random, bits), reach / 2});
    }
}

static void plain_loops_find_what_is_there(void **state) {
    (void)state;
    check_many(false);
}

static void vectors_find_the_same(void **state) {
    (void)state;
    if (!positions_have_vectors()) skip();
    check_many(true);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(plain_loops_find_what_is_there),
        cmocka_unit_test(vectors_find_the_same),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
