// A place on the map.
#ifndef SAND_DEFENSE_RULES_MOVEMENT_SPOT_H
#define SAND_DEFENSE_RULES_MOVEMENT_SPOT_H
#include "rulesets/defense/content/content.h"

// With a path, it is also a place on that path, which is where an enemy summoned there starts.
typedef struct Spot {
    Point at;
    const Path *path; // or NULL
    Num remaining;    // the distance from it to the path's exit
} Spot;

#endif
