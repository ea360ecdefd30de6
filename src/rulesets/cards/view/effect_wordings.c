// The effects of card games, in rules text.
#include "rulesets/cards/content/terms.h"
#include "rulesets/cards/view/wordings.h"

static void say_card_count(AbilityDescriber *describer, const Expression *count) {
    if (expression_is_one(count) || expression_is_zero(count))
        say_text(describer, "a card");
    else
        say_amount(describer, count, "cards");
}

static void say_reset(AbilityDescriber *describer, const void *argument, TargetMention *mention) {
    const ResetEffect *reset = argument;
    say_text(describer, "reset ");
    if (!reset->stats.count) say_target(describer, "the stats of ", mention);
    for (uint32_t i = 0; i < reset->stats.count; i++) {
        say_separator(describer, i, reset->stats.count, " and ");
        say_stat_of(describer, &reset->stats.items[i], mention);
    }
}

static void say_traits(AbilityDescriber *describer, const void *argument) {
    const Traits *traits = argument;
    say_text(describer, traits->count == 1 ? "the trait " : "the traits ");
    for (uint32_t i = 0; i < traits->count; i++) {
        say_separator(describer, i, traits->count, " and ");
        say_word(describer, traits->items[i]);
    }
}

static void say_remove_trait(AbilityDescriber *describer, const void *argument, TargetMention *mention) {
    say_text(describer, "remove ");
    say_traits(describer, argument);
    say_target(describer, " from ", mention);
}

// It is worded for the character that gets it.
static void say_quoted_ability(AbilityDescriber *describer, const void *argument) {
    AbilityDescriber inner = *describer;
    inner.voice = TYPE_CHARACTER;
    inner.self_is_seat = false;
    say_text(&inner, "\"");
    const size_t start = inner.out->size;
    say_ability(&inner, *(const Ability *const *)argument, true);
    sentence_capitalise(&inner, start);
    say_text(&inner, "\"");
}

static void say_remove_ability(AbilityDescriber *describer, const void *argument, TargetMention *mention) {
    say_text(describer, "remove the ability ");
    say_word(describer, ((const RemoveAbilityEffect *)argument)->id);
    say_target(describer, " from ", mention);
}

static void say_draw(AbilityDescriber *describer, const void *argument, TargetMention *mention) {
    say_seat_verb(describer, mention, "draw ");
    say_card_count(describer, argument);
}

static void say_discard(AbilityDescriber *describer, const void *argument, TargetMention *mention) {
    const Expression *count = argument;
    const bool by_own_seat = !mention->target->term && !expression_is_zero(count);
    if (!by_own_seat && !target_wording(describer, mention->target)->seat) {
        say_target(describer, "discard ", mention);
        return;
    }
    say_seat_verb(describer, mention, "discard ");
    say_card_count(describer, count);
    say_text(describer, " at random");
}

static void say_new_cards(AbilityDescriber *describer, const CreateEffect *create, TargetMention *mention) {
    if (!expression_is_one(&create->count)) {
        say_amount(describer, &create->count, create->exact ? "exact copies" : "copies");
        say_text(describer, " of ");
    } else if (!create->template && !phrase_is(mention->target, "catalog")) {
        say_text(describer, create->exact ? "an exact copy of " : "a copy of ");
    }
    if (!create->template) {
        say_target(describer, "", mention);
        return;
    }
    say_definition(describer, &create->template->definition);
    const bool is_own =
        !mention->target->term || phrase_is(mention->target, "self") || mention_is_own_seat(describer, mention);
    if (!is_own) say_target(describer, phrase_is(mention->target, "slots") ? " in " : " for ", mention);
}

static void say_create(AbilityDescriber *describer, const void *argument, TargetMention *mention) {
    const CardZone zone = ((const CreateEffect *)argument)->zone;
    say_text(describer, "create ");
    say_new_cards(describer, argument, mention);
    say_card_zone(describer, zone == ZONE_BOARD ? " on the " : " in the ", zone);
}

static void say_card_summon(AbilityDescriber *describer, const void *argument, TargetMention *mention) {
    say_text(describer, "summon ");
    say_new_cards(describer, argument, mention);
}

static void say_transform(AbilityDescriber *describer, const void *argument, TargetMention *mention) {
    const CardTemplate *template = ((const CreateEffect *)argument)->template;
    if (!template) {
        say_target(describer, "transform this into a copy of ", mention);
        return;
    }
    say_target(describer, "transform ", mention);
    say_text(describer, " into ");
    say_definition(describer, &template->definition);
}

static void say_send(AbilityDescriber *describer, const void *argument, TargetMention *mention) {
    const SendEffect *send = argument;
    say_target(describer, "send ", mention);
    const char *end = send->top ? " to the top of the " : " to the bottom of the ";
    say_card_zone(describer, ((const CardGame *)describer->game)->ordered_zones & BIT(send->zone) ? end : " to the ",
                  send->zone);
}

static void say_reveal(AbilityDescriber *describer, const void *argument, TargetMention *mention) {
    const RevealEffect *reveal = argument;
    say_seat_verb(describer, mention, "move ");
    if (reveal->until.count && expression_is_zero(&reveal->count))
        say_text(describer, "cards");
    else
        say_card_count(describer, &reveal->count);
    say_card_zone(describer, " from the top of the deck to the ", reveal->to);
    if (!reveal->until.count) return;
    const bool outer_in_where = describer->in_where;
    describer->in_where = true;
    say_text(describer, " until ");
    say_conditions(describer, &reveal->until, "one");
    describer->in_where = outer_in_where;
}

static void say_free_play(AbilityDescriber *describer, const void *argument, TargetMention *mention) {
    const Expression *times = &((const PlayEffect *)argument)->times;
    say_target(describer, "play ", mention);
    if (expression_is_one(times)) return;
    say_text(describer, " ");
    say_amount(describer, times, "times");
}

static void say_card_move(AbilityDescriber *describer, const void *argument, TargetMention *mention) {
    TargetMention moved = mention_of(&((const MoveEffect *)argument)->card);
    say_target(describer, "move ", &moved);
    say_target(describer, " to ", mention);
}

static void say_change_owner(AbilityDescriber *describer, const void *argument, TargetMention *mention) {
    const bool taken = ((const ChangeOwnerEffect *)argument)->to == TO_OWNER;
    say_target(describer, taken ? "take control of " : "give your opponent control of ", mention);
}

static void say_shuffle(AbilityDescriber *describer, const void *argument, TargetMention *mention) {
    (void)argument;
    say_seat_verb(describer, mention, "shuffle the deck");
}

static void say_gain_or_loss(AbilityDescriber *describer, Expression amount, const char *unit) {
    say_text(describer, !amount.phrase.term && amount.constant < 0 ? "lose " : "gain ");
    amount.constant = int_abs(amount.constant);
    say_amount(describer, &amount, unit);
}

static void say_mana(AbilityDescriber *describer, const void *argument, TargetMention *mention) {
    const ManaEffect *gain = argument;
    const bool has_amount = !expression_is_zero(&gain->amount), has_max = !expression_is_zero(&gain->max);
    say_seat_verb(describer, mention, "");
    if (has_amount || !has_max) say_gain_or_loss(describer, gain->amount, "mana");
    if (has_amount && has_max) say_text(describer, " and ");
    if (has_max) say_gain_or_loss(describer, gain->max, "maximum mana");
}

static void say_other_target(AbilityDescriber *describer, const char *before, const Phrase *target) {
    TargetMention mention = mention_of(target);
    say_target(describer, before, &mention);
}

static void say_forced_attack(AbilityDescriber *describer, const void *argument, TargetMention *mention) {
    const Phrase *by = &((const AttackEffect *)argument)->by;
    if (by->term) say_other_target(describer, "have ", by);
    say_target(describer, by->term ? " attack " : "attack ", mention);
}

static void say_exhaust(AbilityDescriber *describer, const void *argument, TargetMention *mention) {
    say_target(describer, *(const bool *)argument ? "exhaust " : "ready ", mention);
}

static void say_transfer(AbilityDescriber *describer, const void *argument, TargetMention *mention) {
    const TransferEffect *transfer = argument;
    if (!transfer->amount.phrase.term && transfer->amount.constant == NUM_LIMIT) {
        say_text(describer, "take all ");
    } else {
        say_text(describer, "take up to ");
        say_number(describer, &transfer->amount);
        say_text(describer, " ");
    }
    say_stat_name(describer, &transfer->stat);
    say_target(describer, " from ", mention);
    if (transfer->to.term) say_other_target(describer, " for ", &transfer->to);
}

// What `cancel` and `scale` act on follows from the innermost trigger.
static int32_t described_trigger(const AbilityDescriber *describer) {
    for (uint32_t depth = describer->depth; depth > 0; depth--)
        if (describer->open[depth - 1]->trigger.term) return ability_trigger(describer->open[depth - 1]);
    return TRIGGER_NONE;
}

static void say_cancel(AbilityDescriber *describer, const void *argument, TargetMention *mention) {
    (void)argument, (void)mention;
    switch (described_trigger(describer)) {
    case CARD_TRIGGER_BEFORE_DAMAGE: say_text(describer, "prevent the damage"); break;
    case CARD_TRIGGER_BEFORE_HEAL: say_text(describer, "prevent the healing"); break;
    case CARD_TRIGGER_BEFORE_ATTACK:
    case CARD_TRIGGER_BEFORE_DEFEND: say_text(describer, "cancel the attack"); break;
    default: say_text(describer, "cancel it"); break;
    }
}

static void say_scale(AbilityDescriber *describer, const void *argument, TargetMention *mention) {
    (void)mention;
    const bool of_damage = described_trigger(describer) == CARD_TRIGGER_BEFORE_DAMAGE;
    if (described_trigger(describer) == CARD_TRIGGER_BEFORE_HEAL)
        say_text(describer, "multiply the healing by ");
    else
        say_text(describer, of_damage ? "multiply the damage by " : "multiply its damage and healing by ");
    say_number(describer, argument);
}

static void say_redirect(AbilityDescriber *describer, const void *argument, TargetMention *mention) {
    (void)argument;
    const bool of_card = described_trigger(describer) == CARD_TRIGGER_BEFORE_PLAY;
    say_target(describer, of_card ? "redirect that card to " : "redirect the attack to ", mention);
}

static void say_also(AbilityDescriber *describer, const void *argument, TargetMention *mention) {
    (void)mention;
    const AlsoEffect *also = argument;
    say_effects(describer, &also->effects, (TargetMention){&also->target, &also->pick, &also->where});
}

const EffectWording card_effect_wordings[CARD_EFFECT_WORDING_COUNT] = {
    {"reset", .say = say_reset},
    {"add_trait", .gift = say_traits},
    {"remove_trait", .say = say_remove_trait},
    {"add_ability", .gift = say_quoted_ability},
    {"remove_ability", .say = say_remove_ability},
    {"draw", .say = say_draw},
    {"discard", .say = say_discard},
    {"create", .say = say_create},
    {"summon", .say = say_card_summon},
    {"transform", .say = say_transform},
    {"send", .say = say_send},
    {"change_owner", .say = say_change_owner},
    {"shuffle", .say = say_shuffle},
    {"mana", .say = say_mana},
    {"attack", .say = say_forced_attack},
    {"exhaust", .say = say_exhaust},
    {"transfer", .say = say_transfer},
    {"cancel", .say = say_cancel},
    {"scale", .say = say_scale},
    {"also", .say = say_also},
    {"redirect", .say = say_redirect},
    {"reveal", .say = say_reveal},
    {"play", .say = say_free_play},
    {"move", .say = say_card_move},
};
