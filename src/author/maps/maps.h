// Turns the map files that levels name into plain fields, so that a pack needs no file and no ruleset reads one.
#ifndef SAND_AUTHOR_MAPS_MAPS_H
#define SAND_AUTHOR_MAPS_MAPS_H
#include "author/maps/layout.h"
#include "author/maps/tiled.h"

// The game with each level's `map` and `grid.file` expanded, or NULL after reporting problems.
const Json *maps_expand(Sources *sources, const Json *game);

// One map on its way into one level. The functions below add to `fields` and report their problems.
typedef struct MapImport {
    Sources *sources;
    const Json *game, *level;
    const Json *legend; // class to symbol, or NULL
    Json *fields;
    MapLayout layout;
    uint32_t comparisons;  // made in search of misspellings
    size_t property_bytes; // read for objects so far
    const Json *name;      // of the map's file, as the level writes it
    const Json *types;     // of Tiled's project, once looked for
} MapImport;

void import_moving_ai(MapImport *import, const Json *name);  // grid.rows
void import_terrain(MapImport *import, const TiledMap *map); // grid.rows, with `stagger` or `neighbours`
bool map_has_lanes(const TiledMap *map);
void import_lanes(MapImport *import, const TiledMap *map);      // paths, and slots or areas
void import_routes(MapImport *import, const TiledMap *map);     // paths.*.from and to
void import_placements(MapImport *import, const TiledMap *map); // the layout's placement lists

bool is_one_character(const char *text);
size_t size_as_json(const Json *value); // roughly, in bytes

#endif
