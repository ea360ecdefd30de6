// What was exported to each sheet, and what imports have taken from it since. A sheet that stays open in a spreadsheet
// program keeps the baseline of its export, so without this a cell's second edit would look like a conflict.
//
// It is the file .sandtable-sheets beside the game: {SHEET: {"exported": TEMPLATES, ROW: TEMPLATE...}}. SHEET is a hash
// of the sheet's path, ROW a hash of the row's baseline, and TEMPLATE the row as it was last imported.
#ifndef SAND_AUTHOR_SHEETS_HISTORY_H
#define SAND_AUTHOR_SHEETS_HISTORY_H
#include "author/sources.h"

enum { HISTORY_KEY_SIZE = 17 };

typedef struct SheetHistory {
    Arena arena;
    const char *path; // of its file
    char sheet_key[HISTORY_KEY_SIZE];
    const Json *sheets;           // as read, or NULL
    ARRAY(const Json *) imported; // this import's rows, each with its key
} SheetHistory;

// `game` and `sheet` are paths. A history that is missing or damaged is an empty one, which can only add conflicts.
void history_read(SheetHistory *history, const char *game, const char *sheet);
void history_free(SheetHistory *history);

// `exported` is a row's baseline.
const char *history_row_key(Arena *arena, const Json *exported);
const Json *history_find(const SheetHistory *history, const char *row_key); // as last imported from this sheet, or NULL
void history_add(SheetHistory *history, const char *row_key, const Json *template); // `template` is not copied

const Json *history_exported(const SheetHistory *history); // the templates last exported to this path, or NULL

// Each returns NULL, or why the file could not be written.
const char *history_save_import(SheetHistory *history);                        // writes nothing unless a row was added
const char *history_save_export(SheetHistory *history, const Json *templates); // and forgets this sheet's imports

#endif
