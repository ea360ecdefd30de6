// What a killed run needs to go on. A verb plays the same batches in the same order every time, so a checkpoint is
// just each batch's tally so far, and the rows of the CSV that were written by then.
#ifndef SAND_LAB_BATCH_CHECKPOINT_H
#define SAND_LAB_BATCH_CHECKPOINT_H
#include "base/problems.h"
#include "lab/batch/cluster.h"

#include <stdio.h>

typedef struct Mark {
    uint64_t key;  // of everything that decides the batch's results
    uint64_t done; // games
    uint64_t size; // of the tally
} Mark;

// Zero is one that keeps nothing.
typedef struct Checkpoint {
    Buffer path, rows_path;
    bool writes;     // this rank does
    bool supersedes; // the files are still an earlier run's
    Buffer finished; // a Mark and a tally for each batch
    Buffer resumed;  // the same, as read
    size_t resumed_at;
    FILE *rows; // NULL where nothing is written
    double next_save;
} Checkpoint;

// Each is false after a problem.
bool checkpoint_open(Checkpoint *checkpoint, const Cluster *cluster, const char *folder, bool resume,
                     Problems *problems);
// Before each batch. An earlier run's files last until now, so that a command that is refused leaves them.
bool checkpoint_begin(Checkpoint *checkpoint, Problems *problems);
// Fills in the next batch's `done` and tally, if it had begun.
bool checkpoint_recall(Checkpoint *checkpoint, Mark *mark, void *tally, Problems *problems);
bool checkpoint_save(Checkpoint *checkpoint, const Mark *mark, const void *tally, Problems *problems);
bool checkpoint_is_due(const Checkpoint *checkpoint);
void checkpoint_finish_batch(Checkpoint *checkpoint, const Mark *mark, const void *tally);

const char *checkpoint_publish_rows(Checkpoint *checkpoint, const char *heading, const char *path); // NULL, or why not
void checkpoint_close(Checkpoint *checkpoint, bool finished); // the files of a finished run are removed

#endif
