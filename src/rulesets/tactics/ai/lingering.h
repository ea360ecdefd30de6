// What a unit's statuses have still to do to it. No trial runs so far ahead, so this is read from their abilities.
#ifndef SAND_TACTICS_AI_LINGERING_H
#define SAND_TACTICS_AI_LINGERING_H
#include "rulesets/tactics/rules/state.h"

// In points of health: healing is above 0 and damage below.
Num tactics_statuses_benefit(Tactics *tactics, const TacticsUnit *unit);

#endif
