// Warnings of attacks, shots, motions and summons that cannot do what they say.
#include "ability/load/loading.h"
#include "ability/terms.h"
#include "rulesets/defense/content/fields.h"
#include "rulesets/defense/rules/abilities/terms.h"
#include "rulesets/defense/rules/combat/hits.h"
#include "rulesets/defense/rules/units/stats.h"
#include "rulesets/defense/words.h"

// Warns at a field of `source`, if it is written there.
static void warn_if_written(Loader *loader, const Json *source, const char *key, const char *message) {
    const Json *value = json_get(source, key);
    if (value && value->type != JSON_NULL) problem_warning(loader->problems, value, "unused", "%s", message);
}

static bool stat_is_named(const Loader *loader, uint32_t stat) {
    return (((const AbilityGame *)loader->context)->stats_named >> stat) & 1;
}

static void warn_of_long_windup(Loader *loader, const Attack *attack, const Json *source) {
    if (attack->windup > num_to_int(period_or_tick(attack->cooldown), ROUND_UP))
        problem_warning(loader->problems, json_get(source, "windup"), "conflict",
                        "`windup` is longer than `cooldown`, so it is cut short when the next attack is due");
}

// A hit of 0 still sets off `hit` abilities and the event `damaged`.
static bool hit_may_be_heard(Loader *loader, const Template *template, const Json *source) {
    const AbilityGame *game = loader->context;
    if (!loader_spend(loader, source, (game->statuses.count + game->all_abilities.count) / 64)) return true;
    if (abilities_have(&template->abilities, DEFENSE_TRIGGER_HIT) || game->base.hooks.count) return true;
    for (uint32_t i = 0; i < game->statuses.count; i++)
        if (abilities_have(&((const Status *)section_at(&game->statuses, i))->abilities, DEFENSE_TRIGGER_HIT))
            return true;
    EACH(const Ability *const, ability, game->all_abilities)
        if (ability_hears(*ability, EVENT_DAMAGED) || ability_hears(*ability, EVENT_ATTACK_STARTED)) return true;
    return false;
}

// A projectile deals at least 1.
static void warn_of_harmless_attack(Loader *loader, const Template *template, const Attack *attack,
                                    const Json *source) {
    const Damage *damage = &attack->damage;
    if (attack->on_hit.count || attack->projectile || !damage->is_constant || damage->values.max || damage->execute ||
        damage->despawn || stat_is_named(loader, DEFENSE_STAT_DAMAGE))
        return;
    if (hit_may_be_heard(loader, template, source)) return;
    if (json_gives(source, "damage"))
        warn_if_written(loader, source, "damage", "an attack with a `damage` of 0 and no `on_hit` hurts nothing");
    else
        problem_warning(loader->problems, source, "unused", "an attack with no `damage` and no `on_hit` hurts nothing");
}

void note_named_armor(Loader *loader, DefenseGame *game) {
    const AbilityLoading *loading = ability_loading(loader);
    const Section *kinds = &game->base.model.damage_kinds;
    for (uint32_t i = 0; loading && i < kinds->count; i++)
        EACH(const CounterUse, use, loading->counter_uses)
            game->armor_changes |= use->name == ((const DamageType *)section_at(kinds, i))->armor_counter;
}

static bool hits_can_change(const DefenseGame *game) {
    const uint64_t stats = game->base.armor_stat_bits | 1U << DEFENSE_STAT_DAMAGE | 1U << DEFENSE_STAT_OUTPUT;
    return game->armor_changes || (game->base.stats_named & stats) || game->base.base.hooks.count;
}

bool armor_always_stops(const DefenseGame *game, const Template *attacker, const Attack *attack,
                        const Template *enemy) {
    const DamageValues *values = &attack->damage.values;
    if (!attack->damage.is_constant || !values->max || attack->beam || hits_can_change(game)) return false;
    const Resistance resistance = armor_resistance(&enemy->armor, values->kind, values->pierce);
    if (values->mode == DAMAGE_MODE_EXACT_HEALTH)
        return !resist_exactly(num_mul(values->max, attacker->output), resistance);
    const Num most = num_mul_whole(damage_roll_range(values).y, attacker->output, ROUND_UP);
    return values->mode == DAMAGE_MODE_HEALTH && !resist_hit(int_max(most, NUM_ONE), resistance, ROUND_DOWN);
}

static bool every_enemy_stops(Loader *loader, const Template *attacker, const Attack *attack) {
    const DefenseGame *game = loader->context;
    bool is_stopped = false;
    for (uint32_t i = 0; i < game->templates.count; i++) {
        const Template *enemy = section_at(&game->templates, i);
        if (i % 64 == 63 && !loader_spend(loader, attacker->definition.source, 1)) return false;
        if (enemy->role != ROLE_ENEMY || !attack_reaches_layer_of(attack, enemy)) continue;
        if (!armor_always_stops(game, attacker, attack, enemy)) return false;
        is_stopped = true;
    }
    return is_stopped;
}

static void warn_of_stopped_attack(Loader *loader, const Template *template, const Attack *attack, const Json *source) {
    const bool is_players = template->tower || template->soldier || template->hero;
    if (!is_players || attack->on_hit.count || loader->problems->errors || !every_enemy_stops(loader, template, attack))
        return;
    if (!hit_may_be_heard(loader, template, source))
        warn_if_written(loader, source, "damage",
                        "this hurts no enemy: what each one's `armor` leaves of it comes to 0");
}

static void warn_of_idle_damage_fields(Loader *loader, const Damage *damage, const Json *source) {
    if (!expression_is_given(&damage->radius)) {
        warn_if_written(loader, source, "edge", "only a splash has an `edge`; give it a `radius`");
        warn_if_written(loader, source, "falloff", "only a splash has a `falloff`; give it a `radius`");
    }
    if (!damage->non_lethal) warn_if_written(loader, source, "survival_health", "this needs `non_lethal: true`");
}

static void warn_of_idle_volley(Loader *loader, const Attack *attack, const Json *source) {
    const Projectile *shot = attack->projectile ? attack->projectile->projectile : NULL;
    const bool is_free = shot && shot->flight == FLIGHT_FREE;
    if (!is_free && !expression_is_one(&attack->hits))
        warn_if_written(loader, source, "hits", "only a projectile with `flight: free` hits things on its way");
    if (!is_free && attack->spread)
        warn_if_written(loader, source, "spread", "only projectiles with `flight: free` spread out");
    else if (attack->spread && expression_is_one(&attack->count))
        warn_if_written(loader, source, "spread", "one shot cannot spread; give the attack a `count`");
    if (!shot) warn_if_written(loader, source, "offset", "only a `projectile` starts at an offset");
    if (!direction_is_given(attack->direction)) {
        warn_if_written(loader, source, "direction", "[0, 0] is no direction");
        warn_if_written(loader, source, "width", "only an attack with a `direction` watches a strip");
    }
    if (!attack->beam) return;
    const Json *beam = json_get(source, "beam");
    if (!attack->beam->ramp) warn_if_written(loader, beam, "max", "`max` limits `ramp`, and there is none");
    if (!attack->beam->duration) warn_if_written(loader, beam, "rest", "a beam rests only after its `duration`");
}

static void warn_of_idle_ranged(Loader *loader, const Template *template, const Attack *attack, const Json *source) {
    if (attack->min_range > attack->range)
        problem_warning(loader->problems, source, "unused", "min_range is past range, so it can aim at nothing");
    if (!attack->range && !stat_is_named(loader, DEFENSE_STAT_RANGE))
        warn_if_written(loader, source, "range", "with a `range` of 0 it can aim at nothing");
    warn_of_harmless_attack(loader, template, attack, source);
    warn_of_stopped_attack(loader, template, attack, source);
    warn_of_idle_damage_fields(loader, &attack->damage, json_get(source, "damage"));
    if (!attack->targets) warn_if_written(loader, source, "targets", "`targets` is empty, so it can aim at nothing");
    warn_of_long_windup(loader, attack, source);
    warn_of_idle_volley(loader, attack, source);
}

static void warn_of_idle_melee(Loader *loader, const Template *template, const Json *source) {
    if (template->role != ROLE_ENEMY && !template->soldier)
        problem_warning(loader->problems, source, "unused", "only an enemy, or what has `soldier`, fights in a melee");
    else if (template->soldier && !template->soldier->blocks)
        problem_warning(loader->problems, source, "unused", "a soldier with `blocks: false` is never in a melee");
    warn_of_harmless_attack(loader, template, template->melee, source);
    warn_of_stopped_attack(loader, template, template->melee, source);
    warn_of_idle_damage_fields(loader, &template->melee->damage, json_get(source, "damage"));
    warn_of_long_windup(loader, template->melee, source);
}

static void warn_of_idle_flight(Loader *loader, const Projectile *projectile, const Json *source) {
    if (projectile->flight == FLIGHT_FREE && projectile->flight_ticks)
        warn_if_written(loader, source, "flight_time", "a free shot flies at its `speed`");
    if (projectile->flight != FLIGHT_FREE && projectile->distance)
        warn_if_written(loader, source, "distance", "only a shot with `flight: free` flies past its target");
}

static void warn_of_idle_motion(Loader *loader, const Template *template, const Json *source) {
    const Motion *motion = &template->motion;
    if (!source || source->type == JSON_NULL) return;
    if (template->role != ROLE_OBJECT) {
        warn_if_written(loader, source, "direction", "only an object moves in a `direction`");
        warn_if_written(loader, source, "toward", "only an object moves `toward` something");
    } else if (!template_is_moving_object(template)) {
        problem_warning(loader->problems, source, "unused",
                        "`motion` does nothing on the object \"%s\" without a `direction` or `toward`",
                        template->definition.id);
    } else if (!motion->speed && !stat_is_named(loader, DEFENSE_STAT_SPEED)) {
        problem_warning(loader->problems, source, "unused", "with a `speed` of 0 it never moves");
    }
    if (!motion->toward) warn_if_written(loader, source, "keep", "`keep` is a distance from what it moves `toward`");
}

void warn_of_idle_combat(Loader *loader, const Template *template) {
    const Json *source = template->definition.source;
    if (template->melee) warn_of_idle_melee(loader, template, json_get(source, "melee"));
    for (uint32_t i = 0; i < template_attack_count(template); i++)
        warn_of_idle_ranged(loader, template, template_attack(template, i), attack_source(template, source, i));
    if (template->projectile) warn_of_idle_flight(loader, template->projectile, json_get(source, "projectile"));
    warn_of_idle_motion(loader, template, json_get(source, "motion"));
    if (template->tower && template->barracks && template->barracks->follows)
        warn_if_written(loader, json_get(source, "barracks"), "follow",
                        "a tower does not move; only a hero is followed");
    if (template->tower && template->health && template->blocking.capacity > 1)
        warn_if_written(loader, json_get(source, "blocking"), "capacity",
                        "a tower stops any number of enemies, or with 0 none");
}

static bool needs_health(const Phrase *effect) {
    if (phrase_tag(effect) == DEFENSE_EFFECT_HEAL) return true;
    return phrase_tag(effect) == DEFENSE_EFFECT_DAMAGE &&
           !expression_is_given(&((const Damage *)effect->argument)->radius);
}

// For a game in which no tower has health.
static void warn_of_harm_to_towers(Loader *loader, const Ability *ability) {
    bool is_for_towers = false;
    EACH(const Phrase, condition, ability->where) is_for_towers |= phrase_is(condition, "tower");
    EACH_EFFECT(effect, ability->effects, NULL)
        if (is_for_towers && needs_health(effect))
            problem_warning(loader->problems, effect->source, "unused",
                            "`%s` does nothing to a tower, as no tower has `health`", effect->term->name);
}

// Damage is left over only while its victim is dying.
static void warn_of_idle_overflow(Loader *loader, const Ability *ability) {
    const int32_t trigger = ability_trigger(ability);
    const bool is_dying =
        trigger == DEFENSE_TRIGGER_DEATH || trigger == DEFENSE_TRIGGER_HURT || trigger == TRIGGER_NONE;
    EACH_EFFECT(effect, ability->effects, NULL) {
        const Summon *summon = phrase_tag(effect) == DEFENSE_EFFECT_SUMMON ? effect->argument : NULL;
        if (!summon || !summon->overflows) continue;
        if (!is_dying || expression_is_given(&defense_ability(ability)->delay) || expression_is_given(&summon->delay))
            warn_if_written(loader, summon->source, "overflow",
                            "damage is left over only for a `death` ability with no `delay`");
        else if (summon->template && !summon->template->health)
            warn_if_written(loader, summon->source, "overflow", "only what has `health` takes damage");
    }
}

void combat_check(Loader *loader, const DefenseGame *game) {
    EACH(const Ability *const, ability, game->base.all_abilities) {
        if (!game->has_tower_health) warn_of_harm_to_towers(loader, *ability);
        warn_of_idle_overflow(loader, *ability);
        EACH_EFFECT(effect, (*ability)->effects, NULL)
            if (phrase_tag(effect) == DEFENSE_EFFECT_DAMAGE)
                warn_of_idle_damage_fields(loader, effect->argument, json_get(effect->source, "damage"));
    }
    for (uint32_t i = 0; i < game->levels.count; i++) {
        const DefenseLevel *level = section_at(&game->levels, i);
        const Json *written = json_get(json_get(level->definition.source, "rules"), "rounding");
        if (written && level->rules.rounding != game->rules.rounding)
            problem_error(loader->problems, written, "conflict", "a level cannot override `rounding`");
    }
}
