// The fields with which a level names a map file. src/author replaces them before the library sees a pack, so they
// hold nothing: they are in a ruleset's tables for the schema, the reference and suggestions.
#ifndef SAND_SIM_MAP_FIELDS_H
#define SAND_SIM_MAP_FIELDS_H
#include "base/codec.h"

extern const Codec map_reference_codec, map_file_codec, map_legend_codec;

#define MAP_FIELD \
    { "map", FIELD_CUSTOM, .help = "A Tiled or Moving AI map to take fields from.", .codec = &map_reference_codec }
// In a grid, whose shorthand it is.
#define MAP_FILE_FIELD \
    { "file", FIELD_CUSTOM, .help = "A Tiled or Moving AI map.", .codec = &map_file_codec }
// Beside either.
#define MAP_LEGEND_FIELD \
    { "legend", FIELD_CUSTOM, .help = "The symbol for each class of tile in the map.", .codec = &map_legend_codec }

#endif
