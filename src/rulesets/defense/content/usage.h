// The kinds of subject in tower defence and what its words may need, for the check of ability/usage.h.
#ifndef SAND_DEFENSE_CONTENT_USAGE_H
#define SAND_DEFENSE_CONTENT_USAGE_H
#include "rulesets/defense/content/content.h"

// The roles come first.
enum {
    DEFENSE_ENEMIES = 1 << ROLE_ENEMY,
    DEFENSE_TOWERS = 1 << ROLE_TOWER,
    DEFENSE_SOLDIERS = 1 << ROLE_SOLDIER,
    DEFENSE_HEROES = 1 << ROLE_HERO,
    DEFENSE_PROJECTILES = 1 << ROLE_PROJECTILE,
    DEFENSE_POINTS = 1 << ROLE_COUNT,
    DEFENSE_BODIES = DEFENSE_POINTS << 1,
    DEFENSE_LEVELS = DEFENSE_POINTS << 2,

    DEFENSE_ENTITIES = DEFENSE_POINTS - 1,
    DEFENSE_LIVING = DEFENSE_ENEMIES | DEFENSE_SOLDIERS | DEFENSE_HEROES,
};

enum {
    DEFENSE_NEEDS_VICTIM = FIRST_RULESET_NEED,
    DEFENSE_NEEDS_RANGE = FIRST_RULESET_NEED << 1,
    DEFENSE_NEEDS_RANKS = FIRST_RULESET_NEED << 2,
    DEFENSE_NEEDS_ATTACK = FIRST_RULESET_NEED << 3,

    DEFENSE_GIVES_VICTIM = DEFENSE_NEEDS_VICTIM | NEEDS_IF_TARGET,
};

extern const UsageRules defense_usage;

// For Usage.refine.
void defense_damage_usage(Usage *usage, const void *argument);

#endif
