// The analysis of a game with runs, whatever its ruleset.
#ifndef SAND_LAB_RUN_ANALYSIS_H
#define SAND_LAB_RUN_ANALYSIS_H
#include "lab/analysis.h"

extern const Analysis run_analysis;

#endif
