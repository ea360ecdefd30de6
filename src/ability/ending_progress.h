// How near a seat is to the ways to win and lose that content gives it, for bots.
#ifndef SAND_ABILITY_ENDING_PROGRESS_H
#define SAND_ABILITY_ENDING_PROGRESS_H
#include "ability/endings.h"

// Its progress towards its nearest `win`, less that towards its nearest `lose`. Each is from 0 to 1.
Num ending_progress(State *state, int32_t seat);

#endif
