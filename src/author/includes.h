// Merges the files that a game includes.
#ifndef SAND_AUTHOR_INCLUDES_H
#define SAND_AUTHOR_INCLUDES_H
#include "author/sources.h"

// The game with no `include` left, or NULL after reporting problems. `game` is a map, and `read_before` is what
// Sources.bytes_read was before its own file was read.
const Json *includes_merge(Sources *sources, const Json *game, size_t read_before);

#endif
