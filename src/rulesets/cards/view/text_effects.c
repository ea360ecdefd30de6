// The part of rules text that says what each effect does.
#include "rulesets/cards/view/text.h"

#include <string.h>

void prose_capitalise(Prose *prose, size_t start) {
    char *letter = start < prose->out->size ? &prose->out->data[start] : NULL;
    if (letter && *letter >= 'a' && *letter <= 'z') *letter = (char)(*letter - 'a' + 'A');
}

// An effect on a seat goes without saying whose when it is the ability's own.
static bool is_own(const Mention *mention) {
    const Phrase *target = mention->target;
    return (!target->term || phrase_is(target, "self") || phrase_is(target, "owner")) &&
           !prose_has_conditions(mention->where);
}

static void say_then_target(Prose *prose, const char *text, Mention *mention) {
    prose_say(prose, text);
    prose_mention(prose, mention);
}

static void say_give(Prose *prose, Mention *mention) {
    if (phrase_is(mention->target, "owner"))
        prose_say(prose, "gain");
    else
        say_then_target(prose, "give ", mention);
}

static void say_seat_verb(Prose *prose, Mention *mention, const char *verb) {
    if (!is_own(mention)) {
        const bool seat = phrase_is(mention->target, "opponent") || phrase_is(mention->target, "seats") ||
                          phrase_is(mention->target, "owner");
        if (seat || !mention->named)
            say_then_target(prose, seat ? "have " : "have the owner of ", mention);
        else
            prose_say(prose, mention_is_plural(mention) ? "have their owners" : "have its owner");
        prose_say(prose, " ");
    }
    prose_say(prose, verb);
}

// "3 damage", or "damage equal to its attack".
static void say_amount(Prose *prose, const Expression *amount, const char *unit) {
    const bool leads = !amount->phrase.term || phrase_is(&amount->phrase, "x");
    if (leads) prose_number(prose, amount);
    prose_say(prose, leads ? " " : "");
    prose_say(prose, unit);
    prose_say(prose, leads ? "" : " equal to ");
    if (!leads) prose_number(prose, amount);
}

static void say_cards(Prose *prose, const Expression *count) {
    if (expression_is_one(count) || expression_is_absent(count))
        prose_say(prose, "a card");
    else
        say_amount(prose, count, "cards");
}

static void say_damage(Prose *prose, const void *argument, Mention *mention) {
    prose_say(prose, "deal ");
    say_amount(prose, argument, "damage");
    say_then_target(prose, " to ", mention);
}

static void say_heal(Prose *prose, const void *argument, Mention *mention) {
    prose_say(prose, "restore ");
    say_amount(prose, argument, "health");
    say_then_target(prose, " to ", mention);
}

void prose_duration(Prose *prose, const Expression *duration) {
    if (expression_is_absent(duration)) return;
    prose_say(prose, expression_is_one(duration) ? " until the end of the turn" : " for ");
    if (!expression_is_one(duration)) say_amount(prose, duration, "turns");
}

void prose_status(Prose *prose, const Status *status, const Expression *value) {
    const bool adds =
        strncmp(status->definition.id, "add_", 4) == 0 && status->modify.count == 1 && !status->definition.name;
    if (adds) {
        prose_say(prose, value->phrase.term || value->constant >= 0 ? "+" : "");
        prose_number(prose, value);
        prose_say(prose, " ");
        prose_name(prose, status->definition.id + 4);
        return;
    }
    prose_definition(prose, &status->definition);
    if (expression_is_one(value) && !(status->flags & (KEYWORD_ARMOR | KEYWORD_POISONED))) return;
    prose_say(prose, " ");
    prose_number(prose, value);
}

static void say_status(Prose *prose, const void *argument, Mention *mention) {
    const StatusGrant *grant = argument;
    say_give(prose, mention);
    prose_say(prose, " ");
    prose_status(prose, grant->status, &grant->value);
    prose_duration(prose, &grant->duration);
}

const char *prose_separator(uint32_t index, uint32_t count) {
    if (!index) return "";
    return index + 1 == count ? " and " : ", ";
}

static void say_remove_status(Prose *prose, const void *argument, Mention *mention) {
    const Statuses *statuses = argument;
    prose_say(prose, "remove ");
    for (uint32_t i = 0; i < statuses->count; i++) {
        prose_say(prose, prose_separator(i, statuses->count));
        prose_definition(prose, &statuses->items[i]->definition);
    }
    say_then_target(prose, " from ", mention);
}

static bool is_of_target(const StatName *name) {
    return name->whose == WHOSE_BARE || name->whose == WHOSE_TARGET;
}

static void say_add(Prose *prose, const void *argument, Mention *mention) {
    const StatChanges *changes = argument;
    bool giving = false;
    for (uint32_t i = 0; i < changes->count; i++) {
        const StatChange *change = &changes->items[i];
        prose_say(prose, prose_separator(i, changes->count));
        if (is_of_target(&change->name)) {
            if (!giving) say_give(prose, mention);
            prose_say(prose, giving ? "" : " ");
            prose_say(prose, change->amount.phrase.term || change->amount.constant < 0 ? "" : "+");
            say_amount(prose, &change->amount, words_text(&prose->game->base.base.words, change->name.word));
        } else {
            prose_say(prose, "add ");
            prose_number(prose, &change->amount);
            prose_say(prose, " to ");
            prose_stat(prose, &change->name);
        }
        giving = is_of_target(&change->name);
    }
}

static void say_stat_of(Prose *prose, const StatName *name, Mention *mention) {
    if (!is_of_target(name) || mention->named || !name->word) {
        prose_stat(prose, name);
        return;
    }
    prose_say(prose, "the ");
    prose_word(prose, name->word);
    say_then_target(prose, " of ", mention);
}

static void say_set(Prose *prose, const void *argument, Mention *mention) {
    const StatChanges *changes = argument;
    prose_say(prose, "set ");
    for (uint32_t i = 0; i < changes->count; i++) {
        prose_say(prose, prose_separator(i, changes->count));
        say_stat_of(prose, &changes->items[i].name, mention);
        prose_say(prose, " to ");
        prose_number(prose, &changes->items[i].amount);
    }
}

static void say_reset(Prose *prose, const void *argument, Mention *mention) {
    const Resetting *resetting = argument;
    prose_say(prose, "reset ");
    if (!resetting->stats.count) say_then_target(prose, "the stats of ", mention);
    for (uint32_t i = 0; i < resetting->stats.count; i++) {
        prose_say(prose, prose_separator(i, resetting->stats.count));
        say_stat_of(prose, &resetting->stats.items[i], mention);
    }
}

static void say_traits(Prose *prose, const Traits *traits) {
    prose_say(prose, traits->count == 1 ? "the trait " : "the traits ");
    for (uint32_t i = 0; i < traits->count; i++) {
        prose_say(prose, prose_separator(i, traits->count));
        prose_word(prose, traits->items[i]);
    }
}

static void say_add_trait(Prose *prose, const void *argument, Mention *mention) {
    say_give(prose, mention);
    prose_say(prose, " ");
    say_traits(prose, argument);
}

static void say_remove_trait(Prose *prose, const void *argument, Mention *mention) {
    prose_say(prose, "remove ");
    say_traits(prose, argument);
    say_then_target(prose, " from ", mention);
}

static void say_add_ability(Prose *prose, const void *argument, Mention *mention) {
    say_give(prose, mention);
    prose_say(prose, " \"");
    const CardType type = prose->type;
    const size_t start = prose->out->size;
    prose->type = TYPE_CHARACTER;
    prose_ability(prose, *(const Ability *const *)argument, true);
    prose->type = type;
    prose_capitalise(prose, start);
    prose_say(prose, "\"");
}

static void say_remove_ability(Prose *prose, const void *argument, Mention *mention) {
    prose_say(prose, "remove the ability ");
    prose_word(prose, ((const AbilityName *)argument)->id);
    say_then_target(prose, " from ", mention);
}

static void say_draw(Prose *prose, const void *argument, Mention *mention) {
    say_seat_verb(prose, mention, "draw ");
    say_cards(prose, argument);
}

static void say_discard(Prose *prose, const void *argument, Mention *mention) {
    const Expression *count = argument;
    const Phrase *target = mention->target;
    const bool seat = phrase_is(target, "owner") || phrase_is(target, "opponent") || phrase_is(target, "seats");
    if (!seat && (target->term || expression_is_absent(count))) {
        say_then_target(prose, "discard ", mention);
        return;
    }
    say_seat_verb(prose, mention, "discard ");
    say_cards(prose, count);
    prose_say(prose, " at random");
}

static void say_made(Prose *prose, const Making *making, Mention *mention, const char *verb) {
    prose_say(prose, verb);
    if (!expression_is_one(&making->count)) {
        say_amount(prose, &making->count, "copies");
        prose_say(prose, " of ");
    } else if (!making->template && !phrase_is(mention->target, "catalog")) {
        prose_say(prose, "a copy of ");
    }
    if (!making->template) {
        prose_mention(prose, mention);
        return;
    }
    prose_definition(prose, &making->template->definition);
    if (!is_own(mention)) say_then_target(prose, phrase_is(mention->target, "slots") ? " in " : " for ", mention);
}

void prose_zone(Prose *prose, const char *before, Zone zone) {
    prose_say(prose, before);
    prose_say(prose, zone == ZONE_DISCARD ? "discard pile" : card_zone_names[zone]);
}

static void say_create(Prose *prose, const void *argument, Mention *mention) {
    say_made(prose, argument, mention, "create ");
    prose_zone(prose, " in the ", ((const Making *)argument)->zone);
}

static void say_summon(Prose *prose, const void *argument, Mention *mention) {
    say_made(prose, argument, mention, "summon ");
}

static void say_transform(Prose *prose, const void *argument, Mention *mention) {
    const Template *template = ((const Making *)argument)->template;
    say_then_target(prose, template ? "transform " : "transform this into a copy of ", mention);
    if (template) prose_say(prose, " into ");
    if (template) prose_definition(prose, &template->definition);
}

static void say_send(Prose *prose, const void *argument, Mention *mention) {
    const Sending *sending = argument;
    say_then_target(prose, "send ", mention);
    const char *end = sending->top ? " to the top of the " : " to the bottom of the ";
    prose_zone(prose, sending->zone == ZONE_DECK ? end : " to the ", sending->zone);
}

static void say_change_owner(Prose *prose, const void *argument, Mention *mention) {
    const bool taken = ((const Handover *)argument)->to == HANDOVER_OWNER;
    say_then_target(prose, taken ? "take control of " : "give your opponent control of ", mention);
}

static void say_shuffle(Prose *prose, const void *argument, Mention *mention) {
    (void)argument;
    say_seat_verb(prose, mention, "shuffle the deck");
}

static void say_gain(Prose *prose, Expression amount, const char *unit) {
    const bool lost = !amount.phrase.term && amount.constant < 0;
    amount.constant = int_abs(amount.constant);
    prose_say(prose, lost ? "lose " : "gain ");
    say_amount(prose, &amount, unit);
}

static void say_mana(Prose *prose, const void *argument, Mention *mention) {
    const ManaGain *gain = argument;
    say_seat_verb(prose, mention, "");
    if (!expression_is_absent(&gain->amount) || expression_is_absent(&gain->max)) say_gain(prose, gain->amount, "mana");
    if (!expression_is_absent(&gain->amount) && !expression_is_absent(&gain->max)) prose_say(prose, " and ");
    if (!expression_is_absent(&gain->max)) say_gain(prose, gain->max, "maximum mana");
}

static void say_party(Prose *prose, const char *before, const Phrase *target) {
    say_then_target(prose, before, &(Mention){target, &(Phrase){0}, &(Phrases){0}, false});
}

static void say_attack(Prose *prose, const void *argument, Mention *mention) {
    const Phrase *by = &((const Assault *)argument)->by;
    if (by->term) say_party(prose, "have ", by);
    say_then_target(prose, by->term ? " attack " : "attack ", mention);
}

static void say_exhaust(Prose *prose, const void *argument, Mention *mention) {
    say_then_target(prose, *(const bool *)argument ? "exhaust " : "ready ", mention);
}

static void say_transfer(Prose *prose, const void *argument, Mention *mention) {
    const Transfer *transfer = argument;
    const bool all = !transfer->amount.phrase.term && transfer->amount.constant == NUM_LIMIT;
    prose_say(prose, all ? "take all " : "take up to ");
    if (!all) prose_number(prose, &transfer->amount);
    if (!all) prose_say(prose, " ");
    if (transfer->stat.word) prose_word(prose, transfer->stat.word);
    say_then_target(prose, " from ", mention);
    if (transfer->to.term) say_party(prose, " for ", &transfer->to);
}

static void say_scale(Prose *prose, const void *argument, Mention *mention) {
    (void)mention;
    prose_say(prose, "multiply its effect by ");
    prose_number(prose, argument);
}

static void say_roll(Prose *prose, const void *argument, Mention *mention) {
    (void)mention;
    prose_say(prose, "roll a die with ");
    say_amount(prose, argument, "sides");
}

static void say_also(Prose *prose, const void *argument, Mention *mention) {
    (void)mention;
    const Also *also = argument;
    prose_effects(prose, &also->effects, &(Mention){&also->target, &also->pick, &also->where, false});
}

static const struct {
    const char *term;
    void (*say)(Prose *prose, const void *argument, Mention *mention);
    const char *verb; // in place of `say`, for an effect with no argument
} sayings[] = {
    {"damage", .say = say_damage},
    {"heal", .say = say_heal},
    {"status", .say = say_status},
    {"remove_status", .say = say_remove_status},
    {"add", .say = say_add},
    {"set", .say = say_set},
    {"reset", .say = say_reset},
    {"add_trait", .say = say_add_trait},
    {"remove_trait", .say = say_remove_trait},
    {"add_ability", .say = say_add_ability},
    {"remove_ability", .say = say_remove_ability},
    {"draw", .say = say_draw},
    {"discard", .say = say_discard},
    {"create", .say = say_create},
    {"summon", .say = say_summon},
    {"transform", .say = say_transform},
    {"send", .say = say_send},
    {"change_owner", .say = say_change_owner},
    {"shuffle", .say = say_shuffle},
    {"mana", .say = say_mana},
    {"attack", .say = say_attack},
    {"exhaust", .say = say_exhaust},
    {"transfer", .say = say_transfer},
    {"scale", .say = say_scale},
    {"roll", .say = say_roll},
    {"also", .say = say_also},
    {"destroy", .verb = "destroy "},
    {"redirect", .verb = "redirect the attack to "},
};

static void say_effect(Prose *prose, const Phrase *effect, Mention *mention) {
    for (size_t i = 0; i < COUNT_OF(sayings); i++) {
        if (!phrase_is(effect, sayings[i].term)) continue;
        if (sayings[i].say) sayings[i].say(prose, effect->argument, mention);
        if (sayings[i].verb) say_then_target(prose, sayings[i].verb, mention);
        return;
    }
    prose_name(prose, effect->term->name);
    if (phrase_is(effect, "cancel") && !mention->target->term)
        prose_say(prose, " it");
    else
        say_then_target(prose, " ", mention);
}

// A signal is for the host, and means nothing to a player.
uint32_t effects_worth_saying(const Phrases *effects) {
    uint32_t count = 0;
    EACH(const Phrase, effect, *effects) count += !phrase_is(effect, "signal");
    return count;
}

void prose_effects(Prose *prose, const Phrases *effects, Mention *mention) {
    const uint32_t count = effects_worth_saying(effects);
    uint32_t said = 0;
    EACH(const Phrase, effect, *effects) {
        if (phrase_is(effect, "signal") || prose_is_full(prose)) continue;
        prose_say(prose, prose_separator(said++, count));
        say_effect(prose, effect, mention);
    }
}
