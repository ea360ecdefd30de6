// The commands of card games, and the list of those that are legal.
#ifndef SAND_CARDS_RULES_COMMANDS_H
#define SAND_CARDS_RULES_COMMANDS_H
#include "rulesets/cards/rules/card.h"

// For each command's CommandKind.
typedef Word CardCommandCheck(State *state, const Command *command, JsonWriter *detail);
typedef void CardCommandCommit(State *state, const Command *command);
CardCommandCheck card_check_play, card_check_attack, card_check_use, card_check_move, card_check_choose;
CardCommandCheck card_check_mulligan, card_check_end_turn, card_check_concede, card_check_trigger;
CardCommandCommit card_commit_play, card_commit_attack, card_commit_use, card_commit_move, card_commit_choose;
CardCommandCommit card_commit_mulligan, card_commit_end_turn, card_commit_concede, card_commit_trigger;

static inline Word command_turn_refusal(const Duel *duel, const Command *command) {
    if (command->seat != duel_seat_to_act(duel)) return REASON_NOT_YOUR_TURN;
    return duel_is_pending(duel) ? CARD_REASON_CHOICE_PENDING : 0;
}

// The command's entity, if it is the acting seat's and in one of the zones.
static inline Card *command_entity(const Duel *duel, const Command *command, uint32_t zones) {
    Card *card = card_find(duel, command->entity);
    return card && card->seat == command->seat && (zones & BIT(card->zone)) ? card : NULL;
}

Word command_move_refusal(const Duel *duel, const Card *card); // its slot apart

Id cards_find_named(State *state, const Command *command, ArgumentType argument, Word name);
void cards_list_legal(State *state, int32_t seat, Commands *out);
void cards_list_for_bots(State *state, int32_t seat, Commands *out); // less those that `bots_only` conditions forbid

#endif
