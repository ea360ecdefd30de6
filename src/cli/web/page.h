// A web page as one file: a built-in script, and the JSON that it shows.
#ifndef SAND_CLI_WEB_PAGE_H
#define SAND_CLI_WEB_PAGE_H
#include "base/text.h"

// `page` is "player", "report" or "studio". A program built without `make web` has none.
bool page_exists(const char *page);
// Each is false after complaining. The title and the JSON may hold any text.
bool page_require(const char *page);
bool page_print(Buffer *out, const char *page, const char *title, const Buffer *json);

#endif
