// Barracks: a tower's soldiers and a hero's companions, their formation and their replacement.
#ifndef SAND_DEFENSE_BARRACKS_H
#define SAND_DEFENSE_BARRACKS_H
#include "defense/units.h"

void barracks_muster(Battle *battle, Unit *owner); // after it is built or upgraded, or as a hero starts
void barracks_disband(Battle *battle, const Unit *owner);
void barracks_lose(Battle *battle, const Unit *soldier);
void barracks_respawn(Battle *battle);

// The centre of the ground that a fighter guards, and where on it the fighter stands.
Point fighter_post(const Battle *battle, const Unit *fighter);
Point fighter_station(const Battle *battle, const Unit *fighter);

Point formation_point(const Battle *battle, Point centre, Num spread, int32_t index, int32_t count);

// Whether a tower's soldiers could rally there, and the point on a lane that they would take.
bool rally_resolve(Battle *battle, const Unit *tower, Point wanted, Point *resolved);

Word set_rally_check(State *state, const Command *command, JsonWriter *detail);
void set_rally_commit(State *state, const Command *command);

#endif
