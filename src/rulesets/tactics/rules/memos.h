// What a unit keeps count of: its abilities that are cooling, and its grudges. Each has a chain, oldest first.
#ifndef SAND_TACTICS_RULES_MEMOS_H
#define SAND_TACTICS_RULES_MEMOS_H
#include "rulesets/tactics/rules/state.h"

// NULL for the link 0. A pointer holds until a memo is added.
static inline Memo *tactics_memo(const Tactics *tactics, uint32_t link) {
    return link ? &tactics->memos.items[link - 1] : NULL;
}

#define EACH_MEMO(memo, tactics, unit) \
    for (Memo *memo = tactics_memo(tactics, (unit)->first_memo); (memo); (memo) = tactics_memo(tactics, (memo)->next))

void tactics_add_memo(Tactics *tactics, Unit *unit, Memo memo);
int32_t tactics_cooldown(const Tactics *tactics, const Unit *unit, const Ability *ability); // the rounds left
void tactics_cool(Tactics *tactics, Unit *unit);                                            // by one round

// Drops those that are over or that name the dead, and links the rest afresh. No result depends on when it is called.
void tactics_compact_memos(Tactics *tactics);

#endif
