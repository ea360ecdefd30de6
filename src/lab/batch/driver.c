// Plays games from a script and bots.
#include "lab/batch/driver.h"

#include "engine/play.h"
#include "engine/wire.h"

enum { SECONDS_IN_DAY = 86400, MOVES_IN_TURN_LIMIT = 100000 };

static bool line_is_earlier(const void *first, const void *second, void *context) {
    (void)context;
    return ((const ScriptLine *)first)->tick < ((const ScriptLine *)second)->tick;
}

bool script_read(const Game *game, const Json *list, Problems *problems, Script *out) {
    *out = (Script){0};
    if (list && list->type == JSON_NULL && list->source && !list->parent)
        return problem_error(problems, list, "wrong_type", "this script is empty; write [] for one with no commands");
    if (!list || list->type == JSON_NULL) return true;
    if (list->type != JSON_ARRAY)
        return problem_error(problems, list, "wrong_type", "a script is a list of commands, not %s",
                             json_type_name(list->type));
    ScriptLine *lines = arena_new(&problems->arena, list->count, sizeof *lines);
    if (!lines) return problem_error(problems, list, "out_of_memory", "out of memory");
    bool valid = true;
    for (uint32_t index = 0; index < list->count; index++)
        valid &= command_read(game, list->items[index], problems, &lines[index].command, &lines[index].tick);
    if (game->ruleset->real_time) sort_items(lines, list->count, sizeof *lines, line_is_earlier, NULL);
    *out = (Script){lines, list->count};
    return valid;
}

int32_t level_seat_count(const Game *game, const Definition *level) {
    State *state = state_new(game);
    if (!state) return SAND_ERROR_MEMORY;
    sand_result result = state_reset(state, level, 1);
    if (result >= 0) result = game->ruleset->seat_count(state);
    state_free(state);
    return result;
}

static sand_result seat_bots(Driver *driver, Problems *problems) {
    const Setup *setup = &driver->setup;
    int32_t seats = level_seat_count(setup->game, setup->level);
    if (seats < 0) return seats;
    if (setup->bots.count > 1 && setup->bots.count != (uint32_t)seats) {
        problem_error(problems, NULL, "wrong_bot_count",
                      "level \"%s\" has %d seat%s, but there are %u bots; give one for each seat, or one for all",
                      setup->level->id, seats, seats == 1 ? "" : "s", setup->bots.count);
        return SAND_ERROR_DATA;
    }
    if (!array_resize(NULL, &driver->bots.raw, sizeof(Bot *), (size_t)seats)) return SAND_ERROR_MEMORY;
    sand_result result = SAND_OK;
    for (int32_t seat = 0; seat < seats && result == SAND_OK; seat++) {
        const char *spec = setup->bots.items[setup->bots.count > 1 ? seat : 0];
        result = bot_new(setup->game, spec, problems, &driver->bots.items[seat]);
        if (result == SAND_OK && setup->practised[seat] && bot_takes_practice(driver->bots.items[seat]))
            driver->bots.items[seat]->weights = setup->practised[seat];
    }
    return result;
}

sand_result driver_open(Driver *driver, const Setup *setup, Problems *problems) {
    *driver = (Driver){.setup = *setup, .state = state_new(setup->game)};
    if (!driver->state) return SAND_ERROR_MEMORY;
    return setup->bots.count ? seat_bots(driver, problems) : SAND_OK;
}

void driver_close(Driver *driver) {
    for (uint32_t seat = 0; seat < driver->bots.count; seat++) bot_free(driver->bots.items[seat]);
    array_free(NULL, &driver->bots.raw);
    if (driver->state) state_free(driver->state);
    *driver = (Driver){0};
}

sand_result driver_start(Driver *driver, uint64_t seed) {
    driver->next_line = 0;
    driver->steps = 0;
    driver->turn = 0;
    driver->moves_in_turn = 0;
    for (uint32_t seat = 0; seat < driver->bots.count; seat++) bot_reset(driver->bots.items[seat], seed);
    return state_reset(driver->state, driver->setup.level, seed);
}

static const ScriptLine *waiting_line(const Driver *driver) {
    const Script *script = &driver->setup.script;
    return driver->next_line < script->count ? &script->items[driver->next_line] : NULL;
}

static sand_result take_line(Driver *driver, Move *move) {
    move->command = driver->setup.script.items[driver->next_line++].command;
    return 1;
}

static OUT_OF_LINE sand_result next_in_real_time(Driver *driver, uint32_t most_ticks, Move *move) {
    State *state = driver->state;
    const ScriptLine *line = waiting_line(driver);
    bool decided = state->outcome != SAND_PLAYING;
    if (line && (decided || line->tick <= state->time)) return take_line(driver, move);

    int64_t until = driver->setup.step_limit;
    if (until == NO_STEP_LIMIT) until = (int64_t)SECONDS_IN_DAY * state->game->tick_rate;
    if (decided || state->time >= until) return 0;
    for (uint32_t seat = 0; seat < driver->bots.count; seat++) {
        Bot *bot = driver->bots.items[seat];
        sand_result chosen = bot_choose(bot, state, (int32_t)seat, &move->command);
        if (chosen) return chosen;
        until = int_min(until, bot->wake);
    }
    if (line) until = int_min(until, line->tick);
    move->ticks = (uint32_t)int_min(until - state->time, most_ticks);
    return 1;
}

static sand_result next_in_turns(Driver *driver, Move *move) {
    State *state = driver->state;
    if (driver->steps == driver->setup.step_limit) return 0;
    if (waiting_line(driver)) return take_line(driver, move);
    if (state->outcome != SAND_PLAYING || !driver->bots.count) return 0;
    if (state->time != driver->turn) {
        driver->turn = state->time;
        driver->moves_in_turn = 0;
    }
    if (++driver->moves_in_turn > MOVES_IN_TURN_LIMIT) return 0;
    int32_t seat = state->game->ruleset->seat_to_act(state);
    if (seat < 0 || (uint32_t)seat >= driver->bots.count) return 0;
    return bot_look(driver->bots.items[seat], state, seat, &move->command);
}

sand_result move_apply(State *state, const Move *move) {
    return move->ticks ? state_step(state, move->ticks) : state_send(state, &move->command);
}

sand_result driver_plan(Driver *driver, uint32_t most_ticks, Move *move) {
    move->ticks = 0;
    if (driver->setup.game->ruleset->real_time) return next_in_real_time(driver, most_ticks, move);
    return next_in_turns(driver, move);
}

sand_result driver_make(Driver *driver, const Move *move) {
    sand_result result = move_apply(driver->state, move);
    if (result < 0) return result;
    driver->steps = driver->setup.game->ruleset->real_time ? driver->state->time : driver->steps + (result == 0);
    return 1;
}

sand_result driver_move(Driver *driver, uint32_t most_ticks, Move *made) {
    sand_result result = driver_plan(driver, most_ticks, made);
    return result > 0 ? driver_make(driver, made) : result;
}

sand_result driver_play(Driver *driver, uint64_t seed) {
    sand_result result = driver_start(driver, seed);
    if (result < 0) return result;
    Move move;
    do result = driver_move(driver, INT32_MAX, &move);
    while (result > 0);
    return result;
}

void result_write(State *state, int32_t viewer, bool events, JsonWriter *writer) {
    json_begin_object(writer, NULL);
    state_write_view(state, viewer, writer, "state");
    if (events) state_write_events(state, viewer, writer, "events");
    json_end_object(writer);
}
