// Reads a Tiled map: its shape, its layers and groups, and which cell a pixel is in.
#include "author/maps/tiled_reader.h"
#include "base/fields.h"

#include <math.h>
#include <string.h>

enum { LARGEST_TILE = 1000000 };

// Hexes stand in lines, which are rows or columns, and every other line is shifted along by half a hex.
typedef struct HexLines {
    double along, across; // the size of a hex; Tiled rounds it down to even
    double pitch;         // from one line to the next
} HexLines;

static HexLines hex_lines(const TiledMap *map) {
    int64_t along = (map->stagger_columns ? map->tile_height : map->tile_width) & ~INT64_C(1);
    int64_t across = (map->stagger_columns ? map->tile_width : map->tile_height) & ~INT64_C(1);
    int64_t pitch = (across - map->hex_side) / 2 + map->hex_side;
    return (HexLines){(double)int_max(along, 1), (double)across, (double)int_max(pitch, 1)};
}

static double line_shift(const TiledMap *map, int64_t line) {
    return (line % 2 != 0) != map->stagger_even ? 0.5 : 0;
}

static Pixel cell_centre(const TiledMap *map, TiledCell cell) {
    double column = (double)cell.column, row = (double)cell.row;
    if (!map->hexagonal)
        return (Pixel){(column + 0.5) * (double)map->tile_width, (row + 0.5) * (double)map->tile_height};
    HexLines lines = hex_lines(map);
    if (map->stagger_columns)
        return (Pixel){column * lines.pitch + lines.across / 2,
                       (row + 0.5 + line_shift(map, cell.column)) * lines.along};
    return (Pixel){(column + 0.5 + line_shift(map, cell.row)) * lines.along, row * lines.pitch + lines.across / 2};
}

// The nearer centre in the two lines that the pixel lies between.
static TiledCell hex_at(const TiledMap *map, Pixel pixel) {
    HexLines lines = hex_lines(map);
    double along = map->stagger_columns ? pixel.y : pixel.x, across = map->stagger_columns ? pixel.x : pixel.y;
    int64_t first = (int64_t)floor((across - lines.across / 2) / lines.pitch);
    TiledCell nearest = {0};
    double least = INFINITY;
    for (int64_t line = first; line <= first + 1; line++) {
        int64_t step = (int64_t)floor(along / lines.along - line_shift(map, line));
        TiledCell cell = map->stagger_columns ? (TiledCell){line, step} : (TiledCell){step, line};
        Pixel centre = cell_centre(map, cell);
        double distance = (centre.x - pixel.x) * (centre.x - pixel.x) + (centre.y - pixel.y) * (centre.y - pixel.y);
        if (distance >= least) continue;
        least = distance;
        nearest = cell;
    }
    return nearest;
}

// A point snapped to the map's far edge is in the last cell.
static int64_t square_at(double pixel, int64_t tile_size, int64_t end) {
    return pixel == (double)(end * tile_size) ? end - 1 : (int64_t)floor(pixel / (double)tile_size);
}

TiledCell tiled_cell_at(const TiledMap *map, Pixel pixel) {
    TiledCell cell = {square_at(pixel.x, map->tile_width, map->corner.column + map->width),
                      square_at(pixel.y, map->tile_height, map->corner.row + map->height)};
    if (map->hexagonal) cell = hex_at(map, pixel);
    return (TiledCell){cell.column - map->corner.column, cell.row - map->corner.row};
}

// A tile of a layer that has an offset is in the cell where its centre lands.
TiledCell tiled_block_cell(const TiledMap *map, const TiledBlock *block, int64_t index) {
    TiledCell cell = {block->corner.column + index % block->width, block->corner.row + index / block->width};
    if (block->layer->offset.x == 0 && block->layer->offset.y == 0)
        return (TiledCell){cell.column - map->corner.column, cell.row - map->corner.row};
    Pixel centre = cell_centre(map, cell);
    return tiled_cell_at(map, (Pixel){centre.x + block->layer->offset.x, centre.y + block->layer->offset.y});
}

static void crop_to_tiles(TiledMap *map) {
    TiledCell low = {INT64_MAX, INT64_MAX}, high = {INT64_MIN, INT64_MIN};
    EACH(const TiledBlock, block, map->blocks) {
        for (int64_t i = 0; i < block->width * block->height; i++) {
            if (block->gids[i] == 0) continue;
            TiledCell cell = tiled_block_cell(map, block, i);
            low = (TiledCell){int_min(low.column, cell.column), int_min(low.row, cell.row)};
            high = (TiledCell){int_max(high.column, cell.column), int_max(high.row, cell.row)};
        }
    }
    if (low.column > high.column) return;
    map->corner = low;
    map->width = high.column - low.column + 1;
    map->height = high.row - low.row + 1;
}

static void read_tile_layer(TiledReader *reader, const TiledLayer *layer) {
    if (!json_get(layer->source, "chunks") && !tiled_flag(reader->map->source, "infinite")) {
        tiled_read_block(reader, layer, layer->source);
        return;
    }
    const Json *chunks = tiled_list(reader, layer->source, "chunks");
    for (uint32_t i = 0; i < chunks->count; i++) tiled_read_block(reader, layer, chunks->items[i]);
}

// A layer is read by what it holds, so that a script's slip in `type` loses nothing.
static bool layer_has_tiles(const Json *layer) {
    return json_get(layer, "data") || json_get(layer, "chunks") || strcmp(tiled_text(layer, "type"), "tilelayer") == 0;
}

static void warn_of_unknown_layer(TiledReader *reader, const Json *layer) {
    static const char *const types[] = {"tilelayer", "objectgroup", "imagelayer", "group", NULL};
    const bool is_read = layer_has_tiles(layer) || json_get(layer, "objects") || json_get(layer, "layers");
    if (!is_read && choice_find(types, tiled_text(layer, "type")) < 0)
        problem_warning(
            &reader->sources->problems, layer, "unused",
            "this layer is left out: its `type` is none of Tiled's, and it has no tiles, objects or layers");
}

// Those of a group, or with NULL those of the map.
static void read_layers(TiledReader *reader, const TiledLayer *group) {
    const Json *layers = tiled_list(reader, group ? group->source : reader->map->source, "layers");
    for (uint32_t i = 0; i < layers->count; i++) {
        TiledLayer *layer = arena_new(&reader->map->arena, 1, sizeof *layer);
        if (!layer) return;
        *layer = (TiledLayer){layers->items[i], group, group ? group->offset : (Pixel){0, 0}};
        layer->offset.x += tiled_decimal(reader, json_get(layer->source, "offsetx"));
        layer->offset.y += tiled_decimal(reader, json_get(layer->source, "offsety"));
        if (layer_has_tiles(layer->source)) read_tile_layer(reader, layer);
        warn_of_unknown_layer(reader, layer->source);
        const Json *objects = tiled_list(reader, layer->source, "objects");
        for (uint32_t j = 0; j < objects->count; j++) tiled_read_object(reader, layer, objects->items[j]);
        read_layers(reader, layer);
    }
}

static bool gid_before(const void *first, const void *second, void *unused) {
    (void)unused;
    return ((const Tileset *)first)->first_gid < ((const Tileset *)second)->first_gid;
}

static void read_tilesets(TiledReader *reader) {
    TiledMap *map = reader->map;
    const Json *entries = tiled_list(reader, map->source, "tilesets");
    if (!array_resize(NULL, &map->tilesets.raw, sizeof(Tileset), entries->count)) map->arena.failed = true;
    for (uint32_t i = 0; i < map->tilesets.count; i++)
        map->tilesets.items[i] = tiled_read_tileset(reader, entries->items[i]);
    sort_items(map->tilesets.items, map->tilesets.count, sizeof(Tileset), gid_before, NULL);
}

static bool read_shape(TiledReader *reader) {
    TiledMap *map = reader->map;
    Problems *problems = &reader->sources->problems;
    const char *orientation = tiled_text(map->source, "orientation");
    if (!*orientation) return problem_error(problems, map->source, "bad_map", "not a Tiled map: it has no orientation");
    map->hexagonal = strcmp(orientation, "hexagonal") == 0;
    if (!map->hexagonal && strcmp(orientation, "orthogonal") != 0)
        return problem_error(problems, json_get(map->source, "orientation"), "bad_map",
                             "this map is %s; only orthogonal and hexagonal maps can be levels",
                             strcmp(orientation, "staggered") == 0 ? "staggered isometric" : orientation);
    map->stagger_columns = strcmp(tiled_text(map->source, "staggeraxis"), "x") == 0;
    map->stagger_even = strcmp(tiled_text(map->source, "staggerindex"), "even") == 0;
    map->width = tiled_whole(reader, map->source, "width", 0, INT32_MAX);
    map->height = tiled_whole(reader, map->source, "height", 0, INT32_MAX);
    map->tile_width = tiled_whole(reader, map->source, "tilewidth", 1, LARGEST_TILE);
    map->tile_height = tiled_whole(reader, map->source, "tileheight", 1, LARGEST_TILE);
    map->hex_side = tiled_whole(reader, map->source, "hexsidelength", 0, LARGEST_TILE);
    return true;
}

bool tiled_read(Sources *sources, const Json *name, TiledMap *map) {
    uint32_t errors = sources->problems.errors;
    *map = (TiledMap){0};
    TiledReader reader = {
        .sources = sources, .map = map, .read_before = sources->bytes_read, .paths.arena = &map->arena};
    map->source = tiled_load(&reader, name, "map");
    if (map->source && read_shape(&reader)) {
        read_tilesets(&reader);
        read_layers(&reader, NULL);
        if (tiled_flag(map->source, "infinite")) crop_to_tiles(map);
    }
    words_free(&reader.paths);
    array_free(NULL, &reader.files.raw);
    if (map->arena.failed) sources_out_of_memory(sources);
    return sources->problems.errors == errors;
}

void tiled_free(TiledMap *map) {
    array_free(NULL, &map->tilesets.raw);
    array_free(NULL, &map->blocks.raw);
    array_free(NULL, &map->objects.raw);
    arena_free(&map->arena);
}
