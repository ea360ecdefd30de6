// Ellipses and the stretches of lane that they cover, against brute force.
#include "base/random.h"
#include "space/lane.h"
#include "support/test.h"

static Num between(RandomStream *random, Num low, Num high) {
    return low + (Num)(random_next(random) % (uint64_t)(high - low + 1));
}

static Point near(RandomStream *random, Point centre, Num reach) {
    const Num x = between(random, -reach, reach);
    return point_offset(centre, x, between(random, -reach, reach));
}

static void the_boundary_is_inside_at_every_scale(void **state) {
    (void)state;
    // Three fifths across and four fifths up is on the boundary.
    for (Num unit = 10; unit <= COORDINATE_LIMIT / 5; unit *= 10) {
        const Ellipse ellipse = {{-COORDINATE_LIMIT, 0}, 5 * unit, NUM_PERCENT(50)};
        const Point on = {ellipse.centre.x + 3 * unit, 2 * unit};
        assert_int_equal(ellipse_side(&ellipse, on), 0);
        assert_int_equal(ellipse_side(&ellipse, (Point){on.x + 1, on.y}), 1);
        assert_int_equal(ellipse_side(&ellipse, (Point){on.x, on.y - 1}), -1);
        assert_int_equal(ellipse_share(&ellipse, on), NUM_ONE);
        assert_int_equal(ellipse_share(&ellipse, (Point){ellipse.centre.x + unit, 0}), NUM_PERCENT(20));
        assert_int_equal(ellipse_distance(&ellipse, on), 5 * unit);
    }
}

static void a_length_is_rounded_to_four_places(void **state) {
    (void)state;
    assert_int_equal(segment_between((Point){0, 0}, (Point){NUM(1), NUM(1)}).length, 14142); // 1.41421
    assert_int_equal(segment_between((Point){0, 0}, (Point){NUM(1), NUM(2)}).length, 22361); // 2.23607
}

static bool holds(bool found, Stretch stretch, Num remaining) {
    return found && stretch.low <= remaining && remaining <= stretch.high;
}

// Most places are tried just outside the stretch, where a fault would be.
static void no_place_in_range_is_outside_the_stretch(void **state) {
    (void)state;
    RandomStream random = {1};
    uint32_t inside = 0;
    for (int trial = 0; trial < 20000; trial++) {
        const Num size = (Num)1 << between(&random, 1, 30), scales[] = {Y_SCALE_MIN, 7777, NUM_ONE, Y_SCALE_MAX};
        const Point from = near(&random, (Point){0, 0}, COORDINATE_LIMIT), to = near(&random, from, size);
        if (point_equals(from, to)) continue;
        Segment segment = segment_between(from, to);
        const Lane lane = lane_of(&segment, 1);
        Ellipse ellipse = {.radius = int_min(between(&random, 0, size), COORDINATE_LIMIT),
                           .y_scale = scales[trial % 4]};
        ellipse.centre = near(&random, lane_point(&lane, between(&random, 0, lane.length)), ellipse_height(&ellipse));
        const Box box = ellipse_box(&ellipse);
        Stretch tight = {0}, rough = {0};
        const bool has_tight = segment_within(&segment, &ellipse, &tight),
                   has_rough = segment_roughly_within(&segment, &box, &rough);
        for (int probe = 0; probe < 40; probe++) {
            const Num edges[] = {tight.low - 1, tight.high + 1, rough.low - 1, rough.high + 1,
                                 between(&random, 0, lane.length)};
            const Num remaining = int_clamp(edges[probe % 5] + (probe % 2 ? 1 : -1) * (probe / 5), 0, lane.length);
            if (!ellipse_contains(&ellipse, lane_point(&lane, remaining))) continue;
            inside++;
            assert_true(holds(has_tight, tight, remaining));
            assert_true(holds(has_rough, rough, remaining));
        }
    }
    assert_true(inside > 100000);
}

static void a_stretch_is_tight(void **state) {
    (void)state;
    Segment segment = segment_between((Point){0, 0}, (Point){NUM(10), 0});
    lane_of(&segment, 1);
    Stretch stretch;
    assert_true(segment_within(&segment, &(Ellipse){{NUM(5), 19200}, NUM(3), NUM_PERCENT(80)}, &stretch));
    assert_in_range(stretch.low, 32000 - 100, 32000); // 1.8 to either side
    assert_in_range(stretch.high, 68000, 68000 + 100);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_boundary_is_inside_at_every_scale),
        cmocka_unit_test(a_length_is_rounded_to_four_places),
        cmocka_unit_test(no_place_in_range_is_outside_the_stretch),
        cmocka_unit_test(a_stretch_is_tight),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
