// Attacks: who may make one, on what, and how it resolves.
#ifndef SAND_CARDS_RULES_COMBAT_H
#define SAND_CARDS_RULES_COMBAT_H
#include "rulesets/cards/rules/card.h"

static inline uint32_t attacking_zones(const Duel *duel) {
    return BIT(ZONE_BOARD) | (duel_rules(duel)->seats_attack ? BIT(ZONE_SEAT) : 0);
}

static inline bool combat_is_ready(const Card *attacker) {
    const bool can_hit = (attacker->flags & IS_CHARACTER) || (attacker->zone == ZONE_SEAT && attacker->attack > 0);
    const bool is_held_back = (attacker->flags & KEYWORD_PARALYSED) | card_is_exhausted(attacker);
    return can_hit & !is_held_back; // with no branch on what changes from one command to the next
}

// Why the acting seat, or one of its board cards, cannot attack, or 0.
static inline Word combat_refusal(const Card *attacker) {
    if (combat_is_ready(attacker)) return 0;
    return card_is_exhausted(attacker) ? CARD_REASON_EXHAUSTED : REASON_NOT_AVAILABLE;
}

// What a card can attack on one enemy seat's side.
typedef struct AttackTargets {
    uint64_t slots;
    bool seat;
} AttackTargets;

// What decides, on the side that is attacked, which targets are open. A list of attacks reads it once.
typedef struct DefendingSide {
    const uint64_t *reach_of;
    uint64_t seen, protectors, self_protected;
    uint32_t seat_flags;
} DefendingSide;

static inline DefendingSide combat_defending_side(const Duel *duel, int32_t seat) {
    const CardSeat *side = &duel->seats[seat];
    return (DefendingSide){duel_game(duel)->reach_of, side->taken & ~side->stealthy, side->protectors,
                           side->self_protected, seat_card(duel, seat)->flags};
}

static inline AttackTargets combat_targets(const DefendingSide *defending, const Card *attacker) {
    const uint64_t seen = defending->seen & defending->reach_of[attacker->slot];
    if (attacker->flags & KEYWORD_FLYING) return (AttackTargets){seen, !(defending->seat_flags & KEYWORD_STEALTH)};
    const uint64_t protectors = defending->protectors & seen;
    return (AttackTargets){(protectors ? protectors : seen) & ~defending->self_protected,
                           !(protectors | (defending->seat_flags & (KEYWORD_STEALTH | KEYWORD_PROTECTED)))};
}

void combat_declare(Duel *duel, Id attacker, Id defender, bool forced);
void combat_note_leaving(Duel *duel, Id id); // its side of the board: that drops its attack, even if it comes back
void combat_resume(Duel *duel, const CardTask *task); // once what its declaration set off has resolved

#endif
