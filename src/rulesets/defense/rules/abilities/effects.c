// The effects of tower defence.
#include "rulesets/defense/content/fields.h"
#include "rulesets/defense/content/usage.h"
#include "rulesets/defense/rules/abilities/firing.h"
#include "rulesets/defense/rules/abilities/terms.h"
#include "rulesets/defense/rules/combat/barracks.h"
#include "rulesets/defense/rules/combat/blocking.h"
#include "rulesets/defense/rules/combat/hits.h"
#include "rulesets/defense/rules/movement/paths.h"
#include "rulesets/defense/rules/movement/walkers.h"
#include "rulesets/defense/rules/outcomes.h"
#include "rulesets/defense/rules/units/events.h"
#include "rulesets/defense/rules/units/lifecycle.h"
#include "rulesets/defense/rules/units/stats.h"
#include "rulesets/defense/words.h"

enum { SUMMON_COUNT_LIMIT = 1000 };

static void apply_damage(Firing *firing, const void *argument) {
    Battle *battle = battle_of(firing->state);
    const PendingFiring *running = &battle->running;
    const Unit *victim = subject_unit(firing->state, firing->candidate), *source = unit_find(battle, firing->source);
    const bool is_other = victim && victim->id != firing->self;
    const Num output_when_gone = running->credit ? running->credit->output : NUM_ONE;
    const Strike strike = {.values = damage_values(firing, argument),
                           .output = source ? unit_output(battle, source) : output_when_gone,
                           .seat = is_other ? (victim->seat == SEAT_PLAYER ? SEAT_ENEMY : SEAT_PLAYER) : firing->seat,
                           .layers = EVERY_LAYER,
                           .roller = subject_unit(firing->state, firing->self),
                           .request = {.source = firing->source,
                                       .credit = running->credit,
                                       .ability = firing->ability ? firing->ability->id : 0,
                                       .is_reaction = running->is_reaction,
                                       .is_pulse = running->is_pulse}};
    const Point at = strike.values.radius ? subject_spot(battle, firing->candidate).at : firing->at;
    strike_land(battle, &strike, victim ? victim->id : 0, at);
}

static void apply_heal(Firing *firing, const void *argument) {
    Battle *battle = battle_of(firing->state);
    const Num amount = expression_value(firing, &((const HealEffect *)argument)->amount);
    Unit *unit = subject_unit(firing->state, firing->candidate);
    if (unit) unit_heal(battle, unit, amount, firing->source, battle->running.is_pulse);
}

static Body *body_of(Battle *battle, Subject subject) {
    const PlaceSubject *place = subject_place(battle, subject);
    return place && place->body ? &battle->bodies.items[place->body - 1] : NULL;
}

static void apply_destroy(Firing *firing, const void *argument) {
    (void)argument;
    Battle *battle = battle_of(firing->state);
    Unit *unit = subject_unit(firing->state, firing->candidate);
    Body *body = body_of(battle, firing->candidate);
    if (body) body->until = 0;
    if (!unit || unit->is_down || unit_has(unit, DEFENSE_FLAG_INVINCIBLE)) return;
    if (unit->template->health)
        unit_mark_dying(battle, unit, firing->source, battle->running.credit);
    else
        unit_remove(battle, unit);
}

static int32_t room_to_summon(Firing *firing, const Summon *summon, const Template *template) {
    if (!expression_is_given(&summon->limit)) return SUMMON_COUNT_LIMIT;
    const int32_t limit = expression_count(firing, &summon->limit, ENTITY_LIMIT);
    return limit - units_owned(battle_of(firing->state), firing->self, template);
}

// Anything but an enemy stands round the spot.
static Spot summoning_spot(const Battle *battle, const Template *template, Spot spot, Num spread, int32_t index,
                           int32_t count) {
    if (template->role != ROLE_ENEMY)
        return (Spot){.at = count > 1 ? formation_point(battle, spot.at, spread, index, count) : spot.at};
    return spot.path ? spot : nearest_lane_spot(battle, spot.at, &(Num){0});
}

static void apply_summon(Firing *firing, const void *argument) {
    const Summon *summon = argument;
    Battle *battle = battle_of(firing->state);
    Body *body = body_of(battle, firing->candidate);
    const Template *template = summon->template ? summon->template : body ? body->template : NULL;
    if (!template || (body && !body->until)) return;
    const int32_t count = (int32_t)int_min(expression_count(firing, &summon->count, SUMMON_COUNT_LIMIT),
                                           room_to_summon(firing, summon, template));
    const int32_t lifetime = battle_ticks(battle, expression_value(firing, &summon->lifetime));
    const Num spread = int_clamp(expression_value(firing, &summon->spread), 0, COORDINATE_LIMIT);
    const Spot spot = subject_spot(battle, firing->candidate);
    if (body && count > 0) body->until = 0;
    for (int32_t i = 0; i < count; i++) {
        Unit *self = subject_unit(firing->state, firing->self);
        const Template *maker = self ? self->template : NULL;
        const UnitSpawn arrival = {.template = template,
                                   .spot = summoning_spot(battle, template, spot, spread, i, count),
                                   .key = self ? unit_child_key(self) : key_of(KEY_LEVEL, ++battle->draws),
                                   .owner = firing->self,
                                   .seat = firing->seat,
                                   .wave = self && self->wave ? self->wave : battle->wave};
        Unit *unit = unit_spawn(battle, &arrival);
        if (!unit) return;
        if (unit->walk.path && i) walker_shift(battle, unit, int_min(spread * i, COORDINATE_LIMIT)); // in single file
        if (template->role == ROLE_OBJECT) unit->origin = maker;
        unit->is_raised = body != NULL;
        unit_scale_health(battle, unit);
        if (lifetime) unit_expire_in(battle, unit, lifetime);
        unit_announce(battle, unit);
    }
}

typedef struct ReviveEffect {
    Expression delay, health, times;
} ReviveEffect;

static void apply_revive(Firing *firing, const void *argument) {
    const ReviveEffect *revival = argument;
    Battle *battle = battle_of(firing->state);
    Unit *unit = subject_unit(firing->state, firing->candidate);
    if (!unit || !unit->template->health || unit->health > 0 || unit->is_down) return;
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
    if (unit->rows) blocking_release(battle, unit);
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

static const Field defense_summon_fields[] = {
    {"template", DEFENSE_TEMPLATE_REF, AT(Summon, template),
     "An enemy, a soldier or an object. On a body, by default what it was."},
    {"count", EXPRESSION, AT(Summon, count), "How many.", .initial = NUM_ONE, .flags = FIELD_WHOLE,
     .max = NUM(SUMMON_COUNT_LIMIT)},
    {"lifetime", EXPRESSION, AT(Summon, lifetime), "Seconds until each goes; by default the template's.",
     .max = SECONDS_LIMIT},
    {"limit", EXPRESSION, AT(Summon, limit), "Above 0, the most of them that the summoner may have at once.",
     .flags = FIELD_WHOLE},
    {"spread", EXPRESSION, AT(Summon, spread), "How far apart they appear.", .initial = NUM_PERCENT(30),
     .max = COORDINATE_LIMIT},
};

// The template may not have been read yet, so its role is checked when the game is baked.
static void note_summon(Loader *loader, const Json *value, void *object) {
    DefenseGame *game = loader->context;
    Summon *summon = object;
    summon->source = value;
    summon->earlier = game->last_summon;
    game->last_summon = summon;
}

static const Shape defense_summon_shape = {"summon", "What to bring in, where the target is.",
                                           SHAPE_OF(Summon, defense_summon_fields), .shorthand = "template",
                                           .finish = note_summon};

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
     TAKES(Summon, FIELD_STRUCT, .shape = &defense_summon_shape), DEFENSE_EFFECT_SUMMON, .apply = apply_summon},
    {"destroy", "Kills what has health, whatever its armour, and removes anything else.", .apply = apply_destroy,
     .usage.kinds = DEFENSE_ENTITIES | DEFENSE_BODIES},
    {"revive", "On `death`: it falls and returns, and is not yet a kill.",
     TAKES(ReviveEffect, FIELD_STRUCT, .shape = &revival_shape), .apply = apply_revive, .usage.kinds = DEFENSE_LIVING},
    {"knockback", "Moves an enemy this far back along its path; below 0, forward.",
     TAKES(Expression, EXPRESSION, .min = -COORDINATE_LIMIT, .max = COORDINATE_LIMIT), .apply = apply_knockback,
     .usage.kinds = DEFENSE_ENEMIES},
    {"teleport", "Moves an enemy to this share of the way along its path; 0 is the start.",
     TAKES(Expression, EXPRESSION, .max = NUM_ONE), .apply = apply_teleport, .usage.kinds = DEFENSE_ENEMIES},
};

static bool template_brings_enemies(const Template *template) {
    EACH(const Ability *const, ability, template->abilities) {
        const int32_t trigger = ability_trigger(*ability);
        if ((trigger == DEFENSE_TRIGGER_SPAWN || trigger == DEFENSE_TRIGGER_EVERY) &&
            defense_ability(*ability)->brings_enemies)
            return true;
    }
    return template->role == ROLE_ENEMY;
}

static bool summons_enemies(const Ability *ability) {
    EACH(const Phrase, effect, ability->effects) {
        const Summon *summon = phrase_tag(effect) == DEFENSE_EFFECT_SUMMON ? effect->argument : NULL;
        if (summon && (!summon->template || template_brings_enemies(summon->template))) return true;
    }
    return false;
}

// One pass for each step of `then` or `summon`. A chain deeper than that is not followed.
static void mark_enemy_bringers(const DefenseGame *game) {
    bool changed = true;
    for (uint32_t pass = 0; changed && pass < DEPTH_LIMIT; pass++) {
        changed = false;
        EACH(const Ability *const, item, game->base.by_hash) {
            DefenseAbility *ability = (DefenseAbility *)*item;
            bool brings = summons_enemies(*item);
            EACH(const Ability *const, next, ability->base.then) brings |= defense_ability(*next)->brings_enemies;
            changed |= brings && !ability->brings_enemies;
            ability->brings_enemies = brings;
        }
    }
}

void summons_check(DefenseGame *game, Loader *loader) {
    for (const Summon *summon = game->last_summon; summon; summon = summon->earlier)
        if (summon->template)
            template_expect(loader, summon->template, 1 << ROLE_ENEMY | 1 << ROLE_SOLDIER | 1 << ROLE_OBJECT,
                            summon->source, "an enemy, a soldier or an object, so it cannot be summoned");
    EACH(const Ability *const, ability, game->base.by_hash)
        game->leaves_bodies |= phrase_tag(&(*ability)->target) == DEFENSE_TARGET_BODIES;
    mark_enemy_bringers(game);
}
