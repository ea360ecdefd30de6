// Damage and healing.
#ifndef SAND_CARDS_RULES_DAMAGE_H
#define SAND_CARDS_RULES_DAMAGE_H
#include "rulesets/cards/rules/card.h"

typedef struct CardHit {
    Id victim, source;
    int32_t amount;
    HitCause cause;
    uint32_t keywords; // those of the source that count for this hit
    Word ability;
    const DamageType *kind; // NULL for the usual kind of its cause
    Num pierce;
    bool is_resisted; // the victim's `armor` has already been taken off
} CardHit;

// The whole points that land from damage or healing that comes every turn. The card carries the fraction.
int32_t card_add_up_pulse(Duel *duel, Subject card, PulseKind kind, Num amount);

// The same for a hit, whose amount it sets. Armour comes first, so that it too loses no fraction.
void card_hit_add_up_pulse(Duel *duel, CardHit *hit, Num amount);

// The hit of one card on another in combat, with no keywords.
static inline CardHit card_combat_hit(const Card *attacker, const Card *victim) {
    const DamageType *kind = attacker->flags & HAS_DAMAGE_KIND ? attacker->template->damage_kind : NULL;
    return (CardHit){victim->id, attacker->id, attacker->attack, HIT_COMBAT, .kind = kind};
}

// What is left of a hit after the victim's immunity and both its kinds of armour. It changes nothing.
int32_t card_hit_after_armor(Duel *duel, const Card *victim, const CardHit *hit);

void card_damage(Duel *duel, CardHit *hit); // changes its amount on the way
void card_heal(Duel *duel, Card *card, int32_t amount, Id source, Word ability);
void card_destroy(Duel *duel, Card *card, Id source); // a board card, which dies at the next check

#endif
