// Many machines. Under mpirun every rank runs the same verb and ends up with the same tallies, and only the first
// prints or writes. Anywhere else there is one rank.
#ifndef SAND_LAB_BATCH_CLUSTER_H
#define SAND_LAB_BATCH_CLUSTER_H
#include "base/text.h"
#include "lab/batch/pool.h"

typedef struct Cluster {
    uint32_t rank, size;
    uint32_t neighbours; // ranks on this machine, itself included
} Cluster;

const char *cluster_join(Cluster *cluster); // NULL, or why not
// Waits for the other ranks. A rank that has failed exits without this, so that mpirun ends the rest.
void cluster_leave(const Cluster *cluster);

bool cluster_share(const Cluster *cluster, Buffer *bytes); // every rank gets the first one's; false without memory
// pool_run, with every rank making a part of the records and taking them all.
// SAND_ERROR_WRONG_GAME if the ranks do not have the same key.
sand_result cluster_run(const Cluster *cluster, const Work *work, uint64_t key);

#endif
