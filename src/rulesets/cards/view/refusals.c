// The checks give a reason as one word. This finds the rule behind it, and says it with names and numbers.
#include "rulesets/cards/view/refusals.h"

#include "rulesets/cards/rules/abilities/triggers.h"
#include "rulesets/cards/rules/choices.h"
#include "rulesets/cards/rules/commands.h"
#include "rulesets/cards/rules/market.h"
#include "rulesets/cards/rules/play.h"
#include "rulesets/cards/rules/visibility.h"
#include "rulesets/cards/view/wordings.h"

typedef struct CardRefusal {
    Duel *duel;
    const Command *command;
    Word reason;
    const Card *card, *target; // the command's, if its seat can see them
    AbilityDescriber describer;
} CardRefusal;

static void say_card_name(CardRefusal *refusal, const Card *card) {
    if (card->zone == ZONE_SEAT)
        say_text(&refusal->describer, "that player");
    else
        say_definition(&refusal->describer, &card->template->definition);
}

static void say_of_card(CardRefusal *refusal, const Card *card, const char *rest) {
    say_card_name(refusal, card);
    say_text(&refusal->describer, rest);
}

// "Wolf has stealth", by the name that the game gives the status.
static void say_has_keyword(CardRefusal *refusal, const Card *card, uint32_t keyword) {
    say_of_card(refusal, card, " has ");
    for (StatusWalk walk = card_statuses(card); card_next_status(refusal->duel, &walk);) {
        if (!(walk.held.status->flags & keyword)) continue;
        say_definition(&refusal->describer, &walk.held.status->definition);
        return;
    }
}

static void say_shortfall(CardRefusal *refusal, Num price, const Definition *unit, Num held) {
    AbilityDescriber *describer = &refusal->describer;
    say_text(describer, "it costs ");
    say_num(describer, price);
    say_text(describer, " ");
    say_definition(describer, unit);
    say_text(describer, ", and you have ");
    say_num(describer, held);
}

static bool is_for_cost(const CardRefusal *refusal) {
    return refusal->reason == CARD_REASON_INSUFFICIENT_MANA || refusal->reason == REASON_INSUFFICIENT_RESOURCE;
}

// Says the first part of the cost that cannot be paid.
static void explain_cost(CardRefusal *refusal, Firing *firing, const Cost *cost) {
    const Resource *mana = model_game(firing->state->game)->all_resources[0];
    const Num mana_price = expression_value(firing, &cost->amount),
              mana_held = wallet_get(firing->state, firing->seat, mana);
    if (mana_held < mana_price) {
        say_shortfall(refusal, mana_price, &mana->definition, mana_held);
        return;
    }
    EACH(const StatChange, part, cost->others) {
        const Num price = expression_value(firing, &part->amount), held = cost_part_held(firing, part);
        if (held >= price) continue;
        const Definition counter = {.id = words_text(&firing->state->game->words, part->name.word)};
        say_shortfall(refusal, price, part->name.resource ? &part->name.resource->definition : &counter, held);
        return;
    }
}

// The first of the conditions that fails for the firing's candidate, as a clause that is true. False if none fails.
static bool say_failed_condition(CardRefusal *refusal, Firing *firing, const Phrases *conditions, const char *before) {
    AbilityDescriber *describer = &refusal->describer;
    EACH(const Phrase, condition, *conditions) {
        if (condition->term->test(firing, condition->argument)) continue;
        if (phrase_is(condition, "once_per_turn")) {
            say_text(describer, "it can be used only once per turn");
            return true;
        }
        const bool is_seat = !firing->in_where && card_at(refusal->duel, firing->self)->zone == ZONE_SEAT;
        if (firing->in_where) say_card_name(refusal, refusal->target);
        say_text(describer, before);
        describer->firing = firing;
        describer->in_where = firing->in_where;
        describer->self_is_seat = card_at(refusal->duel, firing->self)->zone == ZONE_SEAT;
        say_condition(describer, condition, is_seat ? "you" : "it", true);
        describer->firing = NULL;
        return true;
    }
    return false;
}

// False if the ability could choose the command's target.
static bool say_why_not_chosen(CardRefusal *refusal, Firing firing) {
    const Card *target = refusal->target;
    if (!choice_may_take(refusal->duel, card_at(refusal->duel, firing.self), firing.seat, target)) {
        const bool by_stealth =
            (target->flags & KEYWORD_STEALTH) && duel_are_enemies(refusal->duel, target->seat, firing.seat);
        if (by_stealth)
            say_has_keyword(refusal, target, KEYWORD_STEALTH);
        else
            say_of_card(refusal, target, " is immune to spells");
        return true;
    }
    firing.candidate = target->id;
    firing.in_where = true;
    return say_failed_condition(refusal, &firing, &firing.ability->where, " cannot be chosen, as ");
}

// For a play or a use, whose abilities are in `list`.
static void explain_target(CardRefusal *refusal, const HeldAbilities *list) {
    AbilityDescriber *describer = &refusal->describer;
    const bool is_equipment = refusal->command->kind == CARD_COMMAND_PLAY && card_type(refusal->card) == TYPE_EQUIPMENT;
    const Ability *first_targeted = NULL;
    for (uint32_t i = 0; i < list->count; i++) {
        if (!card_ability(list->items[i].ability)->targeted) continue;
        if (!first_targeted) first_targeted = list->items[i].ability;
        if (!card_is_present(refusal->target)) continue;
        Firing firing = card_held_firing(refusal->duel, refusal->card, list, i);
        firing.chosen = refusal->target->id;
        if (say_why_not_chosen(refusal, firing)) return;
    }
    if (is_equipment) {
        say_text(describer, "equipment goes on one of your own characters");
    } else if (!first_targeted) {
        say_text(describer, "it takes no target");
    } else {
        TargetMention mention = mention_of(&first_targeted->target);
        mention.where = &first_targeted->where;
        say_target(describer, "it needs ", &mention);
        if (refusal->command->target) say_text(describer, " on the table");
    }
}

static void explain_play(CardRefusal *refusal) {
    Duel *duel = refusal->duel;
    const Card *card = refusal->card;
    const Command *command = refusal->command;
    if (is_for_cost(refusal)) {
        Firing firing = card_firing(duel, card, NULL);
        explain_cost(refusal, &firing,
                     &(Cost){.amount.constant = NUM(card->cost), .others = card->template->cost.others});
    } else if (!play_slot_is_valid(duel, card, command)) {
        say_text(&refusal->describer, card_takes_slot(card) ? "that slot is not free" : "it takes no slot");
    } else {
        HeldAbilities list;
        card_list_abilities(duel, card, BIT(CARD_TRIGGER_PLAY), &list);
        explain_target(refusal, &list);
    }
}

// Why a card cannot attack, move or be used at all. False if it can.
static bool explain_unready(CardRefusal *refusal) {
    const Card *card = refusal->card;
    if (refusal->reason != CARD_REASON_EXHAUSTED) {
        if (card->flags & KEYWORD_PARALYSED) say_has_keyword(refusal, card, KEYWORD_PARALYSED);
        return card->flags & KEYWORD_PARALYSED;
    }
    if (card->zone == ZONE_SEAT)
        say_text(&refusal->describer, "you are exhausted until your next turn");
    else if (card->conditions & CARD_ATTACKED)
        say_of_card(refusal, card, " has already attacked");
    else if (!(card->conditions & CARD_EXHAUSTED))
        say_of_card(refusal, card, " has only just arrived");
    else if (card->flags & KEYWORD_SLEEP)
        say_has_keyword(refusal, card, KEYWORD_SLEEP);
    else
        say_of_card(refusal, card, " is exhausted until your next turn");
    return true;
}

static void explain_defender(CardRefusal *refusal) {
    const Duel *duel = refusal->duel;
    const Card *attacker = refusal->card, *target = refusal->target;
    if (!card_is_present(target) || !duel_are_enemies(duel, target->seat, attacker->seat)) {
        say_text(&refusal->describer, "only an enemy on the board, or an enemy player, can be attacked");
        return;
    }
    const uint64_t reach = duel_game(duel)->reach_of[attacker->slot];
    const uint64_t protectors = duel->seats[target->seat].protectors & reach;
    if (target->flags & KEYWORD_STEALTH) {
        say_has_keyword(refusal, target, KEYWORD_STEALTH);
    } else if (target->zone == ZONE_BOARD && !((reach >> target->slot) & 1)) {
        say_of_card(refusal, target, " is in another row");
    } else if (target->flags & KEYWORD_PROTECTED || !protectors) {
        say_of_card(refusal, target, " is protected");
    } else {
        const Card *protector = card_at(duel, duel->seats[target->seat].occupant[lowest_slot(protectors)]);
        say_has_keyword(refusal, protector, KEYWORD_PROTECTION);
        say_text(&refusal->describer, ", and must be attacked first");
    }
}

static void explain_attack(CardRefusal *refusal) {
    if (refusal->reason == REASON_INVALID_TARGET)
        explain_defender(refusal);
    else if (!explain_unready(refusal))
        say_text(&refusal->describer,
                 refusal->card->zone == ZONE_SEAT ? "you have no attack" : "only a character can attack");
}

static void explain_move(CardRefusal *refusal) {
    if (duel_rules(refusal->duel)->movement == MOVEMENT_NONE)
        say_text(&refusal->describer, "cards do not move in this game");
    else if (refusal->reason == REASON_INVALID_TARGET)
        say_text(&refusal->describer, "that slot is not free");
    else if (explain_unready(refusal))
        return;
    else if (refusal->card->conditions & CARD_MOVED)
        say_of_card(refusal, refusal->card, " has already moved");
    else
        say_text(&refusal->describer, "only a character can move");
}

static void explain_use(CardRefusal *refusal) {
    Duel *duel = refusal->duel;
    const Card *card = refusal->card;
    HeldAbilities list;
    activation_list(duel, card, &list);
    const int32_t index = activation_find(&list, refusal->command);
    if (index == NO_ABILITY) {
        say_of_card(refusal, card, " has no such ability");
        return;
    }
    Firing firing = card_held_firing(duel, card, &list, (uint32_t)index);
    if (is_for_cost(refusal)) {
        explain_cost(refusal, &firing, &card_ability(firing.ability)->payment);
    } else if (refusal->reason == REASON_INVALID_TARGET) {
        list.items[0] = list.items[index];
        list.count = 1;
        explain_target(refusal, &list);
    } else if (explain_unready(refusal)) {
        return;
    } else if (card->flags & KEYWORD_SILENCED) {
        say_has_keyword(refusal, card, KEYWORD_SILENCED);
    } else {
        say_failed_condition(refusal, &firing, &firing.ability->when, "it cannot be used, as ");
    }
}

static void explain_purchase(CardRefusal *refusal) {
    State *state = duel_state(refusal->duel);
    const ModelGame *game = model_game(state->game);
    const Price price = market_price(refusal->duel, refusal->card);
    for (uint32_t i = 0; i < game->resource_count; i++) {
        const Num held = wallet_get(state, refusal->command->seat, game->all_resources[i]);
        if (held >= price.amounts[i]) continue;
        say_shortfall(refusal, price.amounts[i], &game->all_resources[i]->definition, held);
        return;
    }
    say_text(&refusal->describer, "your hand is full");
}

static void explain_choose(CardRefusal *refusal) {
    Duel *duel = refusal->duel;
    if (!duel->choice.task.ability) {
        say_text(&refusal->describer, "there is nothing to choose");
        return;
    }
    Event event;
    const Firing firing = task_firing(duel, &duel->choice.task, &event);
    if (refusal->target && !choice_is_of_options(duel)) {
        // A card that is no candidate at all is not refused for a condition.
        Firing gathering = firing;
        const Subjects candidates = subjects_gather(&gathering, &firing.ability->target, &(Phrases){0});
        bool is_candidate = false;
        for (uint32_t i = 0; i < candidates.count; i++)
            is_candidate |= *subjects_at(firing.state, candidates, i) == refusal->target->id;
        subjects_release(firing.state, candidates);
        if (is_candidate && say_why_not_chosen(refusal, firing)) return;
    }
    say_text(&refusal->describer, "that is not one of the options");
}

// The sentence for a reason that needs no looking into, or NULL.
static const char *plain_explanation(const CardRefusal *refusal) {
    switch (refusal->reason) {
    case REASON_NOT_YOUR_TURN: return "it is not your turn";
    case CARD_REASON_CHOICE_PENDING:
        return refusal->duel->mulligans ? "the opening hands must be settled first" : "a choice must be made first";
    case REASON_UNKNOWN_ENTITY:
        return refusal->command->kind == CARD_COMMAND_BUY ? "no such card is for sale" : "you have no such card there";
    case CARD_REASON_WRONG_PHASE: return "no phase that is left of this turn allows that";
    case CARD_REASON_BOARD_FULL: return "your board is full";
    default: return refusal->command->kind == CARD_COMMAND_MULLIGAN ? "the opening hands are already settled" : NULL;
    }
}

static const Card *card_if_visible(const Duel *duel, Id id, int32_t seat) {
    const Card *card = card_find(duel, id);
    return card && !card_is_hidden(card, seat) ? card : NULL;
}

void card_refusal_explain(Duel *duel, const Command *command, Word reason, JsonWriter *detail) {
    Buffer text = {.allocator = &duel_state(duel)->game->allocator};
    CardRefusal refusal = {duel,
                           command,
                           reason,
                           card_if_visible(duel, command->entity, command->seat),
                           card_if_visible(duel, command->target, command->seat),
                           card_describer(duel_game(duel), TYPE_CHARACTER, &text)};
    const char *plain = plain_explanation(&refusal);
    if (plain) {
        say_text(&refusal.describer, plain);
    } else if (command->kind == CARD_COMMAND_CHOOSE) {
        explain_choose(&refusal);
    } else {
        // The check has found the seat to be the one to act, and the card to be its own.
        if (!refusal.card) refusal.card = seat_card(duel, command->seat);
        if (command->kind == CARD_COMMAND_PLAY) explain_play(&refusal);
        if (command->kind == CARD_COMMAND_ATTACK) explain_attack(&refusal);
        if (command->kind == CARD_COMMAND_MOVE) explain_move(&refusal);
        if (command->kind == CARD_COMMAND_USE) explain_use(&refusal);
        if (command->kind == CARD_COMMAND_BUY) explain_purchase(&refusal);
        if (command->kind == CARD_COMMAND_PLAY_ALL) say_text(&refusal.describer, "no card can be played that way");
    }
    sentence_end(&refusal.describer, 0);
    json_write_string(detail, "why", buffer_text(&text));
    if (text.failed) detail->out->failed = true;
    buffer_free(&text);
}
