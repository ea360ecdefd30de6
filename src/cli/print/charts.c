// Bars, sparklines and tables.
#include "cli/print/charts.h"

#include "base/num.h"

#include <inttypes.h>
#include <math.h>
#include <string.h>

enum { INDENT = 2, GAP = 2, EIGHTHS = 8, TABLE_BAR = 12, PEAK_WIDTH = 13, WIDEST_CELL = 4, FINDINGS_SHOWN = 10 };
enum { LISTED_SHARES = 4, FINDING_INDENT = 4 };

static const char *const WIDTHS[] = {"", "▏", "▎", "▍", "▌", "▋", "▊", "▉"};
static const char *const HEIGHTS[] = {"▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"};

ShortText phrase_value(double number, NumberFormat format) {
    if (format == FORMAT_NUMBER) return phrase_number(number);
    return format == FORMAT_DIFFERENCE ? phrase_points(number) : phrase_share(number);
}

ShortText phrase_range(Interval interval, NumberFormat format) {
    ShortText phrase;
    int places = interval.high - interval.low < 0.015;
    if (format == FORMAT_SHARE || format == FORMAT_SHARE_BAR)
        snprintf(phrase.text, sizeof phrase.text, "%.*f–%.*f%%", places, interval.low * 100, places,
                 interval.high * 100);
    else
        snprintf(phrase.text, sizeof phrase.text, "%.24s to %.24s", phrase_value(interval.low, format).text,
                 phrase_value(interval.high, format).text);
    return phrase;
}

void draw_bar(Style style, double share, int width) {
    int eighths = share > 0 ? (int)fmax(1, round(fmin(share, 1) * width * EIGHTHS)) : 0;
    say_repeated(style, eighths / EIGHTHS, "█");
    if (eighths % EIGHTHS) say(style, "%s", WIDTHS[eighths % EIGHTHS]);
    say_repeated(PLAIN, width - (eighths + EIGHTHS - 1) / EIGHTHS, " ");
}

static int cell_of(double value, double left, double right, int width) {
    return (int)fmin(fmax(round((value - left) / (right - left) * (width - 1)), 0), width - 1);
}

void draw_interval(Style style, Interval interval, double left, double right, double mark, int width) {
    int low = cell_of(interval.low, left, right, width), high = cell_of(interval.high, left, right, width);
    int estimate = cell_of(interval.estimate, left, right, width);
    int tick = isnan(mark) ? -1 : cell_of(mark, left, right, width);
    for (int cell = 0; cell < width; cell++) {
        if (cell >= low && cell <= high)
            say(style, cell == estimate ? "●" : cell == tick ? "┿" : "━");
        else
            say(FAINT, cell == tick ? "┼" : cell == 0 ? "├" : cell == width - 1 ? "┤" : "─");
    }
}

void draw_figures(const Report *report) {
    int used = 0;
    EACH(const ReportFigure, figure, report->figures) {
        if (!figure->label) continue;
        ShortText value = phrase_value(figure->value.interval.estimate, figure->format), range = {""};
        if (figure->value.has_interval && figure->format != FORMAT_NUMBER)
            range = phrase_range(figure->value.interval, figure->format);
        int width = text_width(figure->label) + text_width(value.text) + text_width(range.text) + 7;
        if (used && used + width > terminal_width()) {
            say(PLAIN, "\n");
            used = 0;
        }
        say(FAINT, used ? "   %s " : "  %s ", figure->label);
        say(PLAIN, "%s", value.text);
        if (range.text[0]) say(FAINT, " (%s)", range.text);
        used += width;
    }
    if (used) say(PLAIN, "\n");
}

// How a series fits the terminal: `merged` values to a cell, each cell `cell_width` wide.
typedef struct SparklineLayout {
    int label_width, cell_width;
    uint32_t merged;
} SparklineLayout;

static SparklineLayout lay_out(const ReportSeries *series, int label_width) {
    int room = (int)int_max(terminal_width() - INDENT - label_width - GAP - PEAK_WIDTH, 10);
    return (SparklineLayout){label_width, (int)int_clamp(room / series->count, 1, WIDEST_CELL),
                             (series->count + (uint32_t)room - 1) / (uint32_t)room};
}

static void draw_axis(const ReportSeries *series, SparklineLayout layout) {
    say(PLAIN, "  ");
    say_left(FAINT, layout.label_width + GAP, series->axis);
    int column = 0;
    uint32_t every = layout.cell_width >= 3 ? 1 : layout.cell_width == 2 ? 5 : 10;
    for (uint32_t cell = 0; cell * layout.merged < series->count; cell += every) {
        int start = (int)cell * layout.cell_width;
        if (cell && start <= column) continue;
        char label[24];
        int length = snprintf(label, sizeof label, "%" PRId64, series->first + series->stride * cell * layout.merged);
        say_repeated(PLAIN, start - column, " ");
        say(FAINT, "%s", label);
        column = start + length;
    }
    say(PLAIN, "\n");
}

static double highest(const ReportSeries *series, uint32_t from, uint32_t count) {
    double peak = NAN;
    for (uint32_t index = from; index < series->count && index < from + count; index++)
        peak = fmax(peak, series->values[index]);
    return peak;
}

static void draw_sparkline(const ReportSeries *series, SparklineLayout layout) {
    say(PLAIN, "  ");
    say_left(PLAIN, layout.label_width + GAP, series->title);
    double peak = highest(series, 0, series->count);
    int ink = (int)int_max(layout.cell_width - 1, 1);
    for (uint32_t index = 0; index < series->count; index += layout.merged) {
        double value = highest(series, index, layout.merged);
        if (value > 0)
            say_repeated(ACCENT, ink, HEIGHTS[(int)round(value / peak * (EIGHTHS - 1))]);
        else
            say_left(FAINT, ink, isnan(value) ? "" : "·");
        say_repeated(PLAIN, layout.cell_width - ink, " ");
    }
    if (peak > 0) say(FAINT, " up to %s", phrase_value(peak, series->format).text);
    say(PLAIN, "\n");
}

// A few shares read better as numbers on one line than as a chart.
static bool is_listed(const ReportSeries *series) {
    return series->format == FORMAT_SHARE && series->count <= LISTED_SHARES;
}

static void draw_listed(const ReportSeries *series) {
    say(FAINT, "  %s by %s", series->title, series->axis);
    for (uint32_t index = 0; index < series->count; index++) {
        say(FAINT, "   %" PRId64 ": ", series->first + series->stride * index);
        say(series->values[index] > 0 ? PLAIN : FAINT, "%s", phrase_share(series->values[index]).text);
    }
    say(PLAIN, "\n");
}

static bool is_drawn(const ReportSeries *series) {
    return !series->json_only && !is_listed(series) && series->count;
}

static bool share_axis(const ReportSeries *first, const ReportSeries *second) {
    return first && strcmp(first->axis, second->axis) == 0 && first->count == second->count &&
           first->first == second->first && first->stride == second->stride;
}

void draw_series(const Report *report) {
    int label_width = 0;
    EACH(const ReportSeries, series, report->series) {
        if (!series->json_only && is_listed(series) && series->count) draw_listed(series);
        if (is_drawn(series))
            label_width = (int)int_max(label_width, int_max(text_width(series->title), text_width(series->axis)));
    }
    const ReportSeries *previous = NULL;
    EACH(const ReportSeries, series, report->series) {
        if (!is_drawn(series)) continue;
        SparklineLayout layout = lay_out(series, label_width);
        if (!share_axis(previous, series)) {
            say(PLAIN, "\n");
            draw_axis(series, layout);
        }
        draw_sparkline(series, layout);
        previous = series;
    }
}

static bool row_is_drawn(const ReportTable *table, uint32_t row) {
    uint32_t count = table->rows.count, half = table->shown / 2;
    return !table->shown || count <= table->shown + 1 || row < table->shown - half || row >= count - half;
}

typedef struct CellText {
    ShortText value, range;
} CellText;

static CellText cell_text(ReportValue value, NumberFormat format) {
    if (isnan(value.interval.estimate)) return (CellText){{"·"}, {""}};
    CellText cell = {phrase_value(value.interval.estimate, format), {""}};
    if (value.has_interval)
        snprintf(cell.range.text, sizeof cell.range.text, "(%.60s)", phrase_range(value.interval, format).text);
    return cell;
}

typedef struct ColumnWidths {
    int bar, value, range;
} ColumnWidths;

static int whole_width(ColumnWidths widths) {
    return widths.bar + widths.value + (widths.range ? widths.range + 1 : 0);
}

static ColumnWidths measure_column(const ReportTable *table, uint32_t index) {
    const ReportColumn *column = &table->columns[index];
    ColumnWidths widths = {.bar = column->format == FORMAT_SHARE_BAR ? TABLE_BAR + 1 : 0};
    for (uint32_t row = 0; row < table->rows.count; row++) {
        if (!row_is_drawn(table, row)) continue;
        CellText cell = cell_text(table->rows.items[row].values[index], column->format);
        widths.value = (int)int_max(widths.value, text_width(cell.value.text));
        widths.range = (int)int_max(widths.range, text_width(cell.range.text));
    }
    widths.value += (int)int_max(text_width(column->title) - whole_width(widths), 0);
    return widths;
}

static void draw_cell(ReportValue value, NumberFormat format, ColumnWidths widths) {
    CellText cell = cell_text(value, format);
    say_right(isnan(value.interval.estimate) ? FAINT : PLAIN, widths.value + GAP, cell.value.text);
    if (widths.range) {
        say(PLAIN, " ");
        say_left(FAINT, widths.range, cell.range.text);
    }
    if (widths.bar) {
        say(PLAIN, " ");
        draw_bar(ACCENT, value.interval.estimate, TABLE_BAR);
    }
}

// Returns how many columns fit the terminal.
static uint32_t draw_heading(const ReportTable *table, int id_width, ColumnWidths *widths) {
    say(PLAIN, "\n");
    say(PLAIN, "  ");
    say_left(FAINT, id_width, table->title);
    int used = INDENT + id_width;
    uint32_t index = 0;
    for (; index < table->column_count; index++) {
        if (!table->columns[index].title) continue;
        widths[index] = measure_column(table, index);
        used += GAP + whole_width(widths[index]);
        if (index && used > terminal_width()) break;
        say(PLAIN, "  ");
        bool lone_number = !widths[index].bar && !widths[index].range;
        (lone_number ? say_right : say_left)(FAINT, whole_width(widths[index]), table->columns[index].title);
    }
    say(PLAIN, "\n");
    return index;
}

static void draw_table(const ReportTable *table, ColumnWidths *widths) {
    int id_width = text_width(table->title);
    for (uint32_t row = 0; row < table->rows.count; row++)
        if (row_is_drawn(table, row)) id_width = (int)int_max(id_width, text_width(table->rows.items[row].id));
    uint32_t columns = draw_heading(table, id_width, widths);
    for (uint32_t row = 0; row < table->rows.count; row++) {
        if (!row_is_drawn(table, row)) {
            if (row_is_drawn(table, row - 1)) say(FAINT, "  … %u more in --json\n", table->rows.count - table->shown);
            continue;
        }
        say(PLAIN, "  ");
        say_left(PLAIN, id_width, table->rows.items[row].id);
        for (uint32_t index = 0; index < columns; index++)
            if (table->columns[index].title)
                draw_cell(table->rows.items[row].values[index], table->columns[index].format, widths[index]);
        say(PLAIN, "\n");
    }
    if (columns < table->column_count) say(FAINT, "  More columns need a wider terminal, or --json.\n");
    if (!table->note) return;
    say(PLAIN, "  ");
    say_wrapped(FAINT, INDENT, INDENT, table->note);
    say(PLAIN, "\n");
}

void draw_tables(const Report *report) {
    EACH(const ReportTable, table, report->tables) {
        ColumnWidths *widths = memory_new(NULL, table->column_count + 1, sizeof *widths);
        if (widths && table->title && table->rows.count) draw_table(table, widths);
        memory_free(NULL, widths);
    }
}

int say_wrapped(Style style, int column, int indent, const char *text) {
    Buffer word = {0};
    while (*text) {
        size_t spaces = strspn(text, " "), length = strcspn(text + spaces, " ");
        buffer_clear(&word);
        buffer_append(&word, text + spaces, length);
        int width = text_width(buffer_text(&word)), gap = (int)spaces;
        if (column > indent && column + gap + width > terminal_width()) {
            say(PLAIN, "\n");
            column = 0;
            gap = indent;
        }
        say_repeated(PLAIN, gap, " ");
        say(style, "%s", buffer_text(&word));
        column += gap + width;
        text += spaces + length;
    }
    buffer_free(&word);
    return column;
}

static void draw_finding(const Finding *finding, const Finding *next) {
    say(NOTABLE, "  ▸ ");
    int column = say_wrapped(PLAIN, FINDING_INDENT, FINDING_INDENT, finding->text);
    Buffer aside = {0};
    const FindingEvidence *evidence = &finding->evidence;
    if (evidence->games && evidence->value.estimate != 0 && isfinite(evidence->value.high - evidence->value.low))
        buffer_printf(&aside, "range %s, %s, ", phrase_range(evidence->value, evidence->format).text,
                      phrase_count(evidence->games, "game").text);
    buffer_printf(&aside, "seed %" PRIu64, finding->seed);
    bool fits = column + GAP + text_width(buffer_text(&aside)) <= terminal_width();
    if (!fits) say(PLAIN, "\n");
    say_repeated(PLAIN, fits ? GAP : FINDING_INDENT, " ");
    say(FAINT, "%s\n", buffer_text(&aside));
    buffer_free(&aside);
    if (!finding->remedy || (next && next->remedy && strcmp(next->remedy, finding->remedy) == 0)) return;
    say_repeated(PLAIN, FINDING_INDENT, " ");
    say_wrapped(ACCENT, FINDING_INDENT, FINDING_INDENT, finding->remedy);
    say(PLAIN, "\n");
}

void draw_findings(const Report *report) {
    uint32_t count = report->findings.count, shown = count > FINDINGS_SHOWN + 1 ? FINDINGS_SHOWN : count;
    if (count) say(PLAIN, "\n");
    for (uint32_t index = 0; index < shown; index++)
        draw_finding(&report->findings.items[index], index + 1 < shown ? &report->findings.items[index + 1] : NULL);
    if (shown < count) say(FAINT, "    and %u more in --json\n", count - shown);
}
