// Finds the maps that levels name, and merges what each gives with what its level writes.
#include "author/maps/maps.h"

#include "author/files.h"

#include <string.h>

static bool given(const Json *value) {
    return value && value->type != JSON_NULL;
}

static bool check_legend(Problems *problems, const Json *legend) {
    if (!legend) return true;
    if (legend->type != JSON_OBJECT)
        return problem_error(problems, legend, "wrong_type", "a legend is a map from class to symbol");
    bool sound = true;
    for (uint32_t i = 0; i < legend->count; i++) {
        if (given(legend->items[i]) && !is_one_character(json_string(legend->items[i])))
            sound = problem_error(problems, legend->items[i], "wrong_type", "a symbol is one character, in quotes");
    }
    return sound;
}

static bool check_map_fields(Problems *problems, const Json *map) {
    bool sound = true;
    for (uint32_t i = 0; json_is(map, JSON_OBJECT) && i < map->count; i++) {
        Suggestion suggestion = {.typed = map->items[i]->key};
        if (strcmp(suggestion.typed, "file") == 0 || strcmp(suggestion.typed, "legend") == 0) continue;
        suggestion_offer(&suggestion, "file");
        suggestion_offer(&suggestion, "legend");
        sound = problem_in_key(problems, map->items[i], "unknown_field", "unknown field \"%s\"", suggestion.typed);
        problem_suggest(problems, &suggestion);
    }
    return sound;
}

static bool writes_lanes(const Json *level) {
    const Json *paths = json_get(level, "paths");
    return json_is(paths, JSON_OBJECT) && paths->count > 0 && json_get(paths->items[0], "points");
}

static void import_tiled(MapImport *import, const Json *name, const TiledMap *map) {
    const Ruleset *ruleset = ruleset_of_pack(import->game);
    import->layout = ruleset ? map_layout_of(ruleset) : map_layout_fitting(map->hexagonal);
    const MapLayout *layout = &import->layout;
    if (!(map->hexagonal ? layout->hexagonal : layout->orthogonal)) {
        problem_error(&import->sources->problems, name, "bad_map", "this map is %s, and %s needs %s one",
                      map->hexagonal ? "hexagonal" : "orthogonal", layout->ruleset,
                      map->hexagonal ? "an orthogonal" : "a hexagonal");
        return;
    }
    bool has_grid = given(json_get(import->level, "grid"));
    if (layout->has_lanes && !has_grid && (map_has_lanes(map) || writes_lanes(import->level))) {
        import_lanes(import, map);
        return;
    }
    import_terrain(import, map);
    if (layout->has_routes) import_routes(import, map);
    if (layout->placement_count) import_placements(import, map);
}

static void import_file(MapImport *import, const Json *name) {
    if (json_string(name) && path_has_extension(name->text, ".map")) {
        import_moving_ai(import, name);
        return;
    }
    TiledMap map;
    if (tiled_read(import->sources, name, &map)) import_tiled(import, name, &map);
    tiled_free(&map);
}

// The level without the fields that only name the file.
static const Json *without_reference(Arena *arena, const Json *level, const Json *holder) {
    if (strcmp(holder->key, "map") == 0 || holder->type != JSON_OBJECT) return json_without(arena, level, holder->key);
    return json_with(arena, level, holder->key, json_without(arena, json_without(arena, holder, "file"), "legend"));
}

size_t size_as_json(const Json *value) {
    size_t size = 1 + (value->key ? strlen(value->key) : 0);
    if (value->type != JSON_ARRAY && value->type != JSON_OBJECT) return size + value->count;
    for (uint32_t i = 0; i < value->count; i++) size += size_as_json(value->items[i]);
    return size;
}

// `holder` is the level's `map` or `grid`: a file's name, or a map with `file`. Adds what it made to `size`.
static const Json *expand(Sources *sources, const Json *game, const Json *level, const Json *holder, size_t *size) {
    Arena *arena = &sources->arena;
    const Json *file = json_get(holder, "file"), *legend = json_get(holder, "legend");
    if (!given(legend)) legend = json_get(level, "legend");
    MapImport import = {sources, game, level, given(legend) ? legend : NULL, json_new(arena, JSON_OBJECT, NULL, level)};
    bool sound = check_legend(&sources->problems, import.legend);
    if (strcmp(holder->key, "map") == 0 && !check_map_fields(&sources->problems, holder)) sound = false;
    if (!sound || !import.fields) return level;
    import.name = file ? file : holder;
    import_file(&import, import.name);
    *size += size_as_json(import.fields);
    level = without_reference(arena, level, holder);
    for (uint32_t i = 0; i < import.fields->count; i++) {
        const Json *drawn = import.fields->items[i], *written = json_get(level, drawn->key);
        level = json_with(arena, level, drawn->key, written ? json_merge_patch(arena, drawn, written) : drawn);
    }
    return level;
}

static const Json *expand_level(Sources *sources, const Json *game, const Json *level, size_t *size) {
    const Json *grid = json_get(level, "grid"), *map = json_get(level, "map"), *expanded = level;
    if (json_string(grid) || given(json_get(grid, "file"))) expanded = expand(sources, game, expanded, grid, size);
    if (expanded && given(map)) expanded = expand(sources, game, expanded, map, size);
    return expanded == level ? level : json_without(&sources->arena, expanded, "legend");
}

const Json *maps_expand(Sources *sources, const Json *game) {
    const Json *levels = json_get(game, "levels");
    const Ruleset *ruleset = ruleset_of_pack(game);
    if (!json_is(levels, JSON_OBJECT) || (ruleset && !map_layout_of(ruleset).takes_maps)) return game;
    Arena *arena = &sources->arena;
    uint32_t errors = sources->problems.errors;
    const Json **expanded = arena_new(arena, levels->count, sizeof(const Json *));
    size_t size = 0;
    for (uint32_t i = 0; expanded && i < levels->count && size <= DOCUMENT_LIMIT; i++) {
        expanded[i] = expand_level(sources, game, levels->items[i], &size);
        if (size > DOCUMENT_LIMIT)
            problem_error(&sources->problems, levels->items[i], "limit",
                          "with this level's map the game is larger than the limit of 64 MiB");
    }
    if (size > 0) {
        Json *section = json_new(arena, JSON_OBJECT, NULL, levels);
        json_set_items(arena, section, expanded, levels->count);
        game = json_with(arena, game, "levels", section);
    }
    if (arena->failed) sources_out_of_memory(sources);
    return sources->problems.errors == errors ? game : NULL;
}
