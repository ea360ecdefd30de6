// sandtable sweep: a level's results across one or two numbers.
#include "cli/study.h"
#include "cli/verbs/verbs.h"

static int sweep(const Options *options) {
    return run_study(options, "sweep", &sweep_printer, NULL);
}

const Verb sweep_verb = {
    .name = "sweep",
    .operands = "GAME",
    .fewest = 1,
    .most = 1,
    .options = TAKES_BATCH | TAKES(PLAYER) | TAKES(VARY) | TAKES(POINTS) | TAKES(METRIC),
    .summary = "Chart a level's results across one or two numbers",
    .details = "One --vary gives a curve and two a heat map, with 100 games at each value. In a\n"
               "game of one seat, each --bot gets a curve of its own.\n\n"
               "  sandtable sweep my-game --vary templates.ogre.health.max=50..150\n"
               "  sandtable sweep my-game --vary 'templates.*.health.max*=0.5..2'\n",
    .run = sweep,
};
