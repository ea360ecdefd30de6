// The words that every ruleset has, and their arguments.
#ifndef SAND_ABILITY_TERMS_H
#define SAND_ABILITY_TERMS_H
#include "ability/load/content.h"

typedef LIST(Expression) Expressions;

// The argument of `count`, `sum`, `least` and `greatest`.
typedef struct CountArgument {
    Phrase target;
    Phrases where;
    Expression of; // all but `count`: what is read of each
} CountArgument;

// The argument of `status_value`.
typedef struct StatusReading {
    const struct Status *status;
    Whose whose;
} StatusReading;

// The effect {if, then, else}.
typedef struct BranchEffect {
    Phrases when, then, otherwise;
} BranchEffect;

enum { BRANCH_NESTING_LIMIT = 8 };

// These two are written by their form, and not by a name.
extern const Term branch_term;      // its argument is a BranchEffect
extern const Term target_list_term; // `[board, seats]`; its argument is Phrases

typedef struct EffectWalk {
    const Phrase *effect;
    Firing *firing;
    uint32_t depth;
    Phrases left[2 * BRANCH_NESTING_LIMIT + 1];
} EffectWalk;

bool effect_walk_next(EffectWalk *walk);

// Walks a list of effects and those in its branches: the branch that holds for the firing or, if that is NULL, both.
// The body must not `break`.
#define EACH_EFFECT(name, list, for_firing)                                               \
    for (EffectWalk name##_walk = {.firing = (for_firing), .depth = 1, .left = {(list)}}; \
         effect_walk_next(&name##_walk);)                                                 \
        for (const Phrase *name = name##_walk.effect; name; name = NULL)

// The argument of `highest` and `lowest`.
typedef struct Ranking {
    StatName stat;
    Expression count;
} Ranking;

// The argument of `signal`.
typedef struct SignalEffect {
    Word id;
    Expression value;
} SignalEffect;

extern const Terms common_triggers, common_conditions, common_targets, common_picks, common_effects, common_numbers;

void gather_triggerer(Firing *firing, const void *argument); // for a ruleset that has another name for it

// The tests of these four conditions, by which a ruleset's shortcuts know them.
typedef bool ConditionTest(Firing *firing, const void *argument);
ConditionTest condition_ally, condition_enemy, condition_trait, condition_template;

extern const Codec number_pair_codec; // the argument of a comparison: Expressions
extern const Field pick_count_field;  // the argument of a pick that takes how many: an Expression, by default 1

extern const Term named_condition_term; // stands for the id of a named condition; its argument is a NamedCondition
extern const Term bots_only_term;       // wraps a condition that is marked `bots_only`; its argument is that Phrase

typedef struct NamedCondition {
    Word id;
    const Phrase *condition;
} NamedCondition;

// What a named condition stands for.
static inline const Phrase *condition_unwrap(const Phrase *condition) {
    while (condition->term == &named_condition_term)
        condition = ((const NamedCondition *)condition->argument)->condition;
    return condition;
}

// `count` can be this deep inside itself, as each level multiplies the work by the number of entities.
enum { COUNT_NESTING_LIMIT = 2 };

// Which of the common words a term is.
bool term_gives_status(const Term *term);
bool term_removes_status(const Term *term);
bool term_rolls(const Term *term);
bool term_ends_games(const Term *term);
bool term_is_count(const Term *term); // or another that goes over candidates
bool term_is_stat(const Term *term);

bool expression_reads_target(const Expression *expression); // outside any `count`, which has targets of its own
bool expression_is_steady(const Expression *expression);    // reads only constants and the status's value

#endif
