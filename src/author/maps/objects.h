// What the importers of a Tiled map's objects share: an object's role, its properties and its place.
#ifndef SAND_AUTHOR_MAPS_OBJECTS_H
#define SAND_AUTHOR_MAPS_OBJECTS_H
#include "author/maps/maps.h"

enum { COMPARISON_LIMIT = 1000000 }; // in search of misspellings, for one map

// The names that a list property may hold; any other is left out with a warning. Zero allows every name.
typedef struct KnownNames {
    const char *section; // for the warning
    const Json *map;     // has them as its keys; or NULL
} KnownNames;

typedef bool RoleTest(const MapImport *import, const char *word);

// What an object is: its class; or else its name or the class of a layer round it, whichever first passes `is_role`.
// Failing that it is its name. Text has no role, which is "".
const char *object_role(const MapImport *import, const TiledObject *object, RoleTest *is_role);

// A property as the value of a field, with lists, classes and enums written as content writes them. NULL if it is not
// set, or does not fit, which is reported.
const Json *object_field(MapImport *import, const TiledObject *object, const char *name, TableCursor field);
// A property as a list of one or more names or numbers, or NULL.
const Json *object_names(MapImport *import, const TiledObject *object, const char *name, KnownNames known);
// The only such name, or NULL.
const Json *object_name(MapImport *import, const TiledObject *object, const char *name, KnownNames known);

// An enum that is saved as a number, as the name or the list of names that Tiled's project file gives it. Any other
// value, and one that no project explains, is returned as it is.
TiledValue enum_as_names(MapImport *import, TiledValue value);

// `names` ends with NULL.
void warn_of_misspelt_properties(MapImport *import, const TiledObject *object, const char *const *names);
void warn_of_misspelt_role(MapImport *import, const TiledObject *object, const Suggestion *suggestion);

void add_object_cell(MapImport *import, const TiledMap *map, Json *owner, const char *key, const TiledObject *object);

#endif
