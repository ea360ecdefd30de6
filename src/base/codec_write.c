// Writes structs as the JSON that the loader reads back.
#include "base/codec.h"

static bool struct_is_initial(const Shape *shape, const void *object);

static bool field_is_initial(const Field *field, const void *slot) {
    if (field->flags & FIELD_CACHE) return true;
    switch (field->type) {
    case FIELD_BOOL:
    case FIELD_UNSIGNED:
    case FIELD_CHOICE:
    case FIELD_CHOICES:
    case FIELD_WORD: return slot_unsigned(slot, field->size) == (uint64_t)field->initial;
    case FIELD_INT:
    case FIELD_NUM: return slot_signed(slot, field->size) == field->initial;
    case FIELD_STRUCT: return struct_is_initial(field->shape, slot);
    case FIELD_LIST:
    case FIELD_ARRAY: return !slot_items(slot).count;
    case FIELD_MAP: return !((const Section *)slot)->count;
    case FIELD_SHORTCUT: return true;
    case FIELD_CUSTOM: return codec_is_initial(field, slot);
    default: return slot_is_zero(slot, field->size);
    }
}

static bool struct_is_initial(const Shape *shape, const void *object) {
    for (; shape; shape = shape->base)
        for (uint32_t i = 0; i < shape->count; i++)
            if (!field_is_initial(&shape->fields[i], (const char *)object + shape->fields[i].offset)) return false;
    return true;
}

static void write_choices(JsonWriter *writer, const char *key, const Field *field, uint64_t bits) {
    json_begin_array(writer, key);
    for (uint32_t i = 0; field->choices[i]; i++)
        if ((bits >> i) & 1) json_write_string(writer, NULL, field->choices[i]);
    json_end_array(writer);
}

void json_write_cell(JsonWriter *writer, const char *key, Cell cell) {
    json_begin_array(writer, key);
    json_write_int(writer, NULL, cell.column);
    json_write_int(writer, NULL, cell.row);
    json_end_array(writer);
}

static void write_items(JsonWriter *writer, const char *key, const Words *words, const Field *item, Items items) {
    json_begin_array(writer, key);
    for (uint32_t i = 0; i < items.count; i++)
        write_field(writer, NULL, words, item, items.items + (size_t)item->size * i);
    json_end_array(writer);
}

static void write_section(JsonWriter *writer, const char *key, const Words *words, const Shape *shape,
                          const Section *section) {
    json_begin_object(writer, key);
    for (uint32_t i = 0; i < section->count; i++) {
        const Definition *definition = section_at(section, i);
        write_struct(writer, definition->id, words, shape, definition);
    }
    json_end_object(writer);
}

// The types whose initial value is null.
static void write_nullable(JsonWriter *writer, const char *key, const Words *words, const Field *field,
                           const void *slot) {
    if (field_is_initial(field, slot)) {
        json_write_null(writer, key);
        return;
    }
    switch (field->type) {
    case FIELD_TEXT: json_write_string(writer, key, slot_pointer(slot)); break;
    case FIELD_JSON: json_write_raw(writer, key, slot_pointer(slot), strlen(slot_pointer(slot))); break;
    case FIELD_REF: json_write_string(writer, key, ((const Definition *)slot_pointer(slot))->id); break;
    case FIELD_OPTIONAL: write_struct(writer, key, words, field->shape, slot_pointer(slot)); break;
    default: field->codec->write(writer, key, words, field, slot); break;
    }
}

void write_field(JsonWriter *writer, const char *key, const Words *words, const Field *field, const void *slot) {
    switch (field->type) {
    case FIELD_BOOL: json_write_bool(writer, key, slot_unsigned(slot, field->size) != 0); break;
    case FIELD_INT:
    case FIELD_SECONDS: json_write_int(writer, key, slot_signed(slot, field->size)); break;
    case FIELD_UNSIGNED: json_write_unsigned(writer, key, slot_unsigned(slot, field->size)); break;
    case FIELD_NUM: json_write_num(writer, key, slot_signed(slot, field->size)); break;
    case FIELD_POINT: json_write_point(writer, key, *(const Point *)slot); break;
    case FIELD_CELL: json_write_cell(writer, key, *(const Cell *)slot); break;
    case FIELD_CHOICE: json_write_string(writer, key, field->choices[slot_unsigned(slot, field->size)]); break;
    case FIELD_CHOICES: write_choices(writer, key, field, slot_unsigned(slot, field->size)); break;
    case FIELD_WORD: json_write_string(writer, key, words_text(words, (Word)slot_unsigned(slot, field->size))); break;
    case FIELD_STRUCT: write_struct(writer, key, words, field->shape, slot); break;
    case FIELD_LIST:
    case FIELD_ARRAY: write_items(writer, key, words, field->item, slot_items(slot)); break;
    case FIELD_MAP: write_section(writer, key, words, field->shape, slot); break;
    case FIELD_SHORTCUT: break;
    default: write_nullable(writer, key, words, field, slot); break;
    }
}

void write_members(JsonWriter *writer, const Words *words, const Shape *shape, const void *object) {
    if (shape->base) write_members(writer, words, shape->base, object);
    for (uint32_t i = 0; i < shape->count; i++) {
        const Field *field = &shape->fields[i];
        const void *slot = (const char *)object + field->offset;
        if (field->flags & FIELD_REQUIRED || !field_is_initial(field, slot))
            write_field(writer, field->name, words, field, slot);
    }
}

void write_struct(JsonWriter *writer, const char *key, const Words *words, const Shape *shape, const void *object) {
    json_begin_object(writer, key);
    write_members(writer, words, shape, object);
    json_end_object(writer);
}
