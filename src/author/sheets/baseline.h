// The last cell of an exported row holds its template as it was then, so that an import can tell what was changed.
// Being a cell, it travels with its row through sorting, saving and mailing.
#ifndef SAND_AUTHOR_SHEETS_BASELINE_H
#define SAND_AUTHOR_SHEETS_BASELINE_H
#include "base/json.h"

#define BASELINE_HEADING "baseline (do not edit)"

void baseline_print(Buffer *out, const Json *template); // with its id, which is its key
// The template, with its id as its key, or NULL if the text is damaged. It takes the bytes that it expands to from
// `room`, and counts as damaged if there are too few.
const Json *baseline_read(Arena *arena, const char *text, size_t *room);

#endif
