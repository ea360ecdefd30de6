// What bots weigh in a card game. Each has its row in knowledge.c.
#ifndef SAND_CARDS_AI_FEATURES_H
#define SAND_CARDS_AI_FEATURES_H
#include "rulesets/cards/rules/card.h"
#include "sim/knowledge.h"

typedef enum CardFeature {
    CARD_FEATURE_SEAT_HEALTH,
    CARD_FEATURE_ATTACK,
    CARD_FEATURE_HEALTH,
    CARD_FEATURE_BOARD,
    CARD_FEATURE_HAND,
    CARD_FEATURE_SECRET,
    CARD_FEATURE_EQUIPMENT,
    CARD_FEATURE_MANA_MAX,
    CARD_FEATURE_STATUS,
    CARD_FEATURE_SCORE,
    CARD_FEATURE_ABILITY_TARGET,
    CARD_FEATURE_MULLIGAN_COST,
    CARD_FEATURE_MOVE,
    CARD_FEATURE_ABILITY,
    CARD_FEATURE_COUNT,
} CardFeature;

static inline Num card_feature_weight(const Duel *duel, CardFeature feature) {
    return feature_weight(state_weights(&duel->base.base), feature);
}

static inline Num card_piece_weight(const Duel *duel, Word piece) {
    return piece_weight(state_weights(&duel->base.base), piece);
}

// The weight of so many of a feature.
static inline Num card_feature_value(const Duel *duel, CardFeature feature, int64_t count) {
    const Num weight = card_feature_weight(duel, feature);
    const bool cannot_overflow = weight == (int32_t)weight;
    return cannot_overflow ? num_saturate(weight * count) : num_mul(weight, NUM(count));
}

Num board_card_value(Duel *duel, const Card *card);
Num cards_evaluate(State *state, int32_t seat);
Word cards_piece(State *state, const Command *command);
void cards_propose(State *state, int32_t seat, Proposals *out);

#endif
