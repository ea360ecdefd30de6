// Replaces the text of some of a game's files, and never a text that somebody else has saved.
#ifndef SAND_AUTHOR_EDITING_SAVING_H
#define SAND_AUTHOR_EDITING_SAVING_H
#include "base/problems.h"

// Both texts are UTF-8 with no BOM. The file keeps the encoding that it has.
typedef struct FileUpdate {
    const char *path;
    const Buffer *expected, *text;
} FileUpdate;

// Each file is replaced atomically, and none unless all still hold what is expected. False after a problem.
bool files_update(const FileUpdate *files, uint32_t count, Problems *problems);

bool texts_equal(const Buffer *first, const Buffer *second);

#endif
