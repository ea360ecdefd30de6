// Runs seeded random programs of block operations and prints a line of words for each. Usage: COUNT
// bindings/js/tests/twins/programs.ts makes the same choices in the same order, so the lines must be equal. Every
// callback writes its own mark and takes its answer from the script, so one call out of order changes all that follows.
#include "blocks/trace.h"

#include <stdlib.h>

#define ONE(entry) &(entry), 1, sizeof(entry)

// ---- The script, which uses none of the code under test ----

static uint32_t script;

static uint32_t word(void) {
    script = script * 1664525U + 1013904223U;
    return script ^ (script >> 15);
}

static uint32_t pick(uint32_t count) {
    return (word() >> 8) % count;
}

// Mostly inexact values; also quarters, which tie, the edges of the format, and any bits at all.
static float number(void) {
    static const float edges[] = {0.0F, -0.0F, INFINITY, -INFINITY, NAN, 1e-45F, 3e38F, 1e-23F};
    uint32_t kind = pick(32);
    if (kind == 0) return edges[pick(8)];
    if (kind < 10) return ((float)pick(9) - 2) / 4;
    if (kind > 10) return ((float)pick(4001) - 1000) / 997;
    uint32_t bits = word();
    float value = 0;
    memcpy(&value, &bits, sizeof value);
    return value;
}

static const char *const names[] = {"n0", "n1", "n2", "n3", "n4", "n5", "n6", "n7"};

static void trace_ok(sand_result result) {
    trace(result >= 0);
}

static void trace_result(sand_result result) {
    trace(result < 0 ? -1 : result);
}

static void trace_name(const char *name) {
    trace(name ? name[1] : 0);
}

// ---- Callbacks, in three copies that can be told apart ----

#define CALLBACKS(mark)                       \
    static void step##mark(void *context) {   \
        (void)context;                        \
        trace(0x100 + mark);                  \
    }                                         \
    static bool gate##mark(void *context) {   \
        step##mark(context);                  \
        return pick(3) == 0;                  \
    }                                         \
    static float value##mark(void *context) { \
        step##mark(context);                  \
        return number();                      \
    }
CALLBACKS(0)
CALLBACKS(1)
CALLBACKS(2)
static void (*const steps[])(void *) = {step0, step1, step2};
static bool (*const gates[])(void *) = {gate0, gate1, gate2};
static float (*const values[])(void *) = {value0, value1, value2};

// ---- Editing ----

typedef sand_result Add(sand_builder *builder, uint32_t name);

static sand_builder *edited(Add *add) {
    sand_builder *builder = sand_builder_new(NULL);
    for (uint32_t edits = 4 + pick(16); edits; edits--) {
        uint32_t operation = pick(12);
        uint32_t name = pick(8);
        switch (operation) {
        case 0: trace_ok(sand_builder_before(builder, names[name])); break;
        case 1: trace_ok(sand_builder_after(builder, names[name])); break;
        case 2: trace_ok(sand_builder_replacing(builder, names[name])); break;
        case 3: trace_ok(sand_builder_remove(builder, names[name])); break;
        default: trace_ok(add(builder, name));
        }
    }
    for (uint32_t index = 0; index < sand_builder_count(builder); index++)
        trace_name(sand_builder_name(builder, index));
    return builder;
}

static bool built(sand_result result, sand_builder *builder) {
    trace_ok(result);
    sand_builder_free(builder);
    return result == SAND_OK;
}

// ---- First match ----

static bool attempt(void *context, void *result) {
    if (!gate0(context)) return false;
    *(float *)result = number();
    return true;
}

static sand_result add_rule(sand_builder *builder, uint32_t name) {
    sand_rule rule = {.name = names[name]};
    uint32_t kind = pick(3);
    if (kind == 0) rule.attempt = attempt;
    if (kind != 0) rule.when = gates[pick(3)];
    if (kind == 1) rule.value = number();
    if (kind == 2) rule.value_of = values[pick(3)];
    return sand_first_match_add(builder, ONE(rule));
}

static void first_match_program(void) {
    sand_builder *builder = edited(add_rule);
    sand_rule otherwise = {.value_of = value2};
    sand_first_match *match = NULL;
    if (!built(sand_first_match_build(builder, pick(2) ? &otherwise : NULL, sizeof otherwise, &match), builder)) return;
    for (int run = 0; run < 12; run++) {
        float result = 0;
        trace(sand_first_match_run(match, NULL, &result));
        trace_float(result);
    }
    sand_first_match_free(match);
}

// ---- Pipeline ----

static sand_builder *entity_steps;

static void *entity_at(void *context, uint32_t index) {
    (void)context;
    static uint32_t entities[] = {7, 8, 9};
    return index < 3 ? &entities[index] : NULL;
}

static void entity_run(void *context, void *entity) {
    (void)context;
    trace(*(uint32_t *)entity);
}

static bool entity_skips(void *context, void *entity) {
    entity_run(context, entity);
    return gate1(context);
}

static sand_result add_entity_step(sand_builder *builder, uint32_t name) {
    bool skips = pick(3) == 0;
    sand_entity_step step = {names[name], skips ? NULL : entity_run, skips ? entity_skips : NULL};
    return sand_entity_steps_add(builder, ONE(step));
}

static sand_result add_step(sand_builder *builder, uint32_t name) {
    sand_tick_step step = {.name = names[name]};
    uint32_t kind = pick(4);
    if (kind == 0) step = (sand_tick_step){.name = names[name], .for_each = entity_at, .steps = entity_steps};
    if (kind == 1) step.stop_when = gates[pick(3)];
    if (kind > 1) step.run = steps[pick(3)];
    return sand_pipeline_add(builder, ONE(step));
}

static void observe(void *observer, sand_index index, const char *name) {
    (void)observer;
    trace(index);
    trace_name(name);
}

static void pipeline_program(void) {
    entity_steps = edited(add_entity_step);
    sand_builder *builder = edited(add_step);
    sand_pipeline *pipeline = NULL;
    if (built(sand_pipeline_build(builder, &pipeline), builder)) {
        for (int run = 0; run < 6; run++)
            trace(run % 2 ? sand_pipeline_run(pipeline, NULL) : sand_pipeline_observe(pipeline, NULL, observe, NULL));
    }
    sand_pipeline_free(pipeline);
    sand_builder_free(entity_steps);
}

// ---- Modifiers ----

static float divide(void *context, float value) {
    return value / value0(context);
}

static sand_result add_modifier(sand_builder *builder, uint32_t name) {
    sand_modifier modifier = {.name = names[name], .operation = pick(6)};
    modifier.is_else = pick(4) == 0;
    if (pick(2)) modifier.when = gates[pick(3)];
    if (!modifier.operation)
        modifier.map = divide;
    else if (pick(2))
        modifier.value = number();
    else
        modifier.value_of = values[pick(3)];
    return sand_modifiers_add(builder, ONE(modifier));
}

static void modifiers_program(void) {
    sand_builder *builder = edited(add_modifier);
    sand_modifiers *modifiers = NULL;
    if (!built(sand_modifiers_build(builder, &modifiers), builder)) return;
    for (int run = 0; run < 16; run++) trace_float(sand_modifiers_apply(modifiers, NULL, number()));
    sand_modifiers_free(modifiers);
}

// ---- Selector ----

enum { OPTIONS = 4 };

static bool veto(void *context, float score) {
    trace_float(score);
    return gate2(context);
}

static int32_t override(void *context, int32_t best, const float *scores) {
    trace(best);
    trace_float(scores[best]);
    return gate0(context) ? (int32_t)pick(OPTIONS) : best;
}

static sand_result add_selector_rule(sand_builder *builder, uint32_t name) {
    sand_selector_entry entry = {.name = names[name]};
    if (pick(4)) {
        entry.override = override;
    } else {
        entry.force = gates[pick(3)];
        entry.option = pick(OPTIONS);
    }
    return sand_selector_add(builder, ONE(entry));
}

static const char *const option_names[] = {"o0", "o1", "o2", "o3"};

static void add_options(sand_builder *builder) {
    uint32_t first = pick(OPTIONS);
    for (uint32_t index = 0; index < OPTIONS; index++) {
        int32_t option = (first + index) % OPTIONS;
        sand_selector_entry entry = {.name = option_names[option], .option = option};
        if (pick(2))
            entry.score = number();
        else
            entry.score_of = values[pick(3)];
        if (pick(2)) entry.veto = veto;
        entry.noiseless = pick(4) == 0;
        entry.transient = pick(4) == 0;
        trace_ok(sand_selector_add(builder, ONE(entry)));
    }
}

static sand_selector_settings selector_settings(void) {
    sand_selector_settings settings = {.prepare = pick(2) ? step1 : NULL};
    if (pick(4)) settings.noise = value1;
    if (pick(2)) settings.draw = sand_random_uniform;
    if (pick(2))
        settings.hold = number();
    else
        settings.hold_of = value2;
    settings.tick_seconds = number();
    settings.held_bonus = number();
    settings.bonus = number();
    if (pick(2)) settings.start = option_names[pick(OPTIONS)];
    if (pick(2)) settings.fallback = option_names[pick(OPTIONS)];
    return settings;
}

static void selector_program(void) {
    sand_builder *builder = edited(add_selector_rule);
    add_options(builder);
    sand_selector_settings settings = selector_settings();
    sand_selector *selector = NULL;
    if (!built(sand_selector_build(builder, &settings, sizeof settings, &selector), builder)) return;
    sand_random random;
    sand_random_seed(&random, word());
    sand_choice choice = sand_selector_start(selector, 0);
    sand_decision decision = {0};
    for (uint32_t tick = 0; tick < 12; tick++) {
        if (pick(8) == 0) {
            int32_t current = pick(OPTIONS + 1);
            trace_ok(sand_selector_restore(selector, &choice, current, choice.current, word()));
        }
        if (pick(8) == 0) trace_result(sand_selector_choose(selector, &choice, pick(OPTIONS + 1), tick));
        trace(sand_selector_select(selector, &choice, NULL, &random, tick, &decision));
        trace_name(decision.forced);
        for (int option = 0; option < OPTIONS; option++) trace_float(decision.scores[option]);
        trace(choice.previous);
        trace(choice.since);
        trace(random.state);
    }
    sand_selector_free(selector);
}

// ---- State machine ----

static void phase_mark(void *context) {
    const sand_agent *agent = context;
    trace(agent->state.current);
    trace_float(agent->state.time);
}

static int32_t phase_run(void *context, float dt) {
    trace_float(dt);
    if (pick(6) == 0) trace_result(sand_agent_transition(context, pick(8)));
    return pick(8);
}

static void phase_exit(void *context) {
    phase_mark(context);
    if (pick(6) == 0) trace_result(sand_agent_transition(context, pick(8)));
}

static sand_result add_phase(sand_builder *builder, uint32_t name) {
    sand_phase phase = {.name = names[name], .id = name};
    if (pick(4)) phase.enter = phase_mark;
    if (pick(4)) phase.run = phase_run;
    if (pick(4)) phase.exit = phase_exit;
    return sand_machine_add(builder, ONE(phase));
}

static void machine_program(void) {
    sand_builder *builder = edited(add_phase);
    sand_machine *machine = NULL;
    if (!built(sand_machine_build(builder, &machine), builder)) return;
    sand_agent agent = {.machine = machine};
    for (int run = 0; run < 30; run++) {
        switch (pick(6)) {
        case 0: trace_result(sand_agent_start(&agent, machine, pick(8))); break;
        case 1: trace_result(sand_agent_transition(&agent, pick(8))); break;
        case 2: sand_machine_advance(&agent.state, number()); break;
        case 3: trace_result(sand_machine_run(machine, &agent.state, &agent, number())); break;
        default: trace_result(sand_agent_update(&agent, number()));
        }
        phase_mark(&agent);
    }
    sand_machine_free(machine);
}

// ---- The random stream, timers and the stick ----

static void numbers_program(void) {
    sand_random random;
    sand_random_seed(&random, word());
    sand_timer timers[3] = {0};
    sand_whole_timer whole[3] = {0};
    for (uint32_t run = 0; run < 12; run++) {
        float x = number();
        float y = number();
        float z = number();
        trace(sand_random_below(&random, word()));
        trace_float(sand_random_range(&random, x, y));
        trace(sand_random_chance(&random, z));
        trace_float(sand_random_gaussian(&random));
        trace_float(sand_stick_length(x, y));
        trace(sand_stick_beyond(x, y, z));
        trace(sand_stick_axis_beyond(x, z));
        float times[3] = {x, x, x};
        trace(sand_countdown_tick(&times[0], y));
        trace(sand_countdown_tick_running(&times[1], y));
        sand_count_up(&times[2], y, z);
        timers[run % 3].remaining = x;
        whole[run % 3].remaining = pick(5);
        trace(sand_timers_tick(timers, 3, y));
        trace(sand_timers_tick_whole(whole, 3));
        for (int index = 0; index < 3; index++) {
            trace_float(times[index]);
            trace_float(timers[index].remaining);
            trace(timers[index].expired + 2 * whole[index].expired);
        }
        uint32_t ticks = pick(5);
        sand_count_up_whole(&ticks, 3);
        trace(ticks);
    }
}

// ---- Masks, latches, buttons, the registry and the sink ----

static void latches_program(void) {
    sand_latch32 small = {0};
    sand_latch large = {0};
    sand_latch_reserve(&large, 8);
    sand_buttons buttons = {0};
    uint32_t last = 0;
    for (int run = 0; run < 40; run++) {
        if (pick(4) == 0) {
            sand_latch32_begin(&small);
            sand_latch_begin(&large);
        }
        uint32_t id = 15 + 16 * pick(6);
        trace(sand_latch32_record(&small, id));
        trace(sand_latch_record(&large, id));
        uint32_t bits = word();
        trace(sand_mask_has(bits, id) ? sand_mask_without(bits, id) : sand_mask_with(bits, id));
        trace(
            sand_buttons_update(&buttons, *(uint32_t *)sand_input_resolve(&last, pick(2) ? &bits : NULL, sizeof last)));
        trace(buttons.released);
    }
    sand_latch_free(&large);
}

static bool leaves(void *sink, void *id) {
    sand_sink_emit(sink, id);
    return gate0(NULL);
}

static bool counts(void *context, const void *id) {
    (void)id;
    return gate1(context);
}

static void registry_program(void) {
    sand_registry ids;
    sand_sink sinks[2];
    sand_registry_init(&ids, sizeof(uint32_t), NULL);
    sand_registry_reserve(&ids, 32);
    for (int index = 0; index < 2; index++) {
        sand_sink_init(&sinks[index], sizeof(uint32_t), NULL);
        sand_sink_reserve(&sinks[index], 80 * 32);
    }
    uint32_t stride = 1U << pick(28);
    for (int run = 0; run < 80; run++) {
        uint32_t id = pick(32) * stride;
        switch (pick(12)) {
        case 0: trace(sand_registry_remove_if(&ids, leaves, &sinks[0])); break;
        case 1: trace(sand_sink_drain(&sinks[0], &sinks[1])); break;
        case 2: trace_ok(sand_registry_remove(&ids, id)); break;
        case 3: trace(sand_mask_collect(ids.items, ids.count, sizeof id, counts, NULL)); break;
        case 4: trace(sand_registry_index_of(&ids, id)); break;
        default: trace_result(sand_registry_add(&ids, &id));
        }
    }
    for (uint32_t index = 0; index < sinks[1].count; index++) trace(((uint32_t *)sinks[1].items)[index]);
    sand_registry_free(&ids);
    for (int index = 0; index < 2; index++) sand_sink_free(&sinks[index]);
}

// ---- Contact router ----

static const sand_tag_type types[3] = {{"root", NULL}, {"child", &types[0]}, {"other", NULL}};
static sand_tag tags[3] = {{&types[0], 0}, {&types[1], 1}, {&types[2], 2}};

static void handle(void *context, const sand_contact *contact) {
    (void)context;
    trace(contact->a->id);
    trace(contact->b ? contact->b->id : 9);
    trace(contact->swapped);
    trace_vector(contact->normal);
    trace_vector(contact->point);
    trace_float(contact->impulse);
}

static bool filter(void *context, const sand_contact *contact) {
    handle(context, contact);
    return !gate0(context);
}

static sand_result add_route(sand_builder *builder, uint32_t name) {
    sand_route route = {.name = names[name], .a = &types[pick(3)]};
    route.b = &types[pick(3)];
    if (pick(2)) route.filter = filter;
    if (pick(2)) route.pre_solve = handle;
    if (pick(2)) route.begin = handle;
    if (pick(2)) route.end = handle;
    if (pick(2)) route.post_solve = handle;
    return sand_router_add(builder, ONE(route));
}

static sand_contact_side any_side(void *body) {
    sand_contact_side side = {.body = body};
    if (pick(2)) side.fixture_tag = &tags[pick(3)];
    if (pick(4)) side.body_tag = &tags[pick(3)];
    return side;
}

static sand_vector any_vector(void) {
    float x = number();
    return (sand_vector){x, number()};
}

static void router_program(void) {
    sand_builder *builder = edited(add_route);
    sand_router *router = NULL;
    if (!built(sand_router_build(builder, &router), builder)) return;
    char bodies[3];
    for (int run = 0; run < 8; run++) {
        sand_raw_contact raw = {.a = any_side(&bodies[0])};
        raw.b = any_side(&bodies[1]);
        raw.normal = any_vector();
        for (int index = 0; index < 2; index++) raw.points[index] = any_vector();
        raw.point_count = pick(3);
        raw.impulse = number();
        raw.touching = pick(5);
        raw.enabled = pick(5);
        sand_router_begin(router, NULL, &raw);
        trace(sand_router_pre_solve(router, NULL, &raw));
        sand_router_post_solve(router, NULL, &raw);
        trace(0);
        sand_router_end(router, NULL, &raw);
        sand_contact contact;
        if (sand_contact_between(&raw, &types[0], &types[pick(3)], &contact)) handle(NULL, &contact);
        if (sand_contact_of(&raw, &types[0], &bodies[pick(3)], &contact)) handle(NULL, &contact);
    }
    sand_router_free(router);
}

int main(int argc, char **argv) {
    void (*const programs[])(void) = {first_match_program, pipeline_program, modifiers_program,
                                      selector_program,    machine_program,  numbers_program,
                                      latches_program,     registry_program, router_program};
    if (argc != 2) return EXIT_FAILURE;
    for (uint32_t seed = 0; seed < strtoul(argv[1], NULL, 10); seed++) {
        script = seed * 2654435761U;
        programs[seed % (sizeof programs / sizeof *programs)]();
        trace_end();
    }
    return EXIT_SUCCESS;
}
