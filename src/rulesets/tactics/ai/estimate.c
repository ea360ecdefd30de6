// Reads abilities, and the statuses and grounds that they leave, and adds up the health that they would give or take.
#include "rulesets/tactics/ai/estimate.h"

#include "ability/terms.h"
#include "rulesets/tactics/ai/features.h"
#include "rulesets/tactics/ai/objectives.h"
#include "rulesets/tactics/rules/board.h"
#include "rulesets/tactics/rules/firing.h"
#include "rulesets/tactics/rules/health.h"
#include "rulesets/tactics/rules/words.h"

enum {
    LOOK_DEPTH = 2,    // how deep to follow statuses, grounds and `then` inside each other
    HORIZON = 30,      // the rounds that anything lasting is counted for
    ESCAPE_ROUNDS = 2, // that an actor is expected to stay on a harmful ground
};

static Num effects_benefit(Firing *firing, const TacticsUnit *unit, uint32_t depth);

static Num chance_against(const Firing *firing, Subject target) {
    Firing reading = *firing;
    reading.candidate = target;
    return int_clamp(expression_value(&reading, &firing->ability->chance), 0, NUM_ONE);
}

// The chance that an ability which has fired touches this unit.
static Num hit_chance(const Firing *firing, const TacticsUnit *unit) {
    return firing->ability->chance_for_each_target ? chance_against(firing, unit->id) : NUM_ONE;
}

static Num times(Num value, int64_t count) {
    return num_saturate(int_scale(value, count, 1, ROUND_DOWN));
}

// Of one firing of a status's or a ground's ability, for the unit that it is on or under.
static Num passive_benefit(Firing *firing, const TacticsUnit *unit, uint32_t depth) {
    const Ability *ability = firing->ability;
    const int32_t target = phrase_tag(&ability->target);
    if (target == TARGET_NEIGHBOURS || !ability_qualifies(firing, &ability->where, unit->id)) return 0;
    firing->triggerer = unit->id;
    return num_mul(effects_benefit(firing, unit, depth), chance_against(firing, unit->id));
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
static Num status_benefit(Tactics *tactics, const TacticsUnit *unit, const Attachment *entry, uint32_t depth) {
    const Status *status = entry->status;
    const int32_t rounds = entry->until && entry->until < HORIZON ? entry->until : HORIZON;
    const int32_t turn = tactics_game(tactics)->rules.rounds_per_turn;
    Firing firing = attachment_firing(tactics_state(tactics), entry, NULL);
    const Num rating =
        rate_status(&firing, status, unit) + num_mul(entry->shield, tactics_weight(tactics, TACTICS_SHIELD));
    Num each_round = 0;
    EACH(const Ability *const, ability, status->abilities) {
        firing.ability = *ability;
        if (ability_trigger(*ability) == TRIGGER_ROUND)
            each_round = num_add(each_round, passive_benefit(&firing, unit, depth));
    }
    const Num missing = unit_max_health(tactics, unit) - unit->health;
    const Num health_change = int_clamp(times(each_round, rounds), -unit->health, missing);
    return health_change + int_scale(rating, int_min(rounds, turn), turn, ROUND_NEAREST);
}

Num tactics_statuses_benefit(Tactics *tactics, const TacticsUnit *unit) {
    Num benefit = 0;
    for (uint32_t link = unit->bearer.first_status; link; link = attachment_at(tactics_state(tactics), link)->next) {
        const Attachment *entry = attachment_at(tactics_state(tactics), link);
        if (!entry->dormant) benefit = num_add(benefit, status_benefit(tactics, unit, entry, 1));
    }
    return benefit;
}

static Num current_status_benefit(Tactics *tactics, const TacticsUnit *unit, const Status *status, uint32_t depth) {
    for (uint32_t link = unit->bearer.first_status; link; link = attachment_at(tactics_state(tactics), link)->next) {
        const Attachment *entry = attachment_at(tactics_state(tactics), link);
        if (entry->status == status && !entry->dormant) return status_benefit(tactics, unit, entry, depth);
    }
    return 0;
}

static Num grant_benefit(Firing *firing, const StatusGrant *grant, const TacticsUnit *unit, uint32_t depth) {
    Tactics *tactics = tactics_of(firing->state);
    const Status *status = grant->status;
    if (immunity_has_status(&unit->template->immune, status)) return 0;
    Attachment given = {.status = status,
                        .bearer = unit->id,
                        .until = expression_count(firing, &grant->duration, ROUND_LIMIT),
                        .value = expression_value(firing, &grant->value)};
    Firing reading = attachment_firing(firing->state, &given, NULL);
    given.shield = status->shield ? expression_value(&reading, &status->shield->amount) : 0;
    const Num whole = status_benefit(tactics, unit, &given, depth);
    if (status->stack == STACK_ADD || status->stack == STACK_SEPARATE) return whole;
    // Giving it again only tops it up.
    const Num gain = whole - current_status_benefit(tactics, unit, status, depth);
    return (gain < 0) == (whole < 0) ? gain : 0;
}

// Of a ground under the unit, for as long as the unit is likely to stay on it.
static Num standing_benefit(Firing *firing, const Ground *ground, const TacticsUnit *unit, uint32_t depth) {
    Tactics *tactics = tactics_of(firing->state);
    const GroundInstance instance = {.ground = ground, .seat = firing->seat, .tile = unit->tile};
    Num each_round = 0;
    EACH(const Ability *const, ability, ground->abilities) {
        if (ability_trigger(*ability) != TRIGGER_ROUND) continue;
        PendingAbility pending = tactics_ground_pending(tactics, &instance, *ability, unit->id);
        each_round = num_add(each_round, passive_benefit(&pending.firing, unit, depth));
    }
    return times(each_round, unit->listed ? ESCAPE_ROUNDS : tactics_game(tactics)->rules.rounds_per_turn);
}

static Num removal_benefit(Firing *firing, const Phrase *effect, const TacticsUnit *unit, uint32_t depth) {
    Tactics *tactics = tactics_of(firing->state);
    Num lost = 0;
    if (phrase_tag(effect) == EFFECT_REMOVE_GROUND) {
        EACH(const Ground *const, ground, *(const Grounds *)effect->argument)
            if (tactics_find_ground(tactics, unit->tile, *ground))
                lost = num_add(lost, standing_benefit(firing, *ground, unit, depth));
    } else {
        EACH(const Status *const, status, *(const Statuses *)effect->argument)
            lost = num_add(lost, current_status_benefit(tactics, unit, *status, depth));
    }
    return -lost;
}

// Of an effect that gives or removes a status or a ground; 0 for any other.
static Num lasting_benefit(Firing *firing, const Phrase *effect, const TacticsUnit *unit, uint32_t depth) {
    if (term_gives_status(effect->term)) return grant_benefit(firing, effect->argument, unit, depth);
    if (term_removes_status(effect->term) || phrase_tag(effect) == EFFECT_REMOVE_GROUND)
        return removal_benefit(firing, effect, unit, depth);
    if (phrase_tag(effect) != EFFECT_GROUND) return 0;
    const Ground *ground = ((const GroundEffect *)effect->argument)->ground;
    if (tactics_find_ground(tactics_of(firing->state), unit->tile, ground)) return 0;
    return standing_benefit(firing, ground, unit, depth);
}

static Num effect_benefit(Firing *firing, const Phrase *effect, const TacticsUnit *unit, uint32_t depth) {
    const bool is_pulse = tactics_is_pulse(tactics_of(firing->state), ability_trigger(firing->ability));
    switch (phrase_tag(effect)) {
    case EFFECT_DAMAGE: return -tactics_mean_damage(firing, effect->argument, unit, is_pulse);
    case EFFECT_HEAL:
        return int_clamp(expression_value(firing, &((const HealEffect *)effect->argument)->amount), 0,
                         int_max(unit_max_health(tactics_of(firing->state), unit) - unit->health, 0));
    case EFFECT_DESTROY: return -int_max(unit->health, NUM_ONE);
    case EFFECT_KNOCKBACK:
        return unit->template->actor ? -tactics_weight(tactics_of(firing->state), TACTICS_KNOCKBACK) : 0;
    default: return depth < LOOK_DEPTH ? lasting_benefit(firing, effect, unit, depth + 1) : 0;
    }
}

static Num effects_benefit(Firing *firing, const TacticsUnit *unit, uint32_t depth) {
    Firing trial = *firing;
    trial.candidate = unit->id;
    Num benefit = 0;
    EACH_EFFECT(effect, firing->ability->effects, &trial) {
        if (term_rolls(effect->term)) trial.rolled = (expression_value(&trial, effect->argument) + NUM_ONE) / 2;
        benefit = num_add(benefit, effect_benefit(&trial, effect, unit, depth));
    }
    return benefit;
}

Num tactics_effects_benefit(Firing *firing, const TacticsUnit *unit) {
    return num_mul(effects_benefit(firing, unit, 0), hit_chance(firing, unit));
}

Num tactics_survival_value(const Tactics *tactics, const TacticsUnit *unit) {
    const TacticsTemplate *template = unit->template;
    const Num by_health =
        num_mul(template->health ? template->health->max : 0, tactics_weight(tactics, TACTICS_SURVIVAL_BY_HEALTH));
    return tactics_weight(tactics, TACTICS_SURVIVAL) + by_health +
           tactics_piece_weight(tactics, template->definition.word);
}

Num tactics_side_weight(const Tactics *tactics, int32_t viewer, int32_t seat) {
    return tactics_allied(tactics, viewer, seat) ? tactics_weight(tactics, TACTICS_ALLY)
                                                 : -tactics_weight(tactics, TACTICS_ENEMY);
}

Num tactics_unit_weight(const Tactics *tactics, const Perspective *perspective, const TacticsUnit *unit) {
    if (unit->id == perspective->focus) return -tactics_weight(tactics, TACTICS_GRUDGE);
    EACH(const TacticsGoal, goal, tactics_level(tactics)->goals) {
        if (goal->destroy != unit->template) continue;
        const Num weight = tactics_weight(tactics, TACTICS_GOAL_TARGET);
        return tactics_allied(tactics, goal->seat, perspective->seat) ? -weight : weight;
    }
    if (unit_is_actor(unit)) return tactics_side_weight(tactics, perspective->seat, unit->seat);
    return unit->id == perspective->obstacle ? -tactics_weight(tactics, TACTICS_OBSTACLE) : 0;
}

// Damage also takes its share of the victim's survival value, which makes a side gather its blows on a weak enemy.
static Num damage_with_kill_bonus(const Tactics *tactics, const TacticsUnit *victim, Num damage) {
    const Num survival = tactics_survival_value(tactics, victim);
    if (damage >= victim->health) return num_add(victim->health, survival);
    const Num share = int_scale(survival, damage, victim->health, ROUND_DOWN);
    return num_add(damage, num_mul(share, tactics_weight(tactics, TACTICS_WOUND)));
}

Num tactics_ability_value_on(const Perspective *perspective, Firing *firing, const TacticsUnit *unit) {
    const Num weight = tactics_unit_weight(tactics_of(firing->state), perspective, unit);
    if (!weight) return 0;
    Num benefit = effects_benefit(firing, unit, 0);
    if (benefit < 0 && unit->template->health)
        benefit = -damage_with_kill_bonus(tactics_of(firing->state), unit, -benefit);
    return num_mul(num_mul(benefit, hit_chance(firing, unit)), weight);
}

static Num summons_value(const Perspective *perspective, Firing *firing) {
    Num value = 0;
    EACH(const Phrase, effect, firing->ability->effects) {
        const TacticsSummon *order = effect->argument;
        if (phrase_tag(effect) != EFFECT_SUMMON || !order->template->actor) continue;
        const Num health = order->template->health ? order->template->health->max : NUM_ONE;
        const Num each = num_mul(health, tactics_weight(tactics_of(firing->state), TACTICS_SUMMON));
        const bool ours =
            order->seat == NO_SEAT || (order->seat < firing->state->seats.count &&
                                       tactics_allied(tactics_of(firing->state), order->seat, perspective->seat));
        value = num_add(value, num_mul(ours ? each : -each, expression_value(firing, &order->count)));
    }
    return value;
}

static Num ability_value(const Perspective *perspective, Firing *firing, uint32_t depth) {
    const Ability *ability = firing->ability;
    const Subjects touched = ability_candidates(firing);
    Num value = 0;
    for (uint32_t index = 0; index < touched.count; index++) {
        Firing touching = *firing;
        touching.candidate = *subjects_at(firing->state, touched, index);
        const TacticsUnit *unit = tactics_subject_unit(tactics_of(firing->state), touching.candidate);
        if (unit) value = num_add(value, tactics_ability_value_on(perspective, firing, unit));
        value = num_add(value, tactics_seat_effects_value(&touching, perspective->seat));
    }
    subjects_release(firing->state, touched);
    if (touched.count) value = num_add(value, summons_value(perspective, firing));
    if (touched.count && ability->pick.term) value /= touched.count;
    value = num_mul(value, expression_value(firing, &ability->repeat));
    for (uint32_t index = 0; depth < LOOK_DEPTH && index < ability->then.count; index++) {
        Firing next = *firing;
        next.ability = ability->then.items[index];
        if (ability_allowed(&next)) value = num_add(value, ability_value(perspective, &next, depth + 1));
    }
    return ability->chance_for_each_target ? value : num_mul(value, chance_against(firing, firing->self));
}

Num tactics_ability_value(const Perspective *perspective, Firing *firing) {
    const TacticsAbility *ability = tactics_ability(firing->ability);
    const Num value = ability_value(perspective, firing, 0) - tactics_cost_value(firing, &ability->cost);
    return num_add(value, tactics_ability_weight(tactics_of(firing->state), ability));
}
