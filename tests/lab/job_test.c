// Jobs: rounds that depend on each other, as a search's do, on any number of threads and across an interruption.
#include "support/test.h"

#include "base/random.h"
#include "lab/batch/job.h"

#include <stdlib.h>
#include <unistd.h>

enum { ROUNDS = 5, CANDIDATES = 300, RUN_KEY = 7 };

typedef struct Climb {
    Lab *lab;
    uint64_t centre; // the best of the last round
    uint64_t folded, stop_at;
    atomic_bool stop;
} Climb;

static void *open_climb(void *context) {
    return context;
}

static void close_climb(void *worker) {
    (void)worker;
}

static bool make_candidate(void *worker, uint64_t number, void *record) {
    const Climb *climb = worker;
    *(uint64_t *)record = random_mix(climb->centre + number);
    return !lab_is_stopping(climb->lab);
}

// Any change in the order of the records changes the tally.
static sand_result fold_candidate(const Job *job, uint64_t number, const void *record) {
    Climb *climb = job->context;
    uint64_t *tally = job->tally;
    *tally = random_mix(*tally ^ *(const uint64_t *)record) + number;
    if (++climb->folded == climb->stop_at) atomic_store(&climb->stop, true);
    return SAND_OK;
}

static void run_climb(Climb *climb, uint32_t threads, const char *folder, bool resume) {
    Problems problems = {0};
    Executor executor = thread_executor(threads);
    Lab lab = {.executor = &executor, .problems = &problems, .stop = &climb->stop};
    climb->lab = &lab;
    if (folder) assert_true(checkpoint_open(&lab.checkpoint, &executor, folder, RUN_KEY, resume, &problems));
    for (int round = 0; round < ROUNDS; round++) {
        uint64_t tally = 0;
        Job job = {"climbing", climb->centre, CANDIDATES,  sizeof tally,   &tally,        sizeof tally,
                   climb,      open_climb,    close_climb, make_candidate, fold_candidate};
        assert_int_equal(lab_run(&lab, &job), SAND_OK);
        climb->centre = tally;
    }
    checkpoint_close(&lab.checkpoint, !lab.interrupted);
    problems_free(&problems);
}

static void rounds_give_one_answer_however_they_are_run(void **unused) {
    (void)unused;
    uint64_t wanted = 0;
    for (int round = 0; round < ROUNDS; round++) {
        uint64_t centre = wanted;
        wanted = 0;
        for (uint64_t number = 0; number < CANDIDATES; number++)
            wanted = random_mix(wanted ^ random_mix(centre + number)) + number;
    }
    Climb spread = {0};
    run_climb(&spread, 4, NULL, false);
    assert_int_equal(spread.centre, wanted);

    char folder[] = "/tmp/sandtable-job-XXXXXX";
    assert_non_null(mkdtemp(folder));
    Climb cut = {.stop_at = 2 * CANDIDATES + 50}, resumed = {0};
    run_climb(&cut, 1, folder, false);
    assert_in_range(cut.folded, cut.stop_at, 3 * CANDIDATES - 1);
    run_climb(&resumed, 3, folder, true);
    assert_int_equal(resumed.centre, wanted);
    assert_int_equal(cut.folded + resumed.folded, ROUNDS * CANDIDATES);
    assert_int_equal(rmdir(folder), 0); // the finished run left nothing
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(rounds_give_one_answer_however_they_are_run)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
