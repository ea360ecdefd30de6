// Makes numbered records on many threads, and hands them over in order on the calling one.
#ifndef SAND_LAB_BATCH_POOL_H
#define SAND_LAB_BATCH_POOL_H
#include <sandtable/core.h>
#include <stdbool.h>

typedef struct Work {
    uint64_t first, count;
    size_t record_size; // a multiple of 8
    uint32_t threads;   // the calling one among them
    void *context;
    void *(*open)(void *context); // a thread's own tools, or NULL without memory
    void (*close)(void *tools);
    bool (*make)(void *tools, uint64_t number, void *record); // false gives up, on this record and all later ones
    bool (*take)(void *taker, const void *record);            // false wants no more
    void *taker;
} Work;

// Only a bounded number of records wait to be taken, however many there are.
sand_result pool_run(const Work *work);
uint32_t core_count(void);

#endif
