// The bot that picks uniformly among the legal commands.
#include "bots/kinds.h"

static sand_result random_choose(Bot *bot, State *state, int32_t seat, Command *out) {
    if (bot->game->ruleset->real_time) {
        int32_t second = bot->game->tick_rate;
        bot_sleep(bot, state, second / 2 + (int64_t)random_below(random_next(&bot->random), (uint32_t)second + 1));
    }
    sand_result result = bot_legal(bot, state, seat, &bot->legal);
    if (result < 0 || !bot->legal.count) return result < 0 ? result : 0;
    *out = bot->legal.items[random_below(random_next(&bot->random), bot->legal.count)];
    return 1;
}

const BotKind random_bot = {
    .name = "random",
    .help = "Picks any legal command; in real time, about once a second.",
    .real_time = true,
    .turns = true,
    .choose = random_choose,
};
