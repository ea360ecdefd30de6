// sandtable decks: which decks will players build, and what beats them?
#include "cli/study.h"
#include "cli/verbs/verbs.h"

static int decks(const Options *options) {
    return run_study(options, "decks", &decks_printer, NULL);
}

const Verb decks_verb = {
    .name = "decks",
    .operands = "GAME",
    .fewest = 1,
    .most = 1,
    .options = TAKES_BATCH & ~TAKES(SCRIPT),
    .summary = "Search a card pool for the best decks, and for what beats them",
    .details = "It builds decks by rules.deck_rules, in about --games (40,000) in all, and gives\n"
               "them as content, with their matchups and the cards that all or none of them hold.\n\n"
               "  sandtable decks my-game --out decks\n",
    .run = decks,
};
