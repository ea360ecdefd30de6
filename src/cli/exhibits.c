// Gathers the data of report.html, which web/src/report/data.ts describes.
#include "cli/exhibits.h"

#include "cli/web/page.h"
#include "engine/wire.h"
#include "lab/studies/ladder.h"

#include <inttypes.h>
#include <string.h>

enum { RUNG_STRIDE = 3, FEWEST_GAMES = 20, MOST_GAMES = 250, SHARE_OF_GAMES = 4, MOST_MAPS = 100 };

// A seed may be too great for a JavaScript number.
static void write_seed(JsonWriter *json, uint64_t seed) {
    char text[24];
    snprintf(text, sizeof text, "%" PRIu64, seed);
    json_write_string(json, "seed", text);
}

bool exhibit_game(Study *study, const Setup *setup, uint64_t seed, Bookmark bookmark, const char *topic, ...) {
    if (!study->exhibits || !study->writes) return true;
    ReplayClip clip;
    if (!study_accept(study, bundle_add(&study->bundle, setup, seed, bookmark, &clip))) return false;
    Buffer name = {0};
    va_list arguments;
    va_start(arguments, topic);
    buffer_vprintf(&name, topic, arguments);
    va_end(arguments);
    JsonWriter *json = &study->clips;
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

bool exhibit_findings(Study *study, const LevelRun *trial, const char *prefix) {
    for (uint32_t index = 0; index < trial->report.findings.count; index++) {
        const Finding *finding = &trial->report.findings.items[index];
        if (!exhibit_game(study, &trial->arm.setup, finding->seed, finding->bookmark, "%sfindings/%u", prefix, index))
            return false;
    }
    return true;
}

static void write_strength(JsonWriter *json, const char *bot, const Totals *totals, bool paired) {
    json_begin_object(json, NULL);
    json_write_string(json, "bot", bot);
    json_write_unsigned(json, "games", totals->games);
    json_write_interval(json, "win_rate", totals_win_rate(totals, paired, RISK));
    json_write_interval(json, "score", mean_interval(&totals->score, RISK));
    json_end_object(json);
}

// Always of `greedy`, as a ladder of a slower bot would cost more than the playtest. The trial itself comes last.
static sand_result chart_strengths(Study *study, const LevelRun *trial, uint64_t games) {
    Setup setup = trial->arm.setup;
    const char *own = setup.bots.items[0];
    BotLadder ladder = {0};
    sand_result result = SAND_OK;
    int top = strcmp(own, DEFAULT_BOT) == 0 ? BOT_TOP_LEVEL - 1 : BOT_TOP_LEVEL;
    if (!setup.script.count)
        result = ladder_play(&ladder, &study->lab, setup, (BotLevels){DEFAULT_BOT, RUNG_STRIDE, top},
                             study->options->seed, games);
    json_begin_array(&study->charts, "strengths");
    for (int rung = 0; result >= 0 && rung < ladder.count && ladder.totals[rung].games; rung++)
        write_strength(&study->charts, ladder.bots[rung], &ladder.totals[rung], trial->arm.analyser.paired);
    write_strength(&study->charts, own, &trial->totals, trial->arm.analyser.paired);
    json_end_array(&study->charts);
    arena_free(&ladder.arena);
    return result;
}

bool exhibit_charts(Study *study, const LevelRun *trial) {
    if (!study->exhibits) return true;
    const Analyser *analyser = &trial->arm.analyser;
    int64_t played = (int64_t)trial->totals.games;
    // An even number keeps pairs of seeds whole.
    uint64_t games = (uint64_t)int_min(int_clamp(played / SHARE_OF_GAMES / 2 * 2, FEWEST_GAMES, MOST_GAMES), played);
    JsonWriter *json = &study->charts;
    json_begin_object(json, NULL);
    json_write_string(json, "level", analyser->level->id);
    json_write_bool(json, "endless", analyser->endless);
    json_write_bool(json, "paired", analyser->paired);
    sand_result result = chart_strengths(study, trial, games);
    if (result >= 0 && analyser->analysis->map_chart && study->charted++ < MOST_MAPS)
        result = analyser->analysis->map_chart(&study->lab, &trial->arm.setup, study->options->seed, games, json);
    json_end_object(json);
    return study_accept(study, result);
}

static void write_list(JsonWriter *json, const char *key, const Buffer *items) {
    json_begin_array(json, key);
    if (items->size) json_write_raw(json, NULL, items->data, items->size);
    json_end_array(json);
    json->out->failed |= items->failed;
}

bool exhibits_save(Study *study, const char *path) {
    const Game *game = study->project.game;
    const Options *options = study->options;
    const char *title = game->name ? game->name : study->project.path;
    Buffer data = {0};
    JsonWriter json = {.out = &data};
    json_begin_object(&json, NULL);
    json_write_string(&json, "title", title);
    write_seed(&json, options->seed);
    if (options->script) json_write_string(&json, "script", options->script);
    if (options->operands.count > 1) json_write_string(&json, "other", options->operands.items[1]);
    json_write_raw(&json, "report", study->text.data, study->text.size);
    game_write_view(game, &json, "game");
    write_list(&json, "charts", study->charts.out);
    write_list(&json, "clips", study->clips.out);
    bundle_write(&study->bundle, &json);
    json_end_object(&json);
    bool done = data.failed ? complain("out of memory") : page_save(path, "report", title, &data);
    buffer_free(&data);
    return done;
}
