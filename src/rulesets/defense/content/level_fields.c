// The fields of the rules and of a level.
#include "rulesets/defense/content/fields.h"
#include "rulesets/defense/rules/economy.h"
#include "sim/map_fields.h"

#define SHARE .max = NUM_ONE

static const char *const bounty_sharing_names[] = {"killer", "split", "each", NULL};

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
    {"waves_wait_for", FIELD_CHOICES, AT(DefenseRules, waves_wait_for), "What every wave `waits_for`.",
     .choices = wait_names},
    {"bounties", FIELD_CHOICE, AT(DefenseRules, bounties),
     "With several seats, a bounty goes to the killer's, is split among all, or is paid in full to each.",
     .choices = bounty_sharing_names},
    {"path_clearance", FIELD_NUM, AT(DefenseRules, path_clearance),
     "Among `areas`, how far a tower's footprint must be from the middle of a path.", .initial = NUM_PERCENT(50),
     .max = NUM(1000)},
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

static const Field hero_start_fields[] = {
    {"template", DEFENSE_TEMPLATE_REF, AT(HeroStart, template), "Which hero.", .flags = FIELD_REQUIRED},
    {"at", FIELD_POINT, AT(HeroStart, at), "Where it starts; by default halfway along the first path."},
    {"seat", FIELD_INT, AT(HeroStart, seat), "Who commands it, in a level of several seats.", .max = SEAT_LIMIT - 1},
};

static void finish_hero_start(Loader *loader, const Json *value, void *object) {
    (void)loader;
    ((HeroStart *)object)->is_placed = json_is(json_get(value, "at"), JSON_ARRAY);
}

static const Shape hero_start_shape = {"hero_start", "A hero that the level starts with.",
                                       SHAPE_OF(HeroStart, hero_start_fields), .shorthand = "template",
                                       .finish = finish_hero_start};

static const Field seat_start_fields[] = {
    {"gold", FIELD_NUM, AT(SeatStart, gold), "From 0 up, replaces the level's.", .initial = -NUM_ONE,
     .flags = FIELD_WHOLE, .min = -NUM_ONE, .max = NUM_LIMIT},
    {"towers", TEMPLATE_LIST, AT(SeatStart, towers), "Which of the level's towers it may build; by default all."},
};
static const Shape seat_start_shape = {"seat_start", "What one seat has.", SHAPE_OF(SeatStart, seat_start_fields)};

static const Field defense_level_fields[] = {
    {"rules", FIELD_STRUCT, AT(DefenseLevel, rules), "Overrides of the game's rules.", .shape = &rules_shape},
    {"gold", FIELD_NUM, AT(DefenseLevel, gold), "Gold to start with.", WHOLE_AMOUNT},
    {"lives", FIELD_NUM, AT(DefenseLevel, lives), "Lives to start with.", .initial = NUM(20), .flags = FIELD_WHOLE,
     .min = NUM_ONE, .max = NUM_LIMIT},
    {"towers", TEMPLATE_LIST, AT(DefenseLevel, towers), "What may be built."},
    {"offers", FIELD_OPTIONAL, AT(DefenseLevel, shop), "Offers only some of those at a time, at random.",
     .shape = &shop_shape},
    {"seats", FIELD_INT, AT(DefenseLevel, seats), "How many play together, each with its own wallet and towers.",
     .initial = 1, .min = 1, .max = SEAT_LIMIT},
    {"by_seat", FIELD_LIST, AT(DefenseLevel, by_seat), "What differs for each seat, from seat 0.",
     ITEMS(SeatStart, FIELD_STRUCT, .shape = &seat_start_shape)},
    {"heroes", FIELD_LIST, AT(DefenseLevel, heroes), "The player's heroes.",
     ITEMS(HeroStart, FIELD_STRUCT, .shape = &hero_start_shape)},
    {"spells", TEMPLATE_LIST, AT(DefenseLevel, spells), "What may be cast."},
    MAP_FIELD,
    MAP_LEGEND_FIELD,
    {"slots", FIELD_LIST, AT(DefenseLevel, slots), "Where towers go; commands number them from 0.",
     ITEMS(Point, FIELD_POINT)},
    {"areas", FIELD_LIST, AT(DefenseLevel, areas),
     "In place of slots: towers go anywhere in these that is clear of the paths. Later ones lie over earlier ones.",
     ITEMS(BuildArea, FIELD_STRUCT, .shape = &build_area_shape)},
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

static const Json *prepare_defense_level(Loader *loader, const Json *value) {
    return level_with_sub_lanes(loader, inherit_rules(loader, value));
}

static void finish_defense_level(Loader *loader, const Json *value, void *object) {
    const DefenseLevel *level = object;
    if (level->by_seat.count > (uint32_t)level->seats)
        problem_error(loader->problems, json_get(value, "by_seat"), "unknown_seat",
                      "it lists %u seats, and the level's `seats` is %d", level->by_seat.count, (int)level->seats);
    if (level->areas.count && (level->slots.count || level->maze))
        problem_error(loader->problems, json_get(value, "areas"), "conflict",
                      "a level has only one of `slots`, `areas` and `grid`");
    if ((uint32_t)level->repeat_from > level->waves.count)
        problem_error(loader->problems, json_get(value, "repeat_from"), "out_of_bounds", "the level has only %u waves",
                      level->waves.count);
}

const Shape level_shape = {"level",
                           "One battle.",
                           SHAPE_OF(DefenseLevel, defense_level_fields),
                           .base = &ability_level_shape,
                           .prepare = prepare_defense_level,
                           .finish = finish_defense_level};

static void expect_all(Loader *loader, const TemplateList *templates, UnitRole role, const Json *list,
                       const char *needed) {
    for (uint32_t i = 0; i < templates->count; i++)
        template_expect(loader, templates->items[i], 1U << role, json_item(list, i), needed);
}

static bool level_offers_tower(const DefenseLevel *level, const Template *template) {
    EACH(const Template *const, offered, level->towers)
        if (*offered == template) return true;
    return false;
}

static void check_seat_start(Loader *loader, const DefenseLevel *level, const SeatStart *start, const Json *source) {
    if (start->gold > default_resource(loader->context)->max)
        problem_error(loader->problems, json_get(source, "gold"), "out_of_bounds", "is above the `max` of gold");
    if (!loader_spend(loader, source, (uint64_t)start->towers.count * level->towers.count / 64)) return;
    for (uint32_t i = 0; i < start->towers.count; i++)
        if (!level_offers_tower(level, start->towers.items[i]))
            problem_error(loader->problems, json_item(json_get(source, "towers"), i), "conflict",
                          "\"%s\" is not among the level's `towers`", start->towers.items[i]->definition.id);
}

static void check_seats(Loader *loader, const DefenseLevel *level) {
    const Json *source = level->definition.source;
    for (uint32_t i = 0; i < level->by_seat.count; i++)
        check_seat_start(loader, level, &level->by_seat.items[i], json_item(json_get(source, "by_seat"), i));
    for (uint32_t i = 0; i < level->heroes.count; i++)
        if (level->heroes.items[i].seat >= level->seats)
            problem_error(loader->problems, json_get(json_item(json_get(source, "heroes"), i), "seat"), "unknown_seat",
                          "the level's seats are 0 to %d", (int)level->seats - 1);
}

void level_bake(Loader *loader, const DefenseGame *game, DefenseLevel *level) {
    const Json *source = level->definition.source;
    ability_level_check(loader, &level->shared, level->seats);
    if (level->gold > default_resource(&game->base.base)->max)
        problem_error(loader->problems, json_get(source, "gold"), "out_of_bounds", "is above the `max` of gold");
    expect_all(loader, &level->towers, ROLE_TOWER, json_get(source, "towers"), "a tower: it has no `tower`");
    expect_all(loader, &level->spells, ROLE_SPELL, json_get(source, "spells"), "a spell: it has no `spell`");
    for (uint32_t i = 0; i < level->heroes.count; i++)
        template_expect(loader, level->heroes.items[i].template, 1 << ROLE_HERO,
                        json_item(json_get(source, "heroes"), i), "a hero: it has no `hero`");
    check_seats(loader, level);
    if (level->shop) shop_check(loader, level);
    paths_bake(loader, level);
    waves_bake(loader, level);
    if (level->maze) maze_bake(loader, game, level);
    if (level->areas.count && !loader->problems->errors) areas_bake(loader, level);
}
