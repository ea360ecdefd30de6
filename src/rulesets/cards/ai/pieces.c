// Tells a play from a purchase, however the content has written its market or its rewards.
#include "rulesets/cards/ai/pieces.h"

#include "rulesets/cards/content/terms.h"
#include "rulesets/cards/rules/choices.h"
#include "rulesets/cards/rules/play.h"

enum { SHOP_DEPTH_LIMIT = 2 }; // of `then` and `choose`, as a named ability may mention itself

// The card that an ability makes in one of the zones, or 0.
static Word card_made_by(const Ability *ability, uint32_t zones) {
    EACH_EFFECT(effect, ability->effects, NULL) {
        const bool summons = phrase_is(effect, "summon");
        if (!summons && !phrase_is(effect, "create")) continue;
        const CreateEffect *create = effect->argument;
        if (create->template && (zones & BIT(summons ? ZONE_BOARD : create->zone)))
            return create->template->definition.word;
    }
    return 0;
}

// An offer that is drawn at random is not known before it is paid for, so it is no shop.
static bool asks_what_to_buy(const Ability *ability, int32_t depth) {
    if (card_ability(ability)->asks && phrase_tag(&ability->pick) == CARD_TAG_ASK) {
        const Expression *among = &((const AskPick *)ability->pick.argument)->among;
        const bool offers_all = expression_is_zero(among);
        return offers_all && (phrase_is(&ability->target, "market") || phrase_is(&ability->target, "catalog"));
    }
    if (depth == SHOP_DEPTH_LIMIT) return false;
    EACH(const Ability *const, next, ability->then) {
        if (asks_what_to_buy(*next, depth + 1)) return true;
    }
    return false;
}

static OUT_OF_LINE PieceUse use_of_ability(Duel *duel, const Command *command) {
    const Card *card = command->entity ? card_find(duel, command->entity) : seat_card(duel, command->seat);
    if (!card) return (PieceUse){ROLE_NONE};
    HeldAbilities list;
    activation_list(duel, card, &list);
    const int32_t index = activation_find(&list, command);
    if (index == NO_ABILITY) return (PieceUse){ROLE_NONE};
    const Ability *ability = list.items[index].ability;
    if (card->zone != ZONE_SEAT) return (PieceUse){ROLE_PLAYED, ability->id ? ability->id : card->name, card->name};
    const Word bought = card_made_by(ability, BIT(ZONE_DISCARD) | BIT(ZONE_DECK));
    if (bought && !phrase_is(&ability->target, "opponent")) return (PieceUse){ROLE_TAKEN, bought};
    if (!ability->id) return (PieceUse){ROLE_NONE};
    if (asks_what_to_buy(ability, 0)) return (PieceUse){ROLE_SHOP, ability->id};
    const Word made = card_made_by(ability, UINT32_MAX);
    return (PieceUse){ROLE_PLAYED, ability->id, made ? made : ability->id};
}

static OUT_OF_LINE PieceUse use_of_answer(Duel *duel, const Command *command) {
    const PendingChoice *choice = &duel->choice;
    const bool by_index = command->flags & SAND_HAS_INDEX;
    const uint32_t index = (uint32_t)command->index;
    if (!choice->task.ability) return (PieceUse){ROLE_NONE};
    if (choice_is_of_options(duel)) {
        const CardAbility *asking = card_ability(choice->task.ability);
        if (index >= asking->options.count) return (PieceUse){ROLE_NONE};
        const Ability *option = asking->options.items[index];
        const Word made = card_made_by(option, UINT32_MAX);
        const Word piece = option->id ? option->id : made;
        return (PieceUse){piece ? ROLE_TAKEN : ROLE_NONE, piece, made};
    }
    const Subject subject = by_index && index < choice->options.count ? choice->options.items[index] : command->target;
    const CardTemplate *template = card_subject_template(duel, subject);
    const Card *card = card_find(duel, subject);
    if (!template || (card && card->zone == ZONE_SEAT)) return (PieceUse){ROLE_NONE};
    return (PieceUse){!card || zone_is_shared(duel, card->zone) ? ROLE_TAKEN : ROLE_CHOSEN, template->definition.word};
}

PieceUse cards_use_of(State *state, const Command *command) {
    Duel *duel = duel_of(state);
    if (command->kind == CARD_COMMAND_USE) return use_of_ability(duel, command);
    if (command->kind == CARD_COMMAND_CHOOSE) return use_of_answer(duel, command);
    const Card *card = card_find(duel, command->entity);
    if (command->kind == CARD_COMMAND_BUY && card) return (PieceUse){ROLE_TAKEN, card->name};
    if (command->kind != CARD_COMMAND_PLAY || !card) return (PieceUse){ROLE_NONE};
    return (PieceUse){ROLE_PLAYED, card->name};
}

bool cards_play_all_includes(State *state, const Command *play) {
    Duel *duel = duel_of(state);
    return duel_rules(duel)->play_all && play->kind == CARD_COMMAND_PLAY &&
           play_all_takes(duel, card_at(duel, play->entity));
}

// Where the discard pile is never shuffled back, what lies in it is spent.
int32_t cards_copies_owned(State *state, int32_t seat, Word piece) {
    const Duel *duel = duel_of(state);
    const bool keeps_discards = duel_rules(duel)->empty_deck == EMPTY_RESHUFFLE;
    int32_t copies = 0;
    for (CardZone zone = 0; zone < ZONE_FIRST_DECLARED + duel_game(duel)->zones.count; zone++) {
        if (zone_is_shared(duel, zone) || (zone == ZONE_DISCARD && !keeps_discards)) continue;
        EACH_CARD(card, duel, seat, zone) copies += card->name == piece;
    }
    return copies;
}
