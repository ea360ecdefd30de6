// Tower defence.
#ifndef SAND_DEFENSE_MODULE_H
#define SAND_DEFENSE_MODULE_H
#include "sim/ruleset.h"

extern const Ruleset defense_ruleset;

#endif
