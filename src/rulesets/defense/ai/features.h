// What a tower defence bot's estimates are made of. Each bot has its own weight for each.
#ifndef SAND_DEFENSE_AI_FEATURES_H
#define SAND_DEFENSE_AI_FEATURES_H
#include "rulesets/defense/rules/battle.h"
#include "sim/weights.h"

// In the order of the table in features.c, which describes them.
typedef enum DefenseFeature {
    WEIGHT_OF_LATER_WAVE,
    WEIGHT_OF_DELAY,
    WEIGHT_OF_BLOCK,
    WEIGHT_OF_HOLD,
    WEIGHT_OF_OTHER_FLAG,
    WEIGHT_OF_BOOST,
    WEIGHT_OF_OTHER_BOOST,
    WEIGHT_OF_HEALING,
    WEIGHT_OF_EXECUTE,
    WEIGHT_OF_UNKNOWN_EFFECT,
    WEIGHT_OF_UNKNOWN_ODDS,
    WEIGHT_OF_LASTING_EFFECT,
    WEIGHT_OF_INCOME,
    WEIGHT_OF_SLOT,
    WEIGHT_OF_MAZE_LENGTH,
    WEIGHT_OF_PATIENCE,
    WEIGHT_OF_SALE_MARGIN,
    WEIGHT_OF_SALE_PRESSURE,
    WEIGHT_OF_CALL_PRESSURE,
    WEIGHT_OF_CALL_PROGRESS,
    WEIGHT_OF_CHASE_PROGRESS,
    WEIGHT_OF_BOSS_LIVES,
    WEIGHT_OF_CAST_SECONDS,
    WEIGHT_OF_CAST_COST,
    WEIGHT_OF_CAST_DANGER,
    WEIGHT_OF_LEAK_RISK,
    DEFENSE_FEATURE_COUNT
} DefenseFeature;

extern const Feature defense_features[DEFENSE_FEATURE_COUNT];

// The weight of the bot that is asking. Each is a share or an amount, so one below 0 counts as 0.
static inline Num battle_weight(const Battle *battle, DefenseFeature feature) {
    return int_clamp(feature_weight(state_weights(&battle->state), feature), 0, MULTIPLIER_LIMIT);
}

static inline Num weighted(const Battle *battle, DefenseFeature feature, Num value) {
    return num_mul(value, battle_weight(battle, feature));
}

void defense_content_weights(const Game *game, BotWeights *weights); // each status's `ai_value`
Num status_worth(const Battle *battle, const Status *status);        // as damage; 0 if it is to be estimated
Num piece_preference(const Battle *battle, Word piece); // its weight: a purchase counts 1 plus this many times

#endif
