// Tiled's objects: what they take from a template and a tile, and where they stand on the map.
#include "author/maps/tiled_reader.h"

#include <math.h>
#include <string.h>

// An object turns clockwise about its origin.
typedef struct ObjectTransform {
    Pixel origin;
    double sine, cosine;
} ObjectTransform;

static Pixel to_map(const ObjectTransform *transform, Pixel local) {
    return (Pixel){transform->origin.x + (local.x * transform->cosine - local.y * transform->sine),
                   transform->origin.y + (local.x * transform->sine + local.y * transform->cosine)};
}

// The object's own value, or else its template's.
static const Json *field(const TiledObject *object, const char *key) {
    const Json *own = json_get(object->sources[0], key);
    return own ? own : json_get(object->sources[1], key);
}

static ObjectTransform transform_of(TiledReader *reader, const TiledObject *object, Pixel offset) {
    double degrees = fmod(tiled_decimal(reader, field(object, "rotation")), 360);
    ObjectTransform transform = {offset, sin(degrees * M_PI / 180), cos(degrees * M_PI / 180)};
    if (fmod(degrees, 90) == 0) { // exact, so that a point on a cell's edge stays there
        transform.sine = round(transform.sine);
        transform.cosine = round(transform.cosine);
    }
    transform.origin.x += tiled_decimal(reader, json_get(object->sources[0], "x"));
    transform.origin.y += tiled_decimal(reader, json_get(object->sources[0], "y"));
    return transform;
}

// One coordinate from XML's "0,0 32,-16".
static double take_coordinate(TiledReader *reader, const Json *line, const char **text, char separator) {
    *text += strspn(*text, " \t\r\n");
    const char *start = *text;
    size_t length = strcspn(start, separator == ',' ? "," : " \t\r\n");
    *text += length + (start[length] != '\0');
    return tiled_decimal_within(reader, line, start, length);
}

static void read_points(TiledReader *reader, TiledObject *object, const Json *line, const ObjectTransform *transform) {
    const char *text = json_string(line);
    uint32_t count = line->type == JSON_ARRAY ? line->count : 0;
    for (const char *next = text; next && *next; next++) count += *next == ',';
    reader->sources->bytes_read += count; // a template's points are copied into each object
    reader->past_limit = reader->sources->bytes_read - reader->read_before > DOCUMENT_LIMIT;
    if (reader->past_limit) {
        problem_error(&reader->sources->problems, line, "limit", "the map is larger than the limit of 64 MiB");
        return;
    }
    Pixel *points = arena_new(&reader->map->arena, count, sizeof *points);
    for (uint32_t i = 0; points && i < count; i++) {
        Pixel local;
        local.x =
            text ? take_coordinate(reader, line, &text, ',') : tiled_decimal(reader, json_get(line->items[i], "x"));
        local.y =
            text ? take_coordinate(reader, line, &text, ' ') : tiled_decimal(reader, json_get(line->items[i], "y"));
        points[i] = to_map(transform, local);
        object->centre.x += (points[i].x - transform->origin.x) / count;
        object->centre.y += (points[i].y - transform->origin.y) / count;
    }
    object->points = points;
    object->point_count = points ? count : 0;
}

// In a collection of images each tile has its own size, which is that of its image unless it takes only a part.
static double tile_extent(TiledReader *reader, const Json *tileset, const Json *tile, const char *dimension) {
    bool is_width = strcmp(dimension, "width") == 0;
    const Json *extent = json_get(tile, dimension);
    if (!extent) extent = json_get(tile, is_width ? "imagewidth" : "imageheight");
    if (!extent) extent = json_get(json_get(tile, "image"), dimension);
    if (!extent) extent = json_get(tileset, is_width ? "tilewidth" : "tileheight");
    return tiled_decimal(reader, extent);
}

// A tileset's `tileoffset` moves the picture, and is stretched with it.
static Pixel drawing_offset(TiledReader *reader, const Json *tileset, Pixel tile_size, Pixel size) {
    Pixel scale = {tile_size.x >= 1 ? size.x / tile_size.x : 1, tile_size.y >= 1 ? size.y / tile_size.y : 1};
    if (strcmp(tiled_text(tileset, "fillmode"), "preserve-aspect-fit") == 0) scale.x = scale.y = fmin(scale.x, scale.y);
    const Json *offset = json_get(tileset, "tileoffset");
    Pixel moved = {tiled_decimal(reader, json_get(offset, "x")) * scale.x,
                   tiled_decimal(reader, json_get(offset, "y")) * scale.y};
    if (fabs(moved.x) <= PIXEL_LIMIT && fabs(moved.y) <= PIXEL_LIMIT) return moved;
    problem_error(&reader->sources->problems, offset, "limit", "stretched, this offset is past 100,000,000 pixels");
    return (Pixel){0, 0};
}

// From a tile object's origin to the centre of its picture. Unless its tileset says otherwise, the origin is its bottom
// left corner.
static Pixel tile_centre(TiledReader *reader, const Json *tileset, const Json *tile, Pixel size) {
    const char *alignment = tiled_text(tileset, "objectalignment");
    if (!*alignment || strcmp(alignment, "unspecified") == 0) alignment = "bottomleft";
    Pixel tile_size = {tile_extent(reader, tileset, tile, "width"), tile_extent(reader, tileset, tile, "height")};
    if (size.x == 0) size.x = tile_size.x;
    if (size.y == 0) size.y = tile_size.y;
    Pixel centre = drawing_offset(reader, tileset, tile_size, size);
    if (strstr(alignment, "left")) centre.x += size.x / 2;
    if (strstr(alignment, "right")) centre.x -= size.x / 2;
    if (strstr(alignment, "top")) centre.y += size.y / 2;
    if (strstr(alignment, "bottom")) centre.y -= size.y / 2;
    return centre;
}

// Returns the tileset of a tile object. A template's gid counts in the template's own tileset.
static const Tileset *find_tile(TiledReader *reader, TiledObject *object, const TiledFile *template) {
    const Json *written = field(object, "gid");
    uint32_t gid = written ? (uint32_t)tiled_whole(reader, written->parent, "gid", 0, UINT32_MAX) & GID_MASK : 0;
    if (gid == 0) return NULL;
    bool own = !template || json_get(object->sources[0], "gid");
    const Tileset *tileset = own ? tiled_tileset(reader->map, gid) : &template->tileset;
    if (!tileset) problem_error(&reader->sources->problems, written, "bad_map", "tile %u belongs to no tileset", gid);
    object->sources[2] = tiled_tile(tileset, gid);
    return tileset;
}

static void read_shape(TiledReader *reader, TiledObject *object, const Tileset *tileset) {
    ObjectTransform transform = transform_of(reader, object, object->layer->offset);
    const Json *polyline = field(object, "polyline"), *polygon = field(object, "polygon");
    Pixel size = {tiled_decimal(reader, field(object, "width")), tiled_decimal(reader, field(object, "height"))};
    object->shape = field(object, "text") ? TILED_TEXT : TILED_AREA;
    object->centre = transform.origin;
    if (polyline || polygon) {
        if (polyline) object->shape = TILED_POLYLINE;
        read_points(reader, object, polyline ? polyline : polygon, &transform);
    } else if (tiled_flag(object->sources[0], "point") || tiled_flag(object->sources[1], "point")) {
        object->shape = TILED_POINT;
    } else {
        Pixel middle =
            tileset ? tile_centre(reader, tileset->source, object->sources[2], size) : (Pixel){size.x / 2, size.y / 2};
        object->centre = to_map(&transform, middle);
        object->right = (Pixel){size.x / 2 * transform.cosine, size.x / 2 * transform.sine};
        object->down = (Pixel){-size.y / 2 * transform.sine, size.y / 2 * transform.cosine};
        object->is_ellipse = tiled_flag(object->sources[0], "ellipse") || tiled_flag(object->sources[1], "ellipse");
    }
}

void tiled_read_object(TiledReader *reader, const TiledLayer *layer, const Json *source) {
    if (reader->past_limit) return;
    const Json *template_name = json_get(source, "template");
    const TiledFile *template = template_name ? tiled_read_template(reader, template_name) : NULL;
    TiledObject object = {
        .sources = {source, template ? json_get(template->root, "object") : NULL}, .layer = layer, .class_name = ""};
    const char *name = json_string(field(&object, "name"));
    object.name = name ? name : "";
    object.id = tiled_whole(reader, source, "id", 0, INT32_MAX);
    read_shape(reader, &object, find_tile(reader, &object, template));
    for (size_t i = 0; i < COUNT_OF(object.sources) && !*object.class_name; i++)
        object.class_name = tiled_class(object.sources[i]);
    TiledObject *slot = ARRAY_PUSH(NULL, reader->map->objects);
    if (slot) *slot = object;
    if (!slot) sources_out_of_memory(reader->sources);
}
