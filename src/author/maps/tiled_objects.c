// Tiled's objects: what they take from a template and a tile, and where they stand on the map.
#include "author/maps/tiled_reader.h"

#include <math.h>
#include <string.h>

// An object turns clockwise about its origin.
typedef struct Placement {
    Pixel origin;
    double sine, cosine;
} Placement;

static Pixel place(const Placement *placement, Pixel local) {
    return (Pixel){placement->origin.x + (local.x * placement->cosine - local.y * placement->sine),
                   placement->origin.y + (local.x * placement->sine + local.y * placement->cosine)};
}

// The object's own value, or else its template's.
static const Json *field(const TiledObject *object, const char *key) {
    const Json *own = json_get(object->sources[0], key);
    return own ? own : json_get(object->sources[1], key);
}

static Placement placement_of(TiledReader *reader, const TiledObject *object, Pixel offset) {
    double degrees = fmod(tiled_decimal(reader, field(object, "rotation")), 360);
    Placement placement = {offset, sin(degrees * M_PI / 180), cos(degrees * M_PI / 180)};
    if (fmod(degrees, 90) == 0) { // exact, so that a point on a cell's edge stays there
        placement.sine = round(placement.sine);
        placement.cosine = round(placement.cosine);
    }
    placement.origin.x += tiled_decimal(reader, json_get(object->sources[0], "x"));
    placement.origin.y += tiled_decimal(reader, json_get(object->sources[0], "y"));
    return placement;
}

// One coordinate from XML's "0,0 32,-16".
static double take_coordinate(TiledReader *reader, const Json *line, const char **text, char separator) {
    *text += strspn(*text, " \t\r\n");
    const char *start = *text;
    size_t length = strcspn(start, separator == ',' ? "," : " \t\r\n");
    *text += length + (start[length] != '\0');
    return tiled_decimal_within(reader, line, start, length);
}

static void read_points(TiledReader *reader, TiledObject *object, const Json *line, const Placement *placement) {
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
        points[i] = place(placement, local);
        object->centre.x += (points[i].x - placement->origin.x) / count;
        object->centre.y += (points[i].y - placement->origin.y) / count;
    }
    object->points = points;
    object->point_count = points ? count : 0;
}

// From a tile object's origin to its centre. Unless its tileset says otherwise, the origin is its bottom left corner.
static Pixel tile_centre(TiledReader *reader, const Json *tileset, Pixel size) {
    const char *alignment = tiled_text(tileset, "objectalignment");
    if (!*alignment || strcmp(alignment, "unspecified") == 0) alignment = "bottomleft";
    if (size.x == 0) size.x = tiled_decimal(reader, json_get(tileset, "tilewidth"));
    if (size.y == 0) size.y = tiled_decimal(reader, json_get(tileset, "tileheight"));
    int across = (strstr(alignment, "left") != NULL) - (strstr(alignment, "right") != NULL);
    int down = (strstr(alignment, "top") != NULL) - (strstr(alignment, "bottom") != NULL);
    return (Pixel){size.x * across / 2, size.y * down / 2};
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

static void read_shape(TiledReader *reader, TiledObject *object, const Tileset *tileset, Pixel offset) {
    Placement placement = placement_of(reader, object, offset);
    const Json *polyline = field(object, "polyline"), *polygon = field(object, "polygon");
    Pixel size = {tiled_decimal(reader, field(object, "width")), tiled_decimal(reader, field(object, "height"))};
    object->shape = field(object, "text") ? TILED_TEXT : TILED_AREA;
    object->centre = placement.origin;
    if (polyline || polygon) {
        if (polyline) object->shape = TILED_POLYLINE;
        read_points(reader, object, polyline ? polyline : polygon, &placement);
    } else if (tiled_flag(object->sources[0], "point") || tiled_flag(object->sources[1], "point")) {
        object->shape = TILED_POINT;
    } else {
        Pixel middle = tileset ? tile_centre(reader, tileset->source, size) : (Pixel){size.x / 2, size.y / 2};
        object->centre = place(&placement, middle);
    }
}

void tiled_read_object(TiledReader *reader, const Json *source, Pixel offset) {
    if (reader->past_limit) return;
    const Json *template_name = json_get(source, "template");
    const TiledFile *template = template_name ? tiled_read_template(reader, template_name) : NULL;
    TiledObject object = {.sources = {source, template ? json_get(template->root, "object") : NULL}, .class_name = ""};
    const char *name = json_string(field(&object, "name"));
    object.name = name ? name : "";
    object.id = tiled_whole(reader, source, "id", 0, INT32_MAX);
    read_shape(reader, &object, find_tile(reader, &object, template), offset);
    for (size_t i = 0; i < COUNT_OF(object.sources) && !*object.class_name; i++)
        object.class_name = tiled_class(object.sources[i]);
    TiledObject *slot = ARRAY_PUSH(NULL, reader->map->objects);
    if (slot) *slot = object;
    if (!slot) sources_out_of_memory(reader->sources);
}
