// Finding units in a range, and the best of them by a priority.
#ifndef SAND_DEFENSE_RULES_COMBAT_SEARCH_H
#define SAND_DEFENSE_RULES_COMBAT_SEARCH_H
#include "rulesets/defense/rules/caches/tracks.h"
#include "rulesets/defense/rules/movement/walkers.h"

typedef struct FoundUnit {
    Id id;
    const Path *path; // of an enemy, with its PathProgress.left
    int64_t left;
    Point at;
} FoundUnit;

// A search finds concealed units only if its layers have been through this.
static inline uint32_t with_concealed(uint32_t layers) {
    return layers | layers << CONCEALED_SHIFT;
}

static inline bool unit_is_in_layers(const Unit *unit, uint32_t layers) {
    return (unit_seen_layer(unit) & layers) != 0;
}

// Replaces Battle.found with the active units of a side that have health and are in the ellipse, in id order.
void search_side(Battle *battle, int32_t seat, const Ellipse *ellipse, uint32_t layers);

// Replaces Battle.found with the enemies in these intervals, in no order and with no `at`. Some may be just out of
// range.
void search_intervals(Battle *battle, const LaneInterval *intervals, uint32_t count, uint32_t layers);

// With fewer, looking at each is quicker than making a grid.
static inline bool players_side_is_large(const Battle *battle) {
    enum { FEW = 32 };
    return battle->fighters.count + (battle_game(battle)->has_tower_health ? battle->towers.count : 0) > FEW;
}

// Each of these drops from Battle.found those that an attack may not touch, and keeps the order of the rest.
void found_keep_qualified(Battle *battle, const Attack *attack, Id attacker, int32_t seat); // by its `where`
void found_keep_in_strip(Battle *battle, const Attack *attack, Point from); // by its `direction`, if it has one

bool strip_contains(const Attack *attack, Point from, Point point); // true for an attack with no `direction`
Box strip_box(const Attack *attack, const Ellipse *reach); // holds all that is both in reach and in its direction
bool attack_is_allowed(Battle *battle, const Attack *attack, const Unit *attacker); // by its `if`

// What the expressions and conditions of an attack are worked out in.
static inline Firing attack_firing(Battle *battle, Id attacker, int32_t seat, Id candidate) {
    return (Firing){
        .state = &battle->state, .self = attacker, .source = attacker, .seat = seat, .candidate = candidate};
}

typedef struct ShotFilter {
    Ellipse reach, too_near;
    Priority priority;
    uint32_t layers;
} ShotFilter;

static ALWAYS_INLINE bool shot_filter_allows(const ShotFilter *filter, Point point) {
    return ellipse_contains(&filter->reach, point) &&
           (!filter->too_near.radius || ellipse_side(&filter->too_near, point) >= 0);
}

// A quick way to the `id` and `at` of the best target in the intervals, for any priority but `closest`. The id is 0 if
// there is none. False if it gives up.
bool search_best(Battle *battle, const LaneInterval *intervals, uint32_t count, const ShotFilter *filter,
                 FoundUnit *best);

// An enemy's targets when the player's side is large: `preferred` if it can still be aimed at, and then the closest.
// Fills in their `id` and `at`, and says how many there are.
uint32_t search_closest(Battle *battle, const Unit *shooter, const Attack *attack, const ShotFilter *filter,
                        Id preferred, FoundUnit *targets);

static ALWAYS_INLINE Point found_point(const Battle *battle, const FoundUnit *candidate) {
    return lane_point(&candidate->path->lane, remaining_from_left(battle, candidate->left));
}

// The index of the best of Battle.found, of which there is at least one. Ties go to the lower id. Only `closest`
// reads `at`.
uint32_t found_best(const Battle *battle, Priority priority, const Ellipse *range);

// Higher is better. For picks, where `closest` need only be good to four places.
Num unit_rank(const Battle *battle, const Unit *unit, Priority priority, Point from);

#endif
