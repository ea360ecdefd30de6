// Shots with `flight: free`, which fly in a straight line and hit what is in their way.
#ifndef SAND_DEFENSE_RULES_COMBAT_FREE_SHOTS_H
#define SAND_DEFENSE_RULES_COMBAT_FREE_SHOTS_H
#include "rulesets/defense/rules/units/unit.h"

// A unit that a shot has hit or passed over, and so cannot hit again.
typedef struct ShotMark {
    Id shot, unit;
    uint32_t next; // a cache: the shot's next mark, as an index plus one
} ShotMark;

Num volley_angle(const Attack *attack, int32_t index, int32_t count); // in degrees, of one of that many shots
// Sends a new shot along `way`, turned anticlockwise by that many degrees.
void free_shot_aim(Battle *battle, Unit *shot, Point way, Num angle);
bool free_shot_fly(Battle *battle, Unit *shot); // for one step; false once its flight is over

void shot_marks_prune(Battle *battle); // drops those of shots that have gone, and links the rest
void shot_marks_tidy(Battle *battle);  // the same, but only once the work is in proportion to what it may free

#endif
