// Forced rollback: proof that clones, snapshots and the engine's shortcuts change nothing in a game.
#ifndef SAND_LAB_CHECKS_SYNCTEST_H
#define SAND_LAB_CHECKS_SYNCTEST_H
#include "lab/batch/driver.h"

typedef struct SyncTest {
    Driver driver; // plays with every shortcut, many ticks at a time
    State *plain;  // with none; the others are compared with it
    State *cloned, *reloaded, *spare;
    Buffer snapshot;
    const char *culprit; // "clone", "snapshot" or "shortcuts", once one differs
    Buffer difference;   // the first field that does
} SyncTest;

sand_result sync_open(SyncTest *sync, const Setup *setup, Problems *problems); // close it either way
void sync_close(SyncTest *sync);

sand_result sync_start(SyncTest *sync, uint64_t seed);
// Checks the driver's next move, a step at a time. 1 if all agree, 0 at the end or with a culprit, or an error.
sand_result sync_move(SyncTest *sync);

#endif
