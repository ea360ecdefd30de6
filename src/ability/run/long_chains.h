// Two caches that keep the work on a bearer with many statuses from growing with their number: an index of the stacks
// of each status, and memos of its stats. A bearer with few statuses uses neither, nor does a plain state.
#ifndef SAND_ABILITY_RUN_LONG_CHAINS_H
#define SAND_ABILITY_RUN_LONG_CHAINS_H
#include "ability/run/status.h"

enum { LONG_CHAIN = 16 }; // statuses on one bearer

// A walk over the stacks of one status on one bearer, in no order.
typedef struct StackWalk {
    State *state;
    const Status *status;
    Id bearer;
    uint32_t link;       // the next on the chain
    uint32_t slot, step; // in the index; `step` is 0 if the chain is walked instead
} StackWalk;

void stack_walk_use_index(StackWalk *walk); // if the chain is long
uint32_t stack_index_next(StackWalk *walk);

static inline StackWalk stacks_of(State *state, const Bearer *bearer, const Status *status) {
    StackWalk walk = {state, status, .link = bearer->first_status};
    // Links rise along a chain, so a short span of them is a short chain.
    if (walk.link && attachment_at(state, walk.link)->previous - walk.link >= LONG_CHAIN) stack_walk_use_index(&walk);
    return walk;
}

// The link of the next stack, or 0 after the last.
static inline uint32_t stack_walk_next(StackWalk *walk) {
    if (walk->step) return stack_index_next(walk);
    while (walk->link) {
        const uint32_t link = walk->link;
        walk->link = attachment_at(walk->state, link)->next;
        if (attachment_at(walk->state, link)->status == walk->status) return link;
    }
    return 0;
}

// Fills in the `value` and `link` of a memo from an earlier one that is otherwise the same, if there is one.
void stat_memo_recall(State *state, StatMemo *memo);
void stat_memo_keep(State *state, const StatMemo *memo);

// After any change to a bearer's statuses but the adding of one at the end.
static inline void stat_memos_forget(State *state, Id bearer) {
    EACH(StatMemo, memo, ability_state(state)->stat_memos)
        if (memo->bearer == bearer) memo->bearer = 0;
}

// When links change.
static inline void long_chains_forget(AbilityState *abilities) {
    abilities->stack_index.count = abilities->stacks_indexed = abilities->stat_memos.count = 0;
}

#endif
