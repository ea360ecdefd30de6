// The studio's edits, in process, on a small game in a scratch folder. An input is {requests}, each of which is
// {changes}, "undo" or "redo".
#include "author/editing/saving.h"
#include "author/files.h"
#include "cli/web/studio/session.h"
#include "fuzz/fuzz.h"

#include <stdlib.h>
#include <unistd.h>

enum { REQUESTS_IN_INPUT = 6 };

static const struct {
    const char *name, *text;
} game_files[] = {
    {"game.yaml", "# A comment\n"
                  "ruleset: defense\n"
                  "include: [part.yaml, part.json]\n"
                  "templates:\n"
                  "  rat: &rat\n"
                  "    name: >-\n"
                  "      A rat\n"
                  "    health: {max: 5}   # another\n"
                  "    motion: 1\n"
                  "  mole: {<<: *rat, name: 'A mole'}\n"
                  "levels:\n"
                  "  one:\n"
                  "    towers: bow\n"
                  "    slots:\n"
                  "    - [1, 1]\n"
                  "    - [2, 1]\n"
                  "    paths: {road: {points: [[0, 0], [9, 0]]}}\n"
                  "    waves:\n"
                  "      - groups: [{spawns: [rat]}]"},
    {"part.yaml", "templates:\r\n"
                  "  bow:\r\n"
                  "    tower: {}\r\n"
                  "    ranged: {range: 2, damage: 1, on_hit: [{status: {id: slow, duration: 1}}]}\r\n"},
    {"part.json", "{\"statuses\": {\"slow\": {\"modify\": [{\"stat\": \"speed\", \"mul\": 0.5}]}}}\n"},
};

static char *scratch;

static const char *path_of(size_t file, Buffer *path) {
    buffer_clear(path);
    buffer_printf(path, "%s/%s", scratch, game_files[file].name);
    return path->data;
}

static void remove_scratch(void) {
    Buffer path = {0};
    for (size_t i = 0; i < COUNT_OF(game_files); i++) remove(path_of(i, &path));
    rmdir(scratch);
    buffer_free(&path);
}

static void seed_studio(void) {
    Buffer text = {0}, line = {0};
    REQUIRE(!file_read("tests/fuzz/seeds/studio_requests.txt", DOCUMENT_LIMIT, &text));
    for (const char *start = text.data, *end; (end = strchr(start, '\n')); start = end + 1) {
        buffer_clear(&line);
        buffer_append(&line, start, end - start);
        seed_add(&line);
    }
    buffer_clear(&line);
    buffer_printf(&line, "%s/sandtable-fuzz-XXXXXX", getenv("TMPDIR") ? getenv("TMPDIR") : "/tmp");
    REQUIRE(mkdtemp(line.data) && (scratch = realpath(line.data, NULL)));
    atexit(remove_scratch);
    confine_reads(scratch);
    for (size_t i = 0; i < COUNT_OF(game_files); i++)
        REQUIRE(!file_write(path_of(i, &line), game_files[i].text, strlen(game_files[i].text)));
    buffer_free(&line);
    buffer_free(&text);
}

// Every file's text, one after another.
static void read_game_files(Buffer *all) {
    Buffer path = {0}, text = {0};
    buffer_clear(all);
    for (size_t i = 0; i < COUNT_OF(game_files); i++) {
        REQUIRE(!file_read(path_of(i, &path), DOCUMENT_LIMIT, &text));
        buffer_append(all, text.data, text.size);
    }
    buffer_free(&text);
    buffer_free(&path);
}

static void require_files_hold(const Buffer *expected) {
    Buffer all = {0};
    read_game_files(&all);
    REQUIRE(texts_equal(&all, expected));
    buffer_free(&all);
}

// A request either leaves a game that checks, or changes no file. True if it was saved.
static bool send_request(EditSession *session, const Json *changes, const char *word) {
    Buffer before = {0}, text = {0};
    Problems problems = {0};
    read_game_files(&before);
    JsonWriter writer = {.out = &text};
    json_begin_object(&writer, NULL);
    if (word)
        session_undo(session, strcmp(word, "redo") == 0, &writer);
    else
        session_edit(session, changes, &writer);
    json_end_object(&writer);
    const Json *answer = json_parse(&problems.arena, text.data, text.size, 0, &problems);
    REQUIRE(answer);
    const bool is_saved = json_is(json_get(answer, "saved"), JSON_TRUE);
    if (!is_saved) require_files_hold(&before);
    const Json *found = json_get(json_get(answer, "state"), "problems");
    for (uint32_t i = 0; json_at(found, i); i++)
        REQUIRE(strcmp(json_string(json_get(found->items[i], "severity")), "error") != 0);
    problems_free(&problems);
    buffer_free(&text);
    buffer_free(&before);
    return is_saved;
}

static void run_studio(const char *bytes, size_t size) {
    Problems problems = {0};
    const Json *requests = json_get(json_parse(&problems.arena, bytes, size, 0, &problems), "requests");
    EditSession session;
    Buffer original = {0};
    read_game_files(&original);
    REQUIRE(session_open(&session, scratch) && session.good.game);
    for (uint32_t i = 0; i < REQUESTS_IN_INPUT && json_at(requests, i); i++)
        send_request(&session, json_get(requests->items[i], "changes"), json_string(requests->items[i]));
    while (session.history.done) REQUIRE(send_request(&session, NULL, "undo"));
    require_files_hold(&original);
    session_close(&session);
    buffer_free(&original);
    problems_free(&problems);
}

const Target studio_target = {"studio", seed_studio, run_studio, true, true};
