// Reads JSON into structs by their field tables, reporting every problem that it finds.
//
// null is the same as absent. Shorthands and shortcuts in nested structs are expanded before inheritance. A struct's
// maps are all declared before any of its fields is read, so references may point forwards; fields are then read in
// table order.
#ifndef SAND_BASE_LOADER_H
#define SAND_BASE_LOADER_H
#include "base/fields.h"
#include "base/problems.h"

// A struct whose maps are in scope.
typedef struct Scope {
    const Shape *shape;
    const void *object;
    struct Scope *outer;
} Scope;

struct Loader {
    Arena *arena;   // what is loaded lives here; `failed` reports exhausted memory
    Arena *scratch; // freed when loading ends
    Words *words;   // gains new words, unless `frozen`
    bool frozen;    // a snapshot is being read into a finished game
    Problems *problems;
    const Json *root;
    int32_t tick_rate;
    uint32_t revision;   // of the rules that the game is loaded under
    void *context;       // the game being loaded or read into
    struct Scope *scope; // the sections that references can name, innermost first

    const sand_allocator *allocator; // of a state's arrays
    const void *stored_game;         // the same game under the revision that wrote the snapshot
    bool lenient;                    // an item of an array that cannot be read is dropped with a warning
    bool incomplete;                 // a base is missing, so missing fields are not reported
    uint64_t work, work_limit;       // values read and copied, which inheritance multiplies; a limit of 0 is none
    uint64_t offers;                 // candidates tried for suggestions
};

// `object` and `slot` start zeroed. A NULL value gives the defaults. Each returns false after a problem.
bool load_struct(Loader *loader, const Shape *shape, const Json *value, void *object);
bool load_field(Loader *loader, const Field *field, const Json *value, void *slot);

// An item of a FIELD_LIST, which may have been written without its brackets.
static inline const Json *json_item(const Json *list, uint32_t index) {
    return json_is(list, JSON_ARRAY) ? json_at(list, index) : list;
}

const Section *loader_section(const Loader *loader, const char *name); // NULL if there is none in scope
// The definition that a value names, or NULL after a problem with a suggestion.
void *loader_resolve(Loader *loader, const char *section, const Json *value);

// For codecs. Each reports a problem and returns false, unless it says otherwise.
bool loader_wrong_type(Loader *loader, const Json *value, const char *expected); // "expected a list, but found text"
bool loader_spend(Loader *loader, const Json *value, uint64_t work);             // true while within the limit
bool load_scalar(Loader *loader, const Field *field, const Json *value, void *slot); // the types up to FIELD_REF
bool load_array(Loader *loader, const Field *item, const Json *value, Array *array);

#endif
