// What the use of an ability does, apart from its points and the rounds that they stand for.
#ifndef SAND_TACTICS_RULES_COMBAT_USES_H
#define SAND_TACTICS_RULES_COMBAT_USES_H
#include "rulesets/tactics/rules/actions.h"

// Pays an aimed action's resources and starts its cooldown. Then it fires it, announces it, or starts its fight.
void tactics_begin_action(Tactics *tactics, UnitAction *action);
// The same, with the whole fight. It checks nothing, so a bot can try any unit's action on a copy of the state.
void tactics_perform_action(Tactics *tactics, UnitAction *action);

#endif
