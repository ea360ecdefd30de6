// Applies a sheet's rows to a game's templates, or to its waves.
//
// Each row is compared with its base: the template as the sheet last knew it. A cell that differs from the base was
// edited, and is applied unless the game has changed there too. The base is the row as it was last imported, or else
// as it was exported. In a sheet typed from scratch it is the game's own template, so every difference is applied.
#include "author/sheets/sheet.h"

#include "author/editing/merge.h"
#include "author/sheets/csv.h"
#include "author/sheets/origin.h"
#include "author/sheets/values.h"
#include "author/yaml/write.h"

#include <assert.h>
#include <ctype.h>

// One of the game's templates, or a new one, on its way through the import.
typedef struct TemplateUpdate {
    const Json *before, *after;
    uint32_t row;     // that named it, or 0
    uint32_t follows; // its own index or, if it is new, that of the nearest old one above it in the sheet
} TemplateUpdate;

typedef struct Importer {
    SheetImport *import;
    Arena *arena;
    const Json *templates;
    SheetColumns columns;
    const SheetColumn *id_column;
    const Json *baselines;   // by id, from all rows
    TemplateUpdate *updates; // the game's templates, and then the new ones
    uint32_t update_count, latest;
    const char **texts; // of the row being read, by column; empty where it has no cell
    bool *is_reported;  // by column, for those that are not imported

    // For telling the sheet that was imported before from another copy of the same export.
    CellChange first_undone;  // a cell that is back at its exported value after an import had changed it
    bool keeps_earlier_edits; // some cell still has what an earlier import brought
    bool has_new_edits;       // some cell is changed that no earlier import had changed
} Importer;

typedef struct SheetRow {
    const SheetCell *id;
    TemplateUpdate *update; // NULL if the template has been removed from the game since the export
    const Json *exported, *base;
    const Json *edited;      // the base with the row's edits
    const char *history_key; // or NULL
    bool has_moved;          // its id now names another
} SheetRow;

// One value to put into a template.
typedef struct CellWrite {
    const SheetColumn *column;
    uint32_t length; // of the column's path
    CellChange change;
} CellWrite;

// Columns come in any order, so a list grows with nulls for other cells to fill. The game's check refuses any that
// stay.
static const Json *with_item(Arena *arena, const Json *list, uint32_t index, const Json *item, const Json *place) {
    uint32_t had = json_is(list, JSON_ARRAY) ? list->count : 0, count = index < had ? had : index + 1;
    const Json **items = arena_new(arena, count, sizeof(const Json *));
    const Json *gap = json_new(arena, JSON_NULL, NULL, place);
    Json *copy = json_new(arena, JSON_ARRAY, NULL, had ? list : place);
    if (arena->failed) return list;
    for (uint32_t at = 0; at < count; at++) items[at] = at < had ? list->items[at] : gap;
    items[index] = item;
    json_set_items(arena, copy, items, count);
    return copy;
}

static void refuse_path(Importer *importer, const CellChange *change, const Json *found, const char *segment) {
    Buffer text = {0};
    if (found && !spreads_over_columns(found)) {
        buffer_print(&text, ", where it has just ");
        yaml_print_flow(&text, found, false);
    }
    REFUSE_CELL(importer->import, change->at, "%s has no place for the \"%s\" of %s%s; add it in the game's files",
                change->id, segment, change->column, buffer_text(&text));
    buffer_free(&text);
}

// `container` with the new value at the path from `depth` on, or with none there. NULL if that leaves it empty.
static const Json *with_cell(Importer *importer, const Json *container, const CellWrite *write, uint32_t depth) {
    const CellChange *change = &write->change;
    if (depth == write->length) return change->after;
    Arena *arena = importer->arena;
    const PathStep *step = &write->column->path[depth];
    const Json place = {.source = importer->import->source, .at = change->at, .key_at = change->at};
    bool is_absent = !container || container->type == JSON_NULL;
    if (step->shorthand && !json_is(container, JSON_OBJECT)) {
        // `health: 14` stays a short form while only its `max` is set, and is written out to take another field.
        bool may_be_short = !is_absent || depth >= write->column->written_length;
        if (may_be_short && strcmp(step->segment, step->shorthand) == 0)
            return with_cell(importer, container, write, depth + 1);
        if (!is_absent)
            container = json_with(arena, json_new(arena, JSON_OBJECT, NULL, container), step->shorthand, container);
    }
    bool is_list = json_is(container, JSON_ARRAY), is_map = json_is(container, JSON_OBJECT);
    uint32_t index = segment_index(step->segment);
    if ((is_list || is_absent) && index < (is_list ? container->count : 0) + importer->columns.count) {
        const Json *item = with_cell(importer, json_at(container, index), write, depth + 1);
        if (!item) REFUSE_CELL(importer->import, change->at, "an item of a list cannot be removed from a sheet");
        return item ? with_item(arena, container, index, item, &place) : container;
    }
    if (!is_map && (!is_absent || isdigit((unsigned char)*step->segment))) {
        refuse_path(importer, change, container, step->segment);
        return container;
    }
    if (!is_map) container = json_new(arena, JSON_OBJECT, NULL, &place);
    const Json *member = with_cell(importer, json_get(container, step->segment), write, depth + 1);
    const Json *result =
        member ? json_with(arena, container, step->segment, member) : json_without(arena, container, step->segment);
    return result && (result->count || depth == 0) ? result : NULL;
}

static void write_cell(Importer *importer, const Json **template, const CellWrite *write) {
    const Json *edited = with_cell(importer, *template, write, 0);
    if (edited) *template = edited;
    assert(edited || importer->arena->failed);
}

static void add_change(Importer *importer, CellChange change) {
    CellChange *slot = ARRAY_PUSH(NULL, importer->import->changes);
    if (slot) *slot = change;
    importer->arena->failed |= !slot;
}

static const char *describe_value(Arena *arena, const Json *value) {
    Buffer text = {0};
    if (value) yaml_print_flow(&text, value, false);
    const char *kept = value ? arena_text(arena, buffer_text(&text), text.size) : NULL;
    buffer_free(&text);
    return kept ? kept : "nothing";
}

static void refuse_conflict(Importer *importer, const CellChange *change, const Json *base, const char *in_game) {
    REFUSE_CELL(importer->import, change->at,
                "%s.%s was changed both in the sheet (from %s to %s) and in the game (%s); "
                "change it back in the sheet, or make the same change in the game",
                change->id, change->column, describe_value(importer->arena, base),
                describe_value(importer->arena, change->after), in_game);
}

// True if the same edit came in before, from a copy of this sheet under another name.
static bool was_imported_elsewhere(const Importer *importer, const SheetRow *row, const CellWrite *write) {
    const SheetHistory *history = importer->import->history;
    const Json *sheets = row->history_key ? history->sheets : NULL;
    if (!sheets || history_find(history, row->history_key)) return false;
    for (uint32_t i = 0; i < sheets->count; i++) {
        const Json *imported = json_get(sheets->items[i], row->history_key);
        if (imported && same_or_both_absent(column_value(write->column, imported, write->length), write->change.after))
            return true;
    }
    return false;
}

// Carries an edited cell into the game. `base` is what the cell held before.
static void apply_edit(Importer *importer, const SheetRow *row, CellWrite write, const Json *base) {
    if (!row->update) {
        const bool is_wave = importer->import->table == TABLE_OF_WAVES;
        refuse_conflict(importer, &write.change, base, is_wave ? "the wave is gone" : "the template is gone");
        return;
    }
    if (row->has_moved) {
        refuse_conflict(importer, &write.change, base, "that wave has another number now");
        return;
    }
    const Json *template = row->update->before, *current = column_value(write.column, template, write.length);
    if (same_or_both_absent(current, write.change.after)) return;
    bool is_replaced = column_item_replaced(write.column, row->base, template);
    if (same_or_both_absent(current, base) && !is_replaced) {
        write.change.before = current;
        add_change(importer, write.change);
        write_cell(importer, &row->update->after, &write);
    } else if (was_imported_elsewhere(importer, row, &write)) {
        importer->import->kept_game_changes = true;
    } else {
        Buffer text = {0};
        buffer_printf(&text, "now %s", describe_value(importer->arena, current));
        refuse_conflict(importer, &write.change, base,
                        is_replaced ? "its list has other items now" : buffer_text(&text));
        buffer_free(&text);
    }
}

static const char *text_in(const Importer *importer, const SheetColumn *column) {
    return column ? importer->texts[column - importer->columns.items] : "";
}

// An empty cell, `null` and `{...}` are about the whole field. Anything else is the value of its short form.
static uint32_t path_length_for(const SheetColumn *column, const char *text) {
    bool is_whole = !*text || *text == '{' || text_equals_any_case(text, "null");
    return is_whole ? column->written_length : column->full_length;
}

// Whether a cell is just as an export of the row wrote it.
static bool is_as_exported(Importer *importer, const SheetRow *row, const SheetColumn *column) {
    const char *text = text_in(importer, column);
    const Json *exported = column_value(column, row->exported, path_length_for(column, text));
    Position at = {row->id->at.line, column->at.column};
    return column_is_filled_by(column, row->exported) &&
           same_or_both_absent(cell_value(importer->import, column, text, exported, at), exported);
}

// `health` and `health.max` can both be columns. False for the one that the other overrules in this row.
static bool prevails_over_synonym(Importer *importer, const SheetRow *row, const SheetColumn *column) {
    const char *text = text_in(importer, column), *other = text_in(importer, column->synonym);
    if (!*other) return true;
    if (!*text) return false;
    if (strcmp(text, other) == 0) return column < column->synonym;
    if (is_as_exported(importer, row, column->synonym)) return true;
    if (!is_as_exported(importer, row, column) && column > column->synonym)
        REFUSE_CELL(importer->import, ((Position){row->id->at.line, column->at.column}),
                    "%s and %s are the same field, and differ; empty one of them", column->synonym->heading,
                    column->heading);
    return false;
}

static void compare_with_history(Importer *importer, const SheetRow *row, const CellWrite *write, bool is_edited) {
    const Json *exported = column_value(write->column, row->exported, write->length);
    bool imported_before = !same_or_both_absent(exported, column_value(write->column, row->base, write->length));
    if (!imported_before)
        importer->has_new_edits |= is_edited;
    else if (!same_or_both_absent(exported, write->change.after))
        importer->keeps_earlier_edits = true;
    else if (!importer->first_undone.id)
        importer->first_undone = write->change;
}

static void import_cell(Importer *importer, SheetRow *row, const SheetColumn *column) {
    const char *text = text_in(importer, column);
    const Position at = {row->id->at.line, column->at.column};
    if (!prevails_over_synonym(importer, row, column)) return;
    if (!*text && !column_is_filled_by(column, row->base)) return; // the column is there for other rows
    if (at.column > row->id->row_end) {
        REFUSE_CELL(importer->import, at, "the row ends before %s; give it a value, or an empty cell to remove it",
                    column->heading);
        return;
    }
    CellWrite write = {column, path_length_for(column, text), {row->exported->key, column->heading, .at = at}};
    const Json *base = column_value(column, row->base, write.length);
    write.change.after = cell_value(importer->import, column, text, base, at);
    bool is_edited = !same_or_both_absent(write.change.after, base);
    compare_with_history(importer, row, &write, is_edited);
    if (!is_edited) return;
    if (importer->import->has_baseline) write_cell(importer, &row->edited, &write);
    apply_edit(importer, row, write, base);
}

static const Json *empty_template(Importer *importer, const char *id, Position at) {
    const char *key = arena_text(importer->arena, id, strlen(id));
    const Json place = {.key = key, .source = importer->import->source, .at = at, .key_at = at};
    return key ? json_new(importer->arena, JSON_OBJECT, NULL, &place) : NULL;
}

static TemplateUpdate *add_template(Importer *importer, const char *id, Position at) {
    const Json *empty = empty_template(importer, id, at);
    if (!empty) return NULL;
    add_change(importer, (CellChange){empty->key, "id", NULL, json_new(importer->arena, JSON_STRING, id, empty), at});
    importer->updates[importer->update_count] = (TemplateUpdate){empty, empty, at.line, importer->latest};
    return &importer->updates[importer->update_count++];
}

// The member with this id, or else the only one that differs from it just in letter case. `alike` counts those.
static const Json *find_by_id(const Json *map, const char *id, uint32_t *alike) {
    const Json *found = json_get(map, id);
    *alike = found != NULL;
    if (found) return found;
    for (uint32_t index = 0; map && index < map->count; index++) {
        if (!cell_matches_text(id, map->items[index]->key, true)) continue;
        found = map->items[index];
        ++*alike;
    }
    return *alike == 1 ? found : NULL;
}

static TemplateUpdate *claim_template(Importer *importer, const SheetCell *cell, const Json *template) {
    uint32_t index = json_index(importer->templates, template->key);
    TemplateUpdate *update = &importer->updates[index];
    if (update->row) {
        REFUSE_CELL(importer->import, cell->at, "%s is already in row %u", csv_unguard(cell->text), update->row);
        return NULL;
    }
    update->row = cell->at.line;
    importer->latest = index;
    return update;
}

static void refuse_unknown_id(Importer *importer, const SheetCell *cell, bool is_ambiguous) {
    Suggestion suggestion = {.typed = csv_unguard(cell->text)};
    for (uint32_t index = 0; index < importer->templates->count; index++)
        suggestion_offer(&suggestion, importer->templates->items[index]->key);
    REFUSE_CELL(importer->import, cell->at, "the game's files have no %s \"%s\"%s",
                table_row_noun(importer->import->table), suggestion.typed,
                is_ambiguous ? "" : ", and only --add makes one");
    problem_suggest(&importer->import->sources->problems, &suggestion);
}

// Finds the row's template and what it was exported as. False after a problem.
static bool identify_row(Importer *importer, SheetRow *row) {
    const char *id = csv_unguard(row->id->text);
    uint32_t alike;
    const Json *template = find_by_id(importer->templates, id, &alike);
    if (template) {
        row->update = claim_template(importer, row->id, template);
        row->exported = json_get(importer->baselines, template->key);
    } else if (!alike) {
        row->exported = find_by_id(importer->baselines, id, &alike);
        if (row->exported) return true;
    }
    if (!template && !alike && importer->import->adds)
        row->update = add_template(importer, id, row->id->at);
    else if (!template)
        refuse_unknown_id(importer, row->id, alike > 1);
    if (!row->update) return false;
    // A row that was added to an exported sheet began empty.
    if (!row->exported && importer->import->has_baseline)
        row->exported = empty_template(importer, row->update->before->key, row->id->at);
    if (!row->exported) row->exported = row->update->before;
    return true;
}

static void find_base(Importer *importer, SheetRow *row) {
    const SheetImport *import = importer->import;
    row->base = row->exported;
    if (import->has_baseline && import->history) row->history_key = history_row_key(importer->arena, row->exported);
    const Json *imported = row->history_key ? history_find(import->history, row->history_key) : NULL;
    // If the game is back where it was exported, as after undoing an import, that import no longer counts.
    bool is_undone = row->update && json_equal(row->update->before, row->exported);
    if (imported && !is_undone) row->base = imported;
    row->edited = row->base;
    Json named = *row->base;
    named.key = row->exported->key;
    row->has_moved = import->has_baseline && table_row_has_moved(import->table, importer->templates, &named);
}

static void import_row(Importer *importer, const SheetCell *id) {
    SheetImport *import = importer->import;
    SheetRow row = {.id = id};
    if (!identify_row(importer, &row)) return;
    find_base(importer, &row);
    EACH(const SheetColumn, column, importer->columns)
        if (column->kind == COLUMN_FIELD) import_cell(importer, &row, column);
    if (!import->has_baseline) return;
    import->kept_game_changes |= !row.update || !json_equal(row.update->after, row.edited);
    const Json *recorded = row.history_key ? history_find(import->history, row.history_key) : NULL;
    if (row.history_key && !json_equal(row.edited, recorded ? recorded : row.exported))
        history_add(import->history, row.history_key, row.edited);
}

// Says, at its first value, that a column is not imported.
static void report_column(Importer *importer, const SheetColumn *column, Position at) {
    SheetImport *import = importer->import;
    bool *is_reported = &importer->is_reported[column - importer->columns.items];
    if (*is_reported) return;
    *is_reported = import->has_notes = true;
    if (column->kind == COLUMN_MISSPELT) {
        REFUSE_CELL(import, at, "\"%s\" is not a field; did you mean \"%s\"? Start a heading with # if it holds notes",
                    column->heading, column->meant);
        return;
    }
    const Json *heading =
        json_new(importer->arena, JSON_NULL, NULL, &(Json){.source = import->source, .at = column->at});
    problem_warning(&import->sources->problems, heading, "skipped_column",
                    "the column \"%s\" is skipped, as it is not a field", column->heading);
}

// Sorts a row's cells under their headings, and imports it unless it holds only notes.
static void read_row(Importer *importer, const SheetCell *cells, uint32_t count) {
    const SheetColumn *column = importer->columns.items, *end = column + importer->columns.count;
    const SheetCell *id = NULL;
    bool has_values = false;
    for (uint32_t i = 0; i < importer->columns.count; i++) importer->texts[i] = "";
    for (const SheetCell *cell = cells; cell < cells + count; cell++) {
        while (column < end && column->at.column < cell->at.column) column++;
        if (column == end || column->at.column != cell->at.column) {
            REFUSE_CELL(importer->import, cell->at, "\"%s\" has no heading above it", cell->text);
            continue;
        }
        importer->texts[column - importer->columns.items] = cell->text;
        if (column->kind == COLUMN_ID) id = cell;
        if (column->kind == COLUMN_NOTES || column->kind == COLUMN_MISSPELT) report_column(importer, column, cell->at);
        has_values |= column->kind == COLUMN_FIELD;
    }
    if (id)
        import_row(importer, id);
    else if (has_values)
        REFUSE_CELL(importer->import, ((Position){cells->at.line, importer->id_column->at.column}),
                    "the row has no id");
}

// Returns the first cell below the headings.
static uint32_t read_headings(Importer *importer) {
    SheetImport *import = importer->import;
    const SheetCell *cells = import->sheet->cells.items;
    uint32_t first = import->sheet->id_cell;
    while (first && cells[first - 1].at.line == cells[first].at.line) first--;
    import->has_notes = first > 0;
    uint32_t length = sheet_row_length(import->sheet, first), body = first + length;
    const SheetCell *baseline = baseline_heading(import->sheet, &cells[first], length);
    const Json *remembered = import->history ? history_exported(import->history) : NULL;
    const Json *exported = baseline ? baselines_in_column(import, baseline) : remembered;
    importer->columns = columns_read(import, importer->templates, exported, baseline, &cells[first], length);
    import->has_baseline = baseline || sheet_resembles(import->sheet, body, importer->columns, remembered);
    if (import->has_baseline) importer->baselines = exported;
    EACH(const SheetColumn, column, importer->columns)
        if (column->kind == COLUMN_ID) importer->id_column = column;
    importer->texts = arena_new(importer->arena, length, sizeof(const char *));
    importer->is_reported = arena_new(importer->arena, length, sizeof(bool));
    return body;
}

// A file with none of the edits that were imported from it before, and with others, may be a colleague's copy saved
// under the same name. Its untouched cells would then undo the first import.
static void refuse_possible_copy(Importer *importer) {
    const CellChange *undone = &importer->first_undone;
    if (!undone->id || importer->keeps_earlier_edits || !importer->has_new_edits) return;
    REFUSE_CELL(importer->import, undone->at,
                "%s.%s is back at its exported value, as is all that was imported from this file before. To undo "
                "that import, make no other edit at the same time; if this is another copy of the sheet, rename it",
                undone->id, undone->column);
}

static bool update_before(const void *first, const void *second, void *context) {
    (void)context;
    return ((const TemplateUpdate *)first)->follows < ((const TemplateUpdate *)second)->follows;
}

static const Json *updated_templates(Importer *importer) {
    Json *templates = json_new(importer->arena, JSON_OBJECT, NULL, importer->templates);
    const Json **items = arena_new(importer->arena, importer->update_count, sizeof(const Json *));
    if (importer->arena->failed) return NULL;
    sort_items(importer->updates, importer->update_count, sizeof(TemplateUpdate), update_before, NULL);
    for (uint32_t index = 0; index < importer->update_count; index++) items[index] = importer->updates[index].after;
    const Json *twice = json_set_items(importer->arena, templates, items, importer->update_count);
    if (twice) REFUSE_CELL(importer->import, twice->at, "%s is already in another row", twice->key);
    return templates;
}

const Json *sheet_import(SheetImport *import) {
    const Sheet *sheet = import->sheet;
    const Problems *problems = &import->sources->problems;
    Arena *arena = &import->sources->arena;
    import->table = table_of_sheet(sheet, import->pack);
    Importer importer = {import, arena, table_rows(arena, import->table, import->pack)};
    if (!json_is(importer.templates, JSON_OBJECT) || !importer.templates->count) {
        REFUSE_CELL(import, sheet->cells.items[sheet->id_cell].at, "the game has no %ss",
                    table_row_noun(import->table));
        return NULL;
    }
    uint32_t count = importer.templates->count;
    importer.updates =
        arena_new(arena, (size_t)count + (import->adds ? sheet->cells.count : 0), sizeof(TemplateUpdate));
    for (uint32_t index = 0; importer.updates && index < count; index++) {
        const Json *template = importer.templates->items[index];
        importer.updates[index] = (TemplateUpdate){template, template, 0, index};
    }
    importer.update_count = count;
    importer.latest = count - 1;
    uint32_t first = read_headings(&importer);
    bool has_headings = !problems->errors;
    while (has_headings && first < sheet->cells.count && !arena->failed && !problems_full(problems)) {
        uint32_t length = sheet_row_length(sheet, first);
        read_row(&importer, &sheet->cells.items[first], length);
        first += length;
    }
    if (first < sheet->cells.count && !problems->errors)
        REFUSE_CELL(import, sheet->cells.items[first].at, "there are too many skipped columns");
    refuse_possible_copy(&importer);
    const Json *templates = updated_templates(&importer);
    const Json *wanted = NULL;
    if (!problems->errors && !arena->failed)
        wanted = table_with_rows(arena, import->table, import->pack, templates, &import->sources->problems);
    if (arena->failed) sources_out_of_memory(import->sources);
    return problems->errors ? NULL : wanted;
}
