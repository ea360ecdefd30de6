// Moves that cards make by themselves, each announced a turn ahead.
#ifndef SAND_CARDS_RULES_INTENTS_H
#define SAND_CARDS_RULES_INTENTS_H
#include "rulesets/cards/rules/card.h"

void intents_announce(Duel *duel); // for each card in play that has made its move, or has just arrived
void intents_queue(Duel *duel);    // of the seat whose turn starts
void intent_perform(Duel *duel, Id id);

const Ability *card_intent(const Card *card); // the move that it has announced, or NULL

// The first `damage` of an announced move, as it would land now on its first candidate, before shields.
typedef struct IntentDamage {
    Id victim; // 0 if it deals none
    int32_t amount, times;
} IntentDamage;

IntentDamage intent_damage(Duel *duel, const Card *card);
int32_t intents_threat_to(Duel *duel, int32_t seat); // the health that announced moves would take, after its shields

#endif
