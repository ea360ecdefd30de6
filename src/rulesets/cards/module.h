// Card games for one to four seats.
#ifndef SAND_CARDS_MODULE_H
#define SAND_CARDS_MODULE_H
#include "sim/ruleset.h"

extern const Ruleset cards_ruleset;

#endif
