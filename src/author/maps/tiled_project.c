// Tiled's project file, which alone says what the number of an enum stands for.
#include "author/files.h"
#include "author/maps/objects.h"
#include "author/tree.h"

#include <string.h>

enum { ENUM_FLAG_LIMIT = 32 }; // as in Tiled

static void add_project_types(Sources *sources, const char *path, const Json *named_by, Json *types) {
    Buffer text = {0};
    const uint32_t source = sources_load(sources, path, named_by, &text);
    const Json *project =
        source ? json_parse(&sources->arena, buffer_text(&text), text.size, source, &sources->problems) : NULL;
    const Json *listed = json_get(project, "propertyTypes");
    for (uint32_t i = 0; json_is(listed, JSON_ARRAY) && i < listed->count; i++)
        tree_add_copy(&sources->arena, types, NULL, listed->items[i]);
    buffer_free(&text);
}

static void add_types_beside(MapImport *import, const char *file, Json *types) {
    Arena *arena = &import->sources->arena;
    const char *folder = file ? path_beside(arena, file, ".") : NULL;
    if (!folder) return;
    FolderListing listing;
    folder_list(folder, &listing);
    EACH(const Text, listed, listing.paths) {
        const char *name = path_name(*listed);
        if (!path_has_extension(name, ".tiled-project")) continue;
        const char *path = path_beside(arena, file, name);
        if (path) add_project_types(import->sources, path, import->name, types);
    }
    folder_listing_free(&listing);
}

// A map does not name its project, so that is looked for beside the map, and then beside the game's main file.
static const Json *project_types(MapImport *import) {
    if (import->types) return import->types;
    Sources *sources = import->sources;
    Json *types = json_new(&sources->arena, JSON_ARRAY, NULL, import->name);
    if (!types) return NULL;
    add_types_beside(import, sources_path(sources, import->name), types);
    if (!types->count) add_types_beside(import, sources_name(sources, import->game->source), types);
    return import->types = types;
}

static const Json *find_enum(MapImport *import, const char *name) {
    const Json *types = project_types(import);
    for (uint32_t i = 0; types && i < types->count && import->comparisons++ < COMPARISON_LIMIT; i++)
        if (strcmp(tiled_text(types->items[i], "name"), name) == 0) return types->items[i];
    return NULL;
}

TiledValue enum_as_names(MapImport *import, TiledValue value) {
    Num number = -1;
    if (!value.is_numbered_enum || !json_num(value.json, &number) || number < 0 || number % NUM_ONE) return value;
    const Json *type = find_enum(import, value.enum_name), *names = json_get(type, "values");
    if (!json_is(names, JSON_ARRAY)) return value;
    uint64_t saved = (uint64_t)(number / NUM_ONE);
    if (!json_is(json_get(type, "valuesAsFlags"), JSON_TRUE)) {
        if (saved >= names->count || !json_string(names->items[saved])) return value;
        return (TiledValue){TILED_SCALAR, value.name, names->items[saved], .is_enum = true, .place = value.place};
    }
    Json *ticked = json_new(&import->sources->arena, JSON_ARRAY, NULL, value.place);
    for (uint32_t bit = 0; bit < names->count && bit < ENUM_FLAG_LIMIT; bit++, saved >>= 1)
        if (saved & 1) tree_add_copy(&import->sources->arena, ticked, NULL, names->items[bit]);
    if (saved || !ticked) return value;
    if (!ticked->count) return (TiledValue){TILED_UNSET, value.name, .place = value.place};
    return (TiledValue){TILED_LIST, value.name, ticked, ticked->count, .place = value.place};
}
