// The query `forecast`.
#include "rulesets/tactics/rules/actions.h"
#include "rulesets/tactics/rules/combat/fights.h"
#include "rulesets/tactics/rules/combat/forecast.h"
#include "rulesets/tactics/view/foresight.h"
#include "rulesets/tactics/view/view.h"
#include "sim/state_memory.h"

#include <stdio.h>

#define SHOWN_CERTAIN INT64_C(1000000000) // a chance has nine decimal places

typedef LIST(ForecastFact) ForecastFacts;

static int64_t shown_chance(int64_t probability) {
    return int_clamp(int_divide(probability, CERTAIN / SHOWN_CERTAIN, ROUND_NEAREST), 0, SHOWN_CERTAIN);
}

static void write_chance(JsonWriter *writer, const char *key, int64_t probability) {
    const int64_t shown = shown_chance(probability);
    char text[NUM_TEXT_SIZE];
    size_t length =
        (size_t)snprintf(text, sizeof text, "%d.%09d", shown == SHOWN_CERTAIN, (int)(shown % SHOWN_CERTAIN));
    while (text[length - 1] == '0') length--;
    json_write_raw(writer, key, text, text[length - 1] == '.' ? length - 1 : length);
}

static int64_t chance_of_change(ForecastFacts facts, ForecastChange change) {
    int64_t total = 0;
    EACH(const ForecastFact, fact, facts)
        if (fact->change == change) total += fact->probability;
    return total;
}

static void write_health_outcome(JsonWriter *writer, Num health, int64_t probability) {
    if (!shown_chance(probability)) return;
    json_begin_object(writer, NULL);
    json_write_num(writer, "health", health);
    write_chance(writer, "chance", probability);
    json_end_object(writer);
}

// The facts leave out the health that it has now.
static void write_health_outcomes(const TacticsUnit *unit, ForecastFacts facts, JsonWriter *writer) {
    enum { FINENESS = 10000 }; // so that the mean is rounded once
    int64_t unchanged = CERTAIN - chance_of_change(facts, FORECAST_HEALTH), mean_change = 0;
    json_write_num(writer, "health", unit->health);
    json_begin_array(writer, "outcomes");
    EACH(const ForecastFact, fact, facts) {
        if (fact->change != FORECAST_HEALTH) continue;
        if (fact->value > unit->health) {
            write_health_outcome(writer, unit->health, unchanged);
            unchanged = 0;
        }
        write_health_outcome(writer, fact->value, fact->probability);
        mean_change += int_scale(fact->value - unit->health, fact->probability, CERTAIN / FINENESS, ROUND_NEAREST);
    }
    write_health_outcome(writer, unit->health, unchanged);
    json_end_array(writer);
    json_write_num(writer, "mean_health", unit->health + int_divide(mean_change, FINENESS, ROUND_NEAREST));
}

static void write_changes(const Tactics *tactics, ForecastFacts facts, ForecastChange change, JsonWriter *writer,
                          const char *key) {
    json_begin_array(writer, key);
    EACH(const ForecastFact, fact, facts) {
        if (fact->change != change) continue;
        json_begin_object(writer, NULL);
        if (change == FORECAST_TILE)
            tactics_write_tile(tactics, (Tile)fact->value, writer, "at");
        else
            json_write_string(
                writer, "id",
                ((const Definition *)section_at(&tactics_game(tactics)->base.statuses, (uint32_t)fact->value))->id);
        write_chance(writer, "chance", fact->probability);
        json_end_object(writer);
    }
    json_end_array(writer);
}

static void write_unit_forecast(const Tactics *tactics, const TacticsUnit *unit, ForecastFacts facts,
                                JsonWriter *writer) {
    json_begin_object(writer, NULL);
    json_write_unsigned(writer, "entity", unit->id);
    if (unit->template->health) write_health_outcomes(unit, facts, writer);
    write_chance(writer, "death", chance_of_change(facts, FORECAST_DEATH));
    write_changes(tactics, facts, FORECAST_TILE, writer, "positions");
    write_changes(tactics, facts, FORECAST_STATUS, writer, "statuses");
    write_chance(writer, "promotion", chance_of_change(facts, FORECAST_PROMOTED));
    json_end_object(writer);
}

// Those that may change, and both sides of a fight.
static void write_unit_forecasts(const Tactics *tactics, const Forecast *forecast, const Fight *fight,
                                 JsonWriter *writer) {
    uint32_t next = 0;
    json_begin_array(writer, "units");
    EACH(const TacticsUnit, unit, tactics_units(tactics)) {
        ForecastFacts facts = {next < forecast->facts.count ? &forecast->facts.items[next] : NULL, 0};
        for (; next < forecast->facts.count && forecast->facts.items[next].unit == unit->id; next++) facts.count++;
        if (facts.count || unit->id == fight->sides[ATTACKER].unit || unit->id == fight->sides[DEFENDER].unit)
            write_unit_forecast(tactics, unit, facts, writer);
    }
    json_end_array(writer);
}

// What one hit deals to the opponent with every roll forced one way, in `trial`.
static Num try_hit(const State *started, State *trial, int32_t side, ForcedRolls rolls) {
    const sand_result copied = state_copy_unrecorded(trial, started);
    if (copied < 0) {
        state_fail(trial, copied);
        return 0;
    }
    const Fighter *sides = ((const Tactics *)started)->fight.sides;
    tactics_of(trial)->forced_rolls = rolls;
    tactics_land_hit(tactics_of(trial), side);
    Num damage = 0;
    for (uint32_t index = 0; index < trial->events.count; index++) {
        const Event *event = (const Event *)trial->events.items + index;
        if (event->entity == sides[!side].unit && event->other == sides[side].unit)
            damage = num_add(damage, event->value);
    }
    return damage;
}

static void write_fighter(State *started, State *trial, int32_t side, JsonWriter *writer) {
    const Fighter *fighter = &tactics_of(started)->fight.sides[side];
    const Ability *weapon = fighter->weapon.firing.ability;
    json_begin_object(writer, side == ATTACKER ? "attacker" : "defender");
    json_write_unsigned(writer, "entity", fighter->unit);
    json_write_int(writer, "strikes", fighter->strikes);
    if (weapon) {
        json_write_string(writer, "ability", words_text(&started->game->words, weapon->id));
        json_write_num(writer, "hit_chance", tactics_hit_chance(tactics_of(started), side));
        const Num low = try_hit(started, trial, side, ROLLS_LOWEST);
        writer->out->failed |= trial->error == SAND_ERROR_MEMORY;
        const Num high = try_hit(started, trial, side, ROLLS_HIGHEST);
        writer->out->failed |= trial->error == SAND_ERROR_MEMORY;
        json_begin_object(writer, "damage");
        json_write_num(writer, "min", int_min(low, high));
        json_write_num(writer, "max", int_max(low, high));
        json_end_object(writer);
    }
    json_end_object(writer);
}

static void write_fight(State *started, JsonWriter *writer) {
    const Fight *fight = &tactics_of(started)->fight;
    State *trial = state_new(started->game);
    if (!trial) {
        writer->out->failed = true;
        return;
    }
    state_log(trial, UINT64_C(1) << EVENT_DAMAGED);
    json_begin_object(writer, "fight");
    write_fighter(started, trial, ATTACKER, writer);
    write_fighter(started, trial, DEFENDER, writer);
    json_write_unsigned(writer, "first", fight->sides[fight->striker].unit);
    json_write_int(writer, "rounds", fight->rounds_left);
    json_end_object(writer);
    state_free_unrecorded(trial);
}

static Id read_id_argument(const Json *arguments, const char *key) {
    uint64_t id = 0;
    const Json *value = json_get(arguments, key);
    return !value || (json_unsigned(value, &id) && id <= ID_LIMIT) ? (Id)id : ID_UNKNOWN;
}

// Puts the cell into the command, if it is given. One that cannot be read is off the grid.
static bool read_cell_argument(const Json *arguments, const char *key, Command *command) {
    const Json *value = json_get(arguments, key);
    if (!value) return false;
    uint64_t column = 0, row = 0;
    const bool is_read = json_is(value, JSON_ARRAY) && json_unsigned(json_at(value, 0), &column) &&
                         json_unsigned(json_at(value, 1), &row) && column < TILE_LIMIT && row < TILE_LIMIT;
    command->flags |= SAND_HAS_CELL;
    command->column = is_read ? (int32_t)column : -1;
    command->row = is_read ? (int32_t)row : -1;
    return true;
}

// Gives the reason if the move to `from` is refused.
static Word read_forecast_request(Tactics *tactics, const Json *arguments, ForecastRequest *request) {
    State *state = tactics_state(tactics);
    *request = (ForecastRequest){.from = NO_TILE};
    const char *ability = json_string(json_get(arguments, "ability"));
    if (!ability) return 0;
    const Id named = read_id_argument(arguments, "unit");
    const Word name = words_find(&state->game->words, ability);
    Command move = {
        .kind = TACTICS_MOVE, .flags = SAND_HAS_SEAT, .seat = tactics->seat, .entity = named ? named : tactics->active};
    request->use = move;
    request->use.kind = TACTICS_USE;
    request->use.name = name ? name : WORD_UNKNOWN;
    request->use.target = read_id_argument(arguments, "target");
    read_cell_argument(arguments, "at", &request->use);
    if (!read_cell_argument(arguments, "from", &move)) return 0;
    const TacticsUnit *unit = tactics_unit(tactics, move.entity);
    const Tile from = tile_at(tactics_grid(tactics), (Cell){move.column, move.row});
    if (unit && from == unit->tile) return 0;
    request->from = from;
    return state_check(state, &move, NULL);
}

// `started` is a state to play the request in, for what a fight looks like before its first strike.
static sand_result write_forecast(Tactics *tactics, const Json *arguments, State *started, JsonWriter *writer) {
    ForecastRequest request;
    Word reason = read_forecast_request(tactics, arguments, &request);
    const sand_result copied = state_copy_unrecorded(started, tactics_state(tactics));
    if (copied < 0) return copied;
    started->seed = 0;
    tactics_of(started)->forced_rolls = ROLLS_LOWEST;
    if (!reason) reason = tactics_begin_request(tactics_of(started), &request);
    if (started->error) return started->error;
    Forecast forecast = {0};
    const sand_result result = reason ? SAND_OK : tactics_forecast(tactics, &request, &forecast);
    json_begin_object(writer, NULL);
    if (reason) {
        json_write_string(writer, "reason", words_text(&started->game->words, reason));
    } else {
        json_write_bool(writer, "exact", forecast.is_exact);
        write_unit_forecasts(tactics, &forecast, &tactics_of(started)->fight, writer);
        if (tactics_is_fighting(tactics_of(started))) write_fight(started, writer);
    }
    json_end_object(writer);
    array_free(tactics_allocator(tactics), &forecast.facts.raw);
    return result;
}

sand_result tactics_answer_forecast(State *state, int32_t viewer, const Json *arguments, JsonWriter *writer) {
    (void)viewer;
    if (arguments && arguments->count && !json_get(arguments, "ability")) return SAND_ERROR_ARGUMENT;
    State *started = state_new(state->game);
    if (!started) return SAND_ERROR_MEMORY;
    const sand_result result = write_forecast(tactics_of(state), arguments, started, writer);
    state_free_unrecorded(started);
    return result;
}
