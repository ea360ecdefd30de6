// Tactics: action points, effects over time, and doors that burn.
#ifndef SAND_TACTICS_MODULE_H
#define SAND_TACTICS_MODULE_H
#include "sim/ruleset.h"

extern const Ruleset tactics_ruleset;

enum {
    TACTICS_TURN_STARTED = FIRST_RULESET_EVENT,
    TACTICS_UNIT_STARTED,
    TACTICS_MOVED,
    TACTICS_ABILITY_USED,
    TACTICS_SPAWNED,
    TACTICS_ROUSED,
    TACTICS_GROUND_LAID,
    TACTICS_GROUND_REMOVED,
    TACTICS_TERRAIN_CHANGED,
    TACTICS_HARVESTED,
};

// The `index` of a `damaged` or `healed` event whose name is a ground's, which an ability may share.
enum { TACTICS_BY_GROUND = 1 };

enum { TACTICS_MOVE = FIRST_COMMAND, TACTICS_USE, TACTICS_HARVEST, TACTICS_END_TURN, TACTICS_TRIGGER };

enum { TACTICS_NO_PATH = FIRST_RULESET_REASON, TACTICS_INSUFFICIENT_POINTS };

#endif
