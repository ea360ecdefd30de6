// Reads rows of symbols, naming any row that is ragged and any symbol that is unknown.
#include "space/symbols.h"

#include <string.h>

enum { SYMBOL_SIZE = 5 }; // one character of UTF-8, and a NUL

static size_t symbol_length(const char *text) {
    size_t length = 1;
    while (((unsigned char)text[length] & 0xc0) == 0x80) length++;
    return length;
}

static size_t symbol_count(const char *text) {
    size_t count = 0;
    for (; *text; text += symbol_length(text)) count++;
    return count;
}

void symbol_check(Loader *loader, const Definition *terrain) {
    if (symbol_count(terrain->id) != 1)
        problem_in_key(loader->problems, terrain->source, "bad_symbol",
                       "terrain is named by the one character that stands for it in a grid, and \"%s\" is not one",
                       terrain->id);
}

static bool read_symbol_row(Loader *loader, const Section *section, const Json *source, const char *row,
                            uint16_t *out) {
    char last[SYMBOL_SIZE] = "";
    const Definition *terrain = NULL;
    for (uint32_t column = 0; *row; column++) {
        char symbol[SYMBOL_SIZE] = "";
        const size_t length = symbol_length(row);
        memcpy(symbol, row, length < SYMBOL_SIZE ? length : SYMBOL_SIZE - 1);
        if (memcmp(symbol, last, SYMBOL_SIZE) != 0) terrain = section_find(section, words_find(loader->words, symbol));
        if (!terrain)
            return problem_error(loader->problems, source, "unknown_terrain", "\"%s\" in column %u is not in `terrain`",
                                 symbol, column);
        memcpy(last, symbol, SYMBOL_SIZE);
        out[column] = (uint16_t)terrain->index;
        row += length;
    }
    return true;
}

bool symbols_read(Loader *loader, const Section *terrain, const SymbolRows *rows, const Json *source, Symbols *out) {
    const size_t columns = symbol_count(rows->items[0]);
    if (!columns) return problem_error(loader->problems, json_item(source, 0), "bad_grid", "the row is empty");
    if (columns > CELL_LIMIT / rows->count)
        return problem_error(loader->problems, source, "limit", "the grid is past the limit of %d cells", CELL_LIMIT);
    uint16_t *cells = arena_new(loader->arena, columns * rows->count, sizeof *cells);
    if (!cells) return false;
    *out = (Symbols){(int32_t)columns, (int32_t)rows->count, cells};
    bool sound = true;
    for (uint32_t row = 0; row < rows->count; row++) {
        const size_t length = symbol_count(rows->items[row]);
        if (length != columns)
            sound = problem_error(loader->problems, json_item(source, row), "bad_grid",
                                  "the grid is ragged: this row has %u cells, and row 0 has %u", (uint32_t)length,
                                  (uint32_t)columns);
        else if (!read_symbol_row(loader, terrain, json_item(source, row), rows->items[row], cells + row * columns))
            sound = false;
    }
    return sound;
}
