// Where on a tower defence map enemies die and leak, and where towers are built. It has games of its own, so that a
// playtest that draws no map pays nothing for it.
#ifndef SAND_DEFENSE_ANALYSIS_MAP_CHART_H
#define SAND_DEFENSE_ANALYSIS_MAP_CHART_H
#include "lab/batch/batch.h"

// Writes the member "map" for a level that has one, with means for a game.
sand_result defense_map_chart(Lab *lab, const Setup *setup, uint64_t seed, uint64_t games, JsonWriter *writer);

#endif
