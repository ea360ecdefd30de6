// The default bot's practice on a real-time level.
#ifndef SAND_LAB_SEARCH_REAL_TIME_PRACTICE_H
#define SAND_LAB_SEARCH_REAL_TIME_PRACTICE_H
#include "lab/batch/driver.h"
#include "lab/batch/job.h"

// As Solver.practise.
sand_result real_time_practise(Lab *lab, const Setup *setup, Arena *arena, const BotWeights *weights[SEAT_LIMIT]);

#endif
