// The parts of `playtest`.
#ifndef SAND_CLI_PLAYTEST_H
#define SAND_CLI_PLAYTEST_H
#include "cli/study.h"
#include "lab/studies/goals.h"

// Both leave the line open.
void print_win_rate(const char *label, int label_width, Interval rate);
void print_endless(const char *label, int label_width, const Totals *totals);

// What became of a goal. The last of these that held in any level counts.
typedef enum GoalFate { FATE_UNPLAYED, FATE_LEFT_OUT, FATE_UNMEASURED, FATE_JUDGED } GoalFate;

typedef struct GoalBook {
    GoalFate *fates; // for each of the game's goals, or NULL
    ARRAY(GoalResult) judgements;
    Arena arena;
} GoalBook;

// Adds a problem to the project's for each goal with a bot, metric or bounds that no playtest could use.
sand_result goals_vet(Project *project);

// Each is false after saying why.

// Judges the goals of the trial's level, playing more games for those that name other bots or variants.
bool goals_check(GoalBook *book, Study *study, const LevelRun *trial);
int goals_finish(GoalBook *book, Study *study); // prints and writes them, frees the book, and returns the status

bool ablation_metric(Study *study, Metric *out); // --metric, if verdicts can rest on it

// These add a member to the level's open object, and print under its summary.
bool playtest_ablate(Study *study, const LevelRun *trial, Metric metric);

typedef struct Humans Humans;
Humans *humans_read(Study *study); // NULL after saying why
bool playtest_humans(Study *study, const Humans *humans, const LevelRun *trial);
void humans_free(Humans *humans);

int playtest_campaign(Study *study);

#endif
