// From a roll to the health lost: the attacker's output, the victim's armour, and then its shields.
#include "rulesets/tactics/rules/health.h"

#include "ability/run/draws.h"
#include "rulesets/tactics/rules/aggro.h"
#include "rulesets/tactics/rules/firing.h"
#include "rulesets/tactics/rules/units.h"
#include "sim/host.h"

enum { MEAN_SAMPLE_LIMIT = 12 }; // a wider range of rolls is averaged over this many, evenly spaced

typedef struct RollBounds {
    Num min, max;
} RollBounds;

// A host's hook applies effects outside any ability.
static bool is_activated(const Firing *firing) {
    return firing->ability && ability_trigger(firing->ability) == TRIGGER_ACTIVATE;
}

static RollBounds written_bounds(Firing *firing, const DamageEffect *damage) {
    const Num min = int_max(expression_value(firing, &damage->min), 0);
    return (RollBounds){min, int_max(expression_value(firing, &damage->max), min)};
}

static RollBounds single_hit_bounds(RollBounds written) {
    return (RollBounds){NUM(num_to_int(written.min, ROUND_UP)), NUM(num_to_int(written.max, ROUND_UP))};
}

static Num roll_damage(Firing *firing, const DamageEffect *damage, bool is_pulse) {
    RollBounds bounds = written_bounds(firing, damage);
    DrawScript *script = ability_state(firing->state)->script;
    if (script) {
        if (!is_pulse) bounds = single_hit_bounds(bounds);
        const Num step = bounds.min % NUM_ONE || bounds.max % NUM_ONE ? 1 : NUM_ONE;
        return bounds.min + step * (Num)draw_script_below(script, (uint64_t)((bounds.max - bounds.min) / step) + 1);
    }
    const uint64_t draw = bounds.min == bounds.max ? 0 : language_of(firing->state)->draw(firing, RANDOM_DAMAGE);
    if (game_keeps(firing->state->game, EARLIER_ROLLS_SKIP_LOWEST)) return damage_roll(bounds.min, bounds.max, draw);
    if (!is_pulse) bounds = single_hit_bounds(bounds);
    return damage_roll_evenly(bounds.min, bounds.max, draw);
}

// A unit's output does not scale the poison that is on it, though it is that ability's `self`.
static Num attacker_output(Firing *firing) {
    Tactics *tactics = tactics_of(firing->state);
    if (firing->of_status && !is_activated(firing)) return NUM_ONE;
    const TacticsUnit *attacker = tactics_unit_or_dying(tactics, firing->self);
    return attacker ? unit_stat(tactics, attacker, STAT_OUTPUT, attacker->template->output) : NUM_ONE;
}

static Num apply_output(Num amount, Num output, bool is_pulse) {
    if (output == NUM_ONE) return amount;
    return is_pulse ? num_mul(amount, output) : num_mul_whole(amount, output, ROUND_UP);
}

static Resistance resistance_of(Firing *firing, const DamageEffect *damage, const TacticsUnit *unit) {
    const DamageVictim victim = {unit->id, &unit->bearer, &unit->template->armor};
    return victim_resistance(firing->state, victim, damage->kind, damage_effect_pierce(firing, damage));
}

static Num apply_armor(Num amount, Resistance resistance, bool is_pulse) {
    return is_pulse ? resist_exactly(amount, resistance) : resist_hit(amount, resistance, ROUND_DOWN);
}

Num tactics_mean_damage(Firing *firing, const DamageEffect *damage, const TacticsUnit *victim, bool is_pulse) {
    if (!victim->template->health || unit_is_immune_to(victim, damage->kind)) return 0;
    const Resistance resistance = resistance_of(firing, damage, victim);
    const Num output = attacker_output(firing);
    const RollBounds written = written_bounds(firing, damage);
    if (is_pulse) {
        const Num mean_roll = (written.min + written.max) / 2;
        return apply_armor(apply_output(mean_roll, output, true), resistance, true);
    }
    // Each roll is rounded on its way, so the mean of the results is not the result of the mean roll.
    const RollBounds bounds = single_hit_bounds(written);
    const int64_t rolls = (bounds.max - bounds.min) / NUM_ONE + 1;
    const int64_t samples = int_min(rolls, MEAN_SAMPLE_LIMIT);
    Num total = 0;
    for (int64_t sample = 0; sample < samples; sample++) {
        const Num roll = bounds.min + NUM((2 * sample + 1) * rolls / (2 * samples));
        total += apply_armor(apply_output(roll, output, false), resistance, false);
    }
    return total / samples;
}

static Event health_event(Firing *firing, Word kind, Id id, Num amount) {
    Tactics *tactics = tactics_of(firing->state);
    Event event = tactics_event(tactics, kind, id, firing->source);
    event.name = tactics->running.name;
    event.index = firing->self & SUBJECT_PLACE ? TACTICS_BY_GROUND : 0;
    event.value = amount;
    event.flags |= SAND_HAS_VALUE;
    return event;
}

static void announce_unit_damage(Firing *firing, const TacticsUnit *victim, const DamageType *kind, Num amount) {
    Tactics *tactics = tactics_of(firing->state);
    const bool hit = is_activated(firing);
    const bool hurt = amount > 0 && (unit_triggers(victim) & TRIGGER_BIT(TRIGGER_HURT));
    if (!hit && !hurt && !state_hears(firing->state, EVENT_DAMAGED)) return;
    Event event = health_event(firing, EVENT_DAMAGED, victim->id, amount);
    event.damage_kind = kind->definition.word;
    state_emit(firing->state, event);
    if (hit) tactics_queue_unit(tactics, firing->self, TRIGGER_HIT, victim->id, &event);
    if (hurt) tactics_queue_unit(tactics, victim->id, TRIGGER_HURT, firing->source, &event);
}

static Num run_damage_hooks(Firing *firing, uint32_t when, Id victim, const DamageType *kind, Num amount) {
    if (!firing->state->game->host_damage) return amount;

    return host_damage(firing->state, when, firing->source, victim, kind->definition.word, amount);
}

void tactics_deal_damage(Firing *firing, const void *argument) {
    Tactics *tactics = tactics_of(firing->state);
    const DamageEffect *damage = argument;
    const bool is_pulse = tactics->running.is_pulse;
    TacticsUnit *victim = tactics_subject_unit(tactics, firing->candidate);
    if (!victim || !victim->template->health) return;
    const Id id = victim->id;

    Num amount = roll_damage(firing, damage, is_pulse);
    amount = apply_output(amount, attacker_output(firing), is_pulse);
    amount = run_damage_hooks(firing, SAND_BEFORE_DAMAGE, id, damage->kind, amount);
    victim = tactics_unit(tactics, id); // a hook may have killed it, or moved the array of units
    if (!victim) return;
    if (unit_is_immune_to(victim, damage->kind)) amount = 0;
    amount = apply_armor(amount, resistance_of(firing, damage, victim), is_pulse);
    if (is_pulse && amount > 0) {
        amount = pulse_land(firing->state, id, PULSE_DAMAGE, amount);
        if (!amount) return; // no whole point yet
    }
    amount = shields_absorb(firing->state, id, damage->kind->bit, amount);

    victim->health = int_max(victim->health - amount, 0);
    announce_unit_damage(firing, victim, damage->kind, amount);
    if (!victim->health)
        tactics_kill(tactics, id, firing->source);
    else if (amount > 0)
        tactics_note_attacker(tactics, victim, firing->source, amount);
    run_damage_hooks(firing, SAND_AFTER_DAMAGE, id, damage->kind, amount);
}

void tactics_heal(Firing *firing, const void *argument) {
    Tactics *tactics = tactics_of(firing->state);
    TacticsUnit *unit = tactics_subject_unit(tactics, firing->candidate);
    if (!unit || !unit->template->health) return;
    const Num missing = unit_max_health(tactics, unit) - unit->health;
    const Num amount = expression_value(firing, &((const HealEffect *)argument)->amount);
    const Num gained = healing_receive(firing->state, unit->id, amount, missing, tactics->running.is_pulse);
    if (!gained) return;
    unit->health += gained;
    if (state_hears(firing->state, EVENT_HEALED))
        state_emit(firing->state, health_event(firing, EVENT_HEALED, unit->id, gained));
}
