// The executor of one process.
// Threads claim runs of records in a ring; the calling thread makes records too, and takes those that are ready.
#include "lab/batch/executor.h"

#include "base/memory.h"
#include "base/num.h"
#include "system/threads.h"

#include <assert.h>

#define QUICK_RUN_SECONDS 0.0005

enum { SLOTS_PER_THREAD = 256, RUNS_PER_THREAD = 8, BYTES_PER_THREAD = 1 << 20 };

// Records are counted from the work's first. Those below `taken` are gone, and those from `claimed` are not begun.
typedef struct ThreadPool {
    const Work *work;
    char *records;
    bool *ready;
    uint64_t slots, longest_run;
    Monitor *monitor;
    uint64_t taken, claimed, end;
} ThreadPool;

typedef struct PoolWorker {
    ThreadPool *pool;
    void *own;    // what Work.open gave this thread
    uint64_t run; // how many to claim at once; it grows while records are quick, to keep the lock quiet
    SystemThread *thread;
} PoolWorker;

static void *record_at(const ThreadPool *pool, uint64_t number) {
    return pool->records + number % pool->slots * pool->work->record_size;
}

static uint64_t smaller(uint64_t first, uint64_t second) {
    return first < second ? first : second;
}

// The lock is held before and after each of the next two, and released while they work. False if there was nothing.
static bool make_some(PoolWorker *worker) {
    ThreadPool *pool = worker->pool;
    uint64_t from = pool->claimed, to = smaller(from + worker->run, smaller(pool->end, pool->taken + pool->slots));
    if (from >= to) return false;
    assert(pool->taken <= from);
    pool->claimed = to;
    monitor_unlock(pool->monitor);

    double began = seconds_now();
    uint64_t made = from;
    while (made < to && pool->work->make(worker->own, pool->work->first + made, record_at(pool, made))) made++;
    bool quick = seconds_now() - began < QUICK_RUN_SECONDS;
    worker->run = quick ? smaller(worker->run * 2, pool->longest_run) : (worker->run + 1) / 2;

    monitor_lock(pool->monitor);
    for (uint64_t number = from; number < made; number++) pool->ready[number % pool->slots] = true;
    if (made < to) pool->end = smaller(pool->end, made);
    monitor_wake_all(pool->monitor);
    return true;
}

static bool take_some(ThreadPool *pool) {
    uint64_t next = pool->taken, to = next;
    for (; to < pool->end && pool->ready[to % pool->slots]; to++) pool->ready[to % pool->slots] = false;
    if (next == to) return false;
    monitor_unlock(pool->monitor);

    bool wanted = true;
    while (wanted && next < to) wanted = pool->work->take(pool->work->taker, record_at(pool, next++));

    monitor_lock(pool->monitor);
    pool->taken = next;
    if (!wanted) pool->end = next;
    monitor_wake_all(pool->monitor);
    return true;
}

// Each thread opens its own worker, so that no two threads' memory shares a cache line. One that cannot does no work.
static void run_helper_thread(void *argument) {
    PoolWorker *worker = argument;
    ThreadPool *pool = worker->pool;
    worker->own = pool->work->open(pool->work->context);
    if (!worker->own) return;
    monitor_lock(pool->monitor);
    while (pool->claimed < pool->end)
        if (!make_some(worker)) monitor_wait(pool->monitor);
    monitor_unlock(pool->monitor);
    pool->work->close(worker->own);
}

static void run_calling_thread(PoolWorker *worker) {
    ThreadPool *pool = worker->pool;
    monitor_lock(pool->monitor);
    while (pool->taken < pool->end)
        if (!take_some(pool) && !make_some(worker)) monitor_wait(pool->monitor);
    monitor_unlock(pool->monitor);
}

static void run_workers(ThreadPool *pool, PoolWorker *workers, uint32_t threads) {
    uint32_t started = 1;
    for (; started < threads; started++) {
        workers[started] = (PoolWorker){.pool = pool, .run = 1};
        workers[started].thread = thread_start(run_helper_thread, &workers[started]);
        if (!workers[started].thread) break;
    }
    run_calling_thread(&workers[0]);
    for (uint32_t index = 1; index < started; index++) thread_join(workers[index].thread);
}

static sand_result run_on_threads(const Executor *executor, const Work *work, uint64_t key) {
    (void)key;
    assert(work->record_size > 0 && work->record_size % 8 == 0);
    if (!work->count) return SAND_OK;
    uint32_t threads = (uint32_t)smaller(executor->threads, work->count);
    uint64_t slots =
        (uint64_t)int_clamp((int64_t)(BYTES_PER_THREAD / work->record_size), RUNS_PER_THREAD, SLOTS_PER_THREAD);
    ThreadPool pool = {
        .work = work,
        .slots = smaller(threads == 1 ? RUNS_PER_THREAD : slots * threads, work->count),
        .longest_run = slots / RUNS_PER_THREAD,
        .monitor = monitor_new(),
        .end = work->count,
    };
    pool.records = memory_new(NULL, pool.slots, work->record_size);
    pool.ready = memory_new(NULL, pool.slots, sizeof(bool));
    PoolWorker *workers = memory_new(NULL, threads, sizeof *workers);
    void *own = pool.monitor && pool.records && pool.ready && workers ? work->open(work->context) : NULL;
    sand_result result = own ? SAND_OK : SAND_ERROR_MEMORY;
    if (own) {
        workers[0] = (PoolWorker){.pool = &pool, .own = own, .run = 1};
        run_workers(&pool, workers, threads);
        work->close(own);
    }
    monitor_free(pool.monitor);
    memory_free(NULL, workers);
    memory_free(NULL, pool.ready);
    memory_free(NULL, pool.records);
    return result;
}

static bool share_with_nobody(const Executor *executor, Buffer *bytes) {
    (void)executor, (void)bytes;
    return true;
}

Executor thread_executor(uint32_t threads) {
    return (Executor){.threads = threads ? threads : core_count(), .run = run_on_threads, .share = share_with_nobody};
}
