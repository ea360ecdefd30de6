// A Tiled map's tiles to a grid of symbols.
#include "author/maps/maps.h"
#include "author/tree.h"

#include <string.h>

enum { REMEMBERED_TILES = 1024 };

static const struct {
    const char *class_name, *symbol;
} known_classes[] = {{"ground", "."}, {"road", "="}, {"wall", "#"}};

typedef struct TerrainGrid {
    MapImport *import;
    const TiledMap *map;
    const char **cells; // NULL where there is no tile
    struct {
        uint32_t gid;
        const char *symbol;
    } remembered[REMEMBERED_TILES];
} TerrainGrid;

bool is_one_character(const char *text) {
    return text && *text && utf8_length(text, strlen(text)) == strlen(text);
}

static void warn_of_class(MapImport *import, const Json *source, const char *class_name) {
    if (problems_full(&import->sources->problems)) return;
    Suggestion suggestion = {.typed = class_name};
    for (size_t i = 0; i < COUNT_OF(known_classes); i++) suggestion_offer(&suggestion, known_classes[i].class_name);
    for (uint32_t i = 0; import->legend && i < import->legend->count; i++)
        suggestion_offer(&suggestion, import->legend->items[i]->key);
    problem_warning(&import->sources->problems, source, "unknown_class",
                    "the class \"%s\" gives no terrain, as the legend does not have it", class_name);
    problem_suggest(&import->sources->problems, &suggestion);
}

// What a tile or a layer says that its cells are; NULL if it is only a picture.
static const char *symbol_of(MapImport *import, const Json *source, const char *class_name) {
    const Json *entry = json_get(import->legend, class_name);
    TiledValue symbol = tiled_property(source, "symbol");
    const Json *property = symbol.kind == TILED_SCALAR ? symbol.json : NULL;
    if (entry) return json_string(entry);
    if (is_one_character(json_string(property))) return property->text;
    if (property && !(json_string(property) && property->count == 0))
        problem_error(&import->sources->problems, property, "bad_map", "a symbol is one character");
    if (symbol.kind == TILED_LIST || symbol.kind == TILED_CLASS)
        problem_warning(&import->sources->problems, symbol.place, "ignored_property",
                        "this property is ignored: a symbol is one character");
    if (is_one_character(class_name)) return class_name;
    for (size_t i = 0; i < COUNT_OF(known_classes); i++) {
        if (text_equals_any_case(class_name, known_classes[i].class_name)) return known_classes[i].symbol;
    }
    if (*class_name) warn_of_class(import, source, class_name);
    return NULL;
}

static const char *tile_symbol(TerrainGrid *terrain, uint32_t gid) {
    uint32_t slot = gid % REMEMBERED_TILES;
    if (terrain->remembered[slot].gid != gid) {
        const Json *tile = tiled_tile(tiled_tileset(terrain->map, gid), gid);
        terrain->remembered[slot].gid = gid;
        terrain->remembered[slot].symbol = symbol_of(terrain->import, tile, tiled_class(tile));
    }
    return terrain->remembered[slot].symbol;
}

static void add_block(TerrainGrid *terrain, const TiledBlock *block) {
    const TiledMap *map = terrain->map;
    const char *layer_symbol = NULL;
    for (const TiledLayer *layer = block->layer; layer && !layer_symbol; layer = layer->group)
        layer_symbol = symbol_of(terrain->import, layer->source, tiled_text(layer->source, "class"));
    for (int64_t i = 0; i < block->width * block->height; i++) {
        if (block->gids[i] == 0) continue;
        TiledCell at = tiled_block_cell(map, block, i);
        if (at.column < 0 || at.column >= map->width || at.row < 0 || at.row >= map->height) continue;
        const char **cell = &terrain->cells[at.row * map->width + at.column];
        const char *symbol = tile_symbol(terrain, block->gids[i]);
        if (!symbol) symbol = layer_symbol;
        if (symbol || !*cell) *cell = symbol ? symbol : ".";
    }
}

static void add_rows(const TerrainGrid *terrain, Json *grid) {
    const TiledMap *map = terrain->map;
    Arena *arena = &terrain->import->sources->arena;
    const char *empty = json_string(json_get(terrain->import->legend, "empty"));
    if (!empty) empty = map->hexagonal ? "#" : ".";
    Json *rows = tree_add(arena, grid, "rows", JSON_ARRAY, NULL, map->source);
    Buffer text = {0};
    for (const char **cell = terrain->cells; cell < terrain->cells + map->width * map->height;) {
        buffer_clear(&text);
        for (int64_t column = 0; column < map->width; column++, cell++) buffer_print(&text, *cell ? *cell : empty);
        if (text.failed) arena->failed = true;
        tree_add(arena, rows, NULL, JSON_STRING, buffer_text(&text), NULL);
    }
    buffer_free(&text);
}

// Cropping an odd number of lines off an infinite map swaps which lines are shifted.
static const char *stagger_of(const TiledMap *map) {
    if (map->stagger_columns)
        return map->stagger_even != (map->corner.column % 2 != 0) ? "even_columns" : "odd_columns";
    return map->stagger_even != (map->corner.row % 2 != 0) ? "even_rows" : "odd_rows";
}

void import_terrain(MapImport *import, const TiledMap *map) {
    Sources *sources = import->sources;
    if (map->width > MAP_CELL_LIMIT || map->height > MAP_CELL_LIMIT || map->width * map->height > MAP_CELL_LIMIT) {
        problem_error(&sources->problems, map->source, "limit", "the map has more cells than the limit of 4,194,304");
        return;
    }
    TerrainGrid terrain = {import, map, memory_new(NULL, (size_t)(map->width * map->height), sizeof(const char *))};
    if (!terrain.cells) {
        sources_out_of_memory(sources);
        return;
    }
    EACH(const TiledBlock, block, map->blocks) add_block(&terrain, block);
    Json *grid = tree_member(&sources->arena, import->fields, "grid", JSON_OBJECT);
    add_rows(&terrain, grid);
    if (map->hexagonal) tree_add(&sources->arena, grid, "stagger", JSON_STRING, stagger_of(map), map->source);
    if (!map->hexagonal && import->layout.hexagonal)
        tree_add(&sources->arena, grid, "neighbours", JSON_NUMBER, "4", map->source);
    memory_free(NULL, terrain.cells);
}
