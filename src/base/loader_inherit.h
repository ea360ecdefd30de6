// Shorthands, shortcuts and inheritance, as rewrites of a document. The loader and edits share them.
#ifndef SAND_BASE_LOADER_INHERIT_H
#define SAND_BASE_LOADER_INHERIT_H
#include "base/loader.h"

enum { BYTES_PER_WORK = 32 }; // of what is loaded, for Loader.work

// The value with the shape's own shorthand and shortcuts written out. NULL if memory ran out.
const Json *loader_expand(Loader *loader, const Shape *shape, const Json *value);

// False for one item that is written without the list's brackets, such as a point. `item` may be NULL.
bool lists_items(const Field *item, const Json *value);

typedef struct Heir {
    const Json *source; // with all that it inherits, and no `base`
    struct Heir *base;  // or NULL
    uint32_t index;     // in the map
    uint32_t depth;
    bool resolving;
    bool broken; // a problem in its chain of bases was reported
} Heir;

// The members of one map, each resolved at most once.
typedef struct Family {
    Loader *loader;
    const Shape *shape;
    const Json *map;
    Heir *heirs;
} Family;

bool family_start(Family *family, Loader *loader, const Shape *shape, const Json *map); // false if memory ran out
Heir *family_resolve(Family *family, uint32_t index); // NULL if memory or the loader's work ran out

// Ends the last problem with the map's key that is nearest to what was typed.
void loader_suggest_key(Loader *loader, const Json *map, const char *typed);
// Ends the last problem with where an unknown field belongs, the name nearest to it, or else the shape's fields.
void loader_hint_field(Loader *loader, const Shape *shape, const Suggestion *suggestion);
bool loader_may_offer(Loader *loader, uint32_t candidates); // false once suggestions have cost too much

#endif
