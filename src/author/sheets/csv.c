// Writes text into cells.
#include "author/sheets/csv.h"

#include <string.h>

static bool needs_guard(const char *text) {
    const char *start = text + strspn(text, " \n");
    return *start && strchr("=+-@\t\r'", *start);
}

void csv_print_text(Buffer *out, const char *text) {
    bool quoted = strpbrk(text, "\",;\t\r\n") || (*text && (*text == ' ' || text[strlen(text) - 1] == ' '));
    if (quoted) buffer_print(out, "\"");
    if (needs_guard(text)) buffer_print(out, "'");
    for (; *text; text++) buffer_append(out, *text == '"' ? "\"\"" : text, *text == '"' ? 2 : 1);
    if (quoted) buffer_print(out, "\"");
}

const char *csv_unguard(const char *cell) {
    return cell + (*cell == '\'' && needs_guard(cell + 1));
}
