// What a ruleset's levels can take from a map. It is read from the level's field table, so a ruleset that declares
// such fields can be drawn in Tiled with no code here.
#ifndef SAND_AUTHOR_MAPS_LAYOUT_H
#define SAND_AUTHOR_MAPS_LAYOUT_H
#include "author/tables.h"

// A list in the level whose items need a reference to a definition and a cell `at`, such as `units`.
typedef struct PlacementList {
    const Field *list;
    const Field *reference;
    char role[FIELD_NAME_SIZE]; // the class in Tiled: the list's name in the singular
} PlacementList;

enum { PLACEMENT_LIST_LIMIT = 8 };

typedef struct MapLayout {
    const char *ruleset;
    bool takes_maps;  // the level has `map`
    bool hexagonal;   // its `grid` has `stagger`
    bool orthogonal;  // its `grid` has no `stagger`, or has `neighbours` too
    bool has_lanes;   // its `paths` have `points`
    bool has_slots;   // it has `slots`
    TableCursor path; // one of its `paths`
    bool has_areas;   // it has `areas`
    bool has_routes;  // its `paths` have `from` and `to`
    PlacementList placements[PLACEMENT_LIST_LIMIT];
    uint32_t placement_count;
} MapLayout;

MapLayout map_layout_of(const Ruleset *ruleset);
// For a game whose ruleset is not known here: that of the first one that takes a map of this orientation.
MapLayout map_layout_fitting(bool hexagonal);

#endif
