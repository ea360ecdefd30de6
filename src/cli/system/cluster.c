// Spreads work over MPI ranks in rounds: each makes a block of records, and then all exchange them.
#include "cli/system/cluster.h"

#include "base/num.h"
#include "system/threads.h"

#include <stdlib.h>
#include <string.h>

// What mpirun, a PMI launcher and srun call the number of tasks, in all and on this machine. Slurm's SLURM_NTASKS is
// not among them, as a batch script has it too.
static const char *const TASK_COUNTS[] = {"OMPI_COMM_WORLD_SIZE", "PMI_SIZE", "SLURM_STEP_NUM_TASKS", NULL};
static const char *const LOCAL_TASK_COUNTS[] = {"OMPI_COMM_WORLD_LOCAL_SIZE", "MPI_LOCALNRANKS", NULL};

// The first of them that is set, or 0.
static uint32_t count_in_environment(const char *const *names) {
    for (; *names; names++) {
        const char *text = getenv(*names);
        if (text) return (uint32_t)int_clamp(strtoll(text, NULL, 10), 1, INT32_MAX);
    }
    return 0;
}

#ifdef SAND_WITH_MPI
#include <mpi.h>

#define ROUND_SECONDS 0.5

enum { ROUND_BYTES = 32 << 20 };

// The records follow it.
typedef struct RankBlock {
    uint64_t key, made;
    double seconds;
    int64_t result;
} RankBlock;

typedef struct RankRound {
    const Work *work;
    char *blocks;
    size_t block_size;
    uint64_t first, share; // `share` records for each rank, or as many as are left
    RankBlock *own;
} RankRound;

static bool share_with_ranks(const Executor *executor, Buffer *bytes) {
    uint64_t size = bytes->size;
    MPI_Bcast(&size, 1, MPI_UINT64_T, 0, MPI_COMM_WORLD);
    char *copy = memory_new(NULL, size + 1, 1);
    if (!copy) return false;
    if (!executor->follows) memcpy(copy, buffer_text(bytes), size);
    MPI_Bcast(copy, (int)size, MPI_BYTE, 0, MPI_COMM_WORLD);
    buffer_clear(bytes);
    buffer_append(bytes, copy, size);
    memory_free(NULL, copy);
    return !bytes->failed;
}

static RankBlock *block_of(const RankRound *round, uint32_t rank) {
    return (RankBlock *)(round->blocks + rank * round->block_size);
}

static uint64_t count_for(const RankRound *round, uint32_t rank) {
    int64_t left = (int64_t)(round->work->first + round->work->count) - (int64_t)(round->first + rank * round->share);
    return (uint64_t)int_clamp(left, 0, (int64_t)round->share);
}

static bool keep_record(void *taker, const void *record) {
    RankRound *round = taker;
    size_t size = round->work->record_size;
    memcpy((char *)(round->own + 1) + round->own->made++ * size, record, size);
    return true;
}

static void make_own_block(const Cluster *cluster, RankRound *round, uint64_t key) {
    Work part = *round->work;
    part.first = round->first + cluster->rank * round->share;
    part.count = count_for(round, cluster->rank);
    part.take = keep_record;
    part.taker = round;
    round->own = block_of(round, cluster->rank);
    round->own->key = key;
    double began = seconds_now();
    Executor local = thread_executor(cluster->executor.threads);
    round->own->result = local.run(&local, &part, key);
    round->own->seconds = seconds_now() - began;
}

// 1 to go on, 0 to stop, or an error. Every rank sees the same blocks, and so decides the same.
static sand_result take_blocks(const Cluster *cluster, const RankRound *round, double *slowest) {
    const Work *work = round->work;
    for (uint32_t rank = 0; rank < cluster->size; rank++)
        if (block_of(round, rank)->key != round->own->key) return SAND_ERROR_WRONG_GAME;
    for (uint32_t rank = 0; rank < cluster->size; rank++) {
        const RankBlock *block = block_of(round, rank);
        if (block->result < 0) return (sand_result)block->result;
        for (uint64_t index = 0; index < block->made; index++)
            if (!work->take(work->taker, (const char *)(block + 1) + index * work->record_size)) return 0;
        if (block->made < count_for(round, rank)) return 0;
        if (block->seconds > *slowest) *slowest = block->seconds;
    }
    return 1;
}

static sand_result run_on_ranks(const Executor *executor, const Work *work, uint64_t key) {
    const Cluster *cluster = (const Cluster *)executor;
    uint64_t end = work->first + work->count;
    int64_t share = 1, largest = int_max((int64_t)(ROUND_BYTES / cluster->size / work->record_size), 1);
    RankRound round = {.work = work, .first = work->first};
    sand_result result = 1;
    while (result > 0 && round.first < end) {
        int64_t even = int_divide((int64_t)(end - round.first), cluster->size, ROUND_UP);
        share = int_min(share, int_min(even, largest));
        round.share = (uint64_t)share;
        round.block_size = sizeof(RankBlock) + round.share * work->record_size;
        round.blocks = memory_new(NULL, cluster->size, round.block_size);
        if (!round.blocks) return SAND_ERROR_MEMORY;
        make_own_block(cluster, &round, key);
        MPI_Allgather(MPI_IN_PLACE, 0, MPI_DATATYPE_NULL, round.blocks, (int)round.block_size, MPI_BYTE,
                      MPI_COMM_WORLD);
        double slowest = 0;
        result = take_blocks(cluster, &round, &slowest);
        memory_free(NULL, round.blocks);
        round.first += round.share * cluster->size;
        if (slowest < ROUND_SECONDS) share *= slowest < ROUND_SECONDS / 8 ? 8 : 2;
    }
    return result < 0 ? result : SAND_OK;
}

static const char *join_ranks(Cluster *cluster, uint32_t launched) {
    int provided, rank, size;
    if (MPI_Init_thread(NULL, NULL, MPI_THREAD_FUNNELED, &provided) != MPI_SUCCESS) return "MPI did not start";
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    MPI_Comm_size(MPI_COMM_WORLD, &size);
    if ((uint32_t)size < launched)
        return "it was started as several tasks, but they could not join, and each would play every game; start it "
               "with mpirun or srun --mpi=pmix";
    if (provided < MPI_THREAD_FUNNELED && cluster->executor.threads > 1)
        return "this MPI does not allow a program to have threads; pass --jobs 1, and start a rank for each core";
    *cluster = (Cluster){
        .executor = {cluster->executor.threads, .follows = rank != 0, .run = run_on_ranks, .share = share_with_ranks},
        .rank = (uint32_t)rank,
        .size = (uint32_t)size,
    };
    return NULL;
}

void cluster_leave(const Cluster *cluster) {
    if (cluster->executor.run == run_on_ranks) MPI_Finalize();
}

#else

static const char *join_ranks(Cluster *cluster, uint32_t launched) {
    (void)cluster, (void)launched;
    return "this program was built without MPI; install Open MPI's headers and build it again";
}

void cluster_leave(const Cluster *cluster) {
    (void)cluster;
}

#endif

const char *cluster_join(Cluster *cluster, uint32_t threads) {
    const uint32_t share = (uint32_t)int_max(core_count() / int_max(count_in_environment(LOCAL_TASK_COUNTS), 1), 1);
    *cluster = (Cluster){.executor = thread_executor(threads ? threads : share), .size = 1};
    const uint32_t launched = count_in_environment(TASK_COUNTS);
    // A PMIx launcher need not say how many it started.
    const bool is_alone = launched ? launched == 1 : !getenv("PMIX_RANK");
    return is_alone ? NULL : join_ranks(cluster, launched);
}
