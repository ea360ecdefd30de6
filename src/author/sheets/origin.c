// Finds a sheet's baselines.
#include "author/sheets/origin.h"

#include "author/sheets/baseline.h"
#include "author/sheets/csv.h"
#include "author/sheets/values.h"

static const SheetCell *cell_in_column(const SheetCell *cells, uint32_t count, uint32_t column) {
    for (const SheetCell *cell = cells; cell < cells + count; cell++)
        if (cell->at.column == column) return cell;
    return NULL;
}

const SheetCell *baseline_heading(const Sheet *sheet, const SheetCell *headings, uint32_t count) {
    for (const SheetCell *heading = headings; heading < headings + count; heading++)
        if (text_equals_any_case(heading->text, BASELINE_HEADING)) return heading;
    const SheetCell *cell = headings + count, *end = sheet->cells.items + sheet->cells.count;
    Arena scratch = {0};
    size_t room = DOCUMENT_LIMIT;
    while (cell < end && !baseline_read(&scratch, cell->text, &room)) cell++;
    arena_free(&scratch);
    return cell < end ? cell_in_column(headings, count, cell->at.column) : NULL;
}

// Baselines are matched to rows by the id inside them, so they still work if only the other columns were sorted.
const Json *baselines_in_column(SheetImport *import, const SheetCell *heading) {
    const Sheet *sheet = import->sheet;
    Arena *arena = &import->sources->arena;
    Json *baselines = json_new(arena, JSON_OBJECT, NULL, NULL);
    ARRAY(const Json *) found = {.items = NULL};
    size_t room = DOCUMENT_LIMIT;
    for (const SheetCell *cell = heading + 1; cell < sheet->cells.items + sheet->cells.count; cell++) {
        if (cell->at.column != heading->at.column) continue;
        const Json *template = baseline_read(arena, cell->text, &room);
        if (!json_is(template, JSON_OBJECT)) {
            REFUSE_CELL(import, cell->at,
                        "this baseline is damaged, so the sheet's changes cannot be told from the game's; "
                        "undo that edit, or export a new sheet");
            continue;
        }
        const Json **slot = array_push(NULL, &found.raw, sizeof(const Json *));
        if (slot) *slot = template;
        arena->failed |= !slot;
    }
    if (baselines) json_set_items(arena, baselines, found.items, found.count);
    EACH(const Json *const, template, found) {
        if (!arena->failed && !json_equal(*template, json_get(baselines, (*template)->key)))
            REFUSE_CELL(import, heading->at,
                        "this column has baselines of %s from two exports; empty the one that is not in its row",
                        (*template)->key);
    }
    array_free(NULL, &found.raw);
    return baselines;
}

static bool cell_holds(const Sheet *sheet, const SheetCell *cell, const Json *value) {
    Num readings[2], number;
    if (json_string(value)) return cell_matches_text(csv_unguard(cell->text), value->text, true);
    return json_num(value, &number) && cell_number(cell->text, sheet->point, readings) != CELL_NOT_A_NUMBER &&
           (readings[0] == number || readings[1] == number);
}

// A sheet typed from scratch holds mostly new values, and an export mostly old ones.
bool sheet_resembles(const Sheet *sheet, uint32_t body, SheetColumns columns, const Json *exported) {
    enum { FEWEST_OLD_CELLS = 2 };
    uint32_t id_column = sheet->cells.items[sheet->id_cell].at.column, old_cells = 0, other_cells = 0;
    for (uint32_t first = body, length; first < sheet->cells.count; first += length) {
        length = sheet_row_length(sheet, first);
        const SheetCell *row = &sheet->cells.items[first], *id = cell_in_column(row, length, id_column);
        const Json *template = id ? json_get(exported, csv_unguard(id->text)) : NULL;
        const SheetColumn *column = columns.items, *end = column + columns.count;
        for (const SheetCell *cell = row; template && cell < row + length; cell++) {
            while (column < end && column->at.column < cell->at.column) column++;
            if (column == end || column->at.column != cell->at.column || column->kind != COLUMN_FIELD) continue;
            if (cell_holds(sheet, cell, column_value(column, template, column->full_length)))
                old_cells++;
            else
                other_cells++;
        }
    }
    return old_cells >= FEWEST_OLD_CELLS && old_cells > other_cells;
}
