// sandtable tune: which number should I type?
#include "cli/study.h"
#include "cli/verbs/verbs.h"

static int status_of_writing(const Options *options, const Json *report) {
    if (!GIVEN(options, WRITE) || flag_at(report, "reached")) return EXIT_DONE;
    complain("a target %s, so no file was changed",
             json_get(report, "games_needed") ? "needs more games" : "is out of reach");
    return EXIT_FAILED;
}

static int tune(const Options *options) {
    return run_study(options, "tune", &tune_printer, status_of_writing);
}

const Verb tune_verb = {
    .name = "tune",
    .operands = "GAME",
    .fewest = 1,
    .most = 1,
    .options = TAKES_BATCH | TAKES(PLAYER) | TAKES(VARY) | TAKES(TARGET) | TAKES(TOLERANCE) | TAKES(WRITE),
    .summary = "Find the numbers that bring levels to a target",
    .details = "It looks for a small change, playing up to --games (1,000) at a value, and then\n"
               "measures the answer on as many fresh seeds. Whole numbers stay whole.\n\n"
               "  sandtable tune my-game --vary templates.ogre.health.max=50..150 \\\n"
               "      --target win_rate=0.6\n"
               "  sandtable tune my-game --vary templates.mint.tower.cost=80..400 \\\n"
               "      --target mint.worth=1.1\n",
    .run = tune,
};
