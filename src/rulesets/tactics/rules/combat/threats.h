// The tiles that a unit could strike in its next go, as the board stands.
#ifndef SAND_TACTICS_RULES_COMBAT_THREATS_H
#define SAND_TACTICS_RULES_COMBAT_THREATS_H
#include "rulesets/tactics/rules/state.h"

typedef void ThreatVisitor(void *context, Tile tile);

// Calls the visitor once for each such tile, in rising order. It uses Tactics.search, and so the visitor may not. Each
// tile and aim that is tried comes off `work`; false, with no call made, if that runs out.
bool tactics_visit_threats(Tactics *tactics, const TacticsUnit *unit, int64_t *work, ThreatVisitor *visit,
                           void *context);

#endif
