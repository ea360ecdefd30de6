// Prints the pack that a game's files make, before any ruleset sees it; or with --file, the tree of one file.
#include "author/pack.h"
#include "support/problems.h"

#include <string.h>

int main(int count, char **arguments) {
    Sources sources = {0};
    const char *path = arguments[count - 1];
    const Json *tree =
        strcmp(arguments[1], "--file") == 0 ? sources_read(&sources, path, NULL) : pack_read(&sources, path);
    Buffer out = {0};
    json_write_value(&(JsonWriter){.out = &out}, NULL, tree);
    puts(buffer_text(&out));
    show_problems(&sources, &sources.problems);
    buffer_free(&out);
    sources_free(&sources);
    return tree ? 0 : 2;
}
