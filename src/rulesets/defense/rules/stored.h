// The stored form of a battle.
#ifndef SAND_DEFENSE_RULES_STORED_H
#define SAND_DEFENSE_RULES_STORED_H
#include "sim/state.h"

extern const Shape battle_shape, unit_shape;

void battle_settle(State *state);
bool battle_restore(State *state, Problems *problems);

#endif
