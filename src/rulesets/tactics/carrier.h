// What a run carries into and out of a tactics battle: a squad, with its wounds, its stats and relics as statuses.
#ifndef SAND_TACTICS_CARRIER_H
#define SAND_TACTICS_CARRIER_H
#include "rulesets/tactics/rules/state.h"
#include "sim/loadout.h"

extern const Carrier tactics_carrier;

void tactics_carry_in(Tactics *tactics); // once the level's other units are placed

#endif
