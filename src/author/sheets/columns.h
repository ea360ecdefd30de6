// A sheet's columns: which field each heading names, and that field's value in a template.
#ifndef SAND_AUTHOR_SHEETS_COLUMNS_H
#define SAND_AUTHOR_SHEETS_COLUMNS_H
#include "author/sheets/sheet.h"
#include "author/tables.h"

// The headings that an export has. Each is a word, from 1, whose text is a path as for --set.
typedef struct ExportHeadings {
    Arena arena;
    Words paths;
} ExportHeadings;

void export_headings_find(ExportHeadings *headings, const Json *templates);
void export_headings_add(ExportHeadings *headings, const Json *templates); // which may be NULL
void export_headings_free(ExportHeadings *headings);
bool spreads_over_columns(const Json *value); // a map does, and a list that holds maps or lists

typedef enum ColumnKind {
    COLUMN_FIELD,
    COLUMN_ID,
    COLUMN_BASELINE,
    COLUMN_FIGURE,
    COLUMN_NOTES,
    COLUMN_MISSPELT
} ColumnKind;

typedef struct PathStep {
    const char *segment;
    const char *shorthand; // the field that a bare value stands for in the map that holds this step, or NULL
} PathStep;

typedef struct SheetColumn {
    ColumnKind kind;
    const char *heading;
    Position at;
    const char *meant; // for a misspelt heading

    // For a field. `health` has the full path health.max, since `health: 14` is short for `health: {max: 14}`.
    const PathStep *path;
    uint32_t written_length, full_length;
    const struct SheetColumn *synonym; // another column with the same full path, or NULL
    const Field *field;                // at the full path; NULL where the tables do not say
    bool holds_text;                   // in some template of the game
} SheetColumn;

typedef LIST(SheetColumn) SheetColumns;

// One for each of the `count` cells of the heading row. It reports headings that are repeated or cannot be read.
// `exported` is the templates as they were exported, and `baseline` the heading of their column; either may be NULL.
SheetColumns columns_read(SheetImport *import, const Json *templates, const Json *exported, const SheetCell *baseline,
                          const SheetCell *cells, uint32_t count);

// The value at the first `length` steps of the column's path, through short forms. NULL if there is none.
const Json *column_value(const SheetColumn *column, const Json *template, uint32_t length);
// Whether an export of the template would put a value under this very heading.
bool column_is_filled_by(const SheetColumn *column, const Json *template);
// Whether an item of a list on the column's path is no longer the one that it was in `base`.
bool column_item_replaced(const SheetColumn *column, const Json *base, const Json *current);

#define REFUSE_CELL(import, at, ...) \
    problem_in_text(&(import)->sources->problems, (import)->source, at, "bad_cell", __VA_ARGS__)

#endif
