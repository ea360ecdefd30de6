// A shooter is one ranged attack of one unit. This cache lets one sleep through its cooldown. For one that never moves
// it also holds the parts of lanes in its range, so that it can sleep until an enemy could reach them.
#ifndef SAND_DEFENSE_RULES_CACHES_SHOOTERS_H
#define SAND_DEFENSE_RULES_CACHES_SHOOTERS_H
#include "rulesets/defense/rules/units/unit.h"

typedef struct ShooterCache {
    Id id;
    int32_t due;      // it has nothing to do before this tick
    int32_t ready_at; // no change among the enemies can wake it before this one; NEVER once it is retired
    uint32_t first_interval, interval_count; // in Battle.intervals
    uint8_t number;                          // of the attack, as template_attack takes it
    bool is_stationary;
    bool is_narrowed; // to the lanes that lie in its attack's direction
    Num baked_range;  // the range that those intervals are for, or -1
} ShooterCache;

// Adds, updates or retires the unit's caches, and wakes them. Safe while the shooters are being walked by index.
void shooter_refresh(Battle *battle, const Unit *unit);

// A tick after the present. No enemy that keeps its speed can be in the unit's range before it.
int32_t shooter_next_wake(Battle *battle, const ShooterCache *cache, const Unit *unit);

void shooters_wake_early(Battle *battle); // those that an enemy which has changed may now reach sooner
void shooters_wake_all(Battle *battle);
void shooters_tidy(Battle *battle); // drops what is retired; call it between stages
bool shooters_are_valid(Battle *battle);

// Whether its intervals can be used. A modifier that reads the battle may have changed its range since they were made.
static inline bool shooter_has_intervals(const Battle *battle, const ShooterCache *cache, Num range) {
    return cache->baked_range == range && !battle->state.plain;
}

#endif
