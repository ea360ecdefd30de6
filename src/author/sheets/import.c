// A sheet's cells to templates.
#include "author/sheets/sheet.h"

#include "author/sheets/csv.h"
#include "author/yaml/read.h"
#include "engine/packs/edits.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

typedef struct Heading {
    const char *text;
    Edit edit; // for its path
    uint32_t column;
} Heading;

// A template as it is becoming.
typedef struct Draft {
    const Json *before, *after;
    uint32_t row;     // that named it, or 0
    uint32_t follows; // its own index or, if it is new, that of the nearest old one above it in the sheet
} Draft;

typedef struct Import {
    Sources *sources;
    Problems *problems;
    Arena *arena;
    const Sheet *sheet;
    uint32_t source;
    const Json *templates;
    bool adds;
    Draft *drafts; // the game's templates, and then the new ones
    uint32_t draft_count, latest;
    Heading *headings;
    uint32_t heading_count, id_column;
    CellChanges *changes;
} Import;

#define REFUSE(import, at, ...) problem_in_text((import)->problems, (import)->source, at, "bad_cell", __VA_ARGS__)

// As it is spelt in the game, where some template has that field, and otherwise in small letters.
static const char *spelling_of(Import *import, const Columns *columns, const char *typed) {
    Word found = words_find(&columns->paths, typed);
    for (Word column = 1; !found && column < columns->paths.entries.count; column++)
        if (words_text(&columns->paths, column) && text_equals_any_case(words_text(&columns->paths, column), typed))
            found = column;
    const char *text = found ? words_text(&columns->paths, found) : typed;
    char *kept = arena_text(import->arena, text, strlen(text));
    for (char *letter = kept; kept && !found && *letter; letter++) *letter = (char)tolower((unsigned char)*letter);
    return kept;
}

static bool read_path(Import *import, Heading *heading) {
    Problems ignored = {0};
    Buffer text = {0};
    buffer_printf(&text, "%s=0", heading->text);
    Loader loader = {.arena = import->arena, .scratch = import->arena, .problems = &ignored};
    bool read = edit_parse(&loader, buffer_text(&text), NULL, &heading->edit) && heading->edit.operation == EDIT_SET;
    for (uint32_t index = 0; read && index < heading->edit.path.count; index++)
        read = heading->edit.path.items[index] != NULL;
    buffer_free(&text);
    problems_free(&ignored);
    return read;
}

static void read_headings(Import *import, const SheetCell *cells, uint32_t count) {
    Columns columns;
    columns_find(&columns, import->templates);
    Words seen = {.arena = import->arena};
    for (const SheetCell *cell = cells; cell < cells + count; cell++) {
        if (cell->at.column == import->id_column) continue;
        Heading heading = {spelling_of(import, &columns, csv_unguard(cell->text)), .column = cell->at.column};
        if (!heading.text) break;
        if (words_find(&seen, heading.text) || strcmp(heading.text, "id") == 0)
            REFUSE(import, cell->at, "the heading \"%s\" is there twice", heading.text);
        else if (!read_path(import, &heading))
            REFUSE(import, cell->at, "\"%s\" is not the path of a field, such as health.max", heading.text);
        words_intern(&seen, heading.text);
        import->headings[import->heading_count++] = heading;
    }
    words_free(&seen);
    columns_free(&columns);
}

// UINT32_MAX unless the segment is a number.
static uint32_t index_of(const char *segment) {
    bool is_number = *segment && !segment[strspn(segment, "0123456789")];
    return is_number && strlen(segment) < 10 ? (uint32_t)strtoul(segment, NULL, 10) : UINT32_MAX;
}

static const Json *child_of(const Json *value, const char *segment) {
    return json_is(value, JSON_ARRAY) ? json_at(value, index_of(segment)) : json_get(value, segment);
}

// Columns come in any order, so a list grows with nulls for other cells to fill. The game's check refuses any that
// stay.
static const Json *with_item(Arena *arena, const Json *list, uint32_t index, const Json *item, const Json *place) {
    uint32_t had = json_is(list, JSON_ARRAY) ? list->count : 0, count = index < had ? had : index + 1;
    const Json **items = arena_new(arena, count, sizeof(const Json *));
    const Json *gap = json_new(arena, JSON_NULL, NULL, place);
    Json *copy = json_new(arena, JSON_ARRAY, NULL, had ? list : place);
    if (arena->failed) return list;
    for (uint32_t at = 0; at < count; at++) items[at] = at == index ? item : at < had ? list->items[at] : gap;
    json_set_items(arena, copy, items, count);
    return copy;
}

// The container with a value at the path from `depth` on, or with none there. NULL if that leaves it empty.
static const Json *with_cell(Import *import, const Json *container, const CellChange *change, const Edit *edit,
                             uint32_t depth) {
    if (depth == edit->path.count) return change->after;
    const char *segment = edit->path.items[depth];
    Json place = {.source = import->source, .at = change->at, .key_at = change->at};
    bool is_list = json_is(container, JSON_ARRAY), is_absent = !container || container->type == JSON_NULL;
    uint32_t index = index_of(segment);
    if ((is_list || is_absent) && index < (is_list ? container->count : 0) + import->heading_count) {
        const Json *item = with_cell(import, json_at(container, index), change, edit, depth + 1);
        if (!item) REFUSE(import, change->at, "an item of a list cannot be removed from a sheet");
        return item ? with_item(import->arena, container, index, item, &place) : container;
    }
    bool is_map = json_is(container, JSON_OBJECT);
    if (!is_map && (!is_absent || isdigit((unsigned char)*segment))) {
        REFUSE(import, change->at, "%s has no such place as %s; add it in the game's files", change->id,
               change->column);
        return container;
    }
    if (!is_map) container = json_new(import->arena, JSON_OBJECT, NULL, &place);
    const Json *member = with_cell(import, json_get(container, segment), change, edit, depth + 1);
    const Json *result =
        member ? json_with(import->arena, container, segment, member) : json_without(import->arena, container, segment);
    return result && (result->count || !depth) ? result : NULL;
}

// Fixed words and ids come back from a spreadsheet in any letter case; what people read is theirs to spell.
static bool is_prose(const Heading *heading) {
    static const char *const FIELDS[] = {"name", "text", "view", "data"};
    for (size_t index = 0; index < COUNT_OF(FIELDS); index++)
        if (strcmp(heading->edit.path.items[0], FIELDS[index]) == 0) return true;
    return false;
}

static bool same_text(const char *cell, const char *text, bool any_case) {
    for (text += strspn(text, " \t\r\n"); *cell; cell++, text++) {
        cell += cell[0] == '\r' && cell[1] == '\n' && *text == '\n';
        if (any_case ? tolower((unsigned char)*cell) != tolower((unsigned char)*text) : *cell != *text) return false;
    }
    return !text[strspn(text, " \t\r\n")];
}

static const Json *read_flow(Import *import, const char *text, const Json *place) {
    Sources *sources = import->sources;
    Problems outer = sources->problems;
    sources->problems = (Problems){0};
    const Json *value = yaml_read(sources, 0, text, strlen(text));
    problems_free(&sources->problems);
    sources->problems = outer;
    if (!value) REFUSE(import, place->at, "\"%s\" is not a list such as [archer, mage]", text);
    return value;
}

static const Json *read_number(Import *import, const char *text, const Json *before, const Json *place) {
    Num readings[2], current;
    CellNumber kind = cell_number(text, import->sheet->point, readings);
    if (kind == CELL_NOT_A_NUMBER) return NULL;
    if (json_num(before, &current) && (current == readings[0] || current == readings[1])) return before;
    char first[NUM_TEXT_SIZE], second[NUM_TEXT_SIZE];
    if (kind == CELL_AMBIGUOUS)
        REFUSE(import, place->at, "\"%s\" could be %s or %s; write it without a thousands mark, or with four decimals",
               text, num_format(readings[0], first), num_format(readings[1], second));
    return json_new_num(import->arena, readings[0], place);
}

// Most errors end in ! or ?. The rest are #N/A in several languages, LibreOffice's Err:502, and a narrow column's ###.
static bool is_formula_or_error(const char *text) {
    static const char *const ERRORS[] = {"#N/A",    "#NV",  "#N/D", "#N/B",         "#I/T",
                                         "#SAKNAS", "#YOK", "#Н/Д", "#GETTING_DATA"};
    for (size_t index = 0; index < COUNT_OF(ERRORS); index++)
        if (strcmp(text, ERRORS[index]) == 0) return true;
    size_t length = strlen(text), hashes = strspn(text, "#");
    if (strncmp(text, "Err:", strlen("Err:")) == 0) return index_of(text + strlen("Err:")) != UINT32_MAX;
    return *text == '=' || (hashes && strchr("!?", text[length - 1])) || (hashes == length && length > 2);
}

// `before` itself if the cell says the same, and NULL if it is empty.
static const Json *read_cell(Import *import, const Heading *heading, const char *cell, const Json *before,
                             Position at) {
    const char *text = csv_unguard(cell);
    const Json place = {.source = import->source, .at = at, .key_at = at};
    bool was_text = json_is(before, JSON_STRING), prose = is_prose(heading);
    if (was_text && same_text(text, before->text, !prose)) return before;
    if (!*text) return NULL;
    if (text == cell && is_formula_or_error(text)) {
        REFUSE(import, at, "\"%s\" is a formula or its error, not a value", text);
        return before;
    }
    bool stays_text = prose && (was_text || heading->edit.path.count == 1);
    const Json *value = read_number(import, text, before, &place);
    if (value && (value == before || !stays_text)) return value;
    static const char *const WORDS[] = {[JSON_NULL] = "null", [JSON_FALSE] = "false", [JSON_TRUE] = "true"};
    for (JsonType type = JSON_NULL; type <= JSON_TRUE && !(prose && was_text); type++)
        if (text_equals_any_case(text, WORDS[type])) return json_new(import->arena, type, NULL, &place);
    if ((*text == '[' || *text == '{') && !(prose && was_text)) {
        value = read_flow(import, text, &place);
        return value ? value : before;
    }
    return json_new(import->arena, JSON_STRING, text, &place);
}

static void import_cell(Import *import, Draft *draft, const Heading *heading, const char *text, const SheetCell *id) {
    const Position at = {id->at.line, heading->column};
    const Json *before = draft->before;
    CellChange change = {before->key, heading->text, .at = at};
    bool in_other_cell = false;
    for (uint32_t depth = 0; depth < heading->edit.path.count; depth++) {
        in_other_cell |= before && !sheet_spreads(before);
        before = child_of(before, heading->edit.path.items[depth]);
    }
    if (!*text && (!before || in_other_cell || sheet_spreads(before))) return; // this column is another row's
    if (at.column > id->row_end) {
        REFUSE(import, at, "the row ends before %s; give it a value, or an empty cell to remove it", heading->text);
        return;
    }
    change.before = before;
    change.after = read_cell(import, heading, text, before, at);
    if (change.after == before || (change.after && before && json_equal(change.after, before))) return;
    CellChange *slot = ARRAY_PUSH(NULL, *import->changes);
    if (slot) *slot = change;
    const Json *edited = with_cell(import, draft->after, &change, &heading->edit, 0);
    if (edited) draft->after = edited;
    import->arena->failed |= !slot || !edited;
}

static Draft *add_template(Import *import, const char *id, Position at) {
    const Json place = {.key = id, .source = import->source, .at = at, .key_at = at};
    const Json *empty = json_new(import->arena, JSON_OBJECT, NULL, &place);
    CellChange *change = empty ? ARRAY_PUSH(NULL, *import->changes) : NULL;
    import->arena->failed |= !change;
    if (!change) return NULL;
    *change = (CellChange){id, "id", NULL, json_new(import->arena, JSON_STRING, id, &place), at};
    import->drafts[import->draft_count] = (Draft){empty, empty, at.line, import->latest};
    return &import->drafts[import->draft_count++];
}

// NULL after a problem.
static Draft *find_template(Import *import, const SheetCell *cell) {
    const Json *templates = import->templates;
    const char *id = csv_unguard(cell->text);
    uint32_t found = json_index(templates, id), alike = found < templates->count;
    Suggestion suggestion = {.typed = id};
    for (uint32_t index = 0; !json_get(templates, id) && index < templates->count && !problems_full(import->problems);
         index++) {
        if (!import->adds) suggestion_offer(&suggestion, templates->items[index]->key);
        if (same_text(id, templates->items[index]->key, true) && !alike++) found = index;
    }
    if (!alike && import->adds) return add_template(import, arena_text(import->arena, id, strlen(id)), cell->at);
    if (alike != 1) {
        REFUSE(import, cell->at, "the game's files have no template \"%s\"%s", id,
               alike ? "" : ", and only --add makes one");
        problem_suggest(import->problems, &suggestion);
    } else if (import->drafts[found].row) {
        REFUSE(import, cell->at, "%s is already in row %u", id, import->drafts[found].row);
    } else {
        import->drafts[found].row = cell->at.line;
        import->latest = found;
        return &import->drafts[found];
    }
    return NULL;
}

static void import_row(Import *import, const SheetCell *cells, uint32_t count) {
    const SheetCell *id = cells, *end = cells + count;
    while (id < end && id->at.column != import->id_column) id++;
    if (id == end) REFUSE(import, ((Position){cells->at.line, import->id_column}), "the row has no id");
    Draft *draft = id == end ? NULL : find_template(import, id);
    if (!draft) return;
    for (uint32_t index = 0; index <= import->heading_count; index++) {
        const Heading *heading = index < import->heading_count ? &import->headings[index] : NULL;
        for (; cells < end && (!heading || cells->at.column < heading->column); cells++)
            if (cells != id) REFUSE(import, cells->at, "\"%s\" has no heading above it", cells->text);
        if (!heading) break;
        bool filled = cells < end && cells->at.column == heading->column;
        import_cell(import, draft, heading, filled ? cells++->text : "", id);
    }
}

static uint32_t row_length(const Sheet *sheet, uint32_t first) {
    uint32_t end = first;
    while (end < sheet->cells.count && sheet->cells.items[end].at.line == sheet->cells.items[first].at.line) end++;
    return end - first;
}

static bool is_earlier(const void *first, const void *second, void *context) {
    (void)context;
    return ((const Draft *)first)->follows < ((const Draft *)second)->follows;
}

static const Json *gather_drafts(Import *import) {
    Json *templates = json_new(import->arena, JSON_OBJECT, NULL, import->templates);
    const Json **items = arena_new(import->arena, import->draft_count, sizeof(const Json *));
    if (import->arena->failed) return NULL;
    sort_items(import->drafts, import->draft_count, sizeof(Draft), is_earlier, NULL);
    for (uint32_t index = 0; index < import->draft_count; index++) items[index] = import->drafts[index].after;
    const Json *twice = json_set_items(import->arena, templates, items, import->draft_count);
    if (twice) REFUSE(import, twice->at, "%s is already in another row", twice->key);
    return templates;
}

const Json *sheet_import(Sources *sources, const Json *pack, const Sheet *sheet, uint32_t source, bool adds,
                         CellChanges *changes) {
    Import import = {sources, &sources->problems, &sources->arena, sheet, source, json_get(pack, "templates"),
                     adds,    .changes = changes};
    const SheetCell *cells = sheet->cells.items;
    uint32_t first = sheet->id_cell;
    if (!json_is(import.templates, JSON_OBJECT) || !import.templates->count) {
        REFUSE(&import, cells[first].at, "the game has no templates");
        return NULL;
    }
    import.id_column = cells[first].at.column;
    while (first && cells[first - 1].at.line == cells[first].at.line) first--;
    uint32_t count = import.templates->count, length = row_length(sheet, first);
    import.drafts = arena_new(import.arena, (size_t)count + (adds ? sheet->cells.count : 0), sizeof(Draft));
    for (uint32_t index = 0; import.drafts && index < count; index++)
        import.drafts[index] = (Draft){import.templates->items[index], import.templates->items[index], 0, index};
    import.draft_count = count;
    import.latest = count - 1;
    import.headings = arena_new(import.arena, length, sizeof(Heading));
    if (!import.arena->failed) read_headings(&import, &cells[first], length);
    bool headed = !import.problems->errors;
    for (first += length; first < sheet->cells.count && headed && !import.arena->failed; first += length) {
        length = row_length(sheet, first);
        import_row(&import, &cells[first], length);
    }
    const Json *templates = gather_drafts(&import);
    if (import.arena->failed) sources_out_of_memory(sources);
    return import.problems->errors ? NULL : json_with(import.arena, pack, "templates", templates);
}
