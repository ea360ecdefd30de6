// Searches for a small change of some numbers that brings levels to their targets.
#ifndef SAND_LAB_TUNING_TUNING_H
#define SAND_LAB_TUNING_TUNING_H
#include "lab/tuning/parameters.h"

typedef struct TuningTarget {
    Setup setup; // its level and bots
    Metric metric;
    double wanted, tolerance;
    const char *piece; // whose worth it is
    // The answer:
    Interval before, confirmed; // the game as it stands, and the best setting on seeds that the search never played
    SettingResults results;     // of those games
    bool reached;
    double games_needed;       // where these were too few to tell; otherwise 0
    bool is_flat;              // it was missed, and no setting changed its metric
    const char *better_metric; // one that they did change, or NULL
} TuningTarget;

// One target at one setting. Settings that differ only in other levels' numbers share it.
typedef struct TuningProbe {
    ParameterValues setting;
    uint32_t target;
    uint64_t games;
    Interval value;
    ARRAY(double) values; // of each game so far, unless the metric takes games of its own
    LoadedSetting loaded; // these two only while it may be played
    Arm arm;
} TuningProbe;

typedef struct Tuning {
    const ParameterSpace *space;
    ARRAY(TuningTarget) targets;
    uint64_t seed, games; // the search plays at most `games` at a setting, and the confirmation as many after them
    ARRAY(TuningProbe *) probes; // in the order tried
    ParameterValues best;
    Arena arena;
} Tuning;

sand_result tuning_play(Tuning *tuning);
void tuning_free(Tuning *tuning);

#endif
