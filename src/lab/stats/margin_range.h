// A margin is looked for only from 1 / `most` to `most`. One that comes out at either end was not found, and lies
// somewhere beyond it.
#ifndef SAND_LAB_STATS_MARGIN_RANGE_H
#define SAND_LAB_STATS_MARGIN_RANGE_H
#include "base/fields.h"
#include "lab/stats/statistics.h"

typedef enum MarginSide { MARGIN_BELOW = -1, MARGIN_WITHIN, MARGIN_ABOVE } MarginSide;

// A margin as reports give it. The floor becomes 0, which no measured margin is, and nothing passes the ceiling.
typedef struct ReportedMargin {
    Interval value;
    MarginSide side;
    double most;
} ReportedMargin;

MarginSide margin_side(double margin, double most);
ReportedMargin margin_for_report(Interval found, double most);
// Into an open object: "margin_below" or "margin_above" with the end of the range, if the margin lies beyond it.
void margin_write_side(const ReportedMargin *margin, JsonWriter *writer);

// What is known of one margin over another, where either may be out of range.
typedef enum RatioBound { RATIO_MEASURED, RATIO_AT_LEAST, RATIO_AT_MOST, RATIO_UNKNOWN } RatioBound;

RatioBound ratio_bound(MarginSide over, MarginSide under);
const char *ratio_qualifier(RatioBound bound); // to put before a lead in a finding: "at least ", or nothing

#endif
