// The bot that searches a game of turns, and its settings.
#include "bots/turn_search.h"

#include "bots/kinds.h"

static const char *const METHOD_NAMES[] = {"minimax", "mcts", NULL};
static Think *const METHODS[] = {minimax_think, mcts_think};

uint64_t sight_key(State *state, Num score, const Proposal *proposals, uint32_t count) {
    uint64_t key = random_mix((uint64_t)score * RANDOM_STRIDE + (uint64_t)state->time);
    for (uint32_t index = 0; index < count; index++) {
        const Command *command = &proposals[index].command;
        key += command_key(command) ^
               random_mix((uint64_t)proposals[index].value * RANDOM_STRIDE + command_piece(state, command));
    }
    return key;
}

void script_add(Searcher *searcher, Cue cue) {
    Cue *added = THINKER_PUSH(&searcher->thinker, searcher->script);
    if (added) *added = cue;
}

// While all goes as planned there is no need to think again. A command with no alternative is sent without asking, so
// cues may be skipped. Before passing it takes a fresh look, which is cheap when little is left to do.
static bool follow_script(Searcher *searcher, uint32_t *chosen) {
    Thinker *thinker = &searcher->thinker;
    const Proposals *options = &thinker->options;
    const uint64_t sight =
        sight_key(thinker->world, thinker_score(thinker, thinker->world), options->items, options->count);
    while (searcher->script.count) {
        const Cue *cue = &searcher->script.items[--searcher->script.count];
        for (uint32_t index = 0; cue->sight == sight && index < options->count; index++) {
            const Command *command = &options->items[index].command;
            if (command_key(command) != cue->command || (command_passes(thinker, command) && !searcher->lost)) continue;
            *chosen = index;
            return true;
        }
    }
    return false;
}

static uint32_t search_think(Thinker *thinker) {
    Searcher *searcher = (Searcher *)thinker;
    uint32_t chosen = 0;
    if (follow_script(searcher, &chosen)) return chosen;
    chosen = METHODS[thinker->bot.settings[SEARCH_METHOD]](thinker);
    if (!searcher->lost || searcher->hunted == thinker->world->time) return chosen;
    searcher->hunted = thinker->world->time;
    if (thinker->bot.settings[THINKER_LEVEL] == BOT_TOP_LEVEL && hunt_win(searcher)) follow_script(searcher, &chosen);
    return chosen;
}

static sand_result search_choose(Bot *bot, State *state, int32_t seat, Command *out) {
    return thinker_choose((Thinker *)bot, state, seat, search_think, out);
}

static void search_reset(Bot *bot) {
    Searcher *searcher = (Searcher *)bot;
    searcher->script.count = 0;
    searcher->hunted = -1;
    thinker_reset(bot);
}

static void search_release(Bot *bot) {
    Searcher *searcher = (Searcher *)bot;
    Array *arrays[] = {&searcher->trail.raw, &searcher->script.raw, &searcher->seen.raw, &searcher->stack.raw,
                       &searcher->tree.raw};
    for (size_t index = 0; index < COUNT_OF(arrays); index++) array_free(&bot->game->allocator, arrays[index]);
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
            [SEARCH_NODES] = {"nodes", "About how many commands it tries for each plan.", 2000, 1, 10000000},
            [SEARCH_DEPTH] = {"depth", "How many goes it looks at, its own included.", 2, 1, SEARCH_DEPTH_LIMIT},
        },
    .size = sizeof(Searcher),
    .choose = search_choose,
    .reset = search_reset,
    .release = search_release,
};
