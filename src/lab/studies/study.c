// Opens, runs and delivers a study.
#include "lab/studies/study.h"

#include "base/codec.h"
#include "engine/api/api.h"
#include "engine/packs/load.h"

#include <assert.h>

enum { REPORT_FORMAT = 1 };

static bool add_level(Study *study, const Definition *level) {
    const Definition **slot = array_push(NULL, &study->levels.raw, sizeof(const Definition *));
    if (slot) *slot = level;
    return slot != NULL;
}

static sand_result choose_levels(Study *study) {
    const Section *all = study->game->levels;
    Texts ids = study->request->levels;
    for (uint32_t index = 0; !ids.count && index < all->count; index++)
        if (!add_level(study, section_at(all, index))) return SAND_ERROR_MEMORY;
    EACH(const Text, id, ids) {
        const Definition *level = level_find(study->game, *id, &study->sources.problems);
        if (!level) return SAND_ERROR_DATA;
        bool repeated = false;
        for (uint32_t index = 0; index < study->levels.count; index++) repeated |= study->levels.items[index] == level;
        if (!repeated && !add_level(study, level)) return SAND_ERROR_MEMORY;
    }
    return SAND_OK;
}

static bool read_script(Study *study) {
    if (!study->request->script) return true;
    const Json *given = json_get(study->request_json, "script");
    study->recipe.script = json_string(given) ? sources_read(&study->sources, json_string(given), NULL) : given;
    return study->recipe.script != NULL;
}

sand_result study_open(Study *study, const ProjectFiles *files, const char *request, size_t size) {
    *study = (Study){.files = files, .json.out = &study->text};
    Sources *sources = &study->sources;
    Problems *problems = &sources->problems;
    if (!array_copy(NULL, &sources->names.raw, &files->sources.names.raw, sizeof(Text))) return SAND_ERROR_MEMORY;
    sand_result result = api_parse(request, size, problems, &study->request_json);
    if (result < 0) return result;
    study->request = request_read(study->request_json, problems, &study->type);
    if (!study->request) return problems->arena.failed ? SAND_ERROR_MEMORY : SAND_ERROR_DATA;
    study->recipe = (GameRecipe){files->host, files->pack, study->request->variants, study->request->edits};
    if (!read_script(study)) return SAND_ERROR_DATA;
    result = recipe_load(&study->recipe, problems, &study->game, &study->script);
    return result < 0 ? result : choose_levels(study);
}

void study_close(Study *study) {
    if (study->game) game_free(study->game);
    array_free(NULL, &study->levels.raw);
    buffer_free(&study->text);
    output_folder_free(&study->out);
    page_data_free(&study->page);
    players_free(&study->players);
    lab_forget_practice(&study->lab);
    sources_free(&study->sources);
}

bool study_check(Study *study, sand_result result) {
    if (result < 0 && !study->failure) study->failure = result;
    return result >= 0;
}

bool study_check_written(Study *study, const char *failure) {
    const char *path = study->out.file.size ? study->out.file.data : study->request->out;
    return !failure || problem_error(study->lab.problems, NULL, "cannot_write", "cannot write %s: %s", path, failure);
}

// Runs with the same key play the same games, so one may take over the other's checkpoint.
static uint64_t run_key(const Study *study, uint64_t more) {
    Hasher hasher;
    hasher_start(&hasher);
    uint64_t facts[] = {sand_version(), study->page.is_wanted, more};
    for (size_t index = 0; index < COUNT_OF(facts); index++) hasher_add(&hasher, facts[index]);
    Setup setup = study_setup(study, study->levels.items[0]);
    hasher_add(&hasher, setup_key(&setup));
    hash_struct(&hasher, &study->game->words, study->type->shape, study->request);
    return hasher_finish(&hasher);
}

static bool open_out(Study *study) {
    OutputFolder *out = &study->out;
    return study_check_written(study, folder_make(study->request->out)) &&
           study_check_written(study, output_folder_open(out, study->request->out, FOLDER_FOR_STUDY)) &&
           study_check_written(study, output_folder_check(out, "report.json", OUTPUT_REPORT)) &&
           (!study->page.is_wanted ||
            study_check_written(study, output_folder_check(out, "report.html", OUTPUT_REPORT_PAGE)));
}

bool study_begin(Study *study, uint64_t key) {
    const StudyRequest *request = study->request;
    if (!request->out) return true;
    if (study->writes && !open_out(study)) return false;
    return checkpoint_open(&study->lab.checkpoint, study->lab.executor, request->out, run_key(study, key),
                           request->resume, study->lab.problems);
}

static void begin_report(Study *study) {
    const Game *game = study->game;
    JsonWriter *json = &study->json;
    json_begin_object(json, NULL);
    json_write_int(json, "format", REPORT_FORMAT);
    json_write_string(json, "verb", study->type->name);
    json_write_string(json, "ruleset", game->ruleset->name);
    if (game->name) json_write_string(json, "name", game->name);
    json_write_hash(json, "fingerprint", game->fingerprint);
    json_write_unsigned(json, "seed", study->request->seed);
    json_write_texts(json, "bots", study_setup(study, NULL).bots);
    if (study->request->player == PLAYER_BEST) json_write_string(json, "player", player_names[PLAYER_BEST]);
    json_write_texts(json, "variants", study->request->variants);
    json_write_texts(json, "edits", study->request->edits);
}

static bool write_report_files(Study *study) {
    OutputFolder *out = &study->out;
    Buffer bytes = {0};
    buffer_append(&bytes, study->text.data, study->text.size);
    buffer_print(&bytes, "\n");
    bool done =
        study_check(study, bytes.failed ? SAND_ERROR_MEMORY : SAND_OK) &&
        study_check_written(study, output_folder_write(out, "report.json", OUTPUT_REPORT, bytes.data, bytes.size));
    buffer_clear(&bytes);
    if (done && study->page.is_wanted)
        done = page_make(study, &bytes) &&
               study_check_written(study,
                                   output_folder_write(out, "report.html", OUTPUT_REPORT_PAGE, bytes.data, bytes.size));
    buffer_free(&bytes);
    return done && study_check_written(study, output_folder_finish(out));
}

static bool finish_report(Study *study) {
    json_write_bool(&study->json, "interrupted", study->lab.interrupted);
    json_end_object(&study->json);
    if (study->text.failed) return study_check(study, SAND_ERROR_MEMORY);
    return !study->writes || write_report_files(study);
}

void shared_practice_free(SharedPractice *practice) {
    arena_free(&practice->arena);
    practice->levels = NULL;
}

// Practice that was cut short is not kept.
static void hand_back_practice(Lab *lab, SharedPractice *practice) {
    if (!lab->interrupted) practice->levels = lab->practised;
    practice->arena = lab->practice_arena;
    lab->practised = NULL;
    lab->practice_arena = (Arena){0};
}

sand_result study_run(Study *study, const StudyHost *host) {
    assert(study->game && !study->has_run);
    study->has_run = true;
    study->host = host;
    study->lab = (Lab){
        .executor = host->executor,
        .problems = &study->sources.problems,
        .stop = &study->stop,
        .progress = host->on_progress,
        .listener = host->listener,
    };
    if (host->practice) {
        study->lab.practised = host->practice->levels;
        study->lab.practice_arena = host->practice->arena;
    }
    study->players = (StudyPlayers){&study->lab, (AimedPlayer)study->request->player};
    study->writes = study->request->out && !host->executor->follows;
    page_data_start(&study->page, (study->request->out || host->always_wants_page) && host->make_page);
    begin_report(study);
    bool done = study->type->run(study) && finish_report(study);
    checkpoint_close(&study->lab.checkpoint, done && !study->lab.interrupted);
    if (host->practice) hand_back_practice(&study->lab, host->practice);
    if (done) return SAND_OK;
    return study->failure ? study->failure : SAND_ERROR_DATA;
}

void study_begin_parts(Study *study) {
    study->head_size = study->part_start = study->text.size;
}

void study_begin_part(Study *study) {
    study->part_start = study->text.size;
}

void study_end_part(Study *study, const char *closers) {
    const Buffer *text = &study->text;
    assert(study->head_size <= study->part_start && study->part_start <= text->size);
    if (!study->host->on_part || text->failed || study->part_start == text->size) return;
    // Every part but the first starts with the comma that follows the one before.
    size_t start = study->part_start + (study->part_start > study->head_size);
    Buffer part = {0};
    buffer_append(&part, text->data, study->head_size);
    buffer_append(&part, text->data + start, text->size - start);
    buffer_print(&part, closers);
    study->text.failed |= part.failed;
    if (!part.failed) study->host->on_part(study->host->listener, &part);
    buffer_free(&part);
}

Setup study_setup(const Study *study, const Definition *level) {
    Texts bots = study->request->bots.count ? study->request->bots : (Texts){&DEFAULT_BOT, 1};
    return (Setup){
        .game = study->game, .level = level, .script = study->script, .bots = bots, .step_limit = NO_STEP_LIMIT};
}

uint64_t study_games(const Study *study, uint64_t otherwise) {
    return study->request->games ? study->request->games : otherwise;
}

sand_result study_open_variants(Study *study, Texts variants, GameVersion *out) {
    GameRecipe recipe = study->recipe;
    recipe.variants = variants;
    return version_open(out, &recipe, study->lab.problems);
}

bool study_check_tolerance(Study *study, Metric metric, Num tolerance) {
    char number[NUM_TEXT_SIZE];
    return metric.kind != METRIC_WIN_RATE || tolerance < NUM_ONE ||
           request_refuse(study->lab.problems,
                          "`tolerance` %s takes in every win rate: a win rate is from 0 to 1, so 2 points is 0.02",
                          num_format(tolerance, number));
}

bool study_find_metric(Study *study, const char *name, Metric *out) {
    if (!name || !text_equals_any_case(name, margin_metric.name))
        return metric_find(study->game, name, study->lab.problems, out);
    *out = margin_metric;
    for (uint32_t index = 0; index < study->levels.count; index++)
        if (level_has_margin(study->game, study->levels.items[index])) return true;
    return request_refuse(study->lab.problems,
                          "a margin is of a level that can be won against content, and there is none here");
}

bool study_wants_margin(const Study *study, const char *asked, const Definition *level) {
    bool is_wanted = asked ? text_equals_any_case(asked, margin_metric.name) : study->players.aim == PLAYER_BEST;
    return is_wanted && level_has_margin(study->game, level);
}

bool study_open_space(Study *study, Texts ranges, ParameterSpace *out) {
    if (!space_open(out, &study->players, study->game, study->recipe.script, ranges)) return false;
    JsonWriter *json = &study->json;
    json_begin_array(json, "vary");
    for (const Parameter *parameter = out->parameters; parameter < out->parameters + out->count; parameter++) {
        json_begin_object(json, NULL);
        json_write_string(json, "path", parameter->path);
        json_write_bool(json, "factor", parameter->is_factor);
        json_write_num(json, "low", parameter->low);
        json_write_num(json, "high", parameter->high);
        json_write_num(json, "step", parameter->step);
        if (parameter->has_current) json_write_num(json, "current", parameter->current);
        json_end_object(json);
    }
    json_end_array(json);
    return true;
}

bool study_varies(const Study *study, const ParameterSpace *space, const Definition *level) {
    for (uint32_t index = 0; index < space->count; index++)
        if (parameter_reaches(space, &space->parameters[index], level)) return true;
    return study->request->levels.count > 0;
}
