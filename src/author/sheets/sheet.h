// Templates as a spreadsheet: a row each, and a column for every field that any of them writes. A cell holds what the
// template itself says, so an empty one is inherited or the default.
#ifndef SAND_AUTHOR_SHEETS_SHEET_H
#define SAND_AUTHOR_SHEETS_SHEET_H
#include "author/sheets/cells.h"
#include "author/sources.h"
#include "base/words.h"

// A column is a word, from 1, whose text is a path as for --set. Free it with columns_free.
typedef struct Columns {
    Arena arena;
    Words paths;
} Columns;

void columns_find(Columns *columns, const Json *templates);
void columns_free(Columns *columns);

bool sheet_spreads(const Json *value); // over several columns: a map does, and a list that holds maps or lists
bool sheet_export(const Json *pack, Buffer *out); // false without memory

typedef struct CellChange {
    const char *id, *column;
    const Json *before, *after; // either may be NULL
    Position at;
} CellChange;

typedef ARRAY(CellChange) CellChanges;

// The pack as the sheet would have it, or NULL after problems. New values carry their cell's position in `source`.
// Rows and columns that the sheet lacks stay as they are. With `adds`, a row with a new id is a new template,
// which follows that of the row above.
const Json *sheet_import(Sources *sources, const Json *pack, const Sheet *sheet, uint32_t source, bool adds,
                         CellChanges *changes);

#endif
