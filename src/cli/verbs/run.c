// sandtable run: plays one game.
#include "author/outputs.h"
#include "cli/print/game_summary.h"
#include "cli/print/progress.h"
#include "cli/project.h"
#include "cli/verbs/verbs.h"
#include "engine/play.h"
#include "engine/storage/recording.h"
#include "lab/batch/recordings.h"
#include "lab/search/solver.h"

enum { TICKS_IN_MOVE = 64 };

static sand_result play_to_end(Driver *driver, GameSummary *summary) {
    const char *unit = driver->setup.game->ruleset->real_time ? "ticks" : "commands";
    Move move;
    sand_result result;
    while ((result = driver_move(driver, TICKS_IN_MOVE, &move)) > 0) {
        summary_follow(summary);
        progress_show(unit, (uint64_t)driver->steps, 0);
    }
    progress_clear();
    return result;
}

static bool save_recording(Project *project, Driver *driver) {
    const char *path = project->options->record;
    Buffer text = {0};
    bool done =
        project_accept(project, driver_save_recording(driver, &text)) && write_output(path, text.data, text.size);
    buffer_free(&text);
    return done;
}

static void show_practice(void *listener, const char *label, uint64_t done, uint64_t total) {
    (void)listener;
    progress_show(label, done, total);
}

static sand_result start(Project *project, Lab *lab, Driver *driver) {
    const Options *options = project->options;
    Setup setup = project_setup(project, project->levels.items[0], NULL);
    sand_result result = lab_practise(lab, &setup);
    progress_clear();
    if (result >= 0) result = driver_open(driver, &setup, &project->sources.problems);
    if (result < 0) return result;
    state_log(driver->state, summary_events_wanted(options));
    if (options->record) result = state_record(driver->state);
    return result < 0 ? result : driver_start(driver, options->seed);
}

static bool play(Project *project) {
    const Options *options = project->options;
    Executor executor = thread_executor(0);
    Lab lab = {&executor, &project->sources.problems, .progress = show_practice};
    Driver driver = {0};
    GameSummary summary = {0};
    bool done = project_accept(project, start(project, &lab, &driver)) &&
                summary_open(&summary, options, driver.state) &&
                project_accept(project, play_to_end(&driver, &summary)) &&
                (!options->record || save_recording(project, &driver)) && summary_print(&summary);
    if (done && !(options->given & (TAKES(BOT) | TAKES(SCRIPT) | TAKES(JSON))))
        say_to(stderr, FAINT, "Nobody played: add --bot greedy, or --script FILE.\n");
    summary_close(&summary);
    driver_close(&driver);
    lab_forget_practice(&lab);
    return done;
}

static int run(const Options *options) {
    if (options->levels.count > 1) {
        complain("run plays one level; playtest plays several");
        return EXIT_BAD_INPUT;
    }
    Project project;
    bool done = project_open(&project, options, options->operands.items[0]) &&
                check_not_source(&project, options->record) &&
                (!options->record || check_written(options->record, output_check(options->record, OUTPUT_RECORDING))) &&
                play(&project);
    project_close(&project);
    return done ? EXIT_DONE : EXIT_BAD_INPUT;
}

const Verb run_verb = {
    .name = "run",
    .operands = "GAME",
    .fewest = 1,
    .most = 1,
    .options = TAKES_PLAY | TAKES(TICKS) | TAKES(EVENTS) | TAKES(SEAT) | TAKES(RECORD),
    .summary = "Play one game, from a script or with bots",
    .details = "It plays the first level unless --level names another. With the seed and bots of\n"
               "a playtest's game, it plays that very game.\n\n"
               "  sandtable run my-game --bot greedy --seed 12 --events\n",
    .run = run,
};
