// Compares what a word needs with what its site gives, and says why it can do nothing.
#include "ability/check/warnings.h"

#include "ability/cost.h"

#include <stdio.h>

enum { SITE_TEXT_SIZE = 400 };

typedef struct SiteText {
    char text[SITE_TEXT_SIZE];
} SiteText;

static Problems *site_problems(const WordSite *site) {
    return site->check->loader->problems;
}

bool site_may_warn(const WordSite *site, const Json *at) {
    EACH(const Problem, problem, site_problems(site)->list)
        if (problem->value == at) return false;
    if (!problems_full(site_problems(site))) return true;
    site->check->work_left = 0;
    return false;
}

// `the spell "zap"`
static SiteText owner_text(const WordSite *site) {
    SiteText out = {"its owner"};
    if (site->owner.noun && site->definition)
        (void)snprintf(out.text, sizeof out.text, "the %s \"%.100s\"", site->owner.noun, site->definition->id);
    return out;
}

// "a tower or a spell", for the first few of them.
static SiteText kinds_text(const WordSite *site, SubjectKinds kinds) {
    enum { NAMED_AT_MOST = 4 };
    const UsageRules *rules = site->check->rules;
    SiteText out = {""};
    uint32_t left = kinds & ((1U << rules->kinds.count) - 1);
    for (uint32_t named = 0; left; named++, left &= left - 1) {
        const size_t length = strlen(out.text);
        const bool is_last = !(left & (left - 1));
        const bool is_cut = !is_last && named == NAMED_AT_MOST;
        const char *separator = !named ? "" : is_last || is_cut ? " or " : ", ";
        (void)snprintf(out.text + length, sizeof out.text - length, "%s%s", separator,
                       is_cut ? "the like" : rules->kinds.items[int_lowest_bit(left)].noun);
        if (is_cut) break;
    }
    return out;
}

static const NeedWording common_need_wordings[] = {
    {NEEDS_TRIGGERER, "a triggerer", NULL},
    {NEEDS_EVENT_VALUE, "a trigger that carries a number", NULL},
    {NEEDS_STATUS_VALUE, "a status to take its value from", NULL},
};

static const NeedWording *need_wording(const UsageRules *rules, Needs needs) {
    for (size_t i = 0; i < COUNT_OF(common_need_wordings); i++)
        if (common_need_wordings[i].need & needs) return &common_need_wordings[i];
    EACH(const NeedWording, wording, rules->needs)
        if (wording->need & needs) return wording;
    return NULL;
}

static void warn_of_no_target(const WordSite *site, const Json *at, const char *word) {
    Problems *problems = site_problems(site);
    if (!site->field) {
        problem_warning(problems, at, "unused", "`%s` needs a target, and there is none here", word);
        return;
    }
    problem_warning(problems, at, "unused", "`%s` is read before there is a target, so in it `%s` is about %s itself",
                    site->field, word, owner_text(site).text);
    if (strcmp(site->field, "if") != 0) return;
    problem_hint(problems, "test targets in `where`%s", site->given & NEEDS_TRIGGERER ? ", or read `triggerer.`" : "");
}

void warn_of_needs(const WordSite *site, const Json *at, const char *word, Needs needs) {
    Problems *problems = site_problems(site);
    const Needs missing = needs & ~site->given;
    if (!missing || !site_may_warn(site, at)) return;
    const NeedWording *wording = need_wording(site->check->rules, missing);
    if (missing & NEEDS_ROLL) {
        problem_warning(problems, at, "unused", "`%s` needs a `roll`, and the game has none", word);
    } else if (!wording) {
        warn_of_no_target(site, at, word);
    } else if (site->trigger) {
        problem_warning(problems, at, "unused", "`%s` needs %s, and there is none in this `%s` ability of %s", word,
                        wording->noun, site->trigger->name, owner_text(site).text);
    } else {
        problem_warning(problems, at, "unused", "`%s` needs %s, and there is none here", word, wording->noun);
    }
    if (wording && wording->hint) problem_hint(problems, "%s", wording->hint);
}

void warn_of_trigger(const WordSite *site, const Phrase *trigger) {
    SubjectKinds kinds = phrase_usage(trigger).kinds;
    if (trigger->term->tag == TRIGGER_ACTIVATE) {
        kinds &= (SubjectKinds)~site->check->rules->never_commanded;
        warn_of_needs(site, trigger->source, trigger->term->name, site->check->rules->commands_need);
    }
    if ((kinds & site->owner.kinds) || !site_may_warn(site, trigger->source)) return;
    problem_warning(site_problems(site), trigger->source, "unused", "`trigger: %s` never fires on %s",
                    trigger->term->name, owner_text(site).text);
}

static bool argument_is_empty(const Field *field, const void *argument) {
    if (field->type == FIELD_LIST || field->codec == &stat_changes_codec) return !slot_items(argument).count;
    return field->codec == &resource_amounts_codec && !cost_is_given(argument);
}

// It has fields that say how much, and all are 0. A switch that is on, such as `execute`, may need no amount.
static bool struct_amounts_are_zero(const Shape *shape, const char *object) {
    static const char *const amount_names[] = {"amount", "min", "max", "count", NULL};
    bool has_amount = false;
    for (; shape; shape = shape->base)
        for (const Field *field = shape->fields; field && field < shape->fields + shape->count; field++) {
            if (field->type == FIELD_BOOL && *(const bool *)(object + field->offset)) return false;
            if (field->codec != &expression_codec || choice_find(amount_names, field->name) < 0) continue;
            // Where 0 cannot be written, it stands for a default.
            if (field->min > 0 || !expression_is_zero((const Expression *)(object + field->offset))) return false;
            has_amount = true;
        }
    return has_amount;
}

static bool changes_are_zero(const StatChanges *changes) {
    EACH(const StatChange, change, *changes)
        if (!expression_is_zero(&change->amount)) return false;
    return true;
}

static bool effect_amounts_are_zero(const Phrase *effect) {
    const Field *field = effect->term->argument;
    if (field->type == FIELD_STRUCT) return struct_amounts_are_zero(field->shape, effect->argument);
    // A lone number is an amount if it counts things or is a distance. A factor or a place of 0 means something.
    if (field->codec == &expression_codec)
        return ((field->flags & FIELD_WHOLE) || phrase_is(effect, "knockback")) && expression_is_zero(effect->argument);
    if (field->codec == &resource_amounts_codec) {
        const Cost *amounts = effect->argument;
        return expression_is_zero(&amounts->amount) && changes_are_zero(&amounts->others);
    }
    return field->codec == &stat_changes_codec && phrase_is(effect, "add") && changes_are_zero(effect->argument);
}

static bool may_get_a_bonus(const UsageCheck *check, const Phrase *effect) {
    const char *bonus = check->rules->damage_bonus;
    return bonus && phrase_is(effect, "damage") && words_find(check->loader->words, bonus);
}

void warn_of_empty_argument(const WordSite *site, const Phrase *effect) {
    const Field *field = effect->term->argument;
    if (!field || may_get_a_bonus(site->check, effect)) return;
    const bool is_empty = argument_is_empty(field, effect->argument);
    if (!(is_empty || effect_amounts_are_zero(effect)) || !site_may_warn(site, effect->source)) return;
    problem_warning(site_problems(site), effect->source, "unused", "`%s` is given %s", effect->term->name,
                    is_empty ? "nothing, so it does nothing" : "0, so by itself it changes nothing");
}

// How many a pick keeps, if its argument is that number or has it as `count`; otherwise NULL.
static const Expression *pick_count(const Phrase *pick) {
    const Field *field = pick->term->argument;
    if (field == &pick_count_field) return pick->argument;
    const Field *count = field && field->type == FIELD_STRUCT ? shape_field(field->shape, "count") : NULL;
    if (!count || count->codec != &expression_codec) return NULL;
    return (const Expression *)((const char *)pick->argument + count->offset);
}

void warn_of_pick(const WordSite *site, const Phrase *target, const Phrase *pick) {
    if (!pick->term || !pick->term->argument) return;
    const Expression *count = pick_count(pick);
    if ((count && count->phrase.term) || !site_may_warn(site, pick->source)) return;
    Problems *problems = site_problems(site);
    const char *name = pick->term->name;
    if (count && !count->constant) {
        problem_warning(problems, pick->source, "unused", "`%s` takes 0 of the candidates, so nothing is affected",
                        name);
    } else if (phrase_usage(pick).asks) {
        return;
    } else if (!target->term) {
        problem_warning(problems, pick->source, "unused",
                        "with no `target` the only candidate is %s, so `%s` has nothing to pick from",
                        owner_text(site).text, name);
    } else if (phrase_usage(target).is_single) {
        problem_warning(problems, pick->source, "unused",
                        "`target: %s` gives one candidate at most, so `%s` has nothing to pick from",
                        target->term->name, name);
    } else if (phrase_usage(target).asks && count && count->constant == NUM_ONE) {
        problem_warning(problems, pick->source, "unused",
                        "`%s` leaves one candidate, so `target: %s` has nothing to ask; pick more, or name a `target` "
                        "that does not ask",
                        name, target->term->name);
    }
}

void warn_of_party(const WordSite *site, const Field *field, const Phrase *target) {
    const SubjectKinds usable = (SubjectKinds)field->max;
    const SubjectKinds given = candidates_kinds(candidates_of_target(site->check, &site->owner, target));
    const Json *at = target->term ? target->source : site->word;
    if (!usable || (given & usable) || !site_may_warn(site, at)) return;
    if (target->term)
        problem_warning(site_problems(site), at, "unused", "`%s` must be %s, and `%s` never is", field->name,
                        kinds_text(site, usable).text, target->term->name);
    else
        problem_warning(site_problems(site), at, "unused", "`%s` must be %s, and by default it is %s itself",
                        field->name, kinds_text(site, usable).text, owner_text(site).text);
}

// The word that a warning names a condition by.
static const char *condition_name(const WordSite *site, const Phrase *condition) {
    if (condition->term != &named_condition_term) return condition->term->name;
    return words_text(site->check->loader->words, ((const NamedCondition *)condition->argument)->id);
}

static void warn_of_contradiction(const WordSite *site, Contradiction found) {
    const Phrase *last = found.second ? found.second : found.first;
    if (!site_may_warn(site, last->source)) return;
    const char *name = condition_name(site, last);
    if (found.second)
        problem_warning(site_problems(site), last->source, "unused",
                        "`%s` contradicts the `%s` before it, and all the conditions of a list must hold; for either "
                        "one, write {any: [...]}",
                        name, condition_name(site, found.first));
    else
        problem_warning(site_problems(site), last->source, "unused", "this `%s` can never hold", name);
}

// `index` is that of the condition that let none of the remaining candidates through.
static void warn_of_no_candidate(const WordSite *site, const Phrases *conditions, uint32_t index,
                                 const Phrase *target) {
    const Phrase *condition = &conditions->items[index];
    const CandidateSet passing = candidates_passing(site->check, &site->owner, condition);
    const CandidateSet possible = passing & candidates_possible(site->check, &site->owner);
    if (!passing) {
        warn_of_contradiction(site, (Contradiction){condition, NULL});
        return;
    }
    for (uint32_t i = 0; possible && i < index; i++) {
        if (candidates_passing(site->check, &site->owner, &conditions->items[i]) & possible) continue;
        warn_of_contradiction(site, (Contradiction){&conditions->items[i], condition});
        return;
    }
    if (!site_may_warn(site, condition->source)) return;
    Problems *problems = site_problems(site);
    const char *name = condition_name(site, condition);
    const char *after = index ? ", after the conditions before it" : "";
    if (!target)
        problem_warning(problems, condition->source, "unused", "`%s` never holds%s", name, after);
    else if (target->term)
        problem_warning(problems, condition->source, "unused", "`%s` holds for nothing that `target: %s` gives%s", name,
                        target->term->name, after);
    else
        problem_warning(problems, condition->source, "unused", "`%s` is tested on %s itself, and never holds for it%s",
                        name, owner_text(site).text, after);
}

CandidateSet warn_of_conditions(const WordSite *site, const Phrases *conditions, const Phrase *target,
                                CandidateSet candidates) {
    const Contradiction found = conditions_contradiction(site->check, conditions);
    if (found.first) {
        warn_of_contradiction(site, found);
        return 0;
    }
    for (uint32_t i = 0; candidates && i < conditions->count; i++) {
        candidates &= candidates_passing(site->check, &site->owner, &conditions->items[i]);
        if (!candidates) warn_of_no_candidate(site, conditions, i, target);
    }
    return candidates;
}

// Names a few of the ruleset's targets that give one of these kinds, and that can be used here as they stand.
static void hint_targets(const WordSite *site, SubjectKinds kinds) {
    enum { HINTED_AT_MOST = 6 };
    SiteText names = {""};
    uint32_t count = 0;
    EACH(const Term, target, loader_language(site->check->loader)->terms[PART_TARGET]) {
        const Usage *usage = &target->usage;
        if (!(usage->kinds & kinds) || (usage->needs & ~site->given) || count == HINTED_AT_MOST) continue;
        const size_t length = strlen(names.text);
        (void)snprintf(names.text + length, sizeof names.text - length, "%s`%s`", count++ ? ", " : "", target->name);
    }
    if (count) problem_hint(site_problems(site), "give it a `target`, such as %s", names.text);
}

void warn_of_effects(const WordSite *site, const Phrases *effects, const Phrase *target, CandidateSet candidates) {
    const SubjectKinds kinds = candidates_kinds(candidates);
    if (!kinds) return;
    EACH_EFFECT(effect, *effects, NULL) {
        Usage usage = phrase_usage(effect);
        if (usage.needs_entity) usage.kinds &= (SubjectKinds)~site->check->rules->not_entities;
        if (usage.kinds & kinds) {
            if (usage.changes_kind) return;
            continue;
        }
        if (!site_may_warn(site, effect->source)) continue;
        if (target->term) {
            problem_warning(site_problems(site), effect->source, "unused",
                            "`%s` acts only on %s, and its target is always %s", effect->term->name,
                            kinds_text(site, usage.kinds).text, kinds_text(site, kinds).text);
            continue;
        }
        problem_warning(site_problems(site), effect->source, "unused",
                        "with no `target`, `%s` is aimed at %s itself, and does nothing to it", effect->term->name,
                        owner_text(site).text);
        hint_targets(site, usage.kinds);
    }
}
