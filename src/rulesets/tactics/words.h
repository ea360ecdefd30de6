// The ability words of tactics, and the arguments that bots read.
#ifndef SAND_TACTICS_WORDS_H
#define SAND_TACTICS_WORDS_H
#include "rulesets/tactics/rules/state.h"

typedef struct TacticsDamage {
    DamageKind kind;
    Expression min, max, pierce;
} TacticsDamage;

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

Num tactics_apply_output(Firing *firing, Num amount); // a roll, by the attacker's output
// What a victim would lose of that, before its shields.
Num tactics_mitigate(Firing *firing, const TacticsDamage *damage, const TacticsUnit *victim, Num amount);

#endif
