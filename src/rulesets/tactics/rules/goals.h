// How a game ends: by a seat losing all its actors, and by the ways that every ruleset has, the level's `goals` among
// them.
#ifndef SAND_TACTICS_RULES_GOALS_H
#define SAND_TACTICS_RULES_GOALS_H
#include "rulesets/tactics/rules/state.h"

// Ends the game or puts seats out of it, if it is time to. The actors of a seat that goes out die, which may queue
// abilities.
void tactics_check_outcome(Tactics *tactics);

// The condition of the way to win that each goal is baked into. Its argument is the TacticsGoal.
extern const Term tactics_goal_term;

// How far the seat's resource or counter is below what a goal wants; 0 once it has enough.
Num tactics_shortfall(Tactics *tactics, const TacticsGoal *goal, const StatChange *wanted);
bool tactics_goal_holds_apart_from_reach(Tactics *tactics, const TacticsGoal *goal);

#endif
