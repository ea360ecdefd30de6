// The sentences of rules text: one for each ability, after the card's keywords.
#include "rulesets/cards/view/text.h"

#include "rulesets/cards/rules/duel.h"

static void say_cost(Prose *prose, const CardAbility *ability) {
    prose_say(prose, ability->cost.count ? "pay " : "");
    for (uint32_t i = 0; i < ability->cost.count; i++) {
        const StatChange *part = &ability->cost.items[i];
        const Phrase *amount = &part->amount.phrase;
        prose_say(prose, prose_separator(i, ability->cost.count));
        if (amount->term && term_is_stat(amount->term) && ((const StatName *)amount->argument)->word == part->name.word)
            prose_say(prose, "X");
        else
            prose_number(prose, &part->amount);
        prose_say(prose, " ");
        prose_word(prose, part->name.word);
    }
    if (ability->exhaust) prose_say(prose, ability->cost.count ? ", exhaust" : "exhaust");
    prose_say(prose, ability->cost.count || ability->exhaust ? ": " : "use: ");
}

static const char *const openings[][2] = {
    // For a card in play, and for a secret.
    [TRIGGER_ONGOING] = {"aura: ", "aura: "},
    [TRIGGER_PLAY] = {"when played, ", "when played, "},
    [TRIGGER_PLAY_OTHER] = {"when another card is played, ", "when your opponent plays a card, "},
    [TRIGGER_TURN_START] = {"at the start of each turn, ", "at the start of your opponent's turn, "},
    [TRIGGER_TURN_END] = {"at the end of each turn, ", "at the end of your opponent's turn, "},
    [TRIGGER_BEFORE_ATTACK] = {"before this attacks, ", "before an enemy attacks, "},
    [TRIGGER_AFTER_ATTACK] = {"after this attacks, ", "after an enemy attacks, "},
    [TRIGGER_BEFORE_DEFEND] = {"before this is attacked, ", "before an enemy attacks, "},
    [TRIGGER_AFTER_DEFEND] = {"after this is attacked, ", "after an enemy attacks, "},
    [TRIGGER_KILL] = {"when this kills a card, ", "when an enemy kills a card, "},
    [TRIGGER_DEATH] = {"when this dies, ", "when a card dies, "},
    [TRIGGER_DEATH_OTHER] = {"when another card dies, ", "when a card dies, "},
    [TRIGGER_BEFORE_PLAY] = {"before a card is played, ", "before your opponent plays a card, "},
    [TRIGGER_BEFORE_DAMAGE] = {"before this takes damage, ", "before your side takes damage, "},
    [TRIGGER_AFTER_DAMAGE] = {"after this takes damage, ", "after your side takes damage, "},
};

static bool is_own_turn_only(const Ability *ability) {
    const int32_t trigger = ability_trigger(ability);
    return (trigger == TRIGGER_TURN_START || trigger == TRIGGER_TURN_END) && ability->when.count == 1 &&
           phrase_is(&ability->when.items[0], "own_turn");
}

static void say_trigger(Prose *prose, const Ability *ability) {
    const int32_t trigger = ability_trigger(ability);
    if (trigger == TRIGGER_NONE || trigger == TRIGGER_ACTIVATE) {
        say_cost(prose, card_ability(ability));
    } else if (trigger == TRIGGER_EVENT) {
        prose_say(prose, "on each \"");
        prose_word(prose, *(const Word *)ability->trigger.argument);
        prose_say(prose, "\" event, ");
    } else if (is_own_turn_only(ability)) {
        prose_say(prose, trigger == TRIGGER_TURN_START ? "at the start of your turn, " : "at the end of your turn, ");
    } else if ((size_t)trigger >= COUNT_OF(openings)) {
        prose_say(prose, ability->trigger.term->name);
        prose_say(prose, ": ");
    } else if (trigger != TRIGGER_PLAY || prose->type != TYPE_SPELL) {
        prose_say(prose, openings[trigger][prose->type == TYPE_SECRET]);
    }
    for (Zone zone = 0; zone < ZONE_COUNT; zone++) {
        const uint32_t zones = card_ability(ability)->zones;
        if (zones & BIT(zone)) prose_zone(prose, zones & (BIT(zone) - 1) ? " or the " : "while this is in the ", zone);
    }
    if (card_ability(ability)->zones) prose_say(prose, ", ");
}

static void say_provisos(Prose *prose, const Ability *ability, bool whole) {
    if (prose_has_conditions(&ability->when) && !(whole && is_own_turn_only(ability))) {
        prose_say(prose, "if ");
        prose_conditions(prose, &ability->when, "this");
        prose_say(prose, ", ");
    }
    if (expression_is_one(&ability->chance)) return;
    prose_say(prose, "with a chance of ");
    if (ability->chance.phrase.term)
        prose_number(prose, &ability->chance);
    else
        prose_num(prose, ability->chance.constant * 100);
    prose_say(prose, ability->chance.phrase.term ? ", " : "%, ");
}

static void say_body(Prose *prose, const Ability *ability) {
    const CardAbility *own = card_ability(ability);
    prose_effects(prose, &ability->effects, &(Mention){&ability->target, &ability->pick, &ability->where, false});
    for (uint32_t i = 0; i < own->options.count && !prose_is_full(prose); i++) {
        prose_say(prose, i ? "; or " : "choose one: ");
        prose_ability(prose, own->options.items[i], false);
    }
    if (!expression_is_one(&ability->repeat)) {
        prose_say(prose, ", ");
        prose_number(prose, &ability->repeat);
        prose_say(prose, " times");
    }
    const bool said = effects_worth_saying(&ability->effects) || own->options.count;
    for (uint32_t i = 0; i < ability->then.count && !prose_is_full(prose); i++) {
        if (said || i) prose_say(prose, "; then ");
        prose_ability(prose, ability->then.items[i], false);
    }
    if (!said && !ability->then.count) prose_say(prose, "do nothing");
}

// `whole` is with its trigger or cost, which an option or a follow-up does not have.
void prose_ability(Prose *prose, const Ability *ability, bool whole) {
    if (card_ability(ability)->text) {
        prose_say(prose, card_ability(ability)->text);
        return;
    }
    bool again = prose->depth == TEXT_DEPTH_LIMIT;
    for (uint32_t i = 0; i < prose->depth; i++) again |= prose->open[i] == ability;
    if (again) {
        prose_say(prose, whole ? "this ability" : "repeat this");
        return;
    }
    prose->open[prose->depth++] = ability;
    if (whole) say_trigger(prose, ability);
    say_provisos(prose, ability, whole);
    say_body(prose, ability);
    prose->depth--;
}

static size_t begin_sentence(Prose *prose) {
    if (prose->out->size) prose_say(prose, " ");
    return prose->out->size;
}

static void end_sentence(Prose *prose, size_t start) {
    prose_capitalise(prose, start);
    if (prose->out->size && prose->out->data[prose->out->size - 1] != '.') prose_say(prose, ".");
}

void text_of_template(const CardGame *game, const Template *template, Buffer *out) {
    Prose prose = {game, out, template->type, .depth = 0};
    EACH(const PrintedStatus, printed, template->statuses) {
        const size_t start = begin_sentence(&prose);
        prose_status(&prose, printed->status, &(Expression){.constant = printed->value});
        prose_duration(&prose, &(Expression){.constant = NUM(printed->duration)});
        end_sentence(&prose, start);
    }
    EACH(const CounterValue, counter, template->stats) {
        const size_t start = begin_sentence(&prose);
        prose_word(&prose, counter->name);
        prose_say(&prose, " ");
        prose_num(&prose, counter->value);
        end_sentence(&prose, start);
    }
    EACH(const Ability *const, ability, template->abilities) {
        const size_t start = begin_sentence(&prose);
        prose_ability(&prose, *ability, true);
        end_sentence(&prose, start);
    }
}

void text_write_ability(State *state, const Ability *ability, JsonWriter *writer, const char *key) {
    Buffer text = {.allocator = &state->game->allocator};
    Prose prose = {duel_game(duel_of(state)), &text, TYPE_CHARACTER, .depth = 0};
    prose_ability(&prose, ability, ability->trigger.term || card_ability(ability)->cost.count);
    end_sentence(&prose, 0);
    json_write_string(writer, key, buffer_text(&text));
    if (text.failed) writer->out->failed = true;
    buffer_free(&text);
}
