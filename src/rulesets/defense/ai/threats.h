// The enemies that the bot prepares for.
#ifndef SAND_DEFENSE_AI_THREATS_H
#define SAND_DEFENSE_AI_THREATS_H
#include "rulesets/defense/rules/units/unit.h"

enum { THREAT_LIMIT = 24 };

// A group of like enemies on one path.
typedef struct Threat {
    const Template *template;
    const Path *path;
    Num count, health, speed;
    Num reached;   // the health of what splits off it that one great blow would go on to take
    Num interval;  // seconds between them
    Num remaining; // how much of the path they have yet to walk, or NUM_LIMIT for all of it
    Num need;      // the damage that stops them all
    Num weight;    // higher the sooner they come and the more lives they would take
    int32_t wave;
    uint32_t route; // in the forecast, the index of the first threat that has the same way to go
} Threat;

struct Planner;
bool threats_update(const struct Planner *planner); // brings PlannerMemory.threats up to date; true if they changed
Threat threat_of_unit(Battle *battle, const Unit *enemy);
Num enemy_progress(const Battle *battle, const Unit *enemy); // from 0 at its start to 1 at its exit

static inline bool enemy_is_on_field(const Battle *battle, const Unit *unit) {
    return unit->walk.path && unit_is_active(battle, unit);
}

#endif
