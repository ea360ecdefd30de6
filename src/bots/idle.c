// The bot that does as little as the rules allow.
#include "bots/kinds.h"
#include "engine/runs/run.h"

// A run waits for its choices however long they take, so it skips what it can and otherwise takes the first.
static sand_result idle_in_run(Bot *bot, State *state, int32_t seat, Command *out) {
    bot_sleep(bot, state, bot->game->tick_rate);
    if (run_of(state)->phase == RUN_IN_BATTLE) return 0;
    const sand_result result = bot_legal(bot, state, seat, &bot->legal);
    if (result < 0 || !bot->legal.count) return result < 0 ? result : 0;
    *out = bot->legal.items[0];
    EACH(const Command, command, bot->legal) {
        if (command->kind == run_command_word(bot->game, RUN_SKIP)) *out = *command;
    }
    return 1;
}

static sand_result idle_choose(Bot *bot, State *state, int32_t seat, Command *out) {
    const Ruleset *ruleset = bot->game->ruleset;
    if (ruleset->real_time && ruleset->battles) return idle_in_run(bot, state, seat, out);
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
