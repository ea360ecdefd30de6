// A last look for a win. The way to one may begin with a sacrifice, which a search guided by scores passes over, so
// this one is exhaustive: depth first, with each set of commands tried in one order only.
#include "bots/turns/script.h"
#include "bots/turns/search.h"

enum {
    LETHAL_BUDGET = 16, // times the setting `nodes`
    LETHAL_LENGTH_LIMIT = 16,
    SEEN_SIZE = 1 << 14, // a key that is overwritten only costs time
};

typedef struct LethalSearch {
    Searcher *searcher;
    int64_t end; // of its nodes
} LethalSearch;

static bool is_new(Searcher *searcher, uint64_t commands, Num score) {
    const uint64_t key = random_mix(commands + (uint64_t)score);
    uint64_t *slot = &searcher->seen.items[key % SEEN_SIZE];
    if (*slot == key) return false;
    *slot = key;
    return true;
}

static void stack_proposals(Searcher *searcher, State *state) {
    TurnBot *turn_bot = &searcher->turn_bot;
    const bool at_root = state == turn_bot->world;
    Proposals *proposals = at_root ? &turn_bot->options : &turn_bot->bot.proposals;
    if (!at_root) turn_bot_propose(turn_bot, state, proposals);
    EACH(const Proposal, proposal, *proposals) {
        Proposal *added = TURN_BOT_PUSH(turn_bot, searcher->stack);
        if (added) *added = *proposal;
    }
}

// The commands so far.
typedef struct LethalLine {
    uint64_t key; // whatever their order
    uint32_t step, length;
} LethalLine;

static uint32_t find_win(const LethalSearch *lethal, State *state, LethalLine line);

static uint32_t find_win_with(const LethalSearch *lethal, State *state, Command command, LethalLine before) {
    TurnBot *turn_bot = &lethal->searcher->turn_bot;
    State *after = turn_bot_try(turn_bot, state, &command);
    if (!after) return 0;
    const uint64_t key = command_key(&command);
    const LethalLine line = {before.key + key, trail_add(turn_bot, &command, key, before.step), before.length + 1};
    const Num score = turn_bot_score(turn_bot, after);
    const bool goes_on = after->outcome == SAND_PLAYING && !go_has_ended(turn_bot, &command, state->time, after) &&
                         seat_to_act(after) == turn_bot->seat && line.length < LETHAL_LENGTH_LIMIT;
    uint32_t win = score > SCORE_DECIDED ? line.step : 0;
    if (goes_on && is_new(lethal->searcher, line.key, score)) win = find_win(lethal, after, line);
    if (!win && line.step) turn_bot->trail.count = line.step - 1;
    turn_bot_drop(turn_bot, after);
    return win;
}

static uint32_t find_win(const LethalSearch *lethal, State *state, LethalLine line) {
    Searcher *searcher = lethal->searcher;
    const uint32_t first = searcher->stack.count;
    stack_proposals(searcher, state);
    const uint32_t end = searcher->stack.count;
    uint32_t win = 0;
    for (uint32_t index = first; index < end && !win && searcher->turn_bot.nodes < lethal->end; index++)
        win = find_win_with(lethal, state, searcher->stack.items[index].command, line);
    searcher->stack.count = first;
    return win;
}

uint32_t lethal_search(Searcher *searcher) {
    TurnBot *turn_bot = &searcher->turn_bot;
    searcher->seen.count = 0;
    if (!array_resize(&turn_bot->bot.game->allocator, &searcher->seen.raw, sizeof(uint64_t), SEEN_SIZE)) {
        turn_bot->error = SAND_ERROR_MEMORY;
        return 0;
    }
    const LethalSearch lethal = {searcher,
                                 turn_bot->nodes + (int64_t)LETHAL_BUDGET * turn_bot->bot.settings[SEARCH_NODES]};
    return find_win(&lethal, turn_bot->world, (LethalLine){0});
}
