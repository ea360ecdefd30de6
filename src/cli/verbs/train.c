// sandtable train: what should a bot think things are worth?
#include "cli/study.h"
#include "cli/verbs/verbs.h"

static int status_of_training(const Options *options, const Json *report) {
    if (!GIVEN(options, WRITE) || flag_at(report, "better")) return EXIT_DONE;
    complain("the trained weights were not shown to be better, so no file was changed");
    return EXIT_FAILED;
}

static int train(const Options *options) {
    return run_study(options, "train", &train_printer, status_of_training);
}

const Verb train_verb = {
    .name = "train",
    .operands = "GAME",
    .fewest = 1,
    .most = 1,
    .options = (TAKES_BATCH & ~TAKES(SCRIPT)) | TAKES(WRITE),
    .summary = "Learn the weights that bots play a game of turns by",
    .details = "The bot plays itself and learns from the results, in about --games (10,000) in\n"
               "all. The last of them are against the old weights, on fresh seeds. It trains the\n"
               "set `default`, or the one that the bot names, as in --bot planner:weights=hard.\n\n"
               "  sandtable train my-game --write\n",
    .run = train,
};
