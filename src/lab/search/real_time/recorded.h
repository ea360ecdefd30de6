// A real-time strategy made from a recording.
#ifndef SAND_LAB_SEARCH_REAL_TIME_RECORDED_H
#define SAND_LAB_SEARCH_REAL_TIME_RECORDED_H
#include "engine/storage/replay.h"

sand_result real_time_strategy_of(Replay *replay, Problems *problems, JsonWriter *writer); // as Solver.strategy_of

#endif
