// The studio's requests, through its server, in a scratch folder. An input is {requests, choose}; with `choose`, the
// studio starts with no game open. A request is {get: PATH} or {post: PATH, body}.
#include "cli/web/studio/studio.h"
#include "author/files.h"
#include "fuzz/fuzz.h"
#include "support/http_client.h"
#include "support/studio_folder.h"

#include <inttypes.h>
#include <time.h>

enum { REQUESTS_IN_INPUT = 8 };
enum { STUDY_CLOCKS = CLOCKS_PER_SEC / 10 }; // then it is cancelled, wherever it has come to

static Studio studio;
static Server server = {.route = studio_route, .context = &studio};

static void seed_studio(void) {
    Buffer text = {0}, line = {0};
    REQUIRE(!file_read("tests/fuzz/seeds/studio_requests.txt", DOCUMENT_LIMIT, &text));
    for (const char *start = text.data, *end; (end = strchr(start, '\n')); start = end + 1) {
        buffer_clear(&line);
        buffer_append(&line, start, end - start);
        seed_add(&line);
    }
    buffer_free(&line);
    buffer_free(&text);
    confine_reads(studio_folder());
    http_start(&server);
}

// The answer, if it is JSON. What says that it is JSON must be.
static const Json *ask(const char *path, const Json *body, Problems *problems) {
    static HttpReply reply;
    Buffer text = {0};
    if (body) json_write_value(&(JsonWriter){.out = &text}, NULL, body);
    http_ask(&server, path, text.data, &reply);
    buffer_free(&text);
    const char *type = strstr(buffer_text(&reply.whole), "Content-Type: application/json");
    if (!type || type > reply.body) return NULL;
    const Json *answer = json_parse(&problems->arena, reply.body, strlen(reply.body), 0, problems);
    REQUIRE(answer);
    return answer;
}

static const Json *no_members(Problems *problems) {
    return json_new(&problems->arena, JSON_OBJECT, NULL, NULL);
}

// As the page does, a study is given the open game: here wherever its order says "open".
static const Json *with_open_game(const Json *holder, const char *key, Problems *problems) {
    const char *named = json_string(json_get(holder, key));
    const Game *game = studio.session.good.game;
    if (!game || !named || strcmp(named, "open") != 0) return holder;
    Arena *arena = &problems->arena;
    return json_with(arena, holder, key, json_parse(arena, game->pack, game->pack_size, 0, problems));
}

static const Json *filled_order(const Json *order, Problems *problems) {
    const Json *request = with_open_game(json_get(order, "request"), "other", problems);
    return request ? json_with(&problems->arena, with_open_game(order, "pack", problems), "request", request) : order;
}

// As the page does, a change says what it replaces, unless the input says otherwise.
static const Json *with_old_value(const Json *change, const Json *state, Arena *arena) {
    const Json *path = json_get(change, "path"), *files = json_get(state, "files"), *old = json_get(state, "document");
    for (uint32_t i = 0; json_at(path, i); i++)
        old = json_string(path->items[i]) ? json_get(old, path->items[i]->text) : NULL;
    for (uint32_t i = 0; json_get(change, "file") && json_at(files, i); i++)
        if (json_equal(json_get(files->items[i], "name"), json_get(change, "file")))
            old = json_get(files->items[i], "text");
    return old && json_is(change, JSON_OBJECT) && !json_get(change, "was") ? json_with(arena, change, "was", old)
                                                                           : change;
}

static const Json *filled_edit(const Json *edit, Problems *problems) {
    Arena *arena = &problems->arena;
    const Json *changes = json_get(edit, "changes");
    if (!json_is(changes, JSON_ARRAY) || !studio.session.folder) return edit;
    const Json *state = json_parse(arena, studio.session.json.data, studio.session.json.size, 0, problems);
    const Json **items = arena_new(arena, changes->count, sizeof(const Json *));
    for (uint32_t i = 0; i < changes->count; i++) items[i] = with_old_value(changes->items[i], state, arena);
    Json *filled = json_new(arena, JSON_ARRAY, NULL, NULL);
    json_set_items(arena, filled, items, changes->count);
    return json_with(arena, edit, "changes", filled);
}

static void follow_study(Problems *problems) {
    char path[40];
    snprintf(path, sizeof path, "study?job=%" PRIu64, studio.jobs.started);
    const clock_t start = clock();
    while (!json_is(json_get(ask(path, NULL, problems), "done"), JSON_TRUE)) {
        if (clock() - start > STUDY_CLOCKS) ask("cancel", no_members(problems), problems);
        nanosleep(&(struct timespec){.tv_nsec = 4000000}, NULL);
    }
}

// No file changes unless the answer says so, and an edit that is saved leaves a game that checks. True if one was.
static bool send_request(const char *path, const Json *body, Problems *problems) {
    const uint64_t before = studio_folder_hash();
    const bool had_game = studio.session.folder;
    const Json *answer = ask(path, body, problems);
    const bool is_saved = json_is(json_get(answer, "saved"), JSON_TRUE);
    if (!is_saved && had_game == (studio.session.folder != NULL)) REQUIRE(studio_folder_hash() == before);
    const Json *found = json_get(json_get(answer, "state"), "problems");
    for (uint32_t i = 0; json_at(found, i); i++)
        REQUIRE(strcmp(json_string(json_get(found->items[i], "severity")), "error") != 0);
    if (is_saved || json_get(answer, "job")) count_as_accepted();
    return is_saved;
}

static void make_request(const Json *request, Problems *problems) {
    const char *read = json_string(json_get(request, "get")), *posted = json_string(json_get(request, "post"));
    const Json *body = json_get(request, "body");
    if (read && strcmp(read, "study") == 0)
        follow_study(problems);
    else if (read)
        send_request(read, NULL, problems);
    else if (posted)
        send_request(posted, body ? filled_edit(filled_order(body, problems), problems) : no_members(problems),
                     problems);
}

static void run_studio(const char *bytes, size_t size) {
    Problems problems = {0};
    const Json *input = json_parse(&problems.arena, bytes, size, 0, &problems), *requests = json_get(input, "requests");
    studio_folder_reset();
    studio_open(&studio, json_get(input, "choose") ? studio_folder() : studio_folder_game(), 1 + size % 2);
    uint64_t original = studio_folder_hash();
    for (uint32_t i = 0; i < REQUESTS_IN_INPUT && json_at(requests, i); i++) {
        make_request(requests->items[i], &problems);
        if (!studio.session.history.steps.count) original = studio_folder_hash(); // a starter may have been written
    }
    while (studio.session.history.done) REQUIRE(send_request("undo", no_members(&problems), &problems));
    REQUIRE(studio_folder_hash() == original);
    studio_close(&studio);
    problems_free(&problems);
}

const Target studio_target = {"studio", seed_studio, run_studio, true, true};
