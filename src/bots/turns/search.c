// The bot that searches a game of turns, and its settings.
#include "bots/turns/search.h"

#include "bots/kinds.h"
#include "bots/turns/script.h"

static const char *const METHOD_NAMES[] = {"minimax", "mcts", NULL};
static Think *const METHODS[] = {minimax_think, mcts_think};

static uint32_t search_think(TurnBot *turn_bot) {
    Searcher *searcher = (Searcher *)turn_bot;
    Think *method = METHODS[turn_bot->bot.settings[SEARCH_METHOD]];
    if (method == minimax_think && turn_bot->options.items[0].is_tried) return rollout_think(turn_bot);
    const uint32_t chosen = method(turn_bot);
    if (!searcher->lost || searcher->lethal_turn == turn_bot->world->time) return chosen;
    searcher->lethal_turn = turn_bot->world->time;
    const uint32_t win = turn_bot->bot.settings[TURN_BOT_LEVEL] == BOT_TOP_LEVEL ? lethal_search(searcher) : 0;
    return win ? script_adopt(turn_bot, win, true) : chosen;
}

static sand_result search_choose(Bot *bot, State *state, int32_t seat, Command *out) {
    bot->asker.whim = random_mix(bot->root + (uint64_t)seat) | 1;
    bot->asker.is_thorough = true;
    bot->asker.seat = seat;
    bot->asker.wariness = 2;
    return turn_bot_choose((TurnBot *)bot, state, seat, search_think, out);
}

static void search_reset(Bot *bot) {
    Searcher *searcher = (Searcher *)bot;
    searcher->lethal_turn = -1;
    turn_bot_reset(bot);
}

static void search_release(Bot *bot) {
    Searcher *searcher = (Searcher *)bot;
    Array *arrays[] = {&searcher->seen.raw, &searcher->stack.raw, &searcher->tree.raw};
    for (size_t index = 0; index < COUNT_OF(arrays); index++) array_free(&bot->game->allocator, arrays[index]);
    turn_bot_release(bot);
}

const BotKind turn_search_bot = {
    .name = "search",
    .help = "Plans its whole turn and the reply, guessing what it cannot see.",
    .turns = true,
    .settings =
        {
            [TURN_BOT_LEVEL] = BOT_LEVEL_SETTING,
            [SEARCH_METHOD] = {"method", "Alpha-beta, or Monte Carlo tree search.", .choices = METHOD_NAMES},
            [SEARCH_NODES] = {"nodes", "About how many commands it tries for each plan.", 2000, 1, 10000000},
            [SEARCH_DEPTH] = {"depth", "How many goes it looks at, its own included.", 2, 1, SEARCH_DEPTH_LIMIT},
        },
    .size = sizeof(Searcher),
    .choose = search_choose,
    .reset = search_reset,
    .release = search_release,
};
