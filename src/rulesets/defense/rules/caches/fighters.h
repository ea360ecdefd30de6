// What each soldier and hero would otherwise work out again in every tick, and when each next has something to do. One
// that waits at its station, or stands between two blows, costs nothing.
#ifndef SAND_DEFENSE_RULES_CACHES_FIGHTERS_H
#define SAND_DEFENSE_RULES_CACHES_FIGHTERS_H
#include "rulesets/defense/rules/caches/tracks.h"

enum { FIGHTER_INTERVAL_LIMIT = 4 };

typedef struct FighterCache {
    Id id;
    bool is_at_rest;         // it is where it wants to be, and stays there until it is woken
    bool follows;            // its post moves with a hero, so without a foe it is never at rest
    int32_t pair_due;        // it takes no foe before this tick, unless it is woken
    int32_t melee_due;       // likewise, no blow is due in its fight
    int32_t asleep_until;    // no enemy that it would block is in its intervals before this tick
    uint32_t interval_count; // may be more than there is room for, and then they are not used
    Point at;                // its Unit.position, so that a search need not look the unit up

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
bool fighter_caches_are_valid(Battle *battle);

// A fighter that is woken looks again at where it should stand, whom it should block and when it should strike.
void fighter_cache_wake(Battle *battle, FighterCache *cache);
FighterCache *fighter_wake(Battle *battle, const Unit *fighter); // NULL if it was spawned in this step
void fighters_wake_all(Battle *battle);                          // after any command
void fighters_wake_early(Battle *battle);                        // as shooters_wake_early

// After something has happened to an enemy that is blocked.
static inline void melee_disturb(Battle *battle) {
    battle->has_disturbed_melee = true;
    work_expect(battle, WORK_MELEE, 0);
}

// The first tick in which it may start or land a blow.
static inline int32_t unit_next_blow(const Unit *unit) {
    if (!unit->template->melee) return NEVER;
    return unit->melee.lands_at ? unit->melee.lands_at : unit->melee.cooldown.ready_at;
}

// Where the fighter stands when it has no foe.
Point fighter_station(const Battle *battle, FighterCache *cache, const Unit *fighter);

// Brings FighterCache.foe_at and FighterCache.foe_walks_left up to date.
void fighter_locate_foe(const Battle *battle, FighterCache *cache, const Unit *foe);

// Brings its intervals up to date with the ground that it guards. False if they cannot be used, or if that ground is on
// the move.
bool fighter_has_intervals(const Battle *battle, FighterCache *cache, const Ellipse *ground);

#endif
