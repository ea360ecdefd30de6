// Commands as JSON and as a host's structs, and queries. An input is {game, level, moves}. Each move is sent as it is,
// then as the arguments of a query, and then as a struct whose words are overwritten by `raw`: [[word, value], ...].
#include "engine/wire.h"
#include "fuzz/fuzz.h"

enum { MOVE_LIMIT = 40 };

static void write_move(const Game *game, const Command *command, JsonWriter *writer) {
    json_begin_object(writer, NULL);
    command_write(game, command, writer, "command");
    json_write_int(writer, "ticks", 20);
    json_write_int(writer, "sender", SAND_ALL_SEEING);
    static const char raw[] = "[[11, 0], [4, 0]]";
    json_write_raw(writer, "raw", raw, strlen(raw));
    json_end_object(writer);
}

void seed_commands_of(const char *path, uint32_t moves) {
    const Game *game = known_game(path);
    const Ruleset *ruleset = game->ruleset;
    State *state = state_new(game);
    RandomStream random = {1};
    Buffer text = {0};
    for (uint32_t i = 0; i < 3; i++) {
        const Definition *level = section_at(game->levels, i % game->levels->count);
        state_reset(state, level, 1);
        buffer_clear(&text);
        JsonWriter writer = {.out = &text};
        json_begin_object(&writer, NULL);
        json_write_string(&writer, "game", path);
        json_write_string(&writer, "level", level->id);
        json_begin_array(&writer, "moves");
        for (uint32_t move = 0; move < moves; move++) {
            if (state_legal(state, ruleset->real_time ? 0 : ruleset->seat_to_act(state), &state->legal) <= 0) break;
            Command command = *pick_command(state, &random);
            write_move(game, &command, &writer);
            state_send(state, &command);
            state_step(state, 20);
        }
        json_end_array(&writer);
        json_end_object(&writer);
        seed_add(&text);
    }
    buffer_free(&text);
    state_free(state);
}

static void seed_opening(const char *path) {
    seed_commands_of(path, 12);
}

static void seed_commands(void) {
    each_path(GAME_PATHS, seed_opening);
}

static int64_t whole(const Json *value) {
    Num number = 0;
    json_num(value, &number);
    return number / NUM_ONE;
}

static void send(State *state, const Command *command, Buffer *text) {
    uint64_t before = state_hash(state);
    sand_result reason = sand_preview(state, command, sizeof *command, text);
    REQUIRE(state_hash(state) == before);
    sand_command_write(state->game, command, sizeof *command, text);
    sand_result result = sand_send(state, command, sizeof *command);
    if (!state->game->ruleset->real_time) REQUIRE(result == reason && (!reason || state_hash(state) == before));
}

static void make_move(State *state, const Json *move, RandomStream *random) {
    Buffer json = {0}, text = {0};
    json_write_value(&(JsonWriter){.out = &json}, NULL, json_get(move, "command"));
    int32_t sender = (int32_t)whole(json_get(move, "sender"));
    Command command = {0};
    if (sand_command_parse(state, sender, json.data, json.size, &command, sizeof command, &text) >= 0)
        send(state, &command, &text);
    const Query *query = ruleset_query(state->game->ruleset, dice(random, 40));
    if (query) sand_query(state, sender, query->topic, json.data, &text);
    sand_legal(state, dice(random, 8) ? -1 : sender, NULL, 0, 0);
    uint32_t words[sizeof command / sizeof(uint32_t)];
    memcpy(words, &command, sizeof command);
    const Json *raw = json_get(move, "raw");
    for (uint32_t i = 0; json_at(raw, i); i++)
        words[(uint64_t)whole(json_at(raw->items[i], 0)) % COUNT_OF(words)] =
            (uint32_t)whole(json_at(raw->items[i], 1));
    memcpy(&command, words, sizeof command);
    sand_preview(state, &command, sizeof command, &text);
    if (raw && raw->count != 2) send(state, &command, &text); // the seeds have two, and keep to their legal moves
    if (dice(random, 16) == 0) require_reloads(state);
    sand_step(state, int_clamp(whole(json_get(move, "ticks")), 0, 100));
    buffer_free(&text);
    buffer_free(&json);
}

static void run_commands(const char *bytes, size_t size) {
    Problems problems = {0};
    const Json *input = json_parse(&problems.arena, bytes, size, 0, &problems), *moves = json_get(input, "moves");
    const Game *game = known_game(json_string(json_get(input, "game")));
    const Definition *level = game ? game_level(game, json_string(json_get(input, "level"))) : NULL;
    if (level) {
        count_as_accepted();
        State *state;
        RandomStream random = {size};
        REQUIRE(sand_state_new(game, &(sand_options){1, level->word}, sizeof(sand_options), &state) == SAND_OK);
        for (uint32_t i = 0; i < MOVE_LIMIT && json_at(moves, i); i++) make_move(state, moves->items[i], &random);
        Buffer text = {0};
        REQUIRE(sand_query(state, SAND_ALL_SEEING, "events", NULL, &text) == SAND_OK);
        buffer_free(&text);
        state_free(state);
    }
    problems_free(&problems);
}

const Target commands_target = {"commands", seed_commands, run_commands, true};
