// Pushing, pulling and knocking back, with collisions and pits.
#ifndef SAND_TACTICS_RULES_COMBAT_PUSHES_H
#define SAND_TACTICS_RULES_COMBAT_PUSHES_H
#include "rulesets/tactics/rules/state.h"

typedef enum PushOrigin { PUSH_FROM_SELF, PUSH_FROM_AIM, PUSH_FROM_TRIGGERER } PushOrigin;

// The argument of `push` and `pull`.
typedef struct PushEffect {
    Expression distance;
    PushOrigin from;
    Cell at;
    bool has_at;
    const DamageEffect *collision;
} PushEffect;

extern const Shape push_effect_shape;

// The effects. The first two only add to Tactics.pushes.
void tactics_push_away(Firing *firing, const void *argument);
void tactics_pull_closer(Firing *firing, const void *argument);
void tactics_knock_back(Firing *firing, const void *argument); // an Expression

// Moves the units of Tactics.pushes, those in front first, so that a row of them moves together.
void tactics_resolve_pushes(Tactics *tactics);

#endif
