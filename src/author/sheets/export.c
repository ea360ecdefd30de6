// Templates to CSV.
#include "author/sheets/sheet.h"

#include "author/sheets/baseline.h"
#include "author/sheets/columns.h"
#include "author/sheets/csv.h"
#include "author/yaml/write.h"

#include <string.h>

typedef void CellVisitor(void *context, const char *path, const Json *value);

bool spreads_over_columns(const Json *value) {
    for (uint32_t index = 0; value->type == JSON_ARRAY && index < value->count; index++)
        if (value->items[index]->type == JSON_ARRAY || value->items[index]->type == JSON_OBJECT) return true;
    return value->type == JSON_OBJECT && value->count;
}

static void visit_cells(const Json *value, Buffer *path, CellVisitor *visit, void *context) {
    size_t size = path->size;
    for (uint32_t index = 0; index < value->count && !path->failed; index++) {
        const Json *item = value->items[index];
        if (size) buffer_print(path, ".");
        if (value->type == JSON_ARRAY)
            buffer_printf(path, "%u", index);
        else if (!*item->key || strpbrk(item->key, ".[]=*+\"' \t\r\n") || (!size && !strcmp(item->key, "id")))
            json_write_string(&(JsonWriter){.out = path}, NULL, item->key);
        else
            buffer_print(path, item->key);
        if (spreads_over_columns(item))
            visit_cells(item, path, visit, context);
        else
            visit(context, buffer_text(path), item);
        if (path->failed) return;
        path->size = size;
        path->data[size] = '\0';
    }
}

static bool visit_template(const Json *template, CellVisitor *visit, void *context) {
    Buffer path = {0};
    if (template->type == JSON_OBJECT) visit_cells(template, &path, visit, context);
    bool done = !path.failed;
    buffer_free(&path);
    return done;
}

static void add_column(void *context, const char *path, const Json *value) {
    (void)value;
    words_intern(&((ExportHeadings *)context)->paths, path);
}

void export_headings_find(ExportHeadings *headings, const Json *templates) {
    *headings = (ExportHeadings){.paths.arena = &headings->arena};
    export_headings_add(headings, templates);
}

void export_headings_add(ExportHeadings *headings, const Json *templates) {
    for (uint32_t index = 0; json_is(templates, JSON_OBJECT) && index < templates->count; index++)
        headings->arena.failed |= !visit_template(templates->items[index], add_column, headings);
}

void export_headings_free(ExportHeadings *headings) {
    words_free(&headings->paths);
    arena_free(&headings->arena);
}

typedef struct ExportRow {
    const Words *paths;
    const Json **values; // by column
} ExportRow;

static void place_cell(void *context, const char *path, const Json *value) {
    ExportRow *cells = context;
    cells->values[words_find(cells->paths, path)] = value;
}

static void print_cell(Buffer *out, const Json *value) {
    Buffer flow = {0};
    if (value->type == JSON_NUMBER) {
        buffer_print(out, value->text);
    } else if (value->type == JSON_STRING) {
        csv_print_text(out, value->text);
    } else {
        yaml_print_flow(&flow, value, false);
        csv_print_text(out, buffer_text(&flow));
    }
    out->failed |= flow.failed;
    buffer_free(&flow);
}

typedef struct ColumnOrder {
    Word column;
    Word group; // of its first field, numbered as they appear
} ColumnOrder;

static bool is_left_of(const void *first, const void *second, void *context) {
    (void)context;
    return ((const ColumnOrder *)first)->group < ((const ColumnOrder *)second)->group;
}

// `name` and `base` come first, and the columns of one field stand together.
static uint32_t order_columns(ExportHeadings *headings, ColumnOrder *order) {
    Words groups = {.arena = &headings->arena};
    words_intern(&groups, "name");
    words_intern(&groups, "base");
    uint32_t count = 0;
    for (Word column = 1; column < headings->paths.entries.count; column++) {
        const char *path = words_text(&headings->paths, column);
        const char *field = path ? arena_text(&headings->arena, path, strcspn(path, ".")) : NULL;
        if (field) order[count++] = (ColumnOrder){column, words_intern(&groups, field)};
    }
    words_free(&groups);
    sort_items(order, count, sizeof *order, is_left_of, NULL);
    return count;
}

// In the order in which they first appear.
static void find_figure_headings(const Json *templates, const Json *figures, Words *headings) {
    for (uint32_t row = 0; json_is(templates, JSON_OBJECT) && row < templates->count; row++) {
        const Json *own = json_get(figures, templates->items[row]->key);
        for (uint32_t i = 0; json_is(own, JSON_OBJECT) && i < own->count; i++)
            words_intern(headings, own->items[i]->key);
    }
}

// To two places, which is all that anyone reads.
static void print_figures(Buffer *out, const Words *headings, const Json *figures) {
    for (Word heading = 1; heading < headings->entries.count; heading++) {
        Num figure = 0;
        buffer_print(out, ",");
        if (!json_num(json_get(figures, words_text(headings, heading)), &figure)) continue;
        json_write_num(&(JsonWriter){.out = out}, NULL,
                       int_divide(figure, NUM_PERCENT(1), ROUND_NEAREST) * NUM_PERCENT(1));
    }
}

static void print_rows(Buffer *out, const Json *templates, const Json *figures, ExportRow *cells,
                       const ColumnOrder *order, uint32_t count) {
    Words figure_headings = {.arena = cells->paths->arena};
    find_figure_headings(templates, figures, &figure_headings);
    buffer_print(out, CSV_BOM "id");
    for (uint32_t index = 0; index < count; index++) {
        buffer_print(out, ",");
        csv_print_text(out, words_text(cells->paths, order[index].column));
    }
    for (Word heading = 1; heading < figure_headings.entries.count; heading++)
        buffer_printf(out, ",%s" READ_ONLY_MARK, words_text(&figure_headings, heading));
    buffer_print(out, "," BASELINE_HEADING "\r\n");
    for (uint32_t row = 0; json_is(templates, JSON_OBJECT) && row < templates->count; row++) {
        out->failed |= !visit_template(templates->items[row], place_cell, cells);
        csv_print_text(out, templates->items[row]->key);
        for (uint32_t index = 0; index < count; index++) {
            const Json **value = &cells->values[order[index].column];
            buffer_print(out, ",");
            if (*value) print_cell(out, *value);
            *value = NULL;
        }
        print_figures(out, &figure_headings, json_get(figures, templates->items[row]->key));
        buffer_print(out, ",");
        if (templates->items[row]->type == JSON_OBJECT) baseline_print(out, templates->items[row]);
        buffer_print(out, "\r\n");
    }
    words_free(&figure_headings);
}

bool sheet_export(const Json *templates, const Json *figures, Buffer *out) {
    ExportHeadings headings;
    export_headings_find(&headings, templates);
    size_t room = headings.paths.entries.count + 1;
    ExportRow cells = {&headings.paths, arena_new(&headings.arena, room, sizeof(const Json *))};
    ColumnOrder *order = arena_new(&headings.arena, room, sizeof *order);
    if (!headings.arena.failed) print_rows(out, templates, figures, &cells, order, order_columns(&headings, order));
    bool done = !headings.arena.failed && !out->failed;
    export_headings_free(&headings);
    return done;
}
