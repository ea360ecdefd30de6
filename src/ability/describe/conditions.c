// Conditions in rules text, as clauses: "it is not a spell", "whose health is below 3".
#include "ability/describe/conditions.h"

static const ConditionWording common_condition_wordings[] = {
    {"ally", FORM_ADJECTIVE, "allied"},
    {"enemy", FORM_ADJECTIVE, "enemy"},
    {"damaged", FORM_ADJECTIVE, "damaged"},
};

typedef struct ComparisonWording {
    const char *term, *holds, *fails;
} ComparisonWording;

static const ComparisonWording comparison_wordings[] = {
    {"at_least", " is at least ", " is below "},
    {"at_most", " is at most ", " is above "},
    {"above", " is above ", " is not above "},
    {"below", " is below ", " is not below "},
    {"equals", " is ", " is not "},
};

// What a clause is about.
typedef struct ClauseSubject {
    const char *name; // NULL for the triggerer
    bool plural;
    bool relative; // the clause follows its noun, so a stat is "whose ..."
} ClauseSubject;

void conditions_flatten(const Phrases *conditions, FlatConditions *out) {
    EACH(const Phrase, written, *conditions) {
        const Phrase *condition = condition_unwrap(written);
        if (phrase_is(condition, "all"))
            conditions_flatten(condition->argument, out);
        else if (condition->term != &bots_only_term && out->count < SAID_CONDITION_LIMIT)
            out->items[out->count++] = condition;
    }
}

bool conditions_worth_saying(const Phrases *conditions) {
    FlatConditions flat = {0};
    conditions_flatten(conditions, &flat);
    return flat.count;
}

const ConditionWording *condition_wording(const AbilityDescriber *describer, const Phrase *condition) {
    EACH(const ConditionWording, wording, describer->wordings->conditions)
        if (phrase_is(condition, wording->term)) return wording;
    for (size_t i = 0; i < COUNT_OF(common_condition_wordings); i++)
        if (phrase_is(condition, common_condition_wordings[i].term)) return &common_condition_wordings[i];
    return NULL;
}

static const ComparisonWording *comparison_wording(const Phrase *condition) {
    for (size_t i = 0; i < COUNT_OF(comparison_wordings); i++)
        if (phrase_is(condition, comparison_wordings[i].term)) return &comparison_wordings[i];
    return NULL;
}

void say_condition_text(AbilityDescriber *describer, const Phrase *condition, bool plural) {
    const ConditionWording *wording = condition_wording(describer, condition);
    if (phrase_is(condition, "trait")) {
        say_word(describer, *(const Word *)condition->argument);
    } else if (phrase_is(condition, "template")) {
        if (plural) say_text(describer, "copies of ");
        say_definition(describer, *(const Definition *const *)condition->argument);
    } else if (!wording) {
        say_id(describer, condition->term->name);
    } else if (wording->say) {
        wording->say(describer, condition->argument);
    } else if (plural && wording->form == FORM_NOUN) {
        say_text(describer, wording->plural ? wording->plural : wording->text);
        if (!wording->plural) say_text(describer, "s");
    } else {
        say_text(describer, wording->text);
    }
}

// Whether it reads as what follows "it is".
static bool is_predicate(const AbilityDescriber *describer, const Phrase *condition) {
    static const char *const others[] = {"not", "any", "all", "triggerer", "status", "bots_only"};
    for (size_t i = 0; i < COUNT_OF(others); i++)
        if (phrase_is(condition, others[i])) return false;
    const ConditionWording *wording = condition_wording(describer, condition);
    return wording ? wording->form != FORM_MOMENT : !comparison_wording(condition);
}

static bool are_predicates(const AbilityDescriber *describer, const Phrases *conditions) {
    EACH(const Phrase, condition, *conditions)
        if (!is_predicate(describer, condition_unwrap(condition))) return false;
    return true;
}

static void say_predicate(AbilityDescriber *describer, const Phrase *condition, bool plural) {
    const ConditionWording *wording = condition_wording(describer, condition);
    const size_t start = describer->out->size;
    if (phrase_is(condition, "self")) {
        say_text(describer, "this ");
        say_text(describer, describer->wordings->noun);
    } else if (phrase_is(condition, "ally")) {
        say_text(describer, plural ? "allies" : "an ally");
    } else if (phrase_is(condition, "enemy")) {
        say_text(describer, plural ? "enemies" : "an enemy");
    } else if (phrase_is(condition, "trait") && plural) {
        say_condition_text(describer, condition, false);
        say_text(describer, " ");
        say_text(describer, describer->wordings->noun);
        say_text(describer, "s");
    } else {
        say_condition_text(describer, condition, plural);
        const bool is_noun = phrase_is(condition, "trait") || (wording && wording->form == FORM_NOUN);
        if (is_noun && !plural) say_article(describer, start);
    }
}

static void say_subject(AbilityDescriber *describer, const ClauseSubject *subject) {
    if (subject->name)
        say_text(describer, subject->name);
    else
        say_triggerer(describer);
}

static bool takes_plural_verb(const ClauseSubject *subject) {
    return subject->plural || (subject->name && strcmp(subject->name, "you") == 0);
}

static void say_subject_is(AbilityDescriber *describer, const ClauseSubject *subject, bool denied) {
    say_subject(describer, subject);
    say_text(describer, takes_plural_verb(subject) ? " are " : " is ");
    if (denied) say_text(describer, "not ");
}

static void say_has_status(AbilityDescriber *describer, const Phrase *condition, const ClauseSubject *subject,
                           bool denied) {
    say_subject(describer, subject);
    if (takes_plural_verb(subject))
        say_text(describer, denied ? " lack " : " have ");
    else
        say_text(describer, denied ? " lacks " : " has ");
    say_definition(describer, *(const Definition *const *)condition->argument);
}

// The candidate's stat that a comparison starts with, or NULL.
static const StatName *compared_stat(const Phrase *comparison) {
    const Phrase *first = &((const Expressions *)comparison->argument)->items[0].phrase;
    const StatName *name = first->term && term_is_stat(first->term) ? first->argument : NULL;
    return name && name->word && (name->whose == WHOSE_BARE || name->whose == WHOSE_TARGET) ? name : NULL;
}

static void say_comparison(AbilityDescriber *describer, const Phrase *condition, const ClauseSubject *subject,
                           bool denied) {
    const Expressions *pair = condition->argument;
    const StatName *stat = compared_stat(condition);
    if (stat && subject->relative) {
        say_text(describer, "whose ");
        say_stat_name(describer, stat);
    } else if (stat && !subject->name) {
        say_triggerer(describer);
        say_text(describer, "'s ");
        say_stat_name(describer, stat);
    } else {
        say_number(describer, &pair->items[0]);
    }
    say_text(describer, denied ? comparison_wording(condition)->fails : comparison_wording(condition)->holds);
    say_number(describer, &pair->items[1]);
}

static void say_clause(AbilityDescriber *describer, const Phrase *condition, const ClauseSubject *subject, bool denied);

// `any` is whether one of them is enough.
static void say_clauses(AbilityDescriber *describer, const Phrases *conditions, const ClauseSubject *subject, bool any,
                        bool denied) {
    if (are_predicates(describer, conditions) && (any || !denied)) {
        say_subject_is(describer, subject, denied);
        for (uint32_t i = 0; i < conditions->count && !say_is_full(describer); i++) {
            say_separator(describer, i, conditions->count, any ? " or " : " and ");
            say_predicate(describer, condition_unwrap(&conditions->items[i]), subject->plural);
        }
        return;
    }
    const bool alternatives = any != denied;
    bool begun = false;
    if (alternatives && conditions->count > 1 && !subject->relative) say_text(describer, "either ");
    EACH(const Phrase, condition, *conditions) {
        if (condition_unwrap(condition)->term == &bots_only_term || say_is_full(describer)) continue;
        if (begun) say_text(describer, alternatives ? " or " : " and ");
        say_clause(describer, condition, subject, denied);
        begun = true;
    }
}

static void say_about_triggerer(AbilityDescriber *describer, const Phrases *conditions, bool denied) {
    const bool outer_in_where = describer->in_where;
    Firing *firing = describer->firing;
    describer->in_where = true;
    describer->firing = NULL; // its candidate is not the triggerer
    say_clauses(describer, conditions, &(ClauseSubject){0}, false, denied);
    describer->in_where = outer_in_where;
    describer->firing = firing;
}

static void say_clause(AbilityDescriber *describer, const Phrase *condition, const ClauseSubject *subject,
                       bool denied) {
    condition = condition_unwrap(condition);
    if (phrase_is(condition, "not")) {
        say_clause(describer, condition->argument, subject, !denied);
    } else if (phrase_is(condition, "any") || phrase_is(condition, "all")) {
        say_clauses(describer, condition->argument, subject, phrase_is(condition, "any"), denied);
    } else if (phrase_is(condition, "triggerer")) {
        say_about_triggerer(describer, condition->argument, denied);
    } else if (comparison_wording(condition)) {
        say_comparison(describer, condition, subject, denied);
    } else if (phrase_is(condition, "status")) {
        say_has_status(describer, condition, subject, denied);
    } else {
        const bool about_subject = is_predicate(describer, condition);
        say_subject_is(describer, about_subject ? subject : &(ClauseSubject){"it"}, denied);
        say_predicate(describer, condition, about_subject && subject->plural);
    }
}

void say_condition(AbilityDescriber *describer, const Phrase *condition, const char *subject, bool denied) {
    say_clause(describer, condition, &(ClauseSubject){subject}, denied);
}

void say_conditions(AbilityDescriber *describer, const Phrases *conditions, const char *subject) {
    FlatConditions flat = {0};
    conditions_flatten(conditions, &flat);
    for (uint32_t i = 0; i < flat.count; i++) {
        if (i) say_text(describer, " and ");
        say_condition(describer, flat.items[i], subject, false);
    }
}

// Whether every part of it says something of the candidate itself.
static bool is_about_candidate(const AbilityDescriber *describer, const Phrase *condition) {
    condition = condition_unwrap(condition);
    if (phrase_is(condition, "not")) return is_about_candidate(describer, condition->argument);
    if (phrase_is(condition, "any") || phrase_is(condition, "all")) {
        EACH(const Phrase, part, *(const Phrases *)condition->argument)
            if (!is_about_candidate(describer, part)) return false;
        return true;
    }
    if (comparison_wording(condition)) return compared_stat(condition);
    return phrase_is(condition, "status") || is_predicate(describer, condition);
}

void say_relative_clause(AbilityDescriber *describer, const Phrase *condition, bool plural) {
    if (is_about_candidate(describer, condition)) {
        say_clause(describer, condition, &(ClauseSubject){"that", plural, .relative = true}, false);
    } else {
        say_text(describer, "provided that ");
        say_clause(describer, condition, &(ClauseSubject){"it"}, false);
    }
}
