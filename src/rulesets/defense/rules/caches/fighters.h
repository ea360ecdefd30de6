// What each soldier and hero would otherwise work out again in every tick. Only commands move a post or change a
// formation, so an idle fighter costs one look at this cache.
#ifndef SAND_DEFENSE_RULES_CACHES_FIGHTERS_H
#define SAND_DEFENSE_RULES_CACHES_FIGHTERS_H
#include "rulesets/defense/rules/caches/tracks.h"

enum { FIGHTER_INTERVAL_LIMIT = 4 };

typedef struct FighterCache {
    Id id;
    bool may_have_foe;  // false only if it has none
    bool is_at_rest;    // it is at its station, and stays there until it engages or a command is applied
    bool follows;       // its post moves with a hero, so it is never at rest and its post is never known
    bool is_post_known; // no command has been applied since `post` and `intercept` were checked
    // No enemy that it could block is in its intervals before this tick, while Battle.track_changes is `track_changes`.
    int32_t asleep_until;
    uint32_t interval_count; // may be more than there is room for, and then they are not used
    uint64_t track_changes;

    // Its station is at this offset from the post, in the formation of that template's barracks.
    const Template *formed_by;
    Point offset;

    // Where its foe stands and which way it faces, given that place on that path.
    const Path *foe_path;
    int64_t foe_left;
    Point foe_at;
    bool foe_walks_left;

    // The parts of lanes within `intercept` of `post`.
    Point post;
    Num intercept;
    LaneInterval intervals[FIGHTER_INTERVAL_LIMIT];
} FighterCache;

void fighter_cache_add(Battle *battle, Id fighter); // in id order
void fighter_caches_prune(Battle *battle);          // of those that were removed
void fighter_caches_invalidate(Battle *battle);     // after any command
bool fighter_caches_are_valid(const Battle *battle);

// True only if no enemy that it could block is within its reach.
static inline bool fighter_is_asleep(const Battle *battle, const FighterCache *cache) {
    if (!cache->is_post_known) return false;
    if (!cache->interval_count) return true;
    return cache->asleep_until > battle->moved && cache->track_changes == battle->track_changes;
}

// Where the fighter stands when it has no foe.
Point fighter_station(const Battle *battle, FighterCache *cache, const Unit *fighter);

// Brings FighterCache.foe_at and FighterCache.foe_walks_left up to date.
void fighter_locate_foe(const Battle *battle, FighterCache *cache, const Unit *foe);

// Brings its intervals up to date with the ground that it guards. False if they cannot be used.
bool fighter_has_intervals(const Battle *battle, FighterCache *cache, const Ellipse *ground);

// Replaces Battle.found with the enemies on the ground in the ellipse, and a few just outside it, in no order.
void fighter_search(Battle *battle, FighterCache *cache, const Ellipse *ground);

#endif
