// Adds up the health that statuses will give or take, and what their flags, modifiers and shields are worth.
#include "rulesets/tactics/ai/lingering.h"

#include "ability/terms.h"
#include "rulesets/tactics/ai/features.h"
#include "rulesets/tactics/rules/firing.h"
#include "rulesets/tactics/rules/health.h"
#include "rulesets/tactics/rules/words.h"

enum {
    HORIZON = 30,      // the most rounds that a status is counted for
    LASTING_TURNS = 3, // and the most turns, for one that has no end
};

static Num chance_against(const Firing *firing, Subject target) {
    Firing reading = *firing;
    reading.candidate = target;
    return int_clamp(expression_value(&reading, &firing->ability->chance), 0, NUM_ONE);
}

static Num times(Num value, int64_t count) {
    return num_saturate(int_scale(value, count, 1, ROUND_DOWN));
}

static Num effect_benefit(Firing *firing, const Phrase *effect, const TacticsUnit *unit) {
    const bool is_pulse = tactics_is_pulse(tactics_of(firing->state), ability_trigger(firing->ability));
    switch (phrase_tag(effect)) {
    case EFFECT_DAMAGE: return -tactics_mean_damage(firing, effect->argument, unit, is_pulse);
    case EFFECT_HEAL: return int_max(expression_value(firing, &((const HealEffect *)effect->argument)->amount), 0);
    case EFFECT_DESTROY: return -int_max(unit->health, NUM_ONE);
    default: return 0;
    }
}

static Num effects_benefit(Firing *firing, const TacticsUnit *unit) {
    Firing reading = *firing;
    reading.candidate = unit->id;
    Num benefit = 0;
    EACH_EFFECT(effect, firing->ability->effects, &reading) {
        if (term_rolls(effect->term)) reading.rolled = (expression_value(&reading, effect->argument) + NUM_ONE) / 2;
        benefit = num_add(benefit, effect_benefit(&reading, effect, unit));
    }
    return benefit;
}

// Of one firing of a status's ability, for the unit that it is on.
static Num passive_benefit(Firing *firing, const TacticsUnit *unit) {
    const Ability *ability = firing->ability;
    const int32_t target = phrase_tag(&ability->target);
    if (target == TARGET_NEIGHBOURS || !ability_qualifies(firing, &ability->where, unit->id)) return 0;
    firing->triggerer = unit->id;
    return num_mul(effects_benefit(firing, unit), chance_against(firing, unit->id));
}

// What a status is worth for a whole turn, apart from its abilities and its shield.
static Num rate_status(Firing *firing, const Status *status, const TacticsUnit *unit) {
    const Tactics *tactics = tactics_of(firing->state);
    const Num own_weight = tactics_piece_weight(tactics, status->definition.word);
    if (own_weight || !unit->template->actor) return own_weight;
    int32_t advantages = 0;
    if (status->flags & FLAG_HELD) advantages--;
    if (status->flags & FLAG_DISARMED) advantages--;
    EACH(const Modifier, modifier, status->modify) advantages += tactics_modifier_sign(firing, modifier);
    return tactics_weight(tactics, TACTICS_STATUS) * advantages;
}

// What a status has still to do. Counting that at once means that the mere passing of rounds changes no estimate.
static Num status_benefit(Tactics *tactics, const TacticsUnit *unit, const Attachment *entry) {
    const Status *status = entry->status;
    const int32_t rounds = entry->until && entry->until < HORIZON ? entry->until : HORIZON;
    const int32_t turn = tactics_game(tactics)->rules.rounds_per_turn;
    Firing firing = attachment_firing(tactics_state(tactics), entry, NULL);
    const Num rating =
        rate_status(&firing, status, unit) + num_mul(entry->shield, tactics_weight(tactics, TACTICS_SHIELD));
    Num change = 0;
    EACH(const Ability *const, ability, status->abilities) {
        firing.ability = *ability;
        const int32_t trigger = ability_trigger(*ability);
        if (!trigger_is_periodic(trigger)) continue;
        const int32_t lasting = entry->until ? rounds : (int32_t)int_min(rounds, LASTING_TURNS * turn);
        const Num in_all_rounds = times(passive_benefit(&firing, unit), lasting);
        change = num_add(change, trigger == TRIGGER_ROUND ? in_all_rounds : in_all_rounds / turn);
    }
    const Num missing = unit_max_health(tactics, unit) - unit->health;
    const Num health_change = int_clamp(change, -unit->health, missing);
    return health_change + int_scale(rating, int_min(rounds, turn), turn, ROUND_NEAREST);
}

Num tactics_statuses_benefit(Tactics *tactics, const TacticsUnit *unit) {
    Num benefit = 0;
    for (uint32_t link = unit->bearer.first_status; link; link = attachment_at(tactics_state(tactics), link)->next) {
        const Attachment *entry = attachment_at(tactics_state(tactics), link);
        if (!entry->dormant) benefit = num_add(benefit, status_benefit(tactics, unit, entry));
    }
    return benefit;
}
