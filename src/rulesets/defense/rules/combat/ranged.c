// Ranged attacks: choosing a target, winding up and firing.
#include "rulesets/defense/rules/caches/shooters.h"
#include "rulesets/defense/rules/caches/tracks.h"
#include "rulesets/defense/rules/combat/attacks.h"
#include "rulesets/defense/rules/combat/hits.h"
#include "rulesets/defense/rules/combat/search.h"
#include "rulesets/defense/rules/units/cooldowns.h"
#include "rulesets/defense/rules/units/events.h"
#include "rulesets/defense/rules/units/stats.h"
#include "rulesets/defense/words.h"

#include <assert.h>

static void keep_targets(Battle *battle, const ShotFilter *filter, bool are_located) {
    uint32_t kept = 0;
    EACH(FoundUnit, candidate, battle->found) {
        if (!are_located) candidate->at = found_point(battle, candidate);
        if (shot_filter_allows(filter, candidate->at)) battle->found.items[kept++] = *candidate;
    }
    battle->found.count = kept;
}

// Fills in the `id` and `at` of `targets`, best first, and says how many there are. `preferred` comes first if it can
// still be aimed at.
static uint32_t choose_targets(Battle *battle, const ShooterCache *cache, const Unit *unit, Id preferred,
                               FoundUnit *targets) {
    const Attack *attack = unit->template->ranged;
    const Point from = cache->is_stationary ? unit->position : unit_position(battle, unit);
    const ShotFilter filter = {battle_ellipse(battle, from, unit_range(battle, unit)),
                               battle_ellipse(battle, from, attack->min_range),
                               unit->seat == SEAT_ENEMY ? PRIORITY_CLOSEST : unit->priority, attack->targets};
    const bool is_baked = shooter_has_intervals(battle, cache, filter.reach.radius);
    if (is_baked && !cache->interval_count) return 0;
    const LaneInterval *intervals = is_baked ? &battle->intervals.items[cache->first_interval] : NULL;
    if (is_baked && attack->shots == 1 && !preferred && filter.priority != PRIORITY_CLOSEST &&
        search_best(battle, intervals, cache->interval_count, &filter, targets))
        return targets->id != 0;
    if (is_baked)
        search_intervals(battle, intervals, cache->interval_count, attack->targets);
    else
        search_side(battle, unit->seat == SEAT_ENEMY ? SEAT_PLAYER : SEAT_ENEMY, &filter.reach, attack->targets);
    keep_targets(battle, &filter, !is_baked);
    uint32_t count = 0;
    for (; count < (uint32_t)attack->shots && battle->found.count; count++) {
        uint32_t best = found_best(battle, filter.priority, &filter.reach);
        for (uint32_t i = 0; preferred && i < battle->found.count; i++)
            if (battle->found.items[i].id == preferred) best = i;
        targets[count] = battle->found.items[best];
        battle->found.items[best] = battle->found.items[--battle->found.count];
    }
    return count;
}

static void fire_at(Battle *battle, Unit *unit, const FoundUnit *targets, uint32_t count) {
    const Attack *attack = unit->template->ranged;
    const Id id = unit->id;
    for (uint32_t i = 0; i < count; i++) {
        if (attack->projectile) {
            projectile_launch(battle, id, &targets[i]);
            continue;
        }
        const Strike strike = strike_of(battle, unit, attack);
        if (state_hears(&battle->state, EVENT_PROJECTILE_HIT))
            unit_emit_value(battle, EVENT_PROJECTILE_HIT, unit_find(battle, targets[i].id), unit, strike.values.radius);
        strike_land(battle, &strike, targets[i].id, targets[i].at);
    }
}

static uint32_t take_aim(Battle *battle, const ShooterCache *cache, Unit *unit, Id preferred, FoundUnit *targets) {
    const uint32_t count = choose_targets(battle, cache, unit, preferred, targets);
    unit->target = count ? targets[0].id : 0;
    if (count && !unit->walk.path) unit->aim = targets[0].at;
    return count;
}

// If the target was lost during the wind-up, the shot goes to another. With none left, the cooldown is refunded.
static void finish_windup(Battle *battle, const ShooterCache *cache, Unit *unit) {
    FoundUnit targets[SQUAD_LIMIT];
    unit->ranged.lands_at = 0;
    const uint32_t count = take_aim(battle, cache, unit, unit->target, targets);
    if (!count) unit->ranged.cooldown = (Timer){.ready_at = battle_now(battle)};
    fire_at(battle, unit, targets, count);
}

static bool can_shoot(const Unit *unit) {
    return !unit->is_down && !unit->is_ordered && !unit->foe &&
           !unit_has(unit, DEFENSE_FLAG_DISARMED | DEFENSE_FLAG_STUNNED);
}

// A unit that moves stays awake during its wind-up, since a melee or an order may cancel it.
static void sleep_until_ready(const Battle *battle, ShooterCache *cache, const Unit *unit) {
    const int32_t winding_until = cache->is_stationary ? unit->ranged.lands_at : battle_now(battle) + 1;
    cache->due = cache->ready_at = unit->ranged.lands_at ? winding_until : unit->ranged.cooldown.ready_at;
}

// Acts for one step, and sets when it next needs one.
static void shooter_act(Battle *battle, ShooterCache *cache, Unit *unit) {
    const int32_t now = battle_now(battle);
    if (!can_shoot(unit)) {
        unit->ranged.lands_at = 0;
        cache->due = cache->ready_at = now + 1;
        return;
    }
    if (unit->ranged.lands_at && unit->ranged.lands_at <= now) {
        finish_windup(battle, cache, unit);
        unit = unit_find(battle, cache->id);
    }
    if (unit->ranged.lands_at || unit->ranged.cooldown.ready_at > now) {
        sleep_until_ready(battle, cache, unit);
        return;
    }
    const Attack *attack = unit->template->ranged;
    FoundUnit targets[SQUAD_LIMIT];
    const uint32_t count = take_aim(battle, cache, unit, 0, targets);
    if (!count) {
        cache->ready_at = now + 1;
        cache->due = shooter_next_wake(battle, cache, unit);
        return;
    }
    // A cooldown below one tick gives several attacks. Nothing moves or is hurt between them, so the targets stand.
    do {
        const bool is_heard = state_hears(&battle->state, EVENT_ATTACK_STARTED);
        const Unit *target = is_heard ? unit_find(battle, targets[0].id) : NULL;
        if (attack_start(battle, unit, &unit->ranged, attack, target)) fire_at(battle, unit, targets, count);
        if (attack->projectile) unit = unit_find(battle, cache->id); // spawning one may have moved it
    } while (unit->ranged.cooldown.ready_at <= now && !battle->state.error);
    sleep_until_ready(battle, cache, unit);
}

// Returns a bit for each of up to 64 shooters that is due by that tick, and lowers `next` to the earliest of the rest.
// Which are due cannot be predicted, so the loop does not branch on it.
static uint64_t shooters_due(const ShooterCache *shooters, uint32_t count, int32_t tick, int32_t *next) {
    uint64_t due = 0;
    uint32_t shortest = (uint32_t)(*next - tick - 1);
    for (uint32_t i = count; i-- > 0;) {
        const uint32_t wait =
            (uint32_t)(shooters[i].due - tick - 1); // for one that is due it wraps round, which sets its top bit
        due = due << 1 | wait >> 31;
        shortest = wait < shortest ? wait : shortest;
    }
    *next = (int32_t)int_min(*next, tick + 1 + (int64_t)shortest);
    return due;
}

void ranged_attack(Battle *battle) {
    if (battle->has_changed_tracks) shooters_wake_early(battle);
    const int32_t now = battle_now(battle);
    if (battle->state.plain) shooters_wake_all(battle);
    if (battle->next_shot > now) return;
    int32_t next = NEVER;
    for (uint32_t first = 0; first < battle->shooters.count; first += 64) {
        ShooterCache *shooters = &battle->shooters.items[first];
        const uint32_t count = (uint32_t)int_min(battle->shooters.count - first, 64);
        for (uint64_t due = shooters_due(shooters, count, now, &next); due; due &= due - 1) {
            ShooterCache *cache = &shooters[int_lowest_bit(due)];
            Unit *unit = unit_find(battle, cache->id);
            assert(unit && unit->template->ranged);
            shooter_act(battle, cache, unit);
            next = cache->due < next ? cache->due : next;
        }
    }
    battle->next_shot = next;
}
