// The cache that lets towers sleep: each one's reach baked into stretches of lane, and the tick when it next has work.
#ifndef SAND_DEFENSE_RULES_COMBAT_SENTRIES_H
#define SAND_DEFENSE_RULES_COMBAT_SENTRIES_H
#include "rulesets/defense/rules/units.h"

// Adds, updates or retires the unit's sentry, and wakes it. Safe while the sentries are being walked by index.
void sentry_refresh(Battle *battle, const Unit *unit);

// The first tick in which a walker, going on as it is, could be in its reach. Later than the present.
int32_t sentry_next_sighting(Battle *battle, const Sentry *sentry, const Unit *unit);

// Brings forward the sleepers whom walkers on stirred tracks may reach sooner.
void sentries_hear_stirs(Battle *battle);
void sentries_wake_all(Battle *battle);
void sentries_tidy(Battle *battle); // drops what is retired; call it between stages

// A modifier that reads the battle may have changed the range since it was baked.
static inline bool sentry_is_baked(const Battle *battle, const Sentry *sentry, Num range) {
    return sentry->baked_range == range && !battle->state.plain;
}

#endif
