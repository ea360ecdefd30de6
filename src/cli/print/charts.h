// Reports drawn in the terminal.
#ifndef SAND_CLI_PRINT_CHARTS_H
#define SAND_CLI_PRINT_CHARTS_H
#include "cli/system/terminal.h"
#include "lab/report.h"

ShortText phrase_value(double number, NumberFormat format);
ShortText phrase_range(Interval interval, NumberFormat format); // "65–78%", "-3.1 to +4.0"

void draw_bar(Style style, double share, int width);
// A scale from `left` to `right` with the interval drawn on it, and a tick at `mark` unless that is NAN.
void draw_interval(Style style, Interval interval, double left, double right, double mark, int width);

// Each draws whole lines, indented by two.
void draw_figures(const Report *report);
void draw_series(const Report *report);
void draw_tables(const Report *report);
void draw_findings(const Report *report);

// Breaks lines between words, and starts each new one at `indent`. It takes and returns the column, and leaves the
// line open.
int say_wrapped(Style style, int column, int indent, const char *text);

#endif
