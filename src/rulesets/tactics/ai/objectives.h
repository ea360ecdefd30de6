// What a bot makes of resources, of the score, and of the ways to win that content writes as conditions.
#ifndef SAND_TACTICS_AI_OBJECTIVES_H
#define SAND_TACTICS_AI_OBJECTIVES_H
#include "rulesets/tactics/rules/state.h"

// The share, from 0 to 1, that an amount of a resource or a counter would be of what a `win` asks of the seat.
Num tactics_share_of_win(Tactics *tactics, int32_t seat, Word name, Num amount);

// To the seat itself: its resources, its score, and how near it is to each `win`.
Num tactics_seat_value(Tactics *tactics, int32_t seat);

#endif
