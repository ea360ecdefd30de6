// What each soldier and hero would otherwise work out again in every tick. Only commands move a post or
// change a formation, so one that is idle costs a glance at its stance.
#ifndef SAND_DEFENSE_RULES_COMBAT_STANCES_H
#define SAND_DEFENSE_RULES_COMBAT_STANCES_H
#include "rulesets/defense/rules/units.h"

void stance_add(Battle *battle, Id fighter); // in id order
void stances_prune(Battle *battle);
void stances_unsettle(Battle *battle); // after any command

// No enemy can be within its reach.
static inline bool stance_is_quiet(const Battle *battle, const Stance *stance) {
    return stance->is_post_known &&
           (!stance->watch_count || (stance->quiet_until > battle->moved && stance->stirs == battle->stirs));
}

// Where the fighter stands when it has no foe.
Point stance_station(const Battle *battle, Stance *stance, const Unit *fighter);

// Brings Stance.foe_at and Stance.foe_walks_left up to date.
void stance_locate_foe(const Battle *battle, Stance *stance, const Unit *foe);

// Replaces Battle.sightings with the enemies on the ground in the ellipse, and a few just outside it, in no order.
void stance_look_out(Battle *battle, Stance *stance, const Ellipse *ground);

#endif
