// Changes values in a game's own files, and keeps their comments and layout.
#ifndef SAND_AUTHOR_EDITING_REWRITE_H
#define SAND_AUTHOR_EDITING_REWRITE_H
#include "author/sources.h"
#include "base/fields.h"

#include <sandtable/extend.h>

typedef struct Rewrite {
    Sources *sources;      // takes the problems, and the files as they are read again
    const char *game;      // its path
    const sand_host *host; // of its plug-ins, or NULL
    Texts written;         // the answer: the files that changed
} Rewrite;

// Makes the changes that lead from `pack` to `wanted` in the game's files. Edits saved since `pack` was read are kept,
// and a value changed on both sides is an error. It writes nothing unless the new texts read back as intended.
// False after a problem.
bool rewrite_files(Rewrite *rewrite, const Json *pack, const Json *wanted);

#endif
