// Spells. Each is an entity with no position, whose Unit.ranged holds its cooldown. The timer's period is cleared
// once `spell_ready` has been announced.
#ifndef SAND_DEFENSE_RULES_ABILITIES_SPELLS_H
#define SAND_DEFENSE_RULES_ABILITIES_SPELLS_H
#include "rulesets/defense/rules/units/unit.h"

void spells_start(Battle *battle);
void spells_announce(Battle *battle);
int32_t spells_next_ready(const Battle *battle);

int32_t spell_wait(const Battle *battle, const Unit *spell); // ticks until it is off cooldown
bool spell_is_unlocked(const Battle *battle, const Unit *spell);

// An early call shortens the cooldowns of unlocked spells.
void spells_cut(Battle *battle, int32_t ticks);
void spells_describe_cut(const Battle *battle, int32_t ticks, JsonWriter *writer, const char *key);

Word cast_check(State *state, const Command *command, JsonWriter *detail);
void cast_commit(State *state, const Command *command);

#endif
