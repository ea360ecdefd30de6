// What a command in a game of turns does with a piece, so that strategies and the lab can speak of pieces in any
// ruleset.
#ifndef SAND_SIM_PIECE_USE_H
#define SAND_SIM_PIECE_USE_H
#include "sim/vocabulary.h"

typedef enum PieceRole {
    ROLE_NONE,   // as in a move or an attack
    ROLE_PLAYED, // plays a card or uses an ability
    ROLE_TAKEN,  // buys a piece, or takes one that is offered
    ROLE_CHOSEN, // answers a question with a piece that is in the game already, such as one to discard
    ROLE_SHOP,   // uses an ability that goes on to ask what to buy
} PieceRole;

typedef struct PieceUse {
    _Alignas(8) PieceRole role; // at 16 bytes, GCC keeps the struct in registers
    Word piece;                 // a template or an ability; 0 with ROLE_NONE
    Word holder; // the template that a person would name beside it, such as the one that has the ability; or 0
} PieceUse;

// A set of pieces that is quick to test. Several share each bit, so it tells for sure only that one is absent.
typedef uint64_t PieceFilter;
#define EVERY_PIECE UINT64_MAX

static inline PieceFilter piece_bit(Word piece) {
    return UINT64_C(1) << piece % 64;
}

#endif
