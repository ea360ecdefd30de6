// The caches of soldiers and heroes. A plain battle trusts none of them.
#include "rulesets/defense/rules/caches/fighters.h"

#include "rulesets/defense/rules/combat/barracks.h"
#include "rulesets/defense/rules/combat/search.h"

void fighter_cache_add(Battle *battle, Id fighter) {
    const Unit *owner = fighter_barracks(battle, unit_find(battle, fighter));
    FighterCache *cache = BATTLE_PUSH(battle, battle->fighter_caches);
    if (!cache) return;
    *cache = (FighterCache){
        .id = fighter, .may_have_foe = true, .follows = owner && barracks_follow(owner), .intercept = -1};
}

void fighter_caches_prune(Battle *battle) {
    uint32_t kept = 0;
    EACH(const FighterCache, cache, battle->fighter_caches)
        if (unit_find(battle, cache->id)) battle->fighter_caches.items[kept++] = *cache;
    battle->fighter_caches.count = kept;
}

void fighter_caches_invalidate(Battle *battle) {
    EACH(FighterCache, cache, battle->fighter_caches) cache->is_at_rest = cache->is_post_known = false;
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

static void bake_fighter(const Battle *battle, FighterCache *cache, const Ellipse *ground) {
    cache->post = ground->centre;
    cache->intercept = ground->radius;
    cache->asleep_until = 0;
    cache->interval_count = lane_intervals_within(battle, ground, cache->intervals, FIGHTER_INTERVAL_LIMIT);
}

bool fighter_has_intervals(const Battle *battle, FighterCache *cache, const Ellipse *ground) {
    if (battle_is_maze(battle) || battle->state.plain) return false;
    if (cache->intercept != ground->radius || !point_equals(cache->post, ground->centre))
        bake_fighter(battle, cache, ground);
    if (cache->interval_count > FIGHTER_INTERVAL_LIMIT) return false;
    cache->is_post_known = !cache->follows;
    return true;
}

void fighter_search(Battle *battle, FighterCache *cache, const Ellipse *ground) {
    if (!fighter_has_intervals(battle, cache, ground)) {
        search_side(battle, SEAT_ENEMY, ground, LAYER_GROUND);
        return;
    }
    search_intervals(battle, cache->intervals, cache->interval_count, LAYER_GROUND);
    if (battle->found.count) return;
    cache->track_changes = battle->track_changes;
    cache->asleep_until = lane_intervals_next_arrival(battle, cache->intervals, cache->interval_count, LAYER_GROUND);
}

bool fighter_caches_are_valid(const Battle *battle) {
    if (battle->fighter_caches.count != battle->fighters.count) return false;
    for (uint32_t i = 0; i < battle->fighters.count; i++) {
        const FighterCache *cache = &battle->fighter_caches.items[i];
        const Unit *fighter = unit_find(battle, cache->id);
        if (!fighter || cache->id != battle->fighters.items[i]) return false;
        if (fighter->foe && (!cache->may_have_foe || cache->is_at_rest)) return false;
        if (cache->is_at_rest && !point_equals(fighter->position, fighter_station(battle, &(FighterCache){0}, fighter)))
            return false;
        if (cache->is_post_known && !point_equals(cache->post, fighter_post(battle, fighter))) return false;
    }
    return true;
}
