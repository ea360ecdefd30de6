// Judges a game's goals on its playtests.
#ifndef SAND_LAB_STUDIES_PLAYTEST_GOALS_H
#define SAND_LAB_STUDIES_PLAYTEST_GOALS_H
#include "engine/packs/goals.h"
#include "lab/batch/level_run.h"

// A goal is missed only when the whole interval is outside its bounds, so that chance alone seldom fails a build.
typedef enum GoalStanding { STANDING_MET, STANDING_DOUBTFUL, STANDING_MISSED } GoalStanding;

typedef struct GoalResult {
    const BalanceGoal *goal;
    const char *level;
    const char *row; // of a table: the one that stands worst; otherwise NULL
    Interval value;
    NumberFormat format;
    GoalStanding standing;
} GoalResult;

// False, with a problem about `source`, if no playtest has its metric or the bounds do not suit it.
bool goal_is_measurable(const BalanceGoal *goal, const Game *game, const Json *source, Problems *problems);
// The value is NAN if the level has nothing of the kind. `row` lives as long as the run.
GoalResult goal_judge(const BalanceGoal *goal, const LevelRun *run);
const char *goal_metric(const BalanceGoal *goal);
const char *standing_name(GoalStanding standing);
void goal_result_write(const GoalResult *result, JsonWriter *writer); // into an open object

#endif
