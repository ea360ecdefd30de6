// Finds, in a ruleset's tables, the fields of a level that a map can fill.
#include "author/maps/layout.h"

#include "engine/rulesets.h"

static const Field *required_reference(const Shape *shape) {
    for (; shape; shape = shape->base)
        for (const Field *field = shape->fields; field && field < shape->fields + shape->count; field++)
            if (field->type == FIELD_REF && field->flags & FIELD_REQUIRED) return field;
    return NULL;
}

static void add_if_placements(MapLayout *layout, TableCursor list) {
    TableCursor item = cursor_item(list), at = cursor_child(item, "at");
    const Field *reference = required_reference(item.shape);
    bool needs_cell = cursor_is(at, FIELD_CELL) && at.field->flags & FIELD_REQUIRED;
    if (!cursor_is(list, FIELD_LIST) || !reference || !needs_cell) return;
    if (layout->placement_count == PLACEMENT_LIST_LIMIT) return;
    PlacementList *placements = &layout->placements[layout->placement_count++];
    *placements = (PlacementList){list.field, reference};
    size_t length = strlen(list.field->name);
    if (list.field->name[length - 1] == 's') length--;
    memcpy(placements->role, list.field->name, length);
}

MapLayout map_layout_of(const Ruleset *ruleset) {
    TableCursor level = cursor_child(cursor_child(cursor_at_game(ruleset), "levels"), "");
    TableCursor path = cursor_child(cursor_child(level, "paths"), "");
    MapLayout layout = {
        .ruleset = ruleset->name,
        .takes_maps = cursor_child(level, "map").field != NULL,
        .hexagonal = cursor_child(cursor_child(level, "grid"), "stagger").field != NULL,
        .has_lanes = cursor_child(path, "points").field != NULL,
        .has_slots = cursor_child(level, "slots").field != NULL,
        .path = path,
        .has_areas = cursor_child(level, "areas").field != NULL,
        .has_routes = cursor_child(path, "from").field && cursor_child(path, "to").field,
    };
    layout.orthogonal = !layout.hexagonal || cursor_child(cursor_child(level, "grid"), "neighbours").field;
    for (const Shape *shape = level.shape; shape; shape = shape->base)
        for (uint32_t i = 0; i < shape->count; i++)
            add_if_placements(&layout, cursor_child(level, shape->fields[i].name));
    return layout;
}

MapLayout map_layout_fitting(bool hexagonal) {
    for (uint32_t i = 0; ruleset_at(i); i++) {
        MapLayout layout = map_layout_of(ruleset_at(i));
        if (layout.takes_maps && layout.hexagonal == hexagonal) return layout;
    }
    return (MapLayout){.takes_maps = true, .hexagonal = hexagonal, .orthogonal = !hexagonal};
}
