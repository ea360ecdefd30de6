// Collects a report and writes it as JSON.
#include "lab/report.h"

#include "engine/wire.h"
#include "lab/batch/driver.h"

#include <assert.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

static const char *keep(Report *report, const char *text) {
    return text ? arena_text(&report->arena, text, strlen(text)) : NULL;
}

static void append(Report *report, Array *array, const void *item, size_t size) {
    void *slot = report->arena.failed ? NULL : array_push(NULL, array, size);
    if (slot)
        memcpy(slot, item, size);
    else
        report->arena.failed = true;
}

void report_figure(Report *report, ReportFigure figure) {
    figure.key = keep(report, figure.key);
    figure.label = keep(report, figure.label);
    append(report, &report->figures.raw, &figure, sizeof figure);
}

void report_series(Report *report, ReportSeries series) {
    series.key = keep(report, series.key);
    series.title = keep(report, series.title);
    series.axis = keep(report, series.axis);
    series.stride = series.stride ? series.stride : 1;
    series.values = arena_copy(&report->arena, series.values, series.count * sizeof(double));
    append(report, &report->series.raw, &series, sizeof series);
}

void report_table(Report *report, ReportTable table) {
    ReportColumn *columns = arena_copy(&report->arena, table.columns, table.column_count * sizeof(ReportColumn));
    for (uint32_t index = 0; columns && index < table.column_count; index++) {
        columns[index].key = keep(report, columns[index].key);
        columns[index].title = keep(report, columns[index].title);
    }
    table.columns = columns;
    table.key = keep(report, table.key);
    table.title = keep(report, table.title);
    table.note = keep(report, table.note);
    append(report, &report->tables.raw, &table, sizeof table);
}

void report_row(Report *report, const char *id, const ReportValue *values) {
    if (report->arena.failed) return;
    assert(report->tables.count > 0);
    ReportTable *table = &report->tables.items[report->tables.count - 1];
    ReportRow row = {keep(report, id), arena_copy(&report->arena, values, table->column_count * sizeof(ReportValue))};
    append(report, &table->rows.raw, &row, sizeof row);
}

void report_finding(Report *report, const char *code, const char *subject, uint64_t seed, const char *format, ...) {
    Buffer text = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(&text, format, arguments);
    va_end(arguments);
    report->arena.failed |= text.failed;
    Finding finding = {keep(report, code), keep(report, subject), keep(report, buffer_text(&text)), seed};
    append(report, &report->findings.raw, &finding, sizeof finding);
    buffer_free(&text);
}

void report_bookmark(Report *report, Bookmark bookmark) {
    if (!report->arena.failed) report->findings.items[report->findings.count - 1].bookmark = bookmark;
}

static Finding *latest_finding(Report *report) {
    assert(report->arena.failed || report->findings.count > 0);
    return report->arena.failed ? NULL : &report->findings.items[report->findings.count - 1];
}

static Texts keep_texts(Report *report, Texts texts) {
    Text *kept = arena_new(&report->arena, texts.count, sizeof *kept);
    for (uint32_t index = 0; kept && index < texts.count; index++) kept[index] = keep(report, texts.items[index]);
    return (Texts){kept, texts.count};
}

void report_pieces(Report *report, Texts ids) {
    const Texts kept = keep_texts(report, ids);
    if (latest_finding(report)) latest_finding(report)->pieces = kept;
}

void report_edits(Report *report, Texts edits) {
    const Texts kept = keep_texts(report, edits);
    if (latest_finding(report)) latest_finding(report)->edits = kept;
}

void report_remedy(Report *report, const char *remedy) {
    const char *kept = keep(report, remedy);
    if (latest_finding(report)) latest_finding(report)->remedy = kept;
}

void report_evidence(Report *report, FindingEvidence evidence) {
    if (latest_finding(report)) latest_finding(report)->evidence = evidence;
}

void report_played(Report *report, const Setup *setup) {
    if (latest_finding(report)) latest_finding(report)->played = setup;
}

void report_put_after(Report *report, uint32_t others) {
    if (!latest_finding(report)) return;
    assert(others < report->findings.count);
    const Finding latest = *latest_finding(report);
    Finding *place = report->findings.items + others;
    memmove(place + 1, place, (report->findings.count - 1 - others) * sizeof latest);
    *place = latest;
}

const Finding *report_find(const Report *report, const char *code, const char *subject) {
    EACH(const Finding, finding, report->findings) {
        if (strcmp(finding->code, code) != 0) continue;
        if (!subject || (finding->subject && strcmp(finding->subject, subject) == 0)) return finding;
    }
    return NULL;
}

void report_withdraw(Report *report, const Finding *finding) {
    const size_t place = (size_t)(finding - report->findings.items);
    assert(place < report->findings.count);
    report->findings.count--;
    memmove(&report->findings.items[place], finding + 1, (report->findings.count - place) * sizeof *finding);
}

void report_put_first(Report *report) {
    report_put_after(report, 0);
}

void report_free(Report *report) {
    EACH(ReportTable, table, report->tables) array_free(NULL, &table->rows.raw);
    array_free(NULL, &report->figures.raw);
    array_free(NULL, &report->series.raw);
    array_free(NULL, &report->tables.raw);
    array_free(NULL, &report->findings.raw);
    arena_free(&report->arena);
}

void json_write_real(JsonWriter *writer, const char *key, double value) {
    if (!isfinite(value)) {
        json_write_null(writer, key);
        return;
    }
    char text[32];
    double rounded = fabs(value) < 1e-12 ? 0 : value; // what a running mean leaves of an exact 0
    size_t size = (size_t)snprintf(text, sizeof text, "%.12g", rounded);
    char *comma = strchr(text, ','); // the decimal mark of a host's locale
    if (comma) *comma = '.';
    json_write_raw(writer, key, text, size);
}

void json_write_interval(JsonWriter *writer, const char *key, Interval interval) {
    json_begin_object(writer, key);
    json_write_real(writer, "estimate", interval.estimate);
    json_write_real(writer, "low", interval.low);
    json_write_real(writer, "high", interval.high);
    json_end_object(writer);
}

static void write_value(JsonWriter *writer, const char *key, ReportValue value) {
    if (value.has_interval)
        json_write_interval(writer, key, value.interval);
    else
        json_write_real(writer, key, value.interval.estimate);
}

const char *format_name(NumberFormat format) {
    return format == FORMAT_NUMBER ? "number" : format == FORMAT_DIFFERENCE ? "difference" : "share";
}

static void write_series(JsonWriter *writer, const ReportSeries *series) {
    json_begin_object(writer, series->key);
    json_write_string(writer, "title", series->title);
    json_write_string(writer, "axis", series->axis);
    json_write_string(writer, "format", format_name(series->format));
    json_write_int(writer, "first", series->first);
    json_write_int(writer, "stride", series->stride);
    if (series->json_only) json_write_bool(writer, "minor", true);
    json_begin_array(writer, "values");
    for (uint32_t index = 0; index < series->count; index++) json_write_real(writer, NULL, series->values[index]);
    json_end_array(writer);
    json_end_object(writer);
}

static void write_table_layout(JsonWriter *writer, const ReportTable *table) {
    if (table->title) json_write_string(writer, "title", table->title);
    if (table->shown) json_write_unsigned(writer, "shown", table->shown);
    const ReportColumn *end = table->columns + table->column_count;
    json_begin_object(writer, "titles");
    for (const ReportColumn *column = table->columns; column < end; column++)
        if (column->title) json_write_string(writer, column->key, column->title);
    json_end_object(writer);
    json_begin_array(writer, "bars");
    for (const ReportColumn *column = table->columns; column < end; column++)
        if (column->format == FORMAT_SHARE_BAR) json_write_string(writer, NULL, column->key);
    json_end_array(writer);
}

static void write_table(JsonWriter *writer, const ReportTable *table) {
    json_begin_object(writer, table->key);
    if (table->note) json_write_string(writer, "note", table->note);
    write_table_layout(writer, table);
    json_begin_object(writer, "columns");
    for (uint32_t index = 0; index < table->column_count; index++)
        json_write_string(writer, table->columns[index].key, format_name(table->columns[index].format));
    json_end_object(writer);
    json_begin_object(writer, "rows");
    EACH(const ReportRow, row, table->rows) {
        json_begin_object(writer, row->id);
        for (uint32_t index = 0; index < table->column_count; index++)
            write_value(writer, table->columns[index].key, row->values[index]);
        json_end_object(writer);
    }
    json_end_object(writer);
    json_end_object(writer);
}

// A script that the lab wrote itself, to show a finding, is one that ends where its game does.
static void write_own_script(JsonWriter *writer, const Setup *played) {
    if (!played->script.count || played->step_limit == NO_STEP_LIMIT) return;
    json_begin_array(writer, "script");
    EACH(const ScriptLine, line, played->script) command_write(played->game, &line->command, writer, NULL);
    json_end_array(writer);
}

static void write_finding(JsonWriter *writer, const Finding *finding) {
    json_begin_object(writer, NULL);
    json_write_string(writer, "code", finding->code);
    if (finding->subject) json_write_string(writer, "subject", finding->subject);
    json_write_string(writer, "text", finding->text);
    json_write_unsigned(writer, "seed", finding->seed);
    if (finding->played) json_write_texts(writer, "bots", finding->played->bots);
    if (finding->played) write_own_script(writer, finding->played);
    if (finding->edits.count) json_write_texts(writer, "edits", finding->edits);
    json_write_texts(writer, "pieces", finding->pieces);
    if (finding->remedy) json_write_string(writer, "remedy", finding->remedy);
    if (finding->vary) {
        json_begin_object(writer, "tune");
        json_write_string(writer, "vary", finding->vary);
        json_write_string(writer, "target", finding->target);
        json_end_object(writer);
    }
    if (finding->evidence.games) {
        json_begin_object(writer, "evidence");
        json_write_real(writer, "estimate", finding->evidence.value.estimate);
        json_write_real(writer, "low", finding->evidence.value.low);
        json_write_real(writer, "high", finding->evidence.value.high);
        json_write_unsigned(writer, "games", finding->evidence.games);
        json_write_string(writer, "format", format_name(finding->evidence.format));
        json_end_object(writer);
    }
    json_end_object(writer);
}

void report_write(const Report *report, JsonWriter *writer) {
    EACH(const ReportFigure, figure, report->figures) write_value(writer, figure->key, figure->value);
    json_begin_object(writer, "figures");
    EACH(const ReportFigure, figure, report->figures) {
        json_begin_object(writer, figure->key);
        if (figure->label) json_write_string(writer, "label", figure->label);
        json_write_string(writer, "format", format_name(figure->format));
        json_end_object(writer);
    }
    json_end_object(writer);
    json_begin_object(writer, "series");
    EACH(const ReportSeries, series, report->series) write_series(writer, series);
    json_end_object(writer);
    json_begin_object(writer, "tables");
    EACH(const ReportTable, table, report->tables) write_table(writer, table);
    json_end_object(writer);
    json_begin_array(writer, "findings");
    EACH(const Finding, finding, report->findings) write_finding(writer, finding);
    json_end_array(writer);
}

void json_write_texts(JsonWriter *writer, const char *key, Texts texts) {
    json_begin_array(writer, key);
    EACH(const Text, text, texts) json_write_string(writer, NULL, *text);
    json_end_array(writer);
}
