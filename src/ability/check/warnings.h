// The tests that the check makes at each word, and their warnings.
#ifndef SAND_ABILITY_CHECK_WARNINGS_H
#define SAND_ABILITY_CHECK_WARNINGS_H
#include "ability/check/candidates.h"

// Where in a game a word is written.
typedef struct WordSite {
    UsageCheck *check;
    const Definition *definition; // that it is in, or NULL
    AbilityOwner owner;
    const Term *trigger; // of the ability that it is in, or of the one that this follows; or NULL
    const char *field;   // of that ability, such as "if"; or NULL
    const Json *word;    // the word whose argument it is in, or NULL
    Needs given;
} WordSite;

// `word` is what the warning calls it.
void warn_of_needs(const WordSite *site, const Json *at, const char *word, Needs needs);
void warn_of_trigger(const WordSite *site, const Phrase *trigger);
void warn_of_empty_argument(const WordSite *site, const Phrase *effect);
void warn_of_pick(const WordSite *site, const Phrase *target, const Phrase *pick);
// For a field with TARGET_OF_KINDS.
void warn_of_party(const WordSite *site, const Field *field, const Phrase *target);

// `target` is what gave the candidates: one with no term for self, or NULL if they could be anything. The first
// returns those that may pass, which are none after a warning.
CandidateSet warn_of_conditions(const WordSite *site, const Phrases *conditions, const Phrase *target,
                                CandidateSet candidates);
void warn_of_effects(const WordSite *site, const Phrases *effects, const Phrase *target, CandidateSet candidates);

// Each place is warned of once, however many definitions inherit it. False if this one has been.
bool site_may_warn(const WordSite *site, const Json *at);

#endif
