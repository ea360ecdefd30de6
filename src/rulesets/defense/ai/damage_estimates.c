// What attacks, soldiers and abilities do to a threat, estimated by reading the content as loaded.
#include "rulesets/defense/ai/damage_estimates.h"

#include "ability/terms.h"
#include "rulesets/defense/ai/features.h"
#include "rulesets/defense/ai/prices.h"
#include "rulesets/defense/rules/abilities/terms.h"
#include "rulesets/defense/rules/combat/hits.h"
#include "rulesets/defense/rules/combat/search.h"
#include "rulesets/defense/rules/purchases/tiers.h"
#include "rulesets/defense/rules/units/stats.h"
#include "rulesets/defense/words.h"

#include <string.h>

enum { PHRASES_READ_LIMIT = 200 }; // abilities can name each other in a circle

// What is known while an ability is being estimated.
typedef struct Estimator {
    Firing firing;
    const Threat *threat;
    Num output;
    Num bonus;  // added to the rolls of an attack
    Num period; // seconds between its firings, or 0 if it does not recur
    bool self_is_foe, on_foe;
    bool is_pulse; // its damage is not rounded
    int32_t *phrases_left;
} Estimator;

static DamageEstimate estimate_ability(Estimator estimator, const Ability *ability);
static DamageEstimate estimate_effects(const Estimator *estimator, const Phrases *effects);
static DamageEstimate estimate_fighter(const Estimator *from, const Template *fighter, Num respawn);
static Num odds_of_all(const Estimator *estimator, const Phrases *conditions);

static ALWAYS_INLINE DamageEstimate estimate_scaled(DamageEstimate estimate, Num factor) {
    return (DamageEstimate){num_mul(estimate.damage, factor), num_mul(estimate.delay, factor),
                            num_mul(estimate.income, factor)};
}

static ALWAYS_INLINE void estimate_add(DamageEstimate *sum, DamageEstimate estimate, Num times) {
    estimate = estimate_scaled(estimate, times);
    *sum = (DamageEstimate){num_add(sum->damage, estimate.damage), num_add(sum->delay, estimate.delay),
                            num_add(sum->income, estimate.income)};
}

static Num estimated_number(const Estimator *estimator, const Expression *expression) {
    if (!expression->phrase.term) return expression->constant;
    Firing firing = estimator->firing;
    return expression_value(&firing, expression);
}

static Battle *estimator_battle(const Estimator *estimator) {
    return battle_of(estimator->firing.state);
}

static Num weight_of(const Estimator *estimator, DefenseFeature feature) {
    return battle_weight(estimator_battle(estimator), feature);
}

static Num share_of_health(const Estimator *estimator, DefenseFeature feature) {
    return num_mul(estimator->threat->health, weight_of(estimator, feature));
}

// How many of the group are within a radius of one of them.
static Num crowd_within(const Threat *threat, Num radius) {
    const Num gap = int_max(num_mul(threat->speed, threat->interval), NUM_PERCENT(30));
    return int_min(NUM_ONE + num_div(radius, gap), threat->count);
}

static Num attack_seconds(const Battle *battle, const Attack *attack) {
    return int_max(1, period_seconds(battle, period_or_tick(attack->cooldown)));
}

// A stat of the template as the estimator's stand-in has it, if that is of this template.
static Num stat_with_tiers(const Battle *battle, const Template *template, uint32_t stat, Num plain) {
    return battle->stand_in.template == template ? stand_in_stat(battle, &battle->stand_in, stat, plain) : plain;
}

static Num own_attack_seconds(const Battle *battle, const Template *owner, const Attack *attack) {
    const Num plain = attack_seconds(battle, attack);
    const Num seconds = attack->is_ranged ? stat_with_tiers(battle, owner, DEFENSE_STAT_COOLDOWN, plain) : plain;
    return seconds > 0 ? seconds : int_max(1, battle_seconds(battle, 1));
}

static Firing firing_for(Firing firing, const Ability *ability, int32_t rank) {
    firing.ability = ability;
    firing.rank = rank;
    return firing;
}

// What comes once a wave is worth less as the waves run out.
static Num rate_of_waves(const Battle *battle) {
    enum { WAVES_AHEAD = 8, SECONDS_A_WAVE = 40 };
    int32_t left = 0;
    while (left < WAVES_AHEAD && level_wave(battle_level(battle), battle->wave + left + 2)) left++;
    return NUM(left) / WAVES_AHEAD / SECONDS_A_WAVE;
}

// `owner` may be NULL.
static Num firing_rate(Firing firing, const Template *owner) {
    const Battle *battle = battle_of(firing.state);
    if (ability_hears(firing.ability, EVENT_WAVE_CLEARED)) return rate_of_waves(battle);
    const Num cooldown = expression_value(&firing, &defense_ability(firing.ability)->cooldown);
    const Attack *attack = !owner ? NULL : owner->ranged ? owner->ranged : owner->melee;
    Num period = NUM_ONE; // between the things that set it off
    switch (ability_trigger(firing.ability)) {
    case DEFENSE_TRIGGER_READY:
    case DEFENSE_TRIGGER_EVERY:
    case DEFENSE_TRIGGER_ONGOING: period = cooldown > 0 ? cooldown : NUM_ONE; break;
    case DEFENSE_TRIGGER_HIT: period = attack ? own_attack_seconds(battle, owner, attack) : NUM_ONE; break;
    case DEFENSE_TRIGGER_HURT: break;
    case DEFENSE_TRIGGER_DEATH:
    case DEFENSE_TRIGGER_SPAWN: period = 5 * battle_weight(battle, WEIGHT_OF_LASTING_EFFECT); break;
    default: period = battle_weight(battle, WEIGHT_OF_LASTING_EFFECT); break;
    }
    return num_div(NUM_ONE, int_max(period, cooldown));
}

static Num firing_reach(Firing firing) {
    const Ability *ability = firing.ability;
    const int32_t tag = phrase_tag(&ability->target);
    if (tag == DEFENSE_TARGET_ALL) return COORDINATE_LIMIT;
    if (tag >= DEFENSE_TARGET_NEAR && tag <= DEFENSE_TARGET_LANE) return target_range(&firing, &ability->target);
    return int_clamp(expression_value(&firing, &defense_ability(ability)->range), 0, COORDINATE_LIMIT);
}

static Num mean_roll(const Estimator *estimator, const Damage *damage) {
    const Num min = int_max(0, estimated_number(estimator, &damage->base.min));
    const DamageValues values = {.min = min,
                                 .max = int_max(min, estimated_number(estimator, &damage->base.max)),
                                 .is_exact = damage->values.is_exact};
    const Point range = estimator->is_pulse ? (Point){values.min, values.max} : damage_roll_range(&values);
    return num_mul((range.x + range.y) / 2 + estimator->bonus, estimator->output);
}

static DamageEstimate estimate_damage(const Estimator *estimator, const Damage *damage) {
    const Threat *threat = estimator->threat;
    if (damage_types_have(threat->template->immune.kinds, damage->base.kind)) return (DamageEstimate){0};
    if (damage->execute || damage->despawn)
        return (DamageEstimate){.damage = share_of_health(estimator, WEIGHT_OF_EXECUTE)};
    Num roll = mean_roll(estimator, damage);
    if (damage->shred) {
        const Num lost = int_clamp(armor_against(&threat->template->armor, damage->base.kind), 0, roll / 100);
        return (DamageEstimate){.delay = num_mul(lost, weight_of(estimator, WEIGHT_OF_LASTING_EFFECT))};
    }
    // An expression that comes to nothing here probably reads the victim.
    if (roll <= 0 && !damage->is_constant) roll = share_of_health(estimator, WEIGHT_OF_UNKNOWN_EFFECT);
    const Num pierce = estimated_number(estimator, &damage->base.pierce);
    const Resistance resistance = armor_resistance(&threat->template->armor, damage->base.kind, pierce);
    const bool is_exact = estimator->is_pulse || damage->values.is_exact;
    const Num dealt = is_exact ? resist_exactly(roll, resistance) : resist_hit(roll, resistance, ROUND_DOWN);
    // On average, half of the killing blow is wasted.
    const Num health = threat->health + threat->reached;
    return (DamageEstimate){.damage = int_min(int_scale(dealt, health, health + dealt / 2, ROUND_NEAREST), health)};
}

static Num victims_of(const Estimator *estimator, const Damage *damage) {
    return crowd_within(estimator->threat, int_max(0, estimated_number(estimator, &damage->radius)));
}

static bool is_declared_armor(const Game *game, Word counter) {
    const Section *kinds = &model_game(game)->damage_kinds;
    for (uint32_t i = 0; i < kinds->count; i++)
        if (((const DamageType *)section_at(kinds, i))->armor_counter == counter) return true;
    return false;
}

// The delay that a modifier on an enemy is worth, for each second that it lasts.
static Num hindrance_of(const Estimator *estimator, const Modifier *modifier) {
    Firing firing = estimator->firing;
    const Threat *threat = estimator->threat;
    const Stat *stat = modifier->name.stat;
    if (stat == &defense_stats[DEFENSE_STAT_SPEED])
        return NUM_ONE - num_div(int_max(0, modifier_apply(&firing, modifier, threat->speed)), threat->speed);
    if (stat == &defense_stats[DEFENSE_STAT_INCOMING]) return modifier_apply(&firing, modifier, NUM_ONE) - NUM_ONE;
    if (stat == &defense_stats[DEFENSE_STAT_MAGICAL_INCOMING])
        return (modifier_apply(&firing, modifier, NUM_ONE) - NUM_ONE) / 2;
    if (!stat && is_declared_armor(firing.state->game, modifier->name.word)) {
        const Num before = counter_values_get(&threat->template->armor.declared, modifier->name.word);
        return (before - modifier_apply(&firing, modifier, before)) / 2; // only some of the towers deal that kind
    }
    if (stat != &defense_stats[DEFENSE_STAT_ARMOR] && stat != &defense_stats[DEFENSE_STAT_MAGICAL_ARMOR]) return 0;
    const Armor *armor = &threat->template->armor;
    const Num before = stat == &defense_stats[DEFENSE_STAT_ARMOR] ? armor->physical : armor->magical;
    return before - int_max(0, modifier_apply(&firing, modifier, before));
}

// The share by which a modifier raises what a typical friend does.
static Num boost_of(const Estimator *estimator, const Modifier *modifier) {
    Firing firing = estimator->firing;
    const Stat *stat = modifier->name.stat;
    if (stat == &defense_stats[DEFENSE_STAT_OUTPUT]) return modifier_apply(&firing, modifier, NUM_ONE) - NUM_ONE;
    if (stat == &defense_stats[DEFENSE_STAT_COOLDOWN] || stat == &defense_stats[DEFENSE_STAT_MELEE_COOLDOWN])
        return num_div(NUM_ONE, int_max(modifier_apply(&firing, modifier, NUM_ONE), NUM_PERCENT(10))) - NUM_ONE;
    if (stat == &defense_stats[DEFENSE_STAT_DAMAGE]) return modifier_apply(&firing, modifier, 0) / 20;
    if (stat == &defense_stats[DEFENSE_STAT_RANGE]) return (modifier_apply(&firing, modifier, NUM(3)) - NUM(3)) / 6;
    return weight_of(estimator, WEIGHT_OF_OTHER_BOOST);
}

static Num status_seconds(const Estimator *estimator, const StatusGrant *grant) {
    const Ability *ability = estimator->firing.ability;
    if (ability && ability_trigger(ability) == DEFENSE_TRIGGER_ONGOING) return estimator->period;
    const Num duration = estimated_number(estimator, &grant->duration);
    const Num seconds = duration > 0 ? duration : weight_of(estimator, WEIGHT_OF_LASTING_EFFECT);
    // Given again before it ends, part of it is wasted.
    const bool piles_up = grant->status->stack == STACK_ADD || grant->status->stack == STACK_SEPARATE;
    return piles_up || !estimator->period ? seconds : int_min(seconds, estimator->period * 3 / 2);
}

static DamageEstimate estimate_status(Estimator estimator, const StatusGrant *grant) {
    const Status *status = grant->status;
    const Threat *threat = estimator.threat;
    if (estimator.on_foe && immunity_has_status(&threat->template->immune, status)) return (DamageEstimate){0};
    const Num worth = status_worth(estimator_battle(&estimator), status);
    if (worth) return (DamageEstimate){.damage = worth};
    const Num seconds = status_seconds(&estimator, grant);
    estimator.firing.value = estimated_number(&estimator, &grant->value);
    Num share = status->flags ? weight_of(&estimator, WEIGHT_OF_OTHER_FLAG) : 0;
    if (status->flags & (DEFENSE_FLAG_HELD | DEFENSE_FLAG_STUNNED)) share = weight_of(&estimator, WEIGHT_OF_HOLD);
    EACH(const Modifier, modifier, status->modify)
        share = num_add(share, estimator.on_foe ? hindrance_of(&estimator, modifier) : boost_of(&estimator, modifier));
    // A boost counts against every enemy of the group, but it strengthens only some of the towers.
    if (!estimator.on_foe) share = num_mul(share, num_mul(threat->count, weight_of(&estimator, WEIGHT_OF_BOOST)));
    DamageEstimate estimate = {.delay = num_mul(int_max(share, 0), seconds)};
    if (status->shield && !estimator.on_foe)
        estimate.damage =
            num_mul(estimated_number(&estimator, &status->shield->amount), weight_of(&estimator, WEIGHT_OF_HEALING));
    estimator.self_is_foe = estimator.on_foe;
    estimator.period = NUM_ONE;
    EACH(const Ability *const, ability, status->abilities) {
        const Num rate = firing_rate(firing_for(estimator.firing, *ability, 0), NULL);
        estimate_add(&estimate, estimate_ability(estimator, *ability), num_mul(rate, seconds));
    }
    return estimate;
}

// A zone works for part of its life. A trap, which has no cooldown, springs once.
static DamageEstimate estimate_object(Estimator estimator, const Template *object, Num seconds) {
    DamageEstimate estimate = {0};
    estimator.self_is_foe = false;
    EACH(const Ability *const, ability, object->abilities) {
        const int32_t trigger = ability_trigger(*ability);
        const bool recurs = trigger_pulses(trigger) || expression_is_given(&defense_ability(*ability)->cooldown);
        const Num rate = recurs ? firing_rate(firing_for(estimator.firing, *ability, 0), object) : 0;
        estimator.period = num_div(NUM_ONE, rate);
        estimate_add(&estimate, estimate_ability(estimator, *ability), recurs ? num_mul(rate, seconds / 2) : NUM_ONE);
    }
    return estimate;
}

static DamageEstimate estimate_summon(const Estimator *estimator, const Summon *summon) {
    const Template *template = summon->template;
    if (!template || template->role == ROLE_ENEMY) return (DamageEstimate){0};
    Num seconds = estimated_number(estimator, &summon->lifetime);
    if (seconds <= 0) seconds = battle_seconds(estimator_battle(estimator), template->lifetime);
    const Num longest = 2 * weight_of(estimator, WEIGHT_OF_LASTING_EFFECT);
    if (seconds <= 0 || seconds > longest) seconds = longest;
    const DamageEstimate each = template->role == ROLE_OBJECT
                                    ? estimate_object(*estimator, template, seconds)
                                    : estimate_scaled(estimate_fighter(estimator, template, seconds), seconds / 2);
    return estimate_scaled(each, estimated_number(estimator, &summon->count));
}

// Income is worth the health that the towers would have to take to earn it in bounties.
static DamageEstimate estimate_income(const Estimator *estimator, Num funds) {
    const Threat *threat = estimator->threat;
    if (!threat->template->bounty.reward)
        return (DamageEstimate){.income = num_mul(funds, weight_of(estimator, WEIGHT_OF_INCOME))};
    const Num health_for_each = num_div(threat->health, threat->template->bounty.reward);
    return (DamageEstimate){.damage = num_mul(num_mul(health_for_each, funds), weight_of(estimator, WEIGHT_OF_INCOME))};
}

static DamageEstimate estimate_gain(const Estimator *estimator, const Cost *gain) {
    Firing firing = estimator->firing;
    const Price price = cost_price(&firing, gain);
    return estimate_income(estimator, price_worth(estimator_battle(estimator), &price));
}

static DamageEstimate estimate_changes(const Estimator *estimator, const StatChanges *changes) {
    Battle *battle = estimator_battle(estimator);
    Price gained = {{0}};
    EACH(const StatChange, change, *changes) {
        const Resource *resource = change->name.resource;
        if (change->name.whose == WHOSE_STATE) resource = resource_find(battle->state.game, change->name.word);
        if (resource) gained.amounts[resource->index] += estimated_number(estimator, &change->amount);
    }
    return estimate_income(estimator, price_worth(battle, &gained));
}

static bool fires_only_at_rest(const Ability *ability) {
    for (uint32_t i = 0; ability && i < ability->when.count; i++) {
        const Phrase *condition = &ability->when.items[i];
        if (phrase_is(condition, "not") && phrase_is(condition->argument, "engaged")) return true;
    }
    return false;
}

static DamageEstimate estimate_branch(const Estimator *estimator, const BranchEffect *branch) {
    const Num odds = odds_of_all(estimator, &branch->when);
    DamageEstimate estimate = estimate_scaled(estimate_effects(estimator, &branch->then), odds);
    estimate_add(&estimate, estimate_effects(estimator, &branch->otherwise), NUM_ONE - odds);
    return estimate;
}

static DamageEstimate estimate_effect(const Estimator *estimator, const Phrase *effect) {
    const Threat *threat = estimator->threat;
    const void *argument = effect->argument;
    if (--*estimator->phrases_left < 0) return (DamageEstimate){0};
    if (effect->term == &branch_term) return estimate_branch(estimator, argument);
    if (phrase_tag(effect) == DEFENSE_EFFECT_SUMMON) return estimate_summon(estimator, argument);
    if (phrase_tag(effect) == DEFENSE_EFFECT_HEAL && !estimator->on_foe) {
        // uptime_of already has a fighter start each fight at full health.
        if (fires_only_at_rest(estimator->firing.ability)) return (DamageEstimate){0};
        const Num amount = estimated_number(estimator, &((const HealEffect *)argument)->amount);
        return (DamageEstimate){.damage = num_mul(amount, weight_of(estimator, WEIGHT_OF_HEALING))};
    }
    if (phrase_is(effect, "status")) return estimate_status(*estimator, argument);
    if (phrase_is(effect, "gain")) return estimate_gain(estimator, argument);
    if (phrase_is(effect, "add")) return estimate_changes(estimator, argument);
    if (phrase_tag(effect) == DEFENSE_EFFECT_DAMAGE) {
        const bool hurts = estimator->on_foe || expression_is_given(&((const Damage *)argument)->radius);
        return estimate_scaled(estimate_damage(estimator, argument), hurts ? victims_of(estimator, argument) : 0);
    }
    if (!estimator->on_foe) return (DamageEstimate){0};
    if (phrase_is(effect, "destroy")) return (DamageEstimate){.damage = share_of_health(estimator, WEIGHT_OF_EXECUTE)};
    if (phrase_is(effect, "knockback"))
        return (DamageEstimate){.delay = num_div(estimated_number(estimator, argument), threat->speed)};
    if (phrase_is(effect, "teleport")) return (DamageEstimate){.delay = weight_of(estimator, WEIGHT_OF_LASTING_EFFECT)};
    // A host's own word presumably does something.
    return (DamageEstimate){
        .damage = strchr(effect->term->name, ':') ? share_of_health(estimator, WEIGHT_OF_UNKNOWN_EFFECT) : 0};
}

static DamageEstimate estimate_effects(const Estimator *estimator, const Phrases *effects) {
    // ability_rate counts an aura as one firing a second. That is right for its status, but the rest comes each tick.
    const Ability *ability = estimator->firing.ability;
    const bool is_each_tick = ability && ability_trigger(ability) == DEFENSE_TRIGGER_ONGOING &&
                              !expression_is_given(&defense_ability(ability)->cooldown);
    const Num times = is_each_tick ? NUM(battle_rules(estimator_battle(estimator))->tick_rate) : NUM_ONE;
    DamageEstimate estimate = {0};
    EACH(const Phrase, effect, *effects) {
        const bool counts_once = term_gives_status(effect->term) || effect->term == &branch_term;
        estimate_add(&estimate, estimate_effect(estimator, effect), counts_once ? NUM_ONE : times);
    }
    return estimate;
}

static Num unknown_odds(const Estimator *estimator) {
    return int_min(weight_of(estimator, WEIGHT_OF_UNKNOWN_ODDS), NUM_ONE);
}

// Whether it is a constant, a tier, or a counter of the tower's own that tiers set.
static bool follows_from_tiers(const Estimator *estimator, const Expression *number) {
    const Tower *tower = estimator_battle(estimator)->stand_in.tower;
    const Term *term = number->phrase.term;
    if (!term || term->evaluate == read_tower_tier) return true;
    const StatName *name = term_is_stat(term) ? number->phrase.argument : NULL;
    if (!name || !tower) return false;
    const bool is_own = name->whose == WHOSE_SELF || name->whose == WHOSE_OWNER ||
                        (name->whose == WHOSE_BARE && !estimator->firing.in_where);
    return is_own && tiers_modify(tower, name->word);
}

// Whether the tower's tiers are all that the condition depends on.
static bool is_settled_by_tiers(const Estimator *estimator, const Phrase *condition) {
    const void *argument = condition->argument;
    if (condition->term == &named_condition_term)
        return is_settled_by_tiers(estimator, ((const NamedCondition *)argument)->condition);
    if (condition->term->argument && condition->term->argument->codec == &number_pair_codec) {
        const Expression *pair = ((const Expressions *)argument)->items;
        return follows_from_tiers(estimator, &pair[0]) && follows_from_tiers(estimator, &pair[1]);
    }
    if (phrase_is(condition, "not")) return is_settled_by_tiers(estimator, argument);
    if (!phrase_is(condition, "any") && !phrase_is(condition, "all")) return false;
    EACH(const Phrase, part, *(const Phrases *)argument)
        if (!is_settled_by_tiers(estimator, part)) return false;
    return true;
}

static bool holds_by_tiers(const Estimator *estimator, const Phrase *condition) {
    Firing firing = estimator->firing;
    return condition->term->test(&firing, condition->argument);
}

// The chance that an `if` holds, given that of the conditions which tiers do not settle.
static Num odds_of_if(const Estimator *estimator, const Phrases *conditions, Num unsettled) {
    Num odds = NUM_ONE;
    EACH(const Phrase, condition, *conditions) {
        if (!is_settled_by_tiers(estimator, condition))
            odds = unsettled;
        else if (!holds_by_tiers(estimator, condition))
            return 0;
    }
    return odds;
}

// The chance that a condition holds for one of the threat.
static Num odds_of(const Estimator *estimator, const Phrase *condition) {
    const Template *enemy = estimator->threat->template;
    if (condition->term == &named_condition_term)
        return odds_of(estimator, ((const NamedCondition *)condition->argument)->condition);
    if (phrase_is(condition, "enemy")) return NUM_ONE;
    if (phrase_is(condition, "flying")) return enemy->flying ? NUM_ONE : 0;
    if (phrase_is(condition, "ground")) return enemy->flying ? 0 : NUM_ONE;
    if (phrase_is(condition, "not")) return NUM_ONE - odds_of(estimator, condition->argument);
    if (phrase_is(condition, "any") || phrase_is(condition, "all")) {
        const bool needs_all = phrase_is(condition, "all");
        Num product = NUM_ONE; // of the chances that each holds or, for `any`, that each fails
        EACH(const Phrase, part, *(const Phrases *)condition->argument)
            product = num_mul(product, needs_all ? odds_of(estimator, part) : NUM_ONE - odds_of(estimator, part));
        return needs_all ? product : NUM_ONE - product;
    }
    if (phrase_is(condition, "template")) return *(const Template *const *)condition->argument == enemy ? NUM_ONE : 0;
    if (phrase_is(condition, "trait"))
        return traits_have(&enemy->traits, *(const Word *)condition->argument) ? NUM_ONE : 0;
    if (!is_settled_by_tiers(estimator, condition)) return unknown_odds(estimator);
    return holds_by_tiers(estimator, condition) ? NUM_ONE : 0;
}

static Num odds_of_all(const Estimator *estimator, const Phrases *conditions) {
    Num odds = NUM_ONE;
    EACH(const Phrase, condition, *conditions) odds = num_mul(odds, odds_of(estimator, condition));
    return odds;
}

static Num odds_of_where(Estimator estimator, const Phrases *conditions) {
    estimator.firing.in_where = true;
    return odds_of_all(&estimator, conditions);
}

static bool aims_at_foes(const Estimator *estimator, const Ability *ability) {
    if (!ability->target.term || phrase_is(&ability->target, "self")) return estimator->self_is_foe;
    if (phrase_is(&ability->target, "owner")) return false;
    EACH(const Phrase, condition, ability->where)
        if (phrase_is(condition, "ally") || phrase_is(condition, "tower") || phrase_is(condition, "soldier") ||
            phrase_is(condition, "hero"))
            return false;
    return true;
}

static Num targets_of(const Estimator *estimator, const Ability *ability) {
    const int32_t tag = phrase_tag(&ability->target);
    if (!tag || tag == DEFENSE_TARGET_CHOSEN) return NUM_ONE;
    Num found = estimator->threat->count;
    if (tag == DEFENSE_TARGET_NEAR) found = crowd_within(estimator->threat, firing_reach(estimator->firing));
    if (!estimator->on_foe || tag == DEFENSE_TARGET_LANE || tag == DEFENSE_TARGET_BODIES) found = NUM(2);
    const Phrase *pick = &ability->pick;
    if (!pick->term || !pick->term->argument) return found;
    if (phrase_is(pick, "beam")) return (NUM_ONE + found) / 2;
    const bool is_ranked = phrase_is(pick, "highest") || phrase_is(pick, "lowest");
    const bool leads_with_count = pick->term->argument == &pick_count_field || phrase_is(pick, "chain");
    if (!is_ranked && !leads_with_count) return NUM_ONE;
    const Expression *count = is_ranked ? &((const Ranking *)pick->argument)->count : pick->argument;
    return int_clamp(estimated_number(estimator, count), 0, found);
}

static DamageEstimate estimate_ability(Estimator estimator, const Ability *ability) {
    if (--*estimator.phrases_left < 0) return (DamageEstimate){0};
    estimator.firing.ability = ability;
    estimator.bonus = 0;
    if (!odds_of_if(&estimator, &ability->when, NUM_ONE)) return (DamageEstimate){0};
    if (ability->trigger.term) estimator.is_pulse = trigger_pulses(ability_trigger(ability));
    estimator.on_foe = aims_at_foes(&estimator, ability);
    Num times = targets_of(&estimator, ability);
    estimator.firing.hop = (int32_t)int_min(times / (2 * NUM_ONE), REPEAT_LIMIT);
    if (estimator.on_foe && phrase_tag(&ability->target) != DEFENSE_TARGET_LANE)
        times = num_mul(times, odds_of_where(estimator, &ability->where));
    times = num_mul(times, int_clamp(estimated_number(&estimator, &ability->repeat), 0, NUM(REPEAT_LIMIT)));
    if (expression_is_given(&defense_ability(ability)->scatter)) times = times * 2 / 3;
    DamageEstimate estimate = estimate_scaled(estimate_effects(&estimator, &ability->effects), times);
    EACH(const Ability *const, next, ability->then)
        estimate_add(&estimate, estimate_ability(estimator, *next), times ? NUM_ONE : 0);
    if (ability->chance_for_each_target) return estimate_scaled(estimate, unknown_odds(&estimator));
    return estimate_scaled(estimate, int_clamp(estimated_number(&estimator, &ability->chance), 0, NUM_ONE));
}

// How many hits an attack lands for each target that it takes. Of a spread, only some shots find anything.
static Num hits_of_volley(Estimator estimator, const Attack *attack) {
    if (!attack->is_ranged) return NUM_ONE;
    const Num count = NUM(int_max(1, expression_count(&estimator.firing, &attack->count, VOLLEY_LIMIT)));
    if (!attack->projectile || attack->projectile->projectile->flight != FLIGHT_FREE) return count;
    const Num hits = NUM(int_max(1, expression_count(&estimator.firing, &attack->hits, HITS_LIMIT)));
    const Num in_line =
        crowd_within(estimator.threat, direction_is_given(attack->direction) ? attack->range : attack->range / 3);
    const Num astray = num_div(attack->spread, FULL_TURN + attack->spread / 2);
    return num_mul(NUM_ONE + num_mul(count - NUM_ONE, NUM_ONE - astray), int_min(hits, in_line));
}

// A beam has had about this long on its target.
static Num beam_gain(const Beam *beam) {
    enum { TYPICAL_SECONDS = 2 };
    return beam ? int_min(NUM_ONE + TYPICAL_SECONDS * beam->ramp, beam->max) : NUM_ONE;
}

static DamageEstimate estimate_attack(Estimator estimator, const Template *owner, const Attack *attack) {
    const Threat *threat = estimator.threat;
    const uint32_t layers = attack->range ? attack->targets : LAYER_GROUND;
    if (!(layers & template_layer(threat->template))) return (DamageEstimate){0};
    estimator.firing.ability = NULL;
    const Battle *battle = estimator_battle(&estimator);
    estimator.output =
        num_mul(stat_with_tiers(battle, owner, DEFENSE_STAT_OUTPUT, owner->output), beam_gain(attack->beam));
    estimator.bonus = stat_with_tiers(battle, owner, DEFENSE_STAT_DAMAGE, 0);
    estimator.period = own_attack_seconds(battle, owner, attack);
    estimator.is_pulse = false;
    estimator.on_foe = true;
    estimator.self_is_foe = false;
    DamageEstimate estimate = estimate_damage(&estimator, &attack->damage);
    estimator.bonus = 0;
    estimate_add(&estimate, estimate_effects(&estimator, &attack->on_hit), NUM_ONE);
    for (uint32_t i = 0; attack->projectile && i < attack->projectile->abilities.count; i++)
        estimate_add(&estimate, estimate_ability(estimator, attack->projectile->abilities.items[i]), NUM_ONE);
    const bool splashes = expression_is_given(&attack->damage.radius);
    Num victims = splashes ? victims_of(&estimator, &attack->damage) : NUM_ONE - threat->template->evasion;
    if (!splashes && !attack->is_ranged) victims = num_mul(victims, NUM_ONE - threat->template->melee_evasion);
    victims = num_mul(victims, hits_of_volley(estimator, attack));
    victims = num_mul(victims, odds_of_where(estimator, &attack->where));
    victims = num_mul(victims, odds_of_if(&estimator, &attack->when, unknown_odds(&estimator)));
    const Num shots = int_clamp(NUM(attack->shots), NUM_ONE, crowd_within(threat, attack->range));
    return estimate_scaled(estimate, num_div(num_mul(victims, shots), estimator.period));
}

// The share of the time that a fighter is alive, if it starts each fight at full health.
static Num uptime_of(Estimator estimator, const Template *fighter, Num respawn) {
    const Template *enemy = estimator.threat->template;
    if (!enemy->melee || enemy->flying || fighter->tower) return NUM_ONE;
    estimator.output = enemy->output;
    const Damage *damage = &enemy->melee->damage;
    const Resistance resistance = armor_resistance(&fighter->armor, damage->base.kind, 0);
    const Num hit = resist_hit(mean_roll(&estimator, damage), resistance, ROUND_UP);
    const Num period = attack_seconds(estimator_battle(&estimator), enemy->melee);
    const Num life = num_mul(num_div(fighter->health->max, int_max(hit, NUM_ONE)), period);
    return num_div(life, life + respawn / 2);
}

static DamageEstimate estimate_fighter(const Estimator *from, const Template *fighter, Num respawn) {
    const Template *enemy = from->threat->template;
    const bool blocks = fighter->soldier && fighter->soldier->blocks && !enemy->flying && enemy->blocking.capacity;
    DamageEstimate estimate = {.delay = blocks ? weight_of(from, WEIGHT_OF_BLOCK) : 0};
    const Attack *attack = blocks && fighter->melee ? fighter->melee : fighter->ranged;
    // It has counters of its own, and the tiers of what made it.
    StandIn *stand_in = &estimator_battle(from)->stand_in;
    const Template *maker = stand_in->template;
    stand_in->template = fighter;
    if (attack) estimate_add(&estimate, estimate_attack(*from, fighter, attack), NUM_ONE);
    if (attack == fighter->ranged)
        EACH(const Attack, further, fighter->further)
            estimate_add(&estimate, estimate_attack(*from, fighter, further), NUM_ONE);
    Estimator own = *from;
    own.self_is_foe = false;
    own.output = fighter->output;
    EACH(const Ability *const, ability, fighter->abilities) {
        const Num rate = firing_rate(firing_for(from->firing, *ability, 0), fighter);
        own.period = num_div(NUM_ONE, rate);
        if (attack) estimate_add(&estimate, estimate_ability(own, *ability), rate);
    }
    stand_in->template = maker;
    return estimate_scaled(estimate, uptime_of(*from, fighter, respawn));
}

// `owner` may be NULL.
static Firing reading_of(Battle *battle, const StandIn *owner, const Ability *ability, int32_t rank) {
    static const Event typical_hit = {.value = NUM(10)};
    Firing firing = firing_for(stand_in_firing(battle, owner ? owner : &(StandIn){0}), ability, rank);
    firing.event = &typical_hit;
    firing.rolled = NUM(3);
    return firing;
}

static Estimator estimator_for(Battle *battle, const StandIn *owner, const Threat *threat, int32_t *phrases_left) {
    *phrases_left = PHRASES_READ_LIMIT;
    return (Estimator){reading_of(battle, owner, NULL, 0), threat, NUM_ONE, .phrases_left = phrases_left};
}

Num ability_number(Battle *battle, const Ability *ability, int32_t rank, const Expression *expression) {
    Firing firing = reading_of(battle, NULL, ability, rank);
    return expression_value(&firing, expression);
}

Num ability_cost_worth(Battle *battle, const Ability *ability, int32_t rank) {
    Firing firing = reading_of(battle, NULL, ability, rank);
    const Price price = cost_price(&firing, &defense_ability(ability)->cost);
    return price_worth(battle, &price);
}

bool ability_destroys_owner(const Ability *ability) {
    EACH(const Phrase, effect, ability->effects)
        if (phrase_is(effect, "destroy") && (!ability->target.term || phrase_is(&ability->target, "self"))) return true;
    EACH(const Ability *const, next, ability->then)
        if (!(*next)->then.count && ability_destroys_owner(*next)) return true;
    return false;
}

Num ability_reach(Battle *battle, const StandIn *owner, const Ability *ability, int32_t rank) {
    return firing_reach(reading_of(battle, owner, ability, rank));
}

Num ability_rate(Battle *battle, const StandIn *owner, const Ability *ability, int32_t rank) {
    return firing_rate(reading_of(battle, owner, ability, rank), owner->template);
}

DamageEstimate attack_estimate(Battle *battle, const StandIn *owner, const Attack *attack, const Threat *threat) {
    return estimate_attack(estimator_for(battle, owner, threat, &(int32_t){0}), owner->template, attack);
}

Num obstacle_seconds(Battle *battle, const Template *tower, const Threat *threat) {
    const Template *enemy = threat->template;
    if (enemy->flying || !enemy->blocking.capacity) return 0;
    const Num longest = 3 * battle_weight(battle, WEIGHT_OF_LASTING_EFFECT);
    if (!enemy->melee) return longest;
    int32_t phrases_left = 0;
    Estimator estimator = estimator_for(battle, NULL, threat, &phrases_left);
    estimator.output = enemy->output;
    const Damage *damage = &enemy->melee->damage;
    if (damage->execute || damage->despawn) return 0;
    const Num hit =
        resist_exactly(mean_roll(&estimator, damage), armor_resistance(&tower->armor, damage->base.kind, 0));
    return int_min(num_mul(num_div(tower->health->max, int_max(hit, 1)), attack_seconds(battle, enemy->melee)),
                   longest);
}

DamageEstimate soldiers_estimate(Battle *battle, const StandIn *tower, const Threat *threat) {
    int32_t phrases_left = 0;
    const Barracks *barracks = tower->template->barracks;
    const Estimator estimator = estimator_for(battle, tower, threat, &phrases_left);
    const DamageEstimate each =
        estimate_fighter(&estimator, barracks->soldier, battle_seconds(battle, barracks->respawn));
    const Num room = num_mul(threat->count, NUM(int_max(1, threat->template->blocking.capacity)));
    return estimate_scaled(each, int_min(NUM(barracks->count), room));
}

DamageEstimate firing_estimate(Battle *battle, const StandIn *owner, const Ability *ability, int32_t rank,
                               const Threat *threat) {
    int32_t phrases_left = 0;
    Estimator estimator = estimator_for(battle, owner, threat, &phrases_left);
    estimator.firing.rank = rank;
    if (owner->template) estimator.output = stand_in_stat(battle, owner, DEFENSE_STAT_OUTPUT, owner->template->output);
    estimator.period = num_div(NUM_ONE, ability_rate(battle, owner, ability, rank));
    return estimate_ability(estimator, ability);
}
