// What a view asks when it draws a level, a build menu, a tooltip or the next wave.
#include "defense/firing.h"
#include "defense/view.h"
#include "defense/walkers.h"
#include "defense/waves.h"

static void write_route_point(void *writer, Point point) {
    json_write_point(writer, NULL, point);
}

static sand_result answer_level(State *state, int32_t viewer, const Json *arguments, JsonWriter *writer) {
    (void)viewer, (void)arguments;
    const Battle *battle = battle_of(state);
    const Level *level = battle_level(battle);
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

static sand_result answer_buildable(State *state, int32_t viewer, const Json *arguments, JsonWriter *writer) {
    (void)viewer, (void)arguments;
    const Battle *battle = battle_of(state);
    json_begin_array(writer, NULL);
    for (uint32_t slot = 0; slot < battle->slots.count; slot++) {
        json_begin_object(writer, NULL);
        json_write_int(writer, "slot", slot);
        if (battle->slots.items[slot]) json_write_int(writer, "entity", battle->slots.items[slot]);
        json_begin_array(writer, "towers");
        EACH(const Template *const, template, battle_level(battle)->towers)
            write_offer(state, *template,
                        (Command){.kind = COMMAND_BUILD, .flags = SAND_HAS_INDEX, .index = (int32_t)slot}, writer);
        json_end_array(writer);
        json_end_object(writer);
    }
    json_end_array(writer);
    return SAND_OK;
}

static void write_ranks(Battle *battle, const Unit *unit, Word kind, JsonWriter *writer) {
    json_begin_array(writer, "ranks");
    for (uint32_t i = talents_first(battle, unit->id); talent_is_of(battle, i, unit->id); i++) {
        const Ability *ability = battle->talents.items[i].ability;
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

static sand_result answer_entity(State *state, int32_t viewer, const Json *arguments, JsonWriter *writer) {
    (void)viewer;
    Battle *battle = battle_of(state);
    uint64_t id = 0;
    if (!json_unsigned(json_get(arguments, "entity"), &id)) return SAND_ERROR_ARGUMENT;
    const Unit *unit = id <= ID_LIMIT ? unit_find(battle, (Id)id) : NULL;
    if (!unit) return SAND_ERROR_NOT_FOUND;
    json_begin_object(writer, NULL);
    unit_describe(battle, unit, writer);
    stats_explain(state, unit->id, writer, "resolved");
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
    json_end_object(writer);
    return SAND_OK;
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
    {"level", "What to draw: the slots, each path's route to its exit, and the shape of ranges.", answer_level},
    {"buildable", "For each slot and tower, its cost and range, and the reason if it cannot be built.",
     answer_buildable},
    {"entity", "For {entity}: its stats with the modifiers behind them, and its upgrades, ranks and refund.",
     answer_entity},
    {"next_wave", "What the next wave brings, and what calling it now would give.", answer_next_wave},
};
