// What a view asks when it draws a level, a build menu, a tooltip or the next wave.
#include "ability/entity_query.h"
#include "rulesets/defense/rules/abilities/owned.h"
#include "rulesets/defense/rules/movement/maze.h"
#include "rulesets/defense/rules/movement/paths.h"
#include "rulesets/defense/rules/towers.h"
#include "rulesets/defense/rules/waves.h"
#include "rulesets/defense/view/view.h"
#include "rulesets/defense/words.h"

#include <string.h>

static void write_route_point(void *writer, Point point) {
    json_write_point(writer, NULL, point);
}

static void write_maze_terrain(const Battle *battle, JsonWriter *writer) {
    json_begin_object(writer, "terrain");
    for (uint32_t i = 0; i < battle_game(battle)->terrain.count; i++) {
        const Terrain *terrain = section_at(&battle_game(battle)->terrain, i);
        json_begin_object(writer, terrain->definition.id);
        json_write_num(writer, "cost", terrain->cost);
        json_write_bool(writer, "blocks", terrain->blocks);
        json_write_bool(writer, "buildable", terrain->buildable);
        json_end_object(writer);
    }
    json_end_object(writer);
}

static void write_exit_cell(JsonWriter *writer, Cell cell) {
    json_write_point(writer, NULL, (Point){NUM(cell.column), NUM(cell.row)});
}

// Which layers the waves send along it, and in a maze its exits.
static void write_path(const DefenseLevel *level, const Path *path, JsonWriter *writer) {
    uint32_t layers = 0;
    EACH(const Wave, wave, level->waves)
        EACH(const Group, group, wave->groups)
            EACH(const Spawn, spawn, group->spawns)
                if (group->path == path) layers |= spawn->template->flying ? LAYER_FLYING : LAYER_GROUND;
    json_begin_object(writer, path->definition.id);
    json_write_bool(writer, "ground", layers & LAYER_GROUND);
    json_write_bool(writer, "flying", layers & LAYER_FLYING);
    json_begin_array(writer, "to");
    EACH(const Cell, cell, path->to) write_exit_cell(writer, *cell);
    json_end_array(writer);
    json_end_object(writer);
}

static sand_result answer_level(State *state, int32_t viewer, const Json *arguments, JsonWriter *writer) {
    (void)viewer, (void)arguments;
    const Battle *battle = battle_of(state);
    const DefenseLevel *level = battle_level(battle);
    json_begin_object(writer, NULL);
    json_write_string(writer, "id", level->definition.id);
    json_write_int(writer, "tick_rate", level->rules.tick_rate);
    json_write_num(writer, "range_y_scale", level->rules.range_y_scale);
    json_write_num(writer, "lane_reach", level->rules.lane_reach);
    json_write_num(writer, "lives", level->lives);
    json_write_int(writer, "waves", level->waves.count);
    json_write_bool(writer, "endless", level->repeat_from != 0);
    json_begin_array(writer, "slots");
    EACH(const Point, slot, level->slots) json_write_point(writer, NULL, *slot);
    json_end_array(writer);
    if (level->maze) {
        json_begin_array(writer, "rows");
        EACH(const char *const, row, level->maze->rows) json_write_string(writer, NULL, *row);
        json_end_array(writer);
        write_maze_terrain(battle, writer);
    }
    json_begin_object(writer, "paths");
    for (uint32_t i = 0; i < level->paths.count; i++) write_path(level, battle_path(battle, i), writer);
    json_end_object(writer);
    json_begin_object(writer, "routes");
    for (uint32_t i = 0; i < level->paths.count; i++) {
        json_begin_array(writer, battle_path(battle, i)->definition.id);
        path_trace(battle, battle_path(battle, i), write_route_point, writer);
        json_end_array(writer);
    }
    json_end_object(writer);
    json_end_object(writer);
    return SAND_OK;
}

static bool read_cell(const Json *arguments, Cell *cell) {
    uint64_t column = 0, row = 0;
    if (!json_unsigned(json_get(arguments, "column"), &column) || !json_unsigned(json_get(arguments, "row"), &row))
        return false;
    *cell = (Cell){(int32_t)column, (int32_t)row};
    return column <= CELL_LIMIT && row <= CELL_LIMIT;
}

// A tower that is asked about stands only while the routes are written.
static sand_result answer_routes(State *state, int32_t viewer, const Json *arguments, JsonWriter *writer) {
    (void)viewer;
    Battle *battle = battle_of(state);
    const Template *template = template_asked(battle, arguments);
    Footprint footprint = {0};
    if (json_get(arguments, "template")) {
        if (!template || !template->tower || !read_cell(arguments, &footprint.corner)) return SAND_ERROR_ARGUMENT;
        footprint.size = template->tower->size;
    }
    const bool is_tried = template && battle_is_maze(battle) && !maze_check_ground(battle, footprint) &&
                          !maze_check_traffic(battle, footprint);
    if (is_tried) maze_cover(battle, footprint, ID_LIMIT);
    json_begin_object(writer, NULL);
    for (uint32_t i = 0; !state->error && i < battle->tracks.count; i++) {
        const Path *path = battle_path(battle, i);
        json_begin_object(writer, path->definition.id);
        json_write_num(writer, "length", path_length(battle, path));
        json_begin_array(writer, "points");
        path_trace(battle, path, write_route_point, writer);
        json_end_array(writer);
        json_end_object(writer);
    }
    json_end_object(writer);
    if (is_tried) maze_cover(battle, footprint, 0);
    return SAND_OK;
}

static sand_result answer_unit_statuses(State *state, int32_t viewer, const Json *arguments, JsonWriter *writer) {
    (void)viewer, (void)arguments;
    Battle *battle = battle_of(state);
    json_begin_array(writer, NULL);
    for (uint32_t i = 0; i < unit_count(battle); i++) {
        const Unit *unit = unit_at(battle, i);
        if (unit->gone || !unit->bearer.first_status) continue;
        json_begin_object(writer, NULL);
        json_write_int(writer, "entity", unit->id);
        json_write_bool(writer, "concealed", unit_has(unit, DEFENSE_FLAG_CONCEALED));
        unit_describe_statuses(battle, unit, writer);
        json_end_object(writer);
    }
    json_end_array(writer);
    return SAND_OK;
}

// The members of a preview: the command's own facts, and the reason if it would be refused.
static void write_preview(State *state, const Command *command, JsonWriter *writer) {
    const Word reason = state_check(state, command, writer);
    if (reason) json_write_string(writer, "reason", words_text(&state->game->words, reason));
}

static void write_offer(State *state, const Template *template, Command command, JsonWriter *writer) {
    command.name = template->definition.word;
    json_begin_object(writer, NULL);
    json_write_string(writer, "template", template->definition.id);
    if (template->ranged) json_write_num(writer, "range", template->ranged->range);
    if (template->barracks) json_write_num(writer, "rally_range", template->barracks->rally_range);
    write_preview(state, &command, writer);
    json_end_object(writer);
}

// Rows of reasons, with null where it can be built.
static void write_cells(Battle *battle, const Template *template, JsonWriter *writer) {
    const Grid *grid = battle_grid(battle);
    json_begin_array(writer, template->definition.id);
    for (int32_t row = 0; row < grid->rows; row++) {
        json_begin_array(writer, NULL);
        for (int32_t column = 0; column < grid->columns; column++) {
            const Command build = build_command(battle, grid_square(grid, (Cell){column, row}), template);
            json_write_string(writer, NULL,
                              words_text(&battle->state.game->words, state_check(&battle->state, &build, NULL)));
        }
        json_end_array(writer);
    }
    json_end_array(writer);
}

static sand_result answer_buildable_cells(Battle *battle, const char *only, JsonWriter *writer) {
    const TemplateList *towers = &battle_level(battle)->towers;
    maze_begin_build_checks(battle);
    json_begin_object(writer, NULL);
    for (uint32_t i = 0; i < towers->count; i++) {
        uint32_t first = 0;
        while (towers->items[first] != towers->items[i]) first++;
        if (first == i && (!only || strcmp(only, towers->items[i]->definition.id) == 0))
            write_cells(battle, towers->items[i], writer);
    }
    json_end_object(writer);
    maze_end_build_checks(battle);
    return battle->state.error;
}

static sand_result answer_buildable(State *state, int32_t viewer, const Json *arguments, JsonWriter *writer) {
    (void)viewer;
    Battle *battle = battle_of(state);
    if (battle_is_maze(battle))
        return answer_buildable_cells(battle, json_string(json_get(arguments, "template")), writer);
    json_begin_array(writer, NULL);
    for (uint32_t slot = 0; slot < battle->slots.count; slot++) {
        json_begin_object(writer, NULL);
        json_write_int(writer, "slot", slot);
        if (battle->slots.items[slot]) json_write_int(writer, "entity", battle->slots.items[slot]);
        json_begin_array(writer, "towers");
        EACH(const Template *const, template, battle_level(battle)->towers)
            write_offer(state, *template, build_command(battle, slot, *template), writer);
        json_end_array(writer);
        json_end_object(writer);
    }
    json_end_array(writer);
    return SAND_OK;
}

static void write_ranks(Battle *battle, const Unit *unit, Word kind, JsonWriter *writer) {
    json_begin_array(writer, "ranks");
    for (uint32_t i = owned_abilities_first(battle, unit->id); owner_has_ability_at(battle, i, unit->id); i++) {
        const Ability *ability = battle->owned_abilities.items[i].ability;
        if (!defense_ability(ability)->ranks.count) continue;
        json_begin_object(writer, NULL);
        json_write_string(writer, "ability", words_text(&battle->state.game->words, ability->id));
        if (ability->name) json_write_string(writer, "name", ability->name);
        json_write_int(writer, "most", defense_ability(ability)->ranks.count);
        write_preview(&battle->state, &(Command){.kind = kind, .entity = unit->id, .name = ability->id}, writer);
        json_end_object(writer);
    }
    json_end_array(writer);
}

void battle_describe_entity(State *state, int32_t viewer, Id entity, JsonWriter *writer) {
    (void)viewer;
    Battle *battle = battle_of(state);
    const Unit *unit = unit_find(battle, entity);
    unit_describe(battle, unit, writer);
    if (unit->template->hero) write_ranks(battle, unit, COMMAND_SPEND_POINT, writer);
    if (unit->template->tower) {
        write_ranks(battle, unit, COMMAND_BUY_ABILITY, writer);
        json_begin_array(writer, "upgrades");
        EACH(const Template *const, template, unit->template->tower->upgrades)
            write_offer(state, *template, (Command){.kind = COMMAND_UPGRADE, .entity = unit->id}, writer);
        json_end_array(writer);
        json_begin_object(writer, "sell");
        write_preview(state, &(Command){.kind = COMMAND_SELL, .entity = unit->id}, writer);
        json_end_object(writer);
    }
}

static sand_result answer_next_wave(State *state, int32_t viewer, const Json *arguments, JsonWriter *writer) {
    (void)viewer, (void)arguments;
    Battle *battle = battle_of(state);
    const Wave *wave = level_wave(battle_level(battle), battle->wave + 1);
    json_begin_object(writer, NULL);
    json_begin_array(writer, "spawns");
    for (uint32_t i = 0; wave && i < wave->groups.count; i++)
        EACH(const Spawn, spawn, wave->groups.items[i].spawns) {
            json_begin_object(writer, NULL);
            json_write_string(writer, "path", wave->groups.items[i].path->definition.id);
            json_write_string(writer, "template", spawn->template->definition.id);
            json_write_int(writer, "count", spawn_count(battle, spawn, battle->wave + 1));
            json_end_object(writer);
        }
    json_end_array(writer);
    json_begin_object(writer, "call");
    write_preview(state, &(Command){.kind = COMMAND_CALL_WAVE}, writer);
    json_end_object(writer);
    json_end_object(writer);
    return SAND_OK;
}

const Query defense_queries[] = {
    {"level",
     "What to draw: the slots or the grid's rows and terrain, each path's route to its exit and who takes it, and the "
     "shape of ranges.",
     answer_level},
    {"buildable",
     "For each slot and tower, its cost and range, and the reason if it cannot be built. In a maze: for each tower, or "
     "just `template`, rows of reasons with null where it can.",
     answer_buildable,
     {{"template", ARGUMENT_NAME}}},
    ENTITY_QUERY("and its upgrades, ranks and refund"),
    {"next_wave", "What the next wave brings, and what calling it now would give.", answer_next_wave},
    {"sheet",
     "For `template` or `entity`: the numbers of a tooltip, such as damage, range and abilities, all worked out. With "
     "neither, the level's towers and abilities.",
     answer_sheet,
     {{"template", ARGUMENT_NAME}, {"entity", ARGUMENT_INDEX}}},
    {"routes",
     "Each path's length and corners; in a maze, as they would be with a `template` on `column` and `row`.",
     answer_routes,
     {{"template", ARGUMENT_NAME}, {"column", ARGUMENT_INDEX}, {"row", ARGUMENT_INDEX}}},
    {"statuses", "Each entity that has a status, with its statuses.", answer_unit_statuses},
};
