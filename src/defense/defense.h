// Tower defence.
#ifndef SAND_DEFENSE_DEFENSE_H
#define SAND_DEFENSE_DEFENSE_H
#include "sim/ruleset.h"

extern const Ruleset defense_ruleset;

#endif
