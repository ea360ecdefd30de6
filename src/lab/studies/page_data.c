// Gathers the data of report.html, which web/src/report/data.ts describes.
#include "lab/studies/page_data.h"

#include "engine/wire.h"
#include "lab/offers.h"
#include "lab/studies/playtest/ladder.h"
#include "lab/studies/study.h"

#include <inttypes.h>
#include <string.h>

enum { BOT_LEVEL_STRIDE = 3, FEWEST_CHART_GAMES = 20, MOST_CHART_GAMES = 250, SHARE_OF_GAMES = 4, MOST_MAPS = 100 };

void page_data_start(PageData *page, bool is_wanted) {
    *page = (PageData){.is_wanted = is_wanted, .clips.out = &page->clips_text, .charts.out = &page->charts_text};
}

void page_data_free(PageData *page) {
    buffer_free(&page->clips_text);
    buffer_free(&page->charts_text);
    bundle_free(&page->bundle);
}

// A seed may be too great for a JavaScript number.
static void write_seed(JsonWriter *json, uint64_t seed) {
    char text[24];
    snprintf(text, sizeof text, "%" PRIu64, seed);
    json_write_string(json, "seed", text);
}

bool page_add_game(Study *study, const Setup *setup, uint64_t seed, Bookmark bookmark, const char *topic, ...) {
    if (!study->page.is_wanted || study->lab.executor->follows) return true;
    ReplayClip clip;
    if (!study_check(study, bundle_add(&study->page.bundle, setup, seed, bookmark, &clip))) return false;
    Buffer name = {0};
    va_list arguments;
    va_start(arguments, topic);
    buffer_vprintf(&name, topic, arguments);
    va_end(arguments);
    JsonWriter *json = &study->page.clips;
    json_begin_object(json, NULL);
    json_write_string(json, "level", setup->level->id);
    json_write_string(json, "topic", buffer_text(&name));
    write_seed(json, seed);
    if (clip.take != NOT_RECORDED) json_write_int(json, "take", clip.take);
    json_write_int(json, "position", clip.position);
    json_end_object(json);
    json->out->failed |= name.failed;
    buffer_free(&name);
    return true;
}

bool page_add_findings(Study *study, const LevelRun *run, const char *prefix) {
    for (uint32_t index = 0; index < run->report.findings.count; index++) {
        const Finding *finding = &run->report.findings.items[index];
        const Setup *setup = finding->played ? finding->played : &run->arm.setup;
        if (!page_add_game(study, setup, finding->seed, finding->bookmark, "%sfindings/%u", prefix, index))
            return false;
    }
    return true;
}

static void write_strength(JsonWriter *json, const char *bot, const Totals *totals, bool paired) {
    json_begin_object(json, NULL);
    json_write_string(json, "bot", bot);
    json_write_unsigned(json, "games", totals->games);
    json_write_interval(json, "win_rate", totals_win_rate(totals, paired, RISK));
    json_write_interval(json, "score", totals_score(totals, RISK));
    json_end_object(json);
}

// Always of `greedy`, as a ladder of a slower bot would cost more than the playtest. The run itself comes last.
static sand_result chart_strengths(Study *study, const LevelRun *run, uint64_t games) {
    Setup setup = run->arm.setup;
    const char *own = setup.bots.items[0];
    BotLadder ladder = {0};
    sand_result result = SAND_OK;
    int top = strcmp(own, "greedy") == 0 ? BOT_TOP_LEVEL - 1 : BOT_TOP_LEVEL;
    if (!setup.script.count)
        result = ladder_play(&ladder, &study->lab, setup, (BotLevels){"greedy", BOT_LEVEL_STRIDE, top},
                             study->request->seed, games);
    json_begin_array(&study->page.charts, "strengths");
    for (int bot = 0; result >= 0 && bot < ladder.count && ladder.totals[bot].games; bot++)
        write_strength(&study->page.charts, ladder.bots[bot], &ladder.totals[bot], run->arm.analyser.paired);
    write_strength(&study->page.charts, own, &run->totals, run->arm.analyser.paired);
    json_end_array(&study->page.charts);
    arena_free(&ladder.arena);
    return result;
}

bool page_add_charts(Study *study, const LevelRun *run, const BestPlay *best) {
    if (!study->page.is_wanted) return true;
    const Analyser *analyser = &run->arm.analyser;
    int64_t played = (int64_t)run->totals.games;
    // An even number keeps pairs of seeds whole.
    uint64_t games =
        (uint64_t)int_min(int_clamp(played / SHARE_OF_GAMES / 2 * 2, FEWEST_CHART_GAMES, MOST_CHART_GAMES), played);
    JsonWriter *json = &study->page.charts;
    json_begin_object(json, NULL);
    json_write_string(json, "level", analyser->level->id);
    json_write_bool(json, "endless", analyser->endless);
    json_write_bool(json, "paired", analyser->paired);
    sand_result result = chart_strengths(study, run, games);
    bool has_map = analyser->analysis->map_chart && study->page.maps++ < MOST_MAPS;
    if (result >= 0 && has_map)
        result = analyser->analysis->map_chart(&study->lab, &run->arm.setup, study->request->seed, games, json);
    const OfferRules *offers = analyser->analysis->offers;
    if (result >= 0 && has_map && best->totals.games && offers && offers->plan_chart)
        result = offers->plan_chart(&study->lab, &best->setup, best->seed, json);
    json_end_object(json);
    return study_check(study, result);
}

static void write_list(JsonWriter *json, const char *key, const Buffer *items) {
    json_begin_array(json, key);
    if (items->size) json_write_raw(json, NULL, items->data, items->size);
    json_end_array(json);
    json->out->failed |= items->failed;
}

bool page_make(Study *study, Buffer *html) {
    const Game *game = study->game;
    const char *title = game->name ? game->name : study->files->path ? study->files->path : "Report";
    const char *script = json_string(json_get(study->request_json, "script"));
    const char *other = json_string(json_get(study->request_json, "other"));
    Buffer data = {0};
    JsonWriter json = {.out = &data};
    json_begin_object(&json, NULL);
    json_write_string(&json, "title", title);
    write_seed(&json, study->request->seed);
    if (script) json_write_string(&json, "script", script);
    if (other) json_write_string(&json, "other", other);
    json_write_raw(&json, "report", study->text.data, study->text.size);
    game_write_view(game, &json, "game");
    write_list(&json, "charts", &study->page.charts_text);
    write_list(&json, "clips", &study->page.clips_text);
    bundle_write(&study->page.bundle, &json);
    bool done = study_check(study, data.failed ? SAND_ERROR_MEMORY : SAND_OK) &&
                study->host->make_page(study->host->listener, title, &json, html);
    buffer_free(&data);
    return done;
}
