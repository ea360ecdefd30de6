// A Tiled map as tiles and objects, whichever format it was saved in. It knows nothing of any ruleset.
#ifndef SAND_AUTHOR_MAPS_TILED_H
#define SAND_AUTHOR_MAPS_TILED_H
#include "author/sources.h"

#define MAP_CELL_LIMIT INT64_C(4194304)

typedef struct Pixel {
    double x, y; // y points down
} Pixel;

typedef struct TiledCell {
    int64_t column, row;
} TiledCell;

typedef struct TiledTile {
    uint32_t id;
    const Json *source;
} TiledTile;

typedef struct Tileset {
    uint32_t first_gid;
    const Json *source;
    const TiledTile *tiles; // those with a definition, by id
    uint32_t tile_count;
} Tileset;

typedef struct TiledLayer {
    const Json *source;
    const struct TiledLayer *group; // that it is in, or NULL
    Pixel offset;                   // its own and its groups'
} TiledLayer;

// A tile layer's tiles, or one chunk of an infinite layer's.
typedef struct TiledBlock {
    const TiledLayer *layer;
    TiledCell corner;
    int64_t width, height;
    const uint32_t *gids; // row by row, without the flip bits; 0 is no tile
} TiledBlock;

typedef enum TiledShape { TILED_POINT, TILED_AREA, TILED_POLYLINE, TILED_TEXT } TiledShape;

typedef struct TiledObject {
    const Json *sources[3]; // the object, its template and its tile, where it has them; earlier ones win
    const TiledLayer *layer;
    int64_t id;
    const char *name, *class_name; // may be empty
    TiledShape shape;
    Pixel centre;
    const Pixel *points; // of a polyline or polygon; like the centre, turned and moved to their place on the map
    uint32_t point_count;
    Pixel right, down; // of a rectangle, ellipse or tile: from its centre to the middles of those two sides
    bool is_ellipse;
} TiledObject;

typedef struct TiledMap {
    Arena arena;
    const Json *source;
    bool hexagonal, stagger_columns, stagger_even;
    int64_t tile_width, tile_height, hex_side;
    TiledCell corner;           // of an infinite map, which is cropped to its tiles
    int64_t width, height;      // in cells
    ARRAY(Tileset) tilesets;    // by first gid
    ARRAY(TiledBlock) blocks;   // lowest layer first
    ARRAY(TiledObject) objects; // in the file's order
} TiledMap;

// `name` is the text that names the file. False after reporting problems; the map must be freed either way.
bool tiled_read(Sources *sources, const Json *name, TiledMap *map);
void tiled_free(TiledMap *map);

const Tileset *tiled_tileset(const TiledMap *map, uint32_t gid); // NULL if none reaches down to it
const Json *tiled_tile(const Tileset *tileset, uint32_t gid);    // its definition, or NULL
const char *tiled_text(const Json *owner, const char *key);      // empty if absent
const char *tiled_class(const Json *source);                     // `class` or `type`; may be empty

typedef enum TiledValueKind { TILED_UNSET, TILED_SCALAR, TILED_LIST, TILED_CLASS } TiledValueKind;

// A property, an item of a list or a member of a class, the same from XML as from JSON. In XML every scalar is text.
typedef struct TiledValue {
    TiledValueKind kind;
    const char *name; // empty for an item
    const Json *json; // the scalar, or what holds the items or members; NULL if there are none
    uint32_t count;   // of those
    bool is_enum, is_numbered_enum;
    const char *enum_name;
    const Json *place; // for messages
} TiledValue;

TiledValue tiled_properties(const Json *source); // of a tile, layer or object, as the members of a class
TiledValue tiled_value_at(TiledValue container, uint32_t index);
TiledValue tiled_property(const Json *source, const char *name); // in any letter case
TiledValue tiled_object_property(const TiledObject *object, const char *name);

// These count cells from the map's corner.
TiledCell tiled_cell_at(const TiledMap *map, Pixel pixel);
TiledCell tiled_block_cell(const TiledMap *map, const TiledBlock *block, int64_t index);

#endif
