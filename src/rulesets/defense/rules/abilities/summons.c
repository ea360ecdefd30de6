// Summoning: where each kind of unit appears, whose it is, and the wait before one that is thrown or raised acts.
#include "rulesets/defense/rules/abilities/summons.h"

#include "ability/terms.h"
#include "rulesets/defense/content/fields.h"
#include "rulesets/defense/rules/abilities/owned.h"
#include "rulesets/defense/rules/combat/barracks.h"
#include "rulesets/defense/rules/combat/hits.h"
#include "rulesets/defense/rules/movement/paths.h"
#include "rulesets/defense/rules/movement/walkers.h"
#include "rulesets/defense/rules/towers.h"
#include "rulesets/defense/rules/units/lifecycle.h"

enum { SUMMON_COUNT_LIMIT = 1000 };

Body *subject_body(Battle *battle, Subject subject) {
    const PlaceSubject *place = subject_place(battle, subject);
    return place && place->body ? &battle->bodies.items[place->body - 1] : NULL;
}

static bool raiser_is_lost(const Battle *battle, const Unit *riser) {
    const Unit *raiser = unit_find(battle, riser->owner);
    return riser->owner && (!raiser || raiser->is_down);
}

// A reserved body does not decay. It is used up as its summon begins to act.
static bool body_lasts(Battle *battle, Body *body) {
    Unit *riser = body->riser ? unit_find(battle, body->riser) : NULL;
    if (riser && riser->is_down && raiser_is_lost(battle, riser))
        unit_remove(battle, riser);
    else if (riser)
        return riser->returns_at > battle_now(battle);
    body->riser = 0;
    return body->until > battle_now(battle);
}

void bodies_decay(Battle *battle) {
    uint32_t kept = 0;
    work_begin(battle, WORK_BODIES);
    EACH(Body, body, battle->bodies) {
        if (!body_lasts(battle, body)) continue;
        work_expect(battle, WORK_BODIES, body_due(body));
        battle->bodies.items[kept++] = *body;
    }
    battle->bodies.count = kept;
}

// A projectile is gone within the step, so what it leaves belongs to its shooter.
static bool summons_for_shooter(const Battle *battle, const Unit *self) {
    return self && unit_role(self) == ROLE_PROJECTILE && !game_keeps(battle->state.game, EARLIER_SHOTS_OWN_SUMMONS);
}

static int32_t room_to_summon(Firing *firing, const Summon *summon, const Template *template, Id owner) {
    if (!expression_is_given(&summon->limit)) return SUMMON_COUNT_LIMIT;
    const int32_t limit = expression_count(firing, &summon->limit, ENTITY_LIMIT);
    return limit - units_owned(battle_of(firing->state), owner, template);
}

// A tower finds its own place. Anything else but an enemy stands round the spot.
static Spot summoning_spot(const Battle *battle, const Template *template, Spot spot, Num spread, int32_t index,
                           int32_t count) {
    if (template->role == ROLE_TOWER) return (Spot){.at = spot.at};
    if (template->role != ROLE_ENEMY)
        return (Spot){.at = count > 1 ? formation_point(battle, spot.at, spread, index, count) : spot.at};
    return spot.path ? spot : nearest_lane_spot(battle, spot.at, &(Num){0});
}

// It first acts that many ticks later than it otherwise would, and its lifetime and its abilities' times start then.
static void hold_back(Battle *battle, Unit *unit, int32_t ticks) {
    unit->is_down = true;
    unit->returns_at = battle_now(battle) + ticks + 1;
    unit->return_health = NUM_ONE;
    if (unit->expires_at) unit->expires_at += ticks;
    for (uint32_t i = unit->first_ability; owner_has_ability_at(battle, i, unit->id); i++) {
        Timer *timer = &battle->owned_abilities.items[i].cooldown;
        if (timer->ready_at) timer->ready_at += ticks;
    }
}

// It flies from its summoner or, if that has no position, from where the ability happens.
static void throw_object(Battle *battle, Unit *object, const Firing *firing, int32_t ticks) {
    const Unit *self = subject_unit(firing->state, firing->self);
    object->position = object->previous =
        self && unit_role(self) != ROLE_SPELL ? unit_position(battle, self) : firing->at;
    object->arrives_at = battle_now(battle) + ticks;
}

// One firing of a `summon`, with its numbers worked out.
typedef struct Summoning {
    const Template *template, *maker;
    Id owner;
    Spot spot;
    Num spread, reach;
    int32_t count, lifetime, flight, delay;
} Summoning;

static Summoning plan_summoning(Firing *firing, const Summon *summon, const Template *template) {
    Battle *battle = battle_of(firing->state);
    const Unit *self = subject_unit(firing->state, firing->self);
    Summoning plan = {.template = template, .maker = self ? self->template : NULL, .owner = firing->self};
    if (summons_for_shooter(battle, self)) {
        plan.maker = self->origin;
        plan.owner = self->owner;
    }
    plan.count = expression_count(firing, &summon->count, SUMMON_COUNT_LIMIT);
    plan.count = (int32_t)int_min(plan.count, room_to_summon(firing, summon, template, plan.owner));
    plan.lifetime = battle_ticks(battle, expression_value(firing, &summon->lifetime));
    plan.spread = int_clamp(expression_value(firing, &summon->spread), 0, COORDINATE_LIMIT);
    plan.spot = subject_spot(battle, firing->candidate);
    if (template->role == ROLE_OBJECT) plan.flight = battle_ticks(battle, expression_value(firing, &summon->flight));
    if (template->role == ROLE_TOWER)
        plan.reach = int_clamp(expression_value(firing, &summon->reach), 0, COORDINATE_LIMIT);
    else
        plan.delay = battle_ticks(battle, expression_value(firing, &summon->delay));
    return plan;
}

// NULL if it cannot be.
static Unit *summon_one(Firing *firing, const Summoning *plan, int32_t index) {
    Battle *battle = battle_of(firing->state);
    Unit *self = subject_unit(firing->state, firing->self);
    const UnitSpawn arrival = {.template = plan->template,
                               .spot =
                                   summoning_spot(battle, plan->template, plan->spot, plan->spread, index, plan->count),
                               .key = self ? unit_child_key(self) : key_of(KEY_LEVEL, ++battle->draws),
                               .owner = plan->owner,
                               .seat = firing->seat,
                               .wave = self && self->wave ? self->wave : battle->wave};
    const bool is_tower = plan->template->role == ROLE_TOWER;
    Unit *unit = is_tower ? tower_place_near(battle, &arrival, plan->reach) : unit_spawn(battle, &arrival);
    if (!unit) return NULL;
    if (unit->walk.path && index) // in single file
        walker_shift(battle, unit, int_min(plan->spread * index, COORDINATE_LIMIT));
    if (plan->template->role == ROLE_OBJECT) unit->origin = plan->maker;
    unit_scale_health(battle, unit);
    if (plan->lifetime) unit_expire_in(battle, unit, plan->lifetime);
    if (plan->flight) throw_object(battle, unit, firing, plan->flight);
    if (plan->flight || plan->delay) hold_back(battle, unit, plan->flight + plan->delay);
    if (!is_tower) unit_announce(battle, unit); // a tower was announced as it was placed
    return unit;
}

void summon_apply(Firing *firing, const void *argument) {
    const Summon *summon = argument;
    Battle *battle = battle_of(firing->state);
    Body *body = subject_body(battle, firing->candidate);
    const Template *template = summon->template ? summon->template : body ? body->template : NULL;
    if (!template || (body && (!body->until || body->riser))) return;
    const Summoning plan = plan_summoning(firing, summon, template);
    if (body) work_expect(battle, WORK_BODIES, 0);
    for (int32_t i = 0; i < plan.count; i++) {
        Unit *unit = summon_one(firing, &plan, i);
        if (!unit) return;
        unit->is_raised = body != NULL;
        if (body && plan.count == 1 && unit->is_down)
            body->riser = unit->id;
        else if (body)
            body->until = 0;
        const Unit *self = summon->overflows ? subject_unit(firing->state, firing->self) : NULL;
        if (self) overflow_pass(battle, self, unit->id);
    }
}

static const Field defense_summon_fields[] = {
    {"template", DEFENSE_TEMPLATE_REF, AT(Summon, template),
     "An enemy, a soldier, an object or a tower. On a body, by default what it was."},
    {"count", EXPRESSION, AT(Summon, count), "How many.", .initial = NUM_ONE, .flags = FIELD_WHOLE,
     .max = NUM(SUMMON_COUNT_LIMIT)},
    {"lifetime", EXPRESSION, AT(Summon, lifetime), "Seconds until each goes; by default the template's.",
     .max = SECONDS_LIMIT},
    {"limit", EXPRESSION, AT(Summon, limit), "Above 0, the most of them that the summoner may have at once.",
     .flags = FIELD_WHOLE},
    {"spread", EXPRESSION, AT(Summon, spread), "How far apart they appear.", .initial = NUM_PERCENT(30),
     .max = COORDINATE_LIMIT},
    {"flight", EXPRESSION, AT(Summon, flight), "Seconds that an object flies from its summoner to its site.",
     .max = SECONDS_LIMIT},
    {"delay", EXPRESSION, AT(Summon, delay), "Seconds until it acts, as a mine arms or a body rises.",
     .max = SECONDS_LIMIT},
    {"reach", EXPRESSION, AT(Summon, reach), "A tower takes the nearest free place within this distance.",
     .initial = NUM(3), .max = COORDINATE_LIMIT},
    {"overflow", FIELD_BOOL, AT(Summon, overflows),
     "On `death`: each takes the damage left over from the killing blow."},
};

// The template may not have been read yet, so its role is checked when the game is baked.
static void note_summon(Loader *loader, const Json *value, void *object) {
    DefenseGame *game = loader->context;
    Summon *summon = object;
    summon->source = value;
    summon->earlier = game->last_summon;
    game->last_summon = summon;
    game->has_overflow |= summon->overflows;
}

const Shape defense_summon_shape = {"summon", "What to bring in, where the target is.",
                                    SHAPE_OF(Summon, defense_summon_fields), .shorthand = "template",
                                    .finish = note_summon};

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
    EACH_EFFECT(effect, ability->effects, NULL) {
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

static void warn_of_summon_field(Loader *loader, const Summon *summon, const char *key, const char *message) {
    const Json *written = json_get(summon->source, key);
    if (written) problem_warning(loader->problems, written, "unused", "%s", message);
}

static void check_summon(Loader *loader, const Summon *summon) {
    const Template *template = summon->template;
    if (template)
        template_expect(loader, template, 1 << ROLE_ENEMY | 1 << ROLE_SOLDIER | 1 << ROLE_OBJECT | 1 << ROLE_TOWER,
                        summon->source, "an enemy, a soldier, an object or a tower, so it cannot be summoned");
    const UnitRole role = template ? template->role : ROLE_ENEMY;
    if (role != ROLE_OBJECT) warn_of_summon_field(loader, summon, "flight", "only an object is thrown");
    if (role == ROLE_TOWER) {
        warn_of_summon_field(loader, summon, "delay", "a tower stands at once; put the `delay` on the ability");
        warn_of_summon_field(loader, summon, "spread", "towers take the nearest free places within `reach`");
    } else {
        warn_of_summon_field(loader, summon, "reach", "only a tower looks for a free place");
    }
}

void summons_check(DefenseGame *game, Loader *loader) {
    for (const Summon *summon = game->last_summon; summon; summon = summon->earlier) check_summon(loader, summon);
    EACH(const Ability *const, ability, game->base.by_hash)
        game->leaves_bodies |= phrase_tag(&(*ability)->target) == DEFENSE_TARGET_BODIES;
    mark_enemy_bringers(game);
}
