// Works out sets of candidates from the words' tables, and finds conditions that rule each other out.
#include "ability/check/candidates.h"

#define EVERY_CANDIDATE UINT64_MAX

enum { SIDE_COUNT = 4 };

Usage phrase_usage(const Phrase *phrase) {
    Usage usage = phrase->term->usage;
    if (usage.refine) usage.refine(&usage, phrase->argument);
    if (!usage.kinds) usage.kinds = ANY_SUBJECT_KIND;
    if (!usage.sides) usage.sides = ANY_SIDE;
    return usage;
}

static CandidateSet candidates_of(SubjectKinds kinds, uint32_t sides) {
    CandidateSet set = 0;
    for (uint32_t side = 0; side < SIDE_COUNT; side++)
        if ((sides >> side) & 1) set |= (CandidateSet)kinds << (side * SUBJECT_KIND_LIMIT);
    return set;
}

SubjectKinds candidates_kinds(CandidateSet set) {
    SubjectKinds kinds = 0;
    for (uint32_t side = 0; side < SIDE_COUNT; side++) kinds |= (SubjectKinds)(set >> (side * SUBJECT_KIND_LIMIT));
    return kinds;
}

// The camp that all of these kinds are in, or 0.
static int32_t common_camp(const UsageRules *rules, SubjectKinds kinds) {
    int32_t camp = 0;
    for (uint32_t i = 0; i < rules->kinds.count; i++) {
        if (!((kinds >> i) & 1)) continue;
        if (!rules->kinds.items[i].camp || (camp && camp != rules->kinds.items[i].camp)) return 0;
        camp = rules->kinds.items[i].camp;
    }
    return camp;
}

CandidateSet candidates_possible(const UsageCheck *check, const AbilityOwner *owner) {
    const UsageRules *rules = check->rules;
    if (!rules->kinds.count) return EVERY_CANDIDATE;
    const int32_t own_camp = common_camp(rules, owner->kinds);
    CandidateSet set = 0;
    for (uint32_t i = 0; i < rules->kinds.count; i++) {
        const SubjectKinds kind = (SubjectKinds)(1U << i);
        const int32_t camp = rules->kinds.items[i].camp;
        uint32_t sides = SIDE_ALLY | SIDE_ENEMY | SIDE_NEITHER;
        if (camp && own_camp) sides = camp == own_camp ? SIDE_ALLY : SIDE_ENEMY;
        if (owner->kinds & kind) sides |= SIDE_SELF;
        set |= candidates_of(kind, sides);
    }
    return set;
}

CandidateSet candidates_of_self(const UsageCheck *check, const AbilityOwner *owner) {
    return candidates_of(owner->kinds, owner->is_place ? ANY_SIDE : SIDE_SELF) & candidates_possible(check, owner);
}

CandidateSet candidates_of_target(const UsageCheck *check, const AbilityOwner *owner, const Phrase *target) {
    if (!target->term) return candidates_of_self(check, owner);
    const Usage usage = phrase_usage(target);
    if (usage.sides == SIDE_SELF) return candidates_of_self(check, owner);
    return candidates_of(usage.kinds, usage.sides) & candidates_possible(check, owner);
}

// For whom a condition may hold, and for whom it must.
typedef struct ConditionReach {
    CandidateSet possible, certain;
} ConditionReach;

static ConditionReach condition_reach(UsageCheck *check, const AbilityOwner *owner, const Phrase *condition);

static ConditionReach list_reach(UsageCheck *check, const AbilityOwner *owner, const Phrases *list, bool needs_all) {
    const CandidateSet start = needs_all ? EVERY_CANDIDATE : 0;
    ConditionReach whole = {start, start};
    EACH(const Phrase, item, *list) {
        const ConditionReach part = condition_reach(check, owner, item);
        whole.possible = needs_all ? whole.possible & part.possible : whole.possible | part.possible;
        whole.certain = needs_all ? whole.certain & part.certain : whole.certain | part.certain;
    }
    return whole;
}

static ConditionReach condition_reach(UsageCheck *check, const AbilityOwner *owner, const Phrase *condition) {
    const ConditionReach unknown = {EVERY_CANDIDATE, 0};
    if (!usage_check_spend(check)) return unknown;
    condition = condition_unwrap(condition);
    if (phrase_is(condition, "all") || phrase_is(condition, "any"))
        return list_reach(check, owner, condition->argument, phrase_is(condition, "all"));
    if (phrase_is(condition, "not")) {
        const ConditionReach inner = condition_reach(check, owner, condition->argument);
        return (ConditionReach){~inner.certain, ~inner.possible};
    }
    const Usage usage = phrase_usage(condition);
    if (owner->is_place && usage.sides == SIDE_SELF) return unknown;
    const CandidateSet set = candidates_of(usage.kinds, usage.sides);
    return (ConditionReach){set, usage.is_exact ? set : 0};
}

CandidateSet candidates_passing(UsageCheck *check, const AbilityOwner *owner, const Phrase *condition) {
    return condition_reach(check, owner, condition).possible;
}

// A condition that must hold, or must not, for a whole list to hold.
typedef struct Requirement {
    const Phrase *condition;
    bool is_denied;
    uint64_t hash; // of the condition or, in a comparison with a constant, of the number compared
    bool is_range;
    Num low, high; // what that comparison allows
} Requirement;

enum { REQUIREMENT_LIMIT = 32 }; // each is compared with every other

typedef struct Requirements {
    Requirement items[REQUIREMENT_LIMIT];
    uint32_t count;
} Requirements;

static uint64_t phrase_fingerprint(const UsageCheck *check, const Phrase *phrase) {
    Hasher hasher;
    hasher_start(&hasher);
    phrase_hash(&hasher, check->loader->words, phrase);
    return hasher_finish(&hasher);
}

// Which results of the first number less the second make each comparison hold.
enum { WHEN_BELOW = 1, WHEN_EQUAL = 2, WHEN_ABOVE = 4 };

static uint32_t comparison_outcomes(const Phrase *condition) {
    if (phrase_is(condition, "at_least")) return WHEN_EQUAL | WHEN_ABOVE;
    if (phrase_is(condition, "at_most")) return WHEN_BELOW | WHEN_EQUAL;
    if (phrase_is(condition, "above")) return WHEN_ABOVE;
    if (phrase_is(condition, "below")) return WHEN_BELOW;
    return phrase_is(condition, "equals") ? WHEN_EQUAL : 0;
}

// Turns a comparison with a constant into the range that it leaves for the other number.
static void read_range(const UsageCheck *check, Requirement *requirement) {
    uint32_t outcomes = comparison_outcomes(requirement->condition);
    if (!outcomes) return;
    if (requirement->is_denied) outcomes ^= WHEN_BELOW | WHEN_EQUAL | WHEN_ABOVE;
    const Expression *pair = ((const Expressions *)requirement->condition->argument)->items;
    const bool is_flipped = pair[1].phrase.term != NULL;
    const Expression *number = &pair[is_flipped], *bound = &pair[!is_flipped];
    if (bound->phrase.term || outcomes == (WHEN_BELOW | WHEN_ABOVE)) return;
    const Num step = outcomes & WHEN_EQUAL ? 0 : 1;
    requirement->is_range = true;
    requirement->low = outcomes & (is_flipped ? WHEN_ABOVE : WHEN_BELOW) ? INT64_MIN : bound->constant + step;
    requirement->high = outcomes & (is_flipped ? WHEN_BELOW : WHEN_ABOVE) ? INT64_MAX : bound->constant - step;
    if (number->phrase.term) {
        requirement->hash = phrase_fingerprint(check, &number->phrase);
    } else {
        requirement->low = int_max(requirement->low, number->constant);
        requirement->high = int_min(requirement->high, number->constant);
    }
}

static void gather_requirements(UsageCheck *check, const Phrase *condition, bool is_denied, Requirements *out) {
    if (out->count == REQUIREMENT_LIMIT || !usage_check_spend(check)) return;
    condition = condition_unwrap(condition);
    if (phrase_is(condition, "not")) {
        gather_requirements(check, condition->argument, !is_denied, out);
    } else if (phrase_is(condition, is_denied ? "any" : "all")) {
        EACH(const Phrase, item, *(const Phrases *)condition->argument)
            gather_requirements(check, item, is_denied, out);
    } else if (!strchr(condition->term->name, ':')) { // a host's word may answer differently each time
        Requirement *requirement = &out->items[out->count++];
        *requirement = (Requirement){condition, is_denied, phrase_fingerprint(check, condition)};
        read_range(check, requirement);
    }
}

static bool word_excludes(const Term *term, const Term *other) {
    return term->usage.excludes && strcmp(term->usage.excludes, other->name) == 0;
}

static bool requirements_clash(const Requirement *first, const Requirement *second) {
    if (first->is_range || second->is_range)
        return first->is_range && second->is_range && first->hash == second->hash &&
               (first->low > second->high || second->low > first->high);
    if (first->hash == second->hash) return first->is_denied != second->is_denied;
    if (first->is_denied || second->is_denied) return false;
    const Term *one = first->condition->term, *other = second->condition->term;
    return (one == other && one->usage.is_exclusive) || word_excludes(one, other) || word_excludes(other, one);
}

Contradiction conditions_contradiction(UsageCheck *check, const Phrases *conditions) {
    Requirements all = {.count = 0};
    EACH(const Phrase, condition, *conditions) gather_requirements(check, condition, false, &all);
    for (uint32_t i = 0; i < all.count; i++) {
        const Requirement *latest = &all.items[i];
        if (latest->is_range && latest->low > latest->high) return (Contradiction){latest->condition, NULL};
        for (uint32_t j = 0; j < i; j++)
            if (requirements_clash(&all.items[j], latest))
                return (Contradiction){all.items[j].condition, latest->condition};
    }
    return (Contradiction){NULL, NULL};
}
