// Turns, and the mulligan before the first.
#ifndef SAND_CARDS_RULES_TURN_H
#define SAND_CARDS_RULES_TURN_H
#include "rulesets/cards/rules/duel.h"

void turn_begin_game(Duel *duel); // once the opening hands are settled
void turn_end(Duel *duel);
void turn_pass_on(Duel *duel);                   // once what the end of the turn set off has resolved
void turn_settle_hand(Duel *duel, int32_t seat); // ends a seat's mulligan

#endif
