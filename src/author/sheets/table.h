// What a sheet's rows are: a game's templates, or its levels' waves. The rest of this folder calls either a template.
#ifndef SAND_AUTHOR_SHEETS_TABLE_H
#define SAND_AUTHOR_SHEETS_TABLE_H
#include "author/sheets/cells.h"
#include "author/tables.h"

typedef enum SheetTable { TABLE_OF_TEMPLATES, TABLE_OF_WAVES } SheetTable;

#define READ_ONLY_MARK " (read only)" // ends the heading of a figure that the engine works out

const char *table_row_noun(SheetTable table);                 // "template" or "wave"
TableCursor table_cursor(SheetTable table, const Json *pack); // at one row. Its shape is NULL if the ruleset has none
SheetTable table_of_sheet(const Sheet *sheet, const Json *pack); // by its ids

// A map of the rows as the pack writes them. A wave's id is "LEVEL wave NUMBER".
const Json *table_rows(Arena *arena, SheetTable table, const Json *pack);
// The pack with those rows, some perhaps changed or new. A wave that has no place is a problem at its row.
const Json *table_with_rows(Arena *arena, SheetTable table, const Json *pack, const Json *rows, Problems *problems);
// Whether the row that was `exported` now has another id, as a wave has once one is put before it.
bool table_row_has_moved(SheetTable table, const Json *rows, const Json *exported);

// {ID: {HEADING: number}}, from the ruleset's `figures` query. NULL if it has none, or without memory.
const Json *table_figures(Arena *arena, SheetTable table, const Game *game);

#endif
