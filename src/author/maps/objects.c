// A Tiled map's objects to lanes, slots, starts, exits, units and grounds. Other objects are the host's own.
#include "author/maps/maps.h"
#include "author/tree.h"
#include "author/yaml/read.h"

#include <math.h>
#include <string.h>

enum { GUESS_LIMIT = 1000000 }; // comparisons in search of misspellings, for one map

#define WORDS(...) ((const char *const[]){__VA_ARGS__, NULL})

// An object with no class goes by its name.
static const char *role_of(const TiledObject *object) {
    return *object->class_name ? object->class_name : object->name;
}

static bool has_role(const TiledObject *object, const char *role) {
    return object->shape != TILED_TEXT && text_equals_any_case(role_of(object), role);
}

static void offer(MapImport *import, Suggestion *suggestion, const char *const *words, const Json *section) {
    for (; *words; words++) suggestion_offer(suggestion, *words);
    for (uint32_t i = 0; json_is(section, JSON_OBJECT) && i < section->count && import->guesses < GUESS_LIMIT; i++) {
        suggestion_offer(suggestion, section->items[i]->key);
        import->guesses++;
    }
}

static void warn_if_misspelt(MapImport *import, const Json *where, const char *what, const Suggestion *suggestion) {
    if (!suggestion->best) return;
    problem_warning(&import->sources->problems, where, "misspelt", "the %s \"%s\" is ignored", what, suggestion->typed);
    problem_suggest(&import->sources->problems, suggestion);
}

static void ignore(MapImport *import, const TiledObject *object, const char *const *roles) {
    Suggestion suggestion = {.typed = role_of(object)};
    offer(import, &suggestion, roles, NULL);
    if (object->shape != TILED_TEXT) warn_if_misspelt(import, object->sources[0], "object", &suggestion);
}

static void check_properties(MapImport *import, const TiledObject *object, const char *const *names) {
    const Json *properties = json_get(object->sources[0], "properties");
    for (uint32_t i = 0; json_at(properties, i); i++) {
        Suggestion suggestion = {.typed = json_string(json_get(properties->items[i], "name"))};
        offer(import, &suggestion, names, NULL);
        if (suggestion.distance > 0) warn_if_misspelt(import, properties->items[i], "property", &suggestion);
    }
}

// The object's property if it is set: Tiled leaves an unset one empty.
static const Json *property(const TiledObject *object, const char *name) {
    const Json *value = tiled_object_property(object, name);
    return (json_string(value) || json_is(value, JSON_NUMBER)) && value->count > 0 ? value : NULL;
}

// Its own name, unless that only says what it is.
static const char *name_or(const TiledObject *object, const char *fallback) {
    return *object->name && !text_equals_any_case(object->name, role_of(object)) ? object->name : fallback;
}

static Json *section(MapImport *import, const char *key, JsonType type) {
    return tree_member(&import->sources->arena, import->fields, key, type);
}

static void add_point(MapImport *import, const TiledMap *map, Json *list, Pixel pixel, const Json *place) {
    double x = pixel.x / (double)map->tile_width - (double)map->corner.column;
    double y = (double)(map->corner.row + map->height) - pixel.y / (double)map->tile_height;
    tree_add_pair(&import->sources->arena, list, NULL, (Point){llround(x * NUM_ONE), llround(y * NUM_ONE)}, place);
}

static void add_cell(MapImport *import, const TiledMap *map, Json *owner, const char *key, const TiledObject *object) {
    TiledCell cell = tiled_cell_at(map, object->centre);
    tree_add_pair(&import->sources->arena, owner, key, (Point){NUM(cell.column), NUM(cell.row)}, object->sources[0]);
}

// A copy of the paths that can be searched quickly, or NULL if there are none. Two with one name are an error.
static const Json *index_paths(MapImport *import) {
    const Json *paths = json_get(import->fields, "paths");
    Json *index = paths ? json_new(&import->sources->arena, JSON_OBJECT, NULL, paths) : NULL;
    const Json *repeat = index ? json_set_items(&import->sources->arena, index, paths->items, paths->count) : NULL;
    if (repeat)
        problem_error(&import->sources->problems, repeat, "defined_twice",
                      "two paths are called \"%s\"; give each its own name in Tiled", repeat->key);
    return index;
}

static bool is_lane(const TiledObject *object) {
    return object->shape == TILED_POLYLINE &&
           (!*object->class_name || has_role(object, "path") || has_role(object, "lane"));
}

bool map_has_lanes(const TiledMap *map) {
    EACH(const TiledObject, object, map->objects) {
        if (is_lane(object)) return true;
    }
    return false;
}

static const char *lane_name(const TiledObject *object) {
    return *object->name ? object->name : "main";
}

// The lanes' names, keyed by their object ids.
static const Json *name_lanes(Arena *arena, const TiledMap *map) {
    Json *names = json_new(arena, JSON_OBJECT, NULL, NULL);
    EACH(const TiledObject, object, map->objects) {
        const Json *id = is_lane(object) ? json_new_num(arena, NUM(object->id), NULL) : NULL;
        if (id) tree_add(arena, names, id->text, JSON_STRING, lane_name(object), NULL);
    }
    if (names) json_set_items(arena, names, names->items, names->count);
    return names;
}

// `next` is a lane's name or, since no name is a number, Tiled's reference to another object, where 0 is none.
static void add_next(Arena *arena, Json *path, const Json *next, const Json *names) {
    if (!next || strcmp(next->text, "0") == 0) return;
    const Json *referred = json_get(names, next->text);
    tree_add(arena, path, "next", JSON_STRING, referred ? referred->text : next->text, next);
}

static void add_lane(MapImport *import, const TiledMap *map, const TiledObject *object, const Json *names) {
    Arena *arena = &import->sources->arena;
    Json *paths = section(import, "paths", JSON_OBJECT);
    Json *path = tree_add(arena, paths, lane_name(object), JSON_OBJECT, NULL, object->sources[0]);
    Json *points = tree_member(arena, path, "points", JSON_ARRAY);
    for (uint32_t i = 0; i < object->point_count; i++) add_point(import, map, points, object->points[i], NULL);
    add_next(arena, path, property(object, "next"), names);
    check_properties(import, object, WORDS("next"));
}

void import_lanes(MapImport *import, const TiledMap *map) {
    const Json *names = name_lanes(&import->sources->arena, map);
    EACH(const TiledObject, object, map->objects) {
        bool plain_point = object->shape == TILED_POINT && !*object->class_name;
        if (is_lane(object)) {
            add_lane(import, map, object, names);
        } else if (has_role(object, "slot") ||
                   (plain_point && !has_role(object, "start") && !has_role(object, "exit"))) {
            add_point(import, map, section(import, "slots", JSON_ARRAY), object->centre, object->sources[0]);
        } else {
            ignore(import, object, WORDS("slot", "path", "lane"));
        }
    }
    index_paths(import);
}

static void add_exit(MapImport *import, const TiledMap *map, const Json *paths, const TiledObject *object) {
    const Json *named = property(object, "path");
    const Json *only = json_get(paths, named ? named->text : object->name);
    if (!paths || (named && !only)) {
        problem_error(&import->sources->problems, object->sources[0], "bad_map", "no start leads to this exit");
        return;
    }
    for (uint32_t i = 0; i < (only ? 1 : paths->count); i++) {
        Json *path = (Json *)(only ? only : paths->items[i]);
        add_cell(import, map, tree_member(&import->sources->arena, path, "to", JSON_ARRAY), NULL, object);
    }
}

static Json *add_route(MapImport *import, const char *name, const Json *place) {
    return tree_add(&import->sources->arena, section(import, "paths", JSON_OBJECT), name, JSON_OBJECT, NULL, place);
}

// Paths that the level itself starts use the map's exits too.
static void add_level_routes(MapImport *import) {
    const Json *drawn = index_paths(import), *written = json_get(import->level, "paths");
    for (uint32_t i = 0; json_is(written, JSON_OBJECT) && i < written->count; i++) {
        if (!json_get(drawn, written->items[i]->key)) add_route(import, written->items[i]->key, written->items[i]);
    }
}

void import_routes(MapImport *import, const TiledMap *map) {
    int64_t exits = 0;
    EACH(const TiledObject, object, map->objects) {
        const Json *named = property(object, "path");
        if (has_role(object, "start")) {
            Json *path = add_route(import, named ? named->text : name_or(object, "main"), object->sources[0]);
            add_cell(import, map, path, "from", object);
        } else if (has_role(object, "exit")) {
            exits++;
        } else {
            ignore(import, object, WORDS("start", "exit"));
        }
    }
    add_level_routes(import);
    const Json *paths = index_paths(import);
    if (paths && exits * paths->count > MAP_CELL_LIMIT) {
        problem_error(&import->sources->problems, map->source, "limit",
                      "starts times exits is past the limit of 4,194,304");
        return;
    }
    EACH(const TiledObject, object, map->objects) {
        if (has_role(object, "exit")) add_exit(import, map, paths, object);
    }
}

typedef struct PieceKind {
    const char *role, *list; // as in Tiled, and in the level
    const char *field;       // names the definition
    const char *section;     // holds the definitions
    const char *const *properties;
} PieceKind;

static const PieceKind piece_kinds[] = {
    {"unit", "units", "template", "templates", WORDS("seat", "health", "statuses")},
    {"ground", "grounds", "ground", "grounds", WORDS("turns")},
};

// Properties are read as YAML, since XML makes text of numbers and Tiled has no lists.
static void add_properties(MapImport *import, Json *piece, const TiledObject *object, const char *const *names) {
    Sources *sources = import->sources;
    for (; *names; names++) {
        const Json *text = property(object, *names);
        const Json *value = text ? yaml_read_within(sources, text) : NULL;
        Json *member = value ? tree_add(&sources->arena, piece, *names, JSON_NULL, NULL, text) : NULL;
        if (!member) continue;
        member->type = value->type;
        member->count = value->count;
        member->items = value->items;
        member->by_key = value->by_key;
    }
}

static bool add_piece(MapImport *import, const TiledMap *map, const TiledObject *object, const PieceKind *kind) {
    Arena *arena = &import->sources->arena;
    const Json *named = property(object, kind->field);
    const char *id = has_role(object, kind->role) ? object->name : role_of(object);
    if (!named && !has_role(object, kind->role) && !json_get(json_get(import->game, kind->section), id)) return false;
    Json *piece = tree_add(arena, section(import, kind->list, JSON_ARRAY), NULL, JSON_OBJECT, NULL, object->sources[0]);
    tree_add(arena, piece, kind->field, JSON_STRING, named ? named->text : id, named);
    add_cell(import, map, piece, "at", object);
    add_properties(import, piece, object, kind->properties);
    check_properties(import, object, kind->properties);
    return true;
}

void import_pieces(MapImport *import, const TiledMap *map) {
    EACH(const TiledObject, object, map->objects) {
        bool placed = object->shape == TILED_TEXT;
        for (size_t i = 0; !placed && i < COUNT_OF(piece_kinds); i++)
            placed = add_piece(import, map, object, &piece_kinds[i]);
        Suggestion suggestion = {.typed = role_of(object)};
        for (size_t i = 0; !placed && i < COUNT_OF(piece_kinds); i++)
            offer(import, &suggestion, WORDS(piece_kinds[i].role), json_get(import->game, piece_kinds[i].section));
        warn_if_misspelt(import, object->sources[0], "object", &suggestion);
    }
}
