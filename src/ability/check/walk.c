// Walks a loaded game by its field tables, and checks every word at the site where it is written.
#include "ability/check/mentions.h"
#include "ability/check/warnings.h"
#include "ability/cost.h"
#include "ability/run/status.h"

enum { USAGE_WORK_LIMIT = 4000000 }; // words; past it, a warning says that the rest goes unchecked

// What triggers give, as opposed to owners.
#define TRIGGER_NEEDS (NEEDS_IF_TARGET | NEEDS_TRIGGERER | NEEDS_EVENT_VALUE)

static void visit_field(const WordSite *site, const Field *field, const void *slot);
static void visit_struct(const WordSite *site, const Shape *shape, const void *object);

static Part field_part(const Field *field) {
    if (field->type == FIELD_LIST) field = field->item;
    return field->codec == &phrase_codec ? *(const Part *)field->detail : PART_COUNT;
}

static void visit_stat_name(const WordSite *site, const StatName *name, const Json *at) {
    if (!name->word)
        warn_of_needs(site, at, "event.value", NEEDS_EVENT_VALUE);
    else if (name->whose == WHOSE_TARGET)
        warn_of_needs(site, at, "target.", NEEDS_TARGET);
    else if (name->whose == WHOSE_TRIGGERER || name->whose == WHOSE_EVENT)
        warn_of_needs(site, at, name->whose == WHOSE_EVENT ? "event." : "triggerer.", NEEDS_TRIGGERER);
}

static void visit_phrase(const WordSite *site, const Phrase *phrase, Part part) {
    if (!phrase->term || !usage_check_spend(site->check)) return;
    if (phrase->term == &named_condition_term) {
        visit_phrase(site, ((const NamedCondition *)phrase->argument)->condition, part);
        return;
    }
    warn_of_needs(site, phrase->source, phrase->term->name, phrase_usage(phrase).needs);
    if (part == PART_EFFECT) warn_of_empty_argument(site, phrase);
    if (!phrase->term->argument) return;
    WordSite inner = *site;
    inner.word = phrase->source;
    // These test another subject, which is then the candidate.
    if (term_is_count(phrase->term) && part == PART_NUMBER && !phrase_is(phrase, "count")) inner.given |= NEEDS_TARGET;
    if (part == PART_CONDITION && phrase_is(phrase, "triggerer")) inner.given |= NEEDS_TARGET;
    if (part == PART_CONDITION && (phrase_is(phrase, "triggerer") || phrase_is(phrase, "all")))
        warn_of_conditions(site, phrase->argument, NULL, candidates_possible(site->check, &site->owner));
    visit_field(&inner, phrase->term->argument, phrase->argument);
}

static void visit_expression(const WordSite *site, const Expression *expression) {
    visit_phrase(site, &expression->phrase, PART_NUMBER);
}

static void visit_stat_changes(const WordSite *site, const StatChanges *changes) {
    EACH(const StatChange, change, *changes) {
        if (site->word) visit_stat_name(site, &change->name, site->word);
        visit_expression(site, &change->amount);
    }
}

// A member of a struct that holds words of that part, or NULL.
static const void *member_named(const Shape *shape, const void *object, const char *name, Part part) {
    const Field *field = shape_field(shape, name);
    return field && field_part(field) == part ? (const char *)object + field->offset : NULL;
}

// Any struct with a `target` is read as an ability is: `where` narrows it, `pick` chooses, and `do` acts.
static void check_targeting(const WordSite *site, const Shape *shape, const void *object) {
    const Phrase *target = member_named(shape, object, "target", PART_TARGET);
    const Phrases *where = member_named(shape, object, "where", PART_CONDITION);
    const Phrase *pick = member_named(shape, object, "pick", PART_PICK);
    const Phrases *effects = member_named(shape, object, "do", PART_EFFECT);
    const Phrases *when = member_named(shape, object, "if", PART_CONDITION);
    const CandidateSet anything = candidates_possible(site->check, &site->owner);
    if (!target) {
        if (where) warn_of_conditions(site, where, NULL, anything);
        if (when) warn_of_conditions(site, when, NULL, anything);
        return;
    }
    if (when) warn_of_conditions(site, when, &(Phrase){0}, candidates_of_self(site->check, &site->owner));
    CandidateSet candidates = candidates_of_target(site->check, &site->owner, target);
    if (where) candidates = warn_of_conditions(site, where, target, candidates);
    if (pick) warn_of_pick(site, target, pick);
    if (effects) warn_of_effects(site, effects, target, candidates);
}

static Needs given_inside(const UsageCheck *check, const Ability *ability, Needs given) {
    return check->rules->inside ? check->rules->inside(ability, given) : given;
}

static AbilityOwner unknown_owner(const UsageCheck *check) {
    return (AbilityOwner){.kinds = ANY_SUBJECT_KIND,
                          .gives = ~(Needs)(NEEDS_TARGET | NEEDS_IF_TARGET | NEEDS_ROLL),
                          .is_place = loader_language(check->loader)->occupant != NULL};
}

static WordSite site_in(UsageCheck *check, const Definition *definition, AbilityOwner owner) {
    // Outside abilities, a word is in an attack or a modifier, which has a target and may have been set off.
    const Needs roll = loader_game(check->loader)->loading->has_roll ? NEEDS_ROLL : 0;
    const Needs given = owner.gives | roll | NEEDS_TARGET | TRIGGER_NEEDS;
    return (WordSite){check, definition, owner, .given = given_inside(check, NULL, given)};
}

// The options of a choice count as its effects, whatever field a ruleset keeps them in.
static bool ability_does_something(const Shape *shape, const Ability *ability) {
    if (ability->effects.count || ability->data) return true;
    for (; shape; shape = shape->base)
        for (const Field *field = shape->fields; field && field < shape->fields + shape->count; field++)
            if (field->type == FIELD_LIST && field->item->codec == &ability_codec &&
                slot_items((const char *)ability + field->offset).count)
                return true;
    return false;
}

static void warn_at(const WordSite *site, const Json *at, const char *message) {
    if (site_may_warn(site, at)) problem_warning(site->check->loader->problems, at, "unused", "%s", message);
}

static void check_ability_itself(const WordSite *site, const Ability *ability, bool is_an_option) {
    const Shape *shape = loader_language(site->check->loader)->ability_shape;
    if (!is_an_option && !ability_does_something(shape, ability))
        warn_at(site, ability->source, "this ability has no effect; list its effects under `do`");
    if (expression_is_zero(&ability->chance))
        warn_at(site, json_get(ability->source, "chance"), "with a `chance` of 0 it never fires");
    if (expression_is_zero(&ability->repeat) && ability->effects.count)
        warn_at(site, json_get(ability->source, "repeat"), "with a `repeat` of 0 its effects never run");
}

static bool field_has_target(const Field *field, Needs given) {
    if (strcmp(field->name, "if") == 0) return given & NEEDS_IF_TARGET;
    static const char *const with_target[] = {"where", "pick", "do", "chance", NULL};
    return choice_find(with_target, field->name) >= 0;
}

static void visit_ability(const WordSite *outer, const Ability *ability, const Field *follows_by);

static void visit_ability_fields(const WordSite *site, const Shape *shape, const Ability *ability) {
    if (shape->base) visit_ability_fields(site, shape->base, ability);
    for (const Field *field = shape->fields; field && field < shape->fields + shape->count; field++) {
        const void *slot = (const char *)ability + field->offset;
        if (field->type == FIELD_LIST && field->item->codec == &ability_codec) {
            const Items list = slot_items(slot);
            for (uint32_t i = 0; i < list.count; i++)
                visit_ability(site, ((const Ability *const *)list.items)[i], field);
            continue;
        }
        WordSite inner = *site;
        inner.field = field->name;
        if (field_has_target(field, site->given)) inner.given |= NEEDS_TARGET;
        visit_field(&inner, field, slot);
    }
}

static bool ability_is_named(const Ability *ability) {
    return ability->hash != ability->content_hash;
}

// `follows_by` is the field of the ability that this one is a part of, such as `then`, or NULL.
static void visit_ability(const WordSite *outer, const Ability *ability, const Field *follows_by) {
    UsageCheck *check = outer->check;
    const bool is_an_option = follows_by && strcmp(follows_by->name, "then") != 0;
    // A named one may follow itself, or many others, so it is checked once, apart from them.
    if (follows_by && ability_is_named(ability)) {
        check->is_option[ability->index] |= is_an_option;
        return;
    }
    if (!usage_check_spend(check)) return;
    check->visited[ability->index] = true;
    WordSite site = *outer;
    if (!follows_by) {
        const Term *trigger = ability->trigger.term;
        site.trigger = trigger;
        site.given = outer->owner.gives | (outer->given & NEEDS_ROLL);
        site.given |= trigger ? trigger->usage.gives : (NEEDS_TRIGGERER | NEEDS_EVENT_VALUE);
        if (trigger) warn_of_trigger(&site, &ability->trigger);
    }
    site.given = given_inside(check, ability, site.given);
    const Shape *shape = loader_language(check->loader)->ability_shape;
    check_ability_itself(&site, ability, is_an_option || check->is_option[ability->index]);
    check_targeting(&site, shape, ability);
    visit_ability_fields(&site, shape, ability);
}

// An ability inside a word is given away, to an owner that is not known, and is checked with those that nothing has.
static void visit_custom(const WordSite *site, const Field *field, const void *slot) {
    const Codec *codec = field->codec;
    if (codec == &phrase_codec) {
        if (field_part(field) == PART_TARGET) warn_of_party(site, field, slot);
        visit_phrase(site, slot, field_part(field));
    } else if (codec == &expression_codec) {
        visit_expression(site, slot);
    } else if (codec == &abilities_codec) {
        EACH(const Ability *const, ability, *(const Abilities *)slot) visit_ability(site, *ability, NULL);
    } else if (codec == &stat_name_codec && site->word) {
        visit_stat_name(site, slot, site->word);
    } else if (codec == &number_pair_codec) {
        EACH(const Expression, item, *(const Expressions *)slot) visit_expression(site, item);
    } else if (codec == &stat_changes_codec || codec == &stat_amounts_codec) {
        visit_stat_changes(site, slot);
    } else if (codec == &modifier_codec) {
        visit_expression(site, &((const Modifier *)slot)->amount);
    } else if (codec == &cost_codec || codec == &price_codec || codec == &resource_amounts_codec) {
        visit_expression(site, &((const Cost *)slot)->amount);
        visit_stat_changes(site, &((const Cost *)slot)->others);
    }
}

// The definitions of the game's own sections are owners. Those of a section inside one, such as paths, are not.
static void visit_section(const WordSite *site, const Field *field, const Section *section) {
    UsageCheck *check = site->check;
    const bool *is_a_base =
        site->definition || !section->count ? NULL : section_find_bases(check->loader, field->name, section);
    for (uint32_t i = 0; i < section->count; i++) {
        const Definition *definition = section_at(section, i);
        WordSite inner = *site;
        if (is_a_base) {
            AbilityOwner owner = {0};
            if (check->rules->owner) owner = check->rules->owner(field->name, definition, is_a_base[i]);
            inner = site_in(check, definition, owner.noun ? owner : unknown_owner(check));
        }
        visit_struct(&inner, field->shape, definition);
    }
}

static bool field_may_hold_words(const Field *field) {
    return field->type >= FIELD_STRUCT && field->type != FIELD_SHORTCUT;
}

static void visit_field(const WordSite *site, const Field *field, const void *slot) {
    switch (field->type) {
    case FIELD_CUSTOM: visit_custom(site, field, slot); break;
    case FIELD_STRUCT: visit_struct(site, field->shape, slot); break;
    case FIELD_MAP: visit_section(site, field, slot); break;
    case FIELD_OPTIONAL:
        if (slot_pointer(slot)) visit_struct(site, field->shape, slot_pointer(slot));
        break;
    case FIELD_LIST: {
        const Items list = slot_items(slot);
        for (uint32_t i = 0; field_may_hold_words(field->item) && i < list.count; i++)
            visit_field(site, field->item, list.items + (size_t)field->item->size * i);
        break;
    }
    default: break;
    }
}

// A way to end and a score are read for a seat, with no ability, trigger or target.
static bool field_is_of_seats(const Field *field) {
    return strcmp(field->name, "score") == 0 || (field->type == FIELD_LIST && field->item->shape == &ending_shape);
}

static void visit_members(const WordSite *site, const Shape *shape, const void *object) {
    if (shape->base) visit_members(site, shape->base, object);
    for (const Field *field = shape->fields; field && field < shape->fields + shape->count; field++) {
        if (!field_may_hold_words(field)) continue;
        WordSite inner = *site;
        const Part part = field_part(field);
        if (site->word && (part == PART_CONDITION || part == PART_PICK)) inner.given |= NEEDS_TARGET;
        if (!site->word && field_is_of_seats(field))
            inner.given &= ~(Needs)(NEEDS_TARGET | TRIGGER_NEEDS | NEEDS_STATUS_VALUE);
        visit_field(&inner, field, (const char *)object + field->offset);
    }
}

static void visit_struct(const WordSite *site, const Shape *shape, const void *object) {
    check_targeting(site, shape, object);
    visit_members(site, shape, object);
}

void usage_check(Loader *loader) {
    const AbilityGame *game = loader_game(loader);
    const uint32_t count = game->all_abilities.count;
    static const UsageRules no_rules = {0};
    const UsageRules *rules = loader_language(loader)->usage;
    UsageCheck check = {.loader = loader,
                        .rules = rules ? rules : &no_rules,
                        .work_left = USAGE_WORK_LIMIT,
                        .visited = arena_new(loader->scratch, count, sizeof(bool)),
                        .is_option = arena_new(loader->scratch, count, sizeof(bool))};
    if (!check.visited || !check.is_option) return;
    const WordSite anywhere = site_in(&check, NULL, unknown_owner(&check));
    visit_struct(&anywhere, game->base.ruleset->game_shape, game);
    // An ability is listed before those written inside it.
    EACH(const Ability *const, ability, game->all_abilities)
        if (!check.visited[(*ability)->index]) visit_ability(&anywhere, *ability, NULL);
    if (!check.work_left && !problems_full(loader->problems))
        problem_warning(loader->problems, loader->root, "limit",
                        "the game is too large to check all of its abilities for words that can do nothing");
}
