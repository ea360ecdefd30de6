// Templates or waves as a spreadsheet: a row each, and a column for every field that any of them writes. A cell holds
// what the template itself says, so an empty one is inherited or the default.
#ifndef SAND_AUTHOR_SHEETS_SHEET_H
#define SAND_AUTHOR_SHEETS_SHEET_H
#include "author/sheets/cells.h"
#include "author/sheets/history.h"
#include "author/sheets/table.h"

// From table_rows and table_figures; either may be NULL. False without memory.
bool sheet_export(const Json *templates, const Json *figures, Buffer *out);

// Whether an export of `pack` may replace the file at `path`: NULL if nothing would be lost, and otherwise why not, as
// in outputs.h. `game` is the game's path, and `export` the text about to be written.
const char *sheet_check_output(const char *path, const char *game, const Json *pack, const Buffer *export);

typedef struct CellChange {
    const char *id, *column;
    const Json *before, *after; // either may be NULL
    Position at;
} CellChange;

typedef ARRAY(CellChange) CellChanges;

typedef struct SheetImport {
    Sources *sources;
    const Json *pack;
    const Sheet *sheet;
    uint32_t source;       // the sheet's
    bool adds;             // a row with a new id is a new template, which follows that of the row above
    SheetHistory *history; // of earlier imports, to which this one is added; may be NULL

    // The answer. Free `changes` with array_free.
    CellChanges changes;
    SheetTable table;
    bool has_baseline;      // the sheet began as an export
    bool has_notes;         // it holds something that is not imported: a title, or a column of notes
    bool kept_game_changes; // the game has changed since the export, in cells that the sheet has not
} SheetImport;

// The pack with the sheet's changes, or NULL after problems. New values carry their cell's position in `source`.
// Rows and columns that the sheet lacks stay as they are.
const Json *sheet_import(SheetImport *import);

#endif
