// What the commands of card games do with pieces.
#ifndef SAND_CARDS_AI_PIECES_H
#define SAND_CARDS_AI_PIECES_H
#include "sim/piece_use.h"

PieceUse cards_use_of(State *state, const Command *command);
bool cards_play_all_includes(State *state, const Command *play);
int32_t cards_copies_owned(State *state, int32_t seat, Word piece);

#endif
