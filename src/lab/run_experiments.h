// How the lab's experiments change a run of turns.
#ifndef SAND_LAB_RUN_EXPERIMENTS_H
#define SAND_LAB_RUN_EXPERIMENTS_H
#include "lab/search/turns/hooks.h"

TurnHooks run_turn_hooks(const TurnHooks *battles); // from those of its battles' ruleset

#endif
