// Heroes: experience, levels, skills and orders.
#ifndef SAND_DEFENSE_RULES_COMBAT_HEROES_H
#define SAND_DEFENSE_RULES_COMBAT_HEROES_H
#include "rulesets/defense/rules/units/unit.h"

void heroes_start(Battle *battle);
bool hero_has_earned_level(const Unit *hero); // and is yet to be given it
void hero_set_xp(Battle *battle, Unit *hero, Num xp);
void hero_gain_xp(Battle *battle, Id id, Num damage);
void heroes_grow(Battle *battle);

Word move_hero_check(State *state, const Command *command, JsonWriter *detail);
void move_hero_commit(State *state, const Command *command);
Word spend_point_check(State *state, const Command *command, JsonWriter *detail);
void spend_point_commit(State *state, const Command *command);

#endif
