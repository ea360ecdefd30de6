// The kinds of subject in tactics and what its words may need, for the check of ability/usage.h.
#ifndef SAND_TACTICS_CONTENT_USAGE_H
#define SAND_TACTICS_CONTENT_USAGE_H
#include "rulesets/tactics/content/content.h"

enum {
    TACTICS_UNITS = 1 << 0, // and tiles with one on them
    TACTICS_EMPTY_TILES = 1 << 1,
    TACTICS_LOOT = 1 << 2,
    TACTICS_LEVELS = 1 << 3,

    TACTICS_TILES = TACTICS_UNITS | TACTICS_EMPTY_TILES,
    TACTICS_ON_THE_MAP = TACTICS_TILES | TACTICS_LOOT,
};

enum {
    TACTICS_NEEDS_VICTIM = FIRST_RULESET_NEED,
    TACTICS_NEEDS_TILE = FIRST_RULESET_NEED << 1,   // to look round
    TACTICS_NEEDS_HEALTH = FIRST_RULESET_NEED << 2, // of its owner
    TACTICS_NEEDS_ACTOR = FIRST_RULESET_NEED << 3,
};

extern const UsageRules tactics_usage;

#endif
