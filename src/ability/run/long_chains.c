// The index of stacks is made, or brought up to date, only when a long chain is asked about.
#include "ability/run/long_chains.h"

enum { STAT_MEMO_SETS = 4, STAT_MEMO_WAYS = 8, STAT_MEMO_COUNT = STAT_MEMO_SETS * STAT_MEMO_WAYS };

static uint32_t first_index_slot(const AbilityState *abilities, Id bearer, const Status *status) {
    return (uint32_t)random_mix((uint64_t)bearer << 32 | status->definition.index) & (abilities->stack_index.count - 1);
}

// Each step is one longer than the last, which visits every slot. A removed attachment's slot is used again.
static void index_stack(State *state, uint32_t link) {
    const AbilityState *abilities = ability_state(state);
    const Attachment *entry = attachment_at(state, link);
    if (!entry->status) return;
    uint32_t *slots = abilities->stack_index.items, slot = first_index_slot(abilities, entry->bearer, entry->status);
    for (uint32_t step = 1; slots[slot] && attachment_at(state, slots[slot])->status; step++)
        slot = (slot + step) & (abilities->stack_index.count - 1);
    slots[slot] = link;
}

static bool update_stack_index(State *state) {
    AbilityState *abilities = ability_state(state);
    const uint32_t count = abilities->attachments.count;
    if (abilities->stack_index.count / 2 < count) {
        abilities->stack_index.count = abilities->stacks_indexed = 0;
        const size_t size = (size_t)2 << int_bit_length(count);
        if (!array_resize(&state->game->allocator, &abilities->stack_index.raw, sizeof(uint32_t), size)) {
            state_fail(state, SAND_ERROR_MEMORY);
            return false;
        }
    }
    while (abilities->stacks_indexed < count) index_stack(state, ++abilities->stacks_indexed);
    return true;
}

void stack_walk_use_index(StackWalk *walk) {
    State *state = walk->state;
    uint32_t link = walk->link;
    for (uint32_t i = 0; link && i < LONG_CHAIN; i++) link = attachment_at(state, link)->next;
    if (!link || state->plain || !update_stack_index(state)) return;
    walk->bearer = attachment_at(state, link)->bearer;
    walk->slot = first_index_slot(ability_state(state), walk->bearer, walk->status);
    walk->step = 1;
}

uint32_t stack_index_next(StackWalk *walk) {
    const AbilityState *abilities = ability_state(walk->state);
    for (;;) {
        const uint32_t link = abilities->stack_index.items[walk->slot];
        if (!link) return 0;
        walk->slot = (walk->slot + walk->step++) & (abilities->stack_index.count - 1);
        const Attachment *entry = attachment_at(walk->state, link);
        if (entry->status == walk->status && entry->bearer == walk->bearer) return link;
    }
}

static bool is_of_same_stat(const StatMemo *a, const StatMemo *b) {
    return a->bearer == b->bearer && a->stat == b->stat && a->counter == b->counter && a->scale == b->scale;
}

// Of the few slots where it may be: the one that holds this stat, or else an empty one, or else the first.
static StatMemo *stat_memo_slot(State *state, const StatMemo *memo) {
    const uint64_t name =
        memo->stat ? (uint64_t)(memo->stat - language_of(state)->stats.items) : STAT_LIMIT + memo->counter;
    const uint64_t key = (uint64_t)memo->bearer << 32 | name << 1 | (memo->scale != 1);
    StatMemo *set = &ability_state(state)->stat_memos.items[random_mix(key) % STAT_MEMO_SETS * STAT_MEMO_WAYS];
    StatMemo *spare = set;
    for (StatMemo *slot = set; slot < set + STAT_MEMO_WAYS; slot++) {
        if (is_of_same_stat(slot, memo)) return slot;
        if (!slot->bearer) spare = slot;
    }
    return spare;
}

void stat_memo_recall(State *state, StatMemo *memo) {
    const StatMemo *known = stat_memo_slot(state, memo);
    if (!is_of_same_stat(known, memo)) return;
    if (known->base == memo->base)
        *memo = *known;
    else if (!known->is_modified)
        memo->link = known->link;
}

void stat_memo_keep(State *state, const StatMemo *memo) {
    if (state->plain) return;
    if (array_resize(&state->game->allocator, &ability_state(state)->stat_memos.raw, sizeof *memo, STAT_MEMO_COUNT))
        *stat_memo_slot(state, memo) = *memo;
    else
        state_fail(state, SAND_ERROR_MEMORY);
}
