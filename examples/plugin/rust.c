// An extension with one hook of each kind. Hits leave rust on an enemy, and rust makes the next hit worse.
//
//   cc -shared -fPIC -Iinclude examples/plugin/rust.c -o rust.so
//   sandtable playtest examples/plugin --plugin rust.so
#include <sandtable/extend.h>

enum { MOST_LAYERS = 5, RAIN_TICKS = 60, MOST_ENTITIES = 256 };

static sand_num layers_of(sand_call *call, sand_id entity) {
    sand_num layers = 0;
    sand_get(call->state, SAND_ALL_SEEING, entity, "rust:layers", &layers);
    return layers;
}

static void set_layers(sand_call *call, sand_id entity, sand_num layers) {
    const sand_num most = (sand_num)MOST_LAYERS * SAND_ONE;
    sand_call_set(call, entity, "rust:layers", layers < 0 ? 0 : layers > most ? most : layers);
}

static void weaken(sand_call *call) {
    call->value += layers_of(call, call->target);
}

static void corrode(sand_call *call) {
    if (call->value > 0) set_layers(call, call->target, layers_of(call, call->target) + SAND_ONE);
}

// Now and then, the game's own `rain` ability strikes whatever has rusted through, three times in four.
static void rain(sand_call *call) {
    sand_num tick = 0;
    sand_get(call->state, SAND_ALL_SEEING, 0, "tick", &tick);
    if (tick / SAND_ONE % RAIN_TICKS) return;
    sand_entity entities[MOST_ENTITIES];
    sand_result count = sand_entities(call->state, SAND_ALL_SEEING, entities, MOST_ENTITIES, sizeof *entities);
    for (sand_result i = 0; i < count && i < MOST_ENTITIES; i++) {
        if (layers_of(call, entities[i].id) < (sand_num)MOST_LAYERS * SAND_ONE) continue;
        if (sand_call_random(call, entities[i].id, (uint64_t)tick, 4)) sand_call_apply(call, "rain", 0, entities[i].id);
    }
}

static void polish(sand_call *call) {
    set_layers(call, call->target, layers_of(call, call->target) - call->arguments[0]);
}

static void is_rusty(sand_call *call) {
    call->value = layers_of(call, call->target) > 0;
}

static void scrap(sand_call *call) {
    sand_num layers = layers_of(call, call->self);
    call->value = layers * layers / SAND_ONE;
}

static const char *const polish_parameters[] = {"layers", NULL};

static const sand_hook hooks[] = {
    {.kind = SAND_VALUE, .name = "rust:layers"},
    {.kind = SAND_BEFORE_DAMAGE, .name = "rust:weaken", .run = weaken},
    {.kind = SAND_AFTER_DAMAGE, .name = "rust:corrode", .run = corrode},
    {.kind = SAND_BEFORE_STAGE, .name = "rust:rain", .run = rain, .stage = "damage"},
    {.kind = SAND_EFFECT, .name = "rust:polish", .run = polish, .parameters = polish_parameters},
    {.kind = SAND_CONDITION, .name = "rust:rusty", .run = is_rusty},
    {.kind = SAND_NUMBER, .name = "rust:scrap", .run = scrap},
};

// A game that links the library gives this to sand_host_new.
static const sand_extension rust = {
    .name = "rust",
    .version = 1,
    .hook_count = sizeof hooks / sizeof *hooks,
    .hooks = hooks,
    .hook_size = sizeof *hooks,
};

SAND_PLUGIN sand_plugin_entry sandtable_plugin;

const sand_extension *sandtable_plugin(size_t *size) {
    *size = sizeof rust;
    return &rust;
}
