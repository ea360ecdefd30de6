// The parts of `playtest`.
#ifndef SAND_CLI_PLAYTEST_H
#define SAND_CLI_PLAYTEST_H
#include "cli/study.h"
#include "lab/goals.h"

// Both leave the line open.
void print_win_rate(const char *label, int label_width, Interval rate);
void print_endless(const char *label, int label_width, const Totals *totals);

typedef struct GoalBook {
    ARRAY(Judgement) judgements;
    Arena arena;
} GoalBook;

// Each is false after saying why.

// Judges the goals of the trial's level, playing more games for those that name other bots or variants.
bool goals_check(GoalBook *book, Study *study, const Trial *trial);
int goals_finish(GoalBook *book, Study *study); // prints and writes them, frees the book, and returns the status

// These add a member to the level's open object, and print under its summary.
bool playtest_ablate(Study *study, const Trial *trial);

typedef struct Humans Humans;
Humans *humans_read(Study *study); // NULL after saying why
bool playtest_humans(Study *study, const Humans *humans, const Trial *trial);
void humans_free(Humans *humans);

int playtest_campaign(Study *study);

#endif
