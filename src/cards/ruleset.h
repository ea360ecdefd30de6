// Card battles for two seats.
#ifndef SAND_CARDS_RULESET_H
#define SAND_CARDS_RULESET_H
#include "sim/ruleset.h"

extern const Ruleset cards_ruleset;

#endif
