// Cooldowns and grudges.
#include "rulesets/tactics/rules/memos.h"

void tactics_add_memo(Tactics *tactics, Unit *unit, Memo memo) {
    Memo *added = STATE_PUSH(tactics_state(tactics), tactics->memos);
    if (!added) return;
    *added = memo;
    added->unit = unit->id;
    uint32_t *end = &unit->first_memo;
    while (*end) end = &tactics_memo(tactics, *end)->next;
    *end = tactics->memos.count;
}

int32_t tactics_cooldown(const Tactics *tactics, const Unit *unit, const Ability *ability) {
    EACH_MEMO(memo, tactics, unit)
        if (memo->ability && memo->ability->hash == ability->hash) return memo->rounds;
    return 0;
}

void tactics_cool(Tactics *tactics, Unit *unit) {
    for (uint32_t *link = &unit->first_memo; *link;) {
        Memo *memo = tactics_memo(tactics, *link);
        if (memo->ability && !--memo->rounds) {
            *link = memo->next;
            tactics->stale = true;
        } else {
            link = &memo->next;
        }
    }
}

void tactics_compact_memos(Tactics *tactics) {
    uint32_t kept = 0;
    EACH(const Memo, memo, tactics->memos) {
        Unit *unit = tactics_unit(tactics, memo->unit);
        if (!unit) continue;
        unit->first_memo = 0;
        if (memo->ability ? memo->rounds > 0 : tactics_unit(tactics, memo->against) != NULL)
            tactics->memos.items[kept++] = *memo;
    }
    tactics->memos.count = kept;
    for (uint32_t link = kept; link; link--) {
        Memo *memo = tactics_memo(tactics, link);
        Unit *unit = tactics_unit(tactics, memo->unit);
        memo->next = unit->first_memo;
        unit->first_memo = link;
    }
}
