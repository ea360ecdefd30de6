// Edits, as --set and variants make them, on the toy's tables.
#include "support/test.h"
#include "support/toy.h"

#define GIVES(yaml, edit, expected) assert_string_equal(TOY_EDITED(yaml, edit), expected)
#define SAYS(yaml, edit, part) assert_contains(TOY_EDITED(yaml, edit), part)

static const char family[] = "{a: {health: 10}, b: {base: a}, c: {base: b, health: 20}, d: {}}";

static void a_named_edit_reaches_what_is_inherited_or_default(void **unused) {
    (void)unused;
    GIVES(family, "beasts.a.health*=2", "a:{health:20},b:{health:20},c:{health:20},d:{}");
    GIVES(family, "beasts.b.health*=1.5", "a:{health:10},b:{health:15},c:{health:20},d:{}");
    GIVES("a: {}", "beasts.a.purse.lives += 2", "a:{purse:{lives:3}}");
    GIVES("a: {bow: {range: 1}}", "beasts.a.bow.cooldown*=0.5", "a:{bow:{range:1,cooldown:5}}");
    GIVES("{a: {output: 5}, b: {base: a, output: null}}", "beasts.b.output*=2", "a:{output:5},b:{output:2}");
    GIVES("{a: {blows: [1, 2]}, b: {base: a}}", "beasts.b.blows[1].max=5",
          "a:{blows:[{min:1,max:1},{min:2,max:2}]},b:{blows:[{min:1,max:1},{min:2,max:5}]}");
}

static void a_star_changes_each_value_once(void **unused) {
    (void)unused;
    GIVES(family, "beasts.*.health*=2", "a:{health:20},b:{health:20},c:{health:40},d:{}");
    GIVES("{a: {}, b: {base: a}}", "beasts.*.output*=2", "a:{output:2},b:{output:2}");
    GIVES("{a: {}, b: {base: a, purse: {gold: 1}}, c: {base: b, purse: {gold: 2}}}", "beasts.*.purse.lives*=3",
          "a:{},b:{purse:{gold:1,lives:3}},c:{purse:{gold:2,lives:3}}");
    GIVES("{a: {blows: [1, 2]}, b: {base: a}}", "beasts.*.blows.*.amount*=2",
          "a:{blows:[{min:2,max:2},{min:4,max:4}]},b:{blows:[{min:2,max:2},{min:4,max:4}]}");
    GIVES("{a: {purse: {gold: 2}}, b: {base: a, purse: {lives: 3}}}", "beasts.b.purse.**=2",
          "a:{purse:{gold:2}},b:{purse:{gold:4,lives:6}}");
}

static void a_star_skips_what_lacks_the_field(void **unused) {
    (void)unused;
    GIVES("{a: {bow: {range: 1}}, b: {}}", "beasts.*.bow.range=4", "a:{bow:{range:4,cooldown:10}},b:{}");
    GIVES("{a: {bow: {range: 1}}, b: {base: a, bow: null}}", "beasts.*.bow.range*=4",
          "a:{bow:{range:4,cooldown:10}},b:{}");
    SAYS("a: {}", "beasts.*.bow.range=4", "matches nothing: there is no \"bow\"");
}

static void scaling_a_whole_number_rounds_half_away_from_zero(void **unused) {
    (void)unused;
    GIVES("a: {purse: {gold: 5}}", "beasts.a.purse.gold*=1.1", "a:{purse:{gold:6}}");
    GIVES("a: {large: -5}", "beasts.a.large*=1.1", "a:{large:-6}");
    GIVES("a: {health: 5}", "beasts.a.health*=1.1", "a:{health:5.5}");
}

static void amount_and_its_two_ends_work_with_each_other(void **unused) {
    (void)unused;
    GIVES("a: {blows: {min: 2, max: 4}}", "beasts.a.blows.0.amount*=2", "a:{blows:[{min:4,max:8}]}");
    GIVES("a: {blows: {min: 2, max: 4}}", "beasts.a.blows.0.amount=7", "a:{blows:[{min:7,max:7}]}");
    GIVES("a: {blows: {amount: 3}}", "beasts.a.blows.0.max+=2", "a:{blows:[{min:3,max:5}]}");
    SAYS("{a: {bow: {range: 1, blow: 3}}, b: {base: a}}", "beasts.b.bow.blow*=2",
         "b:{bow:{range:1,cooldown:10,blow:{min:6,max:6}}}");
}

static void values_may_be_lists_maps_and_null(void **unused) {
    (void)unused;
    GIVES("a: {}", "beasts.a.kinds=[poison, 'magical']", "a:{kinds:[magical,poison]}");
    GIVES("a: {}", "beasts.\"odd.id\"={base: a, \"trait\": big cat}", "a:{},odd.id:{trait:big cat}");
    GIVES("{a: {friends: a}, b: {base: a}}", "beasts.b.friends+=b", "a:{friends:[a]},b:{friends:[a,b]}");
    GIVES("a: {blows: [1, 2]}", "beasts.a.blows.0=null", "a:{blows:[{min:2,max:2}]}");
    GIVES("{a: {health: 1}, b: {base: a}}", "beasts.b.health=null", "a:{health:1},b:{}");
    GIVES("{a: {}, b: {}}", "beasts.b=null", "a:{}");
    GIVES("a: {at: [1, 2]}", "beasts.a.at[1]*=-2", "a:{at:[1,-4]}");
    GIVES("{a: {health: 1}, b: {}}", "beasts.b.base=a", "a:{health:1},b:{health:1}");
}

static void a_path_that_matches_nothing_is_an_error(void **unused) {
    (void)unused;
    SAYS("archer: {}", "beasts.archre.health=1", "there is no \"archre\"; did you mean \"archer\"?");
    SAYS("a: {}", "beasts.*.helth=1", "did you mean \"health\"?");
    SAYS("a: {}", "beast.a.health=1", "did you mean \"beasts\"?");
    SAYS("a: {}", "beasts.a.bow.range*=2", "there is no \"bow\"");
    SAYS("a: {blows: [1]}", "beasts.a.blows.1.min=2", "there is no \"1\"");
    SAYS("a: {}", "beasts.b=null", "there is no \"b\"");
    SAYS("a: {health: 1}", "beasts.a.health.max=2", "there is no \"max\"");
}

static void a_bad_edit_says_what_is_wrong(void **unused) {
    (void)unused;
    SAYS("a: {}", "beasts.a.health", "expected PATH=VALUE");
    SAYS("a: {}", "beasts..health=1", "a name or a value is missing");
    SAYS("a: {}", "beasts.a.health*=twice", "the factor is not a number");
    SAYS("a: {trait: x}", "beasts.a.trait*=2", "is not a number");
    SAYS("a: {}", "beasts.a.kinds=[poison", "not closed");
    SAYS("a: {}", "beasts.'a.health=1", "a quote is not closed");
    SAYS("a: {health: 1}", "beasts.a.health=-1", "0:0 out_of_bounds a.health");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_named_edit_reaches_what_is_inherited_or_default),
        cmocka_unit_test(a_star_changes_each_value_once),
        cmocka_unit_test(a_star_skips_what_lacks_the_field),
        cmocka_unit_test(scaling_a_whole_number_rounds_half_away_from_zero),
        cmocka_unit_test(amount_and_its_two_ends_work_with_each_other),
        cmocka_unit_test(values_may_be_lists_maps_and_null),
        cmocka_unit_test(a_path_that_matches_nothing_is_an_error),
        cmocka_unit_test(a_bad_edit_says_what_is_wrong),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
