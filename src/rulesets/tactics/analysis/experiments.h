// How the lab's experiments change a game of tactics.
#ifndef SAND_TACTICS_ANALYSIS_EXPERIMENTS_H
#define SAND_TACTICS_ANALYSIS_EXPERIMENTS_H
#include "lab/search/turns/hooks.h"

extern const TurnHooks tactics_turn_hooks;

#endif
