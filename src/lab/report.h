// What the lab has to say about one level, as figures, series, tables and findings. Its JSON holds the titles and
// formats too, so the terminal and the page can draw any ruleset's. Texts are copied. Keys are permanent JSON names.
#ifndef SAND_LAB_REPORT_H
#define SAND_LAB_REPORT_H
#include "base/fields.h"
#include "lab/stats/statistics.h"

typedef enum NumberFormat {
    FORMAT_NUMBER,     // 12.5
    FORMAT_SHARE,      // 0.61 as 61%
    FORMAT_SHARE_BAR,  // the same, after a bar
    FORMAT_DIFFERENCE, // of two shares: 0.04 as +4
} NumberFormat;

// A number, with or without an interval. NAN is "not measured".
typedef struct ReportValue {
    Interval interval;
    bool has_interval;
} ReportValue;

static inline ReportValue value_of(double number) {
    return (ReportValue){{number, number, number}, false};
}

static inline ReportValue value_within(Interval interval) {
    return (ReportValue){interval, true};
}

// Shown as a plain number, to keep a table short. Goals are still judged by the interval.
static inline ReportValue value_about(Interval interval) {
    return (ReportValue){interval, false};
}

typedef struct ReportFigure {
    const char *key, *label; // a NULL label keeps it out of the terminal
    NumberFormat format;
    ReportValue value;
} ReportFigure;

// Values at x = first, first + stride, and so on; a small chart in the terminal.
typedef struct ReportSeries {
    const char *key, *title; // "games_by_length", "games ending"
    const char *axis;        // what x counts: "turn"
    NumberFormat format;
    int64_t first, stride;
    bool json_only;
    uint32_t count;
    const double *values;
} ReportSeries;

typedef struct ReportColumn {
    const char *key, *title; // a NULL title keeps it out of the terminal
    NumberFormat format;
} ReportColumn;

typedef struct ReportRow {
    const char *id;
    const ReportValue *values; // one for each column
} ReportRow;

typedef struct ReportTable {
    const char *key, *title; // "pieces", "piece"; a NULL title keeps it out of the terminal
    const char *note;        // optional, under the table
    uint32_t shown;          // the terminal shows this many rows, half from each end; 0 for all
    uint32_t column_count;
    const ReportColumn *columns;
    ARRAY(ReportRow) rows;
} ReportTable;

// The moment of a game at which to begin watching: its first event of this kind, and of this template and index where
// they are given. Zero is the start.
typedef struct Bookmark {
    Word kind, template;
    int32_t index;
} Bookmark;

typedef struct FindingEvidence {
    Interval value;
    uint64_t games;
    NumberFormat format;
} FindingEvidence;

typedef struct Finding {
    const char *code;    // permanent: "never_won"
    const char *subject; // the id or number that it is about, or NULL
    const char *text;    // in plain words
    uint64_t seed;       // of a game in which `run` shows it
    Bookmark bookmark;
    Texts pieces;               // the ids that it is about
    FindingEvidence evidence;   // with 0 games for none
    const struct Setup *played; // who plays that game, if not the report's own bots; it must outlive the report's use
    Texts edits;                // that make its game the one that `played` has; in the report's arena
    const char *owner;          // where the last piece is bought rank by rank: the template that has it
    uint32_t rank;              // and the rank that the finding is about, from 0
    const char *remedy;         // what to change, or NULL
    const char *vary, *target;  // with which `tune` finds that change, or NULL
} Finding;

// Zero is an empty report. `arena.failed` says that memory ran out, and until then no call needs checking.
typedef struct Report {
    Arena arena;
    ARRAY(ReportFigure) figures;
    ARRAY(ReportSeries) series;
    ARRAY(ReportTable) tables;
    ARRAY(Finding) findings; // the most important first
} Report;

void report_figure(Report *report, ReportFigure figure);
void report_series(Report *report, ReportSeries series);
void report_table(Report *report, ReportTable table);                       // with no rows yet
void report_row(Report *report, const char *id, const ReportValue *values); // of the latest table
void report_finding(Report *report, const char *code, const char *subject, uint64_t seed, const char *format, ...)
    PRINTF_LIKE(5);
// Each of these is about the latest finding.
void report_bookmark(Report *report, Bookmark bookmark);
void report_pieces(Report *report, Texts ids);
void report_evidence(Report *report, FindingEvidence evidence);
void report_played(Report *report, const struct Setup *setup);
void report_remedy(Report *report, const char *remedy); // in place of the usual one for its code
void report_edits(Report *report, Texts edits);
void report_put_first(Report *report);
void report_put_after(Report *report, uint32_t others); // the first so many

const Finding *report_find(const Report *report, const char *code, const char *subject); // NULL is any subject
void report_withdraw(Report *report, const Finding *finding);

// Into an open object: each figure by its key, then "figures", "series", "tables" and "findings".
void report_write(const Report *report, JsonWriter *writer);
void report_free(Report *report);

const char *format_name(NumberFormat format);                            // in the JSON
void json_write_real(JsonWriter *writer, const char *key, double value); // null unless it is finite
void json_write_interval(JsonWriter *writer, const char *key, Interval interval);
void json_write_texts(JsonWriter *writer, const char *key, Texts texts);

#endif
