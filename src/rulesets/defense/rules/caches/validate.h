// Checks every cache of a battle against what it stands for, in builds with assertions.
#ifndef SAND_DEFENSE_RULES_CACHES_VALIDATE_H
#define SAND_DEFENSE_RULES_CACHES_VALIDATE_H
#include "rulesets/defense/rules/battle.h"

// Call it at the end of a step. It does its work in one step of every few. With NDEBUG it does not exist.
void caches_validate(Battle *battle);

#endif
