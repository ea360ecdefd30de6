// The contact router on Chipmunk2D, with bodies that really collide, created in both orders.
#include "blocks/support.h"

#include <sandtable_chipmunk.h>

static const sand_tag_type surface_type = {"surface", NULL};
static const sand_tag_type platform_type = {"platform", &surface_type};
static const sand_tag_type crate_type = {"crate", NULL};

enum { MAX_BODIES = 16 };

typedef struct World {
    cpSpace *space;
    sand_router *router;
    sand_chipmunk link;
    cpBody *bodies[MAX_BODIES];
    cpShape *shapes[MAX_BODIES];
    sand_tag tags[MAX_BODIES];
    int count;
    bool segments; // for surfaces, in place of boxes
    int begun, ended, refused, handled, swapped, wildcard;
    float impulse;
} World;

static bool one_way(void *world, const sand_contact *contact) {
    bool solid = contact->normal.y > 0.5F && cpBodyGetVelocity(contact->body_b).y <= 0.01;
    ((World *)world)->refused += !solid;
    return solid;
}

static void on_pre_solve(void *world, const sand_contact *contact) {
    assert_true(sand_tag_is(contact->a, &surface_type) && contact->b->type == &crate_type);
    assert_true(contact->normal.y > 0.99F);
    assert_float_equal(contact->point.y, 0.5, 0.2);
    ((World *)world)->handled++;
    ((World *)world)->swapped += contact->swapped;
}

static void on_begin(void *world, const sand_contact *contact) {
    (void)contact;
    ((World *)world)->begun++;
}

static void on_end(void *world, const sand_contact *contact) {
    assert_int_equal(contact->point_count, 0);
    ((World *)world)->ended++;
}

static void on_post_solve(void *world, const sand_contact *contact) {
    ((World *)world)->impulse = contact->impulse;
}

static void world_start(World *world) {
    const sand_route routes[] = {
        {"ground", &surface_type, &crate_type, NULL, on_pre_solve, on_begin, on_end, on_post_solve},
        {"one way", &platform_type, &crate_type, .filter = one_way},
    };
    *world = (World){.space = cpSpaceNew()};
    sand_builder *builder = sand_builder_new(NULL);
    assert_ok(sand_router_add(builder, ENTRIES(routes)));
    assert_ok(sand_router_build(builder, &world->router));
    sand_builder_free(builder);
    world->link = (sand_chipmunk){world->router, world};
    cpSpaceSetGravity(world->space, cpv(0, -10));
    sand_chipmunk_attach(world->space, &world->link);
}

// A crate is a unit box of mass 1. A surface is 40 wide, with its top at 0.5.
static int world_add(World *world, const sand_tag_type *type, uint32_t id, cpVect position) {
    int index = world->count++;
    bool crate = type == &crate_type;
    cpBody *body = cpSpaceAddBody(world->space, crate ? cpBodyNew(1, INFINITY) : cpBodyNewKinematic());
    cpBodySetPosition(body, position);
    world->tags[index] = (sand_tag){type, id};
    cpBodySetUserData(body, &world->tags[index]);
    world->bodies[index] = body;
    cpShape *shape = world->segments && !crate ? cpSegmentShapeNew(body, cpv(-20, 0), cpv(20, 0), 0.5)
                                               : cpBoxShapeNew(body, crate ? 1 : 40, 1, 0);
    world->shapes[index] = cpSpaceAddShape(world->space, shape);
    return index;
}

// Returns the crate's index.
static int world_add_pair(World *world, const sand_tag_type *surface, double height, bool crate_first) {
    if (crate_first) world_add(world, &crate_type, 2, cpv(0, height));
    world_add(world, surface, 1, cpvzero);
    return crate_first ? 0 : world_add(world, &crate_type, 2, cpv(0, height));
}

static void world_run(World *world, int ticks) {
    while (ticks--) cpSpaceStep(world->space, 1.0 / 60);
}

static void world_free(World *world) {
    // Chipmunk leaks the contacts of bodies that are still asleep.
    for (int index = 0; index < world->count; index++) cpBodyActivate(world->bodies[index]);
    cpSpaceFree(world->space);
    for (int index = 0; index < world->count; index++) {
        cpShapeFree(world->shapes[index]);
        cpBodyFree(world->bodies[index]);
    }
    sand_router_free(world->router);
}

// Chipmunk orders a pair by the kinds of its shapes first, so both kinds are needed to see both orientations.
TEST(a_crate_lands_the_same_in_both_creation_orders) {
    int swapped_orders = 0;
    for (int variant = 0; variant < 4; variant++) {
        World world;
        world_start(&world);
        world.segments = variant / 2;
        int crate = world_add_pair(&world, &surface_type, 2, variant % 2);
        world_run(&world, 120);
        assert_true(world.begun == 1 && world.ended == 0 && world.handled > 60);
        assert_float_equal(world.impulse, 10.0 / 60, 1e-3); // its weight, for one tick
        swapped_orders += world.swapped > 0;
        cpSpaceRemoveShape(world.space, world.shapes[crate]);
        assert_int_equal(world.ended, 1);
        world_free(&world);
    }
    assert_in_range(swapped_orders, 1, 3);
}

TEST(a_crate_jumps_through_a_one_way_platform_and_lands_on_it) {
    for (int variant = 0; variant < 4; variant++) {
        World world;
        sand_contact contact;
        world_start(&world);
        world.segments = variant / 2;
        cpBody *crate = world.bodies[world_add_pair(&world, &platform_type, -2, variant % 2)];
        cpBodySetVelocity(crate, cpv(0, 9));
        world_run(&world, 15);
        assert_true(world.begun == 1 && world.refused > 0 && world.handled == 0);
        assert_int_equal(sand_chipmunk_touching_body(crate, &surface_type, &contact, 1), 0);
        world_run(&world, 165);
        assert_true(world.begun == 2 && world.ended == 1 && world.handled > 0);
        assert_float_equal(cpBodyGetPosition(crate).y, 1, 0.11);
        assert_int_equal(sand_chipmunk_touching_body(crate, &surface_type, &contact, 1), 1);
        assert_true(contact.body_b == crate && contact.normal.y > 0.99F);
        world_free(&world);
    }
}

TEST(a_shape_tag_hides_its_body_tag_and_a_sensor_only_begins_and_ends) {
    World world;
    world_start(&world);
    world_add_pair(&world, &crate_type, 2, false);
    cpBodySetType(world.bodies[0], CP_BODY_TYPE_STATIC);
    sand_tag trigger = {&platform_type, 9};
    cpShapeSetUserData(world.shapes[0], &trigger);
    cpShapeSetSensor(world.shapes[0], cpTrue);
    world_run(&world, 90);
    assert_true(world.begun == 1 && world.ended == 1 && world.refused + world.handled == 0);
    world_free(&world);
}

TEST(queries_come_in_id_order_whatever_the_creation_order) {
    enum { CRATES = 9 };
    for (uint32_t scramble = 1; scramble < CRATES; scramble += 3) {
        World world;
        world_start(&world);
        cpSpaceSetSleepTimeThreshold(world.space, scramble == 4 ? 0.2 : INFINITY);
        cpBodySetType(world.bodies[world_add(&world, &surface_type, 50, cpvzero)], CP_BODY_TYPE_STATIC);
        for (uint32_t index = 0; index < CRATES; index++) {
            uint32_t id = index * scramble % CRATES;
            world_add(&world, &crate_type, id, cpv(2.0 * id, 1));
        }
        world_add(&world, &crate_type, 20, cpv(0, 2));
        world_run(&world, 60);
        sand_contact contacts[CRATES];
        assert_int_equal(sand_chipmunk_touching(world.space, &surface_type, &crate_type, contacts, 2),
                         SAND_ERROR_LIMIT);
        assert_int_equal(sand_chipmunk_touching(world.space, &surface_type, &crate_type, contacts, CRATES), CRATES);
        for (uint32_t id = 0; id < CRATES; id++) assert_true(contacts[id].b->id == id && contacts[id].normal.y > 0.99F);
        assert_int_equal(sand_chipmunk_touching(world.space, &crate_type, &crate_type, contacts, CRATES), 1);
        assert_true(contacts[0].a->id == 0 && contacts[0].b->id == 20 && contacts[0].normal.y > 0.99F);
        world_free(&world);
    }
}

static cpBool count_wildcard(cpArbiter *arbiter, cpSpace *space, void *world) {
    (void)arbiter;
    (void)space;
    ((World *)world)->wildcard++;
    return cpTrue;
}

TEST(wildcard_handlers_still_run_and_a_pair_handler_can_route_too) {
    World world;
    world_start(&world);
    world_add_pair(&world, &surface_type, 0.99, false);
    cpShapeSetCollisionType(world.shapes[1], 7);
    cpCollisionHandler *wildcard = cpSpaceAddWildcardHandler(world.space, 7);
    wildcard->preSolveFunc = count_wildcard;
    wildcard->userData = &world;
    world_run(&world, 5);
    assert_true(world.wildcard == 5 && world.handled == 5);
    cpCollisionHandler *pair = cpSpaceAddCollisionHandler(world.space, 7, 0);
    world_run(&world, 5);
    assert_int_equal(world.handled, 5);
    pair->preSolveFunc = sand_chipmunk_pre_solve;
    pair->userData = &world.link;
    world_run(&world, 5);
    assert_int_equal(world.handled, 10);
    world_free(&world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_crate_lands_the_same_in_both_creation_orders),
        cmocka_unit_test(a_crate_jumps_through_a_one_way_platform_and_lands_on_it),
        cmocka_unit_test(a_shape_tag_hides_its_body_tag_and_a_sensor_only_begins_and_ends),
        cmocka_unit_test(queries_come_in_id_order_whatever_the_creation_order),
        cmocka_unit_test(wildcard_handlers_still_run_and_a_pair_handler_can_route_too),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
