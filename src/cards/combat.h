// Attacks: who may make one, on what, and how it resolves.
#ifndef SAND_CARDS_COMBAT_H
#define SAND_CARDS_COMBAT_H
#include "cards/card.h"

// Why one of the acting seat's board cards cannot attack, or 0.
static inline Word combat_refusal(const Card *attacker) {
    if (card_is_exhausted(attacker)) return REASON_EXHAUSTED;
    if ((attacker->flags & KEYWORD_PARALYSED) || card_type(attacker) != TYPE_CHARACTER) return REASON_NOT_AVAILABLE;
    return 0;
}

// The target is an enemy board card or the enemy seat, and `guarded` is card_guarded_rows for its side.
static inline bool combat_reaches(const CardGame *game, const Card *attacker, const Card *target, uint64_t guarded) {
    const uint8_t row = game->row_of[attacker->slot];
    if (target->flags & KEYWORD_STEALTH) return false;
    if (game->rules.reach == REACH_ROW && target->zone == ZONE_BOARD && game->row_of[target->slot] != row) return false;
    if (attacker->flags & KEYWORD_FLYING) return true;
    return !(target->flags & KEYWORD_PROTECTED) && (!((guarded >> row) & 1) || card_gives_protection(target));
}

void combat_declare(Duel *duel, Id attacker, Id defender, bool forced);
void combat_resume(Duel *duel, const Task *task); // once what its declaration set off has resolved

#endif
