// The bot that plans its own go, by a narrow beam search in one guessed world.
#include "bots/kinds.h"
#include "bots/turns/plans.h"
#include "bots/turns/script.h"

enum { PLANNER_NODES = TURN_BOT_LEVEL + 1 };

static uint32_t plan_go(TurnBot *turn_bot) {
    // Each tried option already stands for a whole go, and a beam over them costs much and gains nothing.
    const Proposals *options = &turn_bot->options;
    if (options->items[0].is_tried)
        return turn_bot_best_step(turn_bot, turn_bot->world, options->items, options->count, true);
    Plans plans;
    plans.count = 0;
    plans.wanted = 1;
    plans_find(turn_bot, (PlanRequest){turn_bot->world, turn_bot->bot.settings[PLANNER_NODES], SCORE_INFINITE}, &plans);
    const uint32_t step = plans.count ? plans.items[0].step : 0;
    plans_drop(turn_bot, &plans);
    return script_adopt(turn_bot, step, true);
}

static sand_result planner_choose(Bot *bot, State *state, int32_t seat, Command *out) {
    bot->asker.whim = random_mix(bot->root + (uint64_t)seat) | 1;
    bot->asker.seat = seat;
    bot->asker.wariness = 1;
    return turn_bot_choose((TurnBot *)bot, state, seat, plan_go, out);
}

const BotKind turn_planner_bot = {
    .name = "planner",
    .help = "Plans its whole turn, by weights that the lab first lets it learn on the level.",
    .turns = true,
    .practises = true,
    .settings =
        {
            [TURN_BOT_LEVEL] = BOT_LEVEL_SETTING,
            [PLANNER_NODES] = {"nodes", "About how many commands it tries for each plan.", 120, 1, 10000000},
        },
    .size = sizeof(TurnBot),
    .choose = planner_choose,
    .reset = turn_bot_reset,
    .release = turn_bot_release,
};
