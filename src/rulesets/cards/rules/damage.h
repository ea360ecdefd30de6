// Damage and healing.
#ifndef SAND_CARDS_RULES_DAMAGE_H
#define SAND_CARDS_RULES_DAMAGE_H
#include "rulesets/cards/rules/card.h"

typedef struct CardHit {
    Id victim, source;
    int32_t amount;
    HitCause kind;
    uint32_t keywords; // those of the source that count for this hit
    Word ability;
} CardHit;

// The whole points that land from damage or healing that comes every turn. The card carries the fraction.
int32_t card_add_up_pulse(Duel *duel, Subject card, PulseKind kind, Num amount);

void card_damage(Duel *duel, CardHit *hit); // changes its amount on the way
void card_heal(Duel *duel, Card *card, int32_t amount, Id source, Word ability);
void card_destroy(Duel *duel, Card *card, Id source); // a board card, which dies at the next check

#endif
