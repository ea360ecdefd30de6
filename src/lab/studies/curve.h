// A metric along the first knob, and the value at which half the games are won.
#ifndef SAND_LAB_STUDIES_CURVE_H
#define SAND_LAB_STUDIES_CURVE_H
#include "lab/studies/knobs.h"

enum { POINT_LIMIT = 101 };

typedef struct Axis {
    uint32_t count;
    Num values[POINT_LIMIT];
} Axis;

Axis axis_of(const Knob *knob, uint32_t points); // evenly spread; fewer where whole numbers run out

typedef struct CurvePoint {
    Num at;
    Totals totals;
    Interval value, win_rate;
} CurvePoint;

typedef struct Curve {
    uint32_t count; // fewer than the axis has after an interruption
    CurvePoint points[POINT_LIMIT];
    // Its ends are the nearest values tried that are clearly on either side of a half, or NAN where none is.
    Interval half;
    bool has_half;
} Curve;

typedef struct Sweep {
    const Panel *panel;
    Axis axis;
    Metric metric;
    uint64_t seed, games;
    bool refine; // plays a few more values near the half
} Sweep;

// `setting` gives the other knobs.
sand_result curve_play(Curve *curve, const Sweep *sweep, Setting setting, Setup setup);

#endif
