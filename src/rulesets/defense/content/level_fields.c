// The fields of the rules and of a level, and the lanes baked from its paths.
#include "rulesets/defense/content/fields.h"
#include "rulesets/defense/rules/economy.h"
#include "sim/map_fields.h"

enum { SPAWN_COUNT_LIMIT = ENTITY_LIMIT, SEGMENT_LIMIT = 1000000 };
#define SHARE .max = NUM_ONE

static const Field defense_rules_fields[] = {
    {"tick_rate", FIELD_INT, AT(DefenseRules, tick_rate), "Steps a second. A level cannot override it.",
     .initial = DEFAULT_TICK_RATE, .min = 1, .max = TICK_RATE_LIMIT},
    {"range_y_scale", FIELD_NUM, AT(DefenseRules, range_y_scale),
     "Every range is an ellipse, this much as high as it is wide.", .initial = NUM_PERCENT(80), .min = Y_SCALE_MIN,
     .max = Y_SCALE_MAX},
    {"refund_share", FIELD_NUM, AT(DefenseRules, refund_share),
     "What selling returns of what was paid, once the first wave has started.", .initial = NUM_PERCENT(60), SHARE},
    {"leak_bounty_share", FIELD_NUM, AT(DefenseRules, leak_bounty_share),
     "What an enemy that leaks pays of its bounty.", SHARE},
    {"two_stars", FIELD_NUM, AT(DefenseRules, two_stars), "The share of lives left that earns two stars.",
     .initial = NUM_PERCENT(50), SHARE},
    {"three_stars", FIELD_NUM, AT(DefenseRules, three_stars), "The share of lives left that earns three.",
     .initial = NUM_ONE, SHARE},
    {"auto_start_first", FIELD_BOOL, AT(DefenseRules, auto_start_first), "The first wave starts by itself too."},
    {"max_seconds", FIELD_SECONDS, AT(DefenseRules, max_ticks),
     "An undecided game ends then, as a timeout; 0 lifts the limit.", .initial = NUM(3600),
     .max = NUM(TICK_LIMIT / TICK_RATE_LIMIT)},
    {"early_gold_per_second", FIELD_NUM, AT(DefenseRules, early_gold_per_second),
     "From 0 up, replaces every wave's own.", .initial = -NUM_ONE, .min = -NUM_ONE, .max = NUM_LIMIT},
    {"early_call_cuts_spells", FIELD_BOOL, AT(DefenseRules, early_call_cuts_spells),
     "An early call takes the seconds it saved off the spells' cooldowns."},
    {"early_call_threshold", FIELD_NUM, AT(DefenseRules, early_call_cut_threshold),
     "But only if it saved more seconds than this.", .max = SECONDS_LIMIT},
    {"lane_reach", FIELD_NUM, AT(DefenseRules, lane_reach), "How far from a lane a hero may be sent, or a spell cast.",
     .initial = NUM(2), .max = COORDINATE_LIMIT},
    {"enemy_health", FIELD_NUM, AT(DefenseRules, enemy_health),
     "Multiplies every enemy's health as it arrives, after its wave's own `modify`.", .initial = NUM_ONE, .min = 1,
     .max = MULTIPLIER_LIMIT},
    {"sell_seconds", FIELD_SECONDS, AT(DefenseRules, sell_ticks),
     "Once the first wave has started, a sold tower stands idle this long before it goes and pays."},
    {"rounding", FIELD_CHOICE, AT(DefenseRules, rounding),
     "Damage comes in whole points (whole), or is exact and rolls evenly (none). A level cannot override it.",
     .choices = rounding_names},
    {"body_seconds", FIELD_SECONDS, AT(DefenseRules, body_ticks), "How long a killed enemy's body can be raised.",
     .initial = NUM(10)},
};

const Shape rules_shape = {"rules", "The settings of the ruleset.", SHAPE_OF(DefenseRules, defense_rules_fields)};

static const Field path_fields[] = {
    {"points", FIELD_LIST, AT(Path, points), "Its corners, from where enemies enter.", ITEMS(Point, FIELD_POINT)},
    {"from", FIELD_CELL, AT(Path, from), "On a grid: the cell where enemies enter."},
    {"to", FIELD_LIST, AT(Path, to), "On a grid: the exits, any of which will do.", ITEMS(Cell, FIELD_CELL)},
    {"next", FIELD_REF, AT(Path, next), "The path that it leads into; without one, it ends at the exit.",
     .section = "paths"},
};

static const Shape path_shape = {"path", "A way for enemies to walk.", SHAPE_OF(Path, path_fields)};

static const Field spawn_fields[] = {
    {"template", DEFENSE_TEMPLATE_REF, AT(Spawn, template), "Which enemy.", .flags = FIELD_REQUIRED},
    {"count", EXPRESSION, AT(Spawn, count), "How many; it may depend on `wave`.", .initial = NUM_ONE,
     .flags = FIELD_WHOLE, .max = NUM(SPAWN_COUNT_LIMIT)},
    {"interval", FIELD_SECONDS, AT(Spawn, interval), "Before the first, and between them; 0 is one a tick.",
     .initial = NUM_ONE, .flags = FIELD_EXACT},
    {"modify", MODIFIERS, AT(Spawn, modify), "Changes to each, for good; they may depend on `wave`."},
};

static void finish_spawn(Loader *loader, const Json *value, void *object) {
    (void)value;
    Spawn *spawn = object;
    spawn->interval = period_in_game(loader->context, spawn->interval);
}

static const Shape spawn_shape = {"spawn", "A run of one enemy.", SHAPE_OF(Spawn, spawn_fields),
                                  .shorthand = "template", .finish = finish_spawn};

static const Field group_fields[] = {
    {"path", FIELD_REF, AT(Group, path), "Where they walk; by default the first path.", .section = "paths"},
    {"delay", FIELD_SECONDS, AT(Group, delay), "From the start of the wave."},
    {"spawns", FIELD_LIST, AT(Group, spawns), "One after another.", ITEMS(Spawn, FIELD_STRUCT, .shape = &spawn_shape)},
};

static void finish_group(Loader *loader, const Json *value, void *object) {
    (void)value;
    Group *group = object;
    const Section *paths = loader_section(loader, "paths");
    if (!group->path && paths->count) group->path = section_at(paths, 0);
}

static const Shape group_shape = {"group", "Enemies on one path.", SHAPE_OF(Group, group_fields),
                                  .finish = finish_group};

static const Field wave_fields[] = {
    {"call_delay", FIELD_SECONDS, AT(Wave, call_delay),
     "It can be called this long after the last spawn of the wave before."},
    {"auto_delay", FIELD_SECONDS, AT(Wave, auto_delay), "It starts by itself this long after that spawn.",
     .initial = NUM(20), .flags = FIELD_ONE_TICK},
    {"early_gold_per_second", FIELD_NUM, AT(Wave, early_gold_per_second), "Gold for each second saved by calling it."},
    {"groups", FIELD_LIST, AT(Wave, groups), "They run side by side.",
     ITEMS(Group, FIELD_STRUCT, .shape = &group_shape)},
};
static const Shape wave_shape = {"wave", "One wave.", SHAPE_OF(Wave, wave_fields)};

static const Field hero_start_fields[] = {
    {"template", DEFENSE_TEMPLATE_REF, AT(HeroStart, template), "Which hero.", .flags = FIELD_REQUIRED},
    {"at", FIELD_POINT, AT(HeroStart, at), "Where it starts; by default halfway along the first path."},
};

static void finish_hero_start(Loader *loader, const Json *value, void *object) {
    (void)loader;
    ((HeroStart *)object)->is_placed = json_is(json_get(value, "at"), JSON_ARRAY);
}

static const Shape hero_start_shape = {"hero_start", "A hero that the level starts with.",
                                       SHAPE_OF(HeroStart, hero_start_fields), .shorthand = "template",
                                       .finish = finish_hero_start};

static const Field defense_level_fields[] = {
    {"rules", FIELD_STRUCT, AT(DefenseLevel, rules), "Overrides of the game's rules.", .shape = &rules_shape},
    {"gold", FIELD_NUM, AT(DefenseLevel, gold), "Gold to start with.", WHOLE_AMOUNT},
    {"lives", FIELD_NUM, AT(DefenseLevel, lives), "Lives to start with.", .initial = NUM(20), .flags = FIELD_WHOLE,
     .min = NUM_ONE, .max = NUM_LIMIT},
    {"towers", TEMPLATE_LIST, AT(DefenseLevel, towers), "What may be built."},
    {"heroes", FIELD_LIST, AT(DefenseLevel, heroes), "The player's heroes.",
     ITEMS(HeroStart, FIELD_STRUCT, .shape = &hero_start_shape)},
    {"spells", TEMPLATE_LIST, AT(DefenseLevel, spells), "What may be cast."},
    MAP_FIELD,
    MAP_LEGEND_FIELD,
    {"slots", FIELD_LIST, AT(DefenseLevel, slots), "Where towers go; commands number them from 0.",
     ITEMS(Point, FIELD_POINT)},
    {"grid", FIELD_OPTIONAL, AT(DefenseLevel, maze),
     "Makes it a maze: towers go on cells, and enemies find their way round them.", .shape = &maze_shape},
    {"paths", FIELD_MAP, AT(DefenseLevel, paths), "Where enemies walk.", .shape = &path_shape,
     .flags = FIELD_REQUIRED | FIELD_DRAWN},
    {"waves", FIELD_LIST, AT(DefenseLevel, waves), "In order.", ITEMS(Wave, FIELD_STRUCT, .shape = &wave_shape),
     .flags = FIELD_REQUIRED},
    {"repeat_from", FIELD_INT, AT(DefenseLevel, repeat_from),
     "After the last wave, go on from this one, for ever. The first is 1."},
    {"stats", COUNTER_VALUES, AT(DefenseLevel, stats), "The state's own counters, with their first values."},
    {"abilities", ABILITIES, AT(DefenseLevel, abilities), "Its own hazards, and whatever the host may `trigger`."},
};

static const Json *inherit_rules(Loader *loader, const Json *value) {
    const Json *general = json_get(loader->root, "rules"), *own = json_get(value, "rules");
    const Json *rate = json_get(own, "tick_rate");
    if (rate && rate->type != JSON_NULL)
        problem_in_key(loader->problems, rate, "conflict",
                       "a level cannot override tick_rate; set it in the game's rules");
    if (!json_is(value, JSON_OBJECT) || !json_is(general, JSON_OBJECT)) return value;
    const Json *merged = own && own->type != JSON_NULL ? json_merge_patch(loader->scratch, general, own) : general;
    return json_with(loader->scratch, value, "rules", merged);
}

static void finish_defense_level(Loader *loader, const Json *value, void *object) {
    const DefenseLevel *level = object;
    if ((uint32_t)level->repeat_from > level->waves.count)
        problem_error(loader->problems, json_get(value, "repeat_from"), "out_of_bounds", "the level has only %u waves",
                      level->waves.count);
}

const Shape level_shape = {"level",
                           "One battle.",
                           SHAPE_OF(DefenseLevel, defense_level_fields),
                           .base = &ability_level_shape,
                           .prepare = inherit_rules,
                           .finish = finish_defense_level};

// How many points there are from here to the exit, or 0 after a problem.
static uint32_t count_points(Loader *loader, const DefenseLevel *level, const Path *path, uint32_t budget) {
    uint32_t points = 0, hops = 0;
    for (const Path *part = path; part; part = part->next) {
        points += part->points.count;
        if (++hops > level->paths.count)
            return problem_error(loader->problems, json_get(path->definition.source, "next"), "cycle",
                                 "the path \"%s\" goes round in a circle and never reaches an exit",
                                 path->definition.id);
        if (points > budget)
            return problem_error(loader->problems, path->definition.source, "limit",
                                 "followed to their exits, the level's paths pass the limit of %d points",
                                 SEGMENT_LIMIT);
    }
    return points;
}

static void bake_lane(Loader *loader, Path *path, uint32_t points) {
    Segment *segments = arena_new(loader->arena, points, sizeof *segments);
    if (!segments) return;
    uint32_t count = 0;
    for (const Path *part = path; part; part = part->next)
        for (uint32_t i = 1; i < part->points.count; i++)
            if (!point_equals(part->points.items[i - 1], part->points.items[i]))
                segments[count++] = segment_between(part->points.items[i - 1], part->points.items[i]);
    const Json *source = path->definition.source;
    if (count) path->lane = lane_of(segments, count);
    if (!count)
        problem_error(loader->problems, json_get(source, "points"), "out_of_bounds",
                      "a path needs two different points");
    if (path->lane.length > NUM_LIMIT)
        problem_error(loader->problems, source, "limit", "it is longer than the limit of 1000000000");
    if (path->next && !point_equals(path->points.items[path->points.count - 1], path->next->points.items[0]))
        problem_warning(loader->problems, json_get(source, "next"), "gap",
                        "\"%s\" does not start where \"%s\" ends, so enemies will jump", path->next->definition.id,
                        path->definition.id);
}

static void expect_all(Loader *loader, const TemplateList *templates, UnitRole role, const Json *list,
                       const char *needed) {
    for (uint32_t i = 0; i < templates->count; i++)
        template_expect(loader, templates->items[i], 1U << role, json_item(list, i), needed);
}

static void check_spawn(Loader *loader, const Spawn *spawn, const Json *source) {
    const Definition *enemy = &spawn->template->definition;
    const char *needed = "an enemy: it needs `health` and no other role";
    if (!template_expect(loader, spawn->template, 1 << ROLE_ENEMY, source, needed)) return;
    if (!json_get(enemy->source, "motion"))
        problem_warning(loader->problems, source, "unused",
                        "\"%s\" has no `motion`, so it never moves; if that is meant, write `motion: 0`", enemy->id);
}

static void check_wave(Loader *loader, const Wave *wave, const Json *source) {
    for (uint32_t i = 0; i < wave->groups.count; i++) {
        const Group *group = &wave->groups.items[i];
        const Json *spawns = json_get(json_item(json_get(source, "groups"), i), "spawns");
        for (uint32_t j = 0; j < group->spawns.count; j++)
            check_spawn(loader, &group->spawns.items[j], json_item(spawns, j));
    }
}

static void bake_lanes(Loader *loader, const DefenseLevel *level) {
    bool have_points = true;
    for (uint32_t i = 0; i < level->paths.count; i++) {
        const Path *path = section_at(&level->paths, i);
        if (!path->points.count || path->to.count || json_is(json_get(path->definition.source, "from"), JSON_ARRAY))
            have_points = problem_error(loader->problems, path->definition.source, "missing_field",
                                        "a path needs `points`; `from` and `to` are for a level with a `grid`");
    }
    uint32_t budget = SEGMENT_LIMIT;
    for (uint32_t i = 0; have_points && i < level->paths.count; i++) {
        Path *path = section_at(&level->paths, i);
        const uint32_t points = count_points(loader, level, path, budget);
        if (!points) return;
        budget -= points;
        bake_lane(loader, path, points);
    }
}

static void note_traffic(const Wave *wave) {
    EACH(const Group, group, wave->groups)
        EACH(const Spawn, spawn, group->spawns) {
            const uint32_t layer = spawn->template && spawn->template->flying ? LAYER_FLYING : LAYER_GROUND;
            for (Path *path = (Path *)group->path; path && !(path->traffic & layer); path = (Path *)path->next)
                path->traffic |= layer;
        }
}

void level_bake(Loader *loader, const DefenseGame *game, DefenseLevel *level) {
    const Json *source = level->definition.source;
    ability_level_check(loader, &level->shared, 1);
    if (level->gold > default_resource(&game->base.base)->max)
        problem_error(loader->problems, json_get(source, "gold"), "out_of_bounds", "is above the `max` of gold");
    expect_all(loader, &level->towers, ROLE_TOWER, json_get(source, "towers"), "a tower: it has no `tower`");
    expect_all(loader, &level->spells, ROLE_SPELL, json_get(source, "spells"), "a spell: it has no `spell`");
    for (uint32_t i = 0; i < level->heroes.count; i++)
        template_expect(loader, level->heroes.items[i].template, 1 << ROLE_HERO,
                        json_item(json_get(source, "heroes"), i), "a hero: it has no `hero`");
    for (uint32_t i = 0; i < level->waves.count; i++)
        check_wave(loader, &level->waves.items[i], json_item(json_get(source, "waves"), i));
    EACH(const Wave, wave, level->waves) note_traffic(wave);
    if (level->maze)
        maze_bake(loader, game, level);
    else
        bake_lanes(loader, level);
}
