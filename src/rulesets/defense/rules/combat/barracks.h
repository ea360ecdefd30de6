// Barracks: a tower's soldiers and a hero's companions, their formation and their replacement.
#ifndef SAND_DEFENSE_RULES_COMBAT_BARRACKS_H
#define SAND_DEFENSE_RULES_COMBAT_BARRACKS_H
#include "rulesets/defense/rules/units/unit.h"

// An empty place in a barracks' formation, and the tick in which a new soldier fills it.
typedef struct PendingRespawn {
    Id owner;
    int32_t place, due;
} PendingRespawn;

// Brings a new or upgraded barracks up to strength.
void barracks_staff(Battle *battle, Unit *owner, bool is_new);
void barracks_order(Battle *battle, const Unit *owner);   // sends its soldiers to their stations
void barracks_disband(Battle *battle, const Unit *owner); // removes them
void barracks_lose(Battle *battle, const Unit *soldier);  // schedules a replacement for one that is removed
void barracks_respawn(Battle *battle);                    // spawns the replacements that are due

// The tower or hero in whose formation it stands, or NULL.
static inline const Unit *fighter_barracks(const Battle *battle, const Unit *fighter) {
    const Unit *owner = fighter->place ? unit_find(battle, fighter->owner) : NULL;
    return owner && owner->template->barracks ? owner : NULL;
}

static inline bool barracks_follow(const Unit *owner) {
    return owner->template->barracks->follows && owner->template->hero;
}

// What its formation stands round.
static inline Point barracks_centre(const Unit *owner) {
    return barracks_follow(owner) ? owner->position : owner->post;
}

Point fighter_post(const Battle *battle, const Unit *fighter); // the centre of the ground that it guards
Point barracks_offset(const Battle *battle, const Unit *owner, int32_t place); // of a station from the post

Point formation_point(const Battle *battle, Point centre, Num spread, int32_t index, int32_t count);

// Whether a tower's soldiers could rally there, and the point on a lane that they would take.
bool rally_resolve(Battle *battle, const Unit *tower, Point wanted, Point *resolved);

Word set_rally_check(State *state, const Command *command, JsonWriter *detail);
void set_rally_commit(State *state, const Command *command);

#endif
