// Grids as they are written: rows of text, in which each character is the id of a terrain.
#ifndef SAND_SPACE_SYMBOLS_H
#define SAND_SPACE_SYMBOLS_H
#include "base/loader.h"

enum { CELL_LIMIT = 4194304 };

typedef LIST(const char *) SymbolRows;

typedef struct Symbols {
    int32_t columns, rows;
    const uint16_t *terrain; // row by row, an index into the section
} Symbols;

// `source` is the list of rows, of which there is at least one. False after a problem.
bool symbols_read(Loader *loader, const Section *terrain, const SymbolRows *rows, const Json *source, Symbols *out);
void symbol_check(Loader *loader, const Definition *terrain); // that its id is one character

#endif
