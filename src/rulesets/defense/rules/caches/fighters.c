// The caches of soldiers and heroes. A plain battle trusts none of them.
#include "rulesets/defense/rules/caches/fighters.h"

#include "rulesets/defense/rules/combat/barracks.h"
#include "rulesets/defense/rules/combat/blocking.h"

void fighter_cache_add(Battle *battle, Id fighter) {
    const Unit *unit = unit_find(battle, fighter), *owner = fighter_barracks(battle, unit);
    FighterCache *cache = BATTLE_PUSH(battle, battle->fighter_caches);
    if (!cache) return;
    *cache = (FighterCache){
        .id = fighter, .follows = owner && barracks_follow(owner), .at = unit->position, .intercept = -1};
    fighter_cache_wake(battle, cache);
}

void fighter_caches_prune(Battle *battle) {
    uint32_t kept = 0;
    EACH(const FighterCache, cache, battle->fighter_caches)
        if (unit_find(battle, cache->id)) battle->fighter_caches.items[kept++] = *cache;
    battle->fighter_caches.count = kept;
}

void fighter_cache_wake(Battle *battle, FighterCache *cache) {
    cache->is_at_rest = false;
    cache->pair_due = cache->melee_due = 0;
    work_expect(battle, WORK_FIGHTER_MOTION, 0);
    work_expect(battle, WORK_PAIRING, 0);
    work_expect(battle, WORK_MELEE, 0);
}

FighterCache *fighter_wake(Battle *battle, const Unit *fighter) {
    FighterCache *caches = battle->fighter_caches.items;
    uint32_t place;
    LOWER_BOUND(place, battle->fighter_caches.count, caches[place].id < fighter->id);
    if (place == battle->fighter_caches.count || caches[place].id != fighter->id) return NULL;
    fighter_cache_wake(battle, &caches[place]);
    return &caches[place];
}

void fighters_wake_all(Battle *battle) {
    EACH(FighterCache, cache, battle->fighter_caches) fighter_cache_wake(battle, cache);
}

void fighters_wake_early(Battle *battle) {
    EACH(FighterCache, cache, battle->fighter_caches) {
        if (cache->asleep_until <= battle->first_change_at) continue;
        assert(cache->interval_count <= FIGHTER_INTERVAL_LIMIT);
        cache->asleep_until = lane_intervals_wake(battle, cache->intervals, cache->interval_count, cache->asleep_until);
        cache->pair_due = (int32_t)int_min(cache->pair_due, cache->asleep_until);
        work_expect(battle, WORK_PAIRING, cache->pair_due);
    }
}

Point fighter_station(const Battle *battle, FighterCache *cache, const Unit *fighter) {
    const Unit *owner = fighter_barracks(battle, fighter);
    if (!owner) return fighter->post;
    if (cache->formed_by != owner->template || battle->state.plain) {
        cache->formed_by = owner->template;
        cache->offset = barracks_offset(battle, owner, fighter->place);
    }
    return point_offset(barracks_centre(owner), cache->offset.x, cache->offset.y);
}

void fighter_locate_foe(const Battle *battle, FighterCache *cache, const Unit *foe) {
    const int64_t left = walker_left(battle, foe);
    if (cache->foe_path == foe->walk.path && cache->foe_left == left && !battle_is_maze(battle) && !battle->state.plain)
        return;
    cache->foe_path = foe->walk.path;
    cache->foe_left = left;
    cache->foe_at = walker_position(battle, foe);
    cache->foe_walks_left = walker_heading(battle, foe).x < 0;
}

bool fighter_has_intervals(const Battle *battle, FighterCache *cache, const Ellipse *ground) {
    if (battle_is_maze(battle) || battle->state.plain) return false;
    if (!point_equals(cache->post, ground->centre)) {
        cache->post = ground->centre;
        cache->intercept = -1;
        cache->asleep_until = 0;
        if (cache->follows) return false;
    }
    if (cache->intercept != ground->radius) {
        cache->intercept = ground->radius;
        cache->asleep_until = 0;
        cache->interval_count = lane_intervals_within(battle, ground, cache->intervals, FIGHTER_INTERVAL_LIMIT);
    }
    return cache->interval_count <= FIGHTER_INTERVAL_LIMIT;
}

static bool rest_is_valid(const Battle *battle, const FighterCache *cache, const Unit *fighter, const Unit *foe) {
    if (!cache->is_at_rest) return battle->due[WORK_FIGHTER_MOTION] <= battle_now(battle) + 1;
    if (fighter->is_down) return true;
    if (!point_equals(fighter->position, fighter->previous) || fighter->is_ordered) return false;
    if (foe) return fighter_is_in_place(battle, &(FighterCache){0}, fighter, foe);
    return point_equals(fighter->position, fighter_station(battle, &(FighterCache){0}, fighter));
}

static bool melee_due_is_valid(const Battle *battle, const FighterCache *cache, const Unit *fighter, const Unit *foe) {
    if (cache->melee_due < battle->due[WORK_MELEE]) return false;
    if (!foe || cache->melee_due <= battle_now(battle) + 1 || battle->has_disturbed_melee) return true;
    if (!fighter_is_in_place(battle, &(FighterCache){0}, fighter, foe)) return true;
    return foe->foe && cache->melee_due <= int_min(unit_next_blow(fighter), unit_next_blow(foe));
}

bool fighter_caches_are_valid(Battle *battle) {
    if (battle->fighter_caches.count != battle->fighters.count) return false;
    for (uint32_t i = 0; i < battle->fighters.count; i++) {
        const FighterCache *cache = &battle->fighter_caches.items[i];
        const Unit *fighter = unit_find(battle, cache->id);
        if (!fighter || cache->id != battle->fighters.items[i] || !point_equals(cache->at, fighter->position))
            return false;
        const Unit *foe = unit_find(battle, fighter->foe);
        if (!rest_is_valid(battle, cache, fighter, foe) || !melee_due_is_valid(battle, cache, fighter, foe))
            return false;
        if (cache->pair_due < battle->due[WORK_PAIRING]) return false;
        if (cache->pair_due > battle_now(battle) + 1 && fighter_would_engage(battle, fighter)) return false;
    }
    return true;
}
