// The bot that looks one command ahead in a game of turns.
#include "bots/kinds.h"
#include "bots/turns/turn_bot.h"

static uint32_t best_option(TurnBot *turn_bot) {
    return turn_bot_best_step(turn_bot, turn_bot->world, turn_bot->options.items, turn_bot->options.count, true);
}

static sand_result greedy_choose(Bot *bot, State *state, int32_t seat, Command *out) {
    return turn_bot_choose((TurnBot *)bot, state, seat, best_option, out);
}

const BotKind turn_greedy_bot = {
    .name = "greedy",
    .help = "Tries each command once, and takes the one that looks best.",
    .turns = true,
    .settings = {[TURN_BOT_LEVEL] = BOT_LEVEL_SETTING},
    .size = sizeof(TurnBot),
    .choose = greedy_choose,
    .reset = turn_bot_reset,
    .release = turn_bot_release,
};
