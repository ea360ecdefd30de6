// A batch plays a range of seeds as one job, and folds the results in seed order.
#ifndef SAND_LAB_BATCH_BATCH_H
#define SAND_LAB_BATCH_BATCH_H
#include "lab/analysis.h"
#include "lab/batch/driver.h"
#include "lab/batch/job.h"

// One version of the game, or of its players. The arms of a batch play the same seeds.
typedef struct Arm {
    Setup setup;
    Analyser analyser;
    bool is_watched; // its results list what was refused, and a game that passes a limit is a result and no error
} Arm;

// `analysed` is whether the ruleset's analysis runs. False without memory; close it either way.
bool arm_open(Arm *arm, Setup setup, bool analysed);
void arm_close(Arm *arm);

typedef struct Batch {
    const char *label;
    const Arm *arms;
    uint32_t arm_count;
    uint64_t seed, games; // game i has seed + i
    uint64_t done;        // lab_play goes on from here, and leaves it at `games` unless interrupted
    void *tally;          // flat bytes that hold everything that `fold` changes
    size_t tally_size;
    void (*fold)(const struct Batch *batch, const SeedGroup *groups); // one group for each arm
    void *context;
    const bool *is_enough; // as in Job
} Batch;

// For jobs of other shapes, such as a round of candidates. Plays one game with the driver, which was opened with the
// arm's setup, and fills `out` and then the analysis's notes after it. A game that fails has `error` set. False if the
// lab is stopping.
bool arm_play(const Lab *lab, const Arm *arm, Driver *driver, uint64_t seed, GameResult *out);
size_t arm_game_size(const Arm *arm);   // the bytes that arm_play fills
uint64_t setup_key(const Setup *setup); // a hash of all in it that decides a game, for a job's key

sand_result lab_play(Lab *lab, Batch *batch);
// lab_play into `totals`, one for each arm, in place of a tally and a fold.
sand_result lab_count(Lab *lab, Batch batch, Totals *totals);

#endif
