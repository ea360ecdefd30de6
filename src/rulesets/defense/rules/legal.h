// The commands that a player could send now.
#ifndef SAND_DEFENSE_RULES_LEGAL_H
#define SAND_DEFENSE_RULES_LEGAL_H
#include "sim/state.h"

// Where a command takes a point there are too many to list, so it is offered with a few that make sense.
void battle_list_legal(State *state, int32_t seat, Commands *out);
Id battle_find_named(State *state, const Command *command, ArgumentType argument, Word name);

#endif
