// The stages in which units attack, and projectiles fly.
#ifndef SAND_DEFENSE_RULES_COMBAT_ATTACKS_H
#define SAND_DEFENSE_RULES_COMBAT_ATTACKS_H
#include "rulesets/defense/rules/combat/search.h"

void melee_attack(Battle *battle);
void ranged_attack(Battle *battle);
void projectiles_fly(Battle *battle);
// `number` is that of the attack. A free shot flies `angle` degrees anticlockwise of where it is aimed.
void projectile_launch(Battle *battle, Id shooter, uint32_t number, const FoundUnit *target, Num angle);

#endif
