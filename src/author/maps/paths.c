// A Tiled map's objects to lanes, slots, areas, starts and exits. Other objects are the host's own.
#include "author/maps/objects.h"
#include "author/tree.h"

#include <math.h>

static const char *const LANE_ROLES[] = {"slot", "path", "lane", "area", "obstacle", NULL};
static const char *const LANE_PROPERTIES[] = {"next", "curve", "lanes", "lane_spacing", NULL};
static const char *const ROUTE_ROLES[] = {"start", "exit", NULL};

static bool is_path_role(const MapImport *import, const char *word) {
    (void)import;
    return choice_find(LANE_ROLES, word) >= 0 || choice_find(ROUTE_ROLES, word) >= 0;
}

static bool has_role(const TiledObject *object, const char *role) {
    return text_equals_any_case(object_role(NULL, object, is_path_role), role);
}

static void warn_if_nearly(MapImport *import, const TiledObject *object, const char *const *roles) {
    Suggestion suggestion = {.typed = object_role(import, object, is_path_role)};
    for (; *roles; roles++) suggestion_offer(&suggestion, *roles);
    warn_of_misspelt_role(import, object, &suggestion);
}

// Its own name, unless that is only its role, as in a start called "start".
static const char *name_or(const TiledObject *object, const char *fallback) {
    return *object->name && !text_equals_any_case(object->name, object_role(NULL, object, is_path_role)) ? object->name
                                                                                                         : fallback;
}

static Json *level_field(MapImport *import, const char *key, JsonType type) {
    return tree_member(&import->sources->arena, import->fields, key, type);
}

static void add_point(MapImport *import, const TiledMap *map, Json *list, Pixel pixel, const Json *place) {
    double x = pixel.x / (double)map->tile_width - (double)map->corner.column;
    double y = (double)(map->corner.row + map->height) - pixel.y / (double)map->tile_height;
    tree_add_pair(&import->sources->arena, list, NULL, (Point){llround(x * NUM_ONE), llround(y * NUM_ONE)}, place);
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

// Whatever `next` may be, as keys: the lanes' object ids and names, the level's own paths, and 0.
static const Json *list_next_names(MapImport *import, const Json *names) {
    Arena *arena = &import->sources->arena;
    const Json *written = json_get(import->level, "paths");
    Json *known = json_new(arena, JSON_OBJECT, NULL, NULL);
    for (uint32_t i = 0; names && i < names->count; i++) {
        tree_add(arena, known, names->items[i]->text, JSON_TRUE, NULL, NULL);
        tree_add(arena, known, names->items[i]->key, JSON_TRUE, NULL, NULL);
    }
    for (uint32_t i = 0; json_is(written, JSON_OBJECT) && i < written->count; i++)
        tree_add(arena, known, written->items[i]->key, JSON_TRUE, NULL, NULL);
    tree_add(arena, known, "0", JSON_TRUE, NULL, NULL);
    if (known) json_set_items(arena, known, known->items, known->count);
    return known;
}

// `next` is a lane's name or, since no name is a number, Tiled's reference to another object, where 0 is none.
static void add_next(Arena *arena, Json *path, const Json *next, const Json *names) {
    if (!next || strcmp(next->text, "0") == 0) return;
    const Json *referred = json_get(names, next->text);
    tree_add(arena, path, "next", JSON_STRING, referred ? referred->text : next->text, next);
}

static void add_lane(MapImport *import, const TiledMap *map, const TiledObject *object, const Json *names,
                     KnownNames next_names) {
    Arena *arena = &import->sources->arena;
    Json *paths = level_field(import, "paths", JSON_OBJECT);
    Json *path = tree_add(arena, paths, lane_name(object), JSON_OBJECT, NULL, object->sources[0]);
    Json *points = tree_member(arena, path, "points", JSON_ARRAY);
    for (uint32_t i = 0; i < object->point_count; i++) add_point(import, map, points, object->points[i], NULL);
    add_next(arena, path, object_name(import, object, "next", next_names), names);
    for (const char *const *name = LANE_PROPERTIES + 1; *name; name++) {
        const TableCursor field = cursor_child(import->layout.path, *name);
        const Json *value = field.field ? object_field(import, object, *name, field) : NULL;
        if (value) tree_add_copy(arena, path, *name, value);
    }
    warn_of_misspelt_properties(import, object, LANE_PROPERTIES);
}

static bool is_slot(const TiledObject *object) {
    bool is_plain_point = object->shape == TILED_POINT && !*object->class_name;
    return has_role(object, "slot") || (is_plain_point && !has_role(object, "start") && !has_role(object, "exit"));
}

static bool is_area(const TiledObject *object) {
    return object->shape == TILED_AREA && (has_role(object, "area") || has_role(object, "obstacle"));
}

static void add_corner(MapImport *import, const TiledMap *map, Json *points, const TiledObject *object, double across,
                       double down) {
    const Pixel corner = {object->centre.x + across * object->right.x + down * object->down.x,
                          object->centre.y + across * object->right.y + down * object->down.y};
    add_point(import, map, points, corner, NULL);
}

static void add_outline(MapImport *import, const TiledMap *map, Json *points, const TiledObject *object) {
    // Written out, so that every platform gives the same level.
    static const double COSINES[] = {1,  0.92388,  0.70711,  0.38268,  0, -0.38268, -0.70711, -0.92388,
                                     -1, -0.92388, -0.70711, -0.38268, 0, 0.38268,  0.70711,  0.92388};
    static const double CORNERS[][2] = {{-1, -1}, {1, -1}, {1, 1}, {-1, 1}};
    const size_t sides = COUNT_OF(COSINES);
    if (object->point_count) {
        for (uint32_t i = 0; i < object->point_count; i++) add_point(import, map, points, object->points[i], NULL);
    } else if (object->is_ellipse) {
        for (size_t i = 0; i < sides; i++)
            add_corner(import, map, points, object, COSINES[i], COSINES[(i + sides * 3 / 4) % sides]);
    } else {
        for (size_t i = 0; i < COUNT_OF(CORNERS); i++)
            add_corner(import, map, points, object, CORNERS[i][0], CORNERS[i][1]);
    }
}

static const char *ground_of(MapImport *import, const TiledObject *object) {
    if (has_role(object, "obstacle")) return "none";
    const Json *ground = object_name(import, object, "ground", (KnownNames){0});
    warn_of_misspelt_properties(import, object, (const char *const[]){"ground", NULL});
    return ground ? ground->text : "land";
}

// Where no land is drawn, it is the whole map.
static void add_areas(MapImport *import, const TiledMap *map) {
    Arena *arena = &import->sources->arena;
    Json *drawn = json_new(arena, JSON_ARRAY, NULL, map->source);
    bool has_land = false;
    EACH(const TiledObject, object, map->objects) {
        if (!is_area(object)) continue;
        Json *area = tree_add(arena, drawn, NULL, JSON_OBJECT, NULL, object->sources[0]);
        const char *ground = ground_of(import, object);
        has_land |= strcmp(ground, "land") == 0;
        if (strcmp(ground, "land") != 0) tree_add(arena, area, "ground", JSON_STRING, ground, NULL);
        add_outline(import, map, tree_member(arena, area, "points", JSON_ARRAY), object);
    }
    if (!drawn || !drawn->count) return;
    Json *areas = level_field(import, "areas", JSON_ARRAY);
    if (!has_land) {
        Json *whole = tree_member(arena, tree_add(arena, areas, NULL, JSON_OBJECT, NULL, NULL), "points", JSON_ARRAY);
        tree_add_pair(arena, whole, NULL, (Point){0, 0}, NULL);
        tree_add_pair(arena, whole, NULL, (Point){NUM(map->width), NUM(map->height)}, NULL);
    }
    for (uint32_t i = 0; i < drawn->count; i++) tree_add_copy(arena, areas, NULL, drawn->items[i]);
}

// In a level of slots they may be the host's own.
static void import_areas(MapImport *import, const TiledMap *map) {
    const Json *written = json_get(import->level, "slots");
    if (written ? !json_is(written, JSON_ARRAY) : !json_get(import->fields, "slots")) {
        add_areas(import, map);
        return;
    }
    const TiledObject *object = map->objects.items, *end = object + map->objects.count;
    while (object < end && !is_area(object)) object++;
    if (object < end)
        problem_warning(&import->sources->problems, object->sources[0], "unused",
                        "areas and obstacles are ignored, as the level has slots; to use them, write `slots: null`");
}

void import_lanes(MapImport *import, const TiledMap *map) {
    const Json *names = name_lanes(&import->sources->arena, map);
    const KnownNames next_names = {"paths", list_next_names(import, names)};
    EACH(const TiledObject, object, map->objects) {
        if (is_lane(object)) {
            add_lane(import, map, object, names, next_names);
        } else if (import->layout.has_slots && is_slot(object)) {
            add_point(import, map, level_field(import, "slots", JSON_ARRAY), object->centre, object->sources[0]);
        } else if (!is_area(object)) {
            warn_if_nearly(import, object, LANE_ROLES);
        }
    }
    if (import->layout.has_areas) import_areas(import, map);
    index_paths(import);
}

static void add_exit_to(MapImport *import, const TiledMap *map, const Json *path, const TiledObject *object) {
    if (!path) {
        problem_error(&import->sources->problems, object->sources[0], "bad_map", "no start leads to this exit");
        return;
    }
    Json *exits = tree_member(&import->sources->arena, (Json *)path, "to", JSON_ARRAY);
    add_object_cell(import, map, exits, NULL, object);
}

// It serves the paths that its property names, or else the one with its own name, or else all.
static void add_exit(MapImport *import, const TiledMap *map, const Json *paths, const TiledObject *object) {
    const Json *names = object_names(import, object, "path", (KnownNames){"paths", paths});
    const Json *namesake = json_get(paths, object->name);
    if (names) {
        for (uint32_t i = 0; i < names->count; i++)
            add_exit_to(import, map, json_get(paths, names->items[i]->text), object);
    } else if (namesake || !paths) {
        add_exit_to(import, map, namesake, object);
    } else {
        for (uint32_t i = 0; i < paths->count; i++) add_exit_to(import, map, paths->items[i], object);
    }
}

static Json *add_route(MapImport *import, const char *name, const Json *place) {
    return tree_add(&import->sources->arena, level_field(import, "paths", JSON_OBJECT), name, JSON_OBJECT, NULL, place);
}

static void add_start(MapImport *import, const TiledMap *map, const TiledObject *object) {
    const Json *names = object_names(import, object, "path", (KnownNames){0});
    for (uint32_t i = 0; i < (names ? names->count : 1); i++) {
        Json *path = add_route(import, names ? names->items[i]->text : name_or(object, "main"), object->sources[0]);
        add_object_cell(import, map, path, "from", object);
    }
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
        if (has_role(object, "start")) {
            add_start(import, map, object);
        } else if (has_role(object, "exit")) {
            exits++;
        } else {
            warn_if_nearly(import, object, ROUTE_ROLES);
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
