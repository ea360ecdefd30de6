// Runs a job on the lab's executor, from its checkpoint on.
#include "lab/batch/job.h"

#include <assert.h>

typedef struct JobRun {
    Lab *lab;
    Job *job;
    sand_result result; // of taking records
} JobRun;

static CheckpointEntry entry_of(const Job *job) {
    return (CheckpointEntry){job->key, job->done, job->tally_size};
}

static sand_result save_job(Lab *lab, const Job *job) {
    CheckpointEntry entry = entry_of(job);
    return checkpoint_save(&lab->checkpoint, &entry, job->tally, lab->problems) ? SAND_OK : SAND_ERROR_DATA;
}

static uint64_t progress_at(const Job *job, uint64_t records) {
    return job->progress_of ? job->progress_of(job, records) : records;
}

static bool job_has_enough(const Job *job) {
    return job->done == job->count || (job->is_enough && *job->is_enough);
}

static bool take_record(void *taker, const void *record) {
    JobRun *run = taker;
    Job *job = run->job;
    assert(job->done < job->count);
    run->result = job->fold(job, job->done, record);
    if (run->result < 0) return false;
    job->done++;
    if (run->lab->progress)
        lab_show_progress(run->lab, job->label, progress_at(job, job->done),
                          job->is_open_ended ? 0 : progress_at(job, job->count));
    if (checkpoint_is_due(&run->lab->checkpoint)) run->result = save_job(run->lab, job);
    return run->result >= 0 && !(job->is_enough && *job->is_enough);
}

static sand_result make_rest(Lab *lab, Job *job) {
    if (job_has_enough(job)) return SAND_OK;
    JobRun run = {lab, job};
    Work work = {
        .first = job->done,
        .count = job->count - job->done,
        .record_size = job->record_size,
        .context = job->context,
        .open = job->open,
        .close = job->close,
        .make = job->make,
        .take = take_record,
        .taker = &run,
    };
    sand_result result = lab->executor->run(lab->executor, &work, job->key);
    if (result == SAND_ERROR_WRONG_GAME)
        problem_error(lab->problems, NULL, "ranks_differ", "the ranks do not all have the same game and program");
    return result < 0 ? result : run.result;
}

sand_result lab_run(Lab *lab, Job *job) {
    job->done = 0;
    if (lab->interrupted) return SAND_OK;
    CheckpointEntry entry = entry_of(job);
    if (!checkpoint_begin(&lab->checkpoint, lab->problems) ||
        !checkpoint_recall(&lab->checkpoint, &entry, job->tally, lab->problems))
        return SAND_ERROR_DATA;
    job->done = entry.done;
    assert(job->done <= job->count);
    sand_result result = make_rest(lab, job);
    if (result < 0) return result;
    lab->interrupted = !job_has_enough(job);
    if (lab->interrupted) return save_job(lab, job);
    entry = entry_of(job);
    checkpoint_finish_job(&lab->checkpoint, &entry, job->tally);
    return SAND_OK;
}
