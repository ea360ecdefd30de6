// sandtable replay: plays a recording again and checks it.
#include "author/files.h"
#include "cli/print/game_summary.h"
#include "cli/print/progress.h"
#include "cli/project.h"
#include "cli/verbs/verbs.h"
#include "engine/play.h"
#include "engine/storage/recording.h"

enum { STEPS_AT_ONCE = 64 };

static sand_result play_to_end(Replay *replay, GameSummary *summary, Problems *problems) {
    int64_t length = replay_length(replay), position = 0;
    sand_result result;
    do {
        position = int_min(position + STEPS_AT_ONCE, length);
        result = replay_seek(replay, position, problems);
        summary_follow(summary);
        progress_show("replaying", (uint64_t)position, (uint64_t)length);
    } while (result >= 0 && position < length);
    progress_clear();
    return result;
}

static int refuse(const char *path, const Problems *problems, sand_result result) {
    EACH(const Problem, problem, problems->list) complain("%s: %s", path, problem->message);
    if (!problems->list.count) complain("%s: %s", path, failure_text(result));
    return result == SAND_ERROR_DESYNC ? EXIT_FAILED : EXIT_BAD_INPUT;
}

static int show(const Options *options, Replay *replay, Problems *problems) {
    GameSummary summary;
    int status = EXIT_BAD_INPUT;
    if (summary_open(&summary, options, replay_state(replay))) {
        sand_result result = play_to_end(replay, &summary, problems);
        if (result < 0)
            status = refuse(options->operands.items[0], problems, result);
        else if (summary_print(&summary))
            status = EXIT_DONE;
    }
    summary_close(&summary);
    return status;
}

static int replay_file(const Options *options) {
    const char *path = options->operands.items[0];
    Buffer bytes = {0};
    Problems problems = {0};
    Replay *replay = NULL;
    int status = EXIT_BAD_INPUT;
    const char *failure = file_read(path, STORED_LIMIT, &bytes);
    if (failure) {
        complain("cannot read %s: %s", path, failure);
    } else {
        sand_result result =
            replay_open(&(LoadOptions){.host = options->host}, buffer_text(&bytes), bytes.size, &problems, &replay);
        status = result < 0 ? refuse(path, &problems, result) : show(options, replay, &problems);
    }
    if (replay) replay_free(replay);
    problems_free(&problems);
    buffer_free(&bytes);
    return status;
}

const Verb replay_verb = {
    .name = "replay",
    .operands = "FILE",
    .fewest = 1,
    .most = 1,
    .options = TAKES(EVENTS) | TAKES(SEAT) | TAKES(JSON),
    .summary = "Play a recording again, and check it",
    .details = "It prints what `run` printed. A recording holds its game, so it needs no other\n"
               "file. The exit status is 1 if the game now goes differently.\n\n"
               "  sandtable run my-game --bot greedy --record game.replay\n"
               "  sandtable replay game.replay --events\n",
    .run = replay_file,
};
