// Nothing is allocated while running, and any allocation may fail. The example match supplies most blocks.
#include "blocks/support.h"
#include "match.h"

static const sand_tag_type ball_type = {"ball", NULL};

static void count_contact(void *count, const sand_contact *contact) {
    (void)contact;
    ++*(int *)count;
}

static bool is_third(void *context, void *id) {
    (void)context;
    return *(uint32_t *)id % 3 == 0;
}

typedef struct Everything {
    Rules rules;
    Match match;
    sand_router *router;
    sand_latch latch, saved_latch;
    sand_registry ids, saved_ids;
} Everything;

static bool everything_build(Everything *all, const sand_allocator *allocator) {
    *all = (Everything){.latch.allocator = *allocator, .saved_latch.allocator = *allocator};
    sand_registry_init(&all->ids, sizeof(uint32_t), allocator);
    sand_registry_init(&all->saved_ids, sizeof(uint32_t), allocator);
    sand_builder *builder = sand_builder_new(allocator);
    const sand_route routes[] = {{"balls", &ball_type, &ball_type, .pre_solve = count_contact}};
    bool built =
        sand_router_add(builder, ENTRIES(routes)) == SAND_OK && sand_router_build(builder, &all->router) == SAND_OK;
    sand_builder_free(builder);
    return built && rules_build(&all->rules, allocator) && match_start(&all->match, &all->rules, 1, allocator) &&
           sand_latch_reserve(&all->latch, 8) == SAND_OK && sand_latch_reserve(&all->saved_latch, 8) == SAND_OK &&
           sand_registry_reserve(&all->ids, 100) == SAND_OK && sand_registry_reserve(&all->saved_ids, 100) == SAND_OK;
}

static void everything_free(Everything *all) {
    match_free(&all->match);
    rules_free(&all->rules);
    sand_router_free(all->router);
    sand_latch_free(&all->latch);
    sand_latch_free(&all->saved_latch);
    sand_registry_free(&all->ids);
    sand_registry_free(&all->saved_ids);
}

TEST(nothing_is_allocated_while_running) {
    Counter counter = {0};
    Everything all;
    assert_true(everything_build(&all, &(sand_allocator){counter_resize, &counter}));
    size_t calls = counter.calls;
    assert_true(calls > 0);
    sand_tag ball = {&ball_type, 1};
    sand_raw_contact raw = {.a.body_tag = &ball, .b.body_tag = &ball, .point_count = 1};
    int contacts = 0;
    for (uint32_t tick = 0; tick < 10000; tick++) {
        match_tick(&all.match);
        sand_router_pre_solve(all.router, &contacts, &raw);
        sand_latch_begin(&all.latch);
        assert_int_equal(sand_latch_record(&all.latch, tick), 1);
        assert_ok(sand_latch_copy(&all.saved_latch, &all.latch));
        assert_true(sand_registry_add(&all.ids, &tick) >= 0);
        if (tick % 10 == 9) assert_true(sand_registry_remove_if(&all.ids, is_third, NULL) > 0);
        if (tick % 100 == 99) assert_ok(sand_registry_clear(&all.ids));
        assert_ok(sand_registry_copy(&all.saved_ids, &all.ids));
    }
    assert_int_equal(contacts, 10000);
    assert_int_equal(counter.calls, calls);
    everything_free(&all);
    assert_int_equal(counter.live, 0);
}

TEST(any_allocation_may_fail_without_a_leak) {
    for (size_t failing = 1;; failing++) {
        Counter counter = {.failing = failing};
        Everything all;
        bool built = everything_build(&all, &(sand_allocator){counter_resize, &counter});
        everything_free(&all);
        assert_int_equal(counter.live, 0);
        assert_int_equal(built, counter.calls < failing);
        if (built) break;
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(nothing_is_allocated_while_running),
        cmocka_unit_test(any_allocation_may_fail_without_a_leak),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
