// sand_query: the topics that every ruleset has, and the checking of arguments.
#include "ability/describe/model.h"
#include "engine/play.h"
#include "engine/wire.h"
#include "sim/loadout.h"

static sand_result answer_state(State *state, int32_t viewer, const Json *arguments, JsonWriter *writer) {
    (void)arguments;
    state_write_view(state, viewer, writer, NULL);
    return SAND_OK;
}

static sand_result answer_events(State *state, int32_t viewer, const Json *arguments, JsonWriter *writer) {
    (void)arguments;
    state_write_events(state, viewer, writer, NULL);
    return SAND_OK;
}

static sand_result answer_legal(State *state, int32_t viewer, const Json *arguments, JsonWriter *writer) {
    const Ruleset *ruleset = state->game->ruleset;
    int32_t seat = viewer;
    if (viewer == SAND_ALL_SEEING) seat = ruleset->real_time ? 0 : ruleset->seat_to_act(state);
    const Json *asked = json_get(arguments, "seat");
    uint64_t number = 0;
    if (asked && (!json_unsigned(asked, &number) || number > INT32_MAX)) return SAND_ERROR_ARGUMENT;
    if (asked && viewer != SAND_ALL_SEEING && (int32_t)number != viewer) return SAND_ERROR_NOT_FOUND;
    Commands legal = {.items = NULL};
    sand_result result = state_legal(state, asked ? (int32_t)number : seat, &legal);
    json_begin_array(writer, NULL);
    EACH(const Command, command, legal) command_write(state->game, command, writer, NULL);
    json_end_array(writer);
    array_free(&state->game->allocator, &legal.raw);
    return result < 0 ? result : SAND_OK;
}

static sand_result answer_preview(State *state, int32_t viewer, const Json *arguments, JsonWriter *writer) {
    Problems problems = {.arena.allocator = &state->game->allocator};
    Command command;
    bool ok = command_read_from(state->game, viewer, arguments, &problems, &command);
    problems_free(&problems);
    if (!ok) return SAND_ERROR_ARGUMENT;
    state_write_preview(state, &command, writer);
    return SAND_OK;
}

static sand_result answer_game(State *state, int32_t viewer, const Json *arguments, JsonWriter *writer) {
    (void)viewer, (void)arguments;
    game_write_view(state->game, writer, NULL);
    return SAND_OK;
}

static sand_result answer_pack(State *state, int32_t viewer, const Json *arguments, JsonWriter *writer) {
    (void)arguments;
    if (viewer != SAND_ALL_SEEING) return SAND_ERROR_NOT_FOUND;
    json_write_raw(writer, NULL, state->game->pack, state->game->pack_size);
    return SAND_OK;
}

static const Query common_queries[] = {
    {"state", "The state, as `sandtable run --json` prints it.", answer_state},
    {"events", "The events since they were last cleared.", answer_events},
    {"legal",
     "The commands that would be accepted from the viewer, or from `seat`.",
     answer_legal,
     {{"seat", ARGUMENT_INDEX}}},
    {"preview", "Takes a command, and gives its facts and any `reason` to refuse it.", answer_preview},
    {"game", "The id, name, view and data of every definition, by section.", answer_game},
    {"endings", "The ways to win, lose and end that content gives the level, as text for each seat.",
     endings_query_answer},
    {"pack", "The game's content, with its variants and edits applied. Hidden from seats.", answer_pack},
};

const Query *ruleset_query(const Ruleset *ruleset, uint32_t index) {
    if (index < COUNT_OF(common_queries)) return &common_queries[index];
    index -= (uint32_t)COUNT_OF(common_queries);
    return index < ruleset->queries.count ? &ruleset->queries.items[index] : NULL;
}

static const Query *find_query(const Ruleset *ruleset, const char *topic, Suggestion *suggestion) {
    const Query *query;
    for (uint32_t i = 0; (query = ruleset_query(ruleset, i)) && strcmp(query->topic, topic) != 0; i++)
        if (suggestion) suggestion_offer(suggestion, query->topic);
    return query;
}

static bool check_member(const Query *query, const Json *member, Problems *problems) {
    Suggestion suggestion = {.typed = member->key};
    EACH(const Argument, argument, arguments_of(query->arguments)) {
        suggestion_offer(&suggestion, argument->key);
        if (strcmp(argument->key, member->key) != 0) continue;
        if (argument->type == ARGUMENT_CELL) {
            static const Field cell_field = {.type = FIELD_CELL, .size = sizeof(Cell)};
            Cell cell;
            return load_scalar(&(Loader){.problems = problems}, &cell_field, member, &cell);
        }
        uint64_t number;
        bool is_name = argument->type == ARGUMENT_NAME;
        if (is_name ? member->type == JSON_STRING : json_unsigned(member, &number) && number <= UINT32_MAX) return true;
        return problem_error(problems, member, "wrong_type", "expected %s", is_name ? "a name" : "a whole number");
    }
    problem_in_key(problems, member, "unknown_field", "unknown field \"%.200s\" for %s", member->key, query->topic);
    problem_suggest(problems, &suggestion);
    return false;
}

static bool check_arguments(const Query *query, const Json *arguments, Problems *problems) {
    bool ok = true;
    for (uint32_t i = 0; arguments && i < arguments->count; i++)
        ok &= check_member(query, arguments->items[i], problems);
    EACH(const Argument, argument, arguments_of(query->arguments))
        if (argument->required && !json_get(arguments, argument->key))
            ok = problem_error(problems, arguments, "missing_field", "%s needs \"%s\"", query->topic, argument->key);
    return ok;
}

sand_result query_check(const Game *game, int32_t viewer, const char *topic, const Json *arguments,
                        Problems *problems) {
    const Query *query = find_query(game->ruleset, topic, NULL);
    if (!query) {
        Suggestion suggestion = {.typed = topic};
        find_query(game->ruleset, topic, &suggestion);
        problem_error(problems, NULL, "unknown_topic", "a %s game has no topic \"%.200s\"", game->ruleset->name, topic);
        problem_suggest(problems, &suggestion);
        return SAND_ERROR_NOT_FOUND;
    }
    Command command;
    bool ok;
    if (query->answer == answer_preview) {
        ok = command_read_from(game, viewer, arguments, problems, &command);
    } else if (arguments && arguments->type != JSON_OBJECT) {
        ok = problem_error(problems, arguments, "wrong_type", "a query's arguments are a map");
    } else {
        ok = check_arguments(query, arguments, problems);
    }
    return ok ? SAND_OK : SAND_ERROR_ARGUMENT;
}

// In a run, the battles' own topics are answered by its latest battle.
static bool is_about_a_battle(const Ruleset *ruleset, const Query *query) {
    if (!ruleset->battles) return false;
    EACH(const Query, own, ruleset->battles->queries)
        if (own->answer == query->answer) return true;
    return query->answer == endings_query_answer;
}

sand_result state_query(State *state, int32_t viewer, const char *topic, const Json *arguments, JsonWriter *writer) {
    const Query *query = find_query(state->game->ruleset, topic, NULL);
    if (!query) return SAND_ERROR_NOT_FOUND;
    State *asked = is_about_a_battle(state->game->ruleset, query) ? state_of_play(state) : state;
    if (!asked) return SAND_ERROR_NOT_FOUND;
    sand_result result = query->answer(asked, viewer, arguments, writer);
    if (asked->error) state_fail(state, asked->error);
    if (state->error) return state->error;
    return writer->out->failed ? SAND_ERROR_MEMORY : result;
}
