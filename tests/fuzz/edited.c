// Known games with some sections replaced, so that every mutation falls on those. An input is {game, with}, and `with`
// holds the sections.
#include "base/hash.h"
#include "engine/packs/strategies.h"
#include "engine/rulesets.h"
#include "engine/runs/content.h"
#include "engine/storage/snapshot.h"
#include "fuzz/fuzz.h"

enum { BOT_MOVES = 16, RUN_MOVES = 40 };

typedef struct EditedGame {
    Problems problems;
    const Game *before;
    Game *after;
    RandomStream random;
} EditedGame;

static const Json *pack_of(const Game *game, Problems *problems) {
    return json_parse(&problems->arena, game->pack, game->pack_size, 0, problems);
}

static const Json *object_of(Arena *arena, const char *key, const Json *value) {
    return json_with(arena, json_new(arena, JSON_OBJECT, NULL, NULL), key, value);
}

static void seed_edit(Arena *arena, const char *path, const Json *sections) {
    seed_add_json(
        json_with(arena, object_of(arena, "with", sections), "game", json_new(arena, JSON_STRING, path, NULL)));
}

// Those of the named sections that the game has, as they are.
static void seed_sections(const char *path, const char *const *names) {
    Problems problems = {0};
    const Json *pack = pack_of(known_game(path), &problems);
    const Json *sections = json_new(&problems.arena, JSON_OBJECT, NULL, NULL);
    for (; *names; names++)
        if (json_get(pack, *names)) sections = json_with(&problems.arena, sections, *names, json_get(pack, *names));
    if (sections->count) seed_edit(&problems.arena, path, sections);
    problems_free(&problems);
}

static void with_edited_game(const char *bytes, size_t size, void (*use)(EditedGame *edited)) {
    EditedGame edited = {.random = {hash_bytes(bytes, size)}};
    Problems *problems = &edited.problems;
    const Json *input = json_parse(&problems->arena, bytes, size, 0, problems), *sections = json_get(input, "with");
    edited.before = known_game(json_string(json_get(input, "game")));
    if (edited.before && json_is(sections, JSON_OBJECT)) {
        const Json *pack = pack_of(edited.before, problems);
        for (uint32_t i = 0; i < sections->count; i++)
            pack = json_with(&problems->arena, pack, sections->items[i]->key, sections->items[i]);
        require_reported(game_load(pack, capped_options(), problems, &edited.after), problems);
    }
    if (edited.after) {
        count_as_accepted();
        use(&edited);
    }
    game_free(edited.after);
    problems_free(problems);
}

static State *start_any_level(const Game *game, RandomStream *random) {
    State *state = state_new(game);
    state_log(state, EVERY_EVENT);
    state_reset(state, section_at(game->levels, dice(random, game->levels->count)), dice(random, 4));
    return state;
}

static void seed_strategies(void) {
    static const char path[] = "tests/fuzz/seeds/strategies.yaml";
    Sources sources = {0};
    Arena *arena = &sources.arena;
    const Json *all = sources_read(&sources, path, NULL);
    REQUIRE(all);
    for (uint32_t i = 0; i < all->count; i++)
        seed_edit(arena, all->items[i]->key, object_of(arena, "strategies", object_of(arena, "plan", all->items[i])));
    mutator_learn_shape(&real_time_strategy_shape);
    mutator_learn_shape(&turn_strategy_shape);
    sources_free(&sources);
}

static void follow_strategy(EditedGame *edited) {
    State *state = start_any_level(edited->after, &edited->random);
    play_by_bot(state, dice(&edited->random, 4) ? "random:strategy=plan" : "greedy:strategy=plan", BOT_MOVES);
    state_free(state);
}

static void seed_runs_of(const char *path) {
    seed_sections(path, (const char *const[]){"rewards", "pools", "stops", "runs", NULL});
}

static void seed_runs(void) {
    each_path(GAME_PATHS, seed_runs_of);
    const Shape *const shapes[] = {&reward_shape, &reward_pool_shape, &run_stop_shape, &run_plan_shape};
    for (size_t i = 0; i < COUNT_OF(shapes); i++) mutator_learn_shape(shapes[i]);
}

static void play_run(EditedGame *edited) {
    RandomStream *random = &edited->random;
    State *state = start_any_level(edited->after, random);
    if (dice(random, 4) == 0) play_by_bot(state, "greedy", BOT_MOVES);
    for (uint32_t i = 0; i < 2; i++) {
        play_on(state, random, dice(random, RUN_MOVES));
        look_around(state, random);
        require_reloads(state);
    }
    state_free(state);
}

static void seed_migrations_of(const char *path) {
    seed_sections(path, (const char *const[]){"templates", "statuses", NULL});
    seed_sections(path, (const char *const[]){"levels", "rules", "zones", "resources", "stats", "terrain", NULL});
    seed_runs_of(path);
}

static void seed_migrations(void) {
    each_path(SMALL_GAME_PATHS, seed_migrations_of);
    for (uint32_t i = 0; ruleset_at(i); i++) mutator_learn_shape(ruleset_at(i)->game_shape);
}

// What is carried over must be a state of the edited game like any other.
static void migrate(EditedGame *edited) {
    RandomStream *random = &edited->random;
    State *before = start_any_level(edited->before, random), *after = state_new(edited->after);
    Buffer snapshot = {0};
    play_on(before, random, dice(random, BOT_MOVES));
    REQUIRE(state_save(before, &snapshot) == SAND_OK);
    const sand_result result = state_load(after, snapshot.data, snapshot.size, true, &edited->problems);
    require_reported(result, &edited->problems);
    if (result >= 0) {
        require_reloads(after);
        look_around(after, random);
        require_shortcuts_agree(after, random, 4);
        require_reloads(after);
    }
    buffer_free(&snapshot);
    state_free(after);
    state_free(before);
}

#define EDITED_TARGET(name, use, omits)                      \
    static void run_##name(const char *bytes, size_t size) { \
        with_edited_game(bytes, size, use);                  \
    }                                                        \
    const Target name##_target = {#name, seed_##name, run_##name, true, omits}

EDITED_TARGET(strategies, follow_strategy, true);
EDITED_TARGET(runs, play_run, false);
EDITED_TARGET(migrations, migrate, false);
