// The commands that build, change and sell towers.
#ifndef SAND_DEFENSE_RULES_TOWERS_H
#define SAND_DEFENSE_RULES_TOWERS_H
#include "rulesets/defense/rules/units/lifecycle.h"

// The tower that a command names by slot, cell, position or entity, or the reason that there is none.
Word tower_named(const Battle *battle, const Command *command, Unit **tower, JsonWriter *detail);

// Puts a tower, free of charge, on the nearest place within `reach` of the arrival's spot. NULL if there is none.
Unit *tower_place_near(Battle *battle, const UnitSpawn *arrival, Num reach);
void tower_complete_sale(Battle *battle, Unit *tower);
void tower_vacate(Battle *battle, const Unit *tower); // frees its slot or its cells

Command build_command(const Battle *battle, uint32_t place, const Template *template); // an index into Battle.slots
Command build_command_at(Point point, const Template *template);                       // among areas
Word build_check(State *state, const Command *command, JsonWriter *detail);
void build_commit(State *state, const Command *command);
Word upgrade_check(State *state, const Command *command, JsonWriter *detail);
void upgrade_commit(State *state, const Command *command);
Word sell_check(State *state, const Command *command, JsonWriter *detail);
void sell_commit(State *state, const Command *command);
Word set_priority_check(State *state, const Command *command, JsonWriter *detail);
void set_priority_commit(State *state, const Command *command);
Word buy_ability_check(State *state, const Command *command, JsonWriter *detail);
void buy_ability_commit(State *state, const Command *command);

#endif
