// Vectors and plain loops, against each other and against the definition.
#include "base/random.h"
#include "space/beads.h"
#include "support/test.h"

enum { MOST_BLOCKS = 13, MOST_BEADS = MOST_BLOCKS * BEADS_IN_BLOCK };

// Small numbers make ties and exact hits; large ones wrap round.
static uint32_t any_number(RandomStream *random, uint32_t bits) {
    return (uint32_t)(random_next(random) >> (64 - bits));
}

static void check(Beads beads, uint32_t reach, uint32_t most) {
    uint32_t least = NO_BEAD, expected[MOST_BEADS], count = 0;
    for (uint32_t i = 0; i < beads.block_count * BEADS_IN_BLOCK; i++) {
        const BeadBlock *block = &beads.blocks[i / BEADS_IN_BLOCK];
        if (!(block->layers[i % BEADS_IN_BLOCK] & beads.layers)) continue;
        const uint32_t place = block->origin[i % BEADS_IN_BLOCK] - block->pace[i % BEADS_IN_BLOCK] * beads.tick;
        const uint32_t distance = beads.downwards ? beads.mark - place : place - beads.mark;
        if (distance < least) least = distance;
        if (distance <= reach && count < most) expected[count++] = i;
    }
    uint32_t found[MOST_BEADS];
    assert_int_equal(beads_least_distance(&beads), least);
    assert_int_equal(beads_within(&beads, reach, found, most), count);
    assert_memory_equal(found, expected, count * sizeof *found);
}

static void check_many(bool use_vectors) {
    RandomStream random = {1};
    for (uint32_t round = 0; round < 3000; round++) {
        const uint32_t bits = round % 3 == 0 ? 32 : round % 3 == 1 ? 8 : 3;
        BeadBlock blocks[MOST_BLOCKS];
        for (uint32_t i = 0; i < MOST_BEADS; i++) {
            const uint32_t origin = any_number(&random, bits), pace = any_number(&random, bits / 2);
            bead_set(blocks, i, origin, pace, any_number(&random, 3));
        }
        Beads beads = {.blocks = blocks, .block_count = round % (MOST_BLOCKS + 1), .use_vectors = use_vectors};
        beads.layers = any_number(&random, 3);
        beads.tick = any_number(&random, bits / 2);
        beads.mark = any_number(&random, bits);
        beads.downwards = any_number(&random, 1);
        const uint32_t reach = round % 17 ? any_number(&random, bits) : UINT32_MAX;
        check(beads, reach, MOST_BEADS);
        check(beads, reach, any_number(&random, 3));
    }
}

static void plain_loops_find_what_is_there(void **state) {
    (void)state;
    check_many(false);
}

static void vectors_find_the_same(void **state) {
    (void)state;
    if (!beads_have_vectors()) skip();
    check_many(true);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(plain_loops_find_what_is_there),
        cmocka_unit_test(vectors_find_the_same),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
