// Entities as packed arrays, so that a frame with thousands of them makes no object for each.
#include "handle.h"

#include <stdlib.h>

typedef enum ColumnKind { COLUMN_ID, COLUMN_SEAT, COLUMN_WORD, COLUMN_NUMBER, COLUMN_POINT } ColumnKind;

typedef struct EntityColumn {
    const char *name;
    ColumnKind kind;
    size_t offset;
} EntityColumn;

static const EntityColumn columns[] = {
    {"ids", COLUMN_ID, offsetof(sand_entity, id)},
    {"templates", COLUMN_WORD, offsetof(sand_entity, template_name)},
    {"zones", COLUMN_WORD, offsetof(sand_entity, zone)},
    {"actions", COLUMN_WORD, offsetof(sand_entity, action)},
    {"seats", COLUMN_SEAT, offsetof(sand_entity, seat)},
    {"targets", COLUMN_ID, offsetof(sand_entity, target)},
    {"positions", COLUMN_POINT, offsetof(sand_entity, x)},
    {"previous_positions", COLUMN_POINT, offsetof(sand_entity, previous_x)},
    {"facings", COLUMN_POINT, offsetof(sand_entity, facing_x)},
    {"healths", COLUMN_NUMBER, offsetof(sand_entity, health)},
    {"max_healths", COLUMN_NUMBER, offsetof(sand_entity, max_health)},
};

static const GDExtensionVariantType array_types[] = {
    [COLUMN_ID] = GDEXTENSION_VARIANT_TYPE_PACKED_INT64_ARRAY,
    [COLUMN_SEAT] = GDEXTENSION_VARIANT_TYPE_PACKED_INT64_ARRAY,
    [COLUMN_WORD] = GDEXTENSION_VARIANT_TYPE_PACKED_STRING_ARRAY,
    [COLUMN_NUMBER] = GDEXTENSION_VARIANT_TYPE_PACKED_FLOAT64_ARRAY,
    [COLUMN_POINT] = GDEXTENSION_VARIANT_TYPE_PACKED_VECTOR2_ARRAY,
};

static double real_of(const void *field, size_t index) {
    return (double)((const sand_num *)field)[index] / SAND_ONE;
}

static void set_item(const sand_game *game, ColumnKind kind, const void *field, void *array, int64_t index) {
    switch (kind) {
    case COLUMN_ID: *godot.packed_int64_array_operator_index(array, index) = *(const sand_id *)field; break;
    case COLUMN_SEAT: *godot.packed_int64_array_operator_index(array, index) = *(const int32_t *)field; break;
    case COLUMN_NUMBER: *godot.packed_float64_array_operator_index(array, index) = real_of(field, 0); break;
    case COLUMN_WORD: {
        GodotString *empty = godot.packed_string_array_operator_index(array, index); // it holds no memory yet
        *empty = godot_string_new(sand_game_text(game, *(const sand_word *)field));
        break;
    }
    case COLUMN_POINT: {
        float *vector = godot.packed_vector2_array_operator_index(array, index); // the .gdextension asks for `single`
        vector[0] = (float)real_of(field, 0);
        vector[1] = (float)real_of(field, 1);
        break;
    }
    }
}

static sand_result fill_columns(const sand_game *game, const sand_entity *entities, int32_t count, Variant *out) {
    variant_from_type(out, GDEXTENSION_VARIANT_TYPE_DICTIONARY);
    for (const EntityColumn *column = columns; column < columns + sizeof columns / sizeof *columns; column++) {
        Variant *entry = dictionary_entry(out, column->name);
        if (!variant_from_packed(entry, array_types[column->kind], count)) return SAND_ERROR_MEMORY;
        void *array = variant_contents(entry);
        for (int32_t i = 0; i < count; i++)
            set_item(game, column->kind, (const char *)&entities[i] + column->offset, array, i);
    }
    return SAND_OK;
}

sand_result entity_columns(const sand_game *game, sand_state *state, int32_t viewer, Variant *out) {
    const sand_result count = sand_entities(state, viewer, NULL, 0, sizeof(sand_entity));
    if (count < 0) return count;
    sand_entity *entities = calloc((size_t)count + 1, sizeof *entities);
    if (!entities) return SAND_ERROR_MEMORY;
    sand_result result = sand_entities(state, viewer, entities, (uint32_t)count, sizeof *entities);
    if (result >= 0) result = fill_columns(game, entities, count, out);
    free(entities);
    return result;
}
