// What the describer's own files share about conditions.
#ifndef SAND_ABILITY_DESCRIBE_CONDITIONS_H
#define SAND_ABILITY_DESCRIBE_CONDITIONS_H
#include "ability/describe/describe.h"

enum { SAID_CONDITION_LIMIT = 64 };

// Conditions that must all hold, with named ones and `all` written out, and without those for bots only.
typedef struct FlatConditions {
    uint32_t count;
    const Phrase *items[SAID_CONDITION_LIMIT];
} FlatConditions;

void conditions_flatten(const Phrases *conditions, FlatConditions *out);                               // appends
const ConditionWording *condition_wording(const AbilityDescriber *describer, const Phrase *condition); // or NULL

void say_condition_text(AbilityDescriber *describer, const Phrase *condition,
                        bool plural); // a trait, or by its wording
void say_relative_clause(AbilityDescriber *describer, const Phrase *condition,
                         bool plural); // "that is ...", "whose ..."

// "enemy spells in hand whose cost is above 2". `other` adds "other".
void say_noun_phrase(AbilityDescriber *describer, const TargetWording *target, const FlatConditions *conditions,
                     bool plural, bool other);

#endif
