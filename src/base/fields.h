// Field tables. One table per struct drives loading, validation, the JSON Schema, the reference, snapshots and the
// hash; hot loops use the structs directly. A field's name is its permanent tag, and a field at its initial value is
// neither stored nor hashed, so adding one changes no snapshot and no hash.
#ifndef SAND_BASE_FIELDS_H
#define SAND_BASE_FIELDS_H
#include "base/help.h"
#include "base/json.h"
#include "base/words.h"

#include <assert.h>
#include <string.h>

enum { DEFINITION_LIMIT = 65535 }; // in one section

// Immutable items, laid out like the start of an Array.
#define LIST(Type)         \
    struct {               \
        Type const *items; \
        uint32_t count;    \
    }

typedef const char *Text;
typedef LIST(Text) Texts;

typedef struct Cell {
    int32_t column, row;
} Cell;

void json_write_cell(JsonWriter *writer, const char *key, Cell cell); // [column, row]

// The first member of everything that has an id. It brings the fields `name`, `view` and `data`.
typedef struct Definition {
    const char *id;
    Word word;
    uint32_t index;     // in its section
    uint64_t hash;      // of the id
    const char *name;   // or NULL; outside the hash
    const char *view;   // JSON text or NULL; outside the hash
    const char *data;   // JSON text or NULL
    uint64_t data_hash; // of the data's value, however it is spelt
    const Json *source; // after inheritance; valid only while the game loads
    bool incomplete;    // its base could not be found
} Definition;

// Definitions by id, in authored order.
typedef struct Section {
    void *items;
    uint32_t count;
    uint32_t stride;
    const uint32_t *by_word; // the order of the items by word
} Section;

static inline void *section_at(const Section *section, uint32_t index) {
    return (char *)section->items + (size_t)section->stride * index;
}

void *section_find(const Section *section, Word word); // NULL if absent

typedef enum FieldType {
    FIELD_BOOL,     // bool
    FIELD_INT,      // a signed integer of any size
    FIELD_UNSIGNED, // an unsigned one; a uint64_t with no bounds takes any value
    FIELD_NUM,      // Num
    FIELD_SECONDS,  // a signed integer of ticks. `initial` and the bounds are Nums of seconds
    FIELD_POINT,    // Point, written [x, y]; within COORDINATE_LIMIT unless bounds are given
    FIELD_CELL,     // Cell, written [column, row]
    FIELD_CHOICE,   // an enum or integer: the index of one of `choices`, in any letter case
    FIELD_CHOICES,  // an unsigned integer: a bit for each of `choices` that is listed
    FIELD_TEXT,     // const char *
    FIELD_WORD,     // Word: any name, such as a trait
    FIELD_JSON,     // const char *: any JSON value, as text
    FIELD_REF,      // a pointer to a definition in `section`, or NULL; written as its id
    FIELD_STRUCT,   // a `shape`, in place; its defaults apply when it is absent
    FIELD_OPTIONAL, // a pointer to a `shape`, or NULL when absent
    FIELD_LIST,     // LIST of `item`. One item that is not a list may be written without the brackets
    FIELD_MAP,      // Section of `shape`, which starts with a Definition
    FIELD_ARRAY,    // in a state: ARRAY of `item`, which holds no array itself
    FIELD_SHORTCUT, // no storage: short for the same value in each field named in `choices`
    FIELD_CUSTOM,   // `codec` does the work
} FieldType;

enum {
    FIELD_REQUIRED = 1,  // must be given, and a list or map must not be empty
    FIELD_WHOLE = 2,     // a Num with no fraction
    FIELD_ONE_TICK = 4,  // seconds that come to at least one tick; with FIELD_EXACT, 0 stands for one
    FIELD_INHERITS = 8,  // a map whose definitions may have a `base`
    FIELD_UNHASHED = 16, // content that decides no rule
    FIELD_CACHE = 32,    // an array that is copied with its state, and neither stored nor hashed
    FIELD_DRAWN = 64,    // a map file may supply it, so the schema does not require it
    FIELD_EXACT = 128,   // seconds that are not rounded to whole ticks: the member is a Num of ticks
};

typedef struct Loader Loader;
typedef struct Shape Shape;
typedef struct Codec Codec;

enum { FIELD_NAME_SIZE = 24 };

// The surroundings of a field that is not written, from which its default may follow. Any of them may be NULL.
typedef struct Surroundings {
    const Json *own, *inherited; // the map that would hold it, and the same map in its base
    const Json *rules;           // the game's
} Surroundings;

typedef struct Field {
    char name[FIELD_NAME_SIZE]; // in place and padded with zeros, so that the hash reads it as three numbers
    FieldType type;
    uint32_t offset, size;
    Help help; // one line; content only
    uint32_t flags;
    int64_t initial;            // the default
    int64_t min, max;           // both 0: from 0 up to NUM_LIMIT, a day, or what the integer holds
    const char *const *choices; // ends with NULL
    const char *section;        // the name of a FIELD_MAP in an enclosing struct
    const Shape *shape;
    const struct Field *item; // with no name, offset 0 and the item's size
    const Codec *codec;
    const void *detail; // for the codec
    // For a number whose default depends on other fields: where an edit that adds or multiplies starts.
    Num (*implied)(const struct Field *field, const Surroundings *around);
} Field;

// {"range", FIELD_NUM, AT(Ranged, range), "How far it reaches.", .max = COORDINATE_LIMIT}
#define AT(Struct, member) .offset = offsetof(Struct, member), .size = sizeof(((Struct *)0)->member)
// {"points", FIELD_LIST, AT(Path, points), "Its corners, in order.", ITEMS(Point, FIELD_POINT)}
#define ITEMS(Type, ...)                          \
    .item = &(const Field) {                      \
        .size = sizeof(Type), .type = __VA_ARGS__ \
    }
#define SHAPE_OF(Struct, table) .size = sizeof(Struct), .fields = (table), .count = COUNT_OF(table)

struct Shape {
    const char *name; // unique in a ruleset; names it in the schema and the reference
    Help help;
    size_t size;
    const Field *fields;
    uint32_t count;
    const Shape *base;     // of the struct's first member, whose fields it also has
    const char *shorthand; // the field that a value other than a map stands for
    // Optional: a FIELD_CUSTOM that is given, as a map, the keys that no field has. Its `item` describes their values.
    const Field *other_keys;
    // Rewrites the value before it is read; NULL after a problem.
    const Json *(*prepare)(Loader *loader, const Json *value);
    // Runs once the fields have loaded without a problem: checks across fields, and derived members. Definitions that
    // it refers to may not have been read yet.
    void (*finish)(Loader *loader, const Json *value, void *object);
};

extern const Shape definition_shape; // name, view and data

const Field *shape_field(const Shape *shape, const char *name); // in it or its bases; NULL if absent
const Field *shape_shorthand(const Shape *shape);               // NULL if it has none
bool shape_prepares(const Shape *shape);                        // it or a base has `prepare`
void shape_offer(const Shape *shape, Suggestion *suggestion);   // its fields' names

typedef struct Bounds {
    int64_t min, max;
} Bounds;

Bounds field_bounds(const Field *field); // with the defaults filled in; a `max` of 0 is the default one
int64_t field_ticks(const Field *field, Num seconds, int32_t tick_rate);
int32_t choice_find(const char *const *choices, const char *text); // in any letter case; -1 if absent

// Integers of 1, 2, 4 or 8 bytes.
static inline uint64_t slot_unsigned(const void *slot, uint32_t size) {
    uint8_t one;
    uint16_t two;
    uint32_t four;
    uint64_t eight;
    switch (size) {
    case 1: memcpy(&one, slot, 1); return one;
    case 2: memcpy(&two, slot, 2); return two;
    case 4: memcpy(&four, slot, 4); return four;
    default:
        assert(size == 8);
        memcpy(&eight, slot, 8);
        return eight;
    }
}

static inline int64_t slot_signed(const void *slot, uint32_t size) {
    uint64_t sign = UINT64_C(1) << (size * 8 - 1);
    return (int64_t)((slot_unsigned(slot, size) ^ sign) - sign);
}

static inline const void *slot_pointer(const void *slot) {
    const void *pointer;
    memcpy(&pointer, slot, sizeof pointer);
    return pointer;
}

// The items of a list or an array.
typedef LIST(char) Items;

static inline Items slot_items(const void *slot) {
    Items items = {slot_pointer(slot), 0};
    memcpy(&items.count, (const char *)slot + offsetof(Items, count), sizeof items.count);
    return items;
}

void slot_set(void *slot, uint32_t size, uint64_t value);
void slot_set_pointer(void *slot, const void *pointer);
bool slot_is_zero(const void *slot, size_t size);

#endif
