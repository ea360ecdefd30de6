// Reads case files and plays their cases.
#include "lab/checks/cases.h"

#include "author/pack.h"
#include "engine/packs/load.h"
#include "engine/play.h"
#include "lab/batch/driver.h"
#include "lab/checks/case_mistakes.h"
#include "lab/checks/expectations.h"

#include <string.h>

typedef struct CaseKey {
    const char *name;
    JsonType type; // JSON_NULL for any
} CaseKey;

static const CaseKey CASE_KEYS[] = {
    {"name", JSON_NULL},    {"with", JSON_OBJECT},   {"script", JSON_ARRAY},
    {"level", JSON_STRING}, {"seed", JSON_NUMBER},   {"seat", JSON_NUMBER},
    {"ticks", JSON_NUMBER}, {"expect", JSON_OBJECT}, {NULL, JSON_NULL},
};

static const CaseKey EXPECT_KEYS[] = {
    {"state", JSON_OBJECT}, {"entities", JSON_OBJECT}, {"events", JSON_OBJECT},
    {"order", JSON_ARRAY},  {NULL, JSON_NULL},
};

static void check_type(const Json *member, JsonType type, Problems *problems) {
    uint64_t whole;
    if (type == JSON_NUMBER) {
        if (!json_unsigned(member, &whole)) problem_error(problems, member, "wrong_type", "expected a whole number");
    } else if (type != JSON_NULL && member->type != type) {
        problem_error(problems, member, "wrong_type", "expected %s, not %s", json_type_name(type),
                      json_type_name(member->type));
    }
}

// A misspelt key would otherwise make a case pass by checking nothing.
static void check_keys(const Json *object, const CaseKey *keys, Problems *problems) {
    for (uint32_t index = 0; index < object->count; index++) {
        const Json *member = object->items[index];
        Suggestion suggestion = {.typed = member->key};
        const CaseKey *key = keys;
        for (; key->name && strcmp(key->name, member->key) != 0; key++) suggestion_offer(&suggestion, key->name);
        if (key->name) {
            check_type(member, key->type, problems);
        } else {
            problem_in_key(problems, member, "unknown_field", "unknown field \"%s\"", member->key);
            problem_suggest(problems, &suggestion);
        }
    }
}

static void check_case(const Json *test, Problems *problems) {
    if (test->type != JSON_OBJECT) {
        check_type(test, JSON_OBJECT, problems);
        return;
    }
    check_keys(test, CASE_KEYS, problems);
    const Json *expect = json_get(test, "expect");
    if (!expect) problem_error(problems, test, "missing_field", "a case needs \"expect\"");
    if (!json_is(expect, JSON_OBJECT)) return;
    uint32_t errors = problems->errors;
    check_keys(expect, EXPECT_KEYS, problems);
    if (problems->errors == errors) case_check_expects_something(expect, problems);
}

bool case_file_read(CaseFile *file, const char *path) {
    *file = (CaseFile){0};
    Problems *problems = &file->sources.problems;
    const Json *root = sources_read(&file->sources, path, NULL);
    if (!root) return false;
    const Json *game = json_get(root, "game");
    file->cases = json_get(root, "cases");
    if (!game || !json_is(file->cases, JSON_ARRAY))
        return problem_error(problems, root, "missing_field", "a case file needs a \"game\" and a list of \"cases\"");
    for (uint32_t index = 0; index < file->cases->count; index++) check_case(file->cases->items[index], problems);
    file->game = problems->errors ? NULL : pack_from_value(&file->sources, game);
    return file->game && !problems->errors;
}

static int64_t whole_or(const Json *test, const char *key, int64_t absent) {
    uint64_t value;
    if (!json_unsigned(json_get(test, key), &value)) return absent;
    return value > INT64_MAX ? INT64_MAX : (int64_t)value;
}

// What `run --json` prints. NULL if memory ran out.
static const Json *result_for(State *state, int32_t viewer, bool with_events, Problems *problems) {
    Buffer text = {0};
    result_write(state, viewer, with_events, &(JsonWriter){.out = &text});
    const Json *result = text.failed ? NULL : json_parse(&problems->arena, text.data, text.size, 0, problems);
    buffer_free(&text);
    return result;
}

static sand_result play_and_compare(Driver *driver, const Json *test, Problems *problems) {
    uint64_t seed = 1;
    if (json_get(test, "seed")) json_unsigned(json_get(test, "seed"), &seed);
    state_log(driver->state, EVERY_EVENT);
    sand_result result = driver_play(driver, seed);
    if (result < 0) return result;
    int64_t seat = whole_or(test, "seat", SAND_ALL_SEEING);
    if (seat >= driver->setup.game->ruleset->seat_count(driver->state)) {
        problem_error(problems, json_get(test, "seat"), "out_of_bounds", "the level has no such seat");
        return SAND_ERROR_DATA;
    }
    const Json *expect = json_get(test, "expect"), *seen = result_for(driver->state, (int32_t)seat, true, problems);
    const Json *whole = seat == SAND_ALL_SEEING ? seen : result_for(driver->state, SAND_ALL_SEEING, false, problems);
    if (!seen || !whole) return SAND_ERROR_MEMORY;
    uint32_t errors = problems->errors;
    case_check_names(driver->setup.game, expect, json_get(whole, "state"), problems);
    if (problems->errors == errors) expectations_compare(expect, seen, problems);
    return SAND_OK;
}

static sand_result run_case(const Game *game, const Json *test, Problems *problems) {
    const Json *level = json_get(test, "level");
    Setup setup = {.game = game, .step_limit = whole_or(test, "ticks", NO_STEP_LIMIT)};
    setup.level = game_level(game, json_string(level));
    if (!setup.level) problem_error(problems, level, "unknown_level", "unknown level \"%s\"", json_string(level));
    if (!setup.level || !script_read(game, json_get(test, "script"), problems, &setup.script)) return SAND_ERROR_DATA;
    Driver driver;
    sand_result result = driver_open(&driver, &setup, problems);
    if (result >= 0) result = play_and_compare(&driver, test, problems);
    driver_close(&driver);
    return result;
}

static const Json *patched_game(CaseFile *file, const Json *patch, Problems *problems) {
    if (!patch) return file->game;
    case_check_removals(file->game, patch, problems);
    if (problems->errors) return NULL;
    const Json *merged = json_merge_patch(&problems->arena, file->game, patch);
    if (!merged) return NULL;
    // What goes wrong in a file that the patch names is this case's problem, not the whole file's.
    Problems of_file = file->sources.problems;
    file->sources.problems = *problems;
    const Json *pack = pack_from_value(&file->sources, merged);
    *problems = file->sources.problems;
    file->sources.problems = of_file;
    return pack;
}

bool case_passes(CaseFile *file, const Json *test, const sand_host *host, Problems *problems) {
    const Json *pack = patched_game(file, json_get(test, "with"), problems);
    Game *game = NULL;
    sand_result result = pack ? game_load(pack, &(LoadOptions){.host = host}, problems, &game) : SAND_ERROR_DATA;
    if (result >= 0) result = run_case(game, test, problems);
    if (result < 0 && !problems->errors) problem_error(problems, test, "not_played", "%s", failure_text(result));
    if (game) game_free(game);
    return problems->errors == 0;
}
