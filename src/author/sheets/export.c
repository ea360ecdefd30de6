// Templates to CSV.
#include "author/sheets/sheet.h"

#include "author/editing/splices.h"
#include "author/sheets/csv.h"

#include <string.h>

typedef void CellVisitor(void *context, const char *path, const Json *value);

bool sheet_spreads(const Json *value) {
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
        if (sheet_spreads(item))
            visit_cells(item, path, visit, context);
        else
            visit(context, buffer_text(path), item);
        if (!path->failed) path->data[path->size = size] = '\0';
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
    words_intern(&((Columns *)context)->paths, path);
}

void columns_find(Columns *columns, const Json *templates) {
    *columns = (Columns){.paths.arena = &columns->arena};
    for (uint32_t index = 0; json_is(templates, JSON_OBJECT) && index < templates->count; index++)
        columns->arena.failed |= !visit_template(templates->items[index], add_column, columns);
}

void columns_free(Columns *columns) {
    words_free(&columns->paths);
    arena_free(&columns->arena);
}

typedef struct Line {
    const Words *paths;
    const Json **values; // by column
} Line;

static void place_cell(void *context, const char *path, const Json *value) {
    Line *line = context;
    line->values[words_find(line->paths, path)] = value;
}

static void print_cell(Buffer *out, const Json *value) {
    Buffer flow = {0};
    if (value->type == JSON_NUMBER) {
        buffer_print(out, value->text);
    } else if (value->type == JSON_STRING) {
        csv_print_text(out, value->text);
    } else {
        print_flow(&flow, value, false);
        csv_print_text(out, buffer_text(&flow));
    }
    out->failed |= flow.failed;
    buffer_free(&flow);
}

typedef struct Placed {
    Word column;
    Word group; // of its first field, numbered as they appear
} Placed;

static bool is_left_of(const void *first, const void *second, void *context) {
    (void)context;
    return ((const Placed *)first)->group < ((const Placed *)second)->group;
}

// `name` and `base` come first, and the columns of one field stand together.
static uint32_t order_columns(Columns *columns, Placed *order) {
    Words groups = {.arena = &columns->arena};
    words_intern(&groups, "name");
    words_intern(&groups, "base");
    uint32_t count = 0;
    for (Word column = 1; column < columns->paths.entries.count; column++) {
        const char *path = words_text(&columns->paths, column);
        const char *field = path ? arena_text(&columns->arena, path, strcspn(path, ".")) : NULL;
        if (field) order[count++] = (Placed){column, words_intern(&groups, field)};
    }
    words_free(&groups);
    sort_items(order, count, sizeof *order, is_left_of, NULL);
    return count;
}

static void print_rows(Buffer *out, const Json *templates, Line *line, const Placed *order, uint32_t count) {
    buffer_print(out, CSV_BOM "id");
    for (uint32_t index = 0; index < count; index++) {
        buffer_print(out, ",");
        csv_print_text(out, words_text(line->paths, order[index].column));
    }
    buffer_print(out, "\r\n");
    for (uint32_t row = 0; json_is(templates, JSON_OBJECT) && row < templates->count; row++) {
        out->failed |= !visit_template(templates->items[row], place_cell, line);
        csv_print_text(out, templates->items[row]->key);
        for (uint32_t index = 0; index < count; index++) {
            const Json **value = &line->values[order[index].column];
            buffer_print(out, ",");
            if (*value) print_cell(out, *value);
            *value = NULL;
        }
        buffer_print(out, "\r\n");
    }
}

bool sheet_export(const Json *pack, Buffer *out) {
    const Json *templates = json_get(pack, "templates");
    Columns columns;
    columns_find(&columns, templates);
    size_t room = columns.paths.entries.count + 1;
    Line line = {&columns.paths, arena_new(&columns.arena, room, sizeof(const Json *))};
    Placed *order = arena_new(&columns.arena, room, sizeof *order);
    if (!columns.arena.failed) print_rows(out, templates, &line, order, order_columns(&columns, order));
    bool done = !columns.arena.failed && !out->failed;
    columns_free(&columns);
    return done;
}
