// Masks, latches, timers, input, the registry and the sink.
#include "blocks/registry.h"
#include "blocks/support.h"

typedef struct Item {
    uint32_t id, value;
} Item;

static bool has_value(void *context, const void *item) {
    (void)context;
    return ((const Item *)item)->value;
}

TEST(ids_2_and_34_share_a_bit) {
    assert_int_equal(sand_mask_bit(34), 4);
    assert_true(sand_mask_has(sand_mask_with(0, 2), 34));
    assert_int_equal(sand_mask_without(7, 34), 3);
    const Item items[] = {{0, 1}, {1, 0}, {31, 1}};
    assert_int_equal(sand_mask_collect(ENTRIES(items), has_value, NULL), 0x80000001U);
    sand_latch32 latch = {0};
    assert_true(sand_latch32_record(&latch, 2));
    sand_latch32_begin(&latch);
    assert_false(sand_latch32_record(&latch, 34));
    sand_latch32_begin(&latch);
    sand_latch32_begin(&latch);
    assert_true(sand_latch32_record(&latch, 2));
}

TEST(the_set_latch_takes_any_id_and_forgets_after_one_step) {
    sand_latch latch = {0};
    sand_latch saved = {0};
    assert_int_equal(sand_latch_record(&latch, 2), SAND_ERROR_LIMIT);
    assert_ok(sand_latch_reserve(&latch, 3));
    assert_int_equal(sand_latch_record(&latch, UINT64_MAX), 1);
    assert_int_equal(sand_latch_record(&latch, 2), 1);
    assert_ok(sand_latch_copy(&saved, &latch));
    sand_latch_begin(&latch);
    assert_int_equal(sand_latch_record(&latch, 34), 1);
    assert_int_equal(sand_latch_record(&latch, UINT64_MAX), 0);
    sand_latch_begin(&latch);
    assert_int_equal(sand_latch_record(&latch, 2), 1);
    sand_latch_begin(&saved);
    assert_int_equal(sand_latch_record(&saved, 2), 0);
    sand_latch_free(&latch);
    sand_latch_free(&saved);
}

TEST(expiry_fires_once_on_reaching_exactly_zero) {
    float time = 1;
    assert_false(sand_countdown_tick(&time, 0.5F));
    assert_true(sand_countdown_tick(&time, 0.5F));
    assert_false(sand_countdown_tick(&time, 0.5F));
    assert_true(time == 0);
    time = -1;
    assert_false(sand_countdown_tick_running(&time, 1));
    assert_true(time == -1);
    sand_count_up(&time, 5, 3);
    assert_true(time == 3);
}

TEST(a_second_takes_61_float_ticks_and_60_whole_ones) {
    float seconds = 1;
    uint32_t whole = 60;
    for (int tick = 1; tick <= 70; tick++) {
        assert_int_equal(sand_countdown_tick(&seconds, 1.0F / 60), tick == 61);
        assert_int_equal(sand_countdown_tick_whole(&whole), tick == 60);
    }
    whole = UINT32_MAX;
    sand_count_up_whole(&whole, UINT32_MAX);
    assert_int_equal(whole, UINT32_MAX);
}

TEST(an_expired_flag_lasts_until_the_next_tick) {
    sand_timer timers[3] = {{.remaining = 1}, {.remaining = 3}};
    sand_whole_timer whole[2] = {{.remaining = 1}};
    assert_int_equal(sand_timers_tick(timers, 3, 1), 1);
    assert_int_equal(sand_timers_tick_whole(whole, 2), 1);
    timers[0].remaining = 5;
    assert_true(timers[0].expired && !timers[1].expired && !timers[2].expired && whole[0].expired);
    assert_int_equal(sand_timers_tick(timers, 3, 1) + sand_timers_tick_whole(whole, 2), 0);
    assert_false(timers[0].expired || whole[0].expired);
}

TEST(input_is_neutral_until_one_arrives_and_a_repeat_gives_no_edges) {
    uint32_t last = 0;
    sand_buttons buttons = {0};
    assert_int_equal(*(uint32_t *)sand_input_resolve(&last, NULL, sizeof last), 0);
    assert_int_equal(sand_buttons_update(&buttons, *(uint32_t *)sand_input_resolve(&last, &(uint32_t){3}, sizeof last)),
                     3);
    assert_int_equal(sand_buttons_update(&buttons, *(uint32_t *)sand_input_resolve(&last, NULL, sizeof last)), 0);
    assert_int_equal(buttons.released, 0);
    assert_int_equal(sand_buttons_update(&buttons, 6), 4);
    assert_int_equal(buttons.released, 1);
}

TEST(an_axis_must_pass_the_dead_zone_and_the_stick_only_reach_it) {
    assert_false(sand_stick_axis_beyond(-0.25F, 0.25F));
    assert_true(sand_stick_axis_beyond(-0.26F, 0.25F));
    assert_true(sand_stick_beyond(0.375F, -0.5F, 0.625F));
    assert_false(sand_stick_beyond(0.375F, -0.5F, 0.626F));
}

static sand_registry registry_for(size_t count) {
    sand_registry registry;
    assert_ok(sand_registry_init(&registry, sizeof(Item), NULL));
    assert_ok(sand_registry_reserve(&registry, count));
    return registry;
}

static bool is_odd(void *registry, void *item) {
    assert_ptr_equal(sand_registry_find(registry, ((Item *)item)->id), item);
    return ((Item *)item)->value % 2;
}

enum { MODEL_IDS = 200 };

static void assert_same(const sand_registry *registry, const bool *present, uint32_t stride) {
    sand_index count = 0;
    for (uint32_t key = 0; key < MODEL_IDS; key++) {
        assert_int_equal(sand_registry_index_of(registry, key * stride), present[key] ? count : SAND_NO_INDEX);
        if (present[key]) assert_int_equal(((Item *)registry->items)[count++].value, key);
    }
    assert_int_equal(registry->count, count);
}

TEST(the_registry_agrees_with_a_table_of_flags) {
    sand_random random = {1};
    for (uint32_t stride = 1; stride < 1U << 24; stride *= 16) {
        sand_registry registry = registry_for(0);
        sand_registry copy = registry_for(0);
        bool present[MODEL_IDS] = {0};
        for (int step = 1; step < 1500; step++) {
            uint32_t key = sand_random_below(&random, MODEL_IDS);
            bool adds = sand_random_chance(&random, 0.75F);
            assert_ok(sand_registry_reserve(&registry, registry.count + 1));
            sand_result result = adds ? sand_registry_add(&registry, &(Item){key * stride, key})
                                      : sand_registry_remove(&registry, key * stride);
            assert_int_equal(result >= 0, adds != present[key]);
            present[key] = adds;
            if (step % 200 == 0) {
                assert_true(sand_registry_remove_if(&registry, is_odd, &registry) > 0);
                for (key = 1; key < MODEL_IDS; key += 2) present[key] = false;
            }
            if (step % 700 == 0) {
                assert_ok(sand_registry_clear(&registry));
                memset(present, 0, sizeof present);
            }
            assert_ok(sand_registry_copy(&copy, &registry));
            assert_same(step % 2 ? &registry : &copy, present, stride);
        }
        sand_registry_free(&registry);
        sand_registry_free(&copy);
    }
}

TEST(lookup_takes_a_constant_number_of_probes_at_any_stride) {
    enum { COUNT = 4096 };
    const uint32_t strides[] = {1, 2, 10, 1024, 65536, 832040, 1 << 20};
    sand_registry registry = registry_for(COUNT);
    for (size_t which = 0; which < sizeof strides / sizeof *strides; which++) {
        assert_ok(sand_registry_clear(&registry));
        for (uint32_t index = 0; index < COUNT; index++)
            assert_int_equal(sand_registry_add(&registry, &(Item){index * strides[which], 0}), index);
        uint32_t probes = COUNT;
        for (uint32_t index = 0; index < COUNT; index++) {
            uint32_t id = index * strides[which];
            for (uint32_t slot = id; registry.slots[slot & registry.mask] != index + 1; slot += registry_stride(id))
                probes++;
        }
        assert_in_range(probes, COUNT, which == 0 ? COUNT : 3 * COUNT);
    }
    sand_registry_free(&registry);
}

static void try_changes(void *registry, void *item) {
    char text[80];
    assert_int_equal(sand_registry_add(registry, &(Item){9, 0}), SAND_ERROR_ARGUMENT);
    assert_string_equal(sand_registry_error(registry, text, sizeof text),
                        "id 9 cannot change the registry during iteration");
    assert_int_equal(sand_registry_remove(registry, ((Item *)item)->id), SAND_ERROR_ARGUMENT);
    assert_int_equal(sand_registry_clear(registry), SAND_ERROR_ARGUMENT);
    assert_int_equal(sand_registry_reserve(registry, 1000), SAND_ERROR_ARGUMENT);
    assert_int_equal(sand_registry_remove_if(registry, is_odd, registry), SAND_ERROR_ARGUMENT);
    ((Item *)item)->value++;
}

TEST(a_duplicate_id_a_change_during_iteration_and_a_full_registry_are_errors) {
    char text[80];
    sand_registry registry = registry_for(2);
    assert_int_equal(sand_registry_add(&registry, &(Item){5, 0}), 0);
    assert_int_equal(sand_registry_add(&registry, &(Item){5, 7}), SAND_ERROR_ARGUMENT);
    assert_string_equal(sand_registry_error(&registry, text, sizeof text), "id 5 is already in the registry");
    sand_registry_each(&registry, try_changes, &registry);
    assert_int_equal(((Item *)sand_registry_find(&registry, 5))->value, 1);
    while (registry.count < registry.capacity)
        assert_true(sand_registry_add(&registry, &(Item){10 + registry.count, 0}) > 0);
    assert_int_equal(sand_registry_add(&registry, &(Item){1, 0}), SAND_ERROR_LIMIT);
    sand_registry_free(&registry);
}

TEST(draining_appends_in_emission_order_and_empties) {
    sand_sink sink;
    sand_sink all;
    assert_ok(sand_sink_init(&sink, 1, NULL));
    assert_ok(sand_sink_init(&all, 1, NULL));
    assert_int_equal(sand_sink_emit(&sink, "z"), SAND_ERROR_LIMIT);
    assert_ok(sand_sink_reserve(&sink, 2));
    assert_ok(sand_sink_emit(&sink, "b"));
    assert_ok(sand_sink_emit(&sink, "a"));
    assert_int_equal(sand_sink_drain(&sink, &all), SAND_ERROR_LIMIT);
    assert_int_equal(sand_sink_drain(&sink, &sink), SAND_ERROR_ARGUMENT);
    assert_ok(sand_sink_reserve(&all, 3));
    assert_ok(sand_sink_emit(&all, "c"));
    assert_int_equal(sand_sink_drain(&sink, &all), 2);
    assert_int_equal(sink.count, 0);
    assert_memory_equal(all.items, "cba", 3);
    sand_sink_free(&sink);
    sand_sink_free(&all);
}

TEST(the_null_sink_stores_nothing) {
    sand_sink null_sink = {0};
    assert_ok(sand_sink_reserve(&null_sink, 8));
    assert_ok(sand_sink_emit(&null_sink, "a"));
    assert_ok(sand_sink_emit(NULL, "a"));
    assert_int_equal(null_sink.count, 0);
    assert_null(null_sink.items);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(ids_2_and_34_share_a_bit),
        cmocka_unit_test(the_set_latch_takes_any_id_and_forgets_after_one_step),
        cmocka_unit_test(expiry_fires_once_on_reaching_exactly_zero),
        cmocka_unit_test(a_second_takes_61_float_ticks_and_60_whole_ones),
        cmocka_unit_test(an_expired_flag_lasts_until_the_next_tick),
        cmocka_unit_test(input_is_neutral_until_one_arrives_and_a_repeat_gives_no_edges),
        cmocka_unit_test(an_axis_must_pass_the_dead_zone_and_the_stick_only_reach_it),
        cmocka_unit_test(the_registry_agrees_with_a_table_of_flags),
        cmocka_unit_test(lookup_takes_a_constant_number_of_probes_at_any_stride),
        cmocka_unit_test(a_duplicate_id_a_change_during_iteration_and_a_full_registry_are_errors),
        cmocka_unit_test(draining_appends_in_emission_order_and_empties),
        cmocka_unit_test(the_null_sink_stores_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
