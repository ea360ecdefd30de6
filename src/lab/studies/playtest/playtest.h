// The parts of a playtest. Each function that returns bool is false after a problem.
#ifndef SAND_LAB_STUDIES_PLAYTEST_PLAYTEST_H
#define SAND_LAB_STUDIES_PLAYTEST_PLAYTEST_H
#include "lab/studies/playtest/goals.h"
#include "lab/studies/study.h"

typedef struct PlaytestRequest {
    StudyRequest common;
    bool ablate, campaign, search;
    const char *metric, *humans, *save;
} PlaytestRequest;

static inline const PlaytestRequest *playtest_request(const Study *study) {
    return (const PlaytestRequest *)study->request;
}

// How far a goal came. The last of these that held in any level counts.
typedef enum GoalUse { GOAL_UNPLAYED, GOAL_LEFT_OUT, GOAL_UNMEASURED, GOAL_JUDGED } GoalUse;

// Zero is an empty one.
typedef struct GoalResults {
    GoalUse *uses; // for each of the game's goals, or NULL
    ARRAY(GoalResult) judged;
    Arena arena;
} GoalResults;

// Adds a problem for each goal with a bot, metric or bounds that no playtest could use. `game` is the recipe's.
sand_result goals_validate(const GameRecipe *recipe, const Game *game, Problems *problems);
// Judges the goals of the run's level, playing more games for those that name other bots or variants.
bool goals_judge_level(GoalResults *results, Study *study, const LevelRun *run);
void goals_write(GoalResults *results, Study *study); // the members "goals" and "goals_left_out"
void goals_free(GoalResults *results);

void playtest_add_remedies(LevelRun *run); // to the findings that have one

// These two add a member to the level's open object.
bool playtest_ablate(Study *study, const LevelRun *run, const LevelSearch *search, const Metric *metric);
typedef struct Humans Humans;
bool playtest_humans(Study *study, const Humans *humans, const LevelRun *run);

Humans *humans_read(Study *study); // NULL after a problem
void humans_free(Humans *humans);

bool playtest_campaign(Study *study);

#endif
