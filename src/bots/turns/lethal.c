// A last look for a win. The way to one may begin with a sacrifice, which a search guided by scores passes over, so
// this one is exhaustive: depth first, with each set of commands tried in one order only.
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

static bool wins_from(const LethalSearch *lethal, State *state, uint64_t commands, uint32_t length);

static bool wins_with(const LethalSearch *lethal, State *state, Command command, uint64_t commands, uint32_t length) {
    TurnBot *turn_bot = &lethal->searcher->turn_bot;
    State *after = turn_bot_try(turn_bot, state, &command);
    if (!after) return false;
    const Num score = turn_bot_score(turn_bot, after);
    const bool goes_on = after->outcome == SAND_PLAYING && !go_has_ended(turn_bot, &command, state->time, after) &&
                         seat_to_act(after) == turn_bot->seat && length < LETHAL_LENGTH_LIMIT;
    const bool wins = score > SCORE_DECIDED || (goes_on && is_new(lethal->searcher, commands, score) &&
                                                wins_from(lethal, after, commands, length));
    turn_bot_drop(turn_bot, after);
    return wins;
}

static bool wins_from(const LethalSearch *lethal, State *state, uint64_t commands, uint32_t length) {
    Searcher *searcher = lethal->searcher;
    const uint32_t first = searcher->stack.count;
    stack_proposals(searcher, state);
    const uint32_t end = searcher->stack.count;
    bool wins = false;
    for (uint32_t index = first; index < end && !wins && searcher->turn_bot.nodes < lethal->end; index++) {
        const uint64_t key = command_key(&searcher->stack.items[index].command);
        wins = wins_with(lethal, state, searcher->stack.items[index].command, commands + key, length + 1);
        if (!wins) continue;
        const Num score = turn_bot_score(&searcher->turn_bot, state);
        script_add(searcher,
                   (PlannedCommand){observation_key(state, score, &searcher->stack.items[first], end - first), key, 0});
    }
    searcher->stack.count = first;
    return wins;
}

bool lethal_search(Searcher *searcher) {
    TurnBot *turn_bot = &searcher->turn_bot;
    searcher->seen.count = 0;
    if (!array_resize(&turn_bot->bot.game->allocator, &searcher->seen.raw, sizeof(uint64_t), SEEN_SIZE)) {
        turn_bot->error = SAND_ERROR_MEMORY;
        return false;
    }
    const LethalSearch lethal = {searcher,
                                 turn_bot->nodes + (int64_t)LETHAL_BUDGET * turn_bot->bot.settings[SEARCH_NODES]};
    return wins_from(&lethal, turn_bot->world, 0, 0);
}
