// The studio's studies. One runs at a time, on a thread of its own, and starting another cancels it.
#ifndef SAND_CLI_WEB_STUDIO_JOBS_H
#define SAND_CLI_WEB_STUDIO_JOBS_H
#include "lab/studies/study.h"
#include "system/threads.h"

typedef struct StudyJob StudyJob;

// Zero, with any `threads`, is an empty queue.
typedef struct StudyJobs {
    uint32_t threads;
    uint64_t started;
    StudyJob *latest;        // each leads to the one before
    SystemThread *thread;    // the latest one started, or NULL
    SharedPractice practice; // only the running job touches these two
    uint64_t series;
} StudyJobs;

// `order` is {pack, request, page, series}: the game, a study's request that names no file, whether to make the
// report's page, and any text. Jobs in a row with one `series` share the bots' practice. `game` is where pictures are
// found. Writes `job`, its number, or else `problems`.
void jobs_start(StudyJobs *jobs, const Buffer *order, const char *game, JsonWriter *answer);
// Writes how far it has come and, once it is `done`, its `report`, `page` and `problems`. A cancelled one has none.
void jobs_write(StudyJobs *jobs, uint64_t number, JsonWriter *answer);
const Buffer *jobs_page(StudyJobs *jobs, uint64_t number); // the data of its report's page, or NULL
void jobs_cancel(StudyJobs *jobs);
void jobs_close(StudyJobs *jobs);

#endif
