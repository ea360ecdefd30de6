// Where a snapshot's towers stand in a level that may have been edited since.
#ifndef SAND_DEFENSE_RULES_STORED_TOWERS_H
#define SAND_DEFENSE_RULES_STORED_TOWERS_H
#include "rulesets/defense/rules/battle.h"

// A tower is stored with its position and with the number of its slot or square, and an edit can renumber those. This
// makes the two agree again, and warns of a tower that has to move. Battle.slots must be empty, and is left so.
void towers_find_sites(Battle *battle, Problems *problems);

#endif
