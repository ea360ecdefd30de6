// Games that the rules drew because their triggers went on without end.
#ifndef SAND_LAB_BATCH_CASCADES_H
#define SAND_LAB_BATCH_CASCADES_H
#include "lab/analysis.h"
#include "lab/batch/driver.h"

bool ended_in_cascade(State *state);

// Adds the finding `loop`, for which it plays the game of that seed again.
void cascade_report(const Setup *setup, uint64_t seed, uint64_t looped, uint64_t games, bool was_cut_short,
                    Report *report);

#endif
