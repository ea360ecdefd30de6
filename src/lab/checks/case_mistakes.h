// Finds the mistakes that would let a case pass whatever the rules do, such as expecting none of a misspelt thing.
#ifndef SAND_LAB_CHECKS_CASE_MISTAKES_H
#define SAND_LAB_CHECKS_CASE_MISTAKES_H
#include "sim/game.h"

// Each reports what it finds as errors.
void case_check_expects_something(const Json *expect, Problems *problems);
// Every `null` in a case's `with` must name something that the patch can remove.
void case_check_removals(const Json *pack, const Json *patch, Problems *problems);
// The events, templates and fields in `expect` must exist. `state` is the played game's, with nothing hidden.
void case_check_names(const Game *game, const Json *expect, const Json *state, Problems *problems);

#endif
