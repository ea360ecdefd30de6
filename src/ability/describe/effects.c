// Effects in rules text: the common ones, and how a list of them is joined.
#include "ability/describe/conditions.h"
#include "ability/describe/model.h"

void say_status(AbilityDescriber *describer, const Status *status, const Expression *value) {
    if (describer->wordings->status && describer->wordings->status(describer, status, value)) return;
    say_definition(describer, &status->definition);
    if (expression_is_one(value)) return;
    say_text(describer, value->phrase.term ? " equal to " : " ");
    say_number(describer, value);
}

void say_duration(AbilityDescriber *describer, const Expression *duration) {
    if (expression_is_zero(duration)) return;
    if (describer->wordings->duration) {
        describer->wordings->duration(describer, duration);
        return;
    }
    say_text(describer, " for ");
    say_amount(describer, duration, describer->game->base.ruleset->real_time ? "second" : "turn");
    if (!duration->phrase.term && !expression_is_one(duration)) say_text(describer, "s");
}

static bool stat_is_targets(const StatName *name) {
    return name->whose == WHOSE_BARE || name->whose == WHOSE_TARGET;
}

void say_stat_of(AbilityDescriber *describer, const StatName *name, TargetMention *mention) {
    if (!stat_is_targets(name)) {
        say_stat(describer, name);
    } else if (mention_is_own_seat(describer, mention)) {
        say_text(describer, "your ");
        say_stat_name(describer, name);
    } else if (mention->named) {
        const bool their = mention_is_plural(describer, mention) || target_wording(describer, mention->target)->seat;
        say_text(describer, their ? "their " : "its ");
        say_stat_name(describer, name);
    } else {
        say_text(describer, "the ");
        say_stat_name(describer, name);
        say_target(describer, " of ", mention);
    }
}

// An effect on a seat goes without saying whose when it is the ability's own.
void say_seat_verb(AbilityDescriber *describer, TargetMention *mention, const char *verb) {
    const Phrase *target = mention->target;
    if (target->term && !phrase_is(target, "self") && !mention_is_own_seat(describer, mention)) {
        if (target_wording(describer, target)->seat)
            say_target(describer, "have ", mention);
        else if (!mention->named)
            say_target(describer, "have the owner of ", mention);
        else
            say_text(describer, mention_is_plural(describer, mention) ? "have their owners" : "have its owner");
        say_text(describer, " ");
    }
    say_text(describer, verb);
}

static void say_give(AbilityDescriber *describer, TargetMention *mention) {
    if (mention_is_own_seat(describer, mention))
        say_text(describer, "gain");
    else
        say_target(describer, "give ", mention);
    say_text(describer, " ");
}

static void say_status_gift(AbilityDescriber *describer, const void *argument) {
    const StatusGrant *grant = argument;
    say_status(describer, grant->status, &grant->value);
    say_duration(describer, &grant->duration);
}

static void say_remove_status(AbilityDescriber *describer, const void *argument, TargetMention *mention) {
    const Statuses *statuses = argument;
    say_text(describer, "remove ");
    for (uint32_t i = 0; i < statuses->count; i++) {
        say_separator(describer, i, statuses->count, " and ");
        say_definition(describer, &statuses->items[i]->definition);
    }
    say_target(describer, " from ", mention);
}

// "+2 attack", or "attack equal to ...".
static void say_bonus(AbilityDescriber *describer, const StatChange *change) {
    const Expression *amount = &change->amount;
    if (amount->phrase.term) {
        say_stat_name(describer, &change->name);
        say_text(describer, " equal to ");
        say_number(describer, amount);
        return;
    }
    if (amount->constant >= 0) say_text(describer, "+");
    say_num(describer, amount->constant);
    say_text(describer, " ");
    say_stat_name(describer, &change->name);
}

static void say_add_gift(AbilityDescriber *describer, const void *argument) {
    const StatChanges *changes = argument;
    for (uint32_t i = 0; i < changes->count; i++) {
        say_separator(describer, i, changes->count, " and ");
        say_bonus(describer, &changes->items[i]);
    }
}

// For an `add` that changes other stats than the target's.
static void say_add(AbilityDescriber *describer, const void *argument, TargetMention *mention) {
    const StatChanges *changes = argument;
    for (uint32_t i = 0; i < changes->count; i++) {
        const StatChange *change = &changes->items[i];
        say_separator(describer, i, changes->count, " and ");
        say_text(describer, "add ");
        say_number(describer, &change->amount);
        say_text(describer, " to ");
        say_stat_of(describer, &change->name, mention);
    }
}

static void say_set(AbilityDescriber *describer, const void *argument, TargetMention *mention) {
    const StatChanges *changes = argument;
    say_text(describer, "set ");
    for (uint32_t i = 0; i < changes->count; i++) {
        say_separator(describer, i, changes->count, " and ");
        say_stat_of(describer, &changes->items[i].name, mention);
        say_text(describer, " to ");
        say_number(describer, &changes->items[i].amount);
    }
}

static void say_roll(AbilityDescriber *describer, const void *argument, TargetMention *mention) {
    (void)mention;
    say_text(describer, "roll a die with ");
    say_amount(describer, argument, "sides");
}

static void say_effect_list(AbilityDescriber *describer, const Phrases *effects, TargetMention *mention);

static void say_branch(AbilityDescriber *describer, const void *argument, TargetMention *mention) {
    const BranchEffect *branch = argument;
    const TargetWording *target = target_wording(describer, mention->target);
    if (!mention->named && !target->name) {
        say_target(describer, "for ", mention);
        say_text(describer, ", ");
    }
    say_text(describer, branch->then.count ? "if " : "unless ");
    say_conditions(describer, &branch->when, target->name && (target->seat || !mention->named) ? target->name : "it");
    say_text(describer, ", ");
    say_effect_list(describer, &branch->then, mention);
    if (branch->then.count && branch->otherwise.count) say_text(describer, "; otherwise ");
    say_effect_list(describer, &branch->otherwise, mention);
}

static const EffectWording common_effect_wordings[] = {
    {"if", .say = say_branch},
    {"status", .gift = say_status_gift},
    {"remove_status", .say = say_remove_status},
    {"add", .gift = say_add_gift},
    {"set", .say = say_set},
    {"roll", .say = say_roll},
};

static bool adds_only_to_target(const StatChanges *changes) {
    EACH(const StatChange, change, *changes)
        if (!stat_is_targets(&change->name)) return false;
    return true;
}

static const EffectWording *effect_wording(const AbilityDescriber *describer, const Phrase *effect) {
    static const EffectWording add_elsewhere = {.say = say_add};
    EACH(const EffectWording, wording, describer->wordings->effects)
        if (phrase_is(effect, wording->term)) return wording;
    if (phrase_is(effect, "add") && !adds_only_to_target(effect->argument)) return &add_elsewhere;
    for (size_t i = 0; i < COUNT_OF(common_effect_wordings); i++)
        if (phrase_is(effect, common_effect_wordings[i].term)) return &common_effect_wordings[i];
    return model_effect_wording(effect);
}

// Gifts in a row share their "give it", unless a duration would then seem to cover both.
static bool joins_gifts(const AbilityDescriber *describer, const Phrase *effect) {
    const EffectWording *wording = effect ? effect_wording(describer, effect) : NULL;
    if (!wording || !wording->gift) return false;
    return !phrase_is(effect, "status") || expression_is_zero(&((const StatusGrant *)effect->argument)->duration);
}

static void say_effect(AbilityDescriber *describer, const Phrase *effect, const Phrase *previous,
                       TargetMention *mention) {
    const EffectWording *wording = effect_wording(describer, effect);
    if (wording && wording->say) {
        wording->say(describer, effect->argument, mention);
    } else if (wording && wording->gift) {
        if (!joins_gifts(describer, previous) || !joins_gifts(describer, effect)) say_give(describer, mention);
        wording->gift(describer, effect->argument);
    } else {
        say_id(describer, wording ? wording->verb : effect->term->name);
        say_target(describer, " ", mention);
    }
}

// A signal is for the host, and means nothing to a player.
uint32_t effects_worth_saying(const Phrases *effects) {
    uint32_t count = 0;
    EACH(const Phrase, effect, *effects) count += !phrase_is(effect, "signal");
    return count;
}

// Conditions on a target that is one thing come first: "if that card is a spell, cancel it".
static void say_single_target_conditions(AbilityDescriber *describer, TargetMention *mention) {
    if (!target_wording(describer, mention->target)->name || !conditions_worth_saying(mention->where)) return;
    Buffer name = {.allocator = describer->out->allocator}, *out = describer->out;
    describer->out = &name;
    say_target(describer, "", mention);
    describer->out = out;
    const bool outer_in_where = describer->in_where;
    describer->in_where = true;
    const size_t start = out->size;
    say_text(describer, "if ");
    say_conditions(describer, mention->where, buffer_text(&name));
    say_text(describer, ", ");
    describer->in_where = outer_in_where;
    mention->named = strstr(buffer_text(out) + start, buffer_text(&name)) != NULL;
    out->failed |= name.failed;
    buffer_free(&name);
}

void say_effects(AbilityDescriber *describer, const Phrases *effects, TargetMention mention) {
    say_single_target_conditions(describer, &mention);
    if (describer->wordings->pick && describer->wordings->pick(describer, &mention)) {
        say_text(describer, ", then ");
        mention.named = true;
    }
    say_effect_list(describer, effects, &mention);
}

static void say_effect_list(AbilityDescriber *describer, const Phrases *effects, TargetMention *mention) {
    const uint32_t count = effects_worth_saying(effects);
    const Phrase *previous = NULL;
    uint32_t said = 0;
    EACH(const Phrase, effect, *effects) {
        if (phrase_is(effect, "signal") || say_is_full(describer)) continue;
        say_separator(describer, said++, count, " and ");
        say_effect(describer, effect, previous, mention);
        previous = effect;
    }
}
