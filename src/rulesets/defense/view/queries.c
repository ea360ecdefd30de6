// What a view asks when it draws a level, a build menu, a tooltip or the next wave.
#include "ability/entity_query.h"
#include "rulesets/defense/rules/abilities/owned.h"
#include "rulesets/defense/rules/movement/maze.h"
#include "rulesets/defense/rules/movement/paths.h"
#include "rulesets/defense/rules/purchases/placement.h"
#include "rulesets/defense/rules/purchases/shop.h"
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

static uint32_t group_layers(const Group *group) {
    uint32_t layers = 0;
    EACH(const Spawn, spawn, group->spawns)
        for (uint32_t kind = 0; kind < spawn_kinds(spawn); kind++)
            layers |= template_layer(spawn_template(spawn, kind));
    return layers;
}

// Which layers the waves send along it, and in a maze its exits.
static void write_path(const DefenseLevel *level, const Path *path, JsonWriter *writer) {
    uint32_t layers = 0;
    EACH(const Wave, wave, level->waves)
        EACH(const Group, group, wave->groups)
            EACH(const Path *const, route, group->routes)
                if (*route == path) layers |= group_layers(group);
    json_begin_object(writer, path->definition.id);
    json_write_bool(writer, "ground", layers & LAYER_GROUND);
    json_write_bool(writer, "flying", layers & LAYER_FLYING);
    if (path->centre) json_write_string(writer, "lane_of", path->centre->definition.id);
    if (path->sub_lanes > 1) json_write_int(writer, "lanes", path->sub_lanes);
    if (path->centre || path->sub_lanes > 1) json_write_num(writer, "lane_spacing", path->lane_spacing);
    json_begin_array(writer, "to");
    EACH(const Cell, cell, path->to) json_write_cell(writer, NULL, *cell);
    json_end_array(writer);
    json_end_object(writer);
}

void level_write_areas(const DefenseLevel *level, const Words *words, JsonWriter *writer) {
    json_begin_array(writer, "areas");
    EACH(const BuildArea, area, level->areas) {
        json_begin_object(writer, NULL);
        json_write_string(writer, "ground", words_text(words, area->ground));
        json_begin_array(writer, "points");
        for (uint32_t i = 0; i < area->outline.count; i++)
            json_write_point(writer, NULL, area->outline.segments[i].from);
        json_end_array(writer);
        json_end_object(writer);
    }
    json_end_array(writer);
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
    if (battle_is_cooperative(battle)) json_write_int(writer, "seats", level->seats);
    if (battle_is_free(battle)) {
        json_write_num(writer, "clearance", level->rules.path_clearance);
        level_write_areas(level, &state->game->words, writer);
    }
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

static void write_offer(Battle *battle, int32_t seat, const Template *template, Command command, JsonWriter *writer) {
    command.name = template->definition.word;
    json_begin_object(writer, NULL);
    json_write_string(writer, "template", template->definition.id);
    if (template->ranged) json_write_num(writer, "range", template->ranged->range);
    if (template->barracks) json_write_num(writer, "rally_range", template->barracks->rally_range);
    write_seat_preview(battle, seat, command, writer);
    json_end_object(writer);
}

// Rows of reasons, with null where it can be built.
static void write_cells(Battle *battle, int32_t seat, const Template *template, JsonWriter *writer) {
    const Grid *grid = battle_grid(battle);
    json_begin_array(writer, template->definition.id);
    for (int32_t row = 0; row < grid->rows; row++) {
        json_begin_array(writer, NULL);
        for (int32_t column = 0; column < grid->columns; column++) {
            Command build = build_command(battle, grid_square(grid, (Cell){column, row}), template);
            build.seat = seat;
            build.flags |= SAND_HAS_SEAT;
            json_write_string(writer, NULL,
                              words_text(&battle->state.game->words, state_check(&battle->state, &build, NULL)));
        }
        json_end_array(writer);
    }
    json_end_array(writer);
}

static void write_free_sites(Battle *battle, const Template *template, JsonWriter *writer) {
    Point sites[SUGGESTED_SITE_LIMIT];
    const uint32_t count = free_sites(battle, template, sites, SUGGESTED_SITE_LIMIT);
    json_begin_array(writer, template->definition.id);
    for (uint32_t i = 0; i < count; i++) json_write_point(writer, NULL, sites[i]);
    json_end_array(writer);
}

static sand_result answer_buildable_by_tower(Battle *battle, int32_t seat, const char *only, JsonWriter *writer) {
    const TemplateList *towers = seat_towers(battle, seat);
    if (battle_is_maze(battle)) maze_begin_build_checks(battle);
    json_begin_object(writer, NULL);
    for (uint32_t i = 0; i < towers->count; i++) {
        uint32_t first = 0;
        while (towers->items[first] != towers->items[i]) first++;
        if (first != i || (only && strcmp(only, towers->items[i]->definition.id) != 0)) continue;
        if (battle_is_maze(battle))
            write_cells(battle, seat, towers->items[i], writer);
        else
            write_free_sites(battle, towers->items[i], writer);
    }
    json_end_object(writer);
    maze_end_build_checks(battle);
    return battle->state.error;
}

static sand_result answer_buildable(State *state, int32_t viewer, const Json *arguments, JsonWriter *writer) {
    Battle *battle = battle_of(state);
    const int32_t seat = seat_asked(battle, viewer, arguments);
    if (seat < 0) return SAND_ERROR_ARGUMENT;
    if (battle_is_maze(battle) || battle_is_free(battle))
        return answer_buildable_by_tower(battle, seat, json_string(json_get(arguments, "template")), writer);
    json_begin_array(writer, NULL);
    for (uint32_t slot = 0; slot < battle->slots.count; slot++) {
        json_begin_object(writer, NULL);
        json_write_int(writer, "slot", slot);
        if (battle->slots.items[slot]) json_write_int(writer, "entity", battle->slots.items[slot]);
        json_begin_array(writer, "towers");
        EACH(const Template *const, template, *seat_towers(battle, seat))
            write_offer(battle, seat, *template, build_command(battle, slot, *template), writer);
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
        write_seat_preview(battle, unit->player, (Command){.kind = kind, .entity = unit->id, .name = ability->id},
                           writer);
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
        write_upgrade_paths(battle, unit->template, unit, writer);
        json_begin_array(writer, "upgrades");
        EACH(const Template *const, template, unit->template->tower->upgrades)
            write_offer(battle, unit->player, *template, (Command){.kind = COMMAND_UPGRADE, .entity = unit->id},
                        writer);
        json_end_array(writer);
        json_begin_object(writer, "sell");
        write_seat_preview(battle, unit->player, (Command){.kind = COMMAND_SELL, .entity = unit->id}, writer);
        json_end_object(writer);
    }
}

static void write_coming_spawn(Battle *battle, const Group *group, const Spawn *spawn, JsonWriter *writer) {
    const int32_t total = spawn_count(battle, spawn, battle->wave + 1);
    for (uint32_t kind = 0; kind < spawn_kinds(spawn); kind++) {
        json_begin_object(writer, NULL);
        json_write_string(writer, "path", group->path->definition.id);
        if (group->paths.count) {
            json_begin_array(writer, "paths");
            EACH(const Path *const, path, group->paths) json_write_string(writer, NULL, (*path)->definition.id);
            json_end_array(writer);
        }
        json_write_string(writer, "template", spawn_template(spawn, kind)->definition.id);
        json_write_int(writer, "count", spawn_share(spawn, kind, total));
        json_end_object(writer);
    }
}

static sand_result answer_next_wave(State *state, int32_t viewer, const Json *arguments, JsonWriter *writer) {
    Battle *battle = battle_of(state);
    const Wave *wave = level_wave(battle_level(battle), battle->wave + 1);
    const uint32_t waits_for = wave ? wave_waits_for(battle_level(battle), wave) : 0;
    json_begin_object(writer, NULL);
    json_begin_array(writer, "spawns");
    for (uint32_t i = 0; wave && i < wave->groups.count; i++)
        EACH(const Spawn, spawn, wave->groups.items[i].spawns)
            write_coming_spawn(battle, &wave->groups.items[i], spawn, writer);
    json_end_array(writer);
    if (waits_for) {
        json_begin_array(writer, "waits_for");
        for (uint32_t i = 0; wait_names[i]; i++)
            if ((waits_for >> i) & 1) json_write_string(writer, NULL, wait_names[i]);
        json_end_array(writer);
    }
    json_begin_object(writer, "call");
    write_seat_preview(battle, seat_asked(battle, viewer, arguments), (Command){.kind = COMMAND_CALL_WAVE}, writer);
    json_end_object(writer);
    json_end_object(writer);
    return SAND_OK;
}

const Query defense_queries[] = {
    {"level",
     "What to draw: the slots, the areas, or the grid's rows and terrain, each path's route to its exit and who takes "
     "it, and the shape of ranges.",
     answer_level},
    {"buildable",
     "For each slot and tower, its cost and range, and the reason if it cannot be built. In a maze: for each tower, or "
     "just `template`, rows of reasons with null where it can. Among areas: for each tower, some positions where it "
     "fits, the best first.",
     answer_buildable,
     {{"template", ARGUMENT_NAME}, {"seat", ARGUMENT_INDEX}}},
    {"shop",
     "The towers that a seat can pick from now, each with its price, limit and recharge, and the reason if it cannot "
     "be bought. Also what a `reroll` costs.",
     answer_shop,
     {{"seat", ARGUMENT_INDEX}}},
    ENTITY_QUERY("and its upgrades, paths, ranks and refund"),
    {"figures",
     "For balancing: each template's damage a second, its cost with the towers that lead to it, and its health and "
     "gold with all that it splits into; and those totals for each of the level's waves.",
     answer_figures},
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
