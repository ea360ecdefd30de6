// The bot that searches a game of turns, and its settings.
#include "bots/turns/search.h"

#include "bots/kinds.h"

static const char *const METHOD_NAMES[] = {"minimax", "mcts", NULL};
static Think *const METHODS[] = {minimax_think, mcts_think};

uint64_t observation_key(State *state, Num score, const Proposal *proposals, uint32_t count) {
    uint64_t key = random_mix((uint64_t)score * RANDOM_STRIDE + (uint64_t)state->time);
    for (uint32_t index = 0; index < count; index++) {
        const Command *command = &proposals[index].command;
        key += command_key(command) ^
               random_mix((uint64_t)proposals[index].value * RANDOM_STRIDE + command_piece(state, command));
    }
    return key;
}

void script_add(Searcher *searcher, PlannedCommand step) {
    PlannedCommand *added = TURN_BOT_PUSH(&searcher->turn_bot, searcher->script);
    if (added) *added = step;
}

// While all goes as planned there is no need to think again. A command with no alternative is sent without asking, so
// steps may be skipped. Before passing it takes a fresh look, which is cheap when little is left to do.
static bool follow_script(Searcher *searcher, uint32_t *chosen) {
    TurnBot *turn_bot = &searcher->turn_bot;
    const Proposals *options = &turn_bot->options;
    const uint64_t observation =
        observation_key(turn_bot->world, turn_bot_score(turn_bot, turn_bot->world), options->items, options->count);
    while (searcher->script.count) {
        const PlannedCommand *step = &searcher->script.items[--searcher->script.count];
        for (uint32_t index = 0; step->observation == observation && index < options->count; index++) {
            const Command *command = &options->items[index].command;
            if (command_key(command) != step->command || (command_passes(turn_bot, command) && !searcher->lost))
                continue;
            *chosen = index;
            return true;
        }
    }
    return false;
}

static uint32_t search_think(TurnBot *turn_bot) {
    Searcher *searcher = (Searcher *)turn_bot;
    uint32_t chosen = 0;
    if (follow_script(searcher, &chosen)) return chosen;
    chosen = METHODS[turn_bot->bot.settings[SEARCH_METHOD]](turn_bot);
    if (!searcher->lost || searcher->lethal_turn == turn_bot->world->time) return chosen;
    searcher->lethal_turn = turn_bot->world->time;
    if (turn_bot->bot.settings[TURN_BOT_LEVEL] == BOT_TOP_LEVEL && lethal_search(searcher))
        follow_script(searcher, &chosen);
    return chosen;
}

static sand_result search_choose(Bot *bot, State *state, int32_t seat, Command *out) {
    return turn_bot_choose((TurnBot *)bot, state, seat, search_think, out);
}

static void search_reset(Bot *bot) {
    Searcher *searcher = (Searcher *)bot;
    searcher->script.count = 0;
    searcher->lethal_turn = -1;
    turn_bot_reset(bot);
}

static void search_release(Bot *bot) {
    Searcher *searcher = (Searcher *)bot;
    Array *arrays[] = {&searcher->trail.raw, &searcher->script.raw, &searcher->seen.raw, &searcher->stack.raw,
                       &searcher->tree.raw};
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
