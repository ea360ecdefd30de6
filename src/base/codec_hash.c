// Hashes structs straight from their field tables.
//
// An array of structs is hashed a field at a time, across all its items, so a field's type is looked at once and the
// inner loops are tight. A field that is at its initial value in every item adds nothing. Each field is hashed with
// its name and the results are summed, so the order of a table's rows does not count.
#include "base/codec.h"

#include "base/inline.h"
#include "base/random.h"

#define AT_INITIAL RANDOM_STRIDE // stands for a value that a codec is not asked about

// The same field in each of some items.
typedef struct Column {
    const char *first;
    size_t stride;
    uint32_t count;
} Column;

static Column column_at(Column column, size_t offset) {
    column.first += offset;
    return column;
}

// A field's name, together with those of the structs that it lies in.
static uint64_t field_tag(const Field *field, uint64_t outer) {
    uint64_t name[FIELD_NAME_SIZE / sizeof(uint64_t)];
    memcpy(name, field->name, sizeof name);
    for (size_t i = 0; i < COUNT_OF(name); i++)
        outer = (outer ^ (outer >> 32) ^ little_endian(name[i])) * RANDOM_STRIDE;
    return outer;
}

static inline bool column_differs_at_size(Column column, uint64_t initial, uint32_t size) {
    initial &= UINT64_MAX >> (64 - size * 8);
    UNROLLED
    for (uint32_t i = 0; i < column.count; i++)
        if (slot_unsigned(column.first + column.stride * i, size) != initial) return true;
    return false;
}

static inline bool column_differs(Column column, uint64_t initial, uint32_t size) {
    switch (size) {
    case 1: return column_differs_at_size(column, initial, 1);
    case 2: return column_differs_at_size(column, initial, 2);
    case 4: return column_differs_at_size(column, initial, 4);
    default: return column_differs_at_size(column, initial, 8);
    }
}

static uint64_t word_hash(const Words *words, Word word) {
    return word < words->entries.count ? words->entries.items[word].hash : 0;
}

static uint64_t reference_hash(const void *slot) {
    const Definition *definition = slot_pointer(slot);
    return definition ? definition->hash : 0;
}

typedef enum ColumnReader { AS_UNSIGNED, AS_SIGNED, AS_WORD, AS_REFERENCE } ColumnReader;

// Inlined for each reader and size. It fills the hasher's block in runs, as hasher_add would one by one.
static inline void add_values(Hasher *hasher, const Words *words, Column column, ColumnReader reader, uint32_t size) {
    while (column.count) {
        if (hasher->count == HASHER_BLOCK) hasher_fold(hasher);
        uint32_t room = HASHER_BLOCK - hasher->count, run = column.count < room ? column.count : room;
        uint64_t *out = hasher->block + hasher->count;
        UNROLLED
        for (uint32_t i = 0; i < run; i++) {
            const char *slot = column.first + column.stride * i;
            if (reader == AS_UNSIGNED) out[i] = slot_unsigned(slot, size);
            if (reader == AS_SIGNED) out[i] = (uint64_t)slot_signed(slot, size);
            if (reader == AS_WORD) out[i] = word_hash(words, (Word)slot_unsigned(slot, size));
            if (reader == AS_REFERENCE) out[i] = reference_hash(slot);
        }
        hasher->count += run;
        column.count -= run;
        if (column.count) column.first += column.stride * run;
    }
}

static void add_numbers(Hasher *hasher, Column column, bool has_sign, uint32_t size) {
    if (size == 8) {
        add_values(hasher, NULL, column, AS_UNSIGNED, 8);
    } else if (size == 4) {
        add_values(hasher, NULL, column, has_sign ? AS_SIGNED : AS_UNSIGNED, 4);
    } else if (size == 1 && !has_sign) {
        add_values(hasher, NULL, column, AS_UNSIGNED, 1);
    } else {
        add_values(hasher, NULL, column, has_sign ? AS_SIGNED : AS_UNSIGNED, size);
    }
}

// Whole ticks hash alike, whether or not the field can hold a fraction. Those with one are negated to keep them apart.
static void add_ticks(Hasher *hasher, const Field *field, Column column) {
    for (uint32_t i = 0; i < column.count; i++) {
        int64_t ticks = slot_signed(column.first + column.stride * i, field->size);
        if (field->flags & FIELD_EXACT) ticks = ticks % NUM_ONE ? -ticks : ticks / NUM_ONE;
        hasher_add(hasher, (uint64_t)ticks);
    }
}

static void hash_shape(Hasher *hasher, const Words *words, const Shape *shape, Column column);
static void hash_column(Hasher *hasher, const Words *words, const Field *field, Column column);

static void hash_section(Hasher *hasher, const Words *words, const Shape *shape, const Section *section) {
    hasher_add(hasher, section->count);
    for (uint32_t i = 0; i < section->count; i++) {
        const Definition *definition = section_at(section, i);
        hasher_add(hasher, definition->hash);
        hasher_add(hasher, definition->data_hash);
        hash_struct(hasher, words, shape, definition);
    }
}

static bool slot_is_empty(const Field *field, const void *slot) {
    switch (field->type) {
    case FIELD_LIST:
    case FIELD_ARRAY: return !slot_items(slot).count;
    case FIELD_MAP: return !((const Section *)slot)->count;
    case FIELD_CUSTOM: return codec_is_initial(field, slot);
    default: return slot_is_zero(slot, field->size);
    }
}

// A value that is more than one number.
static void hash_compound(Hasher *hasher, const Words *words, const Field *field, const void *slot) {
    bool empty = slot_is_empty(field, slot);
    hasher_add(hasher, !empty);
    if (empty) return;
    switch (field->type) {
    case FIELD_TEXT:
    case FIELD_JSON: hasher_add(hasher, hash_text(slot_pointer(slot))); break;
    case FIELD_OPTIONAL: hash_struct(hasher, words, field->shape, slot_pointer(slot)); break;
    case FIELD_MAP: hash_section(hasher, words, field->shape, slot); break;
    default: {
        Items items = slot_items(slot);
        hasher_add(hasher, items.count);
        hash_column(hasher, words, field->item, (Column){items.items, field->item->size, items.count});
    }
    }
}

static void hash_custom(Hasher *hasher, const Words *words, const Field *field, Column column) {
    const Codec *codec = field->codec;
    bool one_word = !codec->is_initial && field->size == sizeof(uint64_t);
    for (uint32_t i = 0; i < column.count; i++) {
        const char *slot = column.first + column.stride * i;
        if (!codec->hashes_initial &&
            (one_word ? !slot_unsigned(slot, sizeof(uint64_t)) : codec_is_initial(field, slot))) {
            hasher_add(hasher, AT_INITIAL);
        } else {
            codec->hash(hasher, words, field, slot);
        }
    }
}

static void hash_column(Hasher *hasher, const Words *words, const Field *field, Column column) {
    switch (field->type == FIELD_CUSTOM && field->codec->hashed_as ? field->codec->hashed_as : field->type) {
    case FIELD_BOOL:
    case FIELD_UNSIGNED:
    case FIELD_CHOICE:
    case FIELD_CHOICES: add_numbers(hasher, column, false, field->size); break;
    case FIELD_INT:
    case FIELD_NUM: add_numbers(hasher, column, true, field->size); break;
    case FIELD_SECONDS: add_ticks(hasher, field, column); break;
    case FIELD_POINT:
    case FIELD_CELL:
        add_numbers(hasher, column, true, field->size / 2);
        add_numbers(hasher, column_at(column, field->size / 2), true, field->size / 2);
        break;
    case FIELD_WORD: add_values(hasher, words, column, AS_WORD, sizeof(Word)); break;
    case FIELD_REF: add_values(hasher, words, column, AS_REFERENCE, sizeof(void *)); break;
    case FIELD_STRUCT: hash_shape(hasher, words, field->shape, column); break;
    case FIELD_CUSTOM: hash_custom(hasher, words, field, column); break;
    case FIELD_SHORTCUT: break;
    default:
        for (uint32_t i = 0; i < column.count; i++)
            hash_compound(hasher, words, field, column.first + column.stride * i);
    }
}

static bool column_is_used(const Hasher *hasher, const Field *field, Column column) {
    switch (field->type) {
    case FIELD_SHORTCUT: return false;
    case FIELD_SECONDS:
        return column_differs(column, (uint64_t)field_ticks(field, field->initial, hasher->tick_rate), field->size);
    case FIELD_POINT:
    case FIELD_CELL:
        return column_differs(column, 0, field->size / 2) ||
               column_differs(column_at(column, field->size / 2), 0, field->size / 2);
    case FIELD_LIST:
    case FIELD_ARRAY:
    case FIELD_MAP:
    case FIELD_CUSTOM:
        for (uint32_t i = 0; i < column.count; i++)
            if (!slot_is_empty(field, column.first + column.stride * i)) return true;
        return false;
    default: return column_differs(column, (uint64_t)field->initial, field->size);
    }
}

// Uses the hasher as scratch space, which keeps nested content off the stack.
static uint64_t sum_members(Hasher *hasher, const Words *words, const Shape *shape, Column column, uint64_t outer) {
    uint64_t sum = shape->base ? sum_members(hasher, words, shape->base, column, outer) : 0;
    for (uint32_t i = 0; i < shape->count + (shape->other_keys != NULL); i++) {
        const Field *field = i < shape->count ? &shape->fields[i] : shape->other_keys;
        if (field->flags & (FIELD_UNHASHED | FIELD_CACHE)) continue;
        Column values = column_at(column, field->offset);
        if (field->type == FIELD_STRUCT) {
            sum += sum_members(hasher, words, field->shape, values, field_tag(field, outer));
        } else if (column_is_used(hasher, field, values)) {
            hasher->count = 0;
            hasher_add(hasher, field_tag(field, outer));
            hash_column(hasher, words, field, values);
            sum += hasher_finish(hasher);
        }
    }
    return sum;
}

static void hash_shape(Hasher *hasher, const Words *words, const Shape *shape, Column column) {
    uint64_t before = hasher_finish(hasher), sum = sum_members(hasher, words, shape, column, 0);
    hasher->count = 0;
    hasher_add(hasher, before);
    hasher_add(hasher, sum);
}

void hash_structs(Hasher *hasher, const Words *words, const Shape *shape, const void *objects, uint32_t count) {
    hash_shape(hasher, words, shape, (Column){objects, shape->size, count});
}

void hash_struct(Hasher *hasher, const Words *words, const Shape *shape, const void *object) {
    hash_structs(hasher, words, shape, object, 1);
}

void hash_field(Hasher *hasher, const Words *words, const Field *field, const void *slot) {
    hash_column(hasher, words, field, (Column){slot, 0, 1});
}
