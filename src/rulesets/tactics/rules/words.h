// The ability words of tactics, and the arguments that bots read.
#ifndef SAND_TACTICS_RULES_WORDS_H
#define SAND_TACTICS_RULES_WORDS_H
#include "rulesets/tactics/rules/state.h"

typedef struct TacticsSummon {
    const TacticsTemplate *template;
    Expression count, lifetime;
    int32_t seat; // NO_SEAT is the summoner's
    Cell at;
    bool has_at;
} TacticsSummon;

typedef struct GroundEffect {
    const Ground *ground;
    Expression turns;
} GroundEffect;

enum { TACTICS_TARGET_COUNT = 8, TACTICS_EFFECT_COUNT = 10 };
extern const Term tactics_targets[TACTICS_TARGET_COUNT], tactics_effects[TACTICS_EFFECT_COUNT];
extern const Language tactics_language;
extern const ModelRules tactics_model_rules;

// 1 if a status's modifier changes its bearer's stat for the better, -1 if for the worse, and otherwise 0.
int32_t tactics_modifier_sign(Firing *firing, const Modifier *modifier);

#endif
