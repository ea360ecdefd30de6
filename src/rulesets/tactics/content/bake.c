// Turns each level's rows into a grid, and checks what only the whole game can show.
#include "ability/terms.h"
#include "rulesets/tactics/content/content.h"
#include "rulesets/tactics/rules/goals.h"

#include <string.h>

#define GROUND_TRIGGERS                                                                        \
    (TRIGGER_BIT(TRIGGER_ENTER) | TRIGGER_BIT(TRIGGER_ROUND) | TRIGGER_BIT(TRIGGER_TURN_END) | \
     TRIGGER_BIT(TRIGGER_EXPIRE))
#define LEVEL_TRIGGERS                                                                        \
    (TRIGGER_BIT(TRIGGER_NONE) | TRIGGER_BIT(TRIGGER_ACTIVATE) | TRIGGER_BIT(TRIGGER_EVENT) | \
     TRIGGER_BIT(TRIGGER_TURN_START) | TRIGGER_BIT(TRIGGER_TURN_END))
#define LOOT_TRIGGERS (TRIGGER_BIT(TRIGGER_HARVEST) | TRIGGER_BIT(TRIGGER_SPAWN))
#define UNIT_TRIGGERS (~(TRIGGER_BIT(TRIGGER_NONE) | TRIGGER_BIT(TRIGGER_EXPIRE) | TRIGGER_BIT(TRIGGER_HARVEST)))

static const Json *source_item(const Json *object, const char *key, uint32_t index) {
    return json_item(json_get(object, key), index);
}

static void check_terrain(TacticsTerrain *terrain, Loader *loader) {
    terrain->solid = strcmp(terrain->definition.id, "#") == 0;
    symbol_check(loader, &terrain->definition);
}

// `owners` notes, by word, the last definition to have an ability with that id.
static void check_abilities(Loader *loader, const Definition **owners, const Definition *owner,
                            const Abilities *abilities, uint32_t triggers, const char *noun) {
    const bool has_rounds = triggers == UNIT_TRIGGERS;
    for (uint32_t index = 0; index < abilities->count; index++) {
        const Ability *ability = abilities->items[index];
        const Expression *cooldown = &tactics_ability(ability)->cooldown;
        const Json *source = source_item(owner->source, "abilities", index);
        const int32_t trigger = ability_trigger(ability);
        const bool commanded = trigger == TRIGGER_NONE || trigger == TRIGGER_ACTIVATE;
        if (!(triggers & TRIGGER_BIT(trigger)) && trigger == TRIGGER_NONE)
            problem_error(loader->problems, source, "missing_field", "%s's ability needs a `trigger`", noun);
        else if (!(triggers & TRIGGER_BIT(trigger)))
            problem_error(loader->problems, source, "bad_trigger", "\"%s\" never fires for %s",
                          ability->trigger.term->name, noun);
        else if (commanded && !ability->id)
            problem_error(loader->problems, source, "missing_field", "needs an `id`, for a command to name it");
        else if (commanded && owners[ability->id] == owner)
            problem_error(loader->problems, source, "conflict", "an earlier ability here has the same `id`");
        if (commanded) owners[ability->id] = owner;
        if (!has_rounds && (cooldown->constant || cooldown->phrase.term))
            problem_error(loader->problems, source, "conflict", "no rounds pass for %s, so it has no `cooldown`", noun);
    }
}

static void check_template(const TacticsTemplate *template, Loader *loader) {
    const Json *source = template->definition.source;
    if (template->loot && (template->health || template->actor || template->blocks_sight))
        problem_error(loader->problems, json_get(source, "loot"), "conflict",
                      "loot has no `health`, `actor` or `blocks_sight`; a chest is a unit that `drops` loot");
    for (uint32_t index = 0; index < template->drops.count; index++) {
        const TacticsTemplate *drop = template->drops.items[index];
        if (!drop->loot)
            problem_error(loader->problems, source_item(source, "drops", index), "conflict",
                          "\"%s\" is not loot; a `death` ability can `summon` a unit", drop->definition.id);
    }
}

static bool read_tile_map(const TacticsGame *game, Loader *loader, const Json *source, TacticsMap *map) {
    Symbols symbols;
    if (!symbols_read(loader, &game->terrain, &map->rows, json_get(source, "rows"), &symbols)) return false;
    if (NUM(int_max(symbols.columns, symbols.rows)) > COORDINATE_LIMIT)
        return problem_error(loader->problems, source, "limit", "a side of the grid is past the limit of 100000 tiles");
    map->grid.columns = symbols.columns;
    map->grid.rows = symbols.rows;
    map->terrain = symbols.terrain;
    return true;
}

// The tile, or NO_TILE after a problem. A ground may lie on any terrain but "#", and a unit only where it can stand.
static Tile check_cell(const TacticsGame *game, Loader *loader, const TacticsMap *map, const Json *source, Cell cell,
                       const TacticsTemplate *unit) {
    const Tile tile = tile_at(&map->grid, cell);
    if (tile == NO_TILE) {
        problem_error(loader->problems, source, "off_grid", "[%d, %d] is off the grid, whose last tile is [%d, %d]",
                      cell.column, cell.row, map->grid.columns - 1, map->grid.rows - 1);
        return NO_TILE;
    }
    const TacticsTerrain *terrain = section_at(&game->terrain, map->terrain[tile]);
    if (!terrain->solid && !(unit && terrain_rule(terrain, unit).blocks)) return tile;
    problem_error(loader->problems, source, "blocked", "[%d, %d] is \"%s\", which blocks", cell.column, cell.row,
                  terrain->definition.id);
    return NO_TILE;
}

static void check_placement(Loader *loader, const Json *source, const UnitPlacement *unit) {
    const TacticsTemplate *template = unit->template;
    const Json *health = json_get(source, "health");
    if (template->actor && unit->seat == NO_SEAT)
        problem_error(loader->problems, source, "missing_field", "\"%s\" is an actor, and needs a `seat`",
                      template->definition.id);
    if (template->loot && unit->statuses.count)
        problem_error(loader->problems, json_get(source, "statuses"), "conflict", "loot has no statuses");
    if (!health || health->type == JSON_NULL) return;
    if (!template->health)
        problem_error(loader->problems, health, "conflict", "\"%s\" has no `health`", template->definition.id);
    else if (!unit->health)
        problem_error(loader->problems, health, "out_of_bounds", "must be above 0");
    else if (unit->health > template->health->max && !unit->statuses.count)
        problem_error(loader->problems, health, "out_of_bounds", "is above the `health.max` of \"%s\"",
                      template->definition.id);
}

static void check_units(const TacticsGame *game, Loader *loader, TacticsLevel *level) {
    if (level->units.count > ENTITY_LIMIT) {
        problem_error(loader->problems, json_get(level->base.definition.source, "units"), "limit",
                      "a level has at most %d units", ENTITY_LIMIT);
        return;
    }
    bool *taken = arena_new(loader->scratch, tile_count(&level->map.grid), sizeof *taken);
    for (uint32_t index = 0; taken && index < level->units.count; index++) {
        const UnitPlacement *unit = &level->units.items[index];
        const Json *source = source_item(level->base.definition.source, "units", index);
        check_placement(loader, source, unit);
        if (unit->template->actor && unit->seat != NO_SEAT) level->seats_with_actors |= seat_bit(unit->seat);
        const Tile tile = check_cell(game, loader, &level->map, json_get(source, "at"), unit->at, unit->template);
        if (tile == NO_TILE || unit->template->loot) continue;
        if (taken[tile])
            problem_error(loader->problems, json_get(source, "at"), "occupied", "another unit is already at [%d, %d]",
                          unit->at.column, unit->at.row);
        taken[tile] = true;
    }
}

static bool level_places(const TacticsLevel *level, const TacticsTemplate *template) {
    EACH(const UnitPlacement, unit, level->units) {
        if (unit->template == template) return true;
    }
    return false;
}

static void check_goals(const TacticsGame *game, Loader *loader, const TacticsLevel *level) {
    if (level->goals.count > GOAL_LIMIT) {
        problem_error(loader->problems, json_get(level->base.definition.source, "goals"), "limit",
                      "a level has at most %d goals", GOAL_LIMIT);
        return;
    }
    for (uint32_t index = 0; index < level->goals.count; index++) {
        const TacticsGoal *goal = &level->goals.items[index];
        const Json *source = source_item(level->base.definition.source, "goals", index);
        if (goal->has_reach) check_cell(game, loader, &level->map, json_get(source, "reach"), goal->reach, NULL);
        if (goal->destroy && !level_places(level, goal->destroy))
            problem_error(loader->problems, json_get(source, "destroy"), "conflict",
                          "the level starts with no \"%s\", so this would hold at once", goal->destroy->definition.id);
        if (goal->survive > game->rules.max_turns)
            problem_warning(loader->problems, json_get(source, "survive"), "unreachable",
                            "the game times out after %d turns", game->rules.max_turns);
        EACH(const StatChange, wanted, goal->collect) {
            if (wanted->name.stat || wanted->name.whose != WHOSE_BARE)
                problem_error(loader->problems, json_get(source, "collect"), "conflict",
                              "takes the plain names of the seat's resources and counters");
        }
    }
}

static void bake_goals(Loader *loader, TacticsLevel *level) {
    Ending *wins = arena_new(loader->arena, level->goals.count, sizeof *wins);
    Phrase *conditions = arena_new(loader->arena, level->goals.count, sizeof *conditions);
    if (!wins || !conditions) return;
    for (uint32_t index = 0; index < level->goals.count; index++) {
        const TacticsGoal *goal = &level->goals.items[index];
        conditions[index] = (Phrase){&tactics_goal_term, goal};
        wins[index] = (Ending){.when = {&conditions[index], 1}, .seats = {&goal->seat, 1}};
    }
    level->base.baked_wins = (EndingList){wins, level->goals.count};
}

static void count_seat(Loader *loader, TacticsLevel *level, const char *list, uint32_t index, int32_t seat) {
    if (seat < level->seat_count) return;
    if (level->written_seats)
        problem_error(loader->problems, json_get(source_item(level->base.definition.source, list, index), "seat"),
                      "unknown_seat", "the level has `seats: %d`, and they are numbered from 0",
                      (int)level->seat_count);
    else
        level->seat_count = seat + 1;
}

static void count_seats(Loader *loader, TacticsLevel *level) {
    level->seat_count = level->written_seats ? level->written_seats : DEFAULT_SEAT_COUNT;
    for (uint32_t index = 0; index < level->units.count; index++)
        count_seat(loader, level, "units", index, level->units.items[index].seat);
    for (uint32_t index = 0; index < level->goals.count; index++)
        count_seat(loader, level, "goals", index, level->goals.items[index].seat);
    teams_check(loader, json_get(level->base.definition.source, "teams"), &level->teams, level->seat_count);
}

// A seat with no actor can never be beaten, which is unlikely to be meant when its number was only skipped.
static void check_skipped_seats(Loader *loader, const TacticsLevel *level) {
    if (level->written_seats || level->seat_count == DEFAULT_SEAT_COUNT) return;
    for (int32_t seat = 0; seat < level->seat_count - 1; seat++) {
        if (level->seats_with_actors & seat_bit(seat)) continue;
        problem_warning(loader->problems, json_get(level->base.definition.source, "units"), "empty_seat",
                        "seat %d has no actor, so it can never be beaten; number the seats from 0 without a gap, or "
                        "say `seats: %d` if that is meant",
                        (int)seat, (int)level->seat_count);
    }
}

static void bake_level(const TacticsGame *game, Loader *loader, TacticsLevel *level) {
    const Json *source = level->base.definition.source;
    count_seats(loader, level);
    ability_level_check(loader, &level->base, level->seat_count);
    if (!read_tile_map(game, loader, json_get(source, "grid"), &level->map)) return;
    check_units(game, loader, level);
    check_skipped_seats(loader, level);
    for (uint32_t index = 0; index < level->grounds.count; index++) {
        const Json *at = json_get(source_item(source, "grounds", index), "at");
        check_cell(game, loader, &level->map, at, level->grounds.items[index].at, NULL);
    }
    check_goals(game, loader, level);
    bake_goals(loader, level);
}

static void check_every_ability(const TacticsGame *game, Loader *loader) {
    const Definition **owners = arena_new(loader->scratch, loader->words->entries.count, sizeof(const Definition *));
    if (!owners) return;
    for (uint32_t index = 0; index < game->base.statuses.count; index++) {
        const Status *status = section_at(&game->base.statuses, index);
        check_abilities(loader, owners, &status->definition, &status->abilities, UNIT_TRIGGERS, "a status");
    }
    for (uint32_t index = 0; index < game->grounds.count; index++) {
        const Ground *ground = section_at(&game->grounds, index);
        check_abilities(loader, owners, &ground->definition, &ground->abilities, GROUND_TRIGGERS, "a ground");
    }
    for (uint32_t index = 0; index < game->templates.count; index++) {
        const TacticsTemplate *template = section_at(&game->templates, index);
        check_abilities(loader, owners, &template->definition, &template->abilities,
                        template->loot ? LOOT_TRIGGERS : UNIT_TRIGGERS, template->loot ? "loot" : "a unit");
    }
    for (uint32_t index = 0; index < game->levels.count; index++) {
        const TacticsLevel *level = section_at(&game->levels, index);
        check_abilities(loader, owners, &level->base.definition, &level->abilities, LEVEL_TRIGGERS, "a level");
    }
}

static bool effect_gains_points(const Phrase *effect) {
    if (!phrase_is(effect, "gain")) return false;
    return !expression_is_zero(&((const Cost *)effect->argument)->amount);
}

// Whether anything in the game could give a unit more points, or make an action cheaper.
static bool points_may_stretch(const AbilityGame *game) {
    const uint64_t stats = 1U << STAT_POINTS | 1U << STAT_MAX_POINTS | 1U << STAT_ACTION_COST;
    if ((game->stats_named & stats) || game->base.hooks.count) return true;
    EACH(const Ability *const, ability, game->all_abilities)
        EACH_EFFECT(effect, (*ability)->effects, NULL)
            if (effect_gains_points(effect)) return true;
    return false;
}

static void warn_of_unusable_actions(const TacticsGame *game, Loader *loader) {
    const Num most_points = points_may_stretch(&game->base) ? NUM_LIMIT : NUM(game->rules.rounds_per_turn);
    EACH(const Ability *const, listed, game->base.all_abilities) {
        const TacticsAbility *ability = tactics_ability(*listed);
        const Json *source = ability->base.source;
        if (ability_trigger(*listed) != TRIGGER_ACTIVATE) continue;
        if (ability->cost.amount.constant > most_points)
            problem_warning(loader->problems, json_get(source, "cost"), "unused",
                            "this can never be paid: a go has %d points", game->rules.rounds_per_turn);
        if (!ability->range.phrase.term && ability->min_range.constant > ability->range.constant)
            problem_warning(loader->problems, json_get(source, "min_range"), "unused",
                            "min_range is past range, so it can aim at nothing");
    }
}

// A status's id comes before any ability's, and the word 0, of abilities with no id, is worth nothing.
static void bake_ai_value_offsets(const AbilityGame *game, Loader *loader) {
    static const Num nothing = 0;
    const Num **first_values = arena_new(loader->scratch, loader->words->entries.count, sizeof(const Num *));
    if (!first_values) return;
    first_values[0] = &nothing;
    for (uint32_t index = 0; index < game->statuses.count; index++) {
        const Status *status = section_at(&game->statuses, index);
        first_values[status->definition.word] = &status->ai_value;
    }
    EACH(const Ability *const, listed, game->all_abilities) {
        TacticsAbility *ability = (TacticsAbility *)*listed;
        if (!first_values[ability->base.id]) first_values[ability->base.id] = &ability->ai_value;
        ability->ai_value_offset = ability->ai_value - *first_values[ability->base.id];
    }
}

void tactics_bake(Game *base, Loader *loader) {
    TacticsGame *game = (TacticsGame *)base;
    words_intern(loader->words, "max_health"); // a margin overrides it, whether or not the content names it
    abilities_finish(&game->base, loader);
    for (uint32_t index = 0; index < game->terrain.count; index++)
        check_terrain(section_at(&game->terrain, index), loader);
    check_every_ability(game, loader);
    warn_of_unusable_actions(game, loader);
    bake_ai_value_offsets(&game->base, loader);
    for (uint32_t index = 0; index < game->templates.count; index++) {
        TacticsTemplate *template = section_at(&game->templates, index);
        check_template(template, loader);
        if (template->actor) game->widest_aggro = (int32_t)int_max(game->widest_aggro, template->actor->aggro);
    }
    for (uint32_t index = 0; index < game->levels.count; index++)
        bake_level(game, loader, section_at(&game->levels, index));
    tactics_bake_mechanics(game, loader);
}
