// The parts of a run's loadout that every ruleset carries alike. Each does nothing outside a run.
#ifndef SAND_ABILITY_CARRYING_H
#define SAND_ABILITY_CARRYING_H
#include "ability/describe/describe.h"
#include "sim/loadout.h"

void carry_resources_in(State *battle); // adds them to what the level has given seat 0
void carry_resources_out(State *battle, Loadout *loadout);
void carry_relics_in(State *battle, Id bearer); // for ever, and with no event

// For rules text: a sentence for each ability, and for a status each of its modifiers too.
void say_each_ability(AbilityDescriber *describer, const Abilities *abilities);
void say_relic(const Game *game, const Status *status, Buffer *out);

#endif
