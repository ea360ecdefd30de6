// Plays a range of seeds on every core and rank, and folds the results in seed order, so that nothing but timing
// depends on how the work was spread or whether it was resumed.
#ifndef SAND_LAB_BATCH_BATCH_H
#define SAND_LAB_BATCH_BATCH_H
#include "lab/analysis.h"
#include "lab/batch/checkpoint.h"
#include "lab/batch/driver.h"

#include <stdatomic.h>

// Where batches run. Zero needs only `threads` and a cluster of size 1.
typedef struct Lab {
    uint32_t threads;
    Cluster cluster;
    Checkpoint checkpoint;
    const atomic_bool *stop;                                            // optional: set from anywhere to interrupt
    void (*progress)(const char *label, uint64_t done, uint64_t total); // optional
    Problems *problems;
    bool interrupted; // a batch was cut short, and later ones play nothing
    uint64_t games;   // played by this run, in all arms
} Lab;

// One version of the game, or of its players. The arms of a batch play the same seeds.
typedef struct Arm {
    Setup setup;
    Analyser analyser;
} Arm;

// `observed` is whether the ruleset's analysis runs. False without memory; close it either way.
bool arm_open(Arm *arm, Setup setup, bool observed);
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
} Batch;

sand_result lab_play(Lab *lab, Batch *batch);
// lab_play into `totals`, one for each arm, in place of a tally and a fold.
sand_result lab_count(Lab *lab, Batch batch, Totals *totals);

#endif
