// What a run carries into and out of a tactics battle: a squad, with its wounds, its stats and relics as statuses.
#ifndef SAND_TACTICS_CARRIER_H
#define SAND_TACTICS_CARRIER_H
#include "rulesets/tactics/rules/state.h"
#include "sim/loadout.h"

extern const Carrier tactics_carrier;

// In a run, a level's actors of seat 0 only mark where the squad stands.
static inline bool placement_is_for_squad(const UnitPlacement *placement) {
    return placement->seat == 0 && placement->template->actor;
}

void tactics_carry_in(Tactics *tactics); // once the level's other units are placed

#endif
