// Arenas, arrays and the sort.
#include "base/memory.h"
#include "base/random.h"
#include "support/test.h"

#include <string.h>

static void arena_blocks_are_zeroed_aligned_and_apart(void **unused) {
    (void)unused;
    Arena arena = {0};
    unsigned char *blocks[200];
    for (size_t i = 0; i < COUNT_OF(blocks); i++) {
        assert_string_equal(arena_text(&arena, "odd length", 2), "od");
        blocks[i] = arena_new(&arena, i, i % 7 * 40);
        assert_non_null(blocks[i]);
        assert_int_equal((uintptr_t)blocks[i] % _Alignof(max_align_t), 0);
        for (size_t j = 0; j < i * (i % 7 * 40); j++) blocks[i][j] += (unsigned char)i;
    }
    for (size_t i = 0; i < COUNT_OF(blocks); i++) {
        for (size_t j = 0; j < i * (i % 7 * 40); j++) assert_int_equal(blocks[i][j], i);
    }
    assert_false(arena.failed);
    assert_null(arena_new(&arena, SIZE_MAX / 2 + 2, 2));
    assert_true(arena.failed);
    arena_free(&arena);
}

static void arrays_keep_their_items(void **unused) {
    (void)unused;
    ARRAY(int) numbers = {0}, copy = {0};
    for (int i = 0; i < 100; i++) *(int *)ARRAY_PUSH(NULL, numbers) = i;
    array_remove(&numbers.raw, sizeof(int), 1);
    assert_false(array_reserve(NULL, &numbers.raw, sizeof(int), SIZE_MAX));
    assert_true(array_copy(NULL, &copy.raw, &numbers.raw, sizeof(int)));
    assert_int_equal(copy.count, 99);
    assert_true(array_resize(NULL, &copy.raw, sizeof(int), 3) && array_resize(NULL, &copy.raw, sizeof(int), 4));
    assert_memory_equal(copy.items, ((int[]){0, 2, 3, 0}), 4 * sizeof(int));
    array_free(NULL, &numbers.raw);
    array_free(NULL, &copy.raw);
}

static bool key_before(const void *first, const void *second, void *comparisons) {
    ++*(size_t *)comparisons;
    return *(const uint32_t *)first < *(const uint32_t *)second;
}

// Each item starts with its key and ends with its first position. Returns the number of comparisons.
static size_t check_sort(uint32_t count, size_t words, uint32_t keys) {
    uint32_t *items = memory_new(NULL, count, words * sizeof *items);
    for (uint32_t i = 0; i < count; i++) {
        items[i * words] = random_below(random_mix(i), keys);
        items[i * words + words - 1] = i;
    }
    size_t comparisons = 0;
    sort_items(items, count, words * sizeof *items, key_before, &comparisons);
    uint64_t lowest = 0;
    for (uint32_t i = 0; i < count; i++) {
        uint64_t key = items[i * words], origin = items[i * words + words - 1];
        assert_int_equal(key, random_below(random_mix(origin), keys));
        assert_true((key << 32 | origin) >= lowest);
        lowest = (key << 32 | origin) + 1;
    }
    memory_free(NULL, items);
    return comparisons;
}

static void the_sort_is_stable_at_every_size(void **unused) {
    (void)unused;
    for (uint32_t count = 0; count < 40; count++) {
        check_sort(count, 2, 5);
        check_sort(count, 1500, 9); // larger than the sort's spare block
    }
    check_sort(5000, 7, 3);
    assert_in_range(check_sort(1 << 16, 4, 1 << 20), 1, 2 * 16 << 16);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(arena_blocks_are_zeroed_aligned_and_apart),
        cmocka_unit_test(arrays_keep_their_items),
        cmocka_unit_test(the_sort_is_stable_at_every_size),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
