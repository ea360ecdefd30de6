// Exactly why a command is refused. Several causes share one reason, and a preview gives both.
#ifndef SAND_TACTICS_RULES_REFUSALS_H
#define SAND_TACTICS_RULES_REFUSALS_H
#include "rulesets/tactics/rules/state.h"

typedef enum TacticsRefusal {
    NOT_REFUSED,
    // not_available
    REFUSED_UNKNOWN_ABILITY,
    REFUSED_DISARMED,
    REFUSED_COOLING,
    REFUSED_CONDITION,
    REFUSED_HELD,
    // invalid_target
    REFUSED_NO_TARGET,
    REFUSED_TAKES_NO_TARGET,
    REFUSED_TOO_FAR,
    REFUSED_TOO_NEAR,
    REFUSED_OUT_OF_SIGHT,
    REFUSED_NO_UNIT,
    REFUSED_NO_LOOT,
    REFUSED_BLOCKED,
    REFUSED_OCCUPIED,
    REFUSED_EXCLUDED,
    // Each of these is its own reason.
    REFUSED_NOT_YOUR_TURN,
    REFUSED_NO_PATH,
    REFUSED_TOO_FEW_POINTS,
    TACTICS_REFUSAL_COUNT
} TacticsRefusal;

// A command as far as its check got, which is what an explanation may mention.
typedef struct CheckedCommand {
    const TacticsUnit *unit;       // whose go it is, or NULL
    const TacticsAbility *ability; // or NULL
    Hex hex;                       // that it names, or NO_HEX
    int32_t range, min_range;
    int64_t cost;
} CheckedCommand;

// The reason for a check to return. With `detail`, it also writes `cause` and a sentence, `why`.
Word tactics_refuse(Tactics *tactics, TacticsRefusal refusal, const CheckedCommand *checked, JsonWriter *detail);

#endif
