// The contact router, with no physics engine behind it.
#include "blocks/support.h"

static const sand_tag_type surface_type = {"surface", NULL};
static const sand_tag_type ice_type = {"ice", &surface_type};
static const sand_tag_type ball_type = {"ball", NULL};
static sand_tag ice = {&ice_type, 1};
static sand_tag wall = {&surface_type, 2};
static sand_tag ball = {&ball_type, 3};

static sand_raw_contact touching(sand_tag *a, sand_tag *b) {
    return (sand_raw_contact){.a = {.body_tag = a, .body = a},
                              .b = {.body_tag = b, .body = b},
                              .normal = {1, -2},
                              .points = {{0, 2}, {4, 4}},
                              .point_count = 2,
                              .touching = true,
                              .enabled = true};
}

static sand_router *router_of(const sand_route *routes, size_t count, size_t size) {
    sand_builder *builder = sand_builder_new(NULL);
    sand_router *router = NULL;
    assert_ok(sand_router_add(builder, routes, count, size));
    assert_ok(sand_router_build(builder, &router));
    sand_builder_free(builder);
    return router;
}

static void log_a(void *log, const sand_contact *contact) {
    log_add(log, (char)('0' + contact->a->id));
}

static bool accept(void *log, const sand_contact *contact) {
    (void)contact;
    return yes(log);
}

static bool refuse(void *log, const sand_contact *contact) {
    (void)contact;
    return no(log);
}

TEST(swapping_negates_the_normal) {
    sand_raw_contact raw = touching(&ball, &wall);
    sand_contact contact;
    assert_true(sand_contact_between(&raw, &ball_type, &surface_type, &contact));
    assert_true(!contact.swapped && contact.normal.x == 1 && contact.normal.y == -2);
    assert_true(sand_contact_between(&raw, &surface_type, &ball_type, &contact));
    assert_true(contact.swapped && contact.normal.x == -1 && contact.normal.y == 2);
    assert_true(contact.a == &wall && contact.body_b == &ball && contact.point.x == 2 && contact.point.y == 3);
}

TEST(a_fixture_tag_hides_the_body_tag_and_a_type_matches_its_parent) {
    sand_raw_contact raw = touching(&ball, &ball);
    sand_contact contact;
    raw.a.fixture_tag = &ice;
    assert_false(sand_contact_between(&raw, &ball_type, &ball_type, &contact));
    assert_true(sand_contact_between(&raw, &surface_type, &ball_type, &contact));
    assert_false(sand_tag_is(&wall, &ice_type));
}

TEST(all_filters_run_before_any_handler_and_every_match_runs_once) {
    const sand_route routes[] = {
        {"both ways", &surface_type, &surface_type, .pre_solve = log_a},
        {"ice first", &ice_type, &surface_type, .filter = accept, .pre_solve = log_a},
        {"other", &ball_type, &surface_type, .filter = refuse, .pre_solve = log_a},
        {"last", &surface_type, &surface_type, .filter = accept},
    };
    sand_router *router = router_of(ENTRIES(routes));
    Log log = {0};
    sand_raw_contact raw = touching(&wall, &ice);
    assert_true(sand_router_pre_solve(router, &log, &raw));
    assert_log(log, "yy21");
    raw.point_count = 0;
    assert_true(sand_router_pre_solve(router, &log, &raw));
    assert_log(log, "yy");
    raw = touching(&wall, NULL);
    assert_true(sand_router_pre_solve(router, &log, &raw));
    assert_log(log, "");
    sand_router_free(router);
}

TEST(a_refusal_ends_pre_solve_and_no_other_callback_uses_filters) {
    const sand_route routes[] = {
        {"all", &ball_type, &surface_type, refuse, log_a, log_a, log_a, log_a},
        {"later", &ball_type, &surface_type, .filter = accept},
    };
    sand_router *router = router_of(ENTRIES(routes));
    Log log = {0};
    sand_raw_contact raw = touching(&wall, &ball);
    assert_false(sand_router_pre_solve(router, &log, &raw));
    assert_log(log, "n");
    sand_router_begin(router, &log, &raw);
    sand_router_end(router, &log, &raw);
    sand_router_post_solve(router, &log, &raw);
    assert_log(log, "333");
    sand_router_free(router);
}

TEST(queries_take_only_solid_contacts_and_put_the_body_second) {
    sand_raw_contact raws[] = {touching(&ball, &ice), touching(&ball, &ice), touching(&ball, &ice),
                               touching(&ball, &ice)};
    raws[0].touching = false;
    raws[1].enabled = false;
    raws[2].point_count = 0;
    sand_contact contact;
    for (int index = 0; index < 4; index++) {
        assert_int_equal(sand_contact_between(&raws[index], &ball_type, &ice_type, &contact), index == 3);
        raws[index].a.body_tag = NULL;
        assert_int_equal(sand_contact_of(&raws[index], &surface_type, &ball, &contact), index == 3);
    }
    assert_true(contact.a == &ice && !contact.b && contact.normal.y == 2);
    assert_false(sand_contact_of(&raws[3], &surface_type, &wall, &contact));
}

TEST(router_misuse_names_the_route) {
    static const sand_tag_type circular = {"circular", &circular};
    sand_builder *builder = sand_builder_new(NULL);
    assert_refused(builder, sand_router_add(builder, ONE(sand_route, "mute", &ice_type, &ice_type)),
                   SAND_ERROR_ARGUMENT, "mute");
    assert_refused(builder, sand_router_add(builder, ONE(sand_route, "half", &ice_type, .end = log_a)),
                   SAND_ERROR_ARGUMENT, "half");
    assert_refused(builder, sand_router_add(builder, ONE(sand_route, "loop", &circular, &ice_type, .end = log_a)),
                   SAND_ERROR_ARGUMENT, "loop");
    assert_false(sand_tag_is(&(sand_tag){&circular, 0}, &ice_type));
    sand_builder_free(builder);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(swapping_negates_the_normal),
        cmocka_unit_test(a_fixture_tag_hides_the_body_tag_and_a_type_matches_its_parent),
        cmocka_unit_test(all_filters_run_before_any_handler_and_every_match_runs_once),
        cmocka_unit_test(a_refusal_ends_pre_solve_and_no_other_callback_uses_filters),
        cmocka_unit_test(queries_take_only_solid_contacts_and_put_the_body_second),
        cmocka_unit_test(router_misuse_names_the_route),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
