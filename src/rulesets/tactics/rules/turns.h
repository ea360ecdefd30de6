// Turns and goes, and the points and moves that pay for what a unit does.
#ifndef SAND_TACTICS_RULES_TURNS_H
#define SAND_TACTICS_RULES_TURNS_H
#include "rulesets/tactics/rules/goes/goes.h"

// Lower for an actor whose go comes later in a turn.
uint64_t tactics_go_order_key(Tactics *tactics, const TacticsUnit *unit);

// Ends every command: plays on until a unit has points or moves to spend, or the game is decided.
void tactics_advance_to_next_choice(Tactics *tactics);

#endif
