// What a killed run needs to go on. A study runs the same jobs in the same order every time, so a checkpoint is just
// each job's tally so far, and the rows of the CSV that were written by then.
//
// The file is called "checkpoint", or "checkpoint-KEY" where that name is taken. It starts with the run's key, so that
// no run touches another's.
#ifndef SAND_LAB_BATCH_CHECKPOINT_H
#define SAND_LAB_BATCH_CHECKPOINT_H
#include "base/problems.h"
#include "lab/batch/executor.h"
#include "system/filesystem.h"

#include <stdio.h>

// Comes before each job's tally.
typedef struct CheckpointEntry {
    uint64_t key;  // the job's
    uint64_t done; // records
    uint64_t size; // of the tally
} CheckpointEntry;

// Zero is one that keeps nothing.
typedef struct RunCheckpoint {
    Buffer path, rows_path;
    bool writes;     // this process does
    bool supersedes; // the files are still those of an earlier start of this run
    Buffer finished; // the header, and then an entry and a tally for each finished job
    Buffer resumed;  // the same, as read
    size_t resumed_at;
    FILE *rows; // NULL where nothing is written
    FolderLock lock;
    double next_save;
} RunCheckpoint;

// Each is false after a problem.

// `run_key` is a hash of the game and the request. The folder exists.
bool checkpoint_open(RunCheckpoint *checkpoint, const Executor *executor, const char *folder, uint64_t run_key,
                     bool resume, Problems *problems);
// Before each job. An earlier start's files last until now, so that a request that is refused leaves them.
bool checkpoint_begin(RunCheckpoint *checkpoint, Problems *problems);
// Fills in the next job's `done` and tally, if it had begun.
bool checkpoint_recall(RunCheckpoint *checkpoint, CheckpointEntry *entry, void *tally, Problems *problems);
bool checkpoint_save(RunCheckpoint *checkpoint, const CheckpointEntry *entry, const void *tally, Problems *problems);

bool checkpoint_is_due(const RunCheckpoint *checkpoint);
void checkpoint_finish_job(RunCheckpoint *checkpoint, const CheckpointEntry *entry, const void *tally);
const char *checkpoint_copy_rows(RunCheckpoint *checkpoint, FILE *to); // NULL, or why not
void checkpoint_close(RunCheckpoint *checkpoint, bool finished);       // the files of a finished run are removed

#endif
