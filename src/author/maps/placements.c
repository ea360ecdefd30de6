// A Tiled map's objects to the things that a level starts with on its cells. Other objects are the host's own.
#include "author/maps/objects.h"
#include "author/tree.h"

enum { PLACEMENT_FIELD_LIMIT = 32 };

static const Json *definitions_for(const MapImport *import, const PlacementList *placements) {
    return json_get(import->game, placements->reference->section);
}

static bool is_definition(const MapImport *import, const char *word) {
    for (uint32_t i = 0; i < import->layout.placement_count; i++)
        if (json_get(definitions_for(import, &import->layout.placements[i]), word)) return true;
    return false;
}

// Every field of a placement but `at` can be a property.
static void add_properties(MapImport *import, Json *placement, const TiledObject *object, const PlacementList *list) {
    TableCursor item = cursor_item((TableCursor){list->list});
    const char *names[PLACEMENT_FIELD_LIMIT + 1] = {NULL};
    uint32_t count = 0;
    for (const Shape *shape = item.shape; shape; shape = shape->base) {
        for (const Field *field = shape->fields; field && field < shape->fields + shape->count; field++) {
            if (strcmp(field->name, "at") == 0) continue;
            if (count < PLACEMENT_FIELD_LIMIT) names[count++] = field->name;
            if (field == list->reference) continue;
            const Json *value = object_field(import, object, field->name, cursor_child(item, field->name));
            if (value) tree_add_copy(&import->sources->arena, placement, field->name, value);
        }
    }
    warn_of_misspelt_properties(import, object, names);
}

static const Json *member_with_text(const Json *source, const char *text) {
    for (uint32_t i = 0; json_is(source, JSON_OBJECT) && i < source->count; i++)
        if (json_string(source->items[i]) == text) return source->items[i];
    return NULL;
}

// Where the class or name that `id` points to is written, so that a renaming can find it.
static const Json *place_of_id(const TiledObject *object, const char *id) {
    const Json *place = NULL;
    for (size_t i = 0; !place && i < COUNT_OF(object->sources); i++) place = member_with_text(object->sources[i], id);
    for (const TiledLayer *layer = object->layer; !place && layer; layer = layer->group)
        place = member_with_text(layer->source, id);
    return place;
}

// False if the object does not belong in this list.
static bool add_placement(MapImport *import, const TiledMap *map, const TiledObject *object, const char *role,
                          const PlacementList *list) {
    Arena *arena = &import->sources->arena;
    const KnownNames known = {list->reference->section, definitions_for(import, list)};
    const Json *named = object_name(import, object, list->reference->name, known);
    bool has_list_role = text_equals_any_case(role, list->role);
    const char *id = has_list_role ? object->name : role;
    if (!named && !has_list_role && !json_get(definitions_for(import, list), id)) return false;
    Json *items = tree_member(arena, import->fields, list->list->name, JSON_ARRAY);
    Json *placement = tree_add(arena, items, NULL, JSON_OBJECT, NULL, object->sources[0]);
    tree_add(arena, placement, list->reference->name, JSON_STRING, named ? named->text : id,
             named ? named : place_of_id(object, id));
    add_object_cell(import, map, placement, "at", object);
    add_properties(import, placement, object, list);
    return true;
}

static void warn_if_nearly_placed(MapImport *import, const TiledObject *object, const char *role) {
    Suggestion suggestion = {.typed = role};
    for (uint32_t i = 0; i < import->layout.placement_count; i++) {
        const Json *definitions = definitions_for(import, &import->layout.placements[i]);
        suggestion_offer(&suggestion, import->layout.placements[i].role);
        if (!json_is(definitions, JSON_OBJECT) || import->comparisons > COMPARISON_LIMIT) continue;
        for (uint32_t j = 0; j < definitions->count; j++) suggestion_offer(&suggestion, definitions->items[j]->key);
        import->comparisons += definitions->count;
    }
    warn_of_misspelt_role(import, object, &suggestion);
}

void import_placements(MapImport *import, const TiledMap *map) {
    EACH(const TiledObject, object, map->objects) {
        if (object->shape == TILED_TEXT) continue;
        const char *role = object_role(import, object, is_definition);
        bool placed = false;
        for (uint32_t i = 0; !placed && i < import->layout.placement_count; i++)
            placed = add_placement(import, map, object, role, &import->layout.placements[i]);
        if (!placed) warn_if_nearly_placed(import, object, role);
    }
}
