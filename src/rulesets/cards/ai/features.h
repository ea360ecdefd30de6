// What bots weigh in a card game. Each has its row in features.c.
#ifndef SAND_CARDS_AI_FEATURES_H
#define SAND_CARDS_AI_FEATURES_H
#include "rulesets/cards/rules/card.h"
#include "sim/knowledge.h"

// What one board could do to another. Each has a feature for the bot's own board, and one for an enemy's.
enum {
    THREAT_UNBLOCKED,
    THREAT_OPEN_LANE,
    THREAT_KILLABLE,
    THREAT_FREE_KILL,
    THREAT_TRADE,
    THREAT_LETHAL,
    THREAT_PRESSURE,
    THREAT_FEATURE_COUNT,
};

// The keywords that change what attack and health are worth. Each has a feature for both.
// clang-format off
#define WEIGHED_KEYWORDS(ROW) \
    ROW(0, "protection", KEYWORD_PROTECTION) \
    ROW(1, "shell", KEYWORD_SHELL) \
    ROW(2, "deathtouch", KEYWORD_DEATHTOUCH) \
    ROW(3, "trample", KEYWORD_TRAMPLE) \
    ROW(4, "drain", KEYWORD_DRAIN) \
    ROW(5, "lifesteal", KEYWORD_LIFESTEAL) \
    ROW(6, "fury", KEYWORD_FURY) \
    ROW(7, "intimidate", KEYWORD_INTIMIDATE) \
    ROW(8, "flying", KEYWORD_FLYING) \
    ROW(9, "stealth", KEYWORD_STEALTH) \
    ROW(10, "armor", KEYWORD_ARMOR) \
    ROW(11, "invincible", KEYWORD_INVINCIBLE) \
    ROW(12, "paralysed", KEYWORD_PARALYSED) \
    ROW(13, "sleep", KEYWORD_SLEEP)
// clang-format on
enum { WEIGHED_KEYWORD_COUNT = 14 };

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
    CARD_FEATURE_GOAL,
    // The rest weigh nothing until they are trained, and cost next to nothing until then.
    CARD_FEATURE_LOW_HEALTH,
    CARD_FEATURE_CRITICAL_HEALTH,
    CARD_FEATURE_EXTRA_DRAW,
    CARD_FEATURE_LARGE_HAND,
    CARD_FEATURE_SMALL_HAND,
    CARD_FEATURE_HAND_MANA,
    CARD_FEATURE_FULL_LANE,
    CARD_FEATURE_HELD_LANE,
    CARD_FEATURE_BALANCE,
    CARD_FEATURE_ATTACK_HEALTH,
    CARD_FEATURE_HARMLESS,
    CARD_FEATURE_HELD_SPELL,
    CARD_FEATURE_HELD_SPELL_COST,
    CARD_FEATURE_HELD_COST,
    CARD_FEATURE_HELD_PLAYABLE,
    CARD_FEATURE_ENEMY_SEAT_HEALTH,
    CARD_FEATURE_ENEMY_LOW_HEALTH,
    CARD_FEATURE_ENEMY_BOARD,
    CARD_FEATURE_ENEMY_ATTACK,
    CARD_FEATURE_ENEMY_HEALTH,
    CARD_FEATURE_FIRST_THREAT,
    CARD_FEATURE_FIRST_ENEMY_THREAT = CARD_FEATURE_FIRST_THREAT + THREAT_FEATURE_COUNT,
    CARD_FEATURE_FIRST_KEYWORD = CARD_FEATURE_FIRST_ENEMY_THREAT + THREAT_FEATURE_COUNT,
    CARD_FEATURE_COUNT = CARD_FEATURE_FIRST_KEYWORD + 2 * WEIGHED_KEYWORD_COUNT,
} CardFeature;

extern const Feature card_features[CARD_FEATURE_COUNT];

static inline Num card_feature_weight(const Duel *duel, CardFeature feature) {
    return feature_weight(state_weights(&duel->base.base), feature);
}

static inline Num card_piece_weight(const Duel *duel, Word piece) {
    return piece_weight(state_weights(&duel->base.base), piece);
}

// The weight of so many of a feature. Thousands of these can be added up without overflow.
static inline Num card_feature_value(const Duel *duel, CardFeature feature, int64_t count) {
    const Num weight = card_feature_weight(duel, feature);
    const bool is_small = (int_abs(weight) | int_abs(count) << 8) < (INT64_C(1) << 25);
    return is_small ? weight * count : num_mul(weight, NUM(amount_clamp(count)));
}

// Whether any of a run of features has a weight.
static inline bool card_features_are_used(const Duel *duel, CardFeature first, uint32_t count) {
    const Num *weights = state_weights(&duel->base.base)->features + first;
    Num any = 0;
    for (uint32_t index = 0; index < count; index++) any |= weights[index];
    return any;
}

// Where the discard pile is shuffled back, a seat has seen every card go into its deck, and so knows what is there.
static inline bool deck_is_remembered(const Duel *duel, int32_t seat) {
    // Cards can pass unseen from a hidden zone into a deck. Those of the market's stock come face up first.
    const Section *zones = &duel_game(duel)->zones;
    for (uint32_t i = 0; i < zones->count; i++) {
        const bool is_stock = ZONE_FIRST_DECLARED + i == (uint32_t)duel_rules(duel)->market.from;
        if (!is_stock && ((const DeclaredZone *)section_at(zones, i))->seen_by == SEEN_BY_NONE) return false;
    }
    const Deck *deck = duel_level(duel)->setups[seat].deck;
    return duel_rules(duel)->empty_deck == EMPTY_RESHUFFLE && deck && !deck->random;
}

Num board_card_value(Duel *duel, const Card *card);
Num card_interactions_value(const Duel *duel, int32_t seat); // of the features from `low_health` on
Num card_matchups_value(const Duel *duel, int32_t seat);     // the threats among those
Num cards_evaluate(State *state, int32_t seat);
Word cards_piece(State *state, const Command *command);
void cards_propose(State *state, int32_t seat, Proposals *out);

#endif
