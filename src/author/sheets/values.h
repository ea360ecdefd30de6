// A cell's text as a value.
#ifndef SAND_AUTHOR_SHEETS_VALUES_H
#define SAND_AUTHOR_SHEETS_VALUES_H
#include "author/sheets/columns.h"

// NULL for an empty cell. It is `before` itself if the cell says the same, however a spreadsheet has respelt it, and
// after a problem.
const Json *cell_value(SheetImport *import, const SheetColumn *column, const char *cell, const Json *before,
                       Position at);

// Whether a cell holds this text, apart from white space round it and the kind of line break.
bool cell_matches_text(const char *cell, const char *text, bool any_case);

#endif
