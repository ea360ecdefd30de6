// One step of a battle, and many.
#ifndef SAND_DEFENSE_RULES_TICK_H
#define SAND_DEFENSE_RULES_TICK_H
#include "rulesets/defense/content/content.h"

void tick_bake(DefenseGame *game, Loader *loader);
void battle_advance(State *state, uint32_t ticks);

#endif
