// Editing by name, first match, the pipeline and the modifier stack.
#include "blocks/support.h"

static void step_a(void *log) {
    log_add(log, 'a');
}

static void step_b(void *log) {
    log_add(log, 'b');
}

static sand_result add(sand_builder *builder, const char *name) {
    return sand_pipeline_add(builder, ONE(sand_tick_step, .name = name, .run = step_a));
}

static sand_builder *builder_of_xy(void) {
    sand_builder *builder = sand_builder_new(NULL);
    assert_ok(add(builder, "x"));
    assert_ok(add(builder, "y"));
    return builder;
}

static void assert_order(const sand_builder *builder, const char *initials) {
    Log log = {0};
    for (sand_index index = 0; sand_builder_name(builder, index); index++)
        log_add(&log, sand_builder_name(builder, index)[0]);
    assert_log(log, initials);
}

TEST(a_position_applies_to_the_next_add_only) {
    sand_builder *builder = builder_of_xy();
    assert_ok(sand_builder_before(builder, "x"));
    assert_ok(add(builder, "p"));
    assert_ok(add(builder, "q"));
    assert_ok(sand_builder_after(builder, "x"));
    const sand_tick_step pair[] = {{.name = "r", .run = step_a}, {.name = "s", .run = step_a}};
    assert_ok(sand_pipeline_add(builder, ENTRIES(pair)));
    assert_order(builder, "pxrsyq");
    sand_builder_free(builder);
}

TEST(a_replacement_keeps_the_index_and_may_reuse_the_name) {
    sand_builder *builder = builder_of_xy();
    assert_ok(sand_builder_replacing(builder, "x"));
    assert_refused(builder, add(builder, "y"), SAND_ERROR_ARGUMENT, "y");
    assert_ok(add(builder, "x"));
    assert_ok(sand_builder_replacing(builder, "x"));
    assert_ok(add(builder, "z"));
    assert_order(builder, "zy");
    sand_builder_free(builder);
}

TEST(misuse_names_the_entry_and_changes_nothing) {
    sand_builder *builder = builder_of_xy();
    sand_pipeline *pipeline = NULL;
    const sand_tick_step twice[] = {{.name = "t", .run = step_a}, {.name = "t", .run = step_b}};
    assert_refused(builder, sand_pipeline_add(builder, ENTRIES(twice)), SAND_ERROR_ARGUMENT, "t");
    assert_refused(builder, add(builder, "x"), SAND_ERROR_ARGUMENT, "x");
    assert_int_equal(add(builder, NULL), SAND_ERROR_ARGUMENT);
    assert_refused(builder, sand_builder_after(builder, "u"), SAND_ERROR_NOT_FOUND, "u");
    assert_refused(builder, sand_builder_remove(builder, "v"), SAND_ERROR_NOT_FOUND, "v");
    assert_refused(builder, sand_pipeline_add(builder, ONE(sand_tick_step, .name = "idle")), SAND_ERROR_ARGUMENT,
                   "idle");
    assert_refused(builder, sand_first_match_add(builder, ONE(sand_rule, .name = "rule", .when = yes)),
                   SAND_ERROR_ARGUMENT, "rule");
    sand_modifiers *modifiers = NULL;
    assert_refused(builder, sand_modifiers_build(builder, &modifiers), SAND_ERROR_ARGUMENT, "x");
    assert_ok(sand_builder_before(builder, "y"));
    assert_refused(builder, sand_builder_after(builder, "x"), SAND_ERROR_ARGUMENT, "x");
    assert_refused(builder, sand_pipeline_build(builder, &pipeline), SAND_ERROR_ARGUMENT, "y");
    assert_refused(builder, sand_builder_remove(builder, "y"), SAND_ERROR_ARGUMENT, "y");
    assert_null(pipeline);
    assert_order(builder, "xy");
    assert_ok(sand_builder_remove(builder, "x"));
    assert_ok(add(builder, "w"));
    assert_order(builder, "wy");
    sand_builder_free(builder);
}

TEST(entries_of_other_versions_are_read_by_their_size) {
    sand_builder *builder = sand_builder_new(NULL);
    struct {
        const char *name;
        void (*run)(void *);
    } older[] = {{"older", step_a}};
    struct {
        sand_tick_step known;
        const char *unknown;
    } newer[] = {{{.name = "newer", .run = step_b}, "set"}};
    assert_ok(sand_pipeline_add(builder, (const void *)older, 1, sizeof older));
    assert_refused(builder, sand_pipeline_add(builder, &newer->known, 1, sizeof newer), SAND_ERROR_VERSION, "newer");
    newer->unknown = NULL;
    assert_ok(sand_pipeline_add(builder, &newer->known, 1, sizeof newer));
    assert_order(builder, "on");
    sand_builder_free(builder);
}

static float seven(void *log) {
    log_add(log, '7');
    return 7;
}

static bool decline(void *log, void *result) {
    (void)result;
    log_add(log, 'd');
    return false;
}

static void act(void *log, void *result) {
    log_add(log, *(char *)result);
}

TEST(nothing_runs_after_the_winner_and_a_declined_rule_keeps_its_effects) {
    const sand_rule rules[] = {
        {.name = "closed", .when = no, .value_of = seven},
        {.name = "declines", .attempt = decline},
        {.name = "wins", .when = yes, .value_of = seven},
        {.name = "late", .when = yes, .value = 1},
    };
    sand_builder *builder = sand_builder_new(NULL);
    sand_first_match *match = NULL;
    assert_ok(sand_first_match_add(builder, ENTRIES(rules)));
    assert_ok(sand_first_match_build(builder, &(sand_rule){.value_of = seven}, sizeof(sand_rule), &match));
    sand_builder_free(builder);
    Log log = {0};
    float value = 0;
    assert_int_equal(sand_first_match_run(match, &log, &value), 2);
    assert_true(value == 7);
    assert_log(log, "ndy7");
    assert_string_equal(sand_first_match_name(match, 2), "wins");
    sand_first_match_free(match);
}

TEST(rule_default_and_nothing_can_be_told_apart) {
    sand_builder *builder = sand_builder_new(NULL);
    sand_first_match *bare = NULL;
    sand_first_match *full = NULL;
    assert_ok(sand_first_match_add(builder, ONE(sand_rule, .name = "closed", .when = no, .act = act)));
    assert_refused(builder, sand_first_match_build(builder, &(sand_rule){.value = 1}, sizeof(sand_rule), &full),
                   SAND_ERROR_ARGUMENT, "otherwise");
    assert_ok(sand_first_match_build(builder, NULL, 0, &bare));
    assert_ok(sand_first_match_build(builder, &(sand_rule){.act = act}, sizeof(sand_rule), &full));
    assert_int_equal(sand_builder_index_of(builder, "otherwise"), SAND_NO_INDEX);
    Log log = {0};
    char letter = '!';
    assert_int_equal(sand_first_match_run(bare, &log, &letter), SAND_NO_INDEX);
    assert_int_equal(sand_first_match_run(full, &log, &letter), SAND_DEFAULT_RULE);
    assert_log(log, "nn!");
    assert_string_equal(sand_first_match_name(full, SAND_DEFAULT_RULE), "otherwise");
    assert_null(sand_first_match_name(bare, SAND_DEFAULT_RULE));
    sand_first_match_free(bare);
    sand_first_match_free(full);
    sand_builder_free(builder);
}

static void step_with(void *log, void *letter) {
    log_add(log, *(char *)letter);
}

static void observe(void *log, sand_index index, const char *name) {
    log_add(log, (char)('0' + index));
    log_add(log, name[0]);
}

TEST(a_stop_reports_its_index_and_each_step_can_be_observed) {
    const sand_tick_step steps[] = {
        {.name = "A", .run = step_a},
        {.name = "N", .stop_when = no},
        {.name = "U", .run_with = step_with, .user = "u"},
        {.name = "Y", .stop_when = yes},
        {.name = "B", .run = step_b},
    };
    sand_builder *builder = sand_builder_new(NULL);
    sand_pipeline *stopping = NULL;
    sand_pipeline *whole = NULL;
    assert_ok(sand_pipeline_add(builder, ENTRIES(steps)));
    assert_ok(sand_pipeline_build(builder, &stopping));
    assert_ok(sand_builder_remove(builder, "Y"));
    assert_ok(sand_pipeline_build(builder, &whole));
    sand_builder_free(builder);
    Log log = {0};
    assert_int_equal(sand_pipeline_run(stopping, &log), 3);
    assert_log(log, "anuy");
    assert_int_equal(sand_pipeline_observe(stopping, &log, observe, &log), 3);
    assert_log(log, "a0An1Nu2Uy3Y");
    assert_int_equal(sand_pipeline_run(whole, &log), SAND_NO_INDEX);
    assert_log(log, "anub");
    sand_pipeline_free(stopping);
    sand_pipeline_free(whole);
}

static void *letter_at(void *log, uint32_t index) {
    (void)log;
    static char letters[] = "pqr";
    return index < 3 ? &letters[index] : NULL;
}

static bool is_q(void *log, void *letter) {
    (void)log;
    return *(char *)letter == 'q';
}

TEST(a_skip_drops_only_that_entity_and_its_steps_are_read_at_build) {
    sand_builder *builder = sand_builder_new(NULL);
    sand_builder *each = sand_builder_new(NULL);
    const sand_tick_step steps[] = {{.name = "each", .for_each = letter_at, .steps = each},
                                    {.name = "b", .run = step_b}};
    const sand_entity_step entity_steps[] = {
        {.name = "first", .run = step_with}, {.name = "skip", .skip_when = is_q}, {.name = "last", .run = step_with}};
    sand_pipeline *pipeline = NULL;
    assert_ok(sand_pipeline_add(builder, ENTRIES(steps)));
    assert_ok(sand_entity_steps_add(each, entity_steps, 2, sizeof *entity_steps));
    assert_ok(sand_builder_after(each, "skip"));
    assert_refused(builder, sand_pipeline_build(builder, &pipeline), SAND_ERROR_ARGUMENT, "skip");
    assert_ok(sand_entity_steps_add(each, &entity_steps[2], 1, sizeof *entity_steps));
    assert_ok(sand_pipeline_build(builder, &pipeline));
    sand_builder_free(each);
    sand_builder_free(builder);
    Log log = {0};
    sand_pipeline_run(pipeline, &log);
    assert_log(log, "ppqrrb");
    sand_pipeline_free(pipeline);
}

static float modified(float value, Log *log, const sand_modifier *entries, size_t count, size_t size) {
    sand_builder *builder = sand_builder_new(NULL);
    sand_modifiers *modifiers = NULL;
    assert_ok(sand_modifiers_add(builder, entries, count, size));
    assert_ok(sand_modifiers_build(builder, &modifiers));
    value = sand_modifiers_apply(modifiers, log, value);
    sand_modifiers_free(modifiers);
    sand_builder_free(builder);
    return value;
}

static float halve(void *log, float value) {
    (void)log;
    return value / 2;
}

TEST(the_first_open_gate_of_a_chain_applies_and_later_gates_are_not_called) {
    const sand_modifier entries[] = {
        {.name = "closed", .operation = SAND_MODIFY_SET, .value_of = seven, .when = no},
        {.name = "open", .operation = SAND_MODIFY_ADD, .value_of = seven, .when = yes, .is_else = true},
        {.name = "later", .operation = SAND_MODIFY_SET, .when = yes, .is_else = true},
        {.name = "last", .operation = SAND_MODIFY_SET, .is_else = true},
        {.name = "triple", .operation = SAND_MODIFY_MUL, .value = 3},
        {.name = "halve", .map = halve},
    };
    Log log = {0};
    assert_true(modified(1, &log, ENTRIES(entries)) == 12);
    assert_log(log, "ny7");
}

TEST(min_is_a_ceiling_and_max_a_floor) {
    const sand_modifier ceiling[] = {{.name = "ceiling", .operation = SAND_MODIFY_MIN}};
    const sand_modifier floor[] = {{.name = "floor", .operation = SAND_MODIFY_MAX}};
    assert_true(modified(5, NULL, ENTRIES(ceiling)) == 0 && modified(-5, NULL, ENTRIES(ceiling)) == -5);
    assert_true(modified(5, NULL, ENTRIES(floor)) == 5 && modified(-5, NULL, ENTRIES(floor)) == 0);
    assert_true(signbit(modified(-0.0F, NULL, ENTRIES(ceiling))) && !signbit(modified(-0.0F, NULL, ENTRIES(floor))));
    assert_true(isnan(modified(NAN, NULL, ENTRIES(ceiling))) && isnan(modified(NAN, NULL, ENTRIES(floor))));
}

TEST(else_with_nothing_before_it_is_an_error) {
    sand_builder *builder = sand_builder_new(NULL);
    sand_modifiers *modifiers = NULL;
    assert_ok(sand_modifiers_add(builder, ONE(sand_modifier, .name = "alone", .map = halve, .is_else = true)));
    assert_refused(builder, sand_modifiers_build(builder, &modifiers), SAND_ERROR_ARGUMENT, "alone");
    assert_refused(builder, sand_modifiers_add(builder, ONE(sand_modifier, .name = "vague", .value = 2)),
                   SAND_ERROR_ARGUMENT, "vague");
    sand_builder_free(builder);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_position_applies_to_the_next_add_only),
        cmocka_unit_test(a_replacement_keeps_the_index_and_may_reuse_the_name),
        cmocka_unit_test(misuse_names_the_entry_and_changes_nothing),
        cmocka_unit_test(entries_of_other_versions_are_read_by_their_size),
        cmocka_unit_test(nothing_runs_after_the_winner_and_a_declined_rule_keeps_its_effects),
        cmocka_unit_test(rule_default_and_nothing_can_be_told_apart),
        cmocka_unit_test(a_stop_reports_its_index_and_each_step_can_be_observed),
        cmocka_unit_test(a_skip_drops_only_that_entity_and_its_steps_are_read_at_build),
        cmocka_unit_test(the_first_open_gate_of_a_chain_applies_and_later_gates_are_not_called),
        cmocka_unit_test(min_is_a_ceiling_and_max_a_floor),
        cmocka_unit_test(else_with_nothing_before_it_is_an_error),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
