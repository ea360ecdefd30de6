// Cells that a spreadsheet reads as they were meant.
#ifndef SAND_AUTHOR_SHEETS_CSV_H
#define SAND_AUTHOR_SHEETS_CSV_H
#include "base/text.h"

#define CSV_BOM "\xef\xbb\xbf" // without it Excel does not take a file for UTF-8

// In quotes where needed. Text that begins like a formula, or with an apostrophe, gets an apostrophe before it.
void csv_print_text(Buffer *out, const char *text);
const char *csv_unguard(const char *cell); // takes that apostrophe off again

#endif
