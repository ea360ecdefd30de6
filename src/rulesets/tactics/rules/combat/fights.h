// Fights, in which two units strike in turn. A fight is played a strike at a time, so that a forecast can branch and
// merge between strikes.
#ifndef SAND_TACTICS_RULES_COMBAT_FIGHTS_H
#define SAND_TACTICS_RULES_COMBAT_FIGHTS_H
#include "rulesets/tactics/rules/actions.h"

static inline bool tactics_is_fighting(const Tactics *tactics) {
    return tactics->fight.rounds_left > 0;
}

// The action is a weapon, aimed at a unit.
void tactics_start_fight(Tactics *tactics, const UnitAction *action);
// Plays the next strike with all that it sets off, and ends the fight if that was its last.
void tactics_play_strike(Tactics *tactics);
// Plays the rest of the fight, if one is on.
void tactics_finish_fight(Tactics *tactics);

// Of ATTACKER or DEFENDER, which has a weapon, in the fight that is on.
Num tactics_hit_chance(Tactics *tactics, int32_t side);
void tactics_land_hit(Tactics *tactics, int32_t side);

#endif
