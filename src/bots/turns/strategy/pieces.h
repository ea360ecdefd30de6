// Playing a given piece well: what the guide and the lab's probes share.
#ifndef SAND_BOTS_TURNS_STRATEGY_PIECES_H
#define SAND_BOTS_TURNS_STRATEGY_PIECES_H
#include "bots/turns/turn_bot.h"

// Of a legal command.
static inline PieceUse command_use(State *state, const Command *command) {
    const Knowledge *knowledge = state->game->ruleset->knowledge;
    if (knowledge && knowledge->use_of) return knowledge->use_of(state, command);
    const Word piece = command_piece(state, command);
    return (PieceUse){piece ? ROLE_PLAYED : ROLE_NONE, piece};
}

static inline bool use_is_a_play(PieceUse use) {
    return use.role == ROLE_PLAYED || use.role == ROLE_SHOP;
}

Command pass_command(const State *state); // for the seat to act
bool question_is_open(State *state);      // the seat to act must answer, and cannot pass

// A TurnBot that only tries commands, for that seat and in that state. Zero is an unused one.
void tester_begin(TurnBot *tester, const State *state, int32_t seat, RandomStream random);
void tester_release(TurnBot *tester);
State *tester_copy(TurnBot *tester, const State *state); // hides nothing; hand it back with turn_bot_drop

// The use of a piece that leaves the tester's seat best off, in a state that the tester may see all of. False if it has
// no legal use.
bool tester_best_play(TurnBot *tester, State *state, Word piece, Command *out);
// Plays that in place, and answers the questions that follow. False if it could not be played.
bool tester_play(TurnBot *tester, State *state, Word piece);
void tester_answer_questions(TurnBot *tester, State *state);

#endif
