// What field tables drive besides loading: the hash, the stored form and the JSON Schema. A codec supplies all of
// them for a field that no FieldType describes.
#ifndef SAND_BASE_CODEC_H
#define SAND_BASE_CODEC_H
#include "base/hash.h"
#include "base/loader.h"

// Fields at their initial value are left out, references are hashed and written as ids, and words as text.
void hash_struct(Hasher *hasher, const Words *words, const Shape *shape, const void *object);
void hash_structs(Hasher *hasher, const Words *words, const Shape *shape, const void *objects, uint32_t count);
void hash_field(Hasher *hasher, const Words *words, const Field *field, const void *slot);
void write_struct(JsonWriter *writer, const char *key, const Words *words, const Shape *shape, const void *object);
void write_members(JsonWriter *writer, const Words *words, const Shape *shape, const void *object); // in an open object
void write_field(JsonWriter *writer, const char *key, const Words *words, const Field *field, const void *slot);

typedef struct Schema {
    JsonWriter *writer;
    const void *context;       // the ruleset
    struct SchemaQueue *queue; // the entries of $defs, written and waiting
} Schema;

// Each writes the members of a schema, into an object that the caller has begun.
typedef void SchemaBody(Schema *schema, const void *detail);
void schema_field(Schema *schema, const Field *field); // with its help, default and bounds
void schema_shape(Schema *schema, const Shape *shape); // a $ref
// A $ref to the entry of $defs with that name, which `body` writes once, later. The name is static.
void schema_ref(Schema *schema, const char *name, SchemaBody *body, const void *detail);
void schema_map_of(Schema *schema, const Field *values); // an object with any keys
void schema_object(Schema *schema, const Shape *shape);  // its fields, in place
void schema_finish(Schema *schema);                      // writes $defs, and frees the queue

typedef struct SchemaEntry {
    const char *prefix, *name, *suffix;
    SchemaBody *body;
    const void *detail, *context;
} SchemaEntry;

typedef struct SchemaQueue {
    const char *prefix; // keeps the entries of several rulesets apart; or NULL
    ARRAY(SchemaEntry) entries;
} SchemaQueue;

// A slot that is all zero bytes is at its initial value.
struct Codec {
    // Not called for an absent value, unless the field's `initial` is not 0; then `value` is NULL.
    bool (*load)(Loader *loader, const Field *field, const Json *value, void *slot);
    void (*hash)(Hasher *hasher, const Words *words, const Field *field, const void *slot);
    void (*write)(JsonWriter *writer, const char *key, const Words *words, const Field *field,
                  const void *slot);                          // states
    Describer schema;                                         // content
    bool (*is_initial)(const Field *field, const void *slot); // optional: takes the place of the test for zero
    FieldType hashed_as; // in place of `hash`, for one that only loads and writes in its own way
    bool hashes_initial; // `hash` is asked about the initial value too, where another item of a list differs from it
    bool is_number;      // absent, it stands for a number even if `initial` is 0, which an edit may add to or multiply
};

static inline bool codec_is_initial(const Field *field, const void *slot) {
    return field->codec->is_initial ? field->codec->is_initial(field, slot) : slot_is_zero(slot, field->size);
}

#endif
