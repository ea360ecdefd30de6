// Reads the JSON of a report back.
#include "cli/print/report_json.h"

#include <math.h>
#include <stdlib.h>

double json_real(const Json *value) {
    return json_is(value, JSON_NUMBER) ? strtod(value->text, NULL) : (double)NAN;
}

double real_at(const Json *object, const char *key) {
    return json_real(json_get(object, key));
}

uint64_t count_at(const Json *object, const char *key) {
    uint64_t count;
    return json_unsigned(json_get(object, key), &count) ? count : 0;
}

bool flag_at(const Json *object, const char *key) {
    return json_is(json_get(object, key), JSON_TRUE);
}

const char *text_at(const Json *object, const char *key) {
    return json_string(json_get(object, key));
}

bool text_at_is(const Json *object, const char *key, const char *text) {
    return text_at(object, key) && strcmp(text_at(object, key), text) == 0;
}

Interval interval_at(const Json *object, const char *key) {
    const Json *value = json_get(object, key);
    // fmax and fmin pass over a NAN.
    return (Interval){real_at(value, "estimate"), fmax(real_at(value, "low"), -INFINITY),
                      fmin(real_at(value, "high"), INFINITY)};
}

bool margin_is_out_of_range(const Json *object) {
    return json_get(object, "margin_below") || json_get(object, "margin_above");
}

NumberFormat format_named(const char *name) {
    if (name && strcmp(name, format_name(FORMAT_SHARE)) == 0) return FORMAT_SHARE;
    if (name && strcmp(name, format_name(FORMAT_DIFFERENCE)) == 0) return FORMAT_DIFFERENCE;
    return FORMAT_NUMBER;
}

NumberFormat format_of_metric(const char *name) {
    return strcmp(name, "win_rate") == 0 ? FORMAT_SHARE : FORMAT_NUMBER;
}

static ReportValue value_at(const Json *object, const char *key) {
    if (json_is(json_get(object, key), JSON_OBJECT)) return value_within(interval_at(object, key));
    return value_of(real_at(object, key));
}

static void read_series(Report *report, const Json *series) {
    const Json *list = json_get(series, "values");
    double *values = arena_new(&report->arena, json_count(list), sizeof *values);
    if (!values) return;
    EACH_ITEM(value, list) values[value->index] = json_real(value);
    report_series(report, (ReportSeries){
                              .key = series->key,
                              .title = text_at(series, "title"),
                              .axis = text_at(series, "axis"),
                              .format = format_named(text_at(series, "format")),
                              .first = llround(real_at(series, "first")),
                              .stride = llround(real_at(series, "stride")),
                              .json_only = flag_at(series, "minor"),
                              .count = json_count(list),
                              .values = values,
                          });
}

static ReportColumn read_column(const Json *table, const Json *column) {
    NumberFormat format = format_named(json_string(column));
    EACH_ITEM(bar, json_get(table, "bars")) {
        if (strcmp(json_string(bar), column->key) == 0) format = FORMAT_SHARE_BAR;
    }
    return (ReportColumn){column->key, text_at(json_get(table, "titles"), column->key), format};
}

static void read_table(Report *report, const Json *table) {
    const Json *listed = json_get(table, "columns");
    uint32_t count = json_count(listed);
    ReportColumn *columns = arena_new(&report->arena, count, sizeof *columns);
    ReportValue *values = arena_new(&report->arena, count, sizeof *values);
    if (!columns || !values) return;
    EACH_ITEM(column, listed) columns[column->index] = read_column(table, column);
    report_table(report, (ReportTable){table->key, text_at(table, "title"), text_at(table, "note"),
                                       (uint32_t)count_at(table, "shown"), count, columns});
    EACH_ITEM(row, json_get(table, "rows")) {
        for (uint32_t index = 0; index < count; index++) values[index] = value_at(row, columns[index].key);
        report_row(report, row->key, values);
    }
}

void report_read(Report *report, const Json *object) {
    EACH_ITEM(figure, json_get(object, "figures")) {
        report_figure(report, (ReportFigure){figure->key, text_at(figure, "label"),
                                             format_named(text_at(figure, "format")), value_at(object, figure->key)});
    }
    EACH_ITEM(series, json_get(object, "series")) read_series(report, series);
    EACH_ITEM(table, json_get(object, "tables")) read_table(report, table);
    EACH_ITEM(finding, json_get(object, "findings")) {
        report_finding(report, text_at(finding, "code"), text_at(finding, "subject"), count_at(finding, "seed"), "%s",
                       text_at(finding, "text"));
        const Json *evidence = json_get(finding, "evidence");
        report_evidence(report, (FindingEvidence){interval_at(finding, "evidence"), count_at(evidence, "games"),
                                                  format_named(text_at(evidence, "format"))});
        if (!report->arena.failed)
            report->findings.items[report->findings.count - 1].remedy = text_at(finding, "remedy");
    }
}
