// Reads JSON into structs by their field tables, reporting every problem that it finds.
//
// null is the same as absent. Shorthands and shortcuts in nested structs are expanded before inheritance. A struct's
// maps are all declared before any of its fields is read, so references may point forwards; fields are then read in
// table order.
#ifndef SAND_BASE_LOADER_H
#define SAND_BASE_LOADER_H
#include "base/fields.h"
#include "base/problems.h"

struct Loader {
    Arena *arena;   // what is loaded lives here; `failed` reports exhausted memory
    Arena *scratch; // freed when loading ends
    Words *words;   // gains new words, unless `frozen`
    bool frozen;    // a snapshot is being read into a finished game
    Problems *problems;
    const Json *root;
    int32_t tick_rate;
    void *context;       // the game being loaded or read into
    struct Scope *scope; // the sections that references can name, innermost first
};

// `object` and `slot` start zeroed. A NULL value gives the defaults. Each returns false after a problem.
bool load_struct(Loader *loader, const Shape *shape, const Json *value, void *object);
bool load_field(Loader *loader, const Field *field, const Json *value, void *slot);

const Section *loader_section(const Loader *loader, const char *name); // NULL if there is none in scope
// The definition that a value names, or NULL after a problem with a suggestion.
void *loader_resolve(Loader *loader, const char *section, const Json *value);

#endif
