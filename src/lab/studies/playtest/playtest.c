// The playtest: bots play every level, and the report says how each stands.
#include "lab/studies/playtest/playtest.h"

#include "author/sheets/csv.h"
#include "lab/batch/recordings.h"
#include "lab/search/strategy_files.h"

#define GAMES_TABLE "games.csv"
#define STRATEGIES_FILE "strategies.yaml"

enum { LONGEST_FILE_STEM = 100 };

static const char *const SAMPLE_NAMES[SAMPLE_COUNT] = {"best", "median", "worst"};

typedef struct Playtest {
    Study *study;
    GoalResults goals;
    Metric metric; // of the ablation
    Humans *humans;
    ARRAY(LevelTotals) levels; // those played
    Buffer strategies;         // the best of each, as a file
} Playtest;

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

static bool save_sample(Study *study, const LevelRun *run, int sample, const char *name) {
    const Setup *setup = &run->arm.setup;
    Buffer recording = {0};
    bool done = study_check(study, record_game(setup, run->samples[sample], &recording)) &&
                study_check_written(
                    study, output_folder_write(&study->out, name, OUTPUT_RECORDING, recording.data, recording.size)) &&
                page_add_game(study, setup, run->samples[sample], (Bookmark){0}, "samples/%s", SAMPLE_NAMES[sample]);
    buffer_free(&recording);
    return done;
}

static bool write_samples(Study *study, const LevelRun *run) {
    Buffer name = {0};
    bool done = true;
    json_begin_object(&study->json, "samples");
    for (int sample = 0; sample < SAMPLE_COUNT && done; sample++) {
        print_recording_name(&name, run->arm.setup.level, sample);
        json_begin_object(&study->json, SAMPLE_NAMES[sample]);
        json_write_unsigned(&study->json, "seed", run->samples[sample]);
        json_write_string(&study->json, "recording", buffer_text(&name));
        json_end_object(&study->json);
        done = study_check(study, name.failed ? SAND_ERROR_MEMORY : SAND_OK) &&
               (!study->writes || save_sample(study, run, sample, buffer_text(&name)));
    }
    json_end_object(&study->json);
    buffer_free(&name);
    return done;
}

// Each level's is called best_LEVEL, so that a game can include them all.
static void keep_best_strategy(Playtest *playtest, const LevelSearch *search) {
    Buffer id = {0};
    buffer_printf(&id, BEST_STRATEGY_ID "_%s", search->setup.level->id);
    strategy_file_add(&playtest->strategies, buffer_text(&id), search->best.strategy);
    playtest->strategies.failed |= id.failed;
    buffer_free(&id);
}

static bool write_strategies(Playtest *playtest) {
    Study *study = playtest->study;
    const Buffer *file = &playtest->strategies;
    if (file->failed) return study_check(study, SAND_ERROR_MEMORY);
    return !file->size || study_check_written(study, output_folder_write(&study->out, STRATEGIES_FILE,
                                                                         OUTPUT_STRATEGIES, file->data, file->size));
}

static bool report_level(Playtest *playtest, const LevelRun *run, const LevelSearch *search) {
    Study *study = playtest->study;
    study_begin_part(study);
    json_begin_object(&study->json, run->arm.setup.level->id);
    totals_write(&run->totals, run->arm.analyser.paired, &study->json);
    json_write_bool(&study->json, "endless", run->arm.analyser.endless);
    report_write(&run->report, &study->json);
    level_search_write(search, &study->json);
    const BestPlay *best = &search->best;
    if (best->totals.games) keep_best_strategy(playtest, search);
    if (best->totals.games && !page_add_game(study, &best->setup, best->seed, (Bookmark){0}, "best")) return false;
    if (!page_add_findings(study, run, "") || !write_samples(study, run)) return false;
    const Metric *asked = playtest_request(study)->metric ? &playtest->metric : NULL;
    if (playtest_request(study)->ablate && !run->ran_away && !playtest_ablate(study, run, search, asked)) return false;
    if (playtest->humans && !run->ran_away && !playtest_humans(study, playtest->humans, run)) return false;
    json_end_object(&study->json);
    study_end_part(study, "}}");
    return goals_judge_level(&playtest->goals, study, run) && page_add_charts(study, run, best);
}

static bool keep_totals(Playtest *playtest, const LevelRun *run) {
    LevelTotals *played = ARRAY_PUSH(NULL, playtest->levels);
    if (!played) return study_check(playtest->study, SAND_ERROR_MEMORY);
    *played = (LevelTotals){run->arm.setup.level, run->totals, run->arm.analyser.paired};
    return true;
}

// A request that names its players is about them alone.
static bool wants_search(const Study *study) {
    return playtest_request(study)->search || (!study->request->bots.count && !study->request->script);
}

static bool play_level(Playtest *playtest, const Definition *level) {
    Study *study = playtest->study;
    LevelRun run = {0};
    LevelSearch search = {0};
    Setup setup = study_setup(study, level);
    sand_result result = lab_practise(&study->lab, &setup);
    if (result >= 0)
        result = level_run_play(&run, &study->lab, setup, study->request->seed, study_games(study, 0),
                                study->lab.checkpoint.rows);
    if (result >= 0 && run.totals.games && wants_search(study) && !run.ran_away)
        result = level_search_play(&search, &study->lab, &run, study->request->seed, run.totals.games);
    else
        level_search_skip(&run);
    if (result >= 0) playtest_add_remedies(&run);
    bool done = study_check(study, run.report.arena.failed ? SAND_ERROR_MEMORY : result);
    if (done && run.totals.games) done = report_level(playtest, &run, &search) && keep_totals(playtest, &run);
    level_search_free(&search);
    level_run_free(&run);
    return done;
}

static bool report_overall(Playtest *playtest) {
    Study *study = playtest->study;
    const Analysis *analysis = analysis_of(study->game->ruleset);
    if (!playtest->levels.count || !analysis->conclude) return true;
    Report report = {0};
    analysis->conclude(study->game, playtest->levels.items, playtest->levels.count, &report);
    bool done = study_check(study, report.arena.failed ? SAND_ERROR_MEMORY : SAND_OK);
    if (done) {
        json_begin_object(&study->json, "overall");
        report_write(&report, &study->json);
        json_end_object(&study->json);
    }
    report_free(&report);
    return done;
}

// Spreadsheets take a file with no byte order mark for one in the system's own encoding.
static bool needs_byte_order_mark(const Study *study) {
    for (uint32_t index = 0; index < study->levels.count; index++)
        for (const char *text = study->levels.items[index]->id; *text; text++)
            if (*text & 0x80) return true;
    return false;
}

static bool write_games_table(Study *study) {
    FileDraft draft;
    if (!study_check_written(study, output_folder_draft(&study->out, GAMES_TABLE, OUTPUT_GAMES_TABLE, &draft)))
        return false;
    if (needs_byte_order_mark(study)) fputs(CSV_BOM, draft.stream);
    level_run_write_heading(study->game, draft.stream);
    const char *failure = checkpoint_copy_rows(&study->lab.checkpoint, draft.stream);
    if (!failure) failure = output_folder_commit(&study->out, GAMES_TABLE, &draft);
    draft_abandon(&draft);
    return study_check_written(study, failure);
}

// A file that is in the way is found before the games, not after them.
static bool check_outputs(Study *study) {
    const char *failure = output_folder_check(&study->out, GAMES_TABLE, OUTPUT_GAMES_TABLE);
    if (!failure && wants_search(study)) failure = output_folder_check(&study->out, STRATEGIES_FILE, OUTPUT_STRATEGIES);
    Buffer name = {0};
    for (uint32_t index = 0; index < study->levels.count && !failure; index++) {
        for (int sample = 0; sample < SAMPLE_COUNT && !failure; sample++) {
            print_recording_name(&name, study->levels.items[index], sample);
            failure = output_folder_check(&study->out, buffer_text(&name), OUTPUT_RECORDING);
        }
    }
    buffer_free(&name);
    return study_check_written(study, failure);
}

static bool play_levels(Playtest *playtest) {
    Study *study = playtest->study;
    if (!study_begin(study, 0) || (study->writes && !check_outputs(study))) return false;
    json_begin_object(&study->json, "levels");
    study_begin_parts(study);
    for (uint32_t index = 0; index < study->levels.count && !study->lab.interrupted; index++) {
        bundle_begin_part(&study->page.bundle, study->levels.count - index);
        if (!play_level(playtest, study->levels.items[index])) return false;
    }
    json_end_object(&study->json);
    if (!report_overall(playtest)) return false;
    goals_write(&playtest->goals, study);
    return !study->writes || (write_games_table(study) && write_strategies(playtest));
}

static bool find_ablation_metric(Study *study, Metric *out) {
    if (!study_find_metric(study, playtest_request(study)->metric, out)) return false;
    return !out->is_neutral || request_refuse(study->lab.problems,
                                              "`ablate` needs a metric of which more is better, such as win_rate or "
                                              "score; more %s is neither better nor worse",
                                              out->name);
}

static bool run_playtest(Study *study) {
    if (playtest_request(study)->campaign) return playtest_campaign(study);
    Playtest playtest = {.study = study};
    if (!find_ablation_metric(study, &playtest.metric)) return false;
    if (!study_check(study, goals_validate(&study->recipe, study->game, study->lab.problems))) return false;
    if (playtest_request(study)->humans) {
        playtest.humans = humans_read(study);
        if (!playtest.humans) return false;
    }
    bool done = play_levels(&playtest);
    goals_free(&playtest.goals);
    humans_free(playtest.humans);
    buffer_free(&playtest.strategies);
    array_free(NULL, &playtest.levels.raw);
    return done;
}

static void check_playtest_request(Loader *loader, const Json *value, void *object) {
    (void)value;
    const PlaytestRequest *request = object;
    Problems *problems = loader->problems;
    if (request->metric && !request->ablate) request_refuse(problems, "`metric` is for `ablate`");
    if (request->save && !request->campaign) request_refuse(problems, "`save` is for `campaign`");
    if (!request->campaign) return;
    if (request->common.resume) request_refuse(problems, "a campaign goes on from its `save` slot, not with `resume`");
    if (request->common.levels.count || request->common.script || request->ablate || request->humans || request->search)
        request_refuse(problems, "`campaign` chooses its own levels, and goes with none of `levels`, `script`, "
                                 "`ablate`, `search` and `humans`");
}

static const Field PLAYTEST_FIELDS[] = {
    {"ablate", FIELD_BOOL, AT(PlaytestRequest, ablate), "Ban and force each piece in turn."},
    {"search", FIELD_BOOL, AT(PlaytestRequest, search), "Search for the best strategy, even with `bots` or `script`."},
    {"metric", FIELD_TEXT, AT(PlaytestRequest, metric), "What the ablation measures."},
    {"humans", FIELD_TEXT, AT(PlaytestRequest, humans), "A folder of people's recordings, to set beside the bots."},
    {"campaign", FIELD_BOOL, AT(PlaytestRequest, campaign), "Play the campaign through, buying on the way."},
    {"save", FIELD_TEXT, AT(PlaytestRequest, save), "The path of a campaign's save slot, to continue and keep."},
};

static const Shape PLAYTEST_SHAPE = {"playtest", "How each level stands.", SHAPE_OF(PlaytestRequest, PLAYTEST_FIELDS),
                                     .base = &study_request_shape, .finish = check_playtest_request};

const StudyType playtest_study = {"playtest", &PLAYTEST_SHAPE, run_playtest};
