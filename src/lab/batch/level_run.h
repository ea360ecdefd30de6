// A playtest of one level: its games, tallied and reported.
#ifndef SAND_LAB_BATCH_LEVEL_RUN_H
#define SAND_LAB_BATCH_LEVEL_RUN_H
#include "lab/batch/batch.h"

enum { SAMPLE_BEST, SAMPLE_MEDIAN, SAMPLE_WORST, SAMPLE_COUNT };

typedef struct LevelRun {
    Arm arm;
    struct LevelRunTally *tally;
    Totals totals;
    Report report;
    bool ran_away; // a game passed a limit, and was the last. The arm's setup now stops before it does, for replays
    uint64_t samples[SAMPLE_COUNT]; // seeds; the median is that of the first thousand games
} LevelRun;

uint64_t default_games(const Analyser *analyser);

// `games` of 0 is the default. `rows`, if not NULL, gets a line of CSV for each game. Free the run either way.
sand_result level_run_play(LevelRun *run, Lab *lab, Setup setup, uint64_t seed, uint64_t games, FILE *rows);
void level_run_free(LevelRun *run);
void level_run_write_heading(const Game *game, FILE *table); // of the CSV

// Into an open object: games, outcomes, win_rate, seats, steps and digest.
void totals_write(const Totals *totals, bool paired, JsonWriter *writer);

#endif
