// Tiled's XML maps, tilesets and templates.
#ifndef SAND_AUTHOR_MAPS_TMX_H
#define SAND_AUTHOR_MAPS_TMX_H
#include "author/sources.h"

// The tree of the same file in Tiled's JSON format, so that one reader serves both, or NULL after a problem.
// Numbers, a line's points and CSV tile data stay as text. A list property has `items`, a class property `properties`,
// and a tile an `image` with its size.
const Json *tmx_read(Sources *sources, uint32_t source, const char *text, size_t size);

#endif
