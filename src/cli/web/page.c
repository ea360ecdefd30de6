// Writes the HTML around a page's script.
#include "cli/web/page.h"

#include "cli/builtin.h"
#include "cli/system/terminal.h"

#include <string.h>

// The policy keeps a page from asking any other host for anything.
static const char HEAD[] =
    "<!doctype html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n"
    "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
    "<meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'self' data: blob:; "
    "script-src 'unsafe-inline' 'wasm-unsafe-eval' blob:; style-src 'unsafe-inline'; base-uri 'none'\">\n"
    "<link rel=\"icon\" href=\"data:image/svg+xml,%3Csvg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 16 16'%3E"
    "%3Cpath d='M8 0l7 4v8l-7 4-7-4V4z' fill='%23e9b65a'/%3E%3C/svg%3E\">\n";

static const BuiltinFile *find_script(const char *page) {
    size_t length = strlen(page);
    for (const BuiltinFile *file = builtin_files; file->folder; file++)
        if (strcmp(file->folder, "web") == 0 && strncmp(file->name, page, length) == 0 && file->name[length] == '.')
            return file;
    return NULL;
}

bool page_exists(const char *page) {
    return find_script(page) != NULL;
}

bool page_require(const char *page) {
    return page_exists(page) || complain("this program was built without the %s's page; `make` includes it", page);
}

// `spelling` takes the character's code.
static void print_escaped(Buffer *out, const char *text, const char *special, const char *spelling) {
    for (;; text++) {
        size_t plain = strcspn(text, special);
        buffer_append(out, text, plain);
        text += plain;
        if (!*text) return;
        buffer_printf(out, spelling, *text);
    }
}

bool page_print(Buffer *out, const char *page, const char *title, const Buffer *json) {
    const BuiltinFile *script = find_script(page);
    if (!script) return page_require(page);
    buffer_print(out, HEAD);
    buffer_print(out, "<title>");
    print_escaped(out, title, "<>&", "&#%d;");
    buffer_print(out, "</title>\n<body>\n<noscript>This page needs JavaScript.</noscript>\n"
                      "<script type=\"application/json\" id=\"data\">");
    print_escaped(out, buffer_text(json), "<", "\\u%04x");
    buffer_print(out, "</script>\n<script>");
    buffer_append(out, script->text, script->size);
    buffer_print(out, "</script>\n</body>\n</html>\n");
    return !(out->failed || json->failed) || complain("out of memory");
}
