// Turns the cause of a refusal into a command's reason and, for a preview, a sentence.
#ifndef SAND_TACTICS_VIEW_REFUSALS_H
#define SAND_TACTICS_VIEW_REFUSALS_H
#include "rulesets/tactics/rules/actions.h"

// A command as far as its check got, which is what an explanation may mention.
typedef struct CheckedCommand {
    const TacticsUnit *unit; // whose go it is, or NULL
    UnitAction *action;      // the ability that it names, or NULL
    Tile tile;               // that it names, or NO_TILE
    int64_t cost;            // in points
} CheckedCommand;

// The reason for a check to return. With `detail`, it also writes `cause` and a sentence, `why`.
Word tactics_refuse(Tactics *tactics, TacticsRefusal refusal, const CheckedCommand *checked, JsonWriter *detail);

#endif
