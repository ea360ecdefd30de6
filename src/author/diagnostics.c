// Problems as text or JSON, with their file, line, column and path.
#include "author/sources.h"

#include <string.h>

enum { LONGEST_PATH = 400 };

static bool problem_before(const void *first, const void *second, void *unused) {
    (void)unused;
    const Problem *a = first, *b = second;
    if (a->source != b->source) return a->source < b->source;
    return a->at.line != b->at.line ? a->at.line < b->at.line : a->at.column < b->at.column;
}

static Problem *sorted_copy(const Problems *problems, Arena *arena) {
    Problem *copy = arena_copy(arena, problems->list.items, problems->list.count * sizeof *copy);
    if (copy) sort_items(copy, problems->list.count, sizeof *copy, problem_before, NULL);
    return copy;
}

static const char *path_of(const Problem *problem, Buffer *path) {
    buffer_clear(path);
    json_print_path(problem->about_key && problem->value ? problem->value->parent : problem->value, path);
    if (path->size > LONGEST_PATH) {
        path->size = LONGEST_PATH;
        buffer_print(path, "...");
    }
    return buffer_text(path);
}

// A file's text must not reach the terminal as control characters.
static void append_safely(Buffer *line, const char *text) {
    for (const char *end = text + strlen(text); text < end;) {
        const unsigned char *bytes = (const unsigned char *)text;
        size_t length = utf8_length(text, (size_t)(end - text));
        if (length == 0 || bytes[0] < ' ' || bytes[0] == 0x7f || (bytes[0] == 0xc2 && bytes[1] < 0xa0)) {
            buffer_printf(line, "\\x%02x", bytes[0]);
            text++;
        } else {
            buffer_append(line, text, length);
            text += length;
        }
    }
}

static void append_problem(Buffer *line, const char *file, const Problem *problem, const char *path, bool colour) {
    const char *bold = colour ? "\x1b[1m" : "", *plain = colour ? "\x1b[0m" : "";
    const char *tint = problem->warning ? "\x1b[35m" : "\x1b[31m";
    buffer_print(line, bold);
    append_safely(line, file ? file : "sandtable");
    if (file && problem->at.line) buffer_printf(line, ":%u:%u", problem->at.line, problem->at.column);
    buffer_printf(line, ": %s%s:%s ", colour ? tint : "", problem->warning ? "warning" : "error", plain);
    append_safely(line, path);
    if (*path) buffer_print(line, ": ");
    append_safely(line, problem->message);
    buffer_print(line, "\n");
}

void sources_format(const Sources *sources, const Problems *problems, Buffer *out, bool colour) {
    Arena arena = {0};
    Buffer path = {0};
    const Problem *sorted = sorted_copy(problems, &arena);
    for (uint32_t i = 0; sorted && i < problems->list.count; i++)
        append_problem(out, sources_name(sources, sorted[i].source), &sorted[i], path_of(&sorted[i], &path), colour);
    if (problems->dropped) buffer_printf(out, "sandtable: %u more problems are not shown\n", problems->dropped);
    if (problems->arena.failed || arena.failed) buffer_print(out, "sandtable: error: out of memory\n");
    buffer_free(&path);
    arena_free(&arena);
}

static void write_problem(JsonWriter *writer, const char *file, const Problem *problem, const char *path) {
    json_begin_object(writer, NULL);
    json_write_string(writer, "code", problem->code);
    json_write_string(writer, "severity", problem->warning ? "warning" : "error");
    if (file) json_write_string(writer, "file", file);
    if (problem->at.line) {
        json_write_int(writer, "line", problem->at.line);
        json_write_int(writer, "column", problem->at.column);
    }
    json_write_string(writer, "path", path);
    json_write_string(writer, "message", problem->message);
    json_end_object(writer);
}

void sources_write(const Sources *sources, const Problems *problems, JsonWriter *writer, const char *key) {
    Arena arena = {0};
    Buffer path = {0};
    const Problem *sorted = sorted_copy(problems, &arena);
    json_begin_array(writer, key);
    for (uint32_t i = 0; sorted && i < problems->list.count; i++)
        write_problem(writer, sources_name(sources, sorted[i].source), &sorted[i], path_of(&sorted[i], &path));
    json_end_array(writer);
    if (arena.failed || path.failed) writer->out->failed = true;
    buffer_free(&path);
    arena_free(&arena);
}

const char *failure_text(sand_result error) {
    if (error != SAND_ERROR_LIMIT) return sand_result_text(error);
    return "the game outgrew a limit: it may have 1,000,000 living entities or waiting abilities, and a recording 1 "
           "GiB";
}
