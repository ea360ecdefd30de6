// Ranged attacks: choosing a target, winding up and firing.
#include "rulesets/defense/rules/caches/shot_schedule.h"
#include "rulesets/defense/rules/caches/tracks.h"
#include "rulesets/defense/rules/combat/attacks.h"
#include "rulesets/defense/rules/combat/free_shots.h"
#include "rulesets/defense/rules/combat/hits.h"
#include "rulesets/defense/rules/combat/search.h"
#include "rulesets/defense/rules/units/cooldowns.h"
#include "rulesets/defense/rules/units/events.h"
#include "rulesets/defense/rules/units/further_attacks.h"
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

// For an attack that search_best cannot serve. `intervals` is NULL if it has none.
static OUT_OF_LINE uint32_t choose_among_all(Battle *battle, const ShooterCache *cache, const LaneInterval *intervals,
                                             const ShotFilter *filter, Id preferred, FoundUnit *targets) {
    const Unit *unit = unit_find(battle, cache->id);
    const Attack *attack = template_attack(unit->template, cache->number);
    if (attack->when.count && !attack_is_allowed(battle, attack, unit)) return 0;
    if (unit->seat == SEAT_ENEMY && players_side_is_large(battle) && !battle->state.plain)
        return search_closest(battle, unit, attack, filter, preferred, targets);
    if (intervals)
        search_intervals(battle, intervals, cache->interval_count, attack->targets);
    else
        search_side(battle, unit->seat == SEAT_ENEMY ? SEAT_PLAYER : SEAT_ENEMY, &filter->reach, attack->targets);
    keep_targets(battle, filter, !intervals);
    if (attack->is_selective) {
        found_keep_in_strip(battle, attack, filter->reach.centre);
        found_keep_qualified(battle, attack, unit->id, unit->seat);
    }
    uint32_t count = 0;
    for (; count < (uint32_t)attack->shots && battle->found.count; count++) {
        uint32_t best = found_best(battle, filter->priority, &filter->reach);
        for (uint32_t i = 0; preferred && i < battle->found.count; i++)
            if (battle->found.items[i].id == preferred) best = i;
        targets[count] = battle->found.items[best];
        battle->found.items[best] = battle->found.items[--battle->found.count];
    }
    return count;
}

// Fills in the `id` and `at` of `targets`, best first, and says how many there are. `preferred` comes first if it can
// still be aimed at. `number` is the cache's.
static ALWAYS_INLINE uint32_t choose_targets(Battle *battle, const ShooterCache *cache, uint32_t number,
                                             const Unit *unit, Id preferred, FoundUnit *targets) {
    const Attack *attack = template_attack(unit->template, number);
    const Point from = cache->is_stationary ? unit->position : unit_position(battle, unit);
    const ShotFilter filter = {battle_ellipse(battle, from, unit_attack_range(battle, unit, number)),
                               battle_ellipse(battle, from, attack->min_range),
                               unit->seat == SEAT_ENEMY ? PRIORITY_CLOSEST : unit->priority, attack->targets};
    if (!shooter_has_intervals(battle, cache, filter.reach.radius))
        return choose_among_all(battle, cache, NULL, &filter, preferred, targets);
    if (!cache->interval_count) return 0;
    const LaneInterval *intervals = &battle->intervals.items[cache->first_interval];
    if (attack->takes_the_best && !preferred && filter.priority != PRIORITY_CLOSEST &&
        search_best(battle, intervals, cache->interval_count, &filter, targets))
        return targets->id != 0;
    return choose_among_all(battle, cache, intervals, &filter, preferred, targets);
}

// One ranged attack of one unit. Its pointers hold until the next spawn.
typedef struct Shooter {
    Unit *unit;
    const Attack *attack;
    AttackCycle *cycle;
    Id *target;
} Shooter;

static ALWAYS_INLINE Shooter shooter_of(const Battle *battle, Id id, uint32_t number) {
    Unit *unit = unit_find(battle, id);
    assert(unit);
    return (Shooter){unit, template_attack(unit->template, number), attack_cycle(battle, unit, number),
                     attack_target(battle, unit, number)};
}

static ALWAYS_INLINE void land_instant_shot(Battle *battle, const Strike *strike, const FoundUnit *target) {
    if (state_hears(&battle->state, EVENT_PROJECTILE_HIT))
        unit_emit_value(battle, EVENT_PROJECTILE_HIT, unit_find(battle, target->id), strike->roller,
                        strike->values.radius);
    strike_land(battle, strike, target->id, target->at);
}

static ALWAYS_INLINE void fire_instant_shot(Battle *battle, Shooter shooter, const FoundUnit *target) {
    if (attack_hits_one(shooter.attack) && !state_hears(&battle->state, EVENT_PROJECTILE_HIT)) {
        strike_one(battle, shooter.unit, shooter.attack, target->id);
        return;
    }
    const Strike strike = strike_on(battle, shooter.unit, shooter.attack, *shooter.target);
    land_instant_shot(battle, &strike, target);
}

// A beam's damage is a pulse, which grows with its time on the target.
static void pulse_beam(Battle *battle, Shooter shooter, const FoundUnit *target) {
    const Beam *beam = shooter.attack->beam;
    AttackCycle *cycle = shooter.cycle;
    const int32_t now = battle_now(battle);
    if (!cycle->locked_at) cycle->locked_at = now;
    const Num gained = int_scale(beam->ramp, now - cycle->locked_at, battle_rules(battle)->tick_rate, ROUND_NEAREST);
    Strike strike = strike_on(battle, shooter.unit, shooter.attack, *shooter.target);
    strike.output = int_min(num_mul(strike.output, int_min(NUM_ONE + gained, beam->max)), MULTIPLIER_LIMIT);
    strike.request.is_pulse = true;
    land_instant_shot(battle, &strike, target);
    if (!beam->duration || cycle->cooldown.ready_at - cycle->locked_at < beam->duration) return;
    cycle->locked_at = 0;
    cycle->cooldown.ready_at =
        (int32_t)int_min(cycle->cooldown.ready_at + (int64_t)beam->rest, now + (int64_t)TIMER_PERIOD_LIMIT / FINE_TICK);
}

static OUT_OF_LINE void fire_volley(Battle *battle, Shooter shooter, uint32_t number, const FoundUnit *target) {
    const Attack *attack = shooter.attack;
    if (attack->beam) {
        pulse_beam(battle, shooter, target);
        return;
    }
    const Id id = shooter.unit->id;
    Firing firing = attack_firing(battle, id, shooter.unit->seat, target->id);
    const int32_t count = expression_count(&firing, &attack->count, VOLLEY_LIMIT);
    for (int32_t i = 0; i < count; i++) {
        if (attack->projectile) {
            projectile_launch(battle, id, number, target, volley_angle(attack, i, count));
        } else {
            fire_instant_shot(battle, shooter, target);
        }
    }
}

// Returns the shooter as it is afterwards, since spawning a projectile may move it.
static ALWAYS_INLINE Shooter fire_at(Battle *battle, Shooter shooter, uint32_t number, const FoundUnit *targets,
                                     uint32_t count) {
    const Id id = shooter.unit->id;
    for (uint32_t i = 0; i < count; i++) {
        if (!shooter.attack->is_simple) {
            fire_volley(battle, shooter, number, &targets[i]);
        } else if (shooter.attack->projectile) {
            projectile_launch(battle, id, number, &targets[i], 0);
        } else {
            fire_instant_shot(battle, shooter, &targets[i]);
            continue;
        }
        shooter = shooter_of(battle, id, number);
    }
    return shooter;
}

static ALWAYS_INLINE uint32_t take_aim(Battle *battle, const ShooterCache *cache, uint32_t number, Shooter shooter,
                                       Id preferred, FoundUnit *targets) {
    const uint32_t count = choose_targets(battle, cache, number, shooter.unit, preferred, targets);
    const Id target = count ? targets[0].id : 0;
    if (preferred && target != preferred) shooter.cycle->locked_at = 0;
    *shooter.target = target;
    if (count && !shooter.unit->walk.path) shooter.unit->aim = targets[0].at;
    return count;
}

// If the target was lost during the wind-up, the shot goes to another. With none left, the cooldown is refunded.
static OUT_OF_LINE void finish_windup(Battle *battle, const ShooterCache *cache) {
    const Shooter shooter = shooter_of(battle, cache->id, cache->number);
    FoundUnit targets[SQUAD_LIMIT];
    shooter.cycle->lands_at = 0;
    const uint32_t count = take_aim(battle, cache, cache->number, shooter, *shooter.target, targets);
    if (!count) shooter.cycle->cooldown = (Timer){.ready_at = battle_now(battle)};
    fire_at(battle, shooter, cache->number, targets, count);
}

static bool can_shoot(const Unit *unit) {
    return !unit->is_down && !unit->is_ordered && !unit->foe &&
           !unit_has(unit, DEFENSE_FLAG_DISARMED | DEFENSE_FLAG_STUNNED);
}

// A unit that moves stays awake during its wind-up, since a melee or an order may cancel it.
static void sleep_until_ready(const Battle *battle, ShooterCache *cache, const AttackCycle *cycle) {
    const int32_t winding_until = cache->is_stationary ? cycle->lands_at : battle_now(battle) + 1;
    cache->due = cache->ready_at = cycle->lands_at ? winding_until : cycle->cooldown.ready_at;
}

// Acts for one step, and sets when it next needs one. `number` is the cache's.
static ALWAYS_INLINE void shooter_act(Battle *battle, ShooterCache *cache, uint32_t number) {
    const int32_t now = battle_now(battle);
    Shooter shooter = shooter_of(battle, cache->id, number);
    if (!can_shoot(shooter.unit)) {
        shooter.cycle->lands_at = 0;
        if (shooter.cycle->cooldown.ready_at <= now) shooter.cycle->locked_at = 0; // it has missed a pulse
        cache->due = cache->ready_at = now + 1;
        return;
    }
    if (shooter.cycle->lands_at && shooter.cycle->lands_at <= now) {
        finish_windup(battle, cache);
        shooter = shooter_of(battle, cache->id, number);
    }
    if (shooter.cycle->lands_at || shooter.cycle->cooldown.ready_at > now) {
        sleep_until_ready(battle, cache, shooter.cycle);
        return;
    }
    FoundUnit targets[SQUAD_LIMIT];
    const uint32_t count =
        take_aim(battle, cache, number, shooter, shooter.cycle->locked_at ? *shooter.target : 0, targets);
    if (!count) {
        cache->ready_at = now + 1;
        cache->due = shooter_next_wake(battle, cache, shooter.unit);
        return;
    }
    // A cooldown below one tick gives several attacks. Nothing moves or is hurt between them, so the targets stand.
    do {
        const bool is_heard = state_hears(&battle->state, EVENT_ATTACK_STARTED);
        const Unit *target = is_heard ? unit_find(battle, targets[0].id) : NULL;
        const FinePeriod period = unit_attack_period(battle, shooter.unit, number);
        if (attack_start(battle, shooter.unit, shooter.cycle, shooter.attack, period, target))
            shooter = fire_at(battle, shooter, number, targets, count);
    } while (shooter.cycle->cooldown.ready_at <= now && !battle->state.error);
    sleep_until_ready(battle, cache, shooter.cycle);
}

// Apart from the first attack's, so that the compiler can leave the look-ups of further attacks out of that one.
static OUT_OF_LINE void further_shooter_act(Battle *battle, ShooterCache *cache) {
    shooter_act(battle, cache, cache->number);
}

void ranged_attack(Battle *battle) {
    const int32_t now = battle_now(battle);
    shot_schedule_begin_tick(battle);
    for (uint32_t wheel = 0; wheel < battle->shot_schedule.wheels.count; wheel++)
        for (uint64_t taken = shot_wheel_take(&battle->shot_schedule.wheels.items[wheel], now); taken;
             taken &= taken - 1) {
            const uint32_t index = wheel * SHOOTERS_ON_WHEEL + int_lowest_bit(taken);
            ShooterCache *cache = &battle->shooters.items[index];
            if (cache->due > now) continue;
            if (cache->number)
                further_shooter_act(battle, cache);
            else
                shooter_act(battle, cache, 0);
            shot_schedule_add(battle, index, cache->due);
        }
}
