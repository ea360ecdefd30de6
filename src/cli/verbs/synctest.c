// sandtable synctest: plays with a forced rollback at every step.
#include "lab/checks/synctest.h"

#include "cli/print/progress.h"
#include "cli/project.h"
#include "cli/verbs/verbs.h"

#include <inttypes.h>

static sand_result check_games(SyncTest *sync, const Options *options, uint64_t *steps) {
    uint64_t games = GIVEN(options, GAMES) ? options->games : 1;
    sand_result result = SAND_OK;
    for (uint64_t game = 0; game < games && result >= 0 && !sync->culprit; game++) {
        result = sync_start(sync, options->seed + game);
        if (result < 0) break;
        while ((result = sync_move(sync)) > 0)
            progress_show(sync->driver.setup.level->id, *steps + (uint64_t)sync->driver.steps, 0);
        *steps += (uint64_t)sync->driver.steps;
    }
    progress_clear();
    return result;
}

static void write_level(JsonWriter *writer, const SyncTest *sync, uint64_t steps) {
    json_begin_object(writer, sync->driver.setup.level->id);
    json_write_bool(writer, "in_sync", !sync->culprit);
    json_write_unsigned(writer, "steps", steps);
    if (sync->culprit) {
        json_write_unsigned(writer, "seed", sync->plain->seed);
        json_write_int(writer, sync->plain->game->ruleset->real_time ? "tick" : "turn", sync->plain->time);
        json_write_string(writer, "culprit", sync->culprit);
        json_write_string(writer, "difference", buffer_text(&sync->difference));
    }
    json_end_object(writer);
}

static void print_level(const SyncTest *sync, uint64_t steps) {
    const char *id = sync->driver.setup.level->id;
    bool real_time = sync->plain->game->ruleset->real_time;
    if (!sync->culprit) {
        say(GOOD, "ok    ");
        say(PLAIN, "%s: in sync through %s\n", id, phrase_count(steps, real_time ? "tick" : "command").text);
        return;
    }
    say(BAD, "FAIL  ");
    say(PLAIN, "%s: seed %" PRIu64 ", %s %" PRId64 ": the run by %s differs from the plain run\n", id,
        sync->plain->seed, real_time ? "tick" : "turn", sync->plain->time, sync->culprit);
    say(BOLD, "      %s\n", buffer_text(&sync->difference));
}

static int check_level(Project *project, const Definition *level, JsonWriter *writer) {
    static const char *const DEFAULT_BOT = "random";
    const Options *options = project->options;
    Setup setup = project_setup(project, level, options->script ? NULL : &DEFAULT_BOT);
    SyncTest sync;
    uint64_t steps = 0;
    sand_result result = sync_open(&sync, &setup, &project->sources.problems);
    if (result >= 0) result = check_games(&sync, options, &steps);
    int status = !project_accept(project, result) ? EXIT_BAD_INPUT : sync.culprit ? EXIT_FAILED : EXIT_DONE;
    if (result >= 0) write_level(writer, &sync, steps);
    if (result >= 0 && !GIVEN(options, JSON)) print_level(&sync, steps);
    sync_close(&sync);
    return status;
}

static int synctest(const Options *options) {
    Project project;
    int status = project_open(&project, options, options->operands.items[0]) ? EXIT_DONE : EXIT_BAD_INPUT;
    Buffer text = {0};
    JsonWriter writer = {.out = &text};
    json_begin_object(&writer, NULL);
    json_begin_object(&writer, "levels");
    for (uint32_t index = 0; index < project.levels.count && status != EXIT_BAD_INPUT; index++)
        status = (int)int_max(status, check_level(&project, project.levels.items[index], &writer));
    json_end_object(&writer);
    json_end_object(&writer);
    if (status != EXIT_BAD_INPUT && GIVEN(options, JSON)) say_document(&text);
    buffer_free(&text);
    project_close(&project);
    return status;
}

const Verb synctest_verb = {
    .name = "synctest",
    .operands = "GAME",
    .fewest = 1,
    .most = 1,
    .options = TAKES_PLAY | TAKES(TICKS) | TAKES(GAMES),
    .summary = "Check that rolling a game back changes nothing",
    .details = "At every step it goes back, once by a clone and once by a snapshot, and compares\n"
               "with a run that takes no shortcut. It names the first field that differs. Without\n"
               "--bot or --script the random bot plays, one game of each level.\n\n"
               "  sandtable synctest my-game --games 5\n",
    .run = synctest,
};
