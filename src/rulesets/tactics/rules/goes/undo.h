// Moves, and taking back those that set nothing off.
#ifndef SAND_TACTICS_RULES_GOES_UNDO_H
#define SAND_TACTICS_RULES_GOES_UNDO_H
#include "rulesets/tactics/rules/state.h"

// Makes a move that has passed its check, and notes whether it can be undone. The go does not end.
void tactics_perform_move(Tactics *tactics, Id id, Tile goal);

bool tactics_can_undo(const Tactics *tactics);
void tactics_undo(Tactics *tactics);

#endif
