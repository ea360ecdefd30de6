// The rules that commands, legal lists, previews and bots share: which abilities are ready, and what they can be aimed
// at.
#ifndef SAND_TACTICS_RULES_ACTIONS_H
#define SAND_TACTICS_RULES_ACTIONS_H
#include "rulesets/tactics/rules/firing.h"

// One of a unit's activated abilities, with its numbers worked out.
typedef struct UnitAction {
    PendingAbility pending;
    const TacticsAbility *ability;
    int32_t cost, range, min_range;
    bool ready; // it is not cooling, its `if` holds and the unit is not disarmed
} UnitAction;

// Gives each ability that `use` can name. Of two with one id, the first hides the second.
bool tactics_next_action(Tactics *tactics, AbilityWalk *walk, bool for_bot, UnitAction *out);
bool tactics_find_action(Tactics *tactics, const TacticsUnit *unit, Word name, UnitAction *out);

bool tactics_in_range(const Tactics *tactics, const UnitAction *action, Hex from, Hex hex); // and in sight
// Chooses the hex or its occupant, whichever the ability takes. False if it takes neither; range is not tested.
bool tactics_aim(Tactics *tactics, UnitAction *action, Hex hex);
// The command that uses it as it is aimed.
Command tactics_use_command(const Tactics *tactics, const UnitAction *action);
Command tactics_hex_command(const Tactics *tactics, Word kind, Hex hex);

TacticsUnit *tactics_loot_at(const Tactics *tactics, Hex hex); // the oldest, or NULL
int32_t tactics_harvest_cost(Tactics *tactics, const TacticsUnit *unit, const TacticsUnit *loot);

#endif
