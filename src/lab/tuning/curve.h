// A metric along the first parameter, and the value at which half the games are won.
#ifndef SAND_LAB_TUNING_CURVE_H
#define SAND_LAB_TUNING_CURVE_H
#include "lab/tuning/parameters.h"

enum { POINT_LIMIT = 101 };

typedef struct SweepAxis {
    uint32_t count;
    Num values[POINT_LIMIT];
} SweepAxis;

SweepAxis axis_of(const Parameter *parameter, uint32_t points); // evenly spread; fewer where whole numbers run out

typedef struct CurvePoint {
    Num at;
    SettingResults results;
    Interval win_rate;
} CurvePoint;

typedef struct SweepCurve {
    uint32_t count; // fewer than the axis has after an interruption
    CurvePoint points[POINT_LIMIT];
    // Its ends are the nearest values tried that are clearly on either side of a half, or NAN where none is.
    Interval half;
    bool has_half;
} SweepCurve;

typedef struct SweepPlan {
    const ParameterSpace *space;
    SweepAxis axis;
    uint64_t seed, games;
    bool refine; // plays a few more values near the half
    bool with_margin;
} SweepPlan;

// `setting` gives the other parameters.
sand_result curve_play(SweepCurve *curve, const SweepPlan *sweep, ParameterValues setting, Setup setup);

#endif
