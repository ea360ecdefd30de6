// The one way in which the lab uses threads and other machines: make numbered records in parallel, and take them in
// order. Records are flat bytes with no pointers, so they can be sent between processes.
#ifndef SAND_LAB_BATCH_EXECUTOR_H
#define SAND_LAB_BATCH_EXECUTOR_H
#include "base/text.h"

enum { THREAD_LIMIT = 1024 }; // in one process

typedef struct Work {
    uint64_t first, count; // the numbers of the records
    size_t record_size;    // a multiple of 8
    void *context;
    // These three run on any thread. A worker is whatever one thread needs of its own, such as states and bots.
    void *(*open)(void *context); // NULL without memory
    void (*close)(void *worker);
    bool (*make)(void *worker, uint64_t number, void *record); // false gives up, on this record and all later ones
    // This one runs on the calling thread, in order of number. False wants no more.
    bool (*take)(void *taker, const void *record);
    void *taker;
} Work;

// With several processes, each runs the same study, makes a part of the records and takes them all.
typedef struct Executor {
    uint32_t threads; // in this process, the calling one among them
    bool follows;     // another process is the first, and it alone reads and writes the run's own files
    // Only a bounded number of records wait to be taken, however many there are. `key` is a hash of all that decides
    // the records: the result is SAND_ERROR_WRONG_GAME if the processes' keys differ.
    sand_result (*run)(const struct Executor *executor, const Work *work, uint64_t key);
    // Gives every process the first one's bytes. False without memory.
    bool (*share)(const struct Executor *executor, Buffer *bytes);
} Executor;

Executor thread_executor(uint32_t threads); // one process; 0 is a thread for each core

#endif
