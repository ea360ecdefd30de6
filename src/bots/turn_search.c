// The bot that searches a game of turns, and its settings.
#include "bots/turn_search.h"

#include "bots/kinds.h"

static const char *const METHOD_NAMES[] = {"minimax", "mcts", NULL};
static Think *const METHODS[] = {minimax_think, mcts_think};

static sand_result search_choose(Bot *bot, State *state, int32_t seat, Command *out) {
    return thinker_choose((Thinker *)bot, state, seat, METHODS[bot->settings[SEARCH_METHOD]], out);
}

static void search_release(Bot *bot) {
    array_free(&bot->game->allocator, &((Searcher *)bot)->tree.raw);
    thinker_release(bot);
}

const BotKind turn_search_bot = {
    .name = "search",
    .help = "Plans its whole turn and the reply, guessing what it cannot see.",
    .turns = true,
    .settings =
        {
            [THINKER_LEVEL] = BOT_LEVEL_SETTING,
            [SEARCH_METHOD] = {"method", "Alpha-beta, or Monte Carlo tree search.", .choices = METHOD_NAMES},
            [SEARCH_NODES] = {"nodes", "About how many commands it tries for each choice.", 2000, 1, 10000000},
            [SEARCH_DEPTH] = {"depth", "How many goes it looks at, its own included.", 2, 1, SEARCH_DEPTH_LIMIT},
        },
    .size = sizeof(Searcher),
    .choose = search_choose,
    .reset = thinker_reset,
    .release = search_release,
};
