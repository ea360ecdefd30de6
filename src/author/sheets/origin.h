// Finds out which export a sheet began as, if any.
#ifndef SAND_AUTHOR_SHEETS_ORIGIN_H
#define SAND_AUTHOR_SHEETS_ORIGIN_H
#include "author/sheets/columns.h"

// The heading of the column of baselines, even if it has been reworded, or NULL. `headings` is the row of `count`
// cells.
const SheetCell *baseline_heading(const Sheet *sheet, const SheetCell *headings, uint32_t count);
// The templates as they were exported, by id. It reports baselines that are damaged.
const Json *baselines_in_column(SheetImport *import, const SheetCell *heading);

// For a sheet with no baselines: whether it is these exported templates with that column deleted, and not a new sheet.
// `body` is its first cell below the headings.
bool sheet_resembles(const Sheet *sheet, uint32_t body, SheetColumns columns, const Json *exported);

#endif
