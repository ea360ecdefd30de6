// sandtable strategy: makes a strategy from a recording.
#include "author/files.h"
#include "cli/project.h"
#include "cli/verbs/verbs.h"
#include "lab/search/strategy_files.h"

static bool print_recorded_strategy(const Options *options, const Buffer *bytes) {
    const char *path = options->operands.items[0],
               *id = options->operands.count > 1 ? options->operands.items[1] : "recorded";
    Problems problems = {0};
    Replay *replay = NULL;
    Buffer file = {0};
    sand_result result =
        replay_open(&(LoadOptions){.host = options->host}, buffer_text(bytes), bytes->size, &problems, &replay);
    if (result >= 0) result = strategy_file_add_recorded(&file, id, replay, &problems);
    if (result >= 0) {
        write_output(NULL, file.data, file.size);
    } else if (result == SAND_ERROR_NOT_FOUND && replay) {
        complain("%s: a strategy cannot be made from a game of the ruleset %s", path, replay->game->ruleset->name);
    } else {
        EACH(const Problem, problem, problems.list) complain("%s: %s", path, problem->message);
        if (!problems.list.count) complain("%s: %s", path, failure_text(result));
    }
    if (replay) replay_free(replay);
    buffer_free(&file);
    problems_free(&problems);
    return result >= 0;
}

static int make_strategy(const Options *options) {
    const char *path = options->operands.items[0];
    Buffer bytes = {0};
    const char *failure = file_read(path, STORED_LIMIT, &bytes);
    const bool done =
        failure ? complain("cannot read %s: %s", path, failure) : print_recorded_strategy(options, &bytes);
    buffer_free(&bytes);
    return done ? EXIT_DONE : EXIT_BAD_INPUT;
}

const Verb strategy_verb = {
    .name = "strategy",
    .operands = "FILE [ID]",
    .fewest = 1,
    .most = 2,
    .summary = "Make a strategy from a recording",
    .details = "It prints what the player did as a file for the game to include, under the id\n"
               "`recorded` unless another is given. Any bot can then follow it.\n\n"
               "  sandtable strategy game.replay rush > my-game/rush.yaml\n"
               "  sandtable playtest my-game --bot greedy:strategy=rush\n",
    .run = make_strategy,
};
