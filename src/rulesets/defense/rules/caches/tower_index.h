// Finding the towers in an area without looking at them all.
#ifndef SAND_DEFENSE_RULES_CACHES_TOWER_INDEX_H
#define SAND_DEFENSE_RULES_CACHES_TOWER_INDEX_H
#include "rulesets/defense/rules/battle.h"

typedef struct TowerIndexEntry {
    uint64_t key; // its band of the map, and then its x
    Id id;
} TowerIndexEntry;

bool tower_index_is_valid(const Battle *battle);

// Pushes as subjects, in no order, those of Battle.towers that are in the ellipse and not being sold.
void tower_index_push(Battle *battle, const Ellipse *area);

static inline void tower_index_invalidate(Battle *battle) {
    battle->tower_index.count = 0;
}

#endif
