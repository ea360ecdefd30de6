// The triggers, conditions and numbers of tower defence, and what the common words ask of it.
#include "rulesets/defense/content/usage.h"
#include "rulesets/defense/rules/abilities/firing.h"
#include "rulesets/defense/rules/abilities/terms.h"
#include "rulesets/defense/rules/combat/hits.h"
#include "rulesets/defense/rules/economy.h"
#include "rulesets/defense/rules/movement/objects.h"
#include "rulesets/defense/rules/outcomes.h"
#include "rulesets/defense/rules/purchases/purchase.h"
#include "rulesets/defense/rules/purchases/tiers.h"
#include "rulesets/defense/rules/units/last_values.h"
#include "rulesets/defense/rules/units/lifecycle.h"
#include "rulesets/defense/rules/units/stats.h"
#include "rulesets/defense/view/view.h"
#include "rulesets/defense/view/wordings.h"

static const Term defense_triggers[] = {
    {"ready", "Whenever it is off cooldown and has a target.", .tag = DEFENSE_TRIGGER_READY,
     .usage.gives = DEFENSE_GIVES_VICTIM},
    {"every", "Once each `cooldown`, counted from its owner's spawn or from when its status was given.",
     .tag = DEFENSE_TRIGGER_EVERY},
    {"ongoing", "Each tick. A status that it gives with no duration lasts while the target qualifies: an aura.",
     .tag = DEFENSE_TRIGGER_ONGOING},
    {"spawn", "Once, in its owner's first tick.", .tag = DEFENSE_TRIGGER_SPAWN},
    {"hit", "When its owner's attack lands, once for each victim. `event.value` is the damage.",
     .tag = DEFENSE_TRIGGER_HIT,
     .usage = {.needs = DEFENSE_NEEDS_ATTACK, .gives = DEFENSE_GIVES_VICTIM | NEEDS_TRIGGERER | NEEDS_EVENT_VALUE}},
    {"hurt", "When its owner loses health, unless to a `hit` or `hurt` ability. The triggerer dealt it.",
     .tag = DEFENSE_TRIGGER_HURT, .usage = {.kinds = DEFENSE_LIVING, .gives = NEEDS_TRIGGERER | NEEDS_EVENT_VALUE}},
    {"kill", "When its owner has killed the victim.", .tag = DEFENSE_TRIGGER_KILL,
     .usage = {.kinds = DEFENSE_ENTITIES & ~DEFENSE_PROJECTILES, .gives = DEFENSE_GIVES_VICTIM | NEEDS_TRIGGERER}},
    {"death", "When its owner is about to die. The triggerer killed it.", .tag = DEFENSE_TRIGGER_DEATH,
     .usage = {.kinds = DEFENSE_LIVING, .gives = NEEDS_TRIGGERER}},
    {"leak", "When its owner is about to leak.", .tag = DEFENSE_TRIGGER_LEAK, .usage.kinds = DEFENSE_ENEMIES},
    {"cast", "When its spell is cast.", .tag = DEFENSE_TRIGGER_CAST},
    {"land", "When its projectile's flight ends, whether or not it hit anything.", .tag = DEFENSE_TRIGGER_LAND,
     .usage.kinds = DEFENSE_PROJECTILES},
};

static const Unit *candidate_unit(const Firing *firing) {
    return subject_unit(firing->state, firing->candidate);
}

static bool has_role(const Firing *firing, UnitRole role) {
    return candidate_unit(firing) && unit_role(candidate_unit(firing)) == role;
}

static bool is_tower(Firing *firing, const void *argument) {
    (void)argument;
    return has_role(firing, ROLE_TOWER);
}

static bool is_soldier(Firing *firing, const void *argument) {
    (void)argument;
    return has_role(firing, ROLE_SOLDIER);
}

static bool is_hero(Firing *firing, const void *argument) {
    (void)argument;
    return has_role(firing, ROLE_HERO);
}

static bool is_flying(Firing *firing, const void *argument) {
    (void)argument;
    return candidate_unit(firing) && candidate_unit(firing)->template->flying;
}

static bool is_on_the_ground(Firing *firing, const void *argument) {
    (void)argument;
    const Unit *unit = candidate_unit(firing);
    return unit && unit->template->health && !unit->template->flying;
}

static bool is_engaged(Firing *firing, const void *argument) {
    (void)argument;
    return candidate_unit(firing) && (candidate_unit(firing)->foe || unit_is_blocked(candidate_unit(firing)));
}

static bool is_victim(Firing *firing, const void *argument) {
    (void)argument;
    return firing->chosen && firing->candidate == firing->chosen;
}

static bool is_vacant(Firing *firing, const void *argument) {
    (void)argument;
    const Battle *battle = battle_of(firing->state);
    const PlaceSubject *place = subject_place(battle, firing->candidate);
    if (!place) return false;
    const Ellipse site = {place->spot.at, NUM_PERCENT(25), NUM_ONE};
    for (uint32_t i = 0; i < unit_count(battle); i++) {
        const Unit *unit = unit_at(battle, i);
        if (!unit->gone && unit_role(unit) == ROLE_OBJECT && ellipse_contains(&site, object_site(unit))) return false;
    }
    return true;
}

static const Term defense_conditions[] = {
    {"tower", "Is a tower.", .test = is_tower, .usage = {.kinds = DEFENSE_TOWERS, .is_exact = true}},
    {"soldier", "Is a soldier, and not a hero.", .test = is_soldier,
     .usage = {.kinds = DEFENSE_SOLDIERS, .is_exact = true}},
    {"hero", "Is a hero.", .test = is_hero, .usage = {.kinds = DEFENSE_HEROES, .is_exact = true}},
    {"flying", "Flies.", .test = is_flying, .usage = {.kinds = DEFENSE_ENTITIES, .excludes = "ground"}},
    {"ground", "Has health, and does not fly.", .test = is_on_the_ground, .usage.kinds = DEFENSE_LIVING},
    {"engaged", "Blocks, or is blocked.", .test = is_engaged, .usage.kinds = DEFENSE_WALKING},
    {"victim", "Is the victim.", .test = is_victim, .usage.needs = DEFENSE_NEEDS_VICTIM},
    {"vacant", "Is a point with no object on it, or in flight to it.", .test = is_vacant,
     .usage.kinds = DEFENSE_POINTS | DEFENSE_BODIES},
};

static Num read_rank(Firing *firing, const void *argument) {
    (void)argument;
    return NUM(firing->rank);
}

static Num read_wave(Firing *firing, const void *argument) {
    (void)argument;
    return NUM(battle_of(firing->state)->wave);
}

static const Term defense_numbers[] = {
    {"rank", "How many ranks the ability has gained.", .evaluate = read_rank, .usage.needs = DEFENSE_NEEDS_RANKS},
    {"wave", "The latest wave to have started; the first is 1.", .evaluate = read_wave},
    {"tier", "The tier that its tower has on this upgrade path. That is self, or else what made it.",
     TAKES(TowerReading, FIELD_STRUCT, .shape = &tier_reading_shape), .evaluate = read_tower_tier, .yields = true},
    {"owned", "How many of this tower the seat has, with those that have been upgraded from it.",
     TAKES(TowerReading, FIELD_STRUCT, .shape = &owned_reading_shape), .evaluate = read_towers_owned, .yields = true},
};

static Bearer *battle_bearer_of(State *state, Subject subject) {
    Unit *unit = subject_unit(state, subject);
    return unit ? &unit->bearer : NULL;
}

static int32_t battle_seat_of(State *state, Subject subject) {
    const Unit *unit = subject_unit(state, subject);
    return unit ? unit->seat : -1;
}

// A body is of its template still.
static const Template *template_behind(State *state, Subject subject) {
    const Battle *battle = battle_of(state);
    const PlaceSubject *place = subject_place(battle, subject);
    const Unit *unit = subject_unit(state, subject);
    if (place && place->body) return battle->bodies.items[place->body - 1].template;
    return unit ? unit->template : NULL;
}

static const Definition *battle_credit(const Firing *firing) {
    const Battle *battle = battle_of(firing->state);
    const Unit *giver = unit_find(battle, firing->source);
    if (giver) return &giver->template->definition;
    return firing->source && battle->running.source == firing->source ? (const Definition *)battle->running.credit
                                                                      : NULL;
}

static bool battle_has_trait(State *state, Subject subject, Word trait) {
    const Template *template = template_behind(state, subject);
    return template && traits_have(&template->traits, trait);
}

static bool battle_is_damaged(State *state, Subject subject) {
    const Unit *unit = subject_unit(state, subject);
    return unit && unit->health < unit->max_health;
}

static Word battle_template_of(State *state, Subject subject) {
    const Template *template = template_behind(state, subject);
    return template ? template->definition.word : 0;
}

static Subject battle_owner_of(Firing *firing) {
    const Unit *self = subject_unit(firing->state, firing->self);
    if (firing->source != firing->self || !self) return firing->source;
    return self->owner ? self->owner : self->id;
}

static Num battle_initial_counter(State *state, Subject subject, Word counter) {
    const Unit *unit = subject_unit(state, subject);
    if (!subject) return counter_values_get(&battle_level(battle_of(state))->stats, counter);
    return unit ? counter_start(state->game, &unit->template->stats, counter)
                : last_value(battle_of(state), subject, counter);
}

static const Armor *battle_armor_of(State *state, Subject subject) {
    const Unit *unit = subject_unit(state, subject);
    return unit ? &unit->template->armor : last_armor(battle_of(state), subject);
}

static bool battle_is_visible(State *state, int32_t viewer, Id entity) {
    (void)viewer;
    return unit_find(battle_of(state), entity) != NULL;
}

static uint64_t battle_firing_draw(Firing *firing, RandomPurpose purpose) {
    return battle_draw(battle_of(firing->state), subject_unit(firing->state, firing->self), purpose);
}

// A status is removed at the end of that tick. An aura's lasts into the next, where the aura gives it again.
static int32_t battle_status_until(Firing *firing, Num duration) {
    Battle *battle = battle_of(firing->state);
    const bool is_aura = firing->ability && ability_trigger(firing->ability) == DEFENSE_TRIGGER_ONGOING;
    if (duration <= 0 && !is_aura) return 0;
    const int32_t until = battle_now(battle) + (int32_t)int_max(1, battle_ticks(battle, duration));
    work_expect(battle, WORK_STATUS_ENDS, until);
    return until;
}

static bool battle_resists(State *state, Id bearer, const Status *status) {
    const Unit *unit = subject_unit(state, bearer);
    return unit->is_down || immunity_has_status(&unit->template->immune, status);
}

static void battle_bearer_changed(State *state, Id bearer) {
    Battle *battle = battle_of(state);
    if (battle_game(battle)->statuses_pulse) work_expect(battle, WORK_STATUS_PULSES, 0);
    if (battle->is_ending_statuses)
        ids_append(state, &battle->batch, bearer);
    else
        unit_refresh(battle, subject_unit(state, bearer));
}

const Language defense_language = {
    .terms = {[PART_TRIGGER] = LIST_OF(defense_triggers),
              [PART_CONDITION] = LIST_OF(defense_conditions),
              [PART_TARGET] = LIST_OF(defense_targets),
              [PART_PICK] = LIST_OF(defense_picks),
              [PART_EFFECT] = LIST_OF(defense_effects),
              [PART_NUMBER] = LIST_OF(defense_numbers)},
    .stats = LIST_OF(defense_stats),
    .state_stats = LIST_OF(defense_state_stats),
    .usage = &defense_usage,
    .wordings = &defense_wordings,
    .ability_shape = &defense_ability_shape,
    .bearer = battle_bearer_of,
    .seat_of = battle_seat_of,
    .wallets_of = battle_wallets_of,
    .credit = battle_credit,
    .has_trait = battle_has_trait,
    .is_damaged = battle_is_damaged,
    .template_of = battle_template_of,
    .owner = battle_owner_of,
    .initial_counter = battle_initial_counter,
    .armor_of = battle_armor_of,
    .draw = battle_firing_draw,
    .until = battle_status_until,
    .resists = battle_resists,
    .changed = battle_bearer_changed,
    .host_apply = pending_for_host,
    .is_visible = battle_is_visible,
    .describe_entity = battle_describe_entity,
};
