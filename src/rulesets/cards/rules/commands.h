// The commands of card games, and the list of those that are legal.
#ifndef SAND_CARDS_RULES_COMMANDS_H
#define SAND_CARDS_RULES_COMMANDS_H
#include "rulesets/cards/rules/card.h"
#include "sim/piece_use.h"

// For each command's CommandKind.
typedef Word CardCommandCheck(State *state, const Command *command, JsonWriter *detail);
typedef void CardCommandCommit(State *state, const Command *command);
CardCommandCheck card_check_play, card_check_attack, card_check_use, card_check_move, card_check_choose;
CardCommandCheck card_check_mulligan, card_check_end_turn, card_check_concede, card_check_trigger;
CardCommandCheck card_check_buy, card_check_play_all;
CardCommandCommit card_commit_buy, card_commit_play_all;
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

enum { NO_PHASE = -1 };
int32_t phase_search(Duel *duel, PhaseCommand command, const Card *card); // tests each phase's `where`

// The first phase that allows the command with that card, from the present one on. The template mostly settles it.
static ALWAYS_INLINE int32_t phase_for_card(Duel *duel, PhaseCommand command, const Card *card) {
    if (!(card->flags & HAS_SURE_PHASES) || duel_state(duel)->plain) return phase_search(duel, command, card);
    const uint32_t coming = card->template->phases[command] >> duel->phase;
    return coming ? duel->phase + (int32_t)int_lowest_bit(coming) : NO_PHASE;
}

int32_t phase_find(Duel *duel, Word kind, Id entity); // the same for any command that has passed its check

static inline bool phase_allows(Duel *duel, const Command *command) {
    return !duel_rules(duel)->phases.count || phase_find(duel, command->kind, command->entity) != NO_PHASE;
}

static inline void phase_enter(Duel *duel, const Command *command) {
    if (duel_rules(duel)->phases.count)
        duel->phase = (uint8_t)int_max(phase_find(duel, command->kind, command->entity), 0);
}

Word command_move_refusal(const Duel *duel, const Card *card); // its slot apart

Id cards_find_named(State *state, const Command *command, ArgumentType argument, Word name);
void cards_list_legal(State *state, int32_t seat, Commands *out);
void cards_list_all_but_purchases(State *state, int32_t seat, Commands *out);
void cards_list_purchases(State *state, int32_t seat, PieceFilter wanted, Commands *out);
void cards_list_for_bots(State *state, int32_t seat, Commands *out); // less those that `bots_only` conditions forbid

#endif
