// What attacks, soldiers and abilities do to a threat, estimated by reading the content as loaded.
#include "rulesets/defense/ai/damage_estimates.h"

#include "ability/terms.h"
#include "rulesets/defense/ai/features.h"
#include "rulesets/defense/ai/prices.h"
#include "rulesets/defense/rules/abilities/terms.h"
#include "rulesets/defense/rules/combat/hits.h"
#include "rulesets/defense/rules/combat/search.h"
#include "rulesets/defense/rules/units/stats.h"

#include <string.h>

enum { PHRASES_READ_LIMIT = 200 }; // abilities can name each other in a circle

// What is known while an ability is being estimated.
typedef struct Estimator {
    Firing firing;
    const Threat *threat;
    Num output;
    Num period; // seconds between its firings, or 0 if it does not recur
    bool self_is_foe, on_foe;
    bool is_pulse; // its damage is not rounded
    int32_t *phrases_left;
} Estimator;

static DamageEstimate estimate_ability(Estimator estimator, const Ability *ability);
static DamageEstimate estimate_fighter(const Estimator *from, const Template *fighter, Num respawn);

static DamageEstimate estimate_scaled(DamageEstimate estimate, Num factor) {
    return (DamageEstimate){num_mul(estimate.damage, factor), num_mul(estimate.delay, factor)};
}

static void estimate_add(DamageEstimate *sum, DamageEstimate estimate, Num times) {
    estimate = estimate_scaled(estimate, times);
    *sum = (DamageEstimate){num_add(sum->damage, estimate.damage), num_add(sum->delay, estimate.delay)};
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

static Num mean_roll(const Estimator *estimator, const Damage *damage) {
    const Num min = int_max(0, estimated_number(estimator, &damage->base.min));
    const DamageValues values = {.min = min,
                                 .max = int_max(min, estimated_number(estimator, &damage->base.max)),
                                 .is_exact = damage->values.is_exact};
    const Point range = estimator->is_pulse ? (Point){values.min, values.max} : damage_roll_range(&values);
    return num_mul((range.x + range.y) / 2, estimator->output);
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
    const Num useful = int_scale(dealt, threat->health, threat->health + dealt / 2, ROUND_NEAREST);
    return (DamageEstimate){.damage = int_min(useful, threat->health)};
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
        const Num rate = ability_rate(estimator_battle(&estimator), NULL, *ability, 0);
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
        const Num rate = recurs ? ability_rate(estimator_battle(&estimator), object, *ability, 0) : 0;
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
    const Num health_for_each = num_div(threat->health, int_max(threat->template->bounty.reward, NUM_ONE));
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

static DamageEstimate estimate_effect(const Estimator *estimator, const Phrase *effect) {
    const Threat *threat = estimator->threat;
    const void *argument = effect->argument;
    if (--*estimator->phrases_left < 0) return (DamageEstimate){0};
    if (phrase_tag(effect) == DEFENSE_EFFECT_SUMMON) return estimate_summon(estimator, argument);
    if (phrase_tag(effect) == DEFENSE_EFFECT_HEAL && !estimator->on_foe) {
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
    EACH(const Phrase, effect, *effects)
        estimate_add(&estimate, estimate_effect(estimator, effect), term_gives_status(effect->term) ? NUM_ONE : times);
    return estimate;
}

static Num unknown_odds(const Estimator *estimator) {
    return int_min(weight_of(estimator, WEIGHT_OF_UNKNOWN_ODDS), NUM_ONE);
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
    if (!phrase_is(condition, "trait")) return unknown_odds(estimator);
    return traits_have(&enemy->traits, *(const Word *)condition->argument) ? NUM_ONE : 0;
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
    if (tag == DEFENSE_TARGET_NEAR)
        found = crowd_within(estimator->threat,
                             ability_reach(estimator_battle(estimator), ability, estimator->firing.rank));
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
    if (ability->trigger.term) estimator.is_pulse = trigger_pulses(ability_trigger(ability));
    estimator.on_foe = aims_at_foes(&estimator, ability);
    Num times = targets_of(&estimator, ability);
    estimator.firing.hop = (int32_t)int_min(times / (2 * NUM_ONE), REPEAT_LIMIT);
    EACH(const Phrase, condition, ability->where)
        if (estimator.on_foe && phrase_tag(&ability->target) != DEFENSE_TARGET_LANE)
            times = num_mul(times, odds_of(&estimator, condition));
    times = num_mul(times, int_clamp(estimated_number(&estimator, &ability->repeat), 0, NUM(REPEAT_LIMIT)));
    if (expression_is_given(&defense_ability(ability)->scatter)) times = times * 2 / 3;
    DamageEstimate estimate = estimate_scaled(estimate_effects(&estimator, &ability->effects), times);
    EACH(const Ability *const, next, ability->then)
        estimate_add(&estimate, estimate_ability(estimator, *next), times ? NUM_ONE : 0);
    if (ability->chance_for_each_target) return estimate_scaled(estimate, unknown_odds(&estimator));
    return estimate_scaled(estimate, int_clamp(estimated_number(&estimator, &ability->chance), 0, NUM_ONE));
}

// How many hits an attack lands for each target that it takes. Of a spread, only some shots find anything.
static Num hits_of_volley(Estimator estimator, const Template *owner, const Attack *attack) {
    if (!attack->is_ranged) return NUM_ONE;
    const Num count = NUM(int_max(1, template_attack_number(&estimator.firing, owner, &attack->count, VOLLEY_LIMIT)));
    if (!attack->projectile || attack->projectile->projectile->flight != FLIGHT_FREE) return count;
    const Num hits = NUM(int_max(1, template_attack_number(&estimator.firing, owner, &attack->hits, HITS_LIMIT)));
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
    if (!(layers & (threat->template->flying ? LAYER_FLYING : LAYER_GROUND))) return (DamageEstimate){0};
    estimator.firing.ability = NULL;
    estimator.output = num_mul(owner->output, beam_gain(attack->beam));
    estimator.period = attack_seconds(estimator_battle(&estimator), attack);
    estimator.is_pulse = false;
    estimator.on_foe = true;
    estimator.self_is_foe = false;
    DamageEstimate estimate = estimate_damage(&estimator, &attack->damage);
    estimate_add(&estimate, estimate_effects(&estimator, &attack->on_hit), NUM_ONE);
    for (uint32_t i = 0; attack->projectile && i < attack->projectile->abilities.count; i++)
        estimate_add(&estimate, estimate_ability(estimator, attack->projectile->abilities.items[i]), NUM_ONE);
    const bool splashes = expression_is_given(&attack->damage.radius);
    Num victims = splashes ? victims_of(&estimator, &attack->damage) : NUM_ONE - threat->template->evasion;
    if (!splashes && !attack->is_ranged) victims = num_mul(victims, NUM_ONE - threat->template->melee_evasion);
    victims = num_mul(victims, hits_of_volley(estimator, owner, attack));
    EACH(const Phrase, condition, attack->where) victims = num_mul(victims, odds_of(&estimator, condition));
    if (attack->when.count) victims = num_mul(victims, unknown_odds(&estimator));
    const Num shots = int_clamp(NUM(attack->shots), NUM_ONE, crowd_within(threat, attack->range));
    return estimate_scaled(estimate, num_div(num_mul(victims, shots), estimator.period));
}

// The share of the time that a fighter is alive, if it starts each fight at full health.
static Num uptime_of(Estimator estimator, const Template *fighter, Num respawn) {
    const Template *enemy = estimator.threat->template;
    if (!enemy->melee || enemy->flying) return NUM_ONE;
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
    if (attack) estimate_add(&estimate, estimate_attack(*from, fighter, attack), NUM_ONE);
    if (attack == fighter->ranged)
        EACH(const Attack, further, fighter->further)
            estimate_add(&estimate, estimate_attack(*from, fighter, further), NUM_ONE);
    Estimator own = *from;
    own.self_is_foe = false;
    own.output = fighter->output;
    EACH(const Ability *const, ability, fighter->abilities) {
        const Num rate = ability_rate(estimator_battle(from), fighter, *ability, 0);
        own.period = num_div(NUM_ONE, rate);
        if (attack) estimate_add(&estimate, estimate_ability(own, *ability), rate);
    }
    return estimate_scaled(estimate, uptime_of(*from, fighter, respawn));
}

static Firing reading_of(Battle *battle, const Ability *ability, int32_t rank) {
    static const Event typical_hit = {.value = NUM(10)};
    return (Firing){.state = &battle->state, .ability = ability, .event = &typical_hit, .rank = rank, .rolled = NUM(3)};
}

static Estimator estimator_for(Battle *battle, const Threat *threat, int32_t *phrases_left) {
    *phrases_left = PHRASES_READ_LIMIT;
    return (Estimator){reading_of(battle, NULL, 0), threat, NUM_ONE, .phrases_left = phrases_left};
}

Num ability_number(Battle *battle, const Ability *ability, int32_t rank, const Expression *expression) {
    Firing firing = reading_of(battle, ability, rank);
    return expression_value(&firing, expression);
}

Num ability_cost_worth(Battle *battle, const Ability *ability, int32_t rank) {
    Firing firing = reading_of(battle, ability, rank);
    const Price price = cost_price(&firing, &defense_ability(ability)->cost);
    return price_worth(battle, &price);
}

Num ability_reach(Battle *battle, const Ability *ability, int32_t rank) {
    const int32_t tag = phrase_tag(&ability->target);
    Firing firing = reading_of(battle, ability, rank);
    if (tag == DEFENSE_TARGET_ALL) return COORDINATE_LIMIT;
    if (tag >= DEFENSE_TARGET_NEAR && tag <= DEFENSE_TARGET_LANE) return target_range(&firing, &ability->target);
    return int_clamp(expression_value(&firing, &defense_ability(ability)->range), 0, COORDINATE_LIMIT);
}

Num ability_rate(Battle *battle, const Template *owner, const Ability *ability, int32_t rank) {
    const Num cooldown = ability_number(battle, ability, rank, &defense_ability(ability)->cooldown);
    const Attack *attack = !owner ? NULL : owner->ranged ? owner->ranged : owner->melee;
    Num period = NUM_ONE; // between the things that set it off
    switch (ability_trigger(ability)) {
    case DEFENSE_TRIGGER_READY:
    case DEFENSE_TRIGGER_EVERY:
    case DEFENSE_TRIGGER_ONGOING: period = cooldown > 0 ? cooldown : NUM_ONE; break;
    case DEFENSE_TRIGGER_HIT: period = attack ? attack_seconds(battle, attack) : NUM_ONE; break;
    case DEFENSE_TRIGGER_HURT: break;
    case DEFENSE_TRIGGER_DEATH:
    case DEFENSE_TRIGGER_SPAWN: period = 5 * battle_weight(battle, WEIGHT_OF_LASTING_EFFECT); break;
    default: period = battle_weight(battle, WEIGHT_OF_LASTING_EFFECT); break;
    }
    return num_div(NUM_ONE, int_max(period, cooldown));
}

DamageEstimate attack_estimate(Battle *battle, const Template *owner, const Attack *attack, const Threat *threat) {
    return estimate_attack(estimator_for(battle, threat, &(int32_t){0}), owner, attack);
}

Num obstacle_seconds(Battle *battle, const Template *tower, const Threat *threat) {
    const Template *enemy = threat->template;
    if (enemy->flying || !enemy->blocking.capacity) return 0;
    const Num longest = 3 * battle_weight(battle, WEIGHT_OF_LASTING_EFFECT);
    if (!enemy->melee) return longest;
    int32_t phrases_left = 0;
    Estimator estimator = estimator_for(battle, threat, &phrases_left);
    estimator.output = enemy->output;
    const Damage *damage = &enemy->melee->damage;
    if (damage->execute || damage->despawn) return 0;
    const Num hit =
        resist_exactly(mean_roll(&estimator, damage), armor_resistance(&tower->armor, damage->base.kind, 0));
    return int_min(num_mul(num_div(tower->health->max, int_max(hit, 1)), attack_seconds(battle, enemy->melee)),
                   longest);
}

DamageEstimate soldiers_estimate(Battle *battle, const Barracks *barracks, const Threat *threat) {
    int32_t phrases_left = 0;
    const Estimator estimator = estimator_for(battle, threat, &phrases_left);
    const DamageEstimate each =
        estimate_fighter(&estimator, barracks->soldier, battle_seconds(battle, barracks->respawn));
    const Num room = num_mul(threat->count, NUM(int_max(1, threat->template->blocking.capacity)));
    return estimate_scaled(each, int_min(NUM(barracks->count), room));
}

DamageEstimate firing_estimate(Battle *battle, const Template *owner, const Ability *ability, int32_t rank,
                               const Threat *threat) {
    int32_t phrases_left = 0;
    Estimator estimator = estimator_for(battle, threat, &phrases_left);
    estimator.firing.rank = rank;
    estimator.output = owner ? owner->output : NUM_ONE;
    estimator.period = num_div(NUM_ONE, ability_rate(battle, owner, ability, rank));
    return estimate_ability(estimator, ability);
}
