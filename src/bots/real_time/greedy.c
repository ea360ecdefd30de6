// The real-time bot that does what the ruleset's adviser rates best.
#include "bots/kinds.h"
#include "bots/real_time/player.h"

typedef struct RealTimeGreedy {
    Bot bot;
    RealTimePlayer player;
} RealTimeGreedy;

static sand_result real_time_greedy_choose(Bot *bot, State *state, int32_t seat, Command *out) {
    RealTimePlayer *player = &((RealTimeGreedy *)bot)->player;
    const sand_result result = real_time_player_consult(player, state, seat);
    if (result < 0) return result;
    int64_t rest = 0;
    const Advice *advice = real_time_player_decide(player, state, &bot->random, &rest);
    real_time_player_note(player, state, advice);
    bot_sleep(bot, state, rest);
    if (advice) *out = advice->command;
    return advice != NULL;
}

static void greedy_reset(Bot *bot) {
    real_time_player_reset(&((RealTimeGreedy *)bot)->player, bot, bot->settings[0]);
}

static void greedy_release(Bot *bot) {
    real_time_player_free(&((RealTimeGreedy *)bot)->player, bot->game);
}

const BotKind real_time_greedy_bot = {
    .name = "greedy",
    .help = "Buys what should do most for the gold, and gives every order that a player can.",
    .real_time = true,
    .settings = {BOT_LEVEL_SETTING},
    .size = sizeof(RealTimeGreedy),
    .choose = real_time_greedy_choose,
    .reset = greedy_reset,
    .release = greedy_release,
};

const BotKind real_time_planner_bot = {
    .name = "planner",
    .help = "Plays as greedy does, by weights that the lab first lets it learn on the level.",
    .real_time = true,
    .practises = true,
    .settings = {BOT_LEVEL_SETTING},
    .size = sizeof(RealTimeGreedy),
    .choose = real_time_greedy_choose,
    .reset = greedy_reset,
    .release = greedy_release,
};
