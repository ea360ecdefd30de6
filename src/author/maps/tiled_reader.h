// What the parts of the Tiled reader share.
#ifndef SAND_AUTHOR_MAPS_TILED_READER_H
#define SAND_AUTHOR_MAPS_TILED_READER_H
#include "author/maps/tiled.h"
#include "base/words.h"

#define GID_MASK UINT32_C(0x0fffffff) // the top four bits flip and turn a tile
enum { PIXEL_LIMIT = 100000000 };

// A tileset or template, which is read once however often it is named.
typedef struct TiledFile {
    const Json *root; // NULL if it could not be read
    Tileset tileset;  // itself, or the template's
} TiledFile;

typedef struct TiledReader {
    Sources *sources;
    TiledMap *map;
    size_t read_before; // Sources.bytes_read at the start
    bool past_limit;
    Words paths;
    ARRAY(TiledFile *) files; // by word
} TiledReader;

// Each reports a wrong value and then gives 0, the lowest allowed, or an empty list.
double tiled_decimal(TiledReader *reader, const Json *value); // 0 for NULL
double tiled_decimal_within(TiledReader *reader, const Json *value, const char *text, size_t length);
int64_t tiled_whole(TiledReader *reader, const Json *owner, const char *key, int64_t low, int64_t high);
const Json *tiled_list(TiledReader *reader, const Json *owner, const char *key);
bool tiled_flag(const Json *owner, const char *key);

const Json *tiled_load(TiledReader *reader, const Json *name, const char *kind); // kind: "map", "tileset", "template"
Tileset tiled_read_tileset(TiledReader *reader, const Json *entry);              // in place, or by its `source`
const TiledFile *tiled_read_template(TiledReader *reader, const Json *name);     // NULL after a problem

void tiled_read_block(TiledReader *reader, const TiledLayer *layer, const Json *chunk);
void tiled_read_object(TiledReader *reader, const TiledLayer *layer, const Json *source);

#endif
