// What can be known, while a game loads, about whom a target gives and whom conditions let through.
#ifndef SAND_ABILITY_CHECK_CANDIDATES_H
#define SAND_ABILITY_CHECK_CANDIDATES_H
#include "ability/load/loading.h"

// A bit for each pair of a side and a kind of subject.
typedef uint64_t CandidateSet;

// The state of the check of one game.
typedef struct UsageCheck {
    Loader *loader;
    const UsageRules *rules;
    uint64_t work_left; // named abilities and conditions are checked where they are used, which multiplies the work
    bool *visited, *is_option; // by Ability.index
} UsageCheck;

// False once the check has done as much work as it may.
static inline bool usage_check_spend(UsageCheck *check) {
    if (!check->work_left) return false;
    check->work_left--;
    return true;
}

Usage phrase_usage(const Phrase *phrase); // its term's, refined by its argument

CandidateSet candidates_possible(const UsageCheck *check, const AbilityOwner *owner); // all that the game can have
CandidateSet candidates_of_self(const UsageCheck *check, const AbilityOwner *owner);
CandidateSet candidates_of_target(const UsageCheck *check, const AbilityOwner *owner, const Phrase *target);
SubjectKinds candidates_kinds(CandidateSet set);

// Those for which a condition might hold.
CandidateSet candidates_passing(UsageCheck *check, const AbilityOwner *owner, const Phrase *condition);

// Two conditions in a list that cannot hold together for anyone.
typedef struct Contradiction {
    const Phrase *first, *second; // the second is NULL if the first can never hold, and both if there is none
} Contradiction;

Contradiction conditions_contradiction(UsageCheck *check, const Phrases *conditions);

#endif
