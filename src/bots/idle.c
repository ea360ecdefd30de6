// The bot that does as little as the rules allow.
#include "bots/kinds.h"

static sand_result idle_choose(Bot *bot, State *state, int32_t seat, Command *out) {
    const Ruleset *ruleset = bot->game->ruleset;
    if (ruleset->real_time) {
        bot_sleep(bot, state, BOT_NEVER);
        return 0;
    }
    *out = (Command){.kind = ruleset->pass, .flags = SAND_HAS_SEAT, .seat = seat};
    if (!state_check(state, out, NULL)) return 1;
    // A pending choice has to be answered before the turn can end.
    sand_result result = bot_legal(bot, state, seat, &bot->legal);
    if (result < 0 || !bot->legal.count) return result < 0 ? result : 0;
    *out = bot->legal.items[0];
    return 1;
}

const BotKind idle_bot = {
    .name = "idle",
    .help = "Sends nothing in real time, and otherwise ends its turn.",
    .real_time = true,
    .turns = true,
    .choose = idle_choose,
};
