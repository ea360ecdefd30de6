// Looking things up in field tables and sections.
#include "base/fields.h"

#define DEFAULT_MAX_SECONDS NUM(86400)

static const Field definition_fields[] = {
    {"name", FIELD_TEXT, AT(Definition, name), "What players see it called.", .flags = FIELD_UNHASHED},
    {"view", FIELD_JSON, AT(Definition, view), "Anything for the host, such as art. Outside the hash.",
     .flags = FIELD_UNHASHED},
    {"data", FIELD_JSON, AT(Definition, data), "Anything for the host's own rules. Inside the hash."},
};

const Shape definition_shape = {"definition", "Anything with an id.", SHAPE_OF(Definition, definition_fields)};

void *section_find(const Section *section, Word word) {
    uint32_t low = 0, high = section ? section->count : 0;
    while (low < high) {
        uint32_t middle = low + (high - low) / 2;
        Definition *definition = section_at(section, section->by_word[middle]);
        if (definition->word == word) return definition;
        if (definition->word < word) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return NULL;
}

const Field *shape_field(const Shape *shape, const char *name) {
    for (; shape; shape = shape->base) {
        for (uint32_t i = 0; i < shape->count; i++) {
            const Field *field = &shape->fields[i];
            if (field->name[0] == name[0] && !(field->flags & FIELD_CACHE) && strcmp(field->name, name) == 0)
                return field;
        }
    }
    return NULL;
}

const Field *shape_shorthand(const Shape *shape) {
    for (const Shape *part = shape; part; part = part->base)
        if (part->shorthand) return shape_field(shape, part->shorthand);
    return NULL;
}

bool shape_prepares(const Shape *shape) {
    return shape && (shape->prepare || shape_prepares(shape->base));
}

void shape_offer(const Shape *shape, Suggestion *suggestion) {
    for (; shape; shape = shape->base)
        for (uint32_t i = 0; i < shape->count; i++) suggestion_offer(suggestion, shape->fields[i].name);
}

static int64_t field_default_max(const Field *field) {
    switch (field->type) {
    case FIELD_INT: return INT64_MAX >> (64 - field->size * 8);
    case FIELD_UNSIGNED: return field->size == 8 ? INT64_MAX : (INT64_C(1) << field->size * 8) - 1;
    case FIELD_SECONDS: return DEFAULT_MAX_SECONDS;
    case FIELD_POINT: return COORDINATE_LIMIT;
    case FIELD_CELL: return INT32_MAX;
    default: return NUM_LIMIT;
    }
}

Bounds field_bounds(const Field *field) {
    if (field->type == FIELD_POINT && !field->min && !field->max) return (Bounds){-COORDINATE_LIMIT, COORDINATE_LIMIT};
    return (Bounds){field->min, field->max ? field->max : field_default_max(field)};
}

int64_t field_ticks(const Field *field, Num seconds, int32_t tick_rate) {
    if (field->flags & FIELD_EXACT) return !seconds && field->flags & FIELD_ONE_TICK ? NUM_ONE : seconds * tick_rate;
    int64_t ticks = int_scale(seconds, tick_rate, NUM_ONE, ROUND_NEAREST);
    return field->flags & FIELD_ONE_TICK ? int_max(ticks, 1) : ticks;
}

int32_t choice_find(const char *const *choices, const char *text) {
    for (int32_t i = 0; choices[i]; i++)
        if (text_equals_any_case(choices[i], text)) return i;
    return -1;
}

void slot_set(void *slot, uint32_t size, uint64_t value) {
    uint8_t one = (uint8_t)value;
    uint16_t two = (uint16_t)value;
    uint32_t four = (uint32_t)value;
    switch (size) {
    case 1: memcpy(slot, &one, 1); break;
    case 2: memcpy(slot, &two, 2); break;
    case 4: memcpy(slot, &four, 4); break;
    default: memcpy(slot, &value, 8); break;
    }
}

void slot_set_pointer(void *slot, const void *pointer) {
    memcpy(slot, &pointer, sizeof pointer);
}

bool slot_is_zero(const void *slot, size_t size) {
    const unsigned char *bytes = slot;
    for (size_t i = 0; i < size; i++)
        if (bytes[i]) return false;
    return true;
}
