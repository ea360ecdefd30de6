// Reads a sheet's headings against the ruleset's field tables.
#include "author/sheets/columns.h"

#include "author/editing/merge.h"
#include "author/sheets/csv.h"
#include "engine/packs/edits.h"

#include <assert.h>
#include <ctype.h>
#include <stdio.h>

typedef struct HeadingReader {
    SheetImport *import;
    Arena *arena;
    const Json *templates;
    TableCursor template;
    ExportHeadings exported;
    Words headings, full_paths;
    SheetColumn **by_full_path; // by word
} HeadingReader;

static const Json *child_at(const Json *value, const char *segment) {
    return json_is(value, JSON_ARRAY) ? json_at(value, segment_index(segment)) : json_get(value, segment);
}

static const Json *follow_step(const Json *value, const PathStep *step) {
    bool is_bare = value && value->type != JSON_OBJECT && value->type != JSON_NULL;
    if (is_bare && step->shorthand) return strcmp(step->segment, step->shorthand) == 0 ? value : NULL;
    return child_at(value, step->segment);
}

const Json *column_value(const SheetColumn *column, const Json *template, uint32_t length) {
    assert(column->kind == COLUMN_FIELD && length <= column->full_length);
    const Json *value = template;
    for (uint32_t depth = 0; depth < length; depth++) {
        // `health: null` or `health: {}` is what the column `health` holds, though a number there would go deeper.
        if (value && depth >= column->written_length && !spreads_over_columns(value)) return value;
        value = follow_step(value, &column->path[depth]);
    }
    return value;
}

bool column_is_filled_by(const SheetColumn *column, const Json *template) {
    const Json *value = template;
    for (uint32_t depth = 0; value && depth < column->written_length; depth++)
        value = spreads_over_columns(value) ? child_at(value, column->path[depth].segment) : NULL;
    return value && !spreads_over_columns(value);
}

bool column_item_replaced(const SheetColumn *column, const Json *base, const Json *current) {
    for (uint32_t depth = 0; depth < column->written_length; depth++) {
        const PathStep *step = &column->path[depth];
        bool in_list = json_is(base, JSON_ARRAY) || json_is(current, JSON_ARRAY);
        if (in_list && list_item_replaced(base, current, segment_index(step->segment))) return true;
        base = follow_step(base, step);
        current = follow_step(current, step);
    }
    return false;
}

// As it is spelt in the game, where some template has that field, and otherwise in small letters.
static const char *usual_spelling(HeadingReader *reader, const char *typed) {
    const Words *paths = &reader->exported.paths;
    Word found = words_find(paths, typed);
    for (Word word = 1; !found && word < paths->entries.count; word++)
        if (words_text(paths, word) && text_equals_any_case(words_text(paths, word), typed)) found = word;
    const char *text = found ? words_text(paths, found) : typed;
    char *kept = arena_text(reader->arena, text, strlen(text));
    for (char *letter = kept; kept && !found && *letter; letter++) *letter = (char)tolower((unsigned char)*letter);
    return kept;
}

// The heading is read as the left side of an edit. False unless it is a path without a `*`.
static bool parse_path(Arena *arena, const char *heading, Edit *edit) {
    Problems ignored = {0};
    Buffer text = {0};
    buffer_printf(&text, "%s=0", heading);
    Loader loader = {.arena = arena, .scratch = arena, .problems = &ignored};
    bool read = edit_parse(&loader, buffer_text(&text), NULL, edit) && edit->operation == EDIT_SET;
    for (uint32_t index = 0; read && index < edit->path.count; index++) read = edit->path.items[index] != NULL;
    buffer_free(&text);
    problems_free(&ignored);
    return read;
}

static void find_full_path(HeadingReader *reader, SheetColumn *column, const Edit *edit) {
    enum { MOST_SHORTHANDS = 4 };
    uint32_t room = edit->path.count + MOST_SHORTHANDS, length = 0;
    PathStep *path = arena_new(reader->arena, room, sizeof *path);
    TableCursor cursor = reader->template;
    for (; path && length < room; length++) {
        const char *shorthand = cursor_shorthand(cursor);
        if (!shorthand) shorthand = cost_shorthand(ruleset_of_pack(reader->import->pack), cursor.field);
        const char *segment = length < edit->path.count ? edit->path.items[length] : shorthand;
        if (!segment) break;
        if (shorthand && segment_index(segment) != UINT32_MAX) { // the short form is a list, and this is its item
            cursor = cursor_child(cursor, shorthand);
            shorthand = NULL;
        }
        path[length] = (PathStep){segment, shorthand};
        cursor = cursor_child(cursor, segment);
    }
    column->path = path;
    column->written_length = path ? edit->path.count : 0;
    column->full_length = length;
    column->field = cursor.field;
}

static void find_synonym(HeadingReader *reader, SheetColumn *column) {
    Buffer joined = {0};
    for (uint32_t depth = 0; depth < column->full_length; depth++)
        buffer_printf(&joined, "%s\n", column->path[depth].segment);
    Word word = words_intern(&reader->full_paths, buffer_text(&joined));
    buffer_free(&joined);
    SheetColumn *other = reader->by_full_path[word];
    reader->by_full_path[word] = column;
    if (!word || !other) return;
    if (other->synonym)
        REFUSE_CELL(reader->import, column->at, "\"%s\" is the same field as \"%s\"", column->heading, other->heading);
    other->synonym = column;
    column->synonym = other;
}

// Stricter than a usual suggestion, since here a near miss turns a harmless column into an error.
static const char *nearest(const Suggestion *suggestion) {
    return suggestion->best && (size_t)suggestion->distance * 3 <= strlen(suggestion->typed) ? suggestion->best : NULL;
}

// The path of a field that is one level down, for a heading such as `speed` that leaves out the first.
static const char *nested_field(HeadingReader *reader, const char *name) {
    for (const Shape *shape = reader->template.shape; shape; shape = shape->base) {
        for (uint32_t i = 0; i < shape->count; i++) {
            const char *outer = shape->fields[i].name;
            if (!shape_field(cursor_child(reader->template, outer).shape, name)) continue;
            char path[2 * FIELD_NAME_SIZE];
            snprintf(path, sizeof path, "%s.%s", outer, name);
            return arena_text(reader->arena, path, strlen(path));
        }
    }
    return NULL;
}

// The field that a heading was probably meant to be, or NULL if it resembles none.
static const char *find_meant(HeadingReader *reader, const char *heading, const char *first_segment) {
    Suggestion first = {.typed = first_segment}, whole = {.typed = heading};
    shape_offer(reader->template.shape, &first);
    shape_offer(&definition_shape, &first);
    suggestion_offer(&first, "base");
    for (Word word = 1; word < reader->exported.paths.entries.count; word++)
        suggestion_offer(&whole, words_text(&reader->exported.paths, word));
    const char *meant = nested_field(reader, heading);
    if (!meant) meant = nearest(&whole);
    if (!meant) meant = nearest(&first);
    return meant ? arena_text(reader->arena, meant, strlen(meant)) : NULL;
}

static bool is_template_field(const HeadingReader *reader, const char *heading, const char *name) {
    bool has_tables = reader->template.shape != NULL;
    return !has_tables || cursor_child(reader->template, name).field || strcmp(name, "base") == 0 ||
           words_find(&reader->exported.paths, heading);
}

static void read_field_heading(HeadingReader *reader, SheetColumn *column, const char *typed) {
    Edit edit;
    bool is_path = parse_path(reader->arena, column->heading, &edit);
    const char *first =
        is_path ? edit.path.items[0] : arena_text(reader->arena, column->heading, strcspn(column->heading, ".["));
    if (!first) return;
    if (!is_template_field(reader, column->heading, first)) {
        column->meant = find_meant(reader, column->heading, first);
        column->kind = column->meant ? COLUMN_MISSPELT : COLUMN_NOTES;
        column->heading = typed;
    } else if (!is_path) {
        REFUSE_CELL(reader->import, column->at, "\"%s\" is not the path of a field, such as health.max", typed);
    } else {
        column->kind = COLUMN_FIELD;
        find_full_path(reader, column, &edit);
        find_synonym(reader, column);
        for (uint32_t i = 0; i < reader->templates->count && !column->holds_text; i++)
            column->holds_text = json_string(column_value(column, reader->templates->items[i], column->full_length));
    }
}

static bool heads_a_figure(const char *heading) {
    const size_t length = strlen(heading), mark = strlen(READ_ONLY_MARK);
    return length > mark && text_equals_any_case(heading + length - mark, READ_ONLY_MARK);
}

static void read_heading(HeadingReader *reader, SheetColumn *column, const SheetCell *cell) {
    const char *typed = csv_unguard(cell->text);
    *column = (SheetColumn){heads_a_figure(typed) ? COLUMN_FIGURE : COLUMN_NOTES, typed, cell->at};
    const char *heading = *typed == '#' || column->kind == COLUMN_FIGURE ? NULL : usual_spelling(reader, typed);
    if (!heading) return;
    if (words_find(&reader->headings, heading)) {
        REFUSE_CELL(reader->import, cell->at, "the heading \"%s\" is there twice", heading);
        return;
    }
    column->heading = heading;
    if (strcmp(heading, "id") == 0)
        column->kind = COLUMN_ID;
    else
        read_field_heading(reader, column, typed);
    if (column->kind != COLUMN_NOTES) words_intern(&reader->headings, heading);
}

SheetColumns columns_read(SheetImport *import, const Json *templates, const Json *exported, const SheetCell *baseline,
                          const SheetCell *cells, uint32_t count) {
    Arena *arena = &import->sources->arena;
    HeadingReader reader = {.import = import,
                            .arena = arena,
                            .templates = templates,
                            .template = table_cursor(import->table, import->pack),
                            .headings.arena = arena,
                            .full_paths.arena = arena,
                            .by_full_path = arena_new(arena, (size_t)count + 1, sizeof(SheetColumn *))};
    export_headings_find(&reader.exported, reader.templates);
    export_headings_add(&reader.exported, exported);
    SheetColumn *columns = arena_new(arena, count, sizeof *columns);
    for (uint32_t i = 0; i < count && !arena->failed; i++) {
        if (&cells[i] == baseline)
            columns[i] = (SheetColumn){COLUMN_BASELINE, baseline->text, baseline->at};
        else
            read_heading(&reader, &columns[i], &cells[i]);
    }
    arena->failed |= reader.exported.arena.failed;
    words_free(&reader.headings);
    words_free(&reader.full_paths);
    export_headings_free(&reader.exported);
    return (SheetColumns){columns, arena->failed ? 0 : count};
}
