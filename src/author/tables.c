// Walks a ruleset's field tables along a path.
#include "author/tables.h"

#include "engine/rulesets.h"

#include <stdlib.h>

const Ruleset *ruleset_of_pack(const Json *pack) {
    const char *name = json_string(json_get(pack, "ruleset"));
    return name ? ruleset_find(name) : NULL;
}

static TableCursor cursor_at_field(const Field *field) {
    bool is_struct = field && (field->type == FIELD_STRUCT || field->type == FIELD_OPTIONAL);
    return (TableCursor){field, is_struct ? field->shape : NULL, false};
}

TableCursor cursor_at_game(const Ruleset *ruleset) {
    return (TableCursor){.shape = ruleset ? ruleset->game_shape : NULL};
}

bool cursor_is(TableCursor cursor, FieldType type) {
    return cursor.field && cursor.field->type == type;
}

TableCursor cursor_item(TableCursor cursor) {
    return cursor_is(cursor, FIELD_LIST) ? cursor_at_field(cursor.field->item) : cursor;
}

TableCursor cursor_child(TableCursor cursor, const char *segment) {
    if (cursor_is(cursor, FIELD_MAP)) return (TableCursor){.shape = cursor.field->shape, .is_definition = true};
    if (cursor_is(cursor, FIELD_LIST)) {
        // A list of one item may be written without its brackets, so a path may go straight to the item's fields.
        TableCursor item = cursor_item(cursor);
        return segment_index(segment) != UINT32_MAX ? item : cursor_child(item, segment);
    }
    const Field *field = shape_field(cursor.shape, segment);
    if (!field && cursor.is_definition) field = shape_field(&definition_shape, segment);
    return cursor_at_field(field);
}

const char *cursor_shorthand(TableCursor cursor) {
    const Field *field = cursor.shape ? shape_shorthand(cursor.shape) : NULL;
    return field ? field->name : NULL;
}

uint32_t segment_index(const char *segment) {
    enum { MOST_DIGITS = 9 };
    size_t digits = strspn(segment, "0123456789");
    if (!digits || digits > MOST_DIGITS || segment[digits]) return UINT32_MAX;
    return (uint32_t)strtoul(segment, NULL, 10);
}
