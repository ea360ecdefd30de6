// JSON documents: a strict reader, trees that share unchanged parts, and a writer.
#ifndef SAND_BASE_JSON_H
#define SAND_BASE_JSON_H
#include "base/num.h"
#include "base/text.h"

enum { DEPTH_LIMIT = 64 };                // nesting of a document, of includes and of inheritance
#define DOCUMENT_LIMIT ((size_t)64 << 20) // bytes in a pack or a content file
#define STORED_LIMIT ((size_t)1 << 30)    // bytes in a snapshot or a recording

typedef enum JsonType { JSON_NULL, JSON_FALSE, JSON_TRUE, JSON_NUMBER, JSON_STRING, JSON_ARRAY, JSON_OBJECT } JsonType;

typedef struct Position {
    uint32_t line, column; // from 1, in characters; 0 when unknown
} Position;

// A value. Trees are immutable, so an edited one shares whatever did not change. `parent`, `key` and `index` say
// where a value was written, even once it is inherited or merged elsewhere, so that a problem points at its source.
typedef struct Json {
    JsonType type;
    uint32_t count; // items of an array or object; bytes of text
    union {
        const char *text;                // a string, or a number as written; UTF-8 with no NUL inside
        const struct Json *const *items; // in written order
    };
    const char *key;           // set in an object's member
    const struct Json *parent; // NULL at the root
    const uint32_t *by_key;    // in a large object, the order of its items by key
    uint32_t index;            // in the parent
    uint32_t source;           // which file, for a caller that reads several
    Position at, key_at;
} Json;

struct Problems;

// NULL after reporting a problem. Accepts a BOM; refuses repeated keys, bad UTF-8 and nesting past the limit.
const Json *json_parse(Arena *arena, const char *text, size_t size, uint32_t source, struct Problems *problems);

// These accept NULL or the wrong type, and then find nothing.
const Json *json_get(const Json *object, const char *key); // in log n
const Json *json_at(const Json *array, uint32_t index);
uint32_t json_count(const Json *container); // its items or members; 0 for anything else
const char *json_string(const Json *value);
bool json_is(const Json *value, JsonType type);
bool json_num(const Json *value, Num *out);           // a number, in quotes or not
bool json_unsigned(const Json *value, uint64_t *out); // a whole number of up to 64 bits, in quotes or not
bool json_equal(const Json *a, const Json *b);        // numbers by value, objects in any order
const char *json_type_name(JsonType type);            // for messages: "a list", "a map", "text"
void json_print_path(const Json *value, Buffer *out); // where it was written: templates."odd id".upgrades[0]

// Building. Each returns NULL if the arena fails, or if it is given NULL where it needs a value.
// A new value takes its key, parent and positions from `place`, which may be NULL.
Json *json_new(Arena *arena, JsonType type, const char *text, const Json *place); // text is copied
Json *json_new_num(Arena *arena, Num value, const Json *place);
// Gives an array or object its items, which are copied as pointers; those of an object have keys.
// Returns the later of two items with one key, or NULL.
const Json *json_set_items(Arena *arena, Json *container, const Json *const *items, uint32_t count);
const Json *json_with(Arena *arena, const Json *object, const char *key, const Json *value); // adds or replaces
const Json *json_without(Arena *arena, const Json *object, const char *key);
const Json *json_merge_patch(Arena *arena, const Json *target, const Json *patch); // RFC 7386; target may be NULL

// For readers of other formats, whose objects may still hold a key twice.
uint32_t json_index(const Json *object, const char *key); // of the first such member; the count if there is none
// Reports each member whose key an earlier one has. False if there is any.
bool json_check_keys(const Json *object, struct Problems *problems);

// Writes one document, placing the commas. In each call `key` is NULL except inside an object.
typedef struct JsonWriter {
    Buffer *out;
    bool pretty; // indented, for people
    bool after_value;
    uint32_t depth;
} JsonWriter;

void json_begin_object(JsonWriter *writer, const char *key);
void json_end_object(JsonWriter *writer);
void json_begin_array(JsonWriter *writer, const char *key);
void json_end_array(JsonWriter *writer);
void json_write_null(JsonWriter *writer, const char *key);
void json_write_bool(JsonWriter *writer, const char *key, bool value);
void json_write_int(JsonWriter *writer, const char *key, int64_t value);
void json_write_unsigned(JsonWriter *writer, const char *key, uint64_t value);
void json_write_num(JsonWriter *writer, const char *key, Num value);
void json_write_point(JsonWriter *writer, const char *key, Point point);       // [x, y]
void json_write_hash(JsonWriter *writer, const char *key, uint64_t hash);      // 16 hex digits, in quotes
void json_write_string(JsonWriter *writer, const char *key, const char *text); // always valid UTF-8; NULL is null
void json_write_raw(JsonWriter *writer, const char *key, const char *json, size_t size); // already valid JSON
void json_write_value(JsonWriter *writer, const char *key, const Json *value);

#endif
