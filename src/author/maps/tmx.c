// Reads Tiled's XML into the tree that its JSON format would give.
#include "author/maps/tmx.h"

#include "author/tree.h"

#include <expat.h>
#include <string.h>

typedef enum TmxRole {
    TMX_ITEM,    // an item of its parent's list `key`
    TMX_MEMBER,  // its parent's member `key`
    TMX_WRAPPER, // its attributes and children go to its parent
    TMX_POINTS,  // its parent's member `key` is its attribute `points`
    TMX_GID,     // one tile of a layer that has no encoding
} TmxRole;

typedef struct TmxElement {
    const char *name;
    const char *parents[8];
    TmxRole role;
    const char *key;
    const char *type; // what JSON calls this kind of layer
    const char *text; // the member that its text becomes
} TmxElement;

// Any other element is passed over with all that it holds, as Tiled's reference asks.
static const TmxElement elements[] = {
    {"tileset", {"map"}, TMX_ITEM, "tilesets"},
    {"tileset", {"template"}, TMX_MEMBER, "tileset"},
    {"tileoffset", {"tileset"}, TMX_MEMBER, "tileoffset"},
    {"tile", {"tileset"}, TMX_ITEM, "tiles"},
    {"image", {"tile"}, TMX_MEMBER, "image"},
    {"layer", {"map", "group"}, TMX_ITEM, "layers", "tilelayer"},
    {"objectgroup", {"map", "group"}, TMX_ITEM, "layers", "objectgroup"},
    {"group", {"map", "group"}, TMX_ITEM, "layers", "group"},
    {"data", {"layer"}, TMX_WRAPPER, .text = "data"},
    {"chunk", {"data"}, TMX_ITEM, "chunks", .text = "data"},
    {"tile", {"data", "chunk"}, TMX_GID},
    {"object", {"objectgroup"}, TMX_ITEM, "objects"},
    {"object", {"template"}, TMX_MEMBER, "object"},
    {"point", {"object"}, TMX_MEMBER, "point"},
    {"ellipse", {"object"}, TMX_MEMBER, "ellipse"},
    {"text", {"object"}, TMX_MEMBER, "text"},
    {"polyline", {"object"}, TMX_POINTS, "polyline"},
    {"polygon", {"object"}, TMX_POINTS, "polygon"},
    {"properties", {"tile", "layer", "objectgroup", "group", "object", "property", "item"}, TMX_WRAPPER},
    {"property", {"properties"}, TMX_ITEM, "properties", .text = "value"},
    {"item", {"property", "item"}, TMX_ITEM, "items", .text = "value"},
};

typedef struct OpenElement {
    const char *name, *text_key;
    Json *value; // NULL in an element that is passed over
} OpenElement;

typedef struct TmxReader {
    XML_Parser parser;
    Sources *sources;
    Json *root;
    Json place; // of the element being opened
    OpenElement frames[DEPTH_LIMIT];
    uint32_t depth;
    Buffer text;
    bool stopped;
} TmxReader;

static Position position(const TmxReader *reader) {
    return (Position){(uint32_t)XML_GetCurrentLineNumber(reader->parser),
                      (uint32_t)XML_GetCurrentColumnNumber(reader->parser) + 1};
}

static void stop(TmxReader *reader, const char *code, const char *message) {
    problem_in_text(&reader->sources->problems, reader->place.source, position(reader), code, "%s", message);
    reader->stopped = true;
    XML_StopParser(reader->parser, XML_FALSE);
}

static const TmxElement *find_element(const char *name, const char *parent) {
    for (const TmxElement *element = elements; element < elements + COUNT_OF(elements); element++) {
        for (const char *const *allowed = element->parents; *allowed; allowed++) {
            if (strcmp(element->name, name) == 0 && strcmp(*allowed, parent) == 0) return element;
        }
    }
    return NULL;
}

static const char *attribute(const char **attributes, const char *name, const char *fallback) {
    for (; *attributes; attributes += 2) {
        if (strcmp(attributes[0], name) == 0) return attributes[1];
    }
    return fallback;
}

static Json *with_attributes(TmxReader *reader, Json *value, const char *type, const char **attributes) {
    Arena *arena = &reader->sources->arena;
    if (type) tree_add(arena, value, "type", JSON_STRING, type, NULL);
    for (; *attributes; attributes += 2) {
        const char *key = arena_text(arena, attributes[0], strlen(attributes[0]));
        if (key) tree_add(arena, value, key, JSON_STRING, attributes[1], &reader->place);
    }
    return value;
}

// Returns the value that the element's children go into.
static Json *open_element(TmxReader *reader, const TmxElement *element, Json *parent, const char **attributes) {
    Arena *arena = &reader->sources->arena;
    Json *value = parent;
    switch (element->role) {
    case TMX_ITEM:
        value = tree_member(arena, parent, element->key, JSON_ARRAY);
        value = tree_add(arena, value, NULL, JSON_OBJECT, NULL, &reader->place);
        break;
    case TMX_MEMBER: value = tree_add(arena, parent, element->key, JSON_OBJECT, NULL, &reader->place); break;
    case TMX_WRAPPER: break;
    case TMX_POINTS:
        tree_add(arena, parent, element->key, JSON_STRING, attribute(attributes, "points", ""), &reader->place);
        return NULL;
    case TMX_GID: buffer_printf(&reader->text, "%s,", attribute(attributes, "gid", "0")); return NULL;
    }
    buffer_clear(&reader->text);
    return with_attributes(reader, value, element->type, attributes);
}

static void XMLCALL on_start(void *context, const char *name, const char **attributes) {
    TmxReader *reader = context;
    if (reader->depth == DEPTH_LIMIT) {
        stop(reader, "limit", "nesting is deeper than the limit of 64");
        return;
    }
    reader->place.at = position(reader);
    OpenElement *frame = &reader->frames[reader->depth++];
    *frame = (OpenElement){0};
    if (reader->depth == 1) {
        reader->root = json_new(&reader->sources->arena, JSON_OBJECT, NULL, &reader->place);
        frame->name = json_string(json_get(with_attributes(reader, reader->root, name, attributes), "type"));
        frame->value = frame->name ? reader->root : NULL;
        return;
    }
    const TmxElement *element = frame[-1].value ? find_element(name, frame[-1].name) : NULL;
    if (element)
        *frame =
            (OpenElement){element->name, element->text, open_element(reader, element, frame[-1].value, attributes)};
}

static void XMLCALL on_end(void *context, const char *name) {
    (void)name;
    TmxReader *reader = context;
    if (reader->stopped) return;
    const OpenElement *frame = &reader->frames[--reader->depth];
    if (!frame->text_key) return;
    if (reader->text.failed) reader->sources->arena.failed = true;
    if (!json_get(frame->value, frame->text_key))
        tree_add(&reader->sources->arena, frame->value, frame->text_key, JSON_STRING, buffer_text(&reader->text), NULL);
    buffer_clear(&reader->text);
}

static void XMLCALL on_text(void *context, const char *text, int length) {
    TmxReader *reader = context;
    if (reader->depth > 0 && reader->frames[reader->depth - 1].text_key)
        buffer_append(&reader->text, text, (size_t)length);
}

// Tiled never writes one, and the entities that it declares can expand without bound.
static void XMLCALL on_doctype(void *context, const char *name, const char *system, const char *public,
                               int has_subset) {
    (void)name, (void)system, (void)public;
    if (has_subset) stop(context, "syntax", "a DOCTYPE that declares entities is not allowed in a map");
}

const Json *tmx_read(Sources *sources, uint32_t source, const char *text, size_t size) {
    TmxReader reader = {.parser = XML_ParserCreate("UTF-8"), .sources = sources, .place.source = source};
    if (!reader.parser) {
        sources_out_of_memory(sources);
        return NULL;
    }
    XML_SetUserData(reader.parser, &reader);
    XML_SetElementHandler(reader.parser, on_start, on_end);
    XML_SetCharacterDataHandler(reader.parser, on_text);
    XML_SetStartDoctypeDeclHandler(reader.parser, on_doctype);
    bool read = XML_Parse(reader.parser, text, (int)size, XML_TRUE) == XML_STATUS_OK;
    enum XML_Error error = XML_GetErrorCode(reader.parser);
    bool cut_off = error == XML_ERROR_NO_ELEMENTS || error == XML_ERROR_UNCLOSED_TOKEN;
    if (!read && !reader.stopped)
        problem_in_text(&sources->problems, source, position(&reader), "syntax", "%s",
                        cut_off ? "the XML ends too soon; is it cut off?" : XML_ErrorString(error));
    XML_ParserFree(reader.parser);
    buffer_free(&reader.text);
    return read && (!sources->arena.failed || sources_out_of_memory(sources)) ? reader.root : NULL;
}
