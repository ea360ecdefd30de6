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

// What a card can attack on the other side.
typedef struct Reachable {
    uint64_t slots;
    bool seat;
} Reachable;

static inline Reachable combat_reach(const Duel *duel, const Card *attacker) {
    const Seat *enemy = &duel->seats[!attacker->seat];
    const uint32_t seat_flags = seat_card(duel, !attacker->seat)->flags;
    const uint64_t seen = enemy->taken & ~enemy->stealthy & duel_game(duel)->reach_of[attacker->slot];
    if (attacker->flags & KEYWORD_FLYING) return (Reachable){seen, !(seat_flags & KEYWORD_STEALTH)};
    const uint64_t guards = enemy->guards & seen;
    return (Reachable){(guards ? guards : seen) & ~enemy->sheltered,
                       !guards && !(seat_flags & (KEYWORD_STEALTH | KEYWORD_PROTECTED))};
}

void combat_declare(Duel *duel, Id attacker, Id defender, bool forced);
void combat_resume(Duel *duel, const Task *task); // once what its declaration set off has resolved

#endif
