// The rules that commands, legal lists, previews and bots share: which abilities are ready, and what they can be aimed
// at.
#ifndef SAND_TACTICS_RULES_ACTIONS_H
#define SAND_TACTICS_RULES_ACTIONS_H
#include "rulesets/tactics/rules/firing.h"
#include "rulesets/tactics/rules/refusals.h"

// One of a unit's activated abilities, with its numbers worked out.
typedef struct UnitAction {
    PendingAbility pending;
    const TacticsAbility *ability;
    int32_t cost, range, min_range;
    TacticsRefusal unready; // why it cannot be used now, whatever its aim; NOT_REFUSED if it can
} UnitAction;

// Gives each ability that `use` can name. Of two with one id, the first hides the second.
bool tactics_next_action(Tactics *tactics, AbilityWalk *walk, bool for_bot, UnitAction *out);
bool tactics_find_action(Tactics *tactics, const TacticsUnit *unit, Word name, UnitAction *out);

// Tests the range and the line of sight.
TacticsRefusal tactics_check_range(const Tactics *tactics, const UnitAction *action, Hex from, Hex hex);
// Aims the action at the hex or its occupant, whichever the ability takes, and tests all but the range.
TacticsRefusal tactics_check_aim(Tactics *tactics, UnitAction *action, Hex hex);
// Whether a unit could be put on the hex, which may be NO_HEX.
TacticsRefusal tactics_check_free(const Tactics *tactics, Hex hex);

static inline bool tactics_in_range(const Tactics *tactics, const UnitAction *action, Hex from, Hex hex) {
    return tactics_check_range(tactics, action, from, hex) == NOT_REFUSED;
}

static inline bool tactics_aim(Tactics *tactics, UnitAction *action, Hex hex) {
    return tactics_check_aim(tactics, action, hex) == NOT_REFUSED;
}

// The command that uses it as it is aimed.
Command tactics_use_command(const Tactics *tactics, const UnitAction *action);
Command tactics_hex_command(const Tactics *tactics, Word kind, Hex hex);

enum { HARVEST_RANGE = 1 };

TacticsUnit *tactics_loot_at(const Tactics *tactics, Hex hex); // the oldest, or NULL
int32_t tactics_harvest_cost(Tactics *tactics, const TacticsUnit *unit, const TacticsUnit *loot);

#endif
