// The real-time bot that does what the ruleset's adviser rates best.
#include "bots/kinds.h"
#include "bots/live_player.h"

typedef struct LiveGreedy {
    Bot bot;
    LivePlayer player;
} LiveGreedy;

static sand_result greedy_choose(Bot *bot, State *state, int32_t seat, Command *out) {
    (void)seat;
    LivePlayer *player = &((LiveGreedy *)bot)->player;
    const sand_result result = live_player_consult(player, state);
    if (result < 0) return result;
    int64_t rest = 0;
    const Advice *advice = live_player_decide(player, state, &bot->random, &rest);
    bot_sleep(bot, state, rest);
    if (advice) *out = advice->command;
    return advice != NULL;
}

static void greedy_reset(Bot *bot) {
    live_player_reset(&((LiveGreedy *)bot)->player, bot, bot->settings[0]);
}

static void greedy_release(Bot *bot) {
    live_player_free(&((LiveGreedy *)bot)->player, bot->game);
}

const BotKind live_greedy_bot = {
    .name = "greedy",
    .help = "Buys what should do most for the gold, and gives every order that a player can.",
    .real_time = true,
    .settings = {BOT_LEVEL_SETTING},
    .size = sizeof(LiveGreedy),
    .choose = greedy_choose,
    .reset = greedy_reset,
    .release = greedy_release,
};
