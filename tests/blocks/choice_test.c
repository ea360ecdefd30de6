// The random stream, the utility selector and the state machine.
#include "blocks/support.h"

TEST(the_stream_is_xorshift32) {
    sand_random random = {1}; // 1, then 0x2001 after << 13, unchanged by >> 17, then 0x2001 ^ 0x40020
    assert_int_equal(sand_random_next(&random), 0x42021);
    random.state = 1;
    assert_true(sand_random_uniform(&random) == 0x420 / 16777216.0F);
    random.state = 1;
    assert_int_equal(sand_random_below(&random, 1 << 16), 4);
}

TEST(the_seed_is_mixed_and_never_zero) {
    sand_random random = {0};
    sand_random other = {0};
    sand_random_seed(&other, 0);
    assert_int_equal(sand_random_next(&random), sand_random_next(&other));
    sand_random_seed(&random, 0U - 0x9E3779B9U); // the one seed that mixes to zero
    assert_int_not_equal(random.state, 0);
    sand_random_seed(&random, 1);
    sand_random_seed(&other, 2);
    assert_in_range(__builtin_popcount(random.state ^ other.state), 8, 24);
}

TEST(gaussian_is_three_uniforms_and_a_chance_always_draws) {
    sand_random random = {12345};
    sand_random twin = random;
    float sum = 0;
    for (int draw = 0; draw < 3; draw++) sum += sand_random_uniform(&twin);
    assert_true(sand_random_gaussian(&random) == (sum - 1.5F) * 2);
    assert_false(sand_random_chance(&random, 0));
    assert_true(sand_random_chance(&random, 1));
    sand_random_next(&twin);
    sand_random_next(&twin);
    assert_int_equal(random.state, twin.state);
}

enum { A, B, C };

static sand_selector *selector_of(sand_selector_settings settings, const sand_selector_entry *entries, size_t count,
                                  size_t size) {
    sand_builder *builder = sand_builder_new(NULL);
    sand_selector *selector = NULL;
    assert_ok(sand_selector_add(builder, entries, count, size));
    assert_ok(sand_selector_build(builder, &settings, sizeof settings, &selector));
    sand_builder_free(builder);
    return selector;
}

static sand_result decide_from(const sand_selector *selector, int32_t current, uint32_t tick) {
    Log log = {0};
    return sand_selector_decide(selector, &(sand_choice){.current = current, .since = 10}, &log, NULL, tick, NULL);
}

static void prepare(void *log) {
    log_add(log, 'p');
}

static float score_one(void *log) {
    log_add(log, 's');
    return 1;
}

static bool veto_one(void *log, float score) {
    log_add(log, 'v');
    return score == 1;
}

static float noise_two(void *log) {
    log_add(log, '~');
    return 2;
}

static float hold_long(void *log) {
    log_add(log, 'h');
    return 100;
}

static float draw_counting(sand_random *random) {
    return (float)++random->state;
}

static int32_t prefer_b_above_5(void *log, int32_t best, const float *scores) {
    log_add(log, (char)('A' + best));
    return scores[A] > 5 ? B : best;
}

static const sand_selector_settings every_stage = {
    .prepare = prepare, .noise = noise_two, .draw = draw_counting, .hold_of = hold_long, .held_bonus = 0.5F};

TEST(the_stages_run_in_order_and_overrides_see_noise_and_inertia) {
    const sand_selector_entry entries[] = {
        {.name = "first", .override = prefer_b_above_5},
        {.name = "b", .option = B, .score_of = score_one, .veto = veto_one},
        {.name = "c", .option = C, .score = 3, .noiseless = true},
        {.name = "a", .option = A, .score_of = score_one},
        {.name = "never", .force = no, .option = C},
        {.name = "second", .override = prefer_b_above_5},
    };
    sand_selector *selector = selector_of(every_stage, ENTRIES(entries));
    Log log = {0};
    sand_random draws = {0};
    sand_decision decision;
    sand_choice choice = {.current = A};
    assert_int_equal(sand_selector_decide(selector, &choice, &log, &draws, 0, &decision), B);
    assert_log(log, "npsvs~hAB");
    assert_int_equal(draws.state, 2); // the vetoed option drew, and the noiseless one did not
    assert_true(decision.scores[A] == 1 + 2 * 2 + 0.5F && decision.scores[B] == -INFINITY && decision.scores[C] == 3);
    assert_null(decision.forced);
    assert_int_equal(choice.current, A);
    assert_int_equal(sand_selector_decide(selector, &choice, &log, NULL, 0, NULL), SAND_ERROR_ARGUMENT);
    sand_selector_free(selector);
}

TEST(a_forced_rule_skips_everything) {
    const sand_selector_entry entries[] = {
        {.name = "a", .option = A, .score_of = score_one},
        {.name = "override", .override = prefer_b_above_5},
        {.name = "now", .force = yes, .option = A},
        {.name = "later", .force = yes, .option = A},
    };
    sand_selector *selector = selector_of(every_stage, ENTRIES(entries));
    Log log = {0};
    sand_random draws = {0};
    sand_decision decision;
    assert_int_equal(sand_selector_decide(selector, &(sand_choice){0}, &log, &draws, 0, &decision), A);
    assert_log(log, "y");
    assert_int_equal(draws.state, 0);
    assert_string_equal(decision.forced, "now");
    sand_selector_free(selector);
}

TEST(the_held_bonus_applies_strictly_before_the_hold_ends) {
    const sand_selector_entry entries[] = {{.name = "a", .option = A}, {.name = "b", .option = B, .score = 1}};
    sand_selector_settings settings = {.hold = 1, .tick_seconds = 0.25F, .held_bonus = 2, .bonus = 0.5F};
    sand_selector *selector = selector_of(settings, ENTRIES(entries));
    assert_int_equal(decide_from(selector, A, 13), A);
    assert_int_equal(decide_from(selector, A, 14), B);
    sand_selector_free(selector);
}

TEST(the_starting_pick_keeps_a_tie_and_the_earliest_rival_wins) {
    const sand_selector_entry entries[] = {
        {.name = "a", .option = A}, {.name = "c", .option = C, .score = 1}, {.name = "b", .option = B, .score = 1}};
    sand_selector *selector = selector_of((sand_selector_settings){0}, ENTRIES(entries));
    assert_int_equal(decide_from(selector, B, 10), B);
    assert_int_equal(decide_from(selector, A, 10), C);
    sand_selector_free(selector);
}

TEST(the_starting_pick_is_returned_if_all_are_vetoed) {
    const sand_selector_entry entries[] = {
        {.name = "a", .option = A, .score = 1, .veto = veto_one, .transient = true},
        {.name = "b", .option = B, .score = 1, .veto = veto_one},
        {.name = "c", .option = C, .score = 1, .veto = veto_one},
    };
    sand_selector *selector = selector_of((sand_selector_settings){.fallback = "c"}, ENTRIES(entries));
    assert_int_equal(decide_from(selector, B, 10), B);
    assert_int_equal(decide_from(selector, A, 10), C);
    sand_selector_free(selector);
}

TEST(choosing_the_current_option_keeps_since_and_restore_rewinds) {
    const sand_selector_entry entries[] = {{.name = "a", .option = A, .score = 1}, {.name = "b", .option = B}};
    sand_selector *selector = selector_of((sand_selector_settings){.start = "b"}, ENTRIES(entries));
    sand_choice choice = sand_selector_start(selector, 2);
    assert_int_equal(sand_selector_choose(selector, &choice, B, 5), 0);
    assert_int_equal(choice.since, 2);
    assert_int_equal(sand_selector_select(selector, &choice, NULL, NULL, 7, NULL), A);
    assert_int_equal(sand_selector_choose(selector, &choice, C, 8), SAND_ERROR_NOT_FOUND);
    assert_int_equal(sand_selector_restore(selector, &choice, B, -1, 8), SAND_ERROR_NOT_FOUND);
    assert_memory_equal(&choice, (&(sand_choice){A, B, 7}), sizeof choice);
    assert_ok(sand_selector_restore(selector, &choice, B, A, 1));
    assert_memory_equal(&choice, (&(sand_choice){B, A, 1}), sizeof choice);
    sand_selector_free(selector);
}

TEST(selector_misuse_names_the_entry) {
    const sand_selector_entry entries[] = {{.name = "a", .score = 9}, {.name = "stray", .override = prefer_b_above_5}};
    sand_selector *selector = selector_of((sand_selector_settings){0}, ENTRIES(entries));
    Log log = {0};
    sand_decision decision;
    assert_int_equal(sand_selector_select(selector, &(sand_choice){0}, &log, NULL, 0, &decision), SAND_ERROR_NOT_FOUND);
    assert_string_equal(decision.refused, "stray");
    sand_selector_free(selector);

    sand_builder *builder = sand_builder_new(NULL);
    assert_int_equal(sand_selector_build(builder, NULL, 0, &selector), SAND_ERROR_ARGUMENT);
    assert_ok(sand_selector_add(builder, ENTRIES(entries)));
    assert_refused(builder, sand_selector_add(builder, ONE(sand_selector_entry, .name = "big", .option = 64)),
                   SAND_ERROR_ARGUMENT, "big");
    sand_selector_settings settings = {.start = "stray"};
    assert_refused(builder, sand_selector_build(builder, &settings, sizeof settings, &selector), SAND_ERROR_NOT_FOUND,
                   "stray");
    assert_ok(sand_selector_add(builder, ONE(sand_selector_entry, .name = "lost", .force = yes, .option = C)));
    assert_refused(builder, sand_selector_build(builder, NULL, 0, &selector), SAND_ERROR_NOT_FOUND, "lost");
    assert_ok(sand_selector_add(builder, ONE(sand_selector_entry, .name = "again", .option = A)));
    assert_refused(builder, sand_selector_build(builder, NULL, 0, &selector), SAND_ERROR_ARGUMENT, "again");
    sand_builder_free(builder);
}

typedef struct Guard {
    sand_agent agent;
    Log log;
    int32_t answer;
    bool meddles; // tries a transition from inside exit
} Guard;

// Logs what happened, in which state, and the whole seconds on its clock.
static void guard_log(Guard *guard, char letter) {
    log_add(&guard->log, letter);
    log_add(&guard->log, (char)('A' + guard->agent.state.current));
    log_add(&guard->log, (char)('0' + (int)guard->agent.state.time));
}

static void guard_enter(void *guard) {
    guard_log(guard, '+');
}

static void guard_exit(void *context) {
    Guard *guard = context;
    guard_log(guard, '-');
    if (guard->meddles) assert_int_equal(sand_agent_transition(&guard->agent, A), SAND_ERROR_ARGUMENT);
}

static int32_t guard_run(void *guard, float dt) {
    (void)dt;
    guard_log(guard, '?');
    return ((Guard *)guard)->answer;
}

static sand_machine *guard_machine(void) {
    const sand_phase phases[] = {{"a", A, guard_enter, guard_run, guard_exit},
                                 {"b", B, guard_enter, guard_run, guard_exit}};
    sand_builder *builder = sand_builder_new(NULL);
    sand_machine *machine = NULL;
    assert_ok(sand_machine_add(builder, ENTRIES(phases)));
    assert_ok(sand_machine_build(builder, &machine));
    assert_ok(sand_machine_add(builder, ONE(sand_phase, .name = "again", .id = B)));
    assert_refused(builder, sand_machine_build(builder, &machine), SAND_ERROR_ARGUMENT, "again");
    sand_builder_free(builder);
    return machine;
}

TEST(a_handler_stays_or_leaves_once_and_a_transition_enters_again) {
    sand_machine *machine = guard_machine();
    Guard guard = {.answer = A};
    sand_machine_state *state = &guard.agent.state;
    assert_int_equal(sand_machine_start(machine, state, &guard, A), A);
    sand_machine_advance(state, 2);
    assert_log(guard.log, "+A0");
    assert_int_equal(sand_machine_run(machine, state, &guard, 1), A);
    assert_log(guard.log, "?A2");
    guard.answer = B;
    assert_int_equal(sand_machine_update(machine, state, &guard, 1), B);
    assert_log(guard.log, "?A3-A3+B0");
    sand_machine_advance(state, 4);
    assert_int_equal(sand_machine_transition(machine, state, &guard, B), B);
    assert_log(guard.log, "-B4+B0");
    guard.answer = C;
    assert_int_equal(sand_machine_run(machine, state, &guard, 1), SAND_ERROR_NOT_FOUND);
    assert_log(guard.log, "?B0");
    char text[80];
    assert_string_equal(sand_machine_error(machine, state, SAND_ERROR_NOT_FOUND, text, sizeof text),
                        "\"b\" cannot go to a state that the machine lacks");
    state->current = 77;
    sand_result result = sand_machine_run(machine, state, &guard, 1);
    assert_string_equal(sand_machine_error(machine, state, result, text, sizeof text), "77 is not the id of a state");
    sand_machine_free(machine);
}

TEST(agents_share_one_machine) {
    sand_machine *machine = guard_machine();
    Guard staying = {.answer = A};
    Guard leaving = {.answer = B, .meddles = true};
    sand_agent_start(&staying.agent, machine, A);
    sand_agent_start(&leaving.agent, machine, A);
    assert_int_equal(sand_agent_update(&leaving.agent, 1), B);
    assert_int_equal(sand_agent_update(&staying.agent, 2), A);
    assert_log(leaving.log, "+A0?A1-A1+B0");
    assert_log(staying.log, "+A0?A2");
    sand_machine_free(machine);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_stream_is_xorshift32),
        cmocka_unit_test(the_seed_is_mixed_and_never_zero),
        cmocka_unit_test(gaussian_is_three_uniforms_and_a_chance_always_draws),
        cmocka_unit_test(the_stages_run_in_order_and_overrides_see_noise_and_inertia),
        cmocka_unit_test(a_forced_rule_skips_everything),
        cmocka_unit_test(the_held_bonus_applies_strictly_before_the_hold_ends),
        cmocka_unit_test(the_starting_pick_keeps_a_tie_and_the_earliest_rival_wins),
        cmocka_unit_test(the_starting_pick_is_returned_if_all_are_vetoed),
        cmocka_unit_test(choosing_the_current_option_keeps_since_and_restore_rewinds),
        cmocka_unit_test(selector_misuse_names_the_entry),
        cmocka_unit_test(a_handler_stays_or_leaves_once_and_a_transition_enters_again),
        cmocka_unit_test(agents_share_one_machine),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
