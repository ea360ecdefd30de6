// Who has won.
#ifndef SAND_TACTICS_RULES_GOALS_H
#define SAND_TACTICS_RULES_GOALS_H
#include "rulesets/tactics/rules/state.h"

void tactics_check_outcome(Tactics *tactics);

// How far the seat's counter is below what a goal wants; 0 once it has enough.
Num tactics_shortfall(Tactics *tactics, const TacticsGoal *goal, const StatChange *wanted);
bool tactics_goal_holds_apart_from_reach(Tactics *tactics,
                                         const TacticsGoal *goal); // all of it holds, leaving `reach` aside

#endif
