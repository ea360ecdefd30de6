// Allocations fail in turn while the studio answers each kind of request. The files are then all old or all new, no
// answer claims what is not so, and asking again gives what it would have.
//
// The program takes no allocator, so the linker puts the functions below in place of the C library's.
#include "base/hash.h"
#include "cli/web/studio/studio.h"
#include "support/http_client.h"
#include "support/studio_folder.h"
#include "support/test.h"

#include <execinfo.h>
#include <stdlib.h>
#include <time.h>

enum { CALLERS = 8, SITE_LIMIT = 1 << 16 };
enum { USUAL_FAILURES = 40 }; // of one request, evenly spread. With $SANDTABLE_SLOW, every line of callers fails once

// The server's thread and a study's each count their own allocations, so that neither depends on the other's pace.
typedef enum Worker { SERVER, STUDY, WORKER_COUNT } Worker;

typedef struct Allocations {
    uint32_t count, fail_at; // from 1; 0 for none
    uint64_t seen[SITE_LIMIT];
    uint32_t firsts[SITE_LIMIT], first_count; // the first allocation from each line of callers
} Allocations;

static Allocations allocations[WORKER_COUNT];
static bool is_surveying;
static atomic_bool is_armed;
static _Thread_local bool is_server, is_routing;

static void note_callers(Allocations *own) {
    void *callers[CALLERS] = {0};
    backtrace(callers, CALLERS);
    const uint64_t key = hash_bytes(callers, sizeof callers);
    uint32_t slot = key % SITE_LIMIT;
    while (own->seen[slot] && own->seen[slot] != key) slot = (slot + 1) % SITE_LIMIT;
    if (!own->seen[slot]) own->firsts[own->first_count++] = own->count;
    own->seen[slot] = key;
}

static bool fails(void) {
    if (!is_armed || (is_server && !is_routing)) return false;
    Allocations *own = &allocations[is_server ? SERVER : STUDY];
    own->count++;
    if (is_surveying) note_callers(own);
    return own->count == own->fail_at;
}

// NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp,readability-identifier-naming)
void *__real_malloc(size_t size);
void *__real_calloc(size_t count, size_t size);
void *__real_realloc(void *block, size_t size);

void *__wrap_malloc(size_t size) {
    return fails() ? NULL : __real_malloc(size);
}

void *__wrap_calloc(size_t count, size_t size) {
    return fails() ? NULL : __real_calloc(count, size);
}

void *__wrap_realloc(void *block, size_t size) {
    return fails() ? NULL : __real_realloc(block, size);
}

// Waiting for the disk would take most of the time.
int __wrap_fsync(int descriptor) {
    (void)descriptor;
    return 0;
}
// NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp,readability-identifier-naming)

static Studio studio;
static bool route_may_fail;

static bool route(void *context, const Request *request) {
    is_routing = route_may_fail;
    const bool is_sent = studio_route(context, request);
    is_routing = false;
    return is_sent;
}

static Server server = {.route = route, .context = &studio};

typedef struct Asking {
    const char *path, *body;
    const char *earlier_path, *earlier_body; // a request that comes first, and does not fail
    const char *success;                     // the member of an answer that says that it was done
    bool chooses;                            // the studio starts with no game open
} Asking;

typedef struct Outcome {
    Problems problems;
    const Json *answer; // NULL if there was none in JSON
    uint64_t files;
} Outcome;

static const Json *answer_to(const char *path, const char *body, Problems *problems) {
    HttpReply reply = {0};
    http_ask(&server, path, body, &reply);
    const Json *answer = NULL;
    if (reply.status == HTTP_OK) {
        answer = json_parse(&problems->arena, reply.body, strlen(reply.body), 0, problems);
        assert_non_null(answer);
    }
    buffer_free(&reply.whole);
    return answer;
}

static const Json *await_study(const Json *job, Problems *problems) {
    char path[40];
    snprintf(path, sizeof path, "study?job=%s", job->text);
    for (;;) {
        const Json *answer = answer_to(path, NULL, problems);
        if (!json_is(json_get(answer, "done"), JSON_FALSE)) return answer;
        nanosleep(&(struct timespec){.tv_nsec = 1000000}, NULL);
    }
}

static Outcome ask(const Asking *asking, bool may_fail) {
    Outcome outcome = {0};
    allocations[SERVER].count = allocations[STUDY].count = 0;
    is_armed = route_may_fail = may_fail;
    outcome.answer = answer_to(asking->path, asking->body, &outcome.problems);
    route_may_fail = false;
    if (json_get(outcome.answer, "job"))
        outcome.answer = await_study(json_get(outcome.answer, "job"), &outcome.problems);
    is_armed = false;
    outcome.files = studio_folder_hash();
    return outcome;
}

// Gives the hash of the files.
static uint64_t set_up(const Asking *asking) {
    Problems problems = {0};
    studio_folder_reset();
    studio_open(&studio, asking->chooses ? studio_folder() : studio_folder_game(), 1);
    if (asking->earlier_path) assert_non_null(answer_to(asking->earlier_path, asking->earlier_body, &problems));
    problems_free(&problems);
    return studio_folder_hash();
}

static bool succeeded(const Asking *asking, const Outcome *outcome) {
    if (!asking->success) return outcome->answer && !json_get(outcome->answer, "failure");
    const Json *sign = json_get(outcome->answer, asking->success);
    return sign && sign->type != JSON_FALSE;
}

static void check_failure(const Asking *asking, const Outcome *whole, const Json *state) {
    const uint64_t before = set_up(asking);
    const bool had_game = studio.session.folder;
    Outcome outcome = ask(asking, true);
    assert_true(outcome.files == whole->files || (outcome.files == before && !succeeded(asking, &outcome)));
    if (json_get(outcome.answer, "report"))
        assert_true(json_equal(json_get(outcome.answer, "report"), json_get(whole->answer, "report")));
    if (json_get(outcome.answer, "page"))
        assert_true(json_equal(json_get(outcome.answer, "page"), json_get(whole->answer, "page")));
    const bool is_undone = outcome.files == before && (had_game || !studio.session.folder);
    if (is_undone) {
        Outcome again = ask(asking, false);
        assert_true(json_equal(again.answer, whole->answer));
        assert_true(again.files == whole->files);
        problems_free(&again.problems);
    }
    const bool is_left_unopened = !is_undone && !studio.session.folder; // a new game, which is now among the choices
    assert_true(is_left_unopened || json_equal(answer_to("state", NULL, &outcome.problems), state));
    problems_free(&outcome.problems);
    studio_close(&studio);
}

static void fail_each_allocation(void **given) {
    const Asking *asking = *given;
    memset(allocations, 0, sizeof allocations);
    set_up(asking);
    is_surveying = true;
    Outcome whole = ask(asking, true);
    is_surveying = false;
    assert_true(succeeded(asking, &whole));
    const Json *state = answer_to("state", NULL, &whole.problems);
    studio_close(&studio);
    for (Allocations *own = allocations; own < allocations + WORKER_COUNT; own++) {
        const uint32_t stride = getenv("SANDTABLE_SLOW") ? 1 : own->first_count / USUAL_FAILURES + 1;
        for (uint32_t index = 0; index < own->first_count; index += stride) {
            own->fail_at = own->firsts[index];
            check_failure(asking, &whole, state);
        }
        own->fail_at = 0;
    }
    problems_free(&whole.problems);
}

// clang-format off
#define TEXT_OF(...) #__VA_ARGS__
#define PACK TEXT_OF({                                                                                             \
    "ruleset": "defense",                                                                                          \
    "templates": {"rat": {"health": 1, "motion": 9},                                                               \
                  "bow": {"tower": {}, "view": {"sprite": "bow.svg"}, "ranged": {"range": 2, "damage": 1}}},       \
    "levels": {"one": {"towers": "bow", "slots": [[1, 1]], "paths": {"road": {"points": [[0, 0], [3, 0]]}},        \
                       "waves": [{"groups": [{"spawns": ["rat"]}]}]}}})
#define RENAMING TEXT_OF({"changes": [{"path": ["templates", "bow"], "rename": "sling"}]})
#define MAP_RENAMING TEXT_OF({"changes": [{"path": ["templates", "orc"], "rename": "ogre"}]})
#define SETTING TEXT_OF({"changes": [                                                                              \
    {"path": ["levels", "one", "slots"], "value": [[0, 1], [1, 1], [4, 2.5]], "was": [[1, 1], [2, 1]]},            \
    {"path": ["templates", "bat"], "value": {"base": "rat", "name": "A: bat"}, "beside": "bow"},                   \
    {"path": ["statuses", "slow", "name"], "value": "Slow"},                                                       \
    {"path": ["templates", "mole", "name"], "was": "A mole"}]})
// clang-format on
#define STUDY_OF(members) \
    "{\"pack\": " PACK ", \"page\": true, \"request\": {\"games\": 2, \"bots\": \"greedy\", " members "}}"
#define VARYING "\"vary\": \"templates.bow.ranged.range=1..2\""
#define TEST(name, ...)                                          \
    {                                                            \
        name, fail_each_allocation, .initial_state = &(Asking) { \
            __VA_ARGS__                                          \
        }                                                        \
    }

int main(void) {
    is_server = true;
    http_start(&server);
    const struct CMUnitTest tests[] = {
        TEST("state", "state"),
        TEST("choices", "state", .chooses = true),
        TEST("schema", "schema?ruleset=cards"),
        TEST("player", "game"),
        TEST("open", "open", "{\"name\": \"game\"}", .chooses = true),
        TEST("starter", "open", "{\"starter\": \"cards\", \"name\": \"new\"}", .chooses = true),
        TEST("set", "edit", SETTING, .success = "saved"),
        TEST("rename", "edit", RENAMING, .success = "saved"),
        TEST("undo", "undo", "{}", "edit", RENAMING, "saved"),
        TEST("map", "edit", MAP_RENAMING, "open", "{\"name\": \"yard\"}", "saved", .chooses = true),
        TEST("playtest", "study", STUDY_OF("\"study\": \"playtest\""), .success = "report"),
        TEST("compare", "study", STUDY_OF("\"study\": \"compare\", \"other\": " PACK), .success = "report"),
        TEST("tune", "study", STUDY_OF("\"study\": \"tune\", " VARYING ", \"targets\": \"win_rate=1\""),
             .success = "report"),
        TEST("sweep", "study", STUDY_OF("\"study\": \"sweep\", " VARYING ", \"points\": 2"), .success = "report"),
    };
    const int failures = cmocka_run_group_tests(tests, NULL, NULL);
    server_stop(&server);
    return failures;
}
