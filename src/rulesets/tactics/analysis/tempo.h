// The check that a side's advantage comes from the level, and not from how soon the bots close in.
#ifndef SAND_TACTICS_ANALYSIS_TEMPO_H
#define SAND_TACTICS_ANALYSIS_TEMPO_H
#include "lab/search/turns/stages.h"

// If the report has the finding `side_advantage`, this adds the table `tempo`, and takes back a finding that fails.
void tactics_check_side_advantage(TurnSearch *turns);

#endif
