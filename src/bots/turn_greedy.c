// The bot that looks one command ahead in a game of turns.
#include "bots/kinds.h"
#include "bots/thinker.h"

static uint32_t best_option(Thinker *thinker) {
    return thinker_best_step(thinker, thinker->world, thinker->options.items, thinker->options.count, true);
}

static sand_result greedy_choose(Bot *bot, State *state, int32_t seat, Command *out) {
    return thinker_choose((Thinker *)bot, state, seat, best_option, out);
}

const BotKind turn_greedy_bot = {
    .name = "greedy",
    .help = "Tries each command once, and takes the one that looks best.",
    .turns = true,
    .settings = {[THINKER_LEVEL] = BOT_LEVEL_SETTING},
    .size = sizeof(Thinker),
    .choose = greedy_choose,
    .reset = thinker_reset,
    .release = thinker_release,
};
