// The second half of the damage pipeline: mitigation, and what follows a hit.
#include "rulesets/defense/rules/combat/hits.h"

#include "rulesets/defense/rules/abilities/firing.h"
#include "rulesets/defense/rules/abilities/triggers.h"
#include "rulesets/defense/rules/combat/heroes.h"
#include "rulesets/defense/rules/units/events.h"
#include "rulesets/defense/rules/units/lifecycle.h"
#include "rulesets/defense/rules/units/stats.h"
#include "rulesets/defense/words.h"
#include "sim/host.h"

#include <assert.h>

// The chance that either kind of evasion works.
static Num with_melee_evasion(Battle *battle, const Unit *victim, Num evasion) {
    const Num melee =
        unit_resolved_stat(battle, victim, DEFENSE_STAT_MELEE_EVASION, victim->template->melee_evasion, NUM_ONE);
    return melee ? NUM_ONE - num_mul(NUM_ONE - evasion, NUM_ONE - melee) : evasion;
}

static bool evades(Battle *battle, const DamageRequest *request, Unit *victim) {
    if (!request->can_miss) return false;
    Num evasion = unit_resolved_stat(battle, victim, DEFENSE_STAT_EVASION, victim->template->evasion, NUM_ONE);
    if (!request->attack->is_ranged) evasion = with_melee_evasion(battle, victim, evasion);
    if (!evasion || !random_chance(unit_draw(battle, victim, RANDOM_EVASION), evasion)) return false;
    unit_emit(battle, EVENT_EVADED, victim, unit_find(battle, request->source));
    return true;
}

static OUT_OF_LINE Num exact_damage_taken(Battle *battle, const DamageRequest *request, const Unit *victim) {
    const DamageVictim target = {victim->id, &victim->bearer, &victim->template->armor};
    const Resistance resistance = victim_resistance(&battle->state, target, request->kind, request->pierce);
    return shields_absorb(&battle->state, victim->id, request->kind->bit, resist_exactly(request->amount, resistance));
}

// The health that the victim loses, which may be more than it has. A despawn removes the victim.
static Num damage_taken(Battle *battle, const DamageRequest *request, Unit *victim) {
    if (damage_types_have(victim->template->immune.kinds, request->kind) || unit_has(victim, DEFENSE_FLAG_INVINCIBLE))
        return 0;
    Num amount = victim->health;
    switch (request->mode) {
    case DAMAGE_MODE_SHRED: armor_shred(&battle->state, victim->id, request->kind, request->amount / 100); return 0;
    case DAMAGE_MODE_DESPAWN: unit_remove(battle, victim); return 0;
    case DAMAGE_MODE_EXECUTE: break;
    case DAMAGE_MODE_EXACT_HEALTH: amount = exact_damage_taken(battle, request, victim); break;
    case DAMAGE_MODE_HEALTH: {
        // Armour rounds in the enemy's favour, whichever side is hit.
        const Rounding rounding = victim->seat == SEAT_PLAYER ? ROUND_UP : ROUND_DOWN;
        const IncomingDamage damage = {request->kind, request->amount, request->pierce, rounding, request->is_pulse};
        amount = damage_receive(&battle->state, (DamageVictim){victim->id, &victim->bearer, &victim->template->armor},
                                damage);
    }
    }
    return request->min_health ? int_clamp(victim->health - request->min_health, 0, amount) : amount;
}

void unit_mark_dying(Battle *battle, Unit *unit, Id killer, const Template *credit) {
    if (unit->health <= 0) return;
    unit->health = 0;
    unit->killer = killer;
    unit->origin = credit;
    ids_append(&battle->state, &battle->dying, unit->id);
}

static ALWAYS_INLINE Event damage_event(const Battle *battle, const DamageRequest *request, const Unit *victim,
                                        Num amount) {
    return (Event){.kind = EVENT_DAMAGED,
                   .time = battle->state.time,
                   .name = request->ability,
                   .damage_kind = request->kind->definition.word,
                   .entity = victim->id,
                   .entity_template = victim->template->definition.word,
                   .other = request->source,
                   .other_template = request->credit ? request->credit->definition.word : 0,
                   .flags = SAND_HAS_VALUE | battle->state.event_flags,
                   .value = amount};
}

// This is by far the commonest event, so unless content listens for it, it is written straight into the log.
static void announce_damage(Battle *battle, const DamageRequest *request, const Unit *victim, Num amount) {
    if ((battle->state.game->listened >> EVENT_DAMAGED) & 1) {
        state_emit(&battle->state, damage_event(battle, request, victim, amount));
        return;
    }
    Event *logged = state_log_next(&battle->state);
    if (logged) *logged = damage_event(battle, request, victim, amount);
}

// Takes an index, since what a hit sets off may add requests and so move them.
static OUT_OF_LINE void set_off_abilities(Battle *battle, uint32_t index, Num amount) {
    const DamageRequest request = battle->requests.items[index];
    const uint32_t root = request.root ? request.root : index + 1;
    battle->root_request = root;
    battle->abilities.cascade = battle->requests.items[root - 1].cascade;
    if (request.attack) {
        const TriggerCause cause = {
            .triggerer = request.victim, .victim = request.victim, .amount = amount, .is_reaction = true};
        if (request.attack->on_hit.count) on_hit_apply(battle, &request, amount);
        trigger_on(battle, request.source, DEFENSE_TRIGGER_HIT, &cause);
        trigger_on(battle, request.projectile, DEFENSE_TRIGGER_HIT, &cause);
    }
    if (amount > 0 && !request.is_reaction)
        trigger_on(battle, request.victim, DEFENSE_TRIGGER_HURT,
                   &(TriggerCause){.triggerer = request.source, .amount = amount, .is_reaction = true});
    triggers_continue(battle);
    battle->requests.items[root - 1].cascade = battle->abilities.cascade;
    battle->root_request = 0;
}

static ALWAYS_INLINE Unit *victim_of(const Battle *battle, const DamageRequest *request) {
    Unit *victim = unit_find(battle, request->victim);
    return victim && victim->health > 0 && unit_is_active(battle, victim) ? victim : NULL;
}

// A host's hook may apply effects, so it runs as if it were a firing.
static OUT_OF_LINE Num call_hooks(Battle *battle, uint32_t when, DamageRequest request, Num amount) {
    battle->running = pending_of(battle, unit_find(battle, request.source), NULL,
                                 &(TriggerCause){.victim = request.victim, .is_reaction = true});
    const Word kind = request.kind->definition.word;
    return host_damage(&battle->state, when, request.source, request.victim, kind, amount);
}

// It is no attack, so it cannot miss and sets off no `hit`.
static OUT_OF_LINE void keep_overflow(Battle *battle, const DamageRequest *request, Unit *victim, Num amount) {
    DamageRequest *kept = BATTLE_PUSH(battle, battle->overflows);
    if (!kept) return;
    *kept = (DamageRequest){.victim = victim->id,
                            .source = request->source,
                            .credit = request->credit,
                            .amount = amount,
                            .pierce = request->pierce,
                            .kind = request->kind,
                            .mode = request->mode,
                            .ability = request->ability,
                            .is_reaction = request->is_reaction,
                            .is_pulse = request->is_pulse};
    victim->overflow = battle->overflows.count;
}

void overflow_pass(Battle *battle, const Unit *dying, Id heir) {
    DamageRequest *request = dying->overflow ? BATTLE_PUSH(battle, battle->requests) : NULL;
    if (!request) return;
    *request = battle->overflows.items[dying->overflow - 1];
    request->victim = heir;
}

void overflows_clear(Battle *battle) {
    EACH(const DamageRequest, overflow, battle->overflows) {
        Unit *unit = unit_find(battle, overflow->victim);
        if (unit) unit->overflow = 0;
    }
    battle->overflows.count = 0;
}

static ALWAYS_INLINE void apply_request(Battle *battle, uint32_t index) {
    const bool has_hooks = battle->state.game->host_damage;
    if (has_hooks && victim_of(battle, &battle->requests.items[index])) {
        const DamageRequest asked = battle->requests.items[index];
        const Num amount = call_hooks(battle, SAND_BEFORE_DAMAGE, asked, asked.amount);
        battle->requests.items[index].amount = int_clamp(amount, 0, NUM_LIMIT);
    }
    const DamageRequest *request = &battle->requests.items[index];
    Unit *victim = victim_of(battle, request);
    if (!victim || evades(battle, request, victim)) return;
    const Num amount = damage_taken(battle, request, victim);
    if (victim->gone) return;
    assert(amount >= 0);
    const Num lost = int_min(amount, victim->health);
    if (lost == victim->health) {
        unit_mark_dying(battle, victim, request->source, request->credit);
        if (battle_game(battle)->has_overflow && amount > lost) keep_overflow(battle, request, victim, amount - lost);
    } else {
        victim->health -= lost;
    }
    // A pulse may take nothing for many ticks on end, while its fractions add up.
    const bool is_silent = request->is_pulse && !amount;
    if (!is_silent && state_hears(&battle->state, EVENT_DAMAGED)) announce_damage(battle, request, victim, amount);
    if (battle_game(battle)->hits_have_sequels) {
        const Id hero = request->credit && request->credit->hero && victim->seat == SEAT_ENEMY ? request->source : 0;
        if (battle_game(battle)->triggers || (request->attack && request->attack->on_hit.count))
            set_off_abilities(battle, index, amount);
        if (hero) hero_gain_xp(battle, hero, lost);
    }
    if (has_hooks) call_hooks(battle, SAND_AFTER_DAMAGE, battle->requests.items[index], amount);
}

void damage_requests_apply(Battle *battle) {
    enum { LOOK_AHEAD = 8 }; // a crowd's units do not fit in the processor's cache
    for (uint32_t i = 0; i < battle->requests.count && battle_is_running(battle); i++) {
        if (i + LOOK_AHEAD < battle->requests.count)
            unit_prefetch(battle, battle->requests.items[i + LOOK_AHEAD].victim);
        apply_request(battle, i);
    }
    battle->requests.count = 0;
    EACH(const Id, id, battle->landed) {
        Unit *projectile = unit_find(battle, *id);
        if (projectile) unit_remove(battle, projectile);
    }
    battle->landed.count = 0;
}

void unit_heal(Battle *battle, Unit *unit, Num amount, Id source, bool is_pulse) {
    if (unit->health <= 0 || unit->is_down) return;
    const Num gained = healing_receive(&battle->state, unit->id, amount, unit->max_health - unit->health, is_pulse);
    unit->health += gained;
    if (gained && state_hears(&battle->state, EVENT_HEALED))
        unit_emit_value(battle, EVENT_HEALED, unit, unit_find(battle, source), gained);
}
