// A spreadsheet's cells, as Excel, LibreOffice and Google Sheets save them.
#ifndef SAND_AUTHOR_SHEETS_CELLS_H
#define SAND_AUTHOR_SHEETS_CELLS_H
#include "base/problems.h"

typedef struct SheetCell {
    const char *text; // trimmed, and never empty
    Position at;      // the row and column, from 1
    uint32_t row_end; // the last column of its row, empty ones included
} SheetCell;

typedef struct Sheet {
    Arena arena;
    char point;             // the decimal mark, or 0 where the file leaves that in doubt
    ARRAY(SheetCell) cells; // row by row
    uint32_t id_cell;       // the heading "id"; what lies above its row is a title
} Sheet;

// Problems carry a cell's position, in `source`. False after one. Free the sheet either way.
bool sheet_read(Sheet *sheet, const Buffer *text, uint32_t source, Problems *problems);
void sheet_free(Sheet *sheet);
uint32_t sheet_row_length(const Sheet *sheet, uint32_t first); // how many cells its row has, from that one on

typedef enum CellNumber { CELL_NOT_A_NUMBER, CELL_NUMBER, CELL_AMBIGUOUS } CellNumber;

// Reads 1.5, 1,5, 30%, 1,234.5 and 1.234,5. For what is ambiguous, as 1,250 can be, it gives both readings.
CellNumber cell_number(const char *text, char point, Num readings[2]);

enum { CELL_NAME_SIZE = 24 };
char *cell_name(Position at, char text[CELL_NAME_SIZE]); // "C5"; returns text

#endif
