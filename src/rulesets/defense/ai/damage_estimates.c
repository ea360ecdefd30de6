// What attacks, soldiers and abilities do to a threat, estimated by reading the content as loaded.
#include "ability/terms.h"
#include "rulesets/defense/ai/notes.h"
#include "rulesets/defense/rules/abilities/terms.h"
#include "rulesets/defense/rules/combat/hits.h"

#include <string.h>

enum { PHRASES_READ_LIMIT = 200 }; // abilities can name each other in a circle
#define TYPICAL_STAY NUM(6)        // seconds that something permanent has to work on one enemy
#define EVEN_ODDS NUM_PERCENT(50)  // for a condition that cannot be told in advance

// An ability as it is being read.
typedef struct Appraisal {
    Firing firing;
    const Threat *threat;
    Num output;
    Num period; // seconds between its firings, or 0 if it does not recur
    bool self_is_foe, on_foe;
    bool is_pulse; // its damage is not rounded
    int32_t *phrases_left;
} Appraisal;

static Punch appraise_ability(Appraisal appraisal, const Ability *ability);
static Punch appraise_fighter(const Appraisal *from, const Template *fighter, Num respawn);

static Punch punch_scaled(Punch punch, Num factor) {
    return (Punch){num_mul(punch.damage, factor), num_mul(punch.delay, factor)};
}

static void punch_add(Punch *sum, Punch punch, Num times) {
    punch = punch_scaled(punch, times);
    *sum = (Punch){num_add(sum->damage, punch.damage), num_add(sum->delay, punch.delay)};
}

static Num number(const Appraisal *appraisal, const Expression *expression) {
    if (!expression->phrase.term) return expression->constant;
    Firing firing = appraisal->firing;
    return expression_value(&firing, expression);
}

static Battle *appraised_battle(const Appraisal *appraisal) {
    return battle_of(appraisal->firing.state);
}

// How many of the file are within a radius of one of them.
static Num crowd_within(const Threat *threat, Num radius) {
    const Num gap = int_max(num_mul(threat->speed, threat->interval), NUM_PERCENT(30));
    return int_min(NUM_ONE + num_div(radius, gap), threat->count);
}

static Num attack_seconds(const Battle *battle, const Attack *attack) {
    return int_max(1, period_seconds(battle, period_or_tick(attack->cooldown)));
}

static Num mean_roll(const Appraisal *appraisal, const Damage *damage) {
    const Num min = int_max(0, number(appraisal, &damage->min));
    const Blow blow = {.min = min, .max = int_max(min, number(appraisal, &damage->max))};
    const Point range = appraisal->is_pulse ? (Point){blow.min, blow.max} : blow_roll_range(&blow);
    return num_mul((range.x + range.y) / 2, appraisal->output);
}

static Punch appraise_damage(const Appraisal *appraisal, const Damage *damage) {
    const Threat *threat = appraisal->threat;
    if ((threat->template->immune.kinds >> damage->kind) & 1) return (Punch){0};
    if (damage->execute || damage->despawn) return (Punch){.damage = threat->health / 2};
    Num roll = mean_roll(appraisal, damage);
    if (damage->shred) {
        const Armor *worn = &threat->template->armor;
        const Num lost = int_min(roll / 100, damage->kind == DAMAGE_MAGICAL ? worn->magical : worn->physical);
        return (Punch){.delay = num_mul(lost, TYPICAL_STAY)};
    }
    if (roll <= 0 && !damage->is_constant) roll = threat->health / 10; // it reads a victim that is not here yet
    const Num pierce = number(appraisal, &damage->pierce);
    const Armor *armor = &threat->template->armor;
    const Num dealt = appraisal->is_pulse ? pulse_mitigate(roll, damage->kind, pierce, armor)
                                          : damage_mitigate(roll, damage->kind, pierce, armor, false);
    // On average, half of the killing blow is wasted.
    const Num useful = int_scale(dealt, threat->health, threat->health + dealt / 2, ROUND_NEAREST);
    return (Punch){.damage = int_min(useful, threat->health)};
}

static Num victims_of(const Appraisal *appraisal, const Damage *damage) {
    return crowd_within(appraisal->threat, int_max(0, number(appraisal, &damage->radius)));
}

// The share of each second that a modifier takes from an enemy.
static Num hindrance_of(const Appraisal *appraisal, const Modifier *modifier) {
    Firing firing = appraisal->firing;
    const Threat *threat = appraisal->threat;
    const Stat *stat = modifier->name.stat;
    if (stat == &defense_stats[STAT_SPEED])
        return NUM_ONE - num_div(int_max(0, modifier_apply(&firing, modifier, threat->speed)), threat->speed);
    if (stat == &defense_stats[STAT_INCOMING]) return modifier_apply(&firing, modifier, NUM_ONE) - NUM_ONE;
    if (stat == &defense_stats[STAT_MAGICAL_INCOMING])
        return (modifier_apply(&firing, modifier, NUM_ONE) - NUM_ONE) / 2;
    if (stat != &defense_stats[STAT_ARMOR] && stat != &defense_stats[STAT_MAGICAL_ARMOR]) return 0;
    const Armor *armor = &threat->template->armor;
    const Num before = stat == &defense_stats[STAT_ARMOR] ? armor->physical : armor->magical;
    return before - int_max(0, modifier_apply(&firing, modifier, before));
}

// The share by which a modifier raises what a typical friend does.
static Num boost_of(const Appraisal *appraisal, const Modifier *modifier) {
    Firing firing = appraisal->firing;
    const Stat *stat = modifier->name.stat;
    if (stat == &defense_stats[STAT_OUTPUT]) return modifier_apply(&firing, modifier, NUM_ONE) - NUM_ONE;
    if (stat == &defense_stats[STAT_COOLDOWN] || stat == &defense_stats[STAT_MELEE_COOLDOWN])
        return num_div(NUM_ONE, int_max(modifier_apply(&firing, modifier, NUM_ONE), NUM_PERCENT(10))) - NUM_ONE;
    if (stat == &defense_stats[STAT_DAMAGE]) return modifier_apply(&firing, modifier, 0) / 20;
    if (stat == &defense_stats[STAT_RANGE]) return (modifier_apply(&firing, modifier, NUM(3)) - NUM(3)) / 6;
    return NUM_PERCENT(10);
}

static Num status_seconds(const Appraisal *appraisal, const StatusGrant *grant) {
    const Ability *ability = appraisal->firing.ability;
    if (ability && ability_trigger(ability) == TRIGGER_ONGOING) return appraisal->period;
    const Num duration = number(appraisal, &grant->duration), seconds = duration > 0 ? duration : TYPICAL_STAY;
    // Given again before it ends, part of it is wasted.
    const bool piles_up = grant->status->stack == STACK_ADD || grant->status->stack == STACK_SEPARATE;
    return piles_up || !appraisal->period ? seconds : int_min(seconds, appraisal->period * 3 / 2);
}

static Punch appraise_status(Appraisal appraisal, const StatusGrant *grant) {
    const Status *status = grant->status;
    const Threat *threat = appraisal.threat;
    if (appraisal.on_foe && immunity_has_status(&threat->template->immune, status)) return (Punch){0};
    if (status->ai_value) return (Punch){.damage = int_abs(status->ai_value)};
    const Num seconds = status_seconds(&appraisal, grant);
    appraisal.firing.value = number(&appraisal, &grant->value);
    Num share = status->flags & (FLAG_HELD | FLAG_STUNNED) ? NUM_ONE : status->flags ? NUM_PERCENT(20) : 0;
    EACH(const Modifier, modifier, status->modify)
        share = num_add(share, (appraisal.on_foe ? hindrance_of : boost_of)(&appraisal, modifier));
    // A boost works on the whole file at once, but through one friend of several.
    if (!appraisal.on_foe) share = num_mul(share, threat->count / 3);
    Punch punch = {.delay = num_mul(int_max(share, 0), seconds)};
    if (status->shield && !appraisal.on_foe) punch.damage = number(&appraisal, &status->shield->amount) / 3;
    appraisal.self_is_foe = appraisal.on_foe;
    appraisal.period = NUM_ONE;
    EACH(const Ability *const, ability, status->abilities) {
        const Num rate = ability_rate(appraised_battle(&appraisal), NULL, *ability, 0);
        punch_add(&punch, appraise_ability(appraisal, *ability), num_mul(rate, seconds));
    }
    return punch;
}

// A zone works for part of its life. A trap, which has no cooldown, springs once.
static Punch appraise_object(Appraisal appraisal, const Template *object, Num seconds) {
    Punch punch = {0};
    appraisal.self_is_foe = false;
    EACH(const Ability *const, ability, object->abilities) {
        const int32_t trigger = ability_trigger(*ability);
        const bool recurs = trigger == TRIGGER_EVERY || trigger == TRIGGER_ONGOING ||
                            expression_is_given(&defense_ability(*ability)->cooldown);
        const Num rate = recurs ? ability_rate(appraised_battle(&appraisal), object, *ability, 0) : 0;
        appraisal.period = num_div(NUM_ONE, rate);
        punch_add(&punch, appraise_ability(appraisal, *ability), recurs ? num_mul(rate, seconds / 2) : NUM_ONE);
    }
    return punch;
}

static Punch appraise_summon(const Appraisal *appraisal, const Summon *summon) {
    const Template *template = summon->template;
    if (!template || template->role == ROLE_ENEMY) return (Punch){0};
    Num seconds = number(appraisal, &summon->lifetime);
    if (seconds <= 0) seconds = battle_seconds(appraised_battle(appraisal), template->lifetime);
    if (seconds <= 0 || seconds > 2 * TYPICAL_STAY) seconds = 2 * TYPICAL_STAY;
    const Punch each = template->role == ROLE_OBJECT
                           ? appraise_object(*appraisal, template, seconds)
                           : punch_scaled(appraise_fighter(appraisal, template, seconds), seconds / 2);
    return punch_scaled(each, number(appraisal, &summon->count));
}

// Gold is worth the health that must be taken to earn it.
static Punch appraise_changes(const Appraisal *appraisal, const StatChanges *changes) {
    Punch punch = {0};
    const Threat *threat = appraisal->threat;
    EACH(const StatChange, change, *changes) {
        const Num amount = number(appraisal, &change->amount);
        const bool is_gold = change->name.stat && strcmp(change->name.stat->name, "gold") == 0;
        const Num price = num_div(threat->health, int_max(threat->template->bounty.gold, NUM_ONE));
        if (is_gold) punch_add(&punch, (Punch){.damage = price}, amount);
    }
    return punch;
}

static Punch appraise_effect(const Appraisal *appraisal, const Phrase *effect) {
    const Threat *threat = appraisal->threat;
    const void *argument = effect->argument;
    if (--*appraisal->phrases_left < 0) return (Punch){0};
    if (phrase_tag(effect) == EFFECT_SUMMON) return appraise_summon(appraisal, argument);
    if (phrase_tag(effect) == EFFECT_HEAL)
        return (Punch){.damage = appraisal->on_foe ? 0 : number(appraisal, argument) / 3};
    if (phrase_is(effect, "status")) return appraise_status(*appraisal, argument);
    if (phrase_is(effect, "add")) return appraise_changes(appraisal, argument);
    if (phrase_tag(effect) == EFFECT_DAMAGE) {
        const bool hurts = appraisal->on_foe || expression_is_given(&((const Damage *)argument)->radius);
        return punch_scaled(appraise_damage(appraisal, argument), hurts ? victims_of(appraisal, argument) : 0);
    }
    if (!appraisal->on_foe) return (Punch){0};
    if (phrase_is(effect, "destroy")) return (Punch){.damage = threat->health / 2};
    if (phrase_is(effect, "knockback")) return (Punch){.delay = num_div(number(appraisal, argument), threat->speed)};
    if (phrase_is(effect, "teleport")) return (Punch){.delay = TYPICAL_STAY};
    // A host's own word presumably does something.
    return (Punch){.damage = strchr(effect->term->name, ':') ? threat->health / 10 : 0};
}

static Punch appraise_effects(const Appraisal *appraisal, const Phrases *effects) {
    Punch punch = {0};
    EACH(const Phrase, effect, *effects) punch_add(&punch, appraise_effect(appraisal, effect), NUM_ONE);
    return punch;
}

// The chance that a condition holds for one of the threat.
static Num odds_of(const Phrase *condition, const Template *enemy) {
    if (condition->term == &named_condition_term)
        return odds_of(((const NamedCondition *)condition->argument)->condition, enemy);
    if (phrase_is(condition, "enemy")) return NUM_ONE;
    if (phrase_is(condition, "flying")) return enemy->flying ? NUM_ONE : 0;
    if (phrase_is(condition, "ground")) return enemy->flying ? 0 : NUM_ONE;
    if (phrase_is(condition, "not")) return NUM_ONE - odds_of(condition->argument, enemy);
    if (phrase_is(condition, "template")) return *(const Template *const *)condition->argument == enemy ? NUM_ONE : 0;
    if (!phrase_is(condition, "trait")) return EVEN_ODDS;
    return traits_have(&enemy->traits, *(const Word *)condition->argument) ? NUM_ONE : 0;
}

static bool aims_at_foes(const Appraisal *appraisal, const Ability *ability) {
    if (!ability->target.term || phrase_is(&ability->target, "self")) return appraisal->self_is_foe;
    if (phrase_is(&ability->target, "owner")) return false;
    EACH(const Phrase, condition, ability->where)
        if (phrase_is(condition, "ally") || phrase_is(condition, "tower") || phrase_is(condition, "soldier") ||
            phrase_is(condition, "hero"))
            return false;
    return true;
}

static Num targets_of(const Appraisal *appraisal, const Ability *ability) {
    const int32_t tag = phrase_tag(&ability->target);
    if (!tag || tag == TARGET_CHOSEN) return NUM_ONE;
    Num found = appraisal->threat->count;
    if (tag == TARGET_NEAR)
        found = crowd_within(appraisal->threat,
                             ability_reach(appraised_battle(appraisal), ability, appraisal->firing.rank));
    if (!appraisal->on_foe || tag == TARGET_LANE || tag == TARGET_BODIES) found = NUM(2);
    const Phrase *pick = &ability->pick;
    if (!pick->term || !pick->term->argument) return found;
    if (phrase_is(pick, "beam")) return (NUM_ONE + found) / 2;
    const bool is_ranked = phrase_is(pick, "highest") || phrase_is(pick, "lowest");
    const bool leads_with_count = pick->term->argument == &pick_count_field || phrase_is(pick, "chain");
    if (!is_ranked && !leads_with_count) return NUM_ONE;
    const Expression *count = is_ranked ? &((const Ranking *)pick->argument)->count : pick->argument;
    return int_clamp(number(appraisal, count), 0, found);
}

static Punch appraise_ability(Appraisal appraisal, const Ability *ability) {
    if (--*appraisal.phrases_left < 0) return (Punch){0};
    appraisal.firing.ability = ability;
    if (ability->trigger.term)
        appraisal.is_pulse = ability_trigger(ability) == TRIGGER_EVERY || ability_trigger(ability) == TRIGGER_ONGOING;
    appraisal.on_foe = aims_at_foes(&appraisal, ability);
    Num times = targets_of(&appraisal, ability);
    appraisal.firing.hop = (int32_t)int_min(times / (2 * NUM_ONE), REPEAT_LIMIT);
    EACH(const Phrase, condition, ability->where)
        if (appraisal.on_foe && phrase_tag(&ability->target) != TARGET_LANE)
            times = num_mul(times, odds_of(condition, appraisal.threat->template));
    times = num_mul(times, int_clamp(number(&appraisal, &ability->repeat), 0, NUM(REPEAT_LIMIT)));
    if (expression_is_given(&defense_ability(ability)->scatter)) times = times * 2 / 3;
    Punch punch = punch_scaled(appraise_effects(&appraisal, &ability->effects), times);
    EACH(const Ability *const, next, ability->then)
        punch_add(&punch, appraise_ability(appraisal, *next), times ? NUM_ONE : 0);
    return punch_scaled(punch, int_clamp(number(&appraisal, &ability->chance), 0, NUM_ONE));
}

static Punch appraise_attack(Appraisal appraisal, const Template *owner, const Attack *attack) {
    const Threat *threat = appraisal.threat;
    const uint32_t layers = attack->range ? attack->targets : LAYER_GROUND;
    if (!(layers & (threat->template->flying ? LAYER_FLYING : LAYER_GROUND))) return (Punch){0};
    appraisal.firing.ability = NULL;
    appraisal.output = owner->output;
    appraisal.period = attack_seconds(appraised_battle(&appraisal), attack);
    appraisal.is_pulse = false;
    appraisal.on_foe = true;
    appraisal.self_is_foe = false;
    Punch punch = appraise_damage(&appraisal, &attack->damage);
    punch_add(&punch, appraise_effects(&appraisal, &attack->on_hit), NUM_ONE);
    for (uint32_t i = 0; attack->projectile && i < attack->projectile->abilities.count; i++)
        punch_add(&punch, appraise_ability(appraisal, attack->projectile->abilities.items[i]), NUM_ONE);
    const bool splashes = expression_is_given(&attack->damage.radius);
    const Num victims = splashes ? victims_of(&appraisal, &attack->damage) : NUM_ONE - threat->template->evasion;
    const Num shots = int_clamp(NUM(attack->shots), NUM_ONE, crowd_within(threat, attack->range));
    return punch_scaled(punch, num_div(num_mul(victims, shots), appraisal.period));
}

// The share of the time that a fighter is on its feet, given that it meets the file fresh.
static Num uptime_of(Appraisal appraisal, const Template *fighter, Num respawn) {
    const Template *enemy = appraisal.threat->template;
    if (!enemy->melee || enemy->flying) return NUM_ONE;
    appraisal.output = enemy->output;
    const Damage *damage = &enemy->melee->damage;
    const Num blow = damage_mitigate(mean_roll(&appraisal, damage), damage->kind, 0, &fighter->armor, true);
    const Num period = attack_seconds(appraised_battle(&appraisal), enemy->melee);
    const Num life = num_mul(num_div(fighter->health->max, int_max(blow, NUM_ONE)), period);
    return num_div(life, life + respawn / 2);
}

static Punch appraise_fighter(const Appraisal *from, const Template *fighter, Num respawn) {
    const Template *enemy = from->threat->template;
    const bool blocks = fighter->soldier && !enemy->flying && enemy->blocking.capacity;
    Punch punch = {.delay = blocks ? NUM_PERCENT(70) : 0};
    const Attack *attack = blocks && fighter->melee ? fighter->melee : fighter->ranged;
    if (attack) punch_add(&punch, appraise_attack(*from, fighter, attack), NUM_ONE);
    Appraisal own = *from;
    own.self_is_foe = false;
    own.output = fighter->output;
    EACH(const Ability *const, ability, fighter->abilities) {
        const Num rate = ability_rate(appraised_battle(from), fighter, *ability, 0);
        own.period = num_div(NUM_ONE, rate);
        if (attack) punch_add(&punch, appraise_ability(own, *ability), rate);
    }
    return punch_scaled(punch, uptime_of(*from, fighter, respawn));
}

static Firing reading_of(Battle *battle, const Ability *ability, int32_t rank) {
    static const Event typical_hit = {.value = NUM(10)};
    return (Firing){.state = &battle->state, .ability = ability, .event = &typical_hit, .rank = rank, .rolled = NUM(3)};
}

static Appraisal appraisal_of(Battle *battle, const Threat *threat, int32_t *phrases_left) {
    *phrases_left = PHRASES_READ_LIMIT;
    return (Appraisal){reading_of(battle, NULL, 0), threat, NUM_ONE, .phrases_left = phrases_left};
}

Num ability_number(Battle *battle, const Ability *ability, int32_t rank, const Expression *expression) {
    Firing firing = reading_of(battle, ability, rank);
    return expression_value(&firing, expression);
}

Num ability_reach(Battle *battle, const Ability *ability, int32_t rank) {
    const int32_t tag = phrase_tag(&ability->target);
    Firing firing = reading_of(battle, ability, rank);
    if (tag == TARGET_ALL) return COORDINATE_LIMIT;
    if (tag >= TARGET_NEAR && tag <= TARGET_LANE) return target_range(&firing, &ability->target);
    return int_clamp(expression_value(&firing, &defense_ability(ability)->range), 0, COORDINATE_LIMIT);
}

Num ability_rate(Battle *battle, const Template *owner, const Ability *ability, int32_t rank) {
    const Num cooldown = ability_number(battle, ability, rank, &defense_ability(ability)->cooldown);
    const Attack *attack = !owner ? NULL : owner->ranged ? owner->ranged : owner->melee;
    Num period = NUM_ONE; // between the things that set it off
    switch (ability_trigger(ability)) {
    case TRIGGER_READY:
    case TRIGGER_EVERY: period = cooldown > 0 ? cooldown : NUM_ONE; break;
    case TRIGGER_HIT: period = attack ? attack_seconds(battle, attack) : NUM_ONE; break;
    case TRIGGER_ONGOING:
    case TRIGGER_HURT: break;
    case TRIGGER_DEATH:
    case TRIGGER_SPAWN: period = 5 * TYPICAL_STAY; break;
    default: period = TYPICAL_STAY; break;
    }
    return num_div(NUM_ONE, int_max(period, cooldown));
}

Punch attack_worth(Battle *battle, const Template *owner, const Attack *attack, const Threat *threat) {
    return appraise_attack(appraisal_of(battle, threat, &(int32_t){0}), owner, attack);
}

Punch soldiers_worth(Battle *battle, const Barracks *barracks, const Threat *threat) {
    int32_t phrases_left = 0;
    const Appraisal appraisal = appraisal_of(battle, threat, &phrases_left);
    const Punch each = appraise_fighter(&appraisal, barracks->soldier, battle_seconds(battle, barracks->respawn));
    const Num room = num_mul(threat->count, NUM(int_max(1, threat->template->blocking.capacity)));
    return punch_scaled(each, int_min(NUM(barracks->count), room));
}

Punch firing_worth(Battle *battle, const Template *owner, const Ability *ability, int32_t rank, const Threat *threat) {
    int32_t phrases_left = 0;
    Appraisal appraisal = appraisal_of(battle, threat, &phrases_left);
    appraisal.firing.rank = rank;
    appraisal.output = owner ? owner->output : NUM_ONE;
    appraisal.period = num_div(NUM_ONE, ability_rate(battle, owner, ability, rank));
    return appraise_ability(appraisal, ability);
}
