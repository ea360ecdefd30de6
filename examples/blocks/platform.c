// A ball jumps up through a one-way platform and lands on it: the contact router on Chipmunk2D.
#include <sandtable_chipmunk.h>
#include <stdio.h>
#include <stdlib.h>

static const sand_tag_type platform_type = {.name = "platform"};
static const sand_tag_type ball_type = {.name = "ball"};

static bool is_falling_onto(void *context, const sand_contact *contact) {
    (void)context;
    return contact->normal.y > 0.5F && cpBodyGetVelocity(contact->body_b).y <= 0.01;
}

static void report_thud(void *context, const sand_contact *contact) {
    (void)context;
    if (contact->impulse > 1) printf("landed with an impulse of %.1f\n", contact->impulse);
}

static bool ball_lands(const sand_router *router) {
    sand_tag platform_tag = {&platform_type, 1};
    sand_tag ball_tag = {&ball_type, 2};
    cpSpace *space = cpSpaceNew();
    cpSpaceSetGravity(space, cpv(0, -10));
    cpShape *platform = cpSpaceAddShape(space, cpBoxShapeNew(cpSpaceGetStaticBody(space), 4, 0.2, 0));
    cpShapeSetUserData(platform, &platform_tag);
    cpBody *ball = cpSpaceAddBody(space, cpBodyNew(1, 1));
    cpBodySetPosition(ball, cpv(0, -2));
    cpBodySetVelocity(ball, cpv(0, 9));
    cpBodySetUserData(ball, &ball_tag);
    cpShape *circle = cpSpaceAddShape(space, cpCircleShapeNew(ball, 0.5, cpvzero));

    sand_chipmunk link = {.router = router};
    sand_chipmunk_attach(space, &link);
    for (int tick = 0; tick < 180; tick++) cpSpaceStep(space, 1.0 / 60);
    sand_contact ground[4];
    bool landed = sand_chipmunk_touching_body(ball, &platform_type, ground, 4) == 1;

    cpSpaceFree(space);
    cpShapeFree(circle);
    cpShapeFree(platform);
    cpBodyFree(ball);
    return landed;
}

int main(void) {
    const sand_route route = {
        .name = "one way", .a = &platform_type, .b = &ball_type, .filter = is_falling_onto, .post_solve = report_thud};
    sand_builder *builder = sand_builder_new(NULL);
    sand_router *router = NULL;
    bool landed = sand_router_add(builder, &route, 1, sizeof route) == SAND_OK &&
                  sand_router_build(builder, &router) == SAND_OK && ball_lands(router);
    sand_builder_free(builder);
    sand_router_free(router);
    return landed ? EXIT_SUCCESS : EXIT_FAILURE;
}
