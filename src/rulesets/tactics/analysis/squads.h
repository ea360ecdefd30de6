// The search for seat 0's best squad under a level's budget, and for a unit that leaves the others no place in it.
#ifndef SAND_TACTICS_ANALYSIS_SQUADS_H
#define SAND_TACTICS_ANALYSIS_SQUADS_H
#include "lab/search/turns/stages.h"

// Adds the table `squads`, each unit's worth and any finding to the level's report.
void tactics_search_squads(TurnSearch *turns);

#endif
