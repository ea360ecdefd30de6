// The rules that commands, legal lists, previews and bots share: which abilities are ready, and what they can be aimed
// at.
#ifndef SAND_TACTICS_RULES_ACTIONS_H
#define SAND_TACTICS_RULES_ACTIONS_H
#include "rulesets/tactics/rules/firing.h"

// Exactly why a command is refused. Several causes share one reason, and a preview gives both.
typedef enum TacticsRefusal {
    NOT_REFUSED,
    // not_available
    REFUSED_UNKNOWN_ABILITY,
    REFUSED_DISARMED,
    REFUSED_COOLING,
    REFUSED_CONDITION,
    REFUSED_HELD,
    REFUSED_HALTED,
    REFUSED_NOT_READY,
    REFUSED_NOTHING_TO_UNDO,
    // invalid_target
    REFUSED_NO_TARGET,
    REFUSED_TAKES_NO_TARGET,
    REFUSED_TOO_FAR,
    REFUSED_TOO_NEAR,
    REFUSED_OUT_OF_SIGHT,
    REFUSED_NOT_IN_LINE,
    REFUSED_NO_UNIT,
    REFUSED_NO_LOOT,
    REFUSED_BLOCKED,
    REFUSED_OCCUPIED,
    REFUSED_EXCLUDED,
    // Each of these is its own reason.
    REFUSED_NOT_YOUR_TURN,
    REFUSED_NO_PATH,
    REFUSED_TOO_FEW_POINTS,
    REFUSED_TOO_FEW_MOVES,
    REFUSED_TOO_FEW_RESOURCES,
    TACTICS_REFUSAL_COUNT
} TacticsRefusal;

// One of a unit's activated abilities, with its numbers worked out.
typedef struct UnitAction {
    PendingAbility pending;
    const TacticsAbility *ability;
    int32_t cost; // in points
    int32_t range, min_range;
    TacticsRefusal unready; // why it cannot be used now, whatever its aim; NOT_REFUSED if it can
} UnitAction;

// Gives each ability that `use` can name. Of two with one id, the first hides the second.
bool tactics_next_action(Tactics *tactics, AbilityWalk *walk, bool for_bot, UnitAction *out);
bool tactics_find_action(Tactics *tactics, const TacticsUnit *unit, Word name, UnitAction *out);

// Its whole cost, with the points as the default resource.
Price tactics_action_price(UnitAction *action);
// Whether its user can pay all of the cost. `detail` is NULL or a preview's open object.
TacticsRefusal tactics_check_cost(Tactics *tactics, UnitAction *action, JsonWriter *detail);

// Tests the range and the line of sight.
TacticsRefusal tactics_check_range(const Tactics *tactics, const UnitAction *action, Tile from, Tile tile);
// Aims the action at the tile or its occupant, whichever the ability takes, and tests all but the range.
TacticsRefusal tactics_check_aim(Tactics *tactics, UnitAction *action, Tile tile);
// Whether a unit of that template could be put on the tile, which may be NO_TILE.
TacticsRefusal tactics_check_free(const Tactics *tactics, const TacticsTemplate *template, Tile tile);

static inline bool tactics_in_range(const Tactics *tactics, const UnitAction *action, Tile from, Tile tile) {
    return tactics_check_range(tactics, action, from, tile) == NOT_REFUSED;
}

static inline bool tactics_aim(Tactics *tactics, UnitAction *action, Tile tile) {
    return tactics_check_aim(tactics, action, tile) == NOT_REFUSED;
}

// The command that uses it as it is aimed.
Command tactics_use_command(const Tactics *tactics, const UnitAction *action);
Command tactics_tile_command(const Tactics *tactics, Word kind, Tile tile);
// The same command, naming the unit if turns are by side.
Command tactics_command_for(const Tactics *tactics, Id id, Command command);

void tactics_queue_harvest_abilities(Tactics *tactics, const TacticsUnit *loot, const TacticsUnit *harvester);

enum { HARVEST_RANGE = 1 };

TacticsUnit *tactics_loot_at(const Tactics *tactics, Tile tile); // the oldest, or NULL
int32_t tactics_harvest_cost(Tactics *tactics, const TacticsUnit *unit, const TacticsUnit *loot);

#endif
