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

enum { TACTICS_TARGET_COUNT = 9, TACTICS_PICK_COUNT = 1, TACTICS_EFFECT_COUNT = 13 };
extern const Term tactics_targets[TACTICS_TARGET_COUNT], tactics_picks[TACTICS_PICK_COUNT],
    tactics_effects[TACTICS_EFFECT_COUNT];
extern const Language tactics_language;
extern const ModelRules tactics_model_rules;

// For a set of stats that may hold too many: two can share a bit.
static inline uint64_t tactics_stat_bit(const Stat *stat) {
    return UINT64_C(1) << (uintptr_t)stat / sizeof(Stat) % 64;
}

// The tiles on which the firing's ability would touch a unit, if one stood there and qualified. The caller releases
// them.
Subjects tactics_covered_tiles(Firing *firing);

// Language.adjust: the modifiers of the terrain that a unit stands on, and then of the weapon that it is fighting with.
Num tactics_apply_situation(State *state, Subject subject, const Stat *stat, Word counter, Num value,
                            JsonWriter *steps);

// 1 if a status's modifier changes its bearer's stat for the better, -1 if for the worse, and otherwise 0.
int32_t tactics_modifier_sign(Firing *firing, const Modifier *modifier);

#endif
