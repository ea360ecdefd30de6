// Prints a sweep: a curve for one number, and a heat map for two.
#include "cli/print/reports.h"

#include <math.h>

enum { CURVE_SCALE_WIDTH = 41, LABEL_WIDTH = 10, CELL_WIDTH = 9 };

// The curves of one level by one set of bots.
typedef struct SweepChart {
    const Json *across, *down; // the entries of "vary"; `down` is NULL for a curve
    const Json *const *curves;
    uint32_t count;
    const char *metric;
    NumberFormat format;
    bool is_best; // played by the best strategy
} SweepChart;

static ShortText phrase_setting(const Json *parameter, double value) {
    ShortText phrase;
    snprintf(phrase.text, sizeof phrase.text, "%s%.14g", flag_at(parameter, "factor") ? "×" : "", value);
    return phrase;
}

// At the nearest value that the parameter can take.
static ShortText phrase_near(const Json *parameter, double value) {
    double step = real_at(parameter, "step");
    return isfinite(value) ? phrase_setting(parameter, round(value / step) * step) : (ShortText){"?"};
}

// What the chart's scale has to hold. The estimate is where its tick goes.
static Interval extent_of(const SweepChart *chart) {
    if (chart->format == FORMAT_SHARE) return (Interval){0.5, 0, 1};
    Interval extent = {NAN, INFINITY, -INFINITY};
    for (uint32_t row = 0; row < chart->count; row++) {
        EACH_ITEM(point, json_get(chart->curves[row], "points")) {
            extent.low = fmin(extent.low, interval_at(point, "value").estimate);
            extent.high = fmax(extent.high, interval_at(point, "value").estimate);
        }
    }
    if (extent.high <= extent.low) extent.high = extent.low + 1;
    return extent;
}

// Ends the line.
static void print_parameter(const Json *parameter, const char *direction) {
    say(FAINT, "%s%s", text_at(parameter, "path"), direction);
    if (json_get(parameter, "current"))
        say(FAINT, ", now %s", phrase_setting(parameter, real_at(parameter, "current")).text);
    say(PLAIN, "\n");
}

static void print_half(const SweepChart *chart, const Json *curve) {
    if (!json_is(json_get(curve, "half"), JSON_OBJECT)) {
        double first = interval_at(json_at(json_get(curve, "points"), 0), "win_rate").estimate;
        say(PLAIN, "wins %s half its games throughout\n", first < 0.5 ? "under" : "at least");
        return;
    }
    Interval half = interval_at(curve, "half");
    say(PLAIN, "wins half its games at %s", phrase_near(chart->across, half.estimate).text);
    say(FAINT, " (%s to %s)\n", phrase_near(chart->across, half.low).text, phrase_near(chart->across, half.high).text);
}

static void print_point(const SweepChart *chart, const Json *point) {
    say(PLAIN, "%s at %s", phrase_value(interval_at(point, "value").estimate, chart->format).text,
        phrase_setting(chart->across, real_at(point, "at")).text);
}

static void print_trend(const SweepChart *chart, const Json *curve) {
    if (text_at_is(curve, "trend", "flat")) {
        say(PLAIN, "%s shows no clear change over this range\n", chart->metric);
        return;
    }
    const Json *points = json_get(curve, "points"), *lowest = json_at(points, 0), *highest = lowest;
    EACH_ITEM(point, points) {
        double value = interval_at(point, "value").estimate;
        if (value < interval_at(lowest, "value").estimate) lowest = point;
        if (value > interval_at(highest, "value").estimate) highest = point;
    }
    bool is_mixed = text_at_is(curve, "trend", "mixed"), falls = text_at_is(curve, "trend", "falls");
    say(PLAIN, "%s %s from ", chart->metric, is_mixed ? "goes up and down," : text_at(curve, "trend"));
    print_point(chart, falls ? highest : lowest);
    say(PLAIN, " to ");
    print_point(chart, falls ? lowest : highest);
    say(PLAIN, "\n");
}

static void print_scale_row(const SweepChart *chart, const char *label, Interval value) {
    Interval extent = extent_of(chart);
    say_right(PLAIN, LABEL_WIDTH, label);
    say(PLAIN, "  ");
    draw_interval(ACCENT, value, extent.low, extent.high, extent.estimate, CURVE_SCALE_WIDTH);
    say_right(PLAIN, 6, phrase_value(value.estimate, chart->format).text);
    say(FAINT, " (%s)\n", phrase_range(value, chart->format).text);
}

static void print_curve(const SweepChart *chart) {
    const Json *curve = chart->curves[0];
    say(FAINT, "  %s by ", chart->metric);
    print_parameter(chart->across, "");
    EACH_ITEM(point, json_get(curve, "points")) {
        print_scale_row(chart, phrase_setting(chart->across, real_at(point, "at")).text, interval_at(point, "value"));
    }
    say(NOTABLE, "  ▸ ");
    if (chart->format == FORMAT_SHARE)
        print_half(chart, curve);
    else
        print_trend(chart, curve);
}

static void print_map_row(const SweepChart *chart, const Json *curve, Interval extent) {
    static const char *const SHADES[] = {"··", "░░", "▒▒", "▓▓", "██"};
    say_right(FAINT, LABEL_WIDTH, phrase_setting(chart->down, real_at(curve, "second")).text);
    EACH_ITEM(point, json_get(curve, "points")) {
        double value = interval_at(point, "value").estimate;
        double share = (value - extent.low) / (extent.high - extent.low);
        say(ACCENT, "  %s", SHADES[lround(share * (int)(COUNT_OF(SHADES) - 1))]);
        say_right(PLAIN, CELL_WIDTH - 4, phrase_value(value, chart->format).text);
    }
    if (chart->format != FORMAT_SHARE)
        say(PLAIN, "   %s\n", text_at_is(curve, "trend", "flat") ? "no clear change" : text_at(curve, "trend"));
    else if (json_is(json_get(curve, "half"), JSON_OBJECT))
        say(PLAIN, "   %s\n", phrase_near(chart->across, interval_at(curve, "half").estimate).text);
    else
        say(PLAIN, "   ·\n");
}

static void print_map(const SweepChart *chart) {
    say(FAINT, "  %s by ", chart->metric);
    print_parameter(chart->across, " (across)");
    say(FAINT, "  and ");
    print_parameter(chart->down, " (down)");
    say_repeated(PLAIN, LABEL_WIDTH, " ");
    EACH_ITEM(point, json_get(chart->curves[0], "points")) {
        say_right(FAINT, CELL_WIDTH, phrase_setting(chart->across, real_at(point, "at")).text);
    }
    say(FAINT, "   %s\n", chart->format == FORMAT_SHARE ? "half won at" : "across");
    Interval extent = extent_of(chart);
    for (uint32_t row = 0; row < chart->count; row++) print_map_row(chart, chart->curves[row], extent);
}

static void print_chart(const SweepChart *chart, const Json *level, const Json *present) {
    say(BOLD, "%s", level->key);
    say(PLAIN, ", played by ");
    if (chart->is_best)
        say(PLAIN, "the best strategy found for each value");
    else
        print_players(json_get(chart->curves[0], "bots"));
    uint64_t games = count_at(json_at(json_get(chart->curves[0], "points"), 0), "games");
    say(FAINT, "  %s at each\n", phrase_count(games, "game").text);
    if (chart->down)
        print_map(chart);
    else
        print_curve(chart);
    if (!present) return;
    Interval value = interval_at(present, "value");
    say(FAINT, "  As the game stands, %s is ", chart->metric);
    say(PLAIN, "%s", phrase_value(value.estimate, chart->format).text);
    say(FAINT, " (%s).\n", phrase_range(value, chart->format).text);
}

// The rows of a map come in rising order of the second number, so the next bots' map starts where that stops rising.
static uint32_t count_rows(const Json *curves, uint32_t first) {
    uint32_t end = first + 1;
    while (real_at(json_at(curves, end), "second") > real_at(json_at(curves, end - 1), "second")) end++;
    return end - first;
}

static void print_swept_level(ReportView *view, const Json *part) {
    const Json *level = json_items(json_get(part, "levels"))[0];
    const Json *vary = json_get(part, "vary"), *curves = json_get(level, "curves");
    SweepChart chart = {json_at(vary, 0), json_at(vary, 1), .metric = text_at(level, "metric")};
    chart.is_best = text_at_is(part, "player", "best");
    chart.format = format_of_metric(chart.metric);
    for (uint32_t first = 0, players = 0; first < json_count(curves); first += chart.count, players++) {
        chart.curves = curves->items + first;
        chart.count = count_rows(curves, first);
        if (view->parts || first) say(PLAIN, "\n");
        print_chart(&chart, level, json_at(json_get(level, "present"), players));
    }
    print_metric_choice(level);
}

const ReportPrinter sweep_printer = {print_swept_level};
