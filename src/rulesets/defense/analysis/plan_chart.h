// Where one game's towers stood, and in what order they came, to draw a strategy on the map.
#ifndef SAND_DEFENSE_ANALYSIS_PLAN_CHART_H
#define SAND_DEFENSE_ANALYSIS_PLAN_CHART_H
#include "lab/batch/batch.h"

sand_result defense_plan_chart(Lab *lab, const Setup *setup, uint64_t seed, JsonWriter *writer); // the member "plan"

#endif
