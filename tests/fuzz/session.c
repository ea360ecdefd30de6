// What a host does with a state once it has one.
#include "engine/storage/snapshot.h"
#include "engine/wire.h"
#include "fuzz/fuzz.h"
#include "support/problems.h"

enum { CROWD = 400, LIST_ROOM = 64, TICKS_IN_MOVE = 60 };

static bool goes_on(State *state) {
    sand_result entities = sand_entities(state, SAND_ALL_SEEING, NULL, 0, 0);
    return state->outcome == SAND_PLAYING && entities >= 0 && entities < CROWD && state->events.count < CROWD * 50;
}

static int32_t seat_to_play(const State *state) {
    return state->game->ruleset->real_time ? 0 : state->game->ruleset->seat_to_act(state);
}

// The kind is drawn first, or the many ways to build or move would crowd out the rest.
const Command *pick_command(const State *state, RandomStream *random) {
    const Commands *legal = &state->legal;
    Word kind = FIRST_COMMAND + dice(random, state->game->ruleset->commands.count);
    uint32_t start = dice(random, legal->count);
    for (uint32_t i = 0; i < legal->count; i++)
        if (legal->items[(start + i) % legal->count].kind == kind) return &legal->items[(start + i) % legal->count];
    return &legal->items[start];
}

bool play_on(State *state, RandomStream *random, uint32_t moves) {
    const Ruleset *ruleset = state->game->ruleset;
    for (; moves && goes_on(state); moves--) {
        state_clear_events(state);
        if (state_legal(state, seat_to_play(state), &state->legal) > 0) {
            Command command = *pick_command(state, random);
            REQUIRE(state_send(state, &command) <= 0);
        }
        for (uint32_t ticks = 1; ruleset->real_time && ticks < TICKS_IN_MOVE && goes_on(state); ticks *= 4)
            state_step(state, 1 + dice(random, ticks * 3));
    }
    return goes_on(state);
}

// As a forecast takes them.
static void write_arguments(const State *state, const Command *command, Buffer *out) {
    Problems problems = {0};
    Arena *arena = &problems.arena;
    command_write(state->game, command, &(JsonWriter){.out = out}, NULL);
    const Json *whole = json_parse(arena, out->data, out->size, 0, &problems);
    const Json *arguments = json_without(arena, json_without(arena, whole, "do"), "seat");
    buffer_clear(out);
    json_write_value(&(JsonWriter){.out = out}, NULL, arguments);
    problems_free(&problems);
}

void look_around(State *state, RandomStream *random) {
    int32_t viewer = (int32_t)dice(random, 3) - 1;
    sand_entity entities[LIST_ROOM];
    sand_result count = sand_entities(state, viewer, entities, LIST_ROOM, sizeof *entities);
    if (count < 0 || count >= CROWD) return;
    Id entity = count ? entities[dice(random, int_min(count, LIST_ROOM))].id : 0;
    Buffer arguments = {0}, answer = {0};
    Problems problems = {0};
    if (dice(random, 2) && goes_on(state) && state_legal(state, seat_to_play(state), &state->legal) > 0)
        write_arguments(state, pick_command(state, random), &arguments);
    else
        buffer_printf(&arguments, "{\"entity\": %u}", entity);
    const Query *query;
    for (uint32_t i = 0; (query = ruleset_query(state->game->ruleset, i)); i++) {
        if (dice(random, 3)) continue;
        if (sand_query(state, viewer, query->topic, dice(random, 4) ? arguments.data : NULL, &answer) < 0) continue;
        if (answer.size < 20000) REQUIRE(json_parse(&problems.arena, answer.data, answer.size, 0, &problems));
    }
    const Words *words = &state->game->words;
    for (uint32_t i = 0; i < 8; i++)
        sand_get(state, viewer, i % 2 * entity, words_text(words, dice(random, words->entries.count)), &(Num){0});
    problems_free(&problems);
    buffer_free(&answer);
    buffer_free(&arguments);
}

void ask_bot(const State *state, RandomStream *random) {
    const uint32_t roll = dice(random, 128); // a search costs as much as a hundred other inputs
    const char *spec = roll == 0 ? "search:level=1" : roll <= 16 ? "greedy" : roll <= 24 ? "random" : NULL;
    sand_bot *bot;
    if (!spec || sand_bot_new(state->game, spec, 1, &bot, NULL) < 0) return;
    sand_bot_choose(bot, state, seat_to_play(state), &(Command){0}, sizeof(Command));
    sand_bot_free(bot);
}

void play_by_bot(State *state, const char *spec, uint32_t moves) {
    sand_bot *bot;
    if (sand_bot_new(state->game, spec, 1, &bot, NULL) < 0) return;
    const bool real_time = state->game->ruleset->real_time;
    for (; moves && goes_on(state); moves--) {
        state_clear_events(state);
        Command command;
        const sand_result chosen = sand_bot_choose(bot, state, seat_to_play(state), &command, sizeof command);
        const sand_result sent = chosen > 0 ? state_send(state, &command) : SAND_OK;
        REQUIRE(real_time || sent <= 0);
        if (real_time) state_step(state, TICKS_IN_MOVE / 4);
    }
    sand_bot_free(bot);
}

static void require_same(State *first, State *second) {
    if (first->error || second->error || state_hash(first) == state_hash(second)) return;
    Buffer difference = {0};
    state_difference(first, second, &difference);
    fuzz_fail(buffer_text(&difference), __FILE__, __LINE__);
}

void require_reloads(State *state) {
    Buffer snapshot = {0};
    Problems problems = {0};
    State *loaded = state_new(state->game);
    sand_result result = state_save(state, &snapshot);
    if (result >= 0) result = state_load(loaded, snapshot.data, snapshot.size, false, &problems);
    if (problems.errors) show_problems(&(Sources){0}, &problems);
    REQUIRE(!problems.errors);
    if (result >= 0) require_same(state, loaded);
    state_free(loaded);
    problems_free(&problems);
    buffer_free(&snapshot);
}

void require_shortcuts_agree(State *state, RandomStream *random, uint32_t moves) {
    State *plain = state_new(state->game);
    plain->plain = true;
    state_log(plain, state->logged);
    state_clear_events(state);
    RandomStream same = *random;
    if (state_copy(plain, state) >= 0) {
        play_on(state, random, moves);
        play_on(plain, &same, moves);
        require_same(state, plain);
    }
    state_free(plain);
}
