// A playtest of one level: its games, tallied and reported.
#ifndef SAND_LAB_STUDIES_TRIAL_H
#define SAND_LAB_STUDIES_TRIAL_H
#include "lab/batch/batch.h"

enum { SAMPLE_BEST, SAMPLE_MEDIAN, SAMPLE_WORST, SAMPLE_COUNT };

typedef struct Trial {
    Arm arm;
    struct TrialTally *tally;
    Totals totals;
    Report report;
    uint64_t samples[SAMPLE_COUNT]; // seeds; the median is that of the first thousand games
} Trial;

uint64_t default_games(const Watch *watch);

// `games` of 0 is the default. `rows`, if not NULL, gets a line of CSV for each game. Free the trial either way.
sand_result trial_play(Trial *trial, Lab *lab, Setup setup, uint64_t seed, uint64_t games, FILE *rows);
void trial_free(Trial *trial);
void trial_print_heading(const Watch *watch, Buffer *out); // of the CSV

// Into an open object: games, outcomes, win_rate, steps and digest.
void totals_write(const Totals *totals, bool paired, JsonWriter *writer);

#endif
