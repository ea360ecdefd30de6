// Turning a shooter's range into intervals of lane, and working out how long it may sleep.
#include "rulesets/defense/rules/caches/shooters.h"

#include "rulesets/defense/rules/caches/shot_schedule.h"
#include "rulesets/defense/rules/caches/tracks.h"
#include "rulesets/defense/rules/combat/search.h"
#include "rulesets/defense/rules/movement/objects.h"
#include "rulesets/defense/rules/units/further_attacks.h"
#include "rulesets/defense/rules/units/stats.h"

#include <assert.h>
#include <string.h>

// Keeps the intervals on lanes that come near the strip that the attack watches, and says how many those are.
static uint32_t narrow_intervals(const Battle *battle, const Attack *attack, const Ellipse *reach,
                                 LaneInterval *intervals, uint32_t count) {
    const Box box = strip_box(attack, reach);
    uint32_t kept = 0;
    for (uint32_t i = 0; i < count; i++)
        if (box_touches(&battle_path(battle, intervals[i].track)->lane.box, &box)) intervals[kept++] = intervals[i];
    return kept;
}

static void bake_shooter(Battle *battle, ShooterCache *cache, const Attack *attack, const Ellipse *reach) {
    enum { USUALLY_ENOUGH = 8 };
    const uint32_t first = battle->intervals.count;
    uint32_t room = 0, count = USUALLY_ENOUGH;
    while (count > room) {
        room = count;
        if (!BATTLE_RESERVE(battle, battle->intervals, (size_t)first + room)) return;
        count = lane_intervals_within(battle, reach, battle->intervals.items + first, room);
    }
    cache->is_narrowed = direction_is_given(attack->direction);
    if (cache->is_narrowed) count = narrow_intervals(battle, attack, reach, battle->intervals.items + first, count);
    battle->intervals.count += count;
    cache->first_interval = first;
    cache->interval_count = count;
    cache->baked_range = reach->radius;
}

static void unbake_shooter(Battle *battle, ShooterCache *cache) {
    battle->stale_intervals += cache->interval_count;
    cache->interval_count = 0;
    cache->baked_range = -1;
}

static bool is_cache_of(const Battle *battle, uint32_t place, Id id) {
    return place < battle->shooters.count && battle->shooters.items[place].id == id;
}

static bool insert_shooter(Battle *battle, uint32_t place, Id id, uint32_t number) {
    if (!BATTLE_PUSH(battle, battle->shooters)) return false;
    ShooterCache *cache = &battle->shooters.items[place];
    memmove(cache + 1, cache, (battle->shooters.count - 1 - place) * sizeof *cache);
    *cache = (ShooterCache){.id = id, .number = (uint8_t)number, .baked_range = -1};
    if (place + 1 < battle->shooters.count) shot_schedule_invalidate(battle);
    return true;
}

static bool stays_in_place(const Unit *unit) {
    return unit_role(unit) == ROLE_TOWER || (unit_role(unit) == ROLE_OBJECT && !object_moves(unit));
}

static void wake_at(Battle *battle, ShooterCache *cache, int32_t due) {
    cache->due = due;
    shot_schedule_add(battle, (uint32_t)(cache - battle->shooters.items), due);
}

static void wake_shooter(Battle *battle, ShooterCache *cache, const Unit *unit) {
    cache->ready_at = 0;
    wake_at(battle, cache, 0);
    cache->is_stationary = unit->seat == SEAT_PLAYER && stays_in_place(unit);
    if (!cache->is_stationary || battle_is_maze(battle)) return;
    const Attack *attack = template_attack(unit->template, cache->number);
    const Ellipse reach = battle_ellipse(battle, unit->position, unit_attack_range(battle, unit, cache->number));
    if (reach.radius == cache->baked_range && !cache->is_narrowed) return;
    unbake_shooter(battle, cache);
    bake_shooter(battle, cache, attack, &reach);
}

// A unit's caches lie together in order of number, and those that are retired come last.
void shooter_refresh(Battle *battle, const Unit *unit) {
    const uint32_t count = unit->gone ? 0 : template_attack_count(unit->template);
    uint32_t place;
    LOWER_BOUND(place, battle->shooters.count, battle->shooters.items[place].id < unit->id);
    for (uint32_t number = 0; number < count; number++, place++) {
        if (!is_cache_of(battle, place, unit->id) && !insert_shooter(battle, place, unit->id, number)) return;
        assert(battle->shooters.items[place].number == number);
        wake_shooter(battle, &battle->shooters.items[place], unit);
    }
    for (; is_cache_of(battle, place, unit->id); place++) {
        ShooterCache *cache = &battle->shooters.items[place];
        unbake_shooter(battle, cache);
        cache->due = cache->ready_at = NEVER;
        battle->retired_shooters++;
    }
}

static int32_t next_on_lanes(Battle *battle, const ShooterCache *cache, uint32_t layers) {
    if (!cache->interval_count) return NEVER;
    return lane_intervals_next_arrival(battle, &battle->intervals.items[cache->first_interval], cache->interval_count,
                                       layers);
}

// Routes change, so it assumes the worst: the nearest enemy comes straight at it, at the top speed, on the cheapest
// terrain.
static int32_t next_in_maze(const Battle *battle, const Ellipse *reach, uint32_t layers) {
    const Num height = ellipse_height(reach), rounding = 4; // a margin for the rounding of positions
    Num gap = NUM_LIMIT, fastest = 0;
    EACH(const Track, track, battle->tracks)
        for (uint32_t i = 0; i < track->count; i++) {
            const TrackEntry *entry = &track_entries_of(battle, track)[i];
            if (!(entry->layer & layers)) continue;
            gap = int_min(gap, int_max(int_abs(entry->x - reach->centre.x) - reach->radius,
                                       int_abs(entry->y - reach->centre.y) - height));
            fastest = int_max(fastest, entry->speed);
        }
    if (gap <= rounding) return battle->moved + 1;
    if (!fastest) return NEVER;
    const Num cost = int_min(battle_level(battle)->maze->grid.cheapest, NUM_ONE) - 1;
    const int64_t steps = ((gap - rounding) * cost / NUM_ONE - rounding) * battle_rules(battle)->tick_rate / fastest;
    return (int32_t)int_min(battle->moved + int_max(steps, 1), NEVER);
}

int32_t shooter_next_wake(Battle *battle, const ShooterCache *cache, const Unit *unit) {
    if (!cache->is_stationary || battle->state.plain) return battle->moved + 1;
    const uint32_t layers = template_attack(unit->template, cache->number)->targets;
    if (!battle_is_maze(battle)) return next_on_lanes(battle, cache, layers);
    const Ellipse reach = battle_ellipse(battle, unit->position, unit_attack_range(battle, unit, cache->number));
    return next_in_maze(battle, &reach, layers);
}

void shooters_wake_early(Battle *battle) {
    EACH(ShooterCache, cache, battle->shooters) {
        if (cache->due <= cache->ready_at || cache->due <= battle->first_change_at) continue;
        int32_t wake = battle_is_maze(battle) ? 0 : cache->due;
        if (cache->interval_count)
            wake = lane_intervals_wake(battle, &battle->intervals.items[cache->first_interval], cache->interval_count,
                                       wake);
        if (wake < cache->due) wake_at(battle, cache, (int32_t)int_max(wake, cache->ready_at));
    }
}

void shooters_wake_all(Battle *battle) {
    EACH(ShooterCache, cache, battle->shooters)
        if (cache->ready_at != NEVER) cache->due = 0;
    shot_schedule_invalidate(battle);
}

// Frees the room of stale intervals. Making them all again is cheaper than moving them.
static void rebake_all(Battle *battle) {
    battle->intervals.count = battle->stale_intervals = 0;
    EACH(ShooterCache, cache, battle->shooters) {
        const Unit *unit = cache->baked_range >= 0 ? unit_find(battle, cache->id) : NULL;
        if (!unit) continue;
        const Ellipse reach = battle_ellipse(battle, unit->position, cache->baked_range);
        cache->interval_count = 0;
        bake_shooter(battle, cache, template_attack(unit->template, cache->number), &reach);
    }
}

void shooters_tidy(Battle *battle) {
    if (battle->retired_shooters > battle->shooters.count / 8) {
        uint32_t kept = 0;
        EACH(const ShooterCache, cache, battle->shooters)
            if (cache->ready_at != NEVER) battle->shooters.items[kept++] = *cache;
        battle->shooters.count = kept;
        battle->retired_shooters = 0;
        shot_schedule_invalidate(battle);
    }
    if (battle->stale_intervals > 64 + battle->intervals.count / 2) rebake_all(battle);
}

// One that is off cooldown may sleep past the next tick only if no enemy is in its range.
static bool may_sleep(Battle *battle, const ShooterCache *cache, Unit *unit) {
    const int32_t next = battle_now(battle) + 1;
    const Attack *attack = template_attack(unit->template, cache->number);
    const AttackCycle *cycle = attack_cycle(battle, unit, cache->number);
    if (cache->due <= next) return true;
    if (cache->ready_at > next)
        return cache->ready_at == (cycle->lands_at ? cycle->lands_at : cycle->cooldown.ready_at);
    const Num range = battle_is_maze(battle) ? unit_attack_range(battle, unit, cache->number) : cache->baked_range;
    const Ellipse reach = battle_ellipse(battle, unit->position, range);
    search_side(battle, SEAT_ENEMY, &reach, attack->targets);
    found_keep_in_strip(battle, attack, unit->position);
    return cache->is_stationary && !battle->found.count;
}

bool shooters_are_valid(Battle *battle) {
    uint32_t shooters = 0;
    for (uint32_t i = 0; i < unit_count(battle); i++) {
        const Unit *unit = unit_at(battle, i);
        shooters += unit->gone ? 0 : template_attack_count(unit->template);
    }
    uint64_t previous = 0;
    EACH(const ShooterCache, cache, battle->shooters) {
        if (attack_key(cache->id, cache->number) <= previous) return false;
        previous = attack_key(cache->id, cache->number);
        if (cache->ready_at == NEVER) continue;
        Unit *unit = unit_find(battle, cache->id);
        if (!unit || cache->number >= template_attack_count(unit->template) || cache->due < battle->next_shot)
            return false;
        if (cache->interval_count && cache->first_interval + cache->interval_count > battle->intervals.count)
            return false;
        if (!may_sleep(battle, cache, unit)) return false;
        shooters--;
    }
    return shooters == 0;
}
