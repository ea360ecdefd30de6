// The triggers, conditions, targets, costs and durations of card games, in rules text.
#include "rulesets/cards/view/wordings.h"

#include "rulesets/cards/content/terms.h"
#include "rulesets/cards/rules/choices.h"

void say_card_zone(AbilityDescriber *describer, const char *before, CardZone zone) {
    say_text(describer, before);
    const DeclaredZone *declared = declared_zone((const CardGame *)describer->game, zone);
    if (declared)
        say_definition(describer, &declared->definition);
    else
        say_text(describer, zone == ZONE_DISCARD ? "discard pile" : card_zone_names[zone]);
}

static void say_in_zones(AbilityDescriber *describer, const void *argument) {
    bool begun = false;
    for (CardZone zone = 0; zone < ZONE_COUNT; zone++) {
        if (!(*(const uint32_t *)argument & BIT(zone))) continue;
        if (begun) say_text(describer, " or ");
        say_card_zone(describer, zone == ZONE_BOARD ? "on the " : "in the ", zone);
        begun = true;
    }
}

static void say_slot_distance(AbilityDescriber *describer, const void *argument) {
    say_text(describer, "within ");
    say_amount(describer, argument, expression_is_one(argument) ? "slot" : "slots");
    say_text(describer, " of this");
}

// Players count from 1.
static void say_slot_span(AbilityDescriber *describer, const char *unit, int32_t from, int32_t to) {
    say_text(describer, unit);
    say_text(describer, from == to ? " " : "s ");
    say_num(describer, NUM(from + INT64_C(1)));
    if (from == to) return;
    say_text(describer, " to ");
    say_num(describer, NUM(to + INT64_C(1)));
}

static void say_slot_range(AbilityDescriber *describer, const void *argument) {
    const SlotRange *range = argument;
    const CardRules *rules = &((const CardGame *)describer->game)->rules;
    const bool all_rows = range->from.row <= 0 && range->to.row >= rules->rows - 1;
    const bool all_columns = range->from.column <= 0 && range->to.column >= rules->columns - 1;
    say_text(describer, "in ");
    if (all_rows || !all_columns) say_slot_span(describer, "column", range->from.column, range->to.column);
    if (!all_rows) say_slot_span(describer, all_columns ? "row" : " of row", range->from.row, range->to.row);
}

static void say_adjacent_to(AbilityDescriber *describer, const void *argument) {
    TargetMention mention = mention_of(argument);
    if (phrase_is(argument, "chosen"))
        say_text(describer, "next to the target");
    else
        say_target(describer, "next to ", &mention);
}

static void say_die_faces(AbilityDescriber *describer, const void *argument) {
    const DieFaces *faces = argument;
    say_text(describer, "a roll of ");
    for (uint32_t i = 0; i < faces->count; i++) {
        say_separator(describer, i, faces->count, " or ");
        say_num(describer, faces->items[i]);
    }
}

static const ConditionWording card_condition_wordings[] = {
    {"character", FORM_NOUN, "character"},
    {"artifact", FORM_NOUN, "artifact"},
    {"spell", FORM_NOUN, "spell"},
    {"secret", FORM_NOUN, "secret"},
    {"equipment", FORM_NOUN, "equipment card"},
    {"hero", FORM_NOUN, "hero", .plural = "heroes"},
    {"seat", FORM_NOUN, "player"},
    {"equipped", FORM_ADJECTIVE, "equipped"},
    {"exhausted", FORM_ADJECTIVE, "exhausted"},
    {"adjacent", FORM_ADJECTIVE, "adjacent"},
    {"empty", FORM_ADJECTIVE, "empty"},
    {"own", FORM_PLACE, "under your control"},
    {"same_row", FORM_PLACE, "in this row"},
    {"same_column", FORM_PLACE, "in this column"},
    {"zone", FORM_PLACE, .say = say_in_zones},
    {"distance", FORM_PLACE, .say = say_slot_distance},
    {"adjacent_to", FORM_PLACE, .say = say_adjacent_to},
    {"range", FORM_PLACE, .say = say_slot_range},
    {"own_turn", FORM_MOMENT, "your turn", .opening = "on your turn"},
    {"once_per_turn", FORM_MOMENT, "the first time this turn", .opening = "once per turn"},
    {"rolled", FORM_MOMENT, .say = say_die_faces},
};

static const TargetWording card_target_wordings[] = {
    {"owner", "you", .seat = true},
    {"opponent", "your opponent", .seat = true},
    {"seats", .noun = "player", .seat = true},
    {"board", .place = "on the board", .usual_place = true},
    {"hand", .place = "in hand"},
    {"deck", .place = "in the deck"},
    {"discard", .place = "in the discard pile"},
    {"secrets", .noun = "secret"},
    {"equipped", .noun = "worn equipment card"},
    {"market", .place = "in the market"},
    {"all", .place = "anywhere", .usual_place = true},
    {"slots", .noun = "slot"},
    {"catalog", .place = "from the catalog"},
    {"zone", .say_place = say_in_zones},
    {"bearer", "its bearer"},
    {"other", "the other card"},
    {"last_played", "the last card played"},
    {"last_targeted", "the last target"},
    {"last_destroyed", "the last card to die"},
    {"last_summoned", "the new card"},
    {"chosen", .noun = "target", .single = true},
    {"ask", .noun = "target", .single = true},
};

static const NumberWording card_number_wordings[] = {
    {"x", "X", .leads = true}, {"distance", "the distance"}, {"empty_piles", "the number of empty piles"}};

// A trigger is heard differently by a card in play, by a secret, and by a seat or its hero.
typedef struct CardTriggerWordings {
    TriggerWording card, secret, seat; // the last two are the first if they have no text
} CardTriggerWordings;

#define SECRET_ON_ATTACK(when) \
    { when " @ attacks", "enemy", .triggerer = "the attacker", .second = "the defender" }

static const CardTriggerWordings card_trigger_wordings[] = {
    [CARD_TRIGGER_PLAY] = {{"when played"}},
    [CARD_TRIGGER_PLAY_OTHER] = {{"when @ is played", .other = true, .second = "its target"},
                                 {"when your opponent plays @", .second = "its target"},
                                 {"when @ is played", .second = "its target"}},
    [CARD_TRIGGER_TURN_START] = {{"at the start of each turn", "player"},
                                 {"at the start of your opponent's turn", "player"}},
    [CARD_TRIGGER_TURN_END] = {{"at the end of each turn", "player"}, {"at the end of your opponent's turn", "player"}},
    [CARD_TRIGGER_BEFORE_ATTACK] = {{"before this attacks", .triggerer = "the defender"}, SECRET_ON_ATTACK("before")},
    [CARD_TRIGGER_AFTER_ATTACK] = {{"after this attacks", .triggerer = "the defender"}, SECRET_ON_ATTACK("after")},
    [CARD_TRIGGER_BEFORE_DEFEND] = {{"before this is attacked", .triggerer = "the attacker"},
                                    SECRET_ON_ATTACK("before"),
                                    {"before you are attacked", .triggerer = "the attacker"}},
    [CARD_TRIGGER_AFTER_DEFEND] = {{"after this is attacked", .triggerer = "the attacker"},
                                   SECRET_ON_ATTACK("after"),
                                   {"after you are attacked", .triggerer = "the attacker"}},
    [CARD_TRIGGER_KILL] = {{"when this kills @"},
                           {"when @ kills a card", "enemy", .triggerer = "the killer", .second = "the victim"}},
    [CARD_TRIGGER_DEATH] = {{"when this dies", .second = "its killer"}, {"when @ dies", .second = "its killer"}},
    [CARD_TRIGGER_DEATH_OTHER] = {{"when @ dies", .other = true, .second = "its killer"},
                                  {"when @ dies", .second = "its killer"},
                                  {"when @ dies", .second = "its killer"}},
    [CARD_TRIGGER_BEFORE_PLAY] = {{"before @ is played", .second = "its target"},
                                  {"before your opponent plays @", .second = "its target"}},
    [CARD_TRIGGER_BEFORE_DAMAGE] = {{"before this takes damage", .triggerer = "its source"},
                                    {"before your side takes damage", .triggerer = "its source",
                                     .second = "the victim"},
                                    {"before you take damage", .triggerer = "its source"}},
    [CARD_TRIGGER_AFTER_DAMAGE] = {{"after this takes damage", .triggerer = "its source"},
                                   {"after your side takes damage", .triggerer = "its source", .second = "the victim"},
                                   {"after you take damage", .triggerer = "its source"}},
    [CARD_TRIGGER_BEFORE_HEAL] = {{"before @ heals", "card or player", .triggerer = "the healer",
                                   .second = "the one it heals"}},
};

static const TriggerWording card_event_wordings[] = {
    [EVENT_VICTORY] = {"when the game is won"},
    [EVENT_DEFEAT] = {"when the game is lost"},
    [EVENT_DAMAGED] = {"whenever @ takes damage", "card or player", .triggerer = "the victim", .second = "its source"},
    [EVENT_HEALED] = {"whenever @ is healed", "card or player", .second = "the healer"},
    [EVENT_DIED] = {"whenever @ dies", .second = "its killer"},
    [EVENT_STATUS_ADDED] = {"whenever @ gains a status", "card or player"},
    [EVENT_STATUS_REMOVED] = {"whenever @ loses a status", "card or player"},
    [EVENT_SHIELD_CHANGED] = {"whenever the shield of @ changes", "card or player"},
    [EVENT_ELIMINATED] = {"whenever a player is eliminated", "player"},
    [EVENT_ROLLED] = {"whenever @ rolls a die"},
    [CARD_EVENT_PLAYED] = {"whenever @ is played", .second = "its target"},
    [CARD_EVENT_DRAWN] = {"whenever @ is drawn"},
    [CARD_EVENT_DRAW_FAILED] = {"whenever @ has no card to draw", "player"},
    [CARD_EVENT_SUMMONED] = {"whenever @ is summoned", .second = "its summoner"},
    [CARD_EVENT_CREATED] = {"whenever @ is created", .second = "its creator"},
    [CARD_EVENT_DISCARDED] = {"whenever @ is discarded"},
    [CARD_EVENT_SENT] = {"whenever @ is sent to another zone"},
    [CARD_EVENT_TRANSFORMED] = {"whenever a card is transformed into @"},
    [CARD_EVENT_OWNER_CHANGED] = {"whenever @ changes sides"},
    [CARD_EVENT_SHUFFLED] = {"whenever @ shuffles", "player"},
    [CARD_EVENT_MOVED] = {"whenever @ moves"},
    [CARD_EVENT_USED] = {"whenever @ uses an ability", "card or player", .second = "its target"},
    [CARD_EVENT_ATTACK_DECLARED] = {"before @ attacks", .triggerer = "the attacker", .second = "the defender"},
    [CARD_EVENT_ATTACK_REDIRECTED] = {"whenever the attack of @ is redirected", .triggerer = "the attacker",
                                      .second = "the defender"},
    [CARD_EVENT_ATTACK_RESOLVED] = {"after @ attacks", .triggerer = "the attacker", .second = "the defender"},
    [CARD_EVENT_SECRET_REVEALED] = {"whenever @ is revealed", "secret"},
    [CARD_EVENT_CANCELLED] = {"whenever @ or its attack is cancelled"},
    [CARD_EVENT_CHOICE_OFFERED] = {"whenever @ is offered a choice", "player"},
    [CARD_EVENT_TURN_STARTED] = {"before @ draws for the turn", "player"},
    [CARD_EVENT_TURN_ENDED] = {"whenever @ ends a turn", "player"},
    [CARD_EVENT_CHOSEN] = {"whenever a choice is made for @", .second = "what was chosen"},
    [CARD_EVENT_INTENT] = {"whenever @ announces a move"},
    [CARD_EVENT_BOUGHT] = {"whenever @ is bought"},
};

static bool has_own_turn_condition(const Ability *ability) {
    EACH(const Phrase, condition, ability->when)
        if (phrase_is(condition, "own_turn")) return true;
    return false;
}

// A character hears of "another character", but of "a spell".
static bool triggerer_may_be_alike(const Ability *ability, CardType type) {
    EACH(const Phrase, condition, ability->when)
        if (phrase_is(condition, "triggerer") &&
            !(filter_of_conditions(condition->argument).possible & filter_bit(false, type)))
            return false;
    return true;
}

static TriggerWording word_card_trigger(const AbilityDescriber *describer, const Ability *ability) {
    const int32_t trigger = ability_trigger(ability);
    const CardType type = (CardType)describer->voice;
    if (trigger == TRIGGER_EVENT) {
        const Word event = *(const Word *)ability->trigger.argument;
        return event < COUNT_OF(card_event_wordings) ? card_event_wordings[event] : (TriggerWording){0};
    }
    if (trigger == CARD_TRIGGER_PLAY && type == TYPE_SPELL) return (TriggerWording){0};
    if ((trigger == CARD_TRIGGER_TURN_START || trigger == CARD_TRIGGER_TURN_END) && has_own_turn_condition(ability)) {
        const char *text = trigger == CARD_TRIGGER_TURN_START ? "at the start of your turn" : "at the end of your turn";
        return (TriggerWording){text, "player", .own_moment = "own_turn"};
    }
    if ((size_t)trigger >= COUNT_OF(card_trigger_wordings)) return (TriggerWording){0};
    const CardTriggerWordings *wordings = &card_trigger_wordings[trigger];
    if (type == TYPE_SECRET && wordings->secret.text) return wordings->secret;
    if ((type == TYPE_SEAT || type == TYPE_HERO) && wordings->seat.text) return wordings->seat;
    TriggerWording wording = wordings->card;
    wording.other = wording.other && triggerer_may_be_alike(ability, type);
    return wording;
}

static void say_activation_cost(AbilityDescriber *describer, const CardAbility *ability) {
    for (uint32_t i = 0; i < ability->cost.count; i++) {
        const StatChange *part = &ability->cost.items[i];
        const Phrase *amount = &part->amount.phrase;
        const bool is_all =
            amount->term && term_is_stat(amount->term) && ((const StatName *)amount->argument)->word == part->name.word;
        if (!i) say_text(describer, "pay ");
        say_separator(describer, i, ability->cost.count, " and ");
        if (is_all)
            say_text(describer, "X");
        else
            say_number(describer, &part->amount);
        say_text(describer, " ");
        say_word(describer, part->name.word);
    }
    if (ability->exhaust) say_text(describer, ability->cost.count ? ", exhaust" : "exhaust");
    say_text(describer, ability->cost.count || ability->exhaust ? ": " : "use: ");
}

static void say_card_opening(AbilityDescriber *describer, const Ability *ability) {
    const int32_t trigger = ability_trigger(ability);
    if (trigger == TRIGGER_NONE || trigger == TRIGGER_ACTIVATE) say_activation_cost(describer, card_ability(ability));
    if (trigger == CARD_TRIGGER_ONGOING) say_text(describer, "aura: ");
    if (card_ability(ability)->zones) {
        say_text(describer, "while this is ");
        say_in_zones(describer, &card_ability(ability)->zones);
        say_text(describer, ", ");
    }
    if (trigger == TRIGGER_EVENT && !describer->trigger.text) {
        say_text(describer, "on each ");
        say_word(describer, *(const Word *)ability->trigger.argument);
        say_text(describer, " event, ");
    }
}

// "choose 2 enemy cards in hand", or "choose one of 3 random spells from the catalog".
static bool say_ask_pick(AbilityDescriber *describer, const TargetMention *mention) {
    if (phrase_tag(mention->pick) != CARD_TAG_ASK) return false;
    const AskPick *ask = mention->pick->argument;
    const bool one = expression_is_one(&ask->count), limited = !expression_is_zero(&ask->among);
    say_text(describer, "choose ");
    const bool has_min = ask->min.phrase.term || ask->min.constant != NUM_LIMIT;
    if (has_min && !expression_is_zero(&ask->min)) {
        say_text(describer, "at least ");
        say_number(describer, &ask->min);
        say_text(describer, " and ");
    }
    if (has_min) say_text(describer, "up to ");
    const size_t start = describer->out->size;
    if (!one || has_min) {
        say_number(describer, &ask->count);
        say_text(describer, " ");
    }
    if (limited) {
        say_text(describer, one ? "one of " : "of ");
        say_number(describer, &ask->among);
        say_text(describer, " random ");
    }
    say_candidates(describer, mention, limited || !one);
    if (one && !limited && !has_min) say_article(describer, start);
    return true;
}

static bool say_choose_options(AbilityDescriber *describer, const Ability *ability) {
    const CardAbility *own = card_ability(ability);
    static const char *const actors[] = {[BY_OPPONENT] = "your opponent",
                                         [BY_ENEMIES] = "each enemy player",
                                         [BY_OTHERS] = "each other player",
                                         [BY_EVERYONE] = "each player"};
    if (own->by.seats) {
        say_text(describer, actors[own->by.seats]);
        if (conditions_worth_saying(&own->by.where)) {
            say_text(describer, ", if ");
            say_conditions(describer, &own->by.where, "that player");
            say_text(describer, ",");
        }
        say_text(describer, " does this: ");
    }
    if (own->optional) {
        say_text(describer, "you may ");
        say_ability(describer, own->options.items[0], false);
        return true;
    }
    for (uint32_t i = 0; i < own->options.count && !say_is_full(describer); i++) {
        say_text(describer, i ? "; or " : "choose one: ");
        say_ability(describer, own->options.items[i], false);
    }
    return own->options.count;
}

static const char *card_ability_text(const Ability *ability) {
    return card_ability(ability)->text;
}

// A duration counts the turn ends of every seat. `turn_end` fires after the count, so it has all of the next turn.
static void say_card_duration(AbilityDescriber *describer, const Expression *duration) {
    const bool from_next = describer->depth && ability_trigger(describer->open[0]) == CARD_TRIGGER_TURN_END;
    const int64_t turns = duration->phrase.term ? 0 : num_to_int(duration->constant, ROUND_UP);
    if (turns == 1 && !from_next) {
        say_text(describer, " until the end of this turn");
    } else if (turns == (from_next ? 1 : 2)) {
        say_text(describer, " until the end of the next turn");
    } else {
        say_text(describer, " for ");
        say_amount(describer, turns ? &(Expression){.constant = NUM(turns)} : duration, "turns");
        say_text(describer, " (counting each player's)");
    }
}

// `add_attack` is "+2 attack", and armour and poison always show their value.
static bool say_card_status(AbilityDescriber *describer, const Status *status, const Expression *value) {
    const char *id = status->definition.id;
    if (strncmp(id, "add_", 4) == 0 && status->modify.count == 1 && !status->definition.name) {
        if (!value->phrase.term && value->constant >= 0) say_text(describer, "+");
        say_amount(describer, value, id + 4);
        return true;
    }
    if (!(status->flags & (KEYWORD_ARMOR | KEYWORD_POISONED)) || !expression_is_one(value)) return false;
    say_definition(describer, &status->definition);
    say_text(describer, " 1");
    return true;
}

static const char *card_stat_wording(const StatName *name) {
    static const char *const texts[CARD_STAT_COUNT] = {[CARD_STAT_MAX_HEALTH] = "maximum health",
                                                       [CARD_STAT_MANA_MAX] = "maximum mana",
                                                       [CARD_STAT_EXTRA_DRAW] = "extra draws",
                                                       [CARD_STAT_HAND] = "hand size",
                                                       [CARD_STAT_DECK] = "deck size",
                                                       [CARD_STAT_SECRETS] = "number of secrets"};
    for (CardStat stat = 0; stat < CARD_STAT_COUNT; stat++)
        if (name->stat == &card_stats[stat]) return texts[stat];
    return NULL;
}

const Wordings card_wordings = {
    .noun = "card",
    .conditions = LIST_OF(card_condition_wordings),
    .targets = LIST_OF(card_target_wordings),
    .effects = LIST_OF(card_effect_wordings),
    .numbers = LIST_OF(card_number_wordings),
    .trigger = word_card_trigger,
    .opening = say_card_opening,
    .pick = say_ask_pick,
    .body = say_choose_options,
    .own_text = card_ability_text,
    .duration = say_card_duration,
    .status = say_card_status,
    .stat = card_stat_wording,
};

AbilityDescriber card_describer(const CardGame *game, CardType type, Buffer *out) {
    AbilityDescriber describer = describer_new(&game->base, &card_wordings, out);
    describer.voice = (int32_t)type;
    describer.self_is_seat = type == TYPE_SEAT;
    return describer;
}
