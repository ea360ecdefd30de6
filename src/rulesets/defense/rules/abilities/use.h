// The commands that fire an ability on demand: `use`, and the host's `trigger`.
#ifndef SAND_DEFENSE_RULES_ABILITIES_USE_H
#define SAND_DEFENSE_RULES_ABILITIES_USE_H
#include "sim/state.h"

Word use_check(State *state, const Command *command, JsonWriter *detail);
void use_commit(State *state, const Command *command);
Word trigger_check(State *state, const Command *command, JsonWriter *detail);
void trigger_commit(State *state, const Command *command);

#endif
