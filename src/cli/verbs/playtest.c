// sandtable playtest: bots play every level, and the summary says how each stands.
#include "cli/playtest.h"

#include "author/files.h"
#include "author/sheets/csv.h"
#include "cli/exhibits.h"
#include "cli/print/charts.h"
#include "cli/verbs/verbs.h"
#include "lab/batch/recordings.h"

#include <math.h>
#include <string.h>

enum { SCALE_WIDTH = 25, LONGEST_FILE_STEM = 100 };

static const char *const SAMPLE_NAMES[SAMPLE_COUNT] = {"best", "median", "worst"};

typedef struct Playtest {
    Study *study;
    GoalBook goals;
    Metric metric; // of --ablate
    Humans *humans;
    Buffer heading; // of the CSV
    Buffer hint;    // the command that shows a finding
    const Analysis *analysis;
    ARRAY(LevelTotals) levels;
} Playtest;

void print_win_rate(const char *label, int label_width, Interval rate) {
    say_left(BOLD, label_width + 2, label);
    draw_interval(ACCENT, rate, 0, 1, NAN, SCALE_WIDTH);
    say_right(BOLD, 6, phrase_share(rate.estimate).text);
    say(PLAIN, " won ");
    say(FAINT, "(%s)", phrase_range(rate, FORMAT_SHARE).text);
}

void print_endless(const char *label, int label_width, const Totals *totals) {
    say_left(BOLD, label_width + 2, label);
    say(PLAIN, "endless, with a mean score of ");
    say(BOLD, "%s", phrase_number(totals->score.mean).text);
    say(FAINT, " (%s)", phrase_range(mean_interval(&totals->score, RISK), FORMAT_NUMBER).text);
}

static void print_trial(Playtest *playtest, const LevelRun *trial) {
    const Totals *totals = &trial->totals;
    const char *id = trial->arm.setup.level->id;
    say(PLAIN, "\n");
    if (trial->arm.analyser.endless)
        print_endless(id, study_id_width(playtest->study), totals);
    else
        print_win_rate(id, study_id_width(playtest->study), totals_win_rate(totals, trial->arm.analyser.paired, RISK));
    say(FAINT, " in %s", phrase_count(totals->games, "game").text);
    if (totals->outcomes[SAND_DRAW]) say(FAINT, ", %s drawn", phrase_count(totals->outcomes[SAND_DRAW], NULL).text);
    say(PLAIN, "\n");
    draw_figures(&trial->report);
    draw_series(&trial->report);
    draw_tables(&trial->report);
    draw_findings(&trial->report);
    if (playtest->hint.size || !trial->report.findings.count) return;
    const Arguments *variants = &playtest->study->options->variants;
    print_run_command(&playtest->hint, playtest->study, (Texts){variants->items, variants->count},
                      trial->arm.setup.level, trial->report.findings.items[0].seed);
}

// An id may be any text. Its place among the levels keeps names apart on any file system.
static void print_recording_name(Buffer *out, const Definition *level, int sample) {
    buffer_clear(out);
    buffer_printf(out, "%u-", level->index + 1);
    size_t left = strlen(level->id);
    for (const char *text = level->id; left && out->size < LONGEST_FILE_STEM;) {
        size_t length = (size_t)int_max((int64_t)utf8_length(text, left), 1);
        bool safe = length > 1 || ((unsigned char)*text > ' ' && !strchr("/\\:*?\"<>|%.\x7f", *text));
        buffer_append(out, safe ? text : "_", length);
        text += length;
        left -= length;
    }
    buffer_printf(out, "-%s.replay", SAMPLE_NAMES[sample]);
}

static bool write_samples(Study *study, const LevelRun *trial) {
    Buffer name = {0}, recording = {0};
    bool done = true;
    json_begin_object(&study->json, "samples");
    for (int sample = 0; sample < SAMPLE_COUNT && done; sample++) {
        print_recording_name(&name, trial->arm.setup.level, sample);
        json_begin_object(&study->json, SAMPLE_NAMES[sample]);
        json_write_unsigned(&study->json, "seed", trial->samples[sample]);
        json_write_string(&study->json, "recording", buffer_text(&name));
        json_end_object(&study->json);
        if (study->writes)
            done = study_accept(study, record_game(&trial->arm.setup, trial->samples[sample], &recording)) &&
                   write_output(study_path(study, buffer_text(&name)), recording.data, recording.size) &&
                   exhibit_game(study, &trial->arm.setup, trial->samples[sample], (Bookmark){0}, "samples/%s",
                                SAMPLE_NAMES[sample]);
    }
    json_end_object(&study->json);
    buffer_free(&name);
    buffer_free(&recording);
    return done;
}

static bool report_trial(Playtest *playtest, const LevelRun *trial) {
    Study *study = playtest->study;
    if (study->speaks) print_trial(playtest, trial);
    json_begin_object(&study->json, trial->arm.setup.level->id);
    totals_write(&trial->totals, trial->arm.analyser.paired, &study->json);
    report_write(&trial->report, &study->json);
    bool done = exhibit_findings(study, trial, "") && write_samples(study, trial) &&
                (!GIVEN(study->options, ABLATE) || playtest_ablate(study, trial, playtest->metric)) &&
                (!playtest->humans || playtest_humans(study, playtest->humans, trial)) &&
                goals_check(&playtest->goals, study, trial) && exhibit_charts(study, trial);
    json_end_object(&study->json);
    return done;
}

static bool keep_totals(Playtest *playtest, const LevelRun *trial) {
    LevelTotals *played = ARRAY_PUSH(NULL, playtest->levels);
    if (!played) return study_accept(playtest->study, SAND_ERROR_MEMORY);
    *played = (LevelTotals){trial->arm.setup.level, trial->totals, trial->arm.analyser.paired};
    playtest->analysis = trial->arm.analyser.analysis;
    return true;
}

static bool report_overall(Playtest *playtest) {
    Study *study = playtest->study;
    if (!playtest->analysis || !playtest->analysis->conclude) return true;
    Report report = {0};
    playtest->analysis->conclude(study->project.game, playtest->levels.items, playtest->levels.count, &report);
    bool done = study_accept(study, report.arena.failed ? SAND_ERROR_MEMORY : SAND_OK);
    if (done) {
        if (study->speaks) draw_tables(&report);
        json_begin_object(&study->json, "overall");
        report_write(&report, &study->json);
        json_end_object(&study->json);
    }
    report_free(&report);
    return done;
}

static bool play_level(Playtest *playtest, const Definition *level) {
    Study *study = playtest->study;
    LevelRun trial;
    sand_result result = level_run_play(&trial, &study->lab, study_setup(study, level), study->options->seed,
                                        study_games(study, 0), study->lab.checkpoint.rows);
    bool done = study_accept(study, result);
    if (done && level == study->project.levels.items[0]) {
        level_run_print_heading(&trial.arm.analyser, &playtest->heading);
        if (study->speaks) print_title(study, "played by");
    }
    if (done && trial.totals.games) done = report_trial(playtest, &trial) && keep_totals(playtest, &trial);
    level_run_free(&trial);
    return done;
}

static bool is_ascii(const char *text) {
    while (*text && !(*text & 0x80)) text++;
    return !*text;
}

static bool play_levels(Playtest *playtest) {
    Study *study = playtest->study;
    const Definition *const *levels = study->project.levels.items;
    uint32_t count = study->project.levels.count;
    for (uint32_t index = 0; index < count; index++) {
        if (!is_ascii(levels[index]->id) && !playtest->heading.size) buffer_print(&playtest->heading, CSV_BOM);
    }
    json_begin_object(&study->json, "levels");
    for (uint32_t index = 0; index < count && !study->lab.interrupted; index++) {
        bundle_begin_part(&study->bundle, count - index);
        if (!play_level(playtest, levels[index])) return false;
    }
    json_end_object(&study->json);
    if (!report_overall(playtest)) return false;
    if (!study->writes) return true;
    const char *path = study_path(study, "games.csv");
    return check_written(path, checkpoint_publish_rows(&study->lab.checkpoint, buffer_text(&playtest->heading), path));
}

static int playtest_levels(Study *study) {
    Playtest playtest = {.study = study};
    if (!ablation_metric(study, &playtest.metric) || !project_accept(&study->project, goals_vet(&study->project)))
        return EXIT_BAD_INPUT;
    if (study->options->humans && !(playtest.humans = humans_read(study))) return EXIT_BAD_INPUT;
    bool done = play_levels(&playtest);
    if (!done) playtest.goals.judgements.count = 0;
    int status = goals_finish(&playtest.goals, study);
    if (done && playtest.hint.size) {
        say(PLAIN, "\n");
        say(FAINT, "To see a finding, run its seed:\n");
        say(PLAIN, "  %s\n", playtest.hint.data);
    }
    humans_free(playtest.humans);
    buffer_free(&playtest.heading);
    buffer_free(&playtest.hint);
    array_free(NULL, &playtest.levels.raw);
    return done ? status : EXIT_BAD_INPUT;
}

static bool options_agree(const Options *options) {
    if (options->metric && !GIVEN(options, ABLATE)) return complain("--metric is for --ablate");
    if (!GIVEN(options, CAMPAIGN)) return !options->save || complain("--save is for --campaign");
    if (GIVEN(options, RESUME)) return complain("a campaign goes on from its --save slot, not with --resume");
    if (!(options->given & (TAKES(LEVEL) | TAKES(SCRIPT) | TAKES(ABLATE) | TAKES(HUMANS)))) return true;
    return complain(
        "--campaign chooses its own levels, and goes with none of --level, --script, --ablate and --humans");
}

static int playtest(const Options *options) {
    if (!options_agree(options)) return EXIT_BAD_INPUT;
    Study study;
    int status = EXIT_BAD_INPUT;
    if (study_open(&study, options, "playtest"))
        status = GIVEN(options, CAMPAIGN) ? playtest_campaign(&study) : playtest_levels(&study);
    return study_close(&study, status);
}

const Verb playtest_verb = {
    .name = "playtest",
    .operands = "GAME",
    .fewest = 1,
    .most = 1,
    .options = TAKES_BATCH | TAKES(ABLATE) | TAKES(METRIC) | TAKES(HUMANS) | TAKES(CAMPAIGN) | TAKES(SAVE),
    .summary = "Let bots play every level, and see how each stands",
    .details = "The greedy bot plays 200 games of each level, or 1,000 where seeds come in pairs.\n"
               "Ranges are 95% intervals. Ctrl-C reports the games finished so far. The exit\n"
               "status is 1 if one of the game's goals is missed.\n\n"
               "  sandtable playtest my-game --bot greedy:level=3 --games 1000 --out report\n",
    .run = playtest,
};
