// Tells a measured margin from the end of the range in which it was looked for.
#include "lab/stats/margin_range.h"

#include "lab/report.h"

MarginSide margin_side(double margin, double most) {
    return margin <= 1 / most ? MARGIN_BELOW : margin >= most ? MARGIN_ABOVE : MARGIN_WITHIN;
}

ReportedMargin margin_for_report(Interval found, double most) {
    ReportedMargin margin = {found, margin_side(found.estimate, most), most};
    if (margin_side(found.low, most) == MARGIN_BELOW) margin.value.low = 0;
    if (margin.side == MARGIN_BELOW) margin.value.estimate = 0;
    if (found.high > most) margin.value.high = most;
    return margin;
}

void margin_write_side(const ReportedMargin *margin, JsonWriter *writer) {
    if (margin->side == MARGIN_BELOW) json_write_real(writer, "margin_below", 1 / margin->most);
    if (margin->side == MARGIN_ABOVE) json_write_real(writer, "margin_above", margin->most);
}

RatioBound ratio_bound(MarginSide over, MarginSide under) {
    if (over == under) return over == MARGIN_WITHIN ? RATIO_MEASURED : RATIO_UNKNOWN;
    return over > under ? RATIO_AT_LEAST : RATIO_AT_MOST;
}

const char *ratio_qualifier(RatioBound bound) {
    return bound == RATIO_AT_LEAST ? "at least " : "";
}
