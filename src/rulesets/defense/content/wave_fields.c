// The fields of waves, and the routes that their enemies take.
#include "rulesets/defense/content/fields.h"

enum { SPAWN_COUNT_LIMIT = ENTITY_LIMIT };

const char *const wait_names[] = {"clear", "call", NULL};

static const Field spawn_fields[] = {
    {"template", DEFENSE_TEMPLATE_REF, AT(Spawn, template), "Which enemy."},
    {"templates", TEMPLATE_LIST, AT(Spawn, templates), "In place of `template`: enemies that take turns."},
    {"count", EXPRESSION, AT(Spawn, count), "How many in all; it may depend on `wave`.", .initial = NUM_ONE,
     .flags = FIELD_WHOLE, .max = NUM(SPAWN_COUNT_LIMIT)},
    {"interval", FIELD_SECONDS, AT(Spawn, interval), "Before the first, and between them; 0 is one a tick.",
     .initial = NUM_ONE, .flags = FIELD_EXACT},
    {"gap", FIELD_NUM, AT(Spawn, gap), "From 0 up, the seconds before the first, in place of an `interval`.",
     .initial = -NUM_ONE, .min = -NUM_ONE, .max = SECONDS_LIMIT},
    {"modify", MODIFIERS, AT(Spawn, modify), "Changes to each, for good; they may depend on `wave`."},
};

static void finish_spawn(Loader *loader, const Json *value, void *object) {
    Spawn *spawn = object;
    spawn->interval = period_in_game(loader->context, spawn->interval);
    if (spawn->template && spawn->templates.count)
        problem_error(loader->problems, value, "conflict", "write either `template` or `templates`");
    if (spawn->templates.count) spawn->template = spawn->templates.items[0];
    if (!spawn->template) problem_error(loader->problems, value, "missing_field", "missing field \"template\"");
    // A constant count that leaves some out is surely a slip.
    if (!spawn->count.phrase.term && spawn->count.constant && spawn->count.constant < NUM(spawn->templates.count))
        problem_warning(loader->problems, json_get(value, "templates"), "unused",
                        "`count` is of all of them together, and is too low for the last to spawn");
}

static const Shape spawn_shape = {"spawn", "A run of enemies.", SHAPE_OF(Spawn, spawn_fields), .shorthand = "template",
                                  .finish = finish_spawn};

static const char *const route_order_names[] = {"random", "in_turn", NULL};

static const Field group_fields[] = {
    {"path", FIELD_REF, AT(Group, path), "Where they walk; by default the first path.", .section = "paths"},
    {"paths", FIELD_LIST, AT(Group, paths), "In place of `path`: each enemy takes one of these.",
     ITEMS(const Path *, FIELD_REF, .section = "paths")},
    {"order", FIELD_CHOICE, AT(Group, order), "How each enemy's path or sub-lane is chosen.",
     .choices = route_order_names},
    {"delay", FIELD_SECONDS, AT(Group, delay), "From the start of the wave."},
    {"spawns", FIELD_LIST, AT(Group, spawns), "One after another.", ITEMS(Spawn, FIELD_STRUCT, .shape = &spawn_shape)},
};

static void finish_group(Loader *loader, const Json *value, void *object) {
    Group *group = object;
    if (group->path && group->paths.count)
        problem_error(loader->problems, value, "conflict", "write either `path` or `paths`");
    if (group->paths.count) group->path = group->paths.items[0];
    const Section *paths = loader_section(loader, "paths");
    if (!group->path && paths->count) group->path = section_at(paths, 0);
}

static const Shape group_shape = {"group", "Enemies that come one after another.", SHAPE_OF(Group, group_fields),
                                  .finish = finish_group};

static const Field wave_fields[] = {
    {"waits_for", FIELD_CHOICES, AT(Wave, waits_for),
     "With `clear`, its delays count from when the wave before is cleared. With `call`, it never starts by itself.",
     .choices = wait_names},
    {"call_delay", FIELD_SECONDS, AT(Wave, call_delay),
     "It can be called this long after the last spawn of the wave before."},
    {"auto_delay", FIELD_SECONDS, AT(Wave, auto_delay), "It starts by itself this long after that spawn.",
     .initial = NUM(20), .flags = FIELD_ONE_TICK},
    {"early_gold_per_second", FIELD_NUM, AT(Wave, early_gold_per_second), "Gold for each second saved by calling it."},
    {"reward", RESOURCE_AMOUNTS, AT(Wave, reward), "Paid to each seat when it is cleared: gold, or a map of resources.",
     WHOLE_AMOUNT},
    {"groups", FIELD_LIST, AT(Wave, groups), "They run side by side.",
     ITEMS(Group, FIELD_STRUCT, .shape = &group_shape)},
};

const Shape wave_shape = {"wave", "One wave.", SHAPE_OF(Wave, wave_fields)};

static void check_spawned(Loader *loader, const Template *template, const Json *source) {
    const Definition *enemy = &template->definition;
    const char *needed = "an enemy: it needs `health` and no other role";
    if (!template_expect(loader, template, 1 << ROLE_ENEMY, source, needed)) return;
    if (!json_get(enemy->source, "motion"))
        problem_warning(loader->problems, source, "unused",
                        "\"%s\" has no `motion`, so it never moves; if that is meant, write `motion: 0`", enemy->id);
}

static void bake_routes(Loader *loader, Group *group) {
    const PathList named = group->paths.count ? group->paths : (PathList){&group->path, 1};
    uint32_t count = 0;
    EACH(const Path *const, path, named) count += (uint32_t)(*path)->sub_lanes;
    const Path **routes = arena_new(loader->arena, count, sizeof(const Path *));
    if (!routes) return;
    group->routes = (PathList){routes, count};
    EACH(const Path *const, path, named)
        for (int32_t i = 0; i < (*path)->sub_lanes; i++) *routes++ = (*path)->sub_lanes > 1 ? *path + 1 + i : *path;
}

static void note_traffic(const Path *first, uint32_t layers) {
    for (Path *path = (Path *)first; path && (path->traffic & layers) != layers; path = (Path *)path->next)
        path->traffic |= layers;
}

static void bake_group(Loader *loader, Group *group, const Json *source) {
    uint32_t layers = 0;
    for (uint32_t i = 0; i < group->spawns.count; i++)
        for (uint32_t kind = 0; kind < spawn_kinds(&group->spawns.items[i]); kind++) {
            const Template *template = spawn_template(&group->spawns.items[i], kind);
            check_spawned(loader, template, json_item(json_get(source, "spawns"), i));
            layers |= template_layer(template);
        }
    bake_routes(loader, group);
    EACH(const Path *const, route, group->routes) {
        note_traffic(*route, layers);
        note_traffic((*route)->centre, layers);
    }
    if (group->routes.count == 1 && json_gives(source, "order"))
        problem_warning(loader->problems, json_get(source, "order"), "unused",
                        "there is only one way to take; list `paths`, or give the path `lanes`");
}

static void warn_of_idle_timing(Loader *loader, const DefenseLevel *level, const Wave *wave, const Json *source) {
    static const char *const timed[] = {"auto_delay", "early_gold_per_second"};
    for (size_t i = 0; i < COUNT_OF(timed) && (wave_waits_for(level, wave) & WAIT_FOR_CALL); i++)
        if (json_gives(source, timed[i]))
            problem_warning(loader->problems, json_get(source, timed[i]), "unused",
                            "the wave waits for a call, so it has no countdown");
}

void waves_bake(Loader *loader, const DefenseLevel *level) {
    for (uint32_t i = 0; i < level->waves.count; i++) {
        const Wave *wave = &level->waves.items[i];
        const Json *source = json_item(json_get(level->definition.source, "waves"), i);
        for (uint32_t j = 0; j < wave->groups.count; j++)
            bake_group(loader, (Group *)&wave->groups.items[j], json_item(json_get(source, "groups"), j));
        warn_of_idle_timing(loader, level, wave, source);
    }
}
