// Moving AI's .map files: a few lines of header, the line "map", and a character for each cell.
#include "author/maps/maps.h"
#include "author/tree.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

typedef struct MapLines {
    Problems *problems;
    uint32_t source, number;
    char *next;
} MapLines;

#define FAIL(lines, ...) \
    problem_in_text((lines)->problems, (lines)->source, (Position){(lines)->number, 1}, __VA_ARGS__)

// The next line that is not blank, without the spaces round it; NULL at the end.
static char *next_line(MapLines *lines) {
    while (*lines->next) {
        char *line = lines->next + strspn(lines->next, " \t"), *end = line + strcspn(line, "\r\n");
        lines->next = end + (end[0] == '\r' && end[1] == '\n' ? 2 : *end != '\0');
        lines->number++;
        while (end > line && strchr(" \t", end[-1])) end--;
        *end = '\0';
        if (*line) return line;
    }
    return NULL;
}

static void read_size(const char *line, const char *name, int64_t *size) {
    if (strncasecmp(line, name, strlen(name)) != 0) return;
    char *end = NULL;
    int64_t number = strtoll(line + strlen(name), &end, 10);
    *size = *end ? 0 : int_min(number, INT32_MAX);
}

static bool read_header(MapLines *lines, int64_t *width, int64_t *height) {
    const char *line = next_line(lines);
    for (; line && !text_equals_any_case(line, "map"); line = next_line(lines)) {
        read_size(line, "width", width);
        read_size(line, "height", height);
    }
    if (!line || *width <= 0 || *height <= 0)
        return FAIL(lines, "bad_map", "a Moving AI map starts with the lines \"height N\", \"width N\" and \"map\"");
    return *width * *height <= MAP_CELL_LIMIT ||
           FAIL(lines, "limit", "the map has more cells than the limit of 4,194,304");
}

static const char *symbol_of(const MapImport *import, char cell) {
    const char *symbol = json_string(json_get(import->legend, (const char[]){cell, '\0'}));
    if (symbol) return symbol;
    return strchr(".GS", cell) ? "." : "#";
}

static bool read_rows(MapImport *import, MapLines *lines, Buffer *row) {
    int64_t width = 0, height = 0;
    if (!read_header(lines, &width, &height)) return false;
    Arena *arena = &import->sources->arena;
    Json *rows = tree_member(arena, tree_member(arena, import->fields, "grid", JSON_OBJECT), "rows", JSON_ARRAY);
    for (int i = 0; i < height; i++) {
        const char *line = next_line(lines);
        if (!line) return FAIL(lines, "bad_map", "the map ends after %d of its %d rows", i, (int)height);
        if (strlen(line) != (size_t)width)
            return FAIL(lines, "bad_map", "the map is ragged: row %d has %zu cells, but the width is %d", i,
                        strlen(line), (int)width);
        buffer_clear(row);
        for (; *line; line++) buffer_print(row, symbol_of(import, *line));
        if (row->failed) return sources_out_of_memory(import->sources);
        tree_add(arena, rows, NULL, JSON_STRING, row->data, &(Json){.source = lines->source, .at = {lines->number, 1}});
    }
    return !next_line(lines) || FAIL(lines, "bad_map", "the map has more rows than its height of %d", (int)height);
}

void import_moving_ai(MapImport *import, const Json *name) {
    Buffer text = {0}, row = {0};
    const char *path = sources_path(import->sources, name);
    uint32_t source = path ? sources_load(import->sources, path, name, &text) : 0;
    char nothing[] = "";
    MapLines lines = {&import->sources->problems, source, 0, text.data ? text.data : nothing};
    if (source) read_rows(import, &lines, &row);
    buffer_free(&text);
    buffer_free(&row);
}
