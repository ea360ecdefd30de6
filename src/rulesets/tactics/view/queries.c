// The answers to queries about the board and its units.
#include "rulesets/tactics/view/queries.h"

#include "ability/entity_query.h"
#include "rulesets/tactics/rules/actions.h"
#include "rulesets/tactics/rules/board.h"
#include "rulesets/tactics/rules/paths.h"
#include "rulesets/tactics/rules/turns.h"
#include "rulesets/tactics/rules/unit_records.h"
#include "rulesets/tactics/view/foresight.h"
#include "rulesets/tactics/view/legend.h"
#include "rulesets/tactics/view/refusals.h"
#include "rulesets/tactics/view/view.h"
#include "rulesets/tactics/view/wordings.h"

// The actor that `entity` names, by default the active one.
static const TacticsUnit *asked_actor(const Tactics *tactics, const Json *arguments) {
    const Json *entity = json_get(arguments, "entity");
    uint64_t id = tactics->active;
    if (entity && (!json_unsigned(entity, &id) || id > ID_LIMIT)) return NULL;
    const TacticsUnit *unit = tactics_unit(tactics, (Id)id);
    return unit && unit_is_actor(unit) ? unit : NULL;
}

static void write_reached_tile(const Tactics *tactics, const TacticsUnit *unit, Tile tile, int32_t allowance,
                               JsonWriter *writer) {
    const int64_t cost = tile_search_cost(&tactics->search, tile);
    const bool stops = tactics_stops_in(tactics, unit, tile);
    json_begin_object(writer, NULL);
    tactics_write_subject(tactics, tile_subject(tile), writer);
    json_write_int(writer, "cost", cost);
    if (unit_has_moves(unit)) json_write_int(writer, "left", stops ? 0 : allowance - cost);
    if (stops) json_write_bool(writer, "stops", true);
    json_end_object(writer);
}

static sand_result answer_reachable(State *state, int32_t viewer, const Json *arguments, JsonWriter *writer) {
    (void)viewer;
    Tactics *tactics = tactics_of(state);
    const TacticsUnit *unit = asked_actor(tactics, arguments);
    if (!unit && json_get(arguments, "entity")) return SAND_ERROR_NOT_FOUND;
    int32_t allowance = 0;
    if (unit && tactics_playing(tactics)) {
        allowance = tactics_is_ready(tactics, unit) ? tactics_move_allowance(tactics, unit)
                                                    : tactics_fresh_move_allowance(tactics, unit);
        tactics_search_reach(tactics, unit, allowance);
    }
    uint64_t with_allies = 0;
    json_unsigned(json_get(arguments, "allies"), &with_allies);
    json_begin_array(writer, NULL);
    for (uint32_t index = 1; unit && index < tactics->search.reached.count; index++) {
        const Tile tile = tactics->search.reached.items[index];
        if (with_allies || !tactics->tiles.items[tile].occupant)
            write_reached_tile(tactics, unit, tile, allowance, writer);
    }
    json_end_array(writer);
    tactics_end_search(tactics);
    return state->error;
}

// `cause` and `why`, if its go is open and it could not use it whatever it aimed at.
static void write_obstacle(Tactics *tactics, const TacticsUnit *unit, UnitAction *action, JsonWriter *writer) {
    if (!tactics_is_ready(tactics, unit)) return;
    const CheckedCommand checked = {.unit = unit, .action = action, .tile = NO_TILE, .cost = action->cost};
    tactics_refuse(tactics, action->unready ? action->unready : tactics_check_cost(tactics, action, NULL), &checked,
                   writer);
}

static void write_action(Tactics *tactics, const TacticsUnit *unit, UnitAction *action, JsonWriter *writer) {
    static const char *const aims[] = {"nothing", "unit", "hex", "hex"};
    const Ability *ability = &action->ability->base;
    json_begin_object(writer, NULL);
    json_write_string(writer, "id", words_text(&tactics_state(tactics)->game->words, ability->id));
    if (ability->name) json_write_string(writer, "name", ability->name);
    tactics_write_ability_text(tactics_game(tactics), ability, false, writer, "text");
    const Price price = tactics_action_price(action);
    price_describe(tactics_state(tactics)->game, &price, writer, "cost", "costs");
    json_write_int(writer, "range", action->range);
    json_write_int(writer, "cooldown", tactics_cooldown(tactics, unit, ability));
    json_write_bool(writer, "ready", !action->unready);
    write_obstacle(tactics, unit, action, writer);
    if (action->ability->fight) json_write_bool(writer, "fight", true);
    if (action->ability->announced) json_write_bool(writer, "announced", true);
    json_write_string(writer, "aim", aims[action->ability->aim]);
    json_begin_array(writer, "targets");
    TileDisc disc = tile_disc(tactics_grid(tactics), unit->tile, action->range);
    for (Tile tile; action->ability->aim != AIM_NOTHING && tile_disc_next(&disc, &tile);)
        if (tactics_aim(tactics, action, tile) && tactics_in_range(tactics, action, unit->tile, tile)) {
            json_begin_object(writer, NULL);
            tactics_write_subject(tactics, tile_subject(tile), writer);
            json_end_object(writer);
        }
    json_end_array(writer);
    json_end_object(writer);
}

static sand_result answer_abilities(State *state, int32_t viewer, const Json *arguments, JsonWriter *writer) {
    (void)viewer;
    Tactics *tactics = tactics_of(state);
    const TacticsUnit *unit = asked_actor(tactics, arguments);
    if (!unit && json_get(arguments, "entity")) return SAND_ERROR_NOT_FOUND;
    json_begin_array(writer, NULL);
    if (unit) {
        AbilityWalk walk = tactics_walk(unit, TRIGGER_ACTIVATE);
        for (UnitAction action; tactics_next_action(tactics, &walk, false, &action);)
            write_action(tactics, unit, &action, writer);
    }
    json_end_array(writer);
    return state->error;
}

static bool write_rows(const Tactics *tactics, JsonWriter *writer) {
    const TileGrid *grid = tactics_grid(tactics);
    Buffer text = {.allocator = tactics_allocator(tactics)};
    bool written = true;
    json_begin_array(writer, "rows");
    for (int32_t row = 0; row < grid->rows; row++) {
        buffer_clear(&text);
        for (int32_t column = 0; column < grid->columns; column++)
            buffer_print(&text, tactics_terrain(tactics, tile_at(grid, (Cell){column, row}))->definition.id);
        written = written && !text.failed;
        json_write_string(writer, NULL, buffer_text(&text));
    }
    json_end_array(writer);
    buffer_free(&text);
    return written;
}

static sand_result answer_grid(State *state, int32_t viewer, const Json *arguments, JsonWriter *writer) {
    (void)viewer, (void)arguments;
    const Tactics *tactics = tactics_of(state);
    json_begin_object(writer, NULL);
    const TileGrid *grid = tactics_grid(tactics);
    json_write_int(writer, "neighbours", grid->neighbours);
    if (tiles_are_hexes(grid)) json_write_string(writer, "stagger", tactics_stagger_names[grid->stagger]);
    const bool written = write_rows(tactics, writer);
    json_end_object(writer);
    return written ? SAND_OK : SAND_ERROR_MEMORY;
}

const Query tactics_queries[TACTICS_QUERY_COUNT] = {
    {"grid", "The terrain as it is now, in the form of a level's grid.", answer_grid},
    {"reachable",
     "Where an actor can move, and at what cost; `entity` defaults to the active one. `allies: 1` adds those that it "
     "can pass.",
     answer_reachable,
     {{"entity", ARGUMENT_INDEX}, {"allies", ARGUMENT_INDEX}}},
    {"abilities",
     "An actor's abilities, each with its cost and its valid targets; `entity` likewise.",
     answer_abilities,
     {{"entity", ARGUMENT_INDEX}}},
    ENTITY_QUERY("its statuses and its cooldowns"),
    {"legend", "What each terrain, ground, status and template does, as written.", tactics_answer_legend},
    {"goals", "Each seat's ways to win, and what they still lack.", tactics_answer_goals},
    {"forecast",
     "The exact odds of a `use`, after a move to `from` if that is given; with no `ability`, of all that is announced.",
     tactics_answer_forecast,
     {{"ability", ARGUMENT_NAME},
      {"target", ARGUMENT_INDEX},
      {"at", ARGUMENT_CELL},
      {"unit", ARGUMENT_INDEX},
      {"from", ARGUMENT_CELL}}},
    {"threats",
     "The tiles that the enemies of `seat`, or one `entity`, could strike in their next go, or have announced.",
     tactics_answer_threats,
     {{"seat", ARGUMENT_INDEX}, {"entity", ARGUMENT_INDEX}}},
};
