// Abilities that are announced in one go and land as their user's next one starts.
#ifndef SAND_TACTICS_RULES_COMBAT_ANNOUNCEMENTS_H
#define SAND_TACTICS_RULES_COMBAT_ANNOUNCEMENTS_H
#include "rulesets/tactics/rules/actions.h"

// Notes an aimed use. It replaces the unit's earlier announcement of that ability.
void tactics_announce(Tactics *tactics, const Firing *firing);

// The action as it would land now, and its aim. NO_TILE if it would not land.
Tile tactics_announced_action(Tactics *tactics, const Announcement *announcement, UnitAction *out);
// The tiles that it would cover if it landed now, as subjects. The caller releases them.
Subjects tactics_announced_tiles(Tactics *tactics, const Announcement *announcement);

void tactics_land_announced(Tactics *tactics, Id id); // one unit's, oldest first
// Every unit's, in the order in which their goes will start. It is for a copy of the state.
void tactics_land_all_announced(Tactics *tactics);

#endif
