// The weights behind a bot's estimates. Most are in points of health.
#ifndef SAND_TACTICS_AI_FEATURES_H
#define SAND_TACTICS_AI_FEATURES_H
#include "rulesets/tactics/rules/state.h"
#include "sim/weights.h"

typedef enum TacticsFeature {
    TACTICS_ALLY,
    TACTICS_ENEMY,
    TACTICS_GRUDGE,
    TACTICS_GOAL_TARGET,
    TACTICS_OBSTACLE,
    TACTICS_SURVIVAL,
    TACTICS_SURVIVAL_BY_HEALTH,
    TACTICS_WOUND,
    TACTICS_STATUS,
    TACTICS_SHIELD,
    TACTICS_THREAT,
    TACTICS_CAUTION,
    TACTICS_WARINESS,
    TACTICS_ADVANCE,
    TACTICS_HARM_DETOUR,
    TACTICS_CROWD_DETOUR,
    TACTICS_GOAL_PROGRESS,
    TACTICS_RESOURCE,
    TACTICS_SCORE,
    TACTICS_WIN,
    TACTICS_FEATURE_COUNT
} TacticsFeature;

extern const Feature tactics_features[TACTICS_FEATURE_COUNT];

void tactics_content_weights(const Game *game, BotWeights *weights);

static inline Num tactics_weight(const Tactics *tactics, TacticsFeature feature) {
    return feature_weight(state_weights(&tactics->base.base), feature);
}

static inline Num tactics_piece_weight(const Tactics *tactics, Word piece) {
    return piece_weight(state_weights(&tactics->base.base), piece);
}

// What the bot adds to the value of each use: by default its `ai_value`.
static inline Num tactics_ability_weight(const Tactics *tactics, const TacticsAbility *ability) {
    return tactics_piece_weight(tactics, ability->base.id) + ability->ai_value_offset;
}

#endif
