// How enemies and battles end: kills, leaks, victory and defeat.
#ifndef SAND_DEFENSE_RULES_OUTCOMES_H
#define SAND_DEFENSE_RULES_OUTCOMES_H
#include "rulesets/defense/rules/units.h"

void deaths_resolve(Battle *battle);
void leaks_resolve(Battle *battle);
void bodies_decay(Battle *battle);
void outcome_judge(Battle *battle);

#endif
