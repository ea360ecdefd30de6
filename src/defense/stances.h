// What each soldier and hero would otherwise work out again in every tick. An entry holds its question beside its
// answer, so nothing has to tell it of a change.
#ifndef SAND_DEFENSE_STANCES_H
#define SAND_DEFENSE_STANCES_H
#include "defense/units.h"

void stance_add(Battle *battle, Id fighter); // in id order
void stances_prune(Battle *battle);

// Where the fighter stands when it has no foe.
Point stance_station(const Battle *battle, Stance *stance, const Unit *fighter);

// Brings Stance.foe_at and Stance.foe_walks_left up to date.
void stance_locate_foe(const Battle *battle, Stance *stance, const Unit *foe);

// Replaces Battle.sightings with the enemies on the ground in the ellipse, and a few just outside it, in no order.
void stance_look_out(Battle *battle, Stance *stance, const Ellipse *ground);

#endif
