// Targets in rules text, as noun phrases: "2 random enemy characters whose health is below 3".
#include "ability/describe/conditions.h"

// Where a condition goes in a noun phrase, in order.
typedef enum NounPhrasePart {
    PHRASE_OTHER,     // "other"
    PHRASE_ADJECTIVE, // "damaged"
    PHRASE_SIDE,      // "enemy"
    PHRASE_EXCLUDED,  // "non-token"
    PHRASE_TRAIT,     // "wolf"
    PHRASE_NOUN,      // "spell"
    PHRASE_PLACE,     // "in this row"
    PHRASE_STATUS,    // "with stealth"
    PHRASE_CLAUSE,    // "whose health is below 3"
} NounPhrasePart;

static NounPhrasePart part_of_simple_condition(const AbilityDescriber *describer, const Phrase *condition) {
    const ConditionWording *wording = condition_wording(describer, condition);
    if (phrase_is(condition, "ally") || phrase_is(condition, "enemy")) return PHRASE_SIDE;
    if (phrase_is(condition, "trait")) return PHRASE_TRAIT;
    if (phrase_is(condition, "template")) return PHRASE_NOUN;
    if (phrase_is(condition, "status")) return PHRASE_STATUS;
    if (!wording || wording->form == FORM_MOMENT) return PHRASE_CLAUSE;
    if (wording->form == FORM_ADJECTIVE) return PHRASE_ADJECTIVE;
    return wording->form == FORM_NOUN ? PHRASE_NOUN : PHRASE_PLACE;
}

// Alternatives of one kind stand together: "spell or secret".
static NounPhrasePart part_of_alternatives(const AbilityDescriber *describer, const Phrases *alternatives) {
    NounPhrasePart common = PHRASE_CLAUSE;
    for (uint32_t i = 0; i < alternatives->count; i++) {
        const NounPhrasePart part = part_of_simple_condition(describer, condition_unwrap(&alternatives->items[i]));
        if (i && part != common) return PHRASE_CLAUSE;
        common = part;
    }
    return common;
}

static NounPhrasePart part_of_condition(const AbilityDescriber *describer, const Phrase *condition) {
    if (phrase_is(condition, "any")) return part_of_alternatives(describer, condition->argument);
    if (!phrase_is(condition, "not")) return part_of_simple_condition(describer, condition);
    const Phrase *denied = condition_unwrap(condition->argument);
    if (phrase_is(denied, "self")) return PHRASE_OTHER;
    const NounPhrasePart part = part_of_simple_condition(describer, denied);
    if (part == PHRASE_TRAIT || (part == PHRASE_NOUN && !phrase_is(denied, "template"))) return PHRASE_EXCLUDED;
    return part == PHRASE_STATUS ? PHRASE_STATUS : PHRASE_CLAUSE;
}

static void say_qualifier(AbilityDescriber *describer, const Phrase *condition, bool plural) {
    if (phrase_is(condition, "any")) {
        const Phrases *alternatives = condition->argument;
        for (uint32_t i = 0; i < alternatives->count; i++) {
            say_separator(describer, i, alternatives->count, " or ");
            say_qualifier(describer, condition_unwrap(&alternatives->items[i]), plural);
        }
        return;
    }
    const bool denied = phrase_is(condition, "not");
    if (denied) condition = condition_unwrap(condition->argument);
    if (phrase_is(condition, "status")) {
        say_text(describer, denied ? "without " : "with ");
        say_definition(describer, *(const Definition *const *)condition->argument);
    } else {
        if (denied) say_text(describer, "non-");
        say_condition_text(describer, condition, plural && !denied);
    }
}

// Says the conditions that belong in one part, with the space that separates each from the noun.
static void say_qualifiers(AbilityDescriber *describer, const FlatConditions *conditions, const NounPhrasePart *placed,
                           NounPhrasePart part, bool plural) {
    for (uint32_t i = 0; i < conditions->count; i++) {
        if (placed[i] != part) continue;
        if (part > PHRASE_NOUN) say_text(describer, " ");
        say_qualifier(describer, conditions->items[i], plural);
        if (part < PHRASE_NOUN) say_text(describer, " ");
    }
}

void say_noun_phrase(AbilityDescriber *describer, const TargetWording *target, const FlatConditions *conditions,
                     bool plural, bool other) {
    NounPhrasePart placed[SAID_CONDITION_LIMIT];
    bool has[PHRASE_CLAUSE + 1] = {[PHRASE_OTHER] = other};
    for (uint32_t i = 0; i < conditions->count; i++) {
        placed[i] = part_of_condition(describer, conditions->items[i]);
        if (placed[i] == PHRASE_NOUN && has[PHRASE_NOUN]) placed[i] = PHRASE_CLAUSE;
        has[placed[i]] = true;
    }
    const bool outer_in_where = describer->in_where;
    describer->in_where = true;
    if (has[PHRASE_OTHER]) say_text(describer, "other ");
    for (NounPhrasePart part = PHRASE_ADJECTIVE; part <= PHRASE_NOUN; part++)
        say_qualifiers(describer, conditions, placed, part, plural);
    if (!has[PHRASE_NOUN]) {
        say_text(describer, target->noun ? target->noun : describer->wordings->noun);
        if (plural) say_text(describer, "s");
    }
    if (target->place && !(target->usual_place && (has[PHRASE_NOUN] || has[PHRASE_PLACE]))) {
        say_text(describer, " ");
        say_text(describer, target->place);
    }
    say_qualifiers(describer, conditions, placed, PHRASE_PLACE, plural);
    say_qualifiers(describer, conditions, placed, PHRASE_STATUS, plural);
    bool begun = false;
    for (uint32_t i = 0; i < conditions->count; i++) {
        if (placed[i] != PHRASE_CLAUSE) continue;
        say_text(describer, begun ? " and " : " ");
        say_relative_clause(describer, conditions->items[i], plural);
        begun = true;
    }
    describer->in_where = outer_in_where;
}

TargetMention mention_of(const Phrase *target) {
    static const Phrase no_pick = {0};
    static const Phrases no_conditions = {0};
    return (TargetMention){target, &no_pick, &no_conditions};
}

const TargetWording *target_wording(const AbilityDescriber *describer, const Phrase *target) {
    static const TargetWording self = {.name = "this"}, own_seat = {.name = "you", .seat = true};
    static const TargetWording triggerer = {.name = "it"}, unknown = {.noun = "target"};
    if (!target->term || phrase_is(target, "self")) return describer->self_is_seat ? &own_seat : &self;
    EACH(const TargetWording, wording, describer->wordings->targets)
        if (phrase_is(target, wording->term)) return wording;
    return phrase_is(target, "triggerer") ? &triggerer : &unknown;
}

void say_triggerer(AbilityDescriber *describer) {
    if (describer->trigger.triggerer) {
        say_text(describer, describer->trigger.triggerer);
        return;
    }
    say_text(describer, "that ");
    say_text(describer, describer->trigger.noun ? describer->trigger.noun : describer->wordings->noun);
}

// "enemy cards on the board and enemy players".
static void say_listed_candidates(AbilityDescriber *describer, const TargetMention *mention, bool plural) {
    const Phrases *targets = mention->target->argument;
    for (uint32_t i = 0; i < targets->count; i++) {
        TargetMention one = mention_of(&targets->items[i]);
        one.where = mention->where;
        say_separator(describer, i, targets->count, plural ? " and " : " or ");
        if (target_wording(describer, one.target)->name)
            say_target(describer, "", &one);
        else
            say_candidates(describer, &one, plural);
    }
}

void say_candidates(AbilityDescriber *describer, const TargetMention *mention, bool plural) {
    if (mention->target->term == &target_list_term) {
        say_listed_candidates(describer, mention, plural);
        return;
    }
    FlatConditions conditions = {0};
    conditions_flatten(mention->where, &conditions);
    const TargetWording *wording = target_wording(describer, mention->target);
    say_noun_phrase(describer, wording, &conditions, plural, false);
    if (!wording->say_place) return;
    say_text(describer, " ");
    wording->say_place(describer, mention->target->argument);
}

static bool pick_is_ranked(const Phrase *pick) {
    return phrase_is(pick, "highest") || phrase_is(pick, "lowest");
}

// How many a pick takes, or NULL for all. The argument of any other pick that counts starts with its count.
static const Expression *picked_count(const Phrase *pick) {
    if (pick_is_ranked(pick)) return &((const Ranking *)pick->argument)->count;
    const Field *argument = pick->term ? pick->term->argument : NULL;
    if (argument && argument->shape) argument = &argument->shape->fields[0];
    return argument && argument->codec == &expression_codec && !argument->offset ? pick->argument : NULL;
}

bool mention_is_plural(const AbilityDescriber *describer, const TargetMention *mention) {
    const TargetWording *wording = target_wording(describer, mention->target);
    if (wording->name) return false;
    const Expression *count = picked_count(mention->pick);
    return count ? !expression_is_one(count) : !wording->single;
}

bool mention_is_own_seat(const AbilityDescriber *describer, const TargetMention *mention) {
    const char *name = target_wording(describer, mention->target)->name;
    return name && strcmp(name, "you") == 0;
}

static void say_picked(AbilityDescriber *describer, const TargetMention *mention, const Expression *count) {
    const Phrase *pick = mention->pick;
    const bool plural = mention_is_plural(describer, mention), random = phrase_is(pick, "random");
    if (!random) say_text(describer, phrase_is(pick, "first") ? "the first " : "the ");
    if (phrase_is(pick, "nearest")) say_text(describer, "nearest ");
    if (plural) {
        say_number(describer, count);
        say_text(describer, " ");
    }
    if (random) say_text(describer, plural ? "random " : "a random ");
    say_candidates(describer, mention, plural);
    if (!pick_is_ranked(pick)) return;
    say_text(describer, phrase_is(pick, "highest") ? " with the highest " : " with the lowest ");
    say_stat_name(describer, &((const Ranking *)pick->argument)->stat);
}

static void say_single_target(AbilityDescriber *describer, const Phrase *target) {
    if (phrase_is(target, "triggerer"))
        say_triggerer(describer);
    else if (phrase_is(target, "other") && describer->trigger.second)
        say_text(describer, describer->trigger.second);
    else
        say_text(describer, target_wording(describer, target)->name);
}

void say_target(AbilityDescriber *describer, const char *before, TargetMention *mention) {
    const TargetWording *wording = target_wording(describer, mention->target);
    const bool plural = mention_is_plural(describer, mention);
    say_text(describer, before);
    const size_t start = describer->out->size;
    if (mention->named && !(wording->name && wording->seat)) {
        say_text(describer, plural || wording->seat ? "them" : "it");
    } else if (wording->name) {
        say_single_target(describer, mention->target);
    } else if (picked_count(mention->pick)) {
        say_picked(describer, mention, picked_count(mention->pick));
    } else {
        if (plural) say_text(describer, "all ");
        say_candidates(describer, mention, plural);
        if (!plural) say_article(describer, start);
    }
    mention->named = true;
}
