// Changes values in a game's own files, and keeps their comments and layout.
#ifndef SAND_AUTHOR_EDITING_REWRITE_H
#define SAND_AUTHOR_EDITING_REWRITE_H
#include "author/sources.h"
#include "base/fields.h"

typedef struct Rewrite {
    Sources *sources; // what the game was read with
    const char *game; // its path
    Texts written;    // the answer: the files that changed
} Rewrite;

// Makes the files hold `wanted` in place of `pack`. It first reads the new texts back, and writes nothing unless they
// give exactly that. False after a problem.
bool rewrite_files(Rewrite *rewrite, const Json *pack, const Json *wanted);

#endif
