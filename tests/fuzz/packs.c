// Packs, loaded and then played. An input is {game, level, script, length}, and all but the game is optional.
#include "author/pack.h"
#include "base/hash.h"
#include "engine/rulesets.h"
#include "fuzz/fuzz.h"
#include "lab/batch/driver.h"
#include "lab/checks/cases.h"

enum { USUAL_LENGTH = 3, LONGEST_LENGTH = 60 }; // in moves after the script

void seed_game(const char *path, uint32_t moves) {
    Sources sources = {0};
    Arena *arena = &sources.arena;
    const Json *input = json_with(arena, json_new(arena, JSON_OBJECT, NULL, NULL), "game", pack_read(&sources, path));
    seed_add_json(json_with(arena, input, "length", json_new_num(arena, NUM(moves), NULL)));
    sources_free(&sources);
}

static void seed_short_game(const char *path) {
    seed_game(path, USUAL_LENGTH);
}

void seed_cases(const char *path) {
    CaseFile file;
    REQUIRE(case_file_read(&file, path));
    Arena *arena = &file.sources.arena;
    for (uint32_t i = 0; i < file.cases->count; i++) {
        const Json *test = file.cases->items[i], *patch = json_get(test, "with");
        if (!patch) continue;
        const Json *pack = pack_from_value(&file.sources, json_merge_patch(arena, file.game, patch));
        test = json_without(arena, json_without(arena, json_without(arena, test, "with"), "expect"), "name");
        seed_add_json(json_with(arena, test, "game", pack));
    }
    sources_free(&file.sources);
}

static void seed_packs(void) {
    each_path(GAME_PATHS, seed_short_game);
    each_path("{tests/cases/*.yaml,tests/cases/*/*.yaml}", seed_cases);
    for (uint32_t i = 0; ruleset_at(i); i++) mutator_learn_shape(ruleset_at(i)->game_shape);
}

static void follow_script(State *state, const Json *list, Problems *problems) {
    Script script;
    if (!script_read(state->game, list, problems, &script)) return;
    EACH(const ScriptLine, line, script) {
        state_step(state, int_clamp(line->tick - state->time, 0, 30));
        state_send(state, &line->command);
    }
}

static void play(const Game *game, const Json *input, RandomStream *random, Problems *problems) {
    count_as_accepted();
    const char *named = json_string(json_get(input, "level"));
    const Definition *level = named ? game_level(game, named) : NULL;
    State *state = state_new(game);
    state_log(state, EVERY_EVENT);
    state_reset(state, level ? level : section_at(game->levels, dice(random, game->levels->count)), dice(random, 4));
    follow_script(state, json_get(input, "script"), problems);
    uint64_t length = USUAL_LENGTH;
    json_unsigned(json_get(input, "length"), &length);
    if (play_on(state, random, length < LONGEST_LENGTH ? length : LONGEST_LENGTH)) ask_bot(state, random);
    look_around(state, random);
    require_shortcuts_agree(state, random, 6);
    require_reloads(state);
    state_free(state);
}

static void run_pack(const char *bytes, size_t size) {
    Problems problems = {0};
    RandomStream random = {hash_bytes(bytes, size)};
    const Json *input = json_parse(&problems.arena, bytes, size, 0, &problems), *pack = json_get(input, "game");
    LoadOptions options = *capped_options();
    options.try_variants = dice(&random, 8) == 0;
    Game *game = NULL;
    if (pack) require_reported(game_load(pack, &options, &problems, &game), &problems);
    if (game) play(game, input, &random, &problems);
    game_free(game);
    problems_free(&problems);
}

const Target packs_target = {"packs", seed_packs, run_pack, true};
