// A game that outgrows one of the engine's limits.
#ifndef SAND_LAB_BATCH_RUNAWAY_H
#define SAND_LAB_BATCH_RUNAWAY_H
#include "lab/analysis.h"
#include "lab/batch/driver.h"

// Of a driver whose game has just failed with SAND_ERROR_LIMIT: the template that filled it, or WORD_UNKNOWN.
Word runaway_template(Driver *driver);
// Plays that game again, to find a step by which it is plainly running away and is still small. Or an error.
int64_t runaway_onset(Driver *driver, uint64_t seed);

void runaway_report(const Game *game, const GameResult *result, uint64_t games, Report *report); // as a finding

#endif
