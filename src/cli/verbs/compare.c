// sandtable compare: did a change help?
#include "cli/study.h"
#include "cli/verbs/verbs.h"

static int compare(const Options *options) {
    return run_study(options, "compare", &compare_printer, NULL);
}

const Verb compare_verb = {
    .name = "compare",
    .operands = "GAME [OTHER]",
    .fewest = 1,
    .most = 2,
    .options = TAKES_BATCH | TAKES(PLAYER) | TAKES(CHANGE) | TAKES(METRIC) | TAKES(TOLERANCE) | TAKES(ALL_GAMES),
    .summary = "See whether a change made a difference",
    .details = "Both versions play the same seeds, until the verdict is clear or --games (2,000)\n"
               "run out. The verdict is higher, lower, same, inconclusive, or untested if no game\n"
               "used what was changed. It is about the win rate, or about something that can move\n"
               "where that cannot.\n\n"
               "  sandtable compare my-game --change templates.ogre.health.max=120\n"
               "  sandtable compare old-game new-game --metric length\n",
    .run = compare,
};
