// Control: the walking time that enemies lose to slows, holds, blockers and being moved back.
#ifndef SAND_DEFENSE_ANALYSIS_CONTROL_H
#define SAND_DEFENSE_ANALYSIS_CONTROL_H
#include "rulesets/defense/analysis/tally.h"

bool level_may_have_control(const DefensePlan *plan, const DefenseGame *game); // that lasts, and so needs samples
void control_sample(const Analyser *analyser, void *notes, State *state);      // as Analysis.each_second

#endif
