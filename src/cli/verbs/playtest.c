// sandtable playtest: bots play every level, and the summary says how each stands.
#include "cli/study.h"
#include "cli/verbs/verbs.h"

static int status_of_goals(const Options *options, const Json *report) {
    (void)options;
    EACH_ITEM(goal, json_get(report, "goals")) {
        if (text_at_is(goal, "standing", "missed")) return EXIT_FAILED;
    }
    return EXIT_DONE;
}

static int playtest(const Options *options) {
    return run_study(options, "playtest", GIVEN(options, CAMPAIGN) ? &campaign_printer : &playtest_printer,
                     status_of_goals);
}

const Verb playtest_verb = {
    .name = "playtest",
    .operands = "GAME",
    .fewest = 1,
    .most = 1,
    .options =
        TAKES_BATCH | TAKES(SEARCH) | TAKES(ABLATE) | TAKES(METRIC) | TAKES(HUMANS) | TAKES(CAMPAIGN) | TAKES(SAVE),
    .summary = "Let bots play every level, and see how each stands",
    .details = "The planner bot practises on each level, and then plays 200 games of it, or 1,000\n"
               "where seeds come in pairs. A search then looks for the best strategy.\n"
               "Ranges are 95% intervals. Ctrl-C reports the games finished so far. The exit\n"
               "status is 1 if one of the game's goals is missed.\n\n"
               "  sandtable playtest my-game --bot greedy:level=3 --games 1000 --out report\n",
    .run = playtest,
};
