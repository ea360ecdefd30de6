// Variants and `--set`: edits of a pack. They are made before inheritance is resolved, but can see inherited values.
#ifndef SAND_ENGINE_PACKS_EDITS_H
#define SAND_ENGINE_PACKS_EDITS_H
#include "base/codec.h"

struct Ruleset;

typedef enum EditOperation { EDIT_SET, EDIT_ADD, EDIT_MUL } EditOperation;

typedef struct Edit {
    const char *text;        // the path as written
    LIST(const char *) path; // NULL stands for *
    EditOperation operation;
    const Json *value;
    const Json *origin; // where it was written; NULL for an argument
} Edit;

typedef struct Variant {
    Definition definition;
    LIST(char) edits; // only checked here; they are applied from the document
} Variant;

extern const Shape variant_shape;
extern const Codec edit_codec; // checks an edit, and stores nothing

// If the field is a cost, the resource that a bare number in it stands for: `cost: 3` is short for {gold: 3}.
// Otherwise NULL. Either argument may be NULL.
const char *cost_shorthand(const struct Ruleset *ruleset, const Field *field);

// These work in the loader's scratch arena, and return false or NULL after a problem.
bool edit_parse(Loader *loader, const char *text, const Json *origin, Edit *out);
bool edit_read(Loader *loader, const Json *value, Edit *out); // text, or {path, set|add|mul}
const Json *edit_apply(Loader *loader, const Shape *shape, const Json *pack, const Edit *edit);
const Json *edits_apply(Loader *loader, const Shape *shape, const Json *pack, const Json *edits); // a list or one
const Json *variant_apply(Loader *loader, const Shape *shape, const Json *pack, const char *id);

#endif
