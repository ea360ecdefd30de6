// The effects of tower defence.
#include "rulesets/defense/content/fields.h"
#include "rulesets/defense/content/usage.h"
#include "rulesets/defense/rules/abilities/firing.h"
#include "rulesets/defense/rules/abilities/summons.h"
#include "rulesets/defense/rules/abilities/terms.h"
#include "rulesets/defense/rules/combat/blocking.h"
#include "rulesets/defense/rules/combat/hits.h"
#include "rulesets/defense/rules/movement/paths.h"
#include "rulesets/defense/rules/movement/walkers.h"
#include "rulesets/defense/rules/outcomes.h"
#include "rulesets/defense/rules/units/events.h"
#include "rulesets/defense/rules/units/lifecycle.h"
#include "rulesets/defense/rules/units/stats.h"
#include "rulesets/defense/words.h"

static void apply_damage(Firing *firing, const void *argument) {
    Battle *battle = battle_of(firing->state);
    const PendingFiring *running = &battle->running;
    const Unit *victim = subject_unit(firing->state, firing->candidate), *source = unit_find(battle, firing->source);
    const bool is_other = victim && victim->id != firing->self;
    const Num output_when_gone = running->credit ? running->credit->output : NUM_ONE;
    Strike strike = {.values = damage_values(firing, argument),
                     .output = source ? unit_output(battle, source) : output_when_gone,
                     .seat = is_other ? (victim->seat == SEAT_PLAYER ? SEAT_ENEMY : SEAT_PLAYER) : firing->seat,
                     .layers = EVERY_LAYER,
                     .roller = subject_unit(firing->state, firing->self),
                     .request = {.source = firing->source,
                                 .credit = running->credit,
                                 .ability = firing->ability ? firing->ability->id : 0,
                                 .is_reaction = running->is_reaction,
                                 .is_pulse = running->is_pulse}};
    strike.values.is_exact |= running->is_pulse;
    const Point at = strike.values.radius ? subject_spot(battle, firing->candidate).at : firing->at;
    strike_land(battle, &strike, victim ? victim->id : 0, at);
}

static void apply_heal(Firing *firing, const void *argument) {
    Battle *battle = battle_of(firing->state);
    const Num amount = expression_value(firing, &((const HealEffect *)argument)->amount);
    Unit *unit = subject_unit(firing->state, firing->candidate);
    if (unit) unit_heal(battle, unit, amount, firing->source, battle->running.is_pulse);
}

static void apply_destroy(Firing *firing, const void *argument) {
    (void)argument;
    Battle *battle = battle_of(firing->state);
    Unit *unit = subject_unit(firing->state, firing->candidate);
    Body *body = subject_body(battle, firing->candidate);
    if (body) {
        body->until = 0;
        work_expect(battle, WORK_BODIES, 0);
    }
    if (!unit || unit->is_down || unit_has(unit, DEFENSE_FLAG_INVINCIBLE)) return;
    if (unit->template->health)
        unit_mark_dying(battle, unit, firing->source, battle->running.credit);
    else
        unit_remove(battle, unit);
}

typedef struct ReviveEffect {
    Expression delay, health, times;
} ReviveEffect;

static void apply_revive(Firing *firing, const void *argument) {
    const ReviveEffect *revival = argument;
    Battle *battle = battle_of(firing->state);
    Unit *unit = subject_unit(firing->state, firing->candidate);
    if (!unit || !unit->template->health || unit->template->tower || unit->health > 0 || unit->is_down) return;
    if (unit->revivals >= expression_count(firing, &revival->times, ENTITY_LIMIT)) return;
    unit->revivals++;
    unit->killer = 0;
    unit->origin = NULL;
    const int32_t ticks = (int32_t)int_max(1, battle_ticks(battle, expression_value(firing, &revival->delay)));
    unit_fall(battle, unit, ticks, int_clamp(expression_value(firing, &revival->health), 0, NUM_ONE));
}

// To the spot if there is one, and otherwise that far back.
static void displace(Firing *firing, Unit *unit, const Spot *spot, Num back) {
    Battle *battle = battle_of(firing->state);
    const Num before = walker_remaining(battle, unit);
    if (unit_is_blocked(unit)) blocking_release(battle, unit);
    if (spot)
        walker_move_to(battle, unit, spot);
    else
        walker_shift(battle, unit, back);
    unit_emit_value(battle, EVENT_DISPLACED, unit, unit_find(battle, firing->source),
                    walker_remaining(battle, unit) - before);
}

static Unit *movable_walker(const Firing *firing) {
    Unit *unit = subject_unit(firing->state, firing->candidate);
    return unit && unit->walk.path && !unit->is_down ? unit : NULL;
}

static void apply_knockback(Firing *firing, const void *argument) {
    const Num distance = expression_value(firing, argument);
    Unit *unit = movable_walker(firing);
    if (unit) displace(firing, unit, NULL, int_clamp(distance, -COORDINATE_LIMIT, COORDINATE_LIMIT));
}

static void apply_teleport(Firing *firing, const void *argument) {
    const Battle *battle = battle_of(firing->state);
    const Num share = int_clamp(expression_value(firing, argument), 0, NUM_ONE);
    Unit *unit = movable_walker(firing);
    if (!unit) return;
    const Spot spot =
        path_spot(battle, unit->walk.path, num_mul(path_length(battle, unit->walk.path), NUM_ONE - share));
    displace(firing, unit, &spot, 0);
}

static const Field revival_fields[] = {
    {"delay", EXPRESSION, AT(ReviveEffect, delay), "Seconds until it returns.", .initial = NUM_ONE,
     .max = SECONDS_LIMIT},
    {"health", EXPRESSION, AT(ReviveEffect, health), "The share of its health that it returns with.",
     .initial = NUM_ONE, .max = NUM_ONE},
    {"times", EXPRESSION, AT(ReviveEffect, times), "How often it can return in all.", .initial = NUM_ONE,
     .flags = FIELD_WHOLE},
};
static const Shape revival_shape = {"revival", "How one that is dying comes back.",
                                    SHAPE_OF(ReviveEffect, revival_fields), .shorthand = "delay"};

const Term defense_effects[] = {
    {"damage", "Requests damage, which the damage stage applies.", TAKES(Damage, FIELD_STRUCT, .shape = &damage_shape),
     DEFENSE_EFFECT_DAMAGE, .apply = apply_damage, .usage = {.kinds = DEFENSE_LIVING, .refine = defense_damage_usage}},
    {"heal", "Restores health at once.", TAKES(HealEffect, FIELD_STRUCT, .shape = &heal_effect_shape),
     DEFENSE_EFFECT_HEAL, .apply = apply_heal, .usage.kinds = DEFENSE_LIVING},
    {"summon", "Spawns units. One raised from a body uses it up and pays no bounty.",
     TAKES(Summon, FIELD_STRUCT, .shape = &defense_summon_shape), DEFENSE_EFFECT_SUMMON, .apply = summon_apply},
    {"destroy", "Kills what has health, whatever its armour, and removes anything else.", .apply = apply_destroy,
     .usage.kinds = DEFENSE_ENTITIES | DEFENSE_BODIES},
    {"revive", "On `death`: it falls and returns, and is not yet a kill.",
     TAKES(ReviveEffect, FIELD_STRUCT, .shape = &revival_shape), .apply = apply_revive, .usage.kinds = DEFENSE_WALKING},
    {"knockback", "Moves an enemy this far back along its path; below 0, forward.",
     TAKES(Expression, EXPRESSION, .min = -COORDINATE_LIMIT, .max = COORDINATE_LIMIT), .apply = apply_knockback,
     .usage.kinds = DEFENSE_ENEMIES},
    {"teleport", "Moves an enemy to this share of the way along its path; 0 is the start.",
     TAKES(Expression, EXPRESSION, .max = NUM_ONE), .apply = apply_teleport, .usage.kinds = DEFENSE_ENEMIES},
};
