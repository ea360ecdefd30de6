// Opens and closes a run of many games.
#include "cli/study.h"

#include "author/files.h"
#include "cli/exhibits.h"
#include "cli/print/progress.h"
#include "cli/web/page.h"
#include "engine/packs/load.h"
#include "lab/batch/clock.h"

#include <signal.h>

enum { REPORT_FORMAT = 1 };

const Text DEFAULT_BOT = "greedy";

static atomic_bool stop_asked;

static void ask_to_stop(int signal_number) {
    (void)signal_number;
    atomic_store(&stop_asked, true);
}

// A second Ctrl-C ends the program at once.
static void catch_interrupts(void) {
    struct sigaction action = {.sa_handler = ask_to_stop, .sa_flags = (int)(SA_RESTART | SA_RESETHAND)};
    sigaction(SIGINT, &action, NULL);
    sigaction(SIGTERM, &action, NULL);
}

void write_texts(JsonWriter *writer, const char *key, Texts texts) {
    json_begin_array(writer, key);
    EACH(const Text, text, texts) json_write_string(writer, NULL, *text);
    json_end_array(writer);
}

static void begin_report(Study *study, const char *verb) {
    const Options *options = study->options;
    const Game *game = study->project.game;
    JsonWriter *json = &study->json;
    json_begin_object(json, NULL);
    json_write_int(json, "format", REPORT_FORMAT);
    json_write_string(json, "verb", verb);
    json_write_string(json, "ruleset", game->ruleset->name);
    if (game->name) json_write_string(json, "name", game->name);
    json_write_hash(json, "fingerprint", game->fingerprint);
    json_write_unsigned(json, "seed", options->seed);
    write_texts(json, "bots", study_setup(study, NULL).bots);
    write_texts(json, "variants", (Texts){options->variants.items, options->variants.count});
    write_texts(json, "edits", (Texts){options->edits.items, options->edits.count});
}

static bool open_lab(Study *study) {
    const Options *options = study->options;
    Lab *lab = &study->lab;
    const char *failure = cluster_join(&lab->cluster);
    if (failure) return complain("%s", failure);
    bool leads = lab->cluster.rank == 0;
    uint32_t share = (uint32_t)int_max(core_count() / lab->cluster.neighbours, 1);
    lab->threads = GIVEN(options, JOBS) ? (uint32_t)options->jobs : share;
    lab->stop = &stop_asked;
    lab->progress = leads ? progress_show : NULL;
    lab->problems = &study->project.sources.problems;
    study->speaks = leads && !GIVEN(options, JSON);
    study->writes = leads && options->out;
    study->exhibits = options->out && page_exists("report");
    catch_interrupts();
    if (!options->out) return true;
    if (leads && !check_written(options->out, folder_make(options->out))) return false;
    bool opened = checkpoint_open(&lab->checkpoint, &lab->cluster, options->out, GIVEN(options, RESUME), lab->problems);
    if (opened && leads && GIVEN(options, RESUME) && !lab->checkpoint.resumed.size)
        say_to(stderr, FAINT, "There is no checkpoint in %s, so this starts from the beginning.\n", options->out);
    return study_accept(study, opened ? SAND_OK : SAND_ERROR_DATA);
}

bool study_open(Study *study, const Options *options, const char *verb) {
    *study = (Study){.options = options, .json.out = &study->text, .began = seconds_now()};
    study->clips.out = &study->clips_text;
    study->charts.out = &study->charts_text;
    if (GIVEN(options, RESUME) && !options->out) return complain("--resume needs the --out of the run to continue");
    if (!project_open(&study->project, options, options->operands.items[0]) || !open_lab(study)) return false;
    begin_report(study, verb);
    return true;
}

bool study_accept(Study *study, sand_result result) {
    progress_clear();
    return project_accept(&study->project, result);
}

Setup study_setup(const Study *study, const Definition *level) {
    return project_setup(&study->project, level, &DEFAULT_BOT);
}

uint64_t study_games(const Study *study, uint64_t otherwise) {
    return GIVEN(study->options, GAMES) ? study->options->games : otherwise;
}

bool study_metric(Study *study, Metric *out) {
    return metric_find(study->project.game, study->options->metric, study->lab.problems, out) ||
           study_accept(study, SAND_ERROR_DATA);
}

bool study_tolerates(const Study *study, Metric metric) {
    return metric.kind != METRIC_WIN_RATE || study->options->tolerance < 1 ||
           complain("--tolerance %g takes in every win rate: a win rate is from 0 to 1, so 2 points is 0.02",
                    study->options->tolerance);
}

bool study_panel(Study *study, ParameterSpace *out) {
    Texts ranges = {study->options->varied.items, study->options->varied.count};
    if (!space_open(out, &study->lab, study->project.game, study->project.script_source, ranges))
        return study_accept(study, SAND_ERROR_DATA);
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
    return GIVEN(study->options, LEVEL);
}

int study_id_width(const Study *study) {
    int width = 0;
    for (uint32_t index = 0; index < study->project.levels.count; index++)
        width = (int)int_max(width, text_width(study->project.levels.items[index]->id));
    return width;
}

const char *study_path(Study *study, const char *name) {
    buffer_clear(&study->path);
    buffer_printf(&study->path, "%s/%s", study->options->out, name);
    return buffer_text(&study->path);
}

static void print_footer(Study *study) {
    const Options *options = study->options;
    terminal_flush();
    if (study->lab.interrupted)
        say_to(stderr, NOTABLE, "Interrupted: this is of the games finished so far.%s\n",
               options->out ? " Add --resume to go on." : "");
    if (!study->speaks) return;
    if (options->out || terminal_is_interactive(stdout)) say(PLAIN, "\n");
    terminal_flush();
    if (terminal_is_interactive(stderr))
        say_to(stderr, FAINT, "%s in %.1f s.\n", phrase_count(study->lab.games, "game").text,
               seconds_now() - study->began);
    if (options->out)
        say(PLAIN, "The report is %s\n", study_path(study, study->exhibits ? "report.html" : "report.json"));
}

static bool deliver(Study *study) {
    json_write_bool(&study->json, "interrupted", study->lab.interrupted);
    json_end_object(&study->json);
    if (study->text.failed) return complain("out of memory");
    if (study->lab.cluster.rank != 0) return true;
    if (GIVEN(study->options, JSON)) say_document(&study->text);
    buffer_print(&study->text, "\n");
    if (study->writes && !write_output(study_path(study, "report.json"), study->text.data, study->text.size))
        return false;
    if (study->writes && study->exhibits && !exhibits_save(study, study_path(study, "report.html"))) return false;
    print_footer(study);
    return true;
}

int study_close(Study *study, int status) {
    if (status != EXIT_BAD_INPUT && !deliver(study)) status = EXIT_BAD_INPUT;
    if (status != EXIT_BAD_INPUT && study->lab.interrupted) status = EXIT_INTERRUPTED;
    checkpoint_close(&study->lab.checkpoint, status == EXIT_DONE || status == EXIT_FAILED);
    if (status != EXIT_BAD_INPUT) cluster_leave(&study->lab.cluster);
    project_close(&study->project);
    buffer_free(&study->text);
    buffer_free(&study->path);
    buffer_free(&study->clips_text);
    buffer_free(&study->charts_text);
    bundle_free(&study->bundle);
    // mpirun ends every rank as soon as one fails, and the first may not have finished printing.
    return study->lab.cluster.rank == 0 || status == EXIT_BAD_INPUT ? status : EXIT_DONE;
}

void print_bots(Texts bots) {
    for (uint32_t index = 0; index < bots.count; index++)
        say(PLAIN, "%s%s", index ? " against " : "", bots.items[index]);
}

void print_title(const Study *study, const char *doing) {
    const Project *project = &study->project;
    say(BOLD, "%s", project->game->name ? project->game->name : project->path);
    EACH(const Text, variant, study->options->variants) say(PLAIN, ", %s", *variant);
    say(PLAIN, ", %s ", doing);
    print_bots(study_setup(study, NULL).bots);
    say(PLAIN, "\n");
}

static void print_option(Buffer *out, const char *name, Texts values) {
    EACH(const Text, value, values) {
        buffer_printf(out, " --%s ", name);
        print_shell_word(out, *value);
    }
}

void print_run_command(Buffer *out, const Study *study, Texts variants, const Definition *level, uint64_t seed) {
    const Options *options = study->options;
    buffer_print(out, "sandtable run ");
    print_shell_word(out, study->project.path);
    print_option(out, "variant", variants);
    print_option(out, "set", (Texts){options->edits.items, options->edits.count});
    print_option(out, "script", (Texts){&options->script, options->script != NULL});
    print_option(out, "bot", study_setup(study, NULL).bots);
    print_option(out, "level", (Texts){&level->id, 1});
    buffer_printf(out, " --seed %ju", (uintmax_t)seed);
}

static sand_result open_with(Version *version, const Project *project, Texts variants, Texts edits) {
    *version = (Version){0};
    sand_result result = project_load_with(project, variants, edits, &version->problems, &version->game);
    if (result < 0) return result;
    return script_read(version->game, project->script_source, &version->problems, &version->script) ? SAND_OK
                                                                                                    : SAND_ERROR_DATA;
}

sand_result version_open(Version *version, const Project *project, Texts edits) {
    const Arguments *variants = &project->options->variants;
    return open_with(version, project, (Texts){variants->items, variants->count}, edits);
}

sand_result version_open_variants(Version *version, const Project *project, Texts variants) {
    return open_with(version, project, variants, (Texts){0});
}

// Warnings were printed when the original loaded.
bool version_accept(Version *version, const Project *project, sand_result result) {
    if (result >= 0) return true;
    progress_clear();
    return problems_accept(&project->sources, &version->problems, result);
}

Setup version_setup(const Version *version, Setup original) {
    original.game = version->game;
    original.level = game_level(version->game, original.level->id);
    original.script = version->script;
    return original;
}

void version_close(Version *version) {
    if (version->game) game_free(version->game);
    problems_free(&version->problems);
    *version = (Version){0};
}
