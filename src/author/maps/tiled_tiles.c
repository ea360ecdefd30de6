// A tile layer's data in every encoding: a list, CSV, or base64 that is plain or under gzip, zlib or zstd.
#include "author/maps/tiled_reader.h"

#include <stdlib.h>
#include <string.h>
#include <zlib.h>
#include <zstd.h>
#include <zstd_errors.h>

#define SPACE " \t\r\n"

enum { GID_SIZE = 4, CHUNK_REACH = 100000000 };

// Decoders return how many tiles or bytes they found, which is more than `room` if there are too many, or this.
static const size_t damaged = SIZE_MAX;

static size_t decode_list(const Json *list, uint32_t *gids, size_t room) {
    for (size_t i = 0; i < list->count && i < room; i++) {
        uint64_t gid = 0;
        if (!json_unsigned(list->items[i], &gid) || gid > UINT32_MAX) return damaged;
        gids[i] = (uint32_t)gid;
    }
    return list->count;
}

static size_t decode_csv(const char *text, uint32_t *gids, size_t room) {
    size_t count = 0;
    for (text += strspn(text, SPACE); *text; text += strspn(text, SPACE), count++) {
        char *end = NULL;
        unsigned long long gid = strtoull(text, &end, 10);
        if (end == text || gid > UINT32_MAX) return damaged;
        if (count < room) gids[count] = (uint32_t)gid;
        text = end + strspn(end, SPACE);
        text += *text == ',';
    }
    return count;
}

static size_t decode_base64(const char *text, unsigned char *bytes) {
    static const char alphabet[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    size_t size = 0;
    uint32_t bits = 0, held = 0;
    for (; *text && *text != '='; text++) {
        const char *digit = strchr(alphabet, *text);
        if (!digit && !strchr(SPACE, *text)) return damaged;
        if (!digit) continue;
        bits = bits << 6 | (uint32_t)(digit - alphabet);
        held += 6;
        if (held < 8) continue;
        held -= 8;
        bytes[size++] = (unsigned char)(bits >> held);
    }
    return text[strspn(text, "=" SPACE)] ? damaged : size;
}

static size_t expand_zlib(const unsigned char *bytes, size_t size, void *out, size_t room) {
    enum { EITHER_HEADER = MAX_WBITS + 32 }; // zlib's or gzip's
    z_stream stream = {.next_in = (Bytef *)bytes, .avail_in = (uInt)size, .next_out = out, .avail_out = (uInt)room + 1};
    if (inflateInit2(&stream, EITHER_HEADER) != Z_OK) return damaged;
    bool ended = inflate(&stream, Z_FINISH) == Z_STREAM_END;
    inflateEnd(&stream);
    return ended || stream.avail_out == 0 ? stream.total_out : damaged;
}

static size_t expand_zstd(const unsigned char *bytes, size_t size, void *out, size_t room) {
    size_t expanded = ZSTD_decompress(out, room, bytes, size);
    if (!ZSTD_isError(expanded)) return expanded;
    return ZSTD_getErrorCode(expanded) == ZSTD_error_dstSize_tooSmall ? room + 1 : damaged;
}

// `out` has one byte more than `room`, and nothing expands past it.
static size_t expand(const char *compression, const unsigned char *bytes, size_t size, void *out, size_t room) {
    if (size == damaged) return damaged;
    if (strcmp(compression, "zstd") == 0) return expand_zstd(bytes, size, out, room);
    if (*compression) return expand_zlib(bytes, size, out, room);
    memcpy(out, bytes, size < room ? size : room);
    return size;
}

static size_t decode_packed(TiledReader *reader, const Json *data, const char *compression, uint32_t *gids,
                            size_t room) {
    unsigned char *packed = arena_new(&reader->map->arena, data->count, 1);
    size_t size =
        packed ? expand(compression, packed, decode_base64(data->text, packed), gids, room * GID_SIZE) : damaged;
    if (size == damaged) return damaged;
    for (size_t i = 0; i < room; i++) {
        const unsigned char *bytes = (const unsigned char *)&gids[i];
        gids[i] = bytes[0] | (uint32_t)bytes[1] << 8 | (uint32_t)bytes[2] << 16 | (uint32_t)bytes[3] << 24;
    }
    return size > room * GID_SIZE ? room + 1 : size / GID_SIZE;
}

static bool check_choice(TiledReader *reader, const Json *layer, const char *key, const char *const *choices) {
    const char *chosen = tiled_text(layer, key);
    for (; *choices; choices++) {
        if (!*chosen || strcmp(chosen, *choices) == 0) return true;
    }
    return problem_error(&reader->sources->problems, json_get(layer, key), "bad_map", "unknown %s \"%s\"", key, chosen);
}

static bool decode(TiledReader *reader, const TiledBlock *block, const Json *chunk, uint32_t *gids) {
    if (!check_choice(reader, block->layer->source, "encoding", (const char *const[]){"csv", "base64", NULL}) ||
        !check_choice(reader, block->layer->source, "compression", (const char *const[]){"gzip", "zlib", "zstd", NULL}))
        return false;
    Problems *problems = &reader->sources->problems;
    const Json *data = json_get(chunk, "data");
    const char *name = tiled_text(block->layer->source, "name"),
               *compression = tiled_text(block->layer->source, "compression");
    size_t room = (size_t)(block->width * block->height), count = 0;
    if (json_is(data, JSON_ARRAY)) {
        count = decode_list(data, gids, room);
    } else if (json_string(data) && strcmp(tiled_text(block->layer->source, "encoding"), "base64") == 0) {
        count = decode_packed(reader, data, compression, gids, room);
    } else if (json_string(data)) {
        count = decode_csv(data->text, gids, room);
    }
    if (count == damaged)
        return problem_error(problems, chunk, "bad_map", "the tile data of layer \"%s\" is damaged", name);
    if (count > room && *compression)
        return problem_error(problems, chunk, "limit", "layer \"%s\" decompresses to more than its limit of %zu tiles",
                             name, room);
    return count == room || problem_error(problems, chunk, "bad_map", "layer \"%s\" should have %zu tiles, but has %s",
                                          name, room, count < room ? "fewer" : "more");
}

static bool check_size(TiledReader *reader, const Json *chunk, int64_t cells) {
    Sources *sources = reader->sources;
    if (cells > MAP_CELL_LIMIT)
        return problem_error(&sources->problems, chunk, "limit",
                             "the layer has more cells than the limit of 4,194,304");
    sources->bytes_read += (size_t)cells * GID_SIZE;
    reader->past_limit = sources->bytes_read - reader->read_before > DOCUMENT_LIMIT;
    return !reader->past_limit || problem_error(&sources->problems, chunk, "limit",
                                                "decompressed, the map is larger than the limit of 64 MiB");
}

void tiled_read_block(TiledReader *reader, const TiledLayer *layer, const Json *chunk) {
    TiledMap *map = reader->map;
    TiledBlock block = {.layer = layer};
    block.corner.column = tiled_whole(reader, chunk, "x", -CHUNK_REACH, CHUNK_REACH);
    block.corner.row = tiled_whole(reader, chunk, "y", -CHUNK_REACH, CHUNK_REACH);
    block.width = tiled_whole(reader, chunk, "width", 0, INT32_MAX);
    block.height = tiled_whole(reader, chunk, "height", 0, INT32_MAX);
    int64_t cells = block.width * block.height;
    if (reader->past_limit || !check_size(reader, chunk, cells)) return;
    uint32_t *gids = arena_new(&map->arena, (size_t)cells + 1, sizeof *gids);
    if (!gids || !decode(reader, &block, chunk, gids)) return;
    uint32_t lowest = map->tilesets.count ? map->tilesets.items[0].first_gid : UINT32_MAX;
    for (int64_t i = 0; i < cells; i++) {
        gids[i] &= GID_MASK;
        if (gids[i] == 0 || gids[i] >= lowest) continue;
        problem_error(&reader->sources->problems, chunk, "bad_map", "tile %u belongs to no tileset", gids[i]);
        return;
    }
    block.gids = gids;
    TiledBlock *slot = ARRAY_PUSH(NULL, map->blocks);
    if (slot) *slot = block;
    if (!slot) sources_out_of_memory(reader->sources);
}
