// JSON trees, the writer and diagnostics.
#include "base/problems.h"
#include "support/test.h"

#include <stdlib.h>
#include <string.h>

static Arena arena;
static Problems problems;
static Buffer out;

static int clean_up(void **unused) {
    (void)unused;
    problems_free(&problems);
    arena_free(&arena);
    buffer_free(&out);
    return 0;
}

// Single quotes stand for double ones.
static const Json *parse(const char *text) {
    char *copy = arena_text(&arena, text, strlen(text));
    for (char *quote = strchr(copy, '\''); quote; quote = strchr(quote, '\'')) *quote = '"';
    const Json *value = json_parse(&arena, copy, strlen(copy), 7, &problems);
    assert_non_null(value);
    return value;
}

static const char *written(const Json *value) {
    buffer_clear(&out);
    json_write_value(&(JsonWriter){.out = &out}, NULL, value);
    return arena_text(&arena, out.data, out.size);
}

static void assert_json(const Json *value, const char *expected) {
    const char *actual = written(value);
    assert_string_equal(actual, written(parse(expected)));
}

static void merge_patches_follow_the_standard(void **unused) {
    (void)unused;
    static const char *const cases[][3] = {
        {"{'a':1,'b':2}", "{'c':3,'a':4}", "{'a':4,'b':2,'c':3}"},
        {"{'a':{'b':1,'c':2}}", "{'a':{'b':null}}", "{'a':{'c':2}}"},
        {"{'a':[1,2]}", "{'a':[null]}", "{'a':[null]}"},
        {"[1]", "{'a':{'b':{'c':null}},'d':null}", "{'a':{'b':{}}}"},
        {"{'a':null}", "{}", "{'a':null}"},
        {"{'a':1}", "3", "3"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const Json *target = parse(cases[i][0]);
        assert_json(json_merge_patch(&arena, target, parse(cases[i][1])), cases[i][2]);
        assert_json(target, cases[i][0]);
    }
}

static void edits_keep_every_key_findable(void **unused) {
    (void)unused;
    const Json *object = parse("{}");
    char key[NUM_TEXT_SIZE];
    for (int64_t i = 0; i < 200; i++)
        object = json_with(&arena, object, num_format(i * 37 % 100, key), json_new_num(&arena, i, NULL));
    assert_int_equal(object->count, 100);
    for (int64_t i = 100; i < 200; i++) {
        Num value = 0;
        assert_true(json_num(json_get(object, num_format(i * 37 % 100, key)), &value));
        assert_int_equal(value, i);
        object = json_without(&arena, object, key);
        assert_null(json_get(object, key));
    }
    assert_int_equal(object->count, 0);
}

static void values_compare_by_meaning(void **unused) {
    (void)unused;
    assert_true(json_equal(parse("{'a':1.50,'b':[1e2]}"), parse("{'b':[100],'a':1.5}")));
    assert_false(json_equal(parse("{'a':1}"), parse("{'b':1}")));
    assert_false(json_equal(parse("[1,2]"), parse("[2,1]")));
    assert_false(json_equal(parse("18446744073709551615"), parse("18446744073709551614")));
    uint64_t whole = 0;
    assert_true(json_unsigned(parse("'18446744073709551615'"), &whole) && whole == UINT64_MAX);
    assert_true(json_unsigned(parse("1e3"), &whole) && whole == 1000);
    static const char *const refused[] = {"18446744073709551616", "-1", "1.5", "1e30", "''", "true"};
    for (size_t i = 0; i < COUNT_OF(refused); i++) assert_false(json_unsigned(parse(refused[i]), &whole));
}

static void the_writer_handles_extremes(void **unused) {
    (void)unused;
    JsonWriter writer = {.out = &out};
    json_begin_array(&writer, NULL);
    json_write_int(&writer, NULL, INT64_MIN);
    json_write_num(&writer, NULL, INT64_MIN);
    json_write_point(&writer, NULL, (Point){-5, NUM(10)});
    json_write_hash(&writer, NULL, 0xabc);
    json_write_string(&writer, NULL, "\x1b\xff\xe5\xa1");
    json_end_array(&writer);
    assert_string_equal(out.data, "[-9223372036854775808,-922337203685477.5808,[-0.0005,10],\"0000000000000abc\","
                                  "\"\\u001b\\ufffd\\ufffd\\ufffd\"]");
}

static void a_problem_points_at_where_its_value_was_written(void **unused) {
    (void)unused;
    const Json *root = parse("{'templates': {'odd id': {'list': [{\n  'rnage': 1}]}}}");
    const Json *heir = json_merge_patch(&arena, json_get(json_get(root, "templates"), "odd id"), parse("{'x':1}"));
    const Json *member = json_get(json_at(json_get(heir, "list"), 0), "rnage");
    json_print_path(member, &out);
    assert_string_equal(out.data, "templates.\"odd id\".list[0].rnage");
    for (int i = 0; i < 2; i++) {
        problem_in_key(&problems, member, "unknown_field", "unknown field");
        problem_suggest(&problems, &(Suggestion){.best = "range"});
    }
    buffer_clear(&out);
    problems_write(&problems, &(JsonWriter){.out = &out}, NULL);
    assert_json(parse(out.data), "[{'code':'unknown_field','severity':'error','path':['templates','odd id','list',0],"
                                 "'key':'rnage','line':2,'column':3,"
                                 "'message':'unknown field; did you mean \\'range\\'?'}]");
    assert_int_equal(problems.list.items[0].source, 7);
}

static void problems_are_bounded(void **unused) {
    (void)unused;
    for (int i = 0; i < PROBLEM_LIMIT + 5; i++) problem_error(&problems, NULL, "code", "%d%2000s", i, "");
    assert_int_equal(problems.list.count, PROBLEM_LIMIT);
    assert_int_equal(problems.dropped, 5);
    assert_in_range(strlen(problems.list.items[0].message), 100, 1024);
}

static const char *suggest(const char *typed) {
    static const char *const fields[] = {"range", "damage", "cost", "cooldown", "x", "armor"};
    Suggestion suggestion = {.typed = typed};
    for (size_t i = 0; i < COUNT_OF(fields); i++) suggestion_offer(&suggestion, fields[i]);
    return suggestion.best ? suggestion.best : "nothing";
}

static void suggestions_are_close_or_absent(void **unused) {
    (void)unused;
    static const char *const cases[][2] = {
        {"rnage", "range"}, {"DAMAGE", "damage"}, {"armour", "armor"}, {"cool_down", "cooldown"},
        {"y", "nothing"},   {"speed", "nothing"}, {"", "nothing"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) assert_string_equal(suggest(cases[i][0]), cases[i][1]);
}

static void *resize_until_spent(void *context, void *block, size_t size) {
    int *allowance = context;
    if (size != 0) return (*allowance)-- == 0 ? NULL : realloc(block, size);
    free(block);
    return NULL;
}

static void any_failed_allocation_is_reported(void **unused) {
    (void)unused;
    buffer_print(&out, "{");
    for (int i = 0; i < 300; i++) buffer_printf(&out, "%s\"k%d\":[\"\\n%*s\"]", i ? "," : "", i, i * 3, "");
    buffer_print(&out, "}");
    for (int failing = 0, allowance = -1; allowance < 0; failing++) {
        allowance = failing;
        sand_allocator allocator = {resize_until_spent, &allowance};
        Arena limited = {.allocator = &allocator};
        Buffer copy = {.allocator = &allocator};
        const Json *value = json_parse(&limited, out.data, out.size, 0, &problems);
        value = json_merge_patch(&limited, value, value);
        json_write_value(&(JsonWriter){.out = &copy}, NULL, value);
        assert_int_equal(allowance < 0, copy.failed || (limited.failed && !value));
        if (allowance >= 0) assert_string_equal(copy.data, out.data);
        arena_free(&limited);
        buffer_free(&copy);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(merge_patches_follow_the_standard, clean_up),
        cmocka_unit_test_teardown(edits_keep_every_key_findable, clean_up),
        cmocka_unit_test_teardown(values_compare_by_meaning, clean_up),
        cmocka_unit_test_teardown(the_writer_handles_extremes, clean_up),
        cmocka_unit_test_teardown(a_problem_points_at_where_its_value_was_written, clean_up),
        cmocka_unit_test_teardown(problems_are_bounded, clean_up),
        cmocka_unit_test(suggestions_are_close_or_absent),
        cmocka_unit_test_teardown(any_failed_allocation_is_reported, clean_up),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
