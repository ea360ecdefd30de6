// Ranged attacks: choosing a target, winding up and firing.
#include "rulesets/defense/rules/combat/attacks.h"
#include "rulesets/defense/rules/combat/hits.h"
#include "rulesets/defense/rules/combat/sentries.h"
#include "rulesets/defense/rules/cooldowns.h"

static void keep_targets(Battle *battle, const Aiming *aiming, bool are_located) {
    uint32_t kept = 0;
    EACH(Sighting, sighting, battle->sightings) {
        if (!are_located) sighting->at = sighting_point(battle, sighting);
        if (aiming_allows(aiming, sighting->at)) battle->sightings.items[kept++] = *sighting;
    }
    battle->sightings.count = kept;
}

// Fills in the `id` and `at` of `targets`, best first, and says how many there are. `preferred` comes first if it can
// still be aimed at.
static uint32_t choose_targets(Battle *battle, const Sentry *sentry, const Unit *unit, Id preferred,
                               Sighting *targets) {
    const Attack *attack = unit->template->ranged;
    const Point from = sentry->stands ? unit->position : unit_position(battle, unit);
    const Aiming aiming = {battle_ellipse(battle, from, unit_range(battle, unit)),
                           battle_ellipse(battle, from, attack->min_range),
                           unit->seat == SEAT_ENEMY ? PRIORITY_CLOSEST : unit->priority, attack->targets};
    const bool is_baked = sentry_is_baked(battle, sentry, aiming.reach.radius);
    if (is_baked && !sentry->watch_count) return 0;
    const Watch *watches = is_baked ? &battle->watches.items[sentry->first_watch] : NULL;
    if (is_baked && attack->shots == 1 && !preferred && aiming.priority != PRIORITY_CLOSEST &&
        search_best(battle, watches, sentry->watch_count, &aiming, targets))
        return targets->id != 0;
    if (is_baked)
        search_watches(battle, watches, sentry->watch_count, attack->targets);
    else
        search_side(battle, unit->seat == SEAT_ENEMY ? SEAT_PLAYER : SEAT_ENEMY, &aiming.reach, attack->targets);
    keep_targets(battle, &aiming, !is_baked);
    uint32_t count = 0;
    for (; count < (uint32_t)attack->shots && battle->sightings.count; count++) {
        uint32_t best = sightings_best(battle, aiming.priority, &aiming.reach);
        for (uint32_t i = 0; preferred && i < battle->sightings.count; i++)
            if (battle->sightings.items[i].id == preferred) best = i;
        targets[count] = battle->sightings.items[best];
        battle->sightings.items[best] = battle->sightings.items[--battle->sightings.count];
    }
    return count;
}

static void fire(Battle *battle, Unit *unit, const Sighting *targets, uint32_t count) {
    const Attack *attack = unit->template->ranged;
    const Id id = unit->id;
    for (uint32_t i = 0; i < count; i++) {
        if (attack->projectile) {
            projectile_launch(battle, id, &targets[i]);
            continue;
        }
        const Strike strike = strike_of(battle, unit, attack);
        if (state_hears(&battle->state, EVENT_PROJECTILE_HIT))
            unit_emit_value(battle, EVENT_PROJECTILE_HIT, unit_find(battle, targets[i].id), unit, strike.blow.radius);
        strike_land(battle, &strike, targets[i].id, targets[i].at);
    }
}

static uint32_t take_aim(Battle *battle, const Sentry *sentry, Unit *unit, Id preferred, Sighting *targets) {
    const uint32_t count = choose_targets(battle, sentry, unit, preferred, targets);
    unit->target = count ? targets[0].id : 0;
    if (count && !unit->walk.path) unit->aim = targets[0].at;
    return count;
}

// A shot whose target is lost during the wind-up goes to another, or with none left costs no cooldown.
static void finish_windup(Battle *battle, const Sentry *sentry, Unit *unit) {
    Sighting targets[SQUAD_LIMIT];
    unit->shot.lands_at = 0;
    const uint32_t count = take_aim(battle, sentry, unit, unit->target, targets);
    if (!count) unit->shot.cooldown = (Timer){.ready_at = battle_now(battle)};
    fire(battle, unit, targets, count);
}

static bool can_shoot(const Unit *unit) {
    return !unit->is_down && !unit->is_ordered && !unit->foe && !unit_has(unit, FLAG_DISARMED | FLAG_STUNNED);
}

// One that moves stays awake through its wind-up, which a melee or an order breaks off.
static void rest(const Battle *battle, Sentry *sentry, const Unit *unit) {
    const int32_t winding_until = sentry->stands ? unit->shot.lands_at : battle_now(battle) + 1;
    sentry->due = sentry->ready_at = unit->shot.lands_at ? winding_until : unit->shot.cooldown.ready_at;
}

// Acts for one step, and sets when it next needs one.
static void take_turn(Battle *battle, Sentry *sentry, Unit *unit) {
    const int32_t now = battle_now(battle);
    if (!can_shoot(unit)) {
        unit->shot.lands_at = 0;
        sentry->due = sentry->ready_at = now + 1;
        return;
    }
    if (unit->shot.lands_at && unit->shot.lands_at <= now) {
        finish_windup(battle, sentry, unit);
        unit = unit_find(battle, sentry->id);
    }
    if (unit->shot.lands_at || unit->shot.cooldown.ready_at > now) {
        rest(battle, sentry, unit);
        return;
    }
    const Attack *attack = unit->template->ranged;
    Sighting targets[SQUAD_LIMIT];
    const uint32_t count = take_aim(battle, sentry, unit, 0, targets);
    if (!count) {
        sentry->ready_at = now + 1;
        sentry->due = sentry_next_sighting(battle, sentry, unit);
        return;
    }
    // A cooldown below one tick gives several attacks. Nothing moves or is hurt between them, so the targets stand.
    do {
        const bool is_heard = state_hears(&battle->state, EVENT_ATTACK_STARTED);
        const Unit *target = is_heard ? unit_find(battle, targets[0].id) : NULL;
        if (swing_start(battle, unit, &unit->shot, attack, target)) fire(battle, unit, targets, count);
        if (attack->projectile) unit = unit_find(battle, sentry->id); // spawning one may have moved it
    } while (unit->shot.cooldown.ready_at <= now && !battle->state.error);
    rest(battle, sentry, unit);
}

// A bit for each that is due by that tick, as which they are cannot be predicted. Lowers `next` to the first of the
// rest.
static uint64_t sentries_due(const Sentry *sentries, uint32_t count, int32_t tick, int32_t *next) {
    uint64_t due = 0;
    uint32_t shortest = (uint32_t)(*next - tick - 1);
    for (uint32_t i = count; i-- > 0;) {
        const uint32_t wait = (uint32_t)(sentries[i].due - tick - 1); // wraps round for one that is due
        due += due + (wait >> 31);
        shortest = wait < shortest ? wait : shortest;
    }
    *next = (int32_t)int_min(*next, tick + 1 + (int64_t)shortest);
    return due;
}

void ranged_attack(Battle *battle) {
    if (battle->is_stirred) sentries_hear_stirs(battle);
    const int32_t now = battle_now(battle);
    if (battle->state.plain) sentries_wake_all(battle);
    if (battle->next_shot > now) return;
    int32_t next = NEVER;
    for (uint32_t first = 0; first < battle->sentries.count; first += 64) {
        Sentry *sentries = &battle->sentries.items[first];
        const uint32_t count = (uint32_t)int_min(battle->sentries.count - first, 64);
        for (uint64_t due = sentries_due(sentries, count, now, &next); due; due &= due - 1) {
            Sentry *sentry = &sentries[int_lowest_bit(due)];
            take_turn(battle, sentry, unit_find(battle, sentry->id));
            next = sentry->due < next ? sentry->due : next;
        }
    }
    battle->next_shot = next;
}
