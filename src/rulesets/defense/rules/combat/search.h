// Finding units in a range, and the best of them by a priority.
#ifndef SAND_DEFENSE_RULES_COMBAT_SEARCH_H
#define SAND_DEFENSE_RULES_COMBAT_SEARCH_H
#include "rulesets/defense/rules/movement/walkers.h"

// Layers are as in Walker.layer, so a search that leaves out these finds nothing that is concealed.
static inline uint32_t with_concealed(uint32_t layers) {
    return layers | layers << CONCEALED_SHIFT;
}

static inline bool unit_is_in_layers(const Unit *unit, uint32_t layers) {
    return (unit_seen_layer(unit) & layers) != 0;
}

// Replaces Battle.sightings with the active units of a side that have health and are in the ellipse, in id order.
void search_side(Battle *battle, int32_t seat, const Ellipse *ellipse, uint32_t layers);

// Replaces them with the walkers in these watches, which may be a little outside the range, with no `at` and in no
// order.
void search_watches(Battle *battle, const Watch *watches, uint32_t count, uint32_t layers);

typedef struct Aiming {
    Ellipse reach, too_near;
    Priority priority;
    uint32_t layers;
} Aiming;

static ALWAYS_INLINE bool aiming_allows(const Aiming *aiming, Point point) {
    return ellipse_contains(&aiming->reach, point) &&
           (!aiming->too_near.radius || ellipse_side(&aiming->too_near, point) >= 0);
}

// A quick way to the `id` and `at` of the best target in the watches, for any priority but `closest`. The id is 0 if
// there is none. False if it gives up.
bool search_best(Battle *battle, const Watch *watches, uint32_t count, const Aiming *aiming, Sighting *best);

static ALWAYS_INLINE Point sighting_point(const Battle *battle, const Sighting *sighting) {
    return lane_point(&sighting->path->lane, remaining_from_left(battle, sighting->left));
}

// The index of the best of Battle.sightings, of which there is at least one. Ties go to the lower id. Only `closest`
// reads `at`.
uint32_t sightings_best(const Battle *battle, Priority priority, const Ellipse *range);

// Higher is better. For picks, where `closest` need only be good to four places.
Num unit_rank(const Battle *battle, const Unit *unit, Priority priority, Point from);

#endif
