// How a game ends: by the level's `goals`, by a seat losing all its actors, and by the ways that every ruleset has.
#ifndef SAND_TACTICS_RULES_GOALS_H
#define SAND_TACTICS_RULES_GOALS_H
#include "rulesets/tactics/rules/state.h"

// Ends the game or puts seats out of it, if it is time to. The actors of a seat that goes out die, which may queue
// abilities.
void tactics_check_outcome(Tactics *tactics);

// How far the seat's resource or counter is below what a goal wants; 0 once it has enough.
Num tactics_shortfall(Tactics *tactics, const TacticsGoal *goal, const StatChange *wanted);
bool tactics_goal_holds_apart_from_reach(Tactics *tactics, const TacticsGoal *goal);

#endif
