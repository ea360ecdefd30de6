// The loader, the writer and the hash, on the toy's tables.
#include "support/test.h"
#include "support/toy.h"

#define LOADS(yaml, expected) assert_string_equal(toy_load(yaml, NULL), expected)
#define REFUSES(yaml, part) assert_contains(toy_load(yaml, NULL), part)

static uint64_t hash_of(const char *yaml) {
    assert_null(strchr(toy_load(yaml, NULL), '\n'));
    return toy_hash();
}

static void values_are_read_as_people_write_them(void **unused) {
    (void)unused;
    LOADS("a: {}", "a:{}");
    LOADS("a: {health: '3', output: 1.00005, flying: 'TRUE', kinds: Poison, trait: 7, at: [-1, 2.5]}",
          "a:{health:3,output:1.0001,flying:true,kinds:[poison],trait:7,at:[-1,2.5]}");
    LOADS("a: {large: -9223372036854775808}", "a:{large:-9223372036854775808}");
    LOADS("{a: {friends: b}, b: {friends: [b, a]}, gone: null}", "a:{friends:[b]},b:{friends:[b,a]}");
    LOADS("a: {blows: [3, {amount: 4, max: 6}]}", "a:{blows:[{min:3,max:3},{min:4,max:6}]}");
}

static void seconds_become_ticks(void **unused) {
    (void)unused;
    LOADS("a: {bow: {range: 1}}", "a:{bow:{range:1,cooldown:10}}");
    LOADS("a: {bow: {range: 1, cooldown: 0.25}}", "a:{bow:{range:1,cooldown:3}}");
    LOADS("a: {bow: {range: 1, cooldown: 0}}", "a:{bow:{range:1,cooldown:1}}");
}

static void heirs_merge_maps_replace_lists_and_remove_with_null(void **unused) {
    (void)unused;
    LOADS("{c: {base: b, purse: null, friends: []}, b: {base: a, purse: {lives: 2}}, "
          "a: {health: 5, purse: {gold: 3}, friends: [a]}}",
          "c:{health:5},b:{health:5,purse:{gold:3,lives:2},friends:[a]},a:{health:5,purse:{gold:3},friends:[a]}");
}

static void shorthands_expand_before_inheritance(void **unused) {
    (void)unused;
    const char *text =
        toy_load("{a: {bow: {range: 1, blow: {min: 1, max: 2, kind: poison}}}, b: {base: a, bow: {blow: 7}},"
                 "c: {base: b, bow: {blow: {max: 9}}}}",
                 NULL);
    assert_contains(text, "b:{bow:{range:1,cooldown:10,blow:{min:7,max:7,kind:poison}}}");
    assert_contains(text, "c:{bow:{range:1,cooldown:10,blow:{min:7,max:9,kind:poison}}}");
}

static void every_problem_is_reported_once_where_it_was_written(void **unused) {
    (void)unused;
    LOADS("archer:\n  bow: {rnage: 3}\n  health: -1\nranger: {base: archer, friends: [archre], flying: no}",
          "3:11 out_of_bounds archer.health: -1 is out of bounds: it must be at least 0\n"
          "2:9 unknown_field archer.bow: unknown field \"rnage\"; did you mean \"range\"?\n"
          "4:51 wrong_type ranger.flying: expected true or false, but found \"no\"\n"
          "4:34 unknown_reference ranger.friends[0]: there is no \"archre\" in beasts; did you mean \"archer\"?\n");
    REFUSES("a: {bow: {}}", "missing_field a.bow: missing field \"range\"");
    REFUSES("a: {bow: {range: 100.0001}}", "at most 100");
    REFUSES("a: {health: 1e30}", "at most 1000000000");
    REFUSES("a: {large: 9223372036854775808}", "at most 9223372036854775807");
    REFUSES("a: {purse: {gold: 1.5}}", "expected a whole number");
    REFUSES("a: {kinds: [magicl]}", "(expected physical, magical or poison); did you mean \"magical\"?");
    REFUSES("a: {at: [1]}", "expected two numbers");
    REFUSES("a: {friends: [a, null]}", "cannot be empty");
    REFUSES("a: 3", "expected a map");
    REFUSES("'1.5': {}", "an id cannot be a number");
    REFUSES("a: {blows: {amount: 1, min: 2, max: 3}}", "no_effect");
}

static void a_broken_base_is_one_problem(void **unused) {
    (void)unused;
    LOADS("{archer: {bow: {range: 1}}, b: {base: archre, bow: {cooldown: 2}}, c: {base: b}}",
          "1:39 unknown_reference b.base: unknown base \"archre\"; did you mean \"archer\"?\n");
    LOADS("{x: {base: a}, a: {base: b}, b: {base: a}}",
          "1:40 inheritance_cycle b.base: inherits from itself: b -> a -> b\n");
    REFUSES("a: {base: a}", "a -> a");
}

static const char *load_chain(int links, bool heirs_first) {
    Buffer yaml = {0};
    for (int i = 0; i <= links; i++) {
        int at = heirs_first ? links - i : i;
        buffer_printf(&yaml, at ? "t%d: {base: t%d}\n" : "t%d: {health: 4}\n", at, at - 1);
    }
    const char *text = toy_load(yaml.data, NULL);
    buffer_free(&yaml);
    return text;
}

static void inheritance_is_limited_to_64_in_either_order(void **unused) {
    (void)unused;
    for (int heirs_first = 0; heirs_first < 2; heirs_first++) {
        assert_contains(load_chain(64, heirs_first), "t64:{health:4}");
        assert_contains(load_chain(65, heirs_first), "too_deep");
        assert_contains(load_chain(5000, heirs_first), "too_deep");
    }
}

static const char *load_heirs(const char *field, const char *item, int items, int heirs) {
    Buffer yaml = {0};
    buffer_printf(&yaml, "a: {%s: [", field);
    for (int i = 0; i < items; i++) buffer_printf(&yaml, "%s,", item);
    buffer_print(&yaml, "]}\n");
    for (int i = 0; i < heirs; i++) buffer_printf(&yaml, "t%d: {base: a}\n", i);
    const char *text = toy_load(yaml.data, NULL);
    buffer_free(&yaml);
    return text;
}

static void inheritance_cannot_multiply_a_file_without_end(void **unused) {
    (void)unused;
    assert_contains(load_heirs("view", "1", 20000, DEFINITION_LIMIT - 1), "t65533:{}");
    assert_contains(load_heirs("view", "1", 1, DEFINITION_LIMIT), "65,535");
    assert_contains(load_heirs("friends", "a", 20000, 20000), "too_large");
}

static void the_hash_ignores_spelling(void **unused) {
    (void)unused;
    uint64_t hash = hash_of("a: {health: 3, trait: x, blows: [2], kinds: [magical, poison], data: {p: 1.5, q: [1]}}");
    assert_int_equal(hash,
                     hash_of("a: {data: {q: [1.0], p: 1.50}, kinds: [POISON, Magical], output: 1, name: A, view: 1,"
                             "blows: {min: 2, max: '2'}, trait: x, health: '3.0', purse: {lives: 1}}"));
}

static void the_hash_sees_every_difference(void **unused) {
    (void)unused;
    static const char *const toys[] = {"a: {}",
                                       "b: {}",
                                       "a: {health: 2}",
                                       "a: {output: 2}",
                                       "a: {output: 0}",
                                       "a: {at: [1, 0]}",
                                       "a: {at: [0, 1]}",
                                       "a: {trait: x}",
                                       "a: {trait: y}",
                                       "a: {data: [1, 2]}",
                                       "a: {data: [2, 1]}",
                                       "a: {purse: {gold: 2}}",
                                       "a: {purse: {lives: 2}}",
                                       "a: {blows: [0]}",
                                       "a: {blows: [0, 0]}",
                                       "a: {blows: [1, 0]}",
                                       "a: {blows: [0, 1]}",
                                       "a: {bow: {range: 0}}",
                                       "a: {friends: a}",
                                       "{a: {friends: a}, b: {}}",
                                       "{a: {friends: b}, b: {}}"};
    uint64_t hashes[COUNT_OF(toys)];
    for (size_t i = 0; i < COUNT_OF(toys); i++) {
        hashes[i] = hash_of(toys[i]);
        for (size_t k = 0; k < i; k++) assert_int_not_equal(hashes[i], hashes[k]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(values_are_read_as_people_write_them),
        cmocka_unit_test(seconds_become_ticks),
        cmocka_unit_test(heirs_merge_maps_replace_lists_and_remove_with_null),
        cmocka_unit_test(shorthands_expand_before_inheritance),
        cmocka_unit_test(every_problem_is_reported_once_where_it_was_written),
        cmocka_unit_test(a_broken_base_is_one_problem),
        cmocka_unit_test(inheritance_is_limited_to_64_in_either_order),
        cmocka_unit_test(inheritance_cannot_multiply_a_file_without_end),
        cmocka_unit_test(the_hash_ignores_spelling),
        cmocka_unit_test(the_hash_sees_every_difference),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
