// The executor of the program. Under mpirun every rank runs the same verb and ends up with the same tallies, and only
// the first prints or writes. Anywhere else there is one process.
#ifndef SAND_CLI_SYSTEM_CLUSTER_H
#define SAND_CLI_SYSTEM_CLUSTER_H
#include "lab/batch/executor.h"

typedef struct Cluster {
    Executor executor;
    uint32_t rank, size;
} Cluster;

// `threads` is for this process; 0 shares the machine's cores between its ranks. Returns NULL, or why not.
const char *cluster_join(Cluster *cluster, uint32_t threads);
// Waits for the other ranks. A rank that has failed exits without this, so that mpirun ends the rest.
void cluster_leave(const Cluster *cluster);

#endif
