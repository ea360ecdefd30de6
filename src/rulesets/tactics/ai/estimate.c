// Estimates of abilities, statuses and grounds.
#include "rulesets/tactics/ai/estimate.h"

#include "ability/terms.h"
#include "rulesets/tactics/rules/board.h"
#include "rulesets/tactics/rules/firing.h"
#include "rulesets/tactics/words.h"

enum {
    LOOK_DEPTH = 2,           // of statuses, grounds and `then` within each other
    HORIZON = 30,             // the rounds that anything lasting is counted for
    ESCAPE_ROUNDS = 2,        // that an actor is reckoned to stay on a harmful ground
    DEFAULT_STATUS_VALUE = 3, // for each flag or modifier of a status with no `ai_value`
};

static Num effects_benefit(Firing *firing, const TacticsUnit *unit, uint32_t depth);

static Num times(Num value, int64_t count) {
    return num_saturate(int_scale(value, count, 1, ROUND_DOWN));
}

// Of one firing of a status's or a ground's ability, for the unit that it is on or under.
static Num passive_benefit(Firing *firing, const TacticsUnit *unit, uint32_t depth) {
    const Ability *ability = firing->ability;
    const int32_t target = phrase_tag(&ability->target);
    if (target == TARGET_NEIGHBOURS || !ability_qualifies(firing, &ability->where, unit->id)) return 0;
    firing->triggerer = unit->id;
    return num_mul(effects_benefit(firing, unit, depth), expression_value(firing, &ability->chance));
}

static Num rate_modifier(Firing *firing, const Modifier *modifier) {
    const Stat *stat = modifier->name.stat;
    const int64_t index = stat ? stat - tactics_language.stats.items : STAT_HEALTH;
    const bool lower_is_better = index == STAT_MOVE_COST || index == STAT_ACTION_COST || index >= STAT_INCOMING;
    const Num before = stat ? stat->get(firing->state, firing->self) : 0;
    const Num change = int_clamp(modifier_apply(firing, modifier, before) - before, -1, 1);
    return NUM(DEFAULT_STATUS_VALUE) * (lower_is_better ? -change : change);
}

static Num rate_status(Firing *firing, const Status *status, const TacticsUnit *unit) {
    if (status->ai_value || !unit->template->actor) return status->ai_value;
    Num rating = NUM(DEFAULT_STATUS_VALUE) * -(!!(status->flags & FLAG_HELD) + !!(status->flags & FLAG_DISARMED));
    EACH(const Modifier, modifier, status->modify) rating += rate_modifier(firing, modifier);
    return rating;
}

// What is still to come of it. Counting that now keeps an estimate level as the rounds pass.
static Num status_benefit(Tactics *tactics, const TacticsUnit *unit, const Attachment *entry, uint32_t depth) {
    const Status *status = entry->status;
    const int32_t rounds = entry->until && entry->until < HORIZON ? entry->until : HORIZON;
    const int32_t turn = tactics_game(tactics)->rules.rounds_per_turn;
    Firing firing = attachment_firing(tactics_state(tactics), entry, NULL);
    const Num rating = rate_status(&firing, status, unit) + entry->shield / 2;
    Num each_round = 0;
    EACH(const Ability *const, ability, status->abilities) {
        firing.ability = *ability;
        if (ability_trigger(*ability) == TRIGGER_ROUND)
            each_round = num_add(each_round, passive_benefit(&firing, unit, depth));
    }
    const Num missing = unit_max_health(tactics, unit) - unit->health;
    return int_clamp(times(each_round, rounds), -unit->health, missing) + rating * int_min(rounds, turn) / turn;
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
    const Num gain = whole - current_status_benefit(tactics, unit, status, depth);
    return (gain < 0) == (whole < 0) ? gain : 0;
}

static Num ground_benefit(Tactics *tactics, const TacticsUnit *unit, const GroundInstance *instance, int32_t trigger,
                          uint32_t depth) {
    Num benefit = 0;
    EACH(const Ability *const, ability, instance->ground->abilities) {
        if (ability_trigger(*ability) != trigger) continue;
        PendingAbility pending = tactics_ground_pending(tactics, instance, *ability, unit->id);
        benefit = num_add(benefit, passive_benefit(&pending.firing, unit, depth));
    }
    return benefit;
}

Num tactics_hex_benefit(Tactics *tactics, const TacticsUnit *unit, Hex hex, int32_t trigger) {
    Num benefit = 0;
    for (uint32_t link = tactics->tiles.items[hex].first_ground; link;
         link = tactics_ground_instance(tactics, link)->next)
        benefit = num_add(benefit, ground_benefit(tactics, unit, tactics_ground_instance(tactics, link), trigger, 1));
    return benefit;
}

static Num standing_benefit(Firing *firing, const Ground *ground, const TacticsUnit *unit, uint32_t depth) {
    Tactics *tactics = tactics_of(firing->state);
    const GroundInstance instance = {.ground = ground, .seat = firing->seat, .hex = unit->hex};
    const int32_t rounds = unit->listed ? ESCAPE_ROUNDS : tactics_game(tactics)->rules.rounds_per_turn;
    return times(ground_benefit(tactics, unit, &instance, TRIGGER_ROUND, depth), rounds);
}

static Num removal_benefit(Firing *firing, const Phrase *effect, const TacticsUnit *unit, uint32_t depth) {
    Tactics *tactics = tactics_of(firing->state);
    Num lost = 0;
    if (phrase_tag(effect) == EFFECT_REMOVE_GROUND) {
        EACH(const Ground *const, ground, *(const Grounds *)effect->argument)
            if (tactics_find_ground(tactics, unit->hex, *ground))
                lost = num_add(lost, standing_benefit(firing, *ground, unit, depth));
    } else {
        EACH(const Status *const, status, *(const Statuses *)effect->argument)
            lost = num_add(lost, current_status_benefit(tactics, unit, *status, depth));
    }
    return -lost;
}

static Num lasting_benefit(Firing *firing, const Phrase *effect, const TacticsUnit *unit, uint32_t depth) {
    if (term_gives_status(effect->term)) return grant_benefit(firing, effect->argument, unit, depth);
    if (term_removes_status(effect->term) || phrase_tag(effect) == EFFECT_REMOVE_GROUND)
        return removal_benefit(firing, effect, unit, depth);
    if (phrase_tag(effect) != EFFECT_GROUND) return 0;
    const Ground *ground = ((const GroundEffect *)effect->argument)->ground;
    return tactics_find_ground(tactics_of(firing->state), unit->hex, ground)
               ? 0
               : standing_benefit(firing, ground, unit, depth);
}

static Num mean_damage(Firing *firing, const TacticsDamage *damage, const TacticsUnit *unit) {
    const Num mean = (expression_value(firing, &damage->min) + expression_value(firing, &damage->max)) / 2;
    return tactics_mitigate(firing, damage, unit, tactics_apply_output(firing, mean));
}

static Num effect_benefit(Firing *firing, const Phrase *effect, const TacticsUnit *unit, uint32_t depth) {
    switch (phrase_tag(effect)) {
    case EFFECT_DAMAGE: return -mean_damage(firing, effect->argument, unit);
    case EFFECT_HEAL:
        return int_clamp(expression_value(firing, effect->argument), 0,
                         int_max(unit_max_health(tactics_of(firing->state), unit) - unit->health, 0));
    case EFFECT_DESTROY: return -int_max(unit->health, NUM_ONE);
    case EFFECT_PUSH: return unit->template->actor ? -NUM_ONE : 0;
    default: return depth < LOOK_DEPTH ? lasting_benefit(firing, effect, unit, depth + 1) : 0;
    }
}

static Num effects_benefit(Firing *firing, const TacticsUnit *unit, uint32_t depth) {
    Firing trial = *firing;
    trial.candidate = unit->id;
    Num benefit = 0;
    EACH(const Phrase, effect, firing->ability->effects) {
        if (term_rolls(effect->term)) trial.rolled = (expression_value(&trial, effect->argument) + NUM_ONE) / 2;
        benefit = num_add(benefit, effect_benefit(&trial, effect, unit, depth));
    }
    return benefit;
}

Num tactics_effects_benefit(Firing *firing, const TacticsUnit *unit) {
    return effects_benefit(firing, unit, 0);
}

Num tactics_survival_value(const TacticsUnit *unit) {
    return NUM(2) + (unit->template->health ? unit->template->health->max / 2 : 0);
}

Num tactics_unit_weight(const Tactics *tactics, const Perspective *perspective, const TacticsUnit *unit) {
    if (unit->id == perspective->focus) return -2 * NUM_ONE;
    EACH(const TacticsGoal, goal, tactics_level(tactics)->goals)
        if (goal->destroy == unit->template) return NUM_PERCENT(goal->seat == perspective->seat ? -150 : 150);
    if (unit_is_actor(unit)) return unit->seat == perspective->seat ? NUM_ONE : -NUM_ONE;
    return unit->id == perspective->obstacle ? -NUM_PERCENT(25) : 0;
}

Num tactics_ability_value_on(const Perspective *perspective, Firing *firing, const TacticsUnit *unit) {
    Tactics *tactics = tactics_of(firing->state);
    const Num weight = tactics_unit_weight(tactics, perspective, unit);
    Num benefit = weight ? effects_benefit(firing, unit, 0) : 0;
    if (benefit >= 0 || !unit->template->health) return num_mul(benefit, weight);
    // Harm counts for more the nearer it brings a death, which gathers a side's blows on one enemy.
    benefit = int_max(benefit, -unit->health);
    const Num nearer = int_scale(tactics_survival_value(unit), -benefit, unit->health, ROUND_DOWN);
    return num_mul(benefit - (benefit == -unit->health ? nearer : nearer / 2), weight);
}

static Num summons_value(const Perspective *perspective, Firing *firing) {
    Num value = 0;
    EACH(const Phrase, effect, firing->ability->effects) {
        const TacticsSummon *order = effect->argument;
        if (phrase_tag(effect) != EFFECT_SUMMON || !order->template->actor) continue;
        const Num each = order->template->health ? order->template->health->max : NUM_ONE;
        const bool ours = order->seat == NO_SEAT || order->seat == perspective->seat;
        value = num_add(value, num_mul(ours ? each : -each, expression_value(firing, &order->count)));
    }
    return value;
}

static Num ability_value(const Perspective *perspective, Firing *firing, uint32_t depth) {
    const Ability *ability = firing->ability;
    const Subjects touched = ability_candidates(firing);
    Num value = 0;
    for (uint32_t index = 0; index < touched.count; index++) {
        const TacticsUnit *unit =
            tactics_subject_unit(tactics_of(firing->state), *subjects_at(firing->state, touched, index));
        if (unit) value = num_add(value, tactics_ability_value_on(perspective, firing, unit));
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
    return num_mul(value, expression_value(firing, &ability->chance));
}

Num tactics_ability_value(const Perspective *perspective, Firing *firing) {
    return num_add(ability_value(perspective, firing, 0), tactics_ability(firing->ability)->ai_value);
}
