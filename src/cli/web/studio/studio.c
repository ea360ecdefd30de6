// Answers the studio's page.
#include "cli/web/studio/studio.h"

#include "cli/web/studio/choices.h"
#include "engine/rulesets.h"

#include <stdlib.h>
#include <string.h>

#define BATTLE_ROUTE "battle/"

static bool has_game(const Studio *studio) {
    return studio->session.folder != NULL;
}

static void open_game(Studio *studio, const char *game) {
    if (!session_open(&studio->session, game)) session_close(&studio->session);
}

void studio_open(Studio *studio, const char *game, uint32_t threads) {
    *studio = (Studio){.start = game, .jobs.threads = threads};
    static Text without_runs[] = {"runs=null", "goals=null", "variants=null"};
    studio->battle_player.options.edits = (Arguments){.items = without_runs, .count = COUNT_OF(without_runs)};
    open_game(studio, game);
}

void studio_close(Studio *studio) {
    jobs_close(&studio->jobs);
    live_close(&studio->player.live);
    live_close(&studio->battle_player.live);
    session_close(&studio->session);
}

static uint64_t job_asked(const Request *request) {
    const char *number = request_argument(request, "job");
    return number ? strtoull(number, NULL, 10) : 0;
}

static bool answer_state(Studio *studio, const Request *request) {
    if (!has_game(studio)) open_game(studio, studio->start);
    if (has_game(studio)) {
        session_refresh(&studio->session);
        const char *have = request_argument(request, "have");
        if (have && strcmp(have, studio->session.version) == 0) return respond_in_words(request, HTTP_NO_CONTENT, "");
        return respond_in_json(request, &studio->session.json);
    }
    Buffer json = {0};
    choices_write(studio->start, &(JsonWriter){.out = &json});
    const bool is_sent = respond_in_json(request, &json);
    buffer_free(&json);
    return is_sent;
}

static bool answer_schema(const Request *request) {
    const char *name = request_argument(request, "ruleset");
    const Ruleset *ruleset = name ? ruleset_find(name) : NULL;
    if (!ruleset) return respond_in_words(request, HTTP_NOT_FOUND, "There is no such ruleset.\n");
    Buffer json = {0};
    const bool is_sent = ruleset_write_schema(ruleset, &(JsonWriter){.out = &json}) && respond_in_json(request, &json);
    buffer_free(&json);
    return is_sent;
}

static bool answer_player(Studio *studio, StudioPlayer *player, const Request *request) {
    if (!player->live.site) {
        player->game = buffer_text(&studio->session.main_file);
        player->options.operands = (Arguments){.items = &player->game, .count = 1};
        live_close(&player->live);
        if (!live_open(&player->live, &player->options))
            return respond_in_words(request, HTTP_NOT_FOUND,
                                    "The game cannot be played until its errors are mended.\n");
    }
    if (strcmp(request->path, "play") != 0) return live_answer(&player->live, request);
    return live_answer_page(&player->live, request, request_argument(request, "level"));
}

static bool answer_job(Studio *studio, const Request *request) {
    Buffer json = {0};
    JsonWriter writer = {.out = &json};
    json_begin_object(&writer, NULL);
    jobs_write(&studio->jobs, job_asked(request), &writer);
    json_end_object(&writer);
    const bool is_sent = respond_in_json(request, &json);
    buffer_free(&json);
    return is_sent;
}

static bool answer_get(Studio *studio, const Request *request) {
    const char *path = request->path;
    if (!*path) return respond_with_page(request, "studio", "Sandtable studio", &(Buffer){.data = "{}", .size = 2});
    if (strcmp(path, "state") == 0) return answer_state(studio, request);
    if (strcmp(path, "schema") == 0) return answer_schema(request);
    if (strcmp(path, "study") == 0) return answer_job(studio, request);
    const Buffer *report = strcmp(path, "report") == 0 ? jobs_page(&studio->jobs, job_asked(request)) : NULL;
    if (report) return respond_with_page(request, "report", "Report", report);
    EACH(const Asset, asset, studio->session.good.assets)
        if (strcmp(path, asset->address) == 0) return respond_with_asset(request, asset);
    if (has_game(studio) && (strcmp(path, "play") == 0 || strcmp(path, "game") == 0))
        return answer_player(studio, &studio->player, request);
    if (has_game(studio) && strncmp(path, BATTLE_ROUTE, strlen(BATTLE_ROUTE)) == 0) {
        Request within = *request;
        within.path += strlen(BATTLE_ROUTE);
        return answer_player(studio, &studio->battle_player, &within);
    }
    return respond_in_words(request, HTTP_NOT_FOUND, "Not found.\n");
}

static void open_choice(Studio *studio, const Json *choice, JsonWriter *answer) {
    Buffer game = {0};
    const char *failure = choices_take(studio->start, choice, &game);
    if (!failure) open_game(studio, buffer_text(&game));
    if (!has_game(studio)) json_write_string(answer, "failure", failure ? failure : "the game could not be read");
    buffer_free(&game);
}

// False if there is no such route, or none while a game is or is not open.
static bool act(Studio *studio, const Request *request, const Json *body, JsonWriter *answer) {
    const char *path = request->path;
    if (has_game(studio) == (strcmp(path, "open") == 0)) return false;
    if (!has_game(studio))
        open_choice(studio, body, answer);
    else if (strcmp(path, "edit") == 0)
        session_edit(&studio->session, json_get(body, "changes"), answer);
    else if (strcmp(path, "undo") == 0 || strcmp(path, "redo") == 0)
        session_undo(&studio->session, strcmp(path, "redo") == 0, answer);
    else if (strcmp(path, "study") == 0)
        jobs_start(&studio->jobs, request->body, buffer_text(&studio->session.main_file), answer);
    else if (strcmp(path, "cancel") == 0)
        jobs_cancel(&studio->jobs);
    else
        return false;
    return true;
}

static bool answer_post(Studio *studio, const Request *request) {
    Problems problems = {0};
    const Json *body = json_parse(&problems.arena, buffer_text(request->body), request->body->size, 0, &problems);
    Buffer json = {0};
    JsonWriter answer = {.out = &json};
    json_begin_object(&answer, NULL);
    const bool is_known = body && act(studio, request, body, &answer);
    json_end_object(&answer);
    const bool is_sent = is_known ? respond_in_json(request, &json)
                         : body   ? respond_in_words(request, HTTP_NOT_FOUND, "Not found.\n")
                                  : respond_in_words(request, HTTP_BAD_REQUEST, "The request is not JSON.\n");
    buffer_free(&json);
    problems_free(&problems);
    return is_sent;
}

bool studio_route(void *studio, const Request *request) {
    return request->is_post ? answer_post(studio, request) : answer_get(studio, request);
}
