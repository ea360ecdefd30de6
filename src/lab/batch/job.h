// A job makes numbered records on every core and machine, and folds them into a tally in order. Its result depends on
// neither how the work was spread nor whether it was resumed. A batch of seeds is one job; a round of candidates in a
// search can be another.
#ifndef SAND_LAB_BATCH_JOB_H
#define SAND_LAB_BATCH_JOB_H
#include "lab/batch/checkpoint.h"

#include <stdatomic.h>

// Where jobs run. It needs `executor` and `problems`, and the rest may be zero.
typedef struct Lab {
    const Executor *executor;
    Problems *problems;
    RunCheckpoint checkpoint;
    const atomic_bool *stop; // set it from any thread or a signal handler to interrupt
    void (*progress)(void *listener, const char *label, uint64_t done, uint64_t total);
    void *listener;
    bool interrupted;                 // a job was cut short, and later ones do nothing
    uint64_t games;                   // played by this run, for the footer
    struct PractisedLevel *practised; // see lab_practise
    Arena practice_arena;
} Lab;

typedef struct Job {
    const char *label;  // shown with its progress
    uint64_t key;       // a hash of everything that decides the records
    uint64_t count;     // of records, which are numbered from 0
    size_t record_size; // a multiple of 8
    void *tally;        // flat bytes that hold everything that `fold` changes, as a checkpoint restores only these
    size_t tally_size;
    void *context;

    // As in Work. `make` returns false once lab_is_stopping. Any other failure goes into the record, for `fold`.
    void *(*open)(void *context);
    void (*close)(void *worker);
    bool (*make)(void *worker, uint64_t number, void *record);
    sand_result (*fold)(const struct Job *job, uint64_t number, const void *record); // an error ends the job
    // Optional: how much progress so many records make, where it is counted in something else, such as games.
    uint64_t (*progress_of)(const struct Job *job, uint64_t records);
    const bool *is_enough; // optional, in the tally: once `fold` sets it, the job is finished
    bool is_open_ended;    // more like it may follow, so its progress has no total

    uint64_t done; // the answer: how many were folded, which is `count` unless it was cut short
} Job;

// A study must run the same jobs in the same order each time, as that is how a checkpoint's tallies find their jobs.
sand_result lab_run(Lab *lab, Job *job);

static inline bool lab_is_stopping(const Lab *lab) {
    return lab->stop && atomic_load_explicit(lab->stop, memory_order_relaxed);
}

static inline void lab_show_progress(const Lab *lab, const char *label, uint64_t done, uint64_t total) {
    if (lab->progress) lab->progress(lab->listener, label, done, total);
}

#endif
