// Searches for the smallest change of some numbers that brings levels to their targets.
#ifndef SAND_LAB_SEARCH_TUNING_H
#define SAND_LAB_SEARCH_TUNING_H
#include "lab/search/parameters.h"

typedef struct TuningTarget {
    Setup setup; // its level and bots
    Metric metric;
    double wanted, tolerance;
    // The answer:
    Interval before, confirmed; // the game as it stands, and the best setting on seeds that the search never played
    Totals totals;              // of those games
    bool paired, reached;
    double games_needed; // where these were too few to tell; otherwise 0
} TuningTarget;

// Games at one setting, for one target.
typedef struct TuningProbe {
    ParameterValues setting;
    uint32_t target;
    Totals totals;
    Totals first_games; // the first few, which every probe has played
    Interval value;
} TuningProbe;

typedef struct Tuning {
    const ParameterSpace *space;
    ARRAY(TuningTarget) targets;
    uint64_t seed, games;      // the search plays at most `games` at a setting, and the confirmation as many after them
    ARRAY(TuningProbe) probes; // in the order tried
    ParameterValues best;
    sand_result result;
} Tuning;

sand_result tuning_play(Tuning *tuning);
void tuning_free(Tuning *tuning);

#endif
