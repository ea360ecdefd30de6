// The fields of a tactics game.
#include "rulesets/tactics/content/content.h"
#include "ability/terms.h"
#include "sim/map_fields.h"

#include <string.h>

#define TRAITS(Struct) "traits", FIELD_LIST, AT(Struct, traits), "Names that `trait` tests.", ITEMS(Word, GIVEN_TRAIT)

static bool is_given(const Json *object, const char *key) {
    const Json *value = json_get(object, key);
    return value && value->type != JSON_NULL;
}

static const Field area_fields[] = {
    {"radius", EXPRESSION, AT(AreaShape, sizes[AREA_RADIUS]), "Every tile within this distance of the aim.",
     .initial = NUM(1), .max = NUM(TURN_LIMIT)},
    {"line", EXPRESSION, AT(AreaShape, sizes[AREA_LINE]), "This many steps from the user, through the aim.",
     .max = NUM(TURN_LIMIT)},
    {"cone", EXPRESSION, AT(AreaShape, sizes[AREA_CONE]),
     "A wedge of this length towards the aim: 60 degrees, or 90 on squares.", .max = NUM(TURN_LIMIT)},
};

static void area_finish(Loader *loader, const Json *value, void *object) {
    AreaShape *area = object;
    uint32_t given = 0;
    for (uint32_t kind = 0; kind < AREA_KIND_COUNT; kind++) {
        if (is_given(value, area_fields[kind].name)) given++;
        if (kind != AREA_RADIUS && (area->sizes[kind].constant || area->sizes[kind].phrase.term)) area->kind = kind;
    }
    if (given > 1) problem_error(loader->problems, value, "conflict", "an area is one of radius, line and cone");
}

static const Shape area_shape = {"area", "The tiles that the target `area` gives.", SHAPE_OF(AreaShape, area_fields),
                                 .shorthand = "radius", .finish = area_finish};

static const Field fight_fields[] = {
    {"kind", FIELD_WORD, AT(FightSettings, kind),
     "Any name, such as melee. The defender answers with one of its kind."},
    {"strikes", EXPRESSION, AT(FightSettings, strikes), "How often it strikes in a round of the fight.",
     .initial = NUM(1), .max = NUM(STRIKE_LIMIT)},
    {"accuracy", EXPRESSION, AT(FightSettings, accuracy), "Less the target's `evasion`, the chance that a strike hits.",
     .initial = NUM_ONE},
    {"ignores_evasion", FIELD_BOOL, AT(FightSettings, ignores_evasion), "The chance to hit is `accuracy` alone."},
    {"first_strike", FIELD_BOOL, AT(FightSettings, first_strike),
     "In defence it strikes first, unless the attacker's weapon has this too."},
    {"counters", FIELD_BOOL, AT(FightSettings, counters), "Whether it is used in defence.", .initial = 1},
    {"rounds", FIELD_INT, AT(FightSettings, rounds),
     "The most rounds that the fight lasts; the higher of the two counts.", .initial = 1, .min = 1,
     .max = STRIKE_LIMIT},
    {"modify", MODIFIERS, AT(FightSettings, modify), "Changes to its user's stats while the fight lasts."},
};

static const Shape fight_shape = {"fight", "Makes an ability a weapon: two units strike in turn, and `do` is one hit.",
                                  SHAPE_OF(FightSettings, fight_fields), .shorthand = "strikes"};

static const Field tactics_ability_fields[] = {
    {"cost", COST, AT(TacticsAbility, cost), "The points that each use takes, or a map such as {points: 3, mana: 2}.",
     .initial = NUM(1), .max = NUM(POINT_LIMIT)},
    {"range", EXPRESSION, AT(TacticsAbility, range), "How many tiles away it can be aimed, or `near` reaches.",
     .initial = NUM(1), .max = NUM(TURN_LIMIT)},
    {"min_range", EXPRESSION, AT(TacticsAbility, min_range), "It cannot be aimed closer than this.",
     .max = NUM(TURN_LIMIT)},
    {"cooldown", EXPRESSION, AT(TacticsAbility, cooldown), "The unit's rounds until it can fire again.",
     .max = NUM(ROUND_LIMIT)},
    {"area", FIELD_STRUCT, AT(TacticsAbility, area), "The shape of the target `area`.", .shape = &area_shape},
    {"sight", FIELD_BOOL, AT(TacticsAbility, sight), "Whether its aim and its area need a line of sight.",
     .initial = 1},
    {"straight", FIELD_BOOL, AT(TacticsAbility, straight), "It can be aimed only along a straight line of neighbours."},
    {"announced", FIELD_BOOL, AT(TacticsAbility, announced),
     "A use only marks its aim. It lands as its user's next go starts."},
    {"fixed_aim", FIELD_BOOL, AT(TacticsAbility, fixed_aim),
     "Once announced, its aim stays put when its user is moved."},
    {"fight", FIELD_OPTIONAL, AT(TacticsAbility, fight), "Makes it a weapon.", .shape = &fight_shape},
    {"ai_value", FIELD_NUM, AT(TacticsAbility, ai_value), "What bots add to the worth of a use, in points of health.",
     .min = -NUM_LIMIT, .max = NUM_LIMIT},
};

static AimKind ability_aim(const TacticsAbility *ability) {
    if (ability->fight) return AIM_UNIT;
    const bool fixed_range = !ability->range.phrase.term;
    if (fixed_range && !ability->range.constant) return AIM_NOTHING;
    bool any_needs_no_unit = false;
    bool all_need_room = ability->base.effects.count > 0;
    EACH_EFFECT(effect, ability->base.effects, NULL) {
        if (effect_is_on_tile(effect)) any_needs_no_unit = true;
        if (!effect_needs_free_tile(effect)) all_need_room = false;
    }
    const AimKind at_tile = all_need_room ? AIM_FREE_TILE : AIM_TILE;
    switch (phrase_tag(&ability->base.target)) {
    case TARGET_CHOSEN: return any_needs_no_unit ? at_tile : AIM_UNIT;
    case TARGET_OCCUPANT: return AIM_UNIT;
    case TARGET_TILE: return at_tile;
    case TARGET_NEIGHBOURS: return fixed_range && ability->range.constant <= NUM(1) ? AIM_NOTHING : AIM_TILE;
    case TARGET_AREA: return AIM_TILE;
    default: return AIM_NOTHING;
    }
}

// It is aimed at the attacker, or it damages someone other than its owner.
static bool ability_strikes_back(const Ability *ability) {
    const Phrase *target = &ability->target;
    if (!target->term || phrase_is(target, "self")) return false;
    if (phrase_is(target, "triggerer") || phrase_is(target, "victim") || phrase_tag(target) == TARGET_CHOSEN)
        return true;
    EACH_EFFECT(effect, ability->effects, NULL)
        if (phrase_tag(effect) == EFFECT_DAMAGE) return true;
    return false;
}

static void check_weapon(Loader *loader, const Json *value, const TacticsAbility *ability) {
    static const char *const clashes[][2] = {{"chance", "`fight.accuracy` is the chance that a strike hits"},
                                             {"repeat", "`fight.strikes` says how often a weapon strikes"}};
    const Json *fight = json_get(value, "fight");
    if (ability_trigger(&ability->base) != TRIGGER_ACTIVATE || phrase_tag(&ability->base.target) != TARGET_CHOSEN)
        problem_error(loader->problems, fight, "conflict", "a weapon has `trigger: activate` and `target: chosen`");
    if (ability->announced)
        problem_error(loader->problems, json_get(value, "announced"), "conflict", "a fight cannot be announced");
    for (size_t index = 0; index < COUNT_OF(clashes); index++)
        if (is_given(value, clashes[index][0]))
            problem_error(loader->problems, json_get(value, clashes[index][0]), "conflict", "%s", clashes[index][1]);
    const Expression *const amounts[] = {&ability->fight->strikes, &ability->fight->accuracy, &ability->range};
    for (size_t index = 0; index < COUNT_OF(amounts); index++)
        if (expression_is_zero(amounts[index]))
            problem_warning(loader->problems, fight, "unused", "with 0 `strikes`, `accuracy` or `range` it never hits");
    if (ability->fight->first_strike && !ability->fight->counters)
        problem_warning(loader->problems, fight, "unused",
                        "with `counters: false`, `first_strike` only cancels the defender's");
}

static void check_aiming(Loader *loader, const Json *value, const TacticsAbility *ability) {
    const bool is_used = ability_trigger(&ability->base) == TRIGGER_ACTIVATE;
    if (ability->announced && !is_used)
        problem_warning(loader->problems, json_get(value, "announced"), "unused",
                        "only `trigger: activate` is announced");
    if (ability->fixed_aim && (!ability->announced || ability->aim == AIM_NOTHING))
        problem_warning(loader->problems, json_get(value, "fixed_aim"), "unused",
                        "has no effect unless the ability is `announced` and aimed");
    if (ability->straight && (!is_used || ability->aim == AIM_NOTHING))
        problem_warning(loader->problems, json_get(value, "straight"), "unused",
                        "has no effect, as no command aims this");
}

static void ability_finish(Loader *loader, const Json *value, void *object) {
    TacticsAbility *ability = object;
    ability->aim = ability_aim(ability);
    ability->strikes_back = ability_strikes_back(&ability->base);
    if (ability->fight) check_weapon(loader, value, ability);
    check_aiming(loader, value, ability);
    if (is_given(value, "area") && phrase_tag(&ability->base.target) != TARGET_AREA)
        problem_warning(loader->problems, json_get(value, "area"), "unused", "has no effect without `target: area`");
    const int32_t trigger = ability_trigger(&ability->base);
    if (is_given(value, "cost") && trigger != TRIGGER_ACTIVATE && trigger != TRIGGER_NONE)
        problem_warning(loader->problems, json_get(value, "cost"), "unused", "only `trigger: activate` is paid for");
    if (trigger != TRIGGER_ACTIVATE || is_given(value, "target")) return;
    EACH_EFFECT(effect, ability->base.effects, NULL)
        if (phrase_tag(effect) == EFFECT_DAMAGE)
            problem_warning(loader->problems, value, "conflict",
                            "with no `target` it damages its own user; try `target: chosen`, or say `target: self`");
}

const Shape tactics_ability_shape = {"ability", "When something happens, to whom, and what.",
                                     SHAPE_OF(TacticsAbility, tactics_ability_fields), .base = &ability_shape,
                                     .finish = ability_finish};

static const Field tactics_status_fields[] = {
    {"held", STATUS_FLAG(FLAG_HELD), .help = "Its bearer cannot move."},
    {"disarmed", STATUS_FLAG(FLAG_DISARMED), .help = "Its bearer cannot use abilities."},
    {"anchored", STATUS_FLAG(FLAG_ANCHORED), .help = "Its bearer cannot be pushed or pulled."},
    {"ignores_zones", STATUS_FLAG(FLAG_IGNORES_ZONES), .help = "Zones of control do not stop its bearer."},
    {"no_zone", STATUS_FLAG(FLAG_NO_ZONE), .help = "Its bearer has no zone of control."},
};

static const Shape tactics_status_shape = {"status", "Something that stays on a unit for a number of rounds.",
                                           SHAPE_OF(Status, tactics_status_fields), .base = &status_shape};

static const Field terrain_rule_fields[] = {
    {"trait", TESTED_TRAIT, AT(TerrainRule, trait), "The units that it is for.", FIELD_REQUIRED},
    {"cost", FIELD_INT, AT(TerrainRule, cost), "What entering takes them; by default the terrain's own.", .initial = 1,
     .min = 1, .max = POINT_LIMIT},
    {"blocks", FIELD_BOOL, AT(TerrainRule, blocks), "They cannot enter; by default as the terrain says."},
    {"modify", MODIFIERS, AT(TerrainRule, modify), "Changes to their stats, in place of the terrain's own."},
};

static const Shape terrain_rule_shape = {"terrain_rule", "What a terrain is to the units with one trait.",
                                         SHAPE_OF(TerrainRule, terrain_rule_fields)};

static const Field terrain_fields[] = {
    {"cost", FIELD_INT, AT(TacticsTerrain, cost), "The points that entering it takes.", .initial = 1, .min = 1,
     .max = POINT_LIMIT},
    {"blocks", FIELD_BOOL, AT(TacticsTerrain, blocks), "No unit can enter it."},
    {"blocks_sight", FIELD_BOOL, AT(TacticsTerrain, blocks_sight), "Nothing is seen through it."},
    {"pit", FIELD_BOOL, AT(TacticsTerrain, pit), "It blocks, and a unit that it blocks dies if pushed into it."},
    {TRAITS(TacticsTerrain)},
    {"modify", MODIFIERS, AT(TacticsTerrain, modify), "Changes to the stats of a unit that stands on it."},
    {"for", FIELD_LIST, AT(TacticsTerrain, by_trait), "What differs by kind of unit. The first that fits counts.",
     ITEMS(TerrainRule, FIELD_STRUCT, .shape = &terrain_rule_shape)},
};

static void finish_tactics_terrain(Loader *loader, const Json *value, void *object) {
    TacticsTerrain *terrain = object;
    terrain->blocks |= terrain->pit;
    for (uint32_t index = 0; index < terrain->by_trait.count; index++) {
        TerrainRule *rule = (TerrainRule *)&terrain->by_trait.items[index];
        const Json *written = json_item(json_get(value, "for"), index);
        if (!is_given(written, "cost")) rule->cost = terrain->cost;
        if (!is_given(written, "blocks")) rule->blocks = terrain->blocks;
        if (!is_given(written, "modify")) rule->modify = terrain->modify;
        if (rule->blocks && (is_given(written, "cost") || is_given(written, "modify")))
            problem_warning(loader->problems, written, "unused", "these units cannot enter; add `blocks: false`");
        else if (written->count == 1)
            problem_warning(loader->problems, written, "unused", "changes nothing; give `cost`, `blocks` or `modify`");
    }
}

static const Shape tactics_terrain_shape = {"terrain", "What a symbol of the grid stands for.",
                                            SHAPE_OF(TacticsTerrain, terrain_fields), .finish = finish_tactics_terrain};

static const Field ground_fields[] = {
    {"abilities", ABILITIES, AT(Ground, abilities), "What it does on `enter`, `round`, `turn_end` and `expire`."},
    {"blocks_sight", FIELD_BOOL, AT(Ground, blocks_sight), "Nothing is seen through it."},
    {TRAITS(Ground)},
};

static const Shape ground_shape = {"ground", "Something that lies on a tile, such as fire or a trap.",
                                   SHAPE_OF(Ground, ground_fields)};

static const Field health_fields[] = {
    {"max", FIELD_NUM, AT(TacticsHealth, max), "The health that it starts with.", FIELD_REQUIRED, .min = 1,
     .max = NUM_LIMIT},
};

static const Shape health_shape = {"health", "Lets a unit be hurt.", SHAPE_OF(TacticsHealth, health_fields),
                                   .shorthand = "max"};

static const Field actor_fields[] = {
    {"initiative", FIELD_NUM, AT(ActorSettings, initiative), "The highest goes first.", .min = -COORDINATE_LIMIT,
     .max = COORDINATE_LIMIT},
    {"aggro", FIELD_INT, AT(ActorSettings, aggro),
     "It sleeps until it is hurt or an enemy is this close; -1 never sleeps.", .initial = ALWAYS_AWAKE,
     .min = ALWAYS_AWAKE, .max = TURN_LIMIT},
    {"moves", FIELD_INT, AT(ActorSettings, moves),
     "What it can spend on steps in a go, apart from its points; -1 pays with points.", .initial = MOVES_BY_POINTS,
     .min = MOVES_BY_POINTS, .max = POINT_LIMIT},
    {"zone_of_control", FIELD_BOOL, AT(ActorSettings, zone_of_control),
     "An enemy that steps next to it moves no further in that go."},
    {"ignores_zones", FIELD_BOOL, AT(ActorSettings, ignores_zones), "Zones of control do not stop it."},
};

static const Shape actor_shape = {"actor", "Gives a unit a go in each turn.", SHAPE_OF(ActorSettings, actor_fields)};

static const Field loot_fields[] = {
    {"cost", FIELD_INT, AT(LootSettings, cost), "The points that harvesting it takes.", .initial = 1,
     .max = POINT_LIMIT},
    {"gives", SEAT_AMOUNTS, AT(LootSettings, gives), "What it adds to the resources or the counters of the seat."},
};

static const Shape loot_shape = {"loot", "Something to harvest. It does not block its tile.",
                                 SHAPE_OF(LootSettings, loot_fields)};

static const Field worth_fields[] = {
    {"kill", FIELD_NUM, AT(ExperienceWorth, kill), "For killing it."},
    {"fight", FIELD_NUM, AT(ExperienceWorth, fight), "For a fight with it that both survive."},
};

static const Shape worth_shape = {"worth", "What an enemy adds to its counter `experience`.",
                                  SHAPE_OF(ExperienceWorth, worth_fields), .shorthand = "kill"};

static const Field promotion_fields[] = {
    {"to", FIELD_REF, AT(Promotion, to), "What it becomes, with full health.", FIELD_REQUIRED, .section = "templates"},
    {"experience", FIELD_NUM, AT(Promotion, experience), "The experience that this takes, and uses up.", FIELD_REQUIRED,
     .min = 1, .max = NUM_LIMIT},
};

static const Shape promotion_shape = {"promotion", "What an actor becomes with enough experience.",
                                      SHAPE_OF(Promotion, promotion_fields)};

static const Field template_fields[] = {
    {"health", FIELD_OPTIONAL, AT(TacticsTemplate, health), "Without it, damage does nothing.", .shape = &health_shape},
    {"actor", FIELD_OPTIONAL, AT(TacticsTemplate, actor), "Without it, it only blocks its tile.",
     .shape = &actor_shape},
    {"loot", FIELD_OPTIONAL, AT(TacticsTemplate, loot), "Makes it loot instead of a unit.", .shape = &loot_shape},
    {"armor", FIELD_STRUCT, AT(TacticsTemplate, armor), "The shares of damage that it resists.", .shape = &armor_shape},
    {"immune", IMMUNITY, AT(TacticsTemplate, immune), "Damage kinds and statuses that do nothing to it."},
    {"output", FIELD_NUM, AT(TacticsTemplate, output), "Scales the damage of its own abilities.", .initial = NUM_ONE},
    {"blocks_sight", FIELD_BOOL, AT(TacticsTemplate, blocks_sight), "Nothing is seen through it."},
    {"evasion", FIELD_NUM, AT(TacticsTemplate, evasion), "Taken off the chance that a strike in a fight hits it.",
     .max = NUM_ONE},
    {"pushable", FIELD_BOOL, AT(TacticsTemplate, pushable), "It can be pushed and pulled though it is no actor."},
    {"anchored", FIELD_BOOL, AT(TacticsTemplate, anchored), "It cannot be pushed or pulled though it is an actor."},
    {"worth", FIELD_STRUCT, AT(TacticsTemplate, worth), "The experience that an enemy gains from it.",
     .shape = &worth_shape},
    {"promotion", FIELD_OPTIONAL, AT(TacticsTemplate, promotion), "What it becomes with enough experience.",
     .shape = &promotion_shape},
    {"price", FIELD_NUM, AT(TacticsTemplate, price), "What it takes of a squad's budget.", FIELD_UNHASHED},
    {TRAITS(TacticsTemplate)},
    {"stats", COUNTER_VALUES, AT(TacticsTemplate, stats), "Its own counters, with their starting values."},
    {"abilities", ABILITIES, AT(TacticsTemplate, abilities), "What it can do, and what it does by itself."},
    {"drops", FIELD_LIST, AT(TacticsTemplate, drops), "The loot that it leaves when it dies.",
     ITEMS(const TacticsTemplate *, FIELD_REF, .section = "templates")},
};

// Experience is an ordinary counter, which these fields declare, so that abilities read it and runs carry it.
static const Json *declare_experience(Loader *loader, const Json *template) {
    if (!is_given(template, "worth") && !is_given(template, "promotion")) return template;
    const Json *stats = is_given(template, "stats") ? json_get(template, "stats")
                                                    : json_new(loader->scratch, JSON_OBJECT, NULL, template);
    const bool is_declared = is_given(stats, "experience") || is_given(json_get(loader->root, "stats"), "experience");
    if (!json_is(stats, JSON_OBJECT) || is_declared) return template;
    stats = json_with(loader->scratch, stats, "experience", json_new_num(loader->scratch, 0, template));
    return json_with(loader->scratch, template, "stats", stats);
}

static const Shape tactics_template_shape = {"template", "An actor, an object such as a door, or loot.",
                                             SHAPE_OF(TacticsTemplate, template_fields), .prepare = declare_experience};

static const Field placement_fields[] = {
    {"template", FIELD_REF, AT(UnitPlacement, template), "What it is.", FIELD_REQUIRED, .section = "templates"},
    {"seat", FIELD_INT, AT(UnitPlacement, seat), "Whose it is; -1 is nobody's. An actor needs one.", .initial = NO_SEAT,
     .min = NO_SEAT, .max = SEAT_LIMIT - 1},
    {"at", FIELD_CELL, AT(UnitPlacement, at), "Its tile.", FIELD_REQUIRED},
    {"health", FIELD_NUM, AT(UnitPlacement, health), "The health that it starts with, if not all of it."},
    {"statuses", FIELD_LIST, AT(UnitPlacement, statuses), "The statuses that it starts with, in order.",
     ITEMS(StatusGrant, FIELD_STRUCT, .shape = &status_grant_shape)},
};

static const Shape placement_shape = {"placement", "A unit or loot that a level starts with.",
                                      SHAPE_OF(UnitPlacement, placement_fields)};

static const Field ground_placement_fields[] = {
    {"ground", FIELD_REF, AT(GroundPlacement, ground), "What it is.", FIELD_REQUIRED, .section = "grounds"},
    {"at", FIELD_CELL, AT(GroundPlacement, at), "Its tile.", FIELD_REQUIRED},
    {"turns", FIELD_INT, AT(GroundPlacement, turns), "How long it lasts; 0 is for ever.", .max = TURN_LIMIT},
};

static const Shape ground_placement_shape = {"ground_placement", "A ground that a level starts with.",
                                             SHAPE_OF(GroundPlacement, ground_placement_fields)};

static const Field tactics_goal_fields[] = {
    {"seat", FIELD_INT, AT(TacticsGoal, seat), "Who wins by it.", .max = SEAT_LIMIT - 1},
    {"reach", FIELD_CELL, AT(TacticsGoal, reach), "One of the seat's actors stands on this tile."},
    {"survive", FIELD_INT, AT(TacticsGoal, survive), "This many turns are over.", .max = TURN_LIMIT},
    {"destroy", FIELD_REF, AT(TacticsGoal, destroy), "Nothing of this template is left.", .section = "templates"},
    {"collect", STAT_AMOUNTS, AT(TacticsGoal, collect), "The seat's resources or counters have reached these amounts."},
};

static void goal_finish(Loader *loader, const Json *value, void *object) {
    TacticsGoal *goal = object;
    goal->has_reach = is_given(value, "reach");
    if (!goal->has_reach && !goal->survive && !goal->destroy && !goal->collect.count)
        problem_error(loader->problems, value, "missing_field", "a goal needs reach, survive, destroy or collect");
}

static const Shape goal_shape = {"goal", "One way to win: all of its parts hold at once.",
                                 SHAPE_OF(TacticsGoal, tactics_goal_fields), .finish = goal_finish};

const char *const tactics_stagger_names[] = {"odd_rows", "even_rows", "odd_columns", "even_columns", NULL};

static const Field map_fields[] = {
    {"rows", FIELD_LIST, AT(TacticsMap, rows), "A terrain symbol for each tile, row 0 first.",
     FIELD_REQUIRED | FIELD_DRAWN, ITEMS(const char *, FIELD_TEXT)},
    {"neighbours", FIELD_INT, AT(TacticsMap, grid.neighbours), "6 for hexes. Squares have 4, or 8 with the diagonals.",
     .initial = HEX_SIDES, .min = SQUARE_SIDES, .max = TILE_SIDES},
    {"stagger", FIELD_CHOICE, AT(TacticsMap, grid.stagger), "Which rows are shifted right, or which columns down.",
     .choices = tactics_stagger_names},
    MAP_FILE_FIELD,
    MAP_LEGEND_FIELD,
};

static void finish_tactics_map(Loader *loader, const Json *value, void *object) {
    const TileGrid *grid = &((const TacticsMap *)object)->grid;
    if (grid->neighbours % 2)
        problem_error(loader->problems, json_get(value, "neighbours"), "out_of_bounds",
                      "must be 6 for hexes, or 4 or 8 for squares");
    else if (!tiles_are_hexes(grid) && is_given(value, "stagger"))
        problem_error(loader->problems, json_get(value, "neighbours"), "conflict",
                      "squares have no `stagger`, and cannot come from a hexagonal map");
}

static const Shape map_shape = {"grid", "The tiles of a level.", SHAPE_OF(TacticsMap, map_fields), .shorthand = "file",
                                .finish = finish_tactics_map};

static const Field squad_fields[] = {
    {"budget", FIELD_NUM, AT(SquadChoice, budget),
     "The most that its units may cost; by default what the level's own do."},
    {"from", FIELD_LIST, AT(SquadChoice, from), "The units to choose from; by default the level's own of seat 0.",
     ITEMS(const TacticsTemplate *, FIELD_REF, .section = "templates")},
    {"most", FIELD_INT, AT(SquadChoice, most), "The most units that it may have.", .initial = SQUAD_SIZE_LIMIT,
     .min = 1, .max = SQUAD_SIZE_LIMIT},
};
static const Shape squad_shape = {"squad", "The squads that a playtest tries in place of seat 0's.",
                                  SHAPE_OF(SquadChoice, squad_fields), .shorthand = "budget"};

static const Field tactics_level_fields[] = {
    {"grid", FIELD_STRUCT, AT(TacticsLevel, map), "Its tiles.", FIELD_REQUIRED | FIELD_DRAWN, .shape = &map_shape},
    MAP_FIELD,
    MAP_LEGEND_FIELD,
    {"seats", FIELD_INT, AT(TacticsLevel, written_seats),
     "How many seats play; by default two, or as many as its units and goals name.", .max = SEAT_LIMIT},
    {"teams", TEAMS, AT(TacticsLevel, teams), TEAMS_HELP},
    {"first_seat", FIELD_INT, AT(TacticsLevel, first_seat), "With `turns: sides`, the seat that starts each turn.",
     .max = SEAT_LIMIT - 1},
    {"units", FIELD_LIST, AT(TacticsLevel, units), "Units and loot, which take their ids in this order.",
     ITEMS(UnitPlacement, FIELD_STRUCT, .shape = &placement_shape)},
    {"grounds", FIELD_LIST, AT(TacticsLevel, grounds), "Grounds, oldest first.",
     ITEMS(GroundPlacement, FIELD_STRUCT, .shape = &ground_placement_shape)},
    {"goals", FIELD_LIST, AT(TacticsLevel, goals), "Ways to win besides destroying every enemy actor.",
     ITEMS(TacticsGoal, FIELD_STRUCT, .shape = &goal_shape)},
    {"squad", FIELD_OPTIONAL, AT(TacticsLevel, squad), "The squads that a playtest tries in place of seat 0's.",
     FIELD_UNHASHED, .shape = &squad_shape},
    {"stats", COUNTER_VALUES, AT(TacticsLevel, stats), "Counters that `state.` names, with their starting values."},
    {"seat_stats", COUNTER_VALUES, AT(TacticsLevel, seat_stats),
     "Counters that each seat starts with; `owner.` names them."},
    {"abilities", ABILITIES, AT(TacticsLevel, abilities), "The level's own, which are on seat 0's side."},
};

static const Shape tactics_level_shape = {"level", "One encounter.", SHAPE_OF(TacticsLevel, tactics_level_fields),
                                          .base = &ability_level_shape};

const char *const tactics_turn_order_names[] = {"goes", "sides", NULL};

static const Field rules_fields[] = {
    {"turns", FIELD_CHOICE, AT(TacticsRules, turns),
     "Whether units go one by one by initiative, or each seat moves all of its own in any order.",
     .choices = tactics_turn_order_names},
    {"undo", FIELD_BOOL, AT(TacticsRules, undo),
     "A move that set nothing off can be taken back. With `turns: sides` it is on unless false is written."},
    {"pass_allies", FIELD_BOOL, AT(TacticsRules, pass_allies), "A move may pass through allied actors."},
    {"move_after_acting", FIELD_BOOL, AT(TacticsRules, move_after_acting),
     "An actor keeps its `moves` when it spends points."},
    {"rounds_per_turn", FIELD_INT, AT(TacticsRules, rounds_per_turn), "The rounds that pass for everything in a turn.",
     .initial = 10, .min = 1, .max = POINT_LIMIT},
    {"max_turns", FIELD_INT, AT(TacticsRules, max_turns), "After this many turns the game is a timeout.",
     .initial = 200, .min = 1, .max = TURN_LIMIT},
};

static void finish_tactics_rules(Loader *loader, const Json *value, void *object) {
    (void)loader;
    TacticsRules *rules = object;
    if (!is_given(value, "undo")) rules->undo = rules->turns == TURNS_BY_SIDE;
}

static const Shape tactics_rules_shape = {"rules", "The settings of the ruleset.", SHAPE_OF(TacticsRules, rules_fields),
                                          .finish = finish_tactics_rules};

static const Field game_fields[] = {
    {"rules", FIELD_STRUCT, AT(TacticsGame, rules), "The settings of the ruleset.", .shape = &tactics_rules_shape},
    {"terrain", FIELD_MAP, AT(TacticsGame, terrain), "Terrain by its symbol; \".\" and \"#\" are built in.",
     .shape = &tactics_terrain_shape},
    {"statuses", FIELD_MAP, AT(TacticsGame, base.statuses), "Statuses by id.", .shape = &tactics_status_shape},
    {"grounds", FIELD_MAP, AT(TacticsGame, grounds), "Grounds by id.", FIELD_INHERITS, .shape = &ground_shape},
    {"templates", FIELD_MAP, AT(TacticsGame, templates), "Units and loot by id.", FIELD_INHERITS,
     .shape = &tactics_template_shape},
    {"levels", FIELD_MAP, AT(TacticsGame, levels), "Levels by id.", FIELD_REQUIRED, .shape = &tactics_level_shape},
};

// The built-in terrain is ordinary content under the author's own, so it can be named and given traits.
static const Json *add_built_in_terrain(Loader *loader, const Json *game) {
    static const char text[] = "{\".\": {}, \"#\": {\"blocks\": true, \"blocks_sight\": true}}";
    const Json *built_in = json_parse(loader->scratch, text, strlen(text), 0, loader->problems);
    if (!built_in) return NULL;
    const Json *terrain = is_given(game, "terrain") ? json_get(game, "terrain") : built_in;
    if (!json_is(terrain, JSON_OBJECT)) return game;
    for (uint32_t index = 0; index < built_in->count && terrain; index++) {
        const Json *plain = built_in->items[index];
        const Json *merged = is_given(terrain, plain->key)
                                 ? json_merge_patch(loader->scratch, plain, json_get(terrain, plain->key))
                                 : plain;
        terrain = json_with(loader->scratch, terrain, plain->key, merged);
    }
    return json_with(loader->scratch, game, "terrain", terrain);
}

const Shape tactics_game_shape = {"tactics", "A tactics game on hexes or squares.", SHAPE_OF(TacticsGame, game_fields),
                                  .base = &ability_game_shape, .prepare = add_built_in_terrain};
