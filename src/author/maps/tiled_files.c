// Tiled's files in either format, and the tilesets and templates that a map names.
#include "author/files.h"
#include "author/maps/tiled_reader.h"
#include "author/maps/tmx.h"

#include <string.h>

static const Json *parse(Sources *sources, uint32_t source, const Buffer *text) {
    const char *start = buffer_text(text);
    char first = start[strspn(start, " \t\r\n")];
    if (first == '<') return tmx_read(sources, source, start, text->size);
    const char *name = sources_name(sources, source);
    const bool is_named_as_json = path_has_extension(name, ".tmj") || path_has_extension(name, ".tsj") ||
                                  path_has_extension(name, ".tj") || path_has_extension(name, ".json");
    if (first == '{' || (first && is_named_as_json))
        return json_parse(&sources->arena, start, text->size, source, &sources->problems);
    problem_in_text(&sources->problems, source, (Position){1, 1}, "bad_map", "%s",
                    first == '\0'
                        ? "the file is empty"
                        : "this is neither Tiled's XML nor its JSON; a Moving AI map's name must end in .map");
    return NULL;
}

const Json *tiled_load(TiledReader *reader, const Json *name, const char *kind) {
    Sources *sources = reader->sources;
    const char *path = reader->past_limit ? NULL : sources_path(sources, name);
    Buffer text = {0};
    uint32_t source = path ? sources_load(sources, path, name, &text) : 0;
    if (source && sources->bytes_read - reader->read_before > DOCUMENT_LIMIT) {
        source =
            problem_error(&sources->problems, name, "limit", "with this %s the map is past the limit of 64 MiB", kind);
        reader->past_limit = true;
    }
    const Json *root = source ? parse(sources, source, &text) : NULL;
    buffer_free(&text);
    const char *found = tiled_text(root, "type");
    if (!*found || strcmp(found, kind) == 0) return root;
    problem_error(&sources->problems, name, "bad_map", "\"%s\" holds a %s, not a Tiled %s", path, found, kind);
    return NULL;
}

// Returns whether the file is new, and so has yet to be read. `file` is NULL after a problem.
static bool find_file(TiledReader *reader, const Json *name, TiledFile **file) {
    const char *path = sources_path(reader->sources, name);
    Word word = path ? words_intern(&reader->paths, path) : 0;
    *file = NULL;
    if (!word) return false;
    if (word >= reader->files.count && !array_resize(NULL, &reader->files.raw, sizeof(TiledFile *), (size_t)word + 1))
        return sources_out_of_memory(reader->sources);
    bool is_new = !reader->files.items[word];
    if (is_new) reader->files.items[word] = arena_new(&reader->map->arena, 1, sizeof(TiledFile));
    *file = reader->files.items[word];
    return is_new && *file;
}

static bool id_before(const void *first, const void *second, void *unused) {
    (void)unused;
    return ((const TiledTile *)first)->id < ((const TiledTile *)second)->id;
}

static Tileset index_tiles(TiledReader *reader, const Json *source) {
    const Json *list = tiled_list(reader, source, "tiles");
    TiledTile *tiles = arena_new(&reader->map->arena, list->count, sizeof *tiles);
    if (!tiles) return (Tileset){.source = source};
    for (uint32_t i = 0; i < list->count; i++)
        tiles[i] = (TiledTile){(uint32_t)tiled_whole(reader, list->items[i], "id", 0, GID_MASK), list->items[i]};
    sort_items(tiles, list->count, sizeof *tiles, id_before, NULL);
    return (Tileset){.source = source, .tiles = tiles, .tile_count = list->count};
}

Tileset tiled_read_tileset(TiledReader *reader, const Json *entry) {
    const Json *name = json_get(entry, "source");
    TiledFile *file = NULL;
    if (name && find_file(reader, name, &file)) {
        file->root = tiled_load(reader, name, "tileset");
        file->tileset = index_tiles(reader, file->root);
    }
    Tileset tileset = file ? file->tileset : index_tiles(reader, entry);
    tileset.first_gid = (uint32_t)tiled_whole(reader, entry, "firstgid", 1, GID_MASK);
    return tileset;
}

const TiledFile *tiled_read_template(TiledReader *reader, const Json *name) {
    TiledFile *file = NULL;
    if (find_file(reader, name, &file)) {
        file->root = tiled_load(reader, name, "template");
        const Json *tileset = json_get(file->root, "tileset");
        if (tileset) file->tileset = tiled_read_tileset(reader, tileset);
    }
    return file && file->root ? file : NULL;
}

const Tileset *tiled_tileset(const TiledMap *map, uint32_t gid) {
    uint32_t low = 0, high = map->tilesets.count;
    while (low < high) {
        uint32_t middle = low + (high - low) / 2;
        if (map->tilesets.items[middle].first_gid <= gid) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low > 0 ? &map->tilesets.items[low - 1] : NULL;
}

const Json *tiled_tile(const Tileset *tileset, uint32_t gid) {
    if (!tileset) return NULL;
    uint32_t id = gid - tileset->first_gid, low = 0, high = tileset->tile_count;
    while (low < high) {
        uint32_t middle = low + (high - low) / 2;
        if (tileset->tiles[middle].id == id) return tileset->tiles[middle].source;
        if (tileset->tiles[middle].id < id) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return NULL;
}
