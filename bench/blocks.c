// Each ordered block against the hand-written `if` or loop that it replaces, as a ratio of CPU time in one run.
// The compiler may inline everything in the hand-written forms, as it would in a game. Both must give the same answer.
#include <math.h>
#include <sandtable/blocks.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#define ENTRIES(array) array, sizeof(array) / sizeof(array)[0], sizeof(array)[0]

enum { CARS = 1024, ROUNDS = 300, REPEATS = 7, WHEELS = 4, ROLES = 4 };

typedef struct Car {
    uint32_t flags, tick;
    float speed, fuel, wheels[WHEELS];
    sand_random random;
    sand_choice choice;
    sand_machine_state phase;
    sand_raw_contact contact;
} Car;

static struct {
    sand_first_match *ladder;
    sand_modifiers *gravity;
    sand_pipeline *tick;
    sand_selector *roles;
    sand_machine *phases;
    sand_router *router;
} blocks;

static bool is_super(void *car) {
    return (((Car *)car)->flags & 7) == 0;
}

static bool is_dashing(void *car) {
    return (((Car *)car)->flags & 24) == 0;
}

static bool is_on_wall(void *car) {
    return (((Car *)car)->flags & 32) == 0;
}

static float speed_of(void *car) {
    return ((Car *)car)->speed;
}

static float fuel_of(void *car) {
    return ((Car *)car)->fuel;
}

// ---- First match ----

static const sand_rule ladder[] = {
    {.name = "super", .when = is_super, .value = 4},
    {.name = "dash", .when = is_dashing, .value_of = speed_of},
    {.name = "wall", .when = is_on_wall, .value_of = fuel_of},
};

static float ladder_by_block(Car *car) {
    float value = 0;
    sand_first_match_run(blocks.ladder, car, &value);
    return value;
}

static float ladder_by_hand(Car *car) {
    if (is_super(car)) return 4;
    if (is_dashing(car)) return car->speed;
    return is_on_wall(car) ? car->fuel : 1;
}

// ---- Modifiers ----

static const sand_modifier gravity[] = {
    {.name = "super", .operation = SAND_MODIFY_SET, .value = 0.2F, .when = is_super},
    {.name = "dash", .operation = SAND_MODIFY_SET, .value_of = fuel_of, .when = is_dashing, .is_else = true},
    {.name = "wall", .operation = SAND_MODIFY_MUL, .value_of = speed_of, .when = is_on_wall},
    {.name = "ceiling", .operation = SAND_MODIFY_MIN, .value = 0.9F},
};

static float gravity_by_block(Car *car) {
    return sand_modifiers_apply(blocks.gravity, car, 1);
}

static float gravity_by_hand(Car *car) {
    float value = 1;
    if (is_super(car))
        value = 0.2F;
    else if (is_dashing(car))
        value = car->fuel;
    if (is_on_wall(car)) value *= car->speed;
    return value < 0.9F ? value : 0.9F;
}

// ---- Pipeline ----

static void count_tick(void *car) {
    ((Car *)car)->tick++;
}

static void refuel(void *car) {
    ((Car *)car)->fuel += 0.01F;
}

static void *wheel_at(void *car, uint32_t index) {
    return index < WHEELS ? &((Car *)car)->wheels[index] : NULL;
}

static bool wheel_is_off(void *car, void *wheel) {
    return *(float *)wheel < ((Car *)car)->speed;
}

static void wheel_spin(void *car, void *wheel) {
    *(float *)wheel += ((Car *)car)->fuel;
}

static const sand_entity_step wheel_steps[] = {{.name = "off", .skip_when = wheel_is_off},
                                               {.name = "spin", .run = wheel_spin}};

static float tick_by_block(Car *car) {
    sand_pipeline_run(blocks.tick, car);
    return car->wheels[0] + car->fuel;
}

static float tick_by_hand(Car *car) {
    count_tick(car);
    for (int wheel = 0; wheel < WHEELS; wheel++)
        if (!wheel_is_off(car, &car->wheels[wheel])) wheel_spin(car, &car->wheels[wheel]);
    if (!is_super(car)) refuel(car);
    return car->wheels[0] + car->fuel;
}

// ---- Selector ----

static bool is_low(void *car, float score) {
    (void)car;
    return score < 0.2F;
}

static const sand_selector_entry roles[] = {
    {.name = "kickoff", .force = is_super, .option = 0},
    {.name = "attack", .option = 0, .score_of = speed_of},
    {.name = "refill", .option = 1, .score_of = fuel_of, .veto = is_low},
    {.name = "defend", .option = 2, .score = 0.5F},
    {.name = "shadow", .option = 3, .score = 0.4F},
};

static float role_by_block(Car *car) {
    return (float)sand_selector_select(blocks.roles, &car->choice, car, &car->random, ++car->tick, NULL);
}

static float role_by_hand(Car *car) {
    car->tick++;
    int32_t best = 0;
    if (!is_super(car)) {
        float scores[ROLES] = {car->speed, is_low(car, car->fuel) ? -INFINITY : car->fuel, 0.5F, 0.4F};
        for (int role = 0; role < ROLES; role++) scores[role] += sand_random_gaussian(&car->random) * car->fuel;
        best = car->choice.current;
        scores[best] += (float)(car->tick - car->choice.since) * 0.125F < 1 ? 0.6F : 0.3F;
        for (int role = 0; role < ROLES; role++)
            if (scores[role] > scores[best]) best = role;
    }
    if (best != car->choice.current) car->choice = (sand_choice){best, car->choice.current, car->tick};
    return (float)best;
}

// ---- State machine ----

static int32_t drive(void *context, float dt) {
    Car *car = context;
    car->speed += dt;
    return car->phase.time > car->fuel;
}

static int32_t rest(void *car, float dt) {
    (void)dt;
    return ((Car *)car)->phase.time < 0.5F;
}

static const sand_phase phases[] = {{.name = "drive", .run = drive},
                                    {.name = "rest", .id = 1, .enter = refuel, .run = rest}};

static float phase_by_block(Car *car) {
    return (float)sand_machine_update(blocks.phases, &car->phase, car, 0.05F);
}

static float phase_by_hand(Car *car) {
    car->phase.time += 0.05F;
    int32_t next = car->phase.current == 0 ? drive(car, 0.05F) : rest(car, 0.05F);
    if (next != car->phase.current) {
        car->phase = (sand_machine_state){.current = next};
        if (next == 1) refuel(car);
    }
    return (float)next;
}

// ---- Contact router ----

enum { SURFACE, VEHICLE, BALL };
static const sand_tag_type types[] = {{.name = "surface"}, {.name = "vehicle"}, {.name = "ball"}};
static sand_tag tags[] = {{.type = &types[SURFACE]}, {.type = &types[VEHICLE]}, {.type = &types[BALL]}};

static bool from_above(void *car, const sand_contact *contact) {
    (void)car;
    return contact->normal.y > -0.5F;
}

static void push(void *car, const sand_contact *contact) {
    ((Car *)car)->speed += contact->normal.y;
}

static const sand_route routes[] = {
    {.name = "one way", .a = &types[SURFACE], .b = &types[BALL], .filter = from_above},
    {.name = "ground", .a = &types[SURFACE], .b = &types[VEHICLE], .pre_solve = push},
    {.name = "hit", .a = &types[VEHICLE], .b = &types[BALL], .pre_solve = push},
};

static float contact_by_block(Car *car) {
    return sand_router_pre_solve(blocks.router, car, &car->contact) ? car->speed : 0;
}

static float contact_by_hand(Car *car) {
    const sand_raw_contact *raw = &car->contact;
    const sand_tag_type *a = (raw->a.fixture_tag ? raw->a.fixture_tag : raw->a.body_tag)->type;
    const sand_tag_type *b = (raw->b.fixture_tag ? raw->b.fixture_tag : raw->b.body_tag)->type;
    float up = a < b ? raw->normal.y : -raw->normal.y;
    if (a == b) return car->speed;
    if (a != &types[VEHICLE] && b != &types[VEHICLE]) return up > -0.5F ? car->speed : 0;
    car->speed += up;
    return car->speed;
}

// ---- The race ----

static void require(sand_result result, const sand_builder *builder) {
    if (result == SAND_OK) return;
    fprintf(stderr, "%s\n", sand_builder_error(builder));
    exit(EXIT_FAILURE);
}

static void blocks_build(void) {
    sand_builder *builders[7];
    for (int index = 0; index < 7; index++) builders[index] = sand_builder_new(NULL);
    const sand_rule otherwise = {.value = 1};
    const sand_selector_settings settings = {
        .noise = fuel_of, .hold = 1, .tick_seconds = 0.125F, .held_bonus = 0.6F, .bonus = 0.3F};
    const sand_tick_step steps[] = {
        {.name = "clock", .run = count_tick},
        {.name = "wheels", .for_each = wheel_at, .steps = builders[6]},
        {.name = "frozen", .stop_when = is_super},
        {.name = "refuel", .run = refuel},
    };
    require(sand_first_match_add(builders[0], ENTRIES(ladder)), builders[0]);
    require(sand_first_match_build(builders[0], &otherwise, sizeof otherwise, &blocks.ladder), builders[0]);
    require(sand_modifiers_add(builders[1], ENTRIES(gravity)), builders[1]);
    require(sand_modifiers_build(builders[1], &blocks.gravity), builders[1]);
    require(sand_entity_steps_add(builders[6], ENTRIES(wheel_steps)), builders[6]);
    require(sand_pipeline_add(builders[2], ENTRIES(steps)), builders[2]);
    require(sand_pipeline_build(builders[2], &blocks.tick), builders[2]);
    require(sand_selector_add(builders[3], ENTRIES(roles)), builders[3]);
    require(sand_selector_build(builders[3], &settings, sizeof settings, &blocks.roles), builders[3]);
    require(sand_machine_add(builders[4], ENTRIES(phases)), builders[4]);
    require(sand_machine_build(builders[4], &blocks.phases), builders[4]);
    require(sand_router_add(builders[5], ENTRIES(routes)), builders[5]);
    require(sand_router_build(builders[5], &blocks.router), builders[5]);
    for (int index = 0; index < 7; index++) sand_builder_free(builders[index]);
}

static void car_start(Car *car, sand_random *random) {
    *car = (Car){.flags = sand_random_next(random), .contact.point_count = 1};
    car->speed = sand_random_uniform(random);
    car->fuel = sand_random_uniform(random);
    for (int wheel = 0; wheel < WHEELS; wheel++) car->wheels[wheel] = sand_random_uniform(random);
    sand_random_seed(&car->random, sand_random_next(random));
    car->contact.a.body_tag = &tags[sand_random_below(random, 3)];
    car->contact.b.fixture_tag = &tags[sand_random_below(random, 3)];
    car->contact.normal.y = sand_random_range(random, -1, 1);
}

typedef float Form(Car *car);

// Nanoseconds for one call. The form is reached through a volatile, so each side pays for exactly one call to it.
static double form_time(Form *volatile form, double *answer) {
    static Car cars[CARS];
    sand_random random = {0};
    for (int index = 0; index < CARS; index++) car_start(&cars[index], &random);
    double sum = 0;
    clock_t start = clock();
    for (int round = 0; round < ROUNDS; round++)
        for (int index = 0; index < CARS; index++) sum += form(&cars[index]);
    *answer = sum;
    return (double)(clock() - start) / CLOCKS_PER_SEC * 1e9 / (ROUNDS * CARS);
}

static bool race(const char *name, Form *by_block, Form *by_hand) {
    double block = INFINITY;
    double hand = INFINITY;
    double answers[2];
    for (int repeat = 0; repeat < REPEATS; repeat++) {
        block = fmin(block, form_time(by_block, &answers[0]));
        hand = fmin(hand, form_time(by_hand, &answers[1]));
    }
    bool same = answers[0] == answers[1];
    printf("%-16s %8.1f %8.1f %7.1fx%s\n", name, block, hand, block / hand, same ? "" : "  THE ANSWERS DIFFER");
    return same;
}

int main(void) {
    blocks_build();
    printf("%-16s %8s %8s %8s\n", "ns for one call", "block", "by hand", "ratio");
    bool same = race("first match", ladder_by_block, ladder_by_hand);
    same &= race("modifier stack", gravity_by_block, gravity_by_hand);
    same &= race("pipeline", tick_by_block, tick_by_hand);
    same &= race("selector", role_by_block, role_by_hand);
    same &= race("state machine", phase_by_block, phase_by_hand);
    same &= race("contact router", contact_by_block, contact_by_hand);
    sand_first_match_free(blocks.ladder);
    sand_modifiers_free(blocks.gravity);
    sand_pipeline_free(blocks.tick);
    sand_selector_free(blocks.roles);
    sand_machine_free(blocks.phases);
    sand_router_free(blocks.router);
    return same ? EXIT_SUCCESS : EXIT_FAILURE;
}
