// A last look for a win. The way to one may begin with a sacrifice, which a search guided by scores passes over, so
// this one is exhaustive: depth first, with each set of commands tried in one order only.
#include "bots/turn_search.h"

enum {
    HUNT_BUDGET = 16, // times the setting `nodes`
    HUNT_LENGTH_LIMIT = 16,
    SEEN_SIZE = 1 << 14, // a key that is overwritten only costs time
};

typedef struct Hunt {
    Searcher *searcher;
    int64_t end; // of its nodes
} Hunt;

static bool is_new(Searcher *searcher, uint64_t commands, Num score) {
    const uint64_t key = random_mix(commands + (uint64_t)score);
    uint64_t *slot = &searcher->seen.items[key % SEEN_SIZE];
    if (*slot == key) return false;
    *slot = key;
    return true;
}

static void stack_proposals(Searcher *searcher, State *state) {
    Thinker *thinker = &searcher->thinker;
    const bool at_root = state == thinker->world;
    Proposals *proposals = at_root ? &thinker->options : &thinker->bot.proposals;
    if (!at_root) thinker_propose(thinker, state, proposals);
    EACH(const Proposal, proposal, *proposals) {
        Proposal *added = THINKER_PUSH(thinker, searcher->stack);
        if (added) *added = *proposal;
    }
}

static bool wins_from(const Hunt *hunt, State *state, uint64_t commands, uint32_t length);

static bool wins_with(const Hunt *hunt, State *state, Command command, uint64_t commands, uint32_t length) {
    Thinker *thinker = &hunt->searcher->thinker;
    State *after = thinker_try(thinker, state, &command);
    if (!after) return false;
    const Num score = thinker_score(thinker, after);
    const bool goes_on = after->outcome == SAND_PLAYING && !go_has_ended(thinker, &command, state->time, after) &&
                         seat_to_act(after) == thinker->seat && length < HUNT_LENGTH_LIMIT;
    const bool wins = score > SCORE_DECIDED ||
                      (goes_on && is_new(hunt->searcher, commands, score) && wins_from(hunt, after, commands, length));
    thinker_drop(thinker, after);
    return wins;
}

static bool wins_from(const Hunt *hunt, State *state, uint64_t commands, uint32_t length) {
    Searcher *searcher = hunt->searcher;
    const uint32_t first = searcher->stack.count;
    stack_proposals(searcher, state);
    const uint32_t end = searcher->stack.count;
    bool wins = false;
    for (uint32_t index = first; index < end && !wins && searcher->thinker.nodes < hunt->end; index++) {
        const uint64_t key = command_key(&searcher->stack.items[index].command);
        wins = wins_with(hunt, state, searcher->stack.items[index].command, commands + key, length + 1);
        if (!wins) continue;
        const Num score = thinker_score(&searcher->thinker, state);
        script_add(searcher, (Cue){sight_key(state, score, &searcher->stack.items[first], end - first), key, 0});
    }
    searcher->stack.count = first;
    return wins;
}

bool hunt_win(Searcher *searcher) {
    Thinker *thinker = &searcher->thinker;
    searcher->seen.count = 0;
    if (!array_resize(&thinker->bot.game->allocator, &searcher->seen.raw, sizeof(uint64_t), SEEN_SIZE)) {
        thinker->error = SAND_ERROR_MEMORY;
        return false;
    }
    const Hunt hunt = {searcher, thinker->nodes + (int64_t)HUNT_BUDGET * thinker->bot.settings[SEARCH_NODES]};
    return wins_from(&hunt, thinker->world, 0, 0);
}
