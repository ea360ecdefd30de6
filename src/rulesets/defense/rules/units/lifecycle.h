// Spawning, changing and removing units, with the caches kept in step.
#ifndef SAND_DEFENSE_RULES_UNITS_LIFECYCLE_H
#define SAND_DEFENSE_RULES_UNITS_LIFECYCLE_H
#include "rulesets/defense/rules/units/unit.h"

typedef struct UnitSpawn {
    const Template *template;
    Spot spot; // an enemy needs a path
    uint64_t key;
    Id owner;
    int32_t seat; // of an object or a projectile; every other role has its side
    int32_t wave;
    int32_t player; // unless it has an owner, whose it shares
} UnitSpawn;

// NULL past the limit or without memory. The caller finishes setting it up, and then announces it.
Unit *unit_spawn(Battle *battle, const UnitSpawn *arrival);
void unit_announce(Battle *battle, const Unit *unit);
void unit_index(Battle *battle, Unit *unit);                                   // enters it in the caches
void unit_join_owner(Battle *battle, Unit *unit);                              // links it to its owner's other children
int32_t units_owned(const Battle *battle, Id owner, const Template *template); // how many of that template it has
void unit_expire_in(Battle *battle, Unit *unit, int32_t ticks);
void unit_modify(Battle *battle, Id id, const Modifiers *modifiers);    // permanently
void unit_scale_health(Battle *battle, const Unit *unit);               // of a new enemy, by the rule `enemy_health`
void unit_become(Battle *battle, Unit *unit, const Template *template); // as in an upgrade
void unit_refresh(Battle *battle, Unit *unit);                          // after its stats or flags may have changed
void unit_deactivate(Battle *battle, Unit *unit, int32_t ticks);        // for that long it neither acts nor is acted on
void unit_fall(Battle *battle, Unit *unit, int32_t ticks, Num health);  // the same, and it returns with that share
void unit_remove(Battle *battle, Unit *unit);

void units_expire(Battle *battle); // lifetimes end, sales complete, and the fallen return
int32_t units_next_expiry(const Battle *battle);
void units_commit(Battle *battle); // enters this step's spawns in the caches, and takes out its removals
void units_purge(Battle *battle);  // frees the room of removed units, which moves the others

static inline bool units_need_committing(const Battle *battle) {
    return battle->removed_roles || battle->first_uncommitted <= battle->state.last_id;
}

#endif
