// The best of those that a search has found.
#include "rulesets/defense/rules/caches/tracks.h"
#include "rulesets/defense/rules/combat/search.h"
#include "rulesets/defense/rules/movement/walkers.h"

#include <assert.h>

static uint32_t closest(const Battle *battle, const Ellipse *range) {
    const FoundUnit *found = battle->found.items;
    uint32_t best = 0;
    Wide least = ellipse_measure(range, found[0].at);
    for (uint32_t i = 1; i < battle->found.count; i++) {
        const Wide measure = ellipse_measure(range, found[i].at);
        const int order = wide_compare(measure, least);
        if (order > 0 || (order == 0 && found[i].id > found[best].id)) continue;
        best = i;
        least = measure;
    }
    return best;
}

// The first or the last on its path. Enemies tie if their `left`s round to the same `remaining`, so it finds the
// extreme `left`, and then the lowest id among those that tie with it.
static uint32_t furthest(const Battle *battle, bool from_exit) {
    const FoundUnit *found = battle->found.items;
    const uint32_t count = battle->found.count;
    int64_t least = found[0].left, most = least;
    for (uint32_t i = 1; i < count; i++) {
        least = int_min(least, found[i].left);
        most = int_max(most, found[i].left);
    }
    const Num remaining = remaining_from_left(battle, from_exit ? most : least);
    const LaneInterval tie = lane_interval_of(battle, 0, (Stretch){remaining, remaining});
    uint64_t best = UINT64_MAX; // an id in the high half and an index in the low, so that the least is the lowest id
    for (uint32_t i = 0; i < count; i++) {
        const bool ties = interval_contains(&tie, found[i].left);
        const uint64_t entry = ties ? (uint64_t)found[i].id << 32 | i : UINT64_MAX;
        best = entry < best ? entry : best;
    }
    return (uint32_t)best;
}

static uint32_t healthiest(const Battle *battle, int64_t sign) {
    const FoundUnit *found = battle->found.items;
    uint32_t best = 0;
    Num most = INT64_MIN;
    for (uint32_t i = 0; i < battle->found.count; i++) {
        const Num health = sign * unit_find(battle, found[i].id)->health;
        if (health < most || (health == most && found[i].id > found[best].id)) continue;
        best = i;
        most = health;
    }
    return best;
}

uint32_t found_best(const Battle *battle, Priority priority, const Ellipse *range) {
    assert(battle->found.count > 0);
    if (battle->found.count == 1) return 0;
    if (priority == PRIORITY_CLOSEST) return closest(battle, range);
    if (priority == PRIORITY_FIRST || priority == PRIORITY_LAST) return furthest(battle, priority == PRIORITY_LAST);
    return healthiest(battle, priority == PRIORITY_STRONGEST ? 1 : -1);
}

Num unit_rank(const Battle *battle, const Unit *unit, Priority priority, Point from) {
    if (priority == PRIORITY_STRONGEST) return unit->health;
    if (priority == PRIORITY_WEAKEST) return -unit->health;
    if (priority != PRIORITY_CLOSEST && unit->walk.path)
        return priority == PRIORITY_FIRST ? -walker_remaining(battle, unit) : walker_remaining(battle, unit);
    const Ellipse around = battle_ellipse(battle, from, 0);
    return -ellipse_distance(&around, unit_position(battle, unit));
}
