// A bot's look around: where the active unit can stand, and the way to what it is after. Harmful ground counts as a
// longer way, and so does a door, by the time that it takes to break.
#ifndef SAND_TACTICS_AI_SURVEY_H
#define SAND_TACTICS_AI_SURVEY_H
#include "rulesets/tactics/ai/worth.h"
#include "rulesets/tactics/rules/actions.h"

typedef struct Survey {
    Tactics *tactics;
    const Unit *unit;
    Outlook outlook;
    Hex goal;    // an enemy, loot or a goal's hex; NO_HEX if there is no way to any
    Hex advance; // how far to go towards it in this go; the unit's own hex to stay
    Hex closer;  // one step on, for a unit that is in range and could pay for an attack, yet has no good shot
} Survey;

// Fills `stands` with the hexes that it can afford, the best way first, and `approaches` with those ways.
Survey tactics_survey(Tactics *tactics, const Unit *unit);
void tactics_end_survey(Tactics *tactics);

static inline const Approach *tactics_approach(const Tactics *tactics, Hex hex) {
    return &tactics->approaches.items[hex];
}

Num tactics_standing_harm(Tactics *tactics, const Unit *unit, Hex hex); // in each round
// The furthest hex on the surveyed way to a stand that `move`, which takes its own way, reaches as safely.
Hex tactics_waypoint(const Survey *survey, Hex stand);

Num tactics_loot_worth(const Survey *survey, const Unit *loot);
int32_t tactics_reach(Action *action); // how far from a unit its user can be

#endif
