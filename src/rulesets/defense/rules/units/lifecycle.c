// Spawning, changing and removing units, and keeping the caches in step.
#include "rulesets/defense/rules/units/lifecycle.h"

#include "ability/run/bearer.h"
#include "ability/run/stats.h"
#include "rulesets/defense/rules/abilities/owned.h"
#include "rulesets/defense/rules/caches/fighters.h"
#include "rulesets/defense/rules/caches/shooters.h"
#include "rulesets/defense/rules/caches/tower_index.h"
#include "rulesets/defense/rules/caches/tracks.h"
#include "rulesets/defense/rules/combat/barracks.h"
#include "rulesets/defense/rules/combat/blocking.h"
#include "rulesets/defense/rules/movement/objects.h"
#include "rulesets/defense/rules/movement/obstacles.h"
#include "rulesets/defense/rules/movement/walkers.h"
#include "rulesets/defense/rules/towers.h"
#include "rulesets/defense/rules/units/cooldowns.h"
#include "rulesets/defense/rules/units/events.h"
#include "rulesets/defense/rules/units/further_attacks.h"
#include "rulesets/defense/rules/units/last_values.h"
#include "rulesets/defense/rules/units/stats.h"
#include "rulesets/defense/words.h"

#include <assert.h>

static int32_t seat_for(const UnitSpawn *arrival) {
    const UnitRole role = arrival->template->role;
    if (role == ROLE_OBJECT || role == ROLE_PROJECTILE) return arrival->seat;
    return role == ROLE_ENEMY ? SEAT_ENEMY : SEAT_PLAYER;
}

static int32_t player_for(const Battle *battle, const UnitSpawn *arrival) {
    const Unit *owner = unit_find(battle, arrival->owner);
    // Any seat may cast a spell, so what one makes belongs to whoever did.
    if (owner && unit_role(owner) != ROLE_SPELL) return owner->player;
    return battle->is_firing && battle->running.wallet ? battle->running.wallet - 1 : arrival->player;
}

void unit_join_owner(Battle *battle, Unit *unit) {
    Unit *owner = unit_role(unit) == ROLE_PROJECTILE ? NULL : unit_find(battle, unit->owner);
    if (!owner) return;
    unit->previous_sibling = owner->last_child;
    if (unit->previous_sibling) unit_find(battle, unit->previous_sibling)->next_sibling = unit->id;
    owner->last_child = unit->id;
}

static void leave_owner(Battle *battle, const Unit *unit) {
    Unit *owner = unit_find(battle, unit->owner);
    if (!owner) return;
    if (unit->previous_sibling) unit_find(battle, unit->previous_sibling)->next_sibling = unit->next_sibling;
    if (unit->next_sibling) unit_find(battle, unit->next_sibling)->previous_sibling = unit->previous_sibling;
    if (owner->last_child == unit->id) owner->last_child = unit->previous_sibling;
}

int32_t units_owned(const Battle *battle, Id owner_id, const Template *template) {
    const Unit *owner = unit_find(battle, owner_id);
    int32_t count = 0;
    if (owner) {
        for (const Unit *unit = unit_find(battle, owner->last_child); unit;
             unit = unit_find(battle, unit->previous_sibling))
            count += unit->template == template;
        return count;
    }
    // Neither the level nor an owner that is gone has a list of children.
    for (uint32_t i = 0; i < unit_count(battle); i++) {
        const Unit *unit = unit_at(battle, i);
        count += !unit->gone && unit->owner == owner_id && unit->template == template;
    }
    return count;
}

Unit *unit_spawn(Battle *battle, const UnitSpawn *arrival) {
    if (unit_count(battle) - battle->gone >= ENTITY_LIMIT) state_fail(&battle->state, SAND_ERROR_LIMIT);
    if (arrival->template->further.count) further_attacks_reserve(battle, arrival->template);
    Unit *unit = battle->state.error ? NULL : state_add_entity(&battle->state);
    if (!unit) return NULL;
    const Template *template = arrival->template;
    unit->template = template;
    unit->seat = seat_for(arrival);
    unit->born = battle_now(battle);
    unit->key = arrival->key;
    unit->owner = arrival->owner;
    unit->wave = arrival->wave;
    if (battle_is_cooperative(battle)) unit->player = player_for(battle, arrival);
    unit->health = unit->max_health = template->health ? template->health->max : 0;
    if (template->role == ROLE_ENEMY) {
        assert(arrival->spot.path);
        walker_place(battle, unit, &arrival->spot);
        battle->enemy_count++;
    } else {
        unit->position = unit->previous = unit->aim = unit->post = arrival->spot.at;
    }
    if (unit->owner) unit_join_owner(battle, unit);
    if (template->lifetime) unit_expire_in(battle, unit, template->lifetime);
    if (template->further.count) further_attacks_match(battle, unit);
    if (template->abilities.count) owned_abilities_give(battle, unit->id, &template->abilities);
    return unit;
}

void unit_announce(Battle *battle, const Unit *unit) {
    if (state_hears(&battle->state, EVENT_SPAWNED))
        unit_emit(battle, EVENT_SPAWNED, unit, unit_find(battle, unit->owner));
}

static void list_as_timed(Battle *battle, const Unit *unit) {
    ids_add(&battle->state, &battle->timed, unit->id);
    work_expect(battle, WORK_EXPIRY, 0);
}

void unit_index(Battle *battle, Unit *unit) {
    if (unit->walk.path && !unit->is_down) walker_enter(battle, unit);
    if (unit->template->ranged) shooter_refresh(battle, unit);
    if (unit_role(unit) == ROLE_TOWER) {
        ids_add(&battle->state, &battle->towers, unit->id);
        tower_index_invalidate(battle);
        battle->has_stale_obstacles |= template_is_obstacle(unit->template);
    }
    if (unit_is_fighter(unit)) {
        ids_add(&battle->state, &battle->fighters, unit->id);
        fighter_cache_add(battle, unit->id);
    }
    if (unit_role(unit) == ROLE_PROJECTILE) ids_add(&battle->state, &battle->projectiles, unit->id);
    if (unit_role(unit) == ROLE_OBJECT && object_moves(unit)) ids_add(&battle->state, &battle->movers, unit->id);
    if (unit_role(unit) == ROLE_SPELL) ids_add(&battle->state, &battle->spells, unit->id);
    if (unit->expires_at || unit->is_down) list_as_timed(battle, unit);
    if (abilities_have(&unit->template->abilities, TRIGGER_EVENT))
        ids_add(&battle->state, &battle->listeners, unit->id);
}

void unit_expire_in(Battle *battle, Unit *unit, int32_t ticks) {
    // It acts from the next step, and goes at the start of the step after its last.
    unit->expires_at = battle_now(battle) + ticks + 1;
}

void unit_modify(Battle *battle, Id id, const Modifiers *modifiers) {
    Firing firing = {
        .state = &battle->state, .self = id, .source = id, .candidate = id, .seat = unit_find(battle, id)->seat};
    EACH(const Modifier, modifier, *modifiers)
        stat_name_change(&firing, &modifier->name, modifier->operation, expression_value(&firing, &modifier->amount));
}

void unit_scale_health(Battle *battle, const Unit *unit) {
    const Num factor = battle_rules(battle)->enemy_health;
    if (factor == NUM_ONE || unit_role(unit) != ROLE_ENEMY) return;
    const Stat *stat = &defense_stats[DEFENSE_STAT_MAX_HEALTH];
    stat_set(&battle->state, unit->id, stat, num_mul(stat_base(&battle->state, unit->id, stat), factor));
}

// A stat that `add`, `set` or `shred` changed keeps its difference from the template.
static void change_template(Battle *battle, Unit *unit, const Template *template) {
    State *state = &battle->state;
    Num before[DEFENSE_STAT_COUNT];
    for (uint32_t i = 0; i < DEFENSE_STAT_COUNT; i++) before[i] = defense_stats[i].get(state, unit->id);
    unit->template = template;
    for (uint32_t link = unit->bearer.first_counter; link; link = counter_at(state, link)->next) {
        Counter *counter = counter_at(state, link);
        if (!counter->overrides) continue;
        const uint32_t stat = (uint32_t)int_lowest_bit(counter->overrides);
        counter->value = num_add(counter->value, defense_stats[stat].get(state, unit->id) - before[stat]);
    }
}

void unit_become(Battle *battle, Unit *unit, const Template *template) {
    if (!further_attacks_reserve(battle, template)) return;
    const bool had_health = unit->template->health != NULL;
    if (template_is_obstacle(unit->template) && !template_is_obstacle(template)) obstacle_remove(battle, unit);
    battle->has_stale_obstacles |= template_is_obstacle(template);
    change_template(battle, unit, template);
    if (had_health != (template->health != NULL))
        unit->health = unit->max_health = template->health ? template->health->max : 0;
    further_attacks_match(battle, unit);
    if (abilities_have(&template->abilities, TRIGGER_EVENT)) ids_add(&battle->state, &battle->listeners, unit->id);
    if (!template->ranged) unit->ranged.lands_at = 0;
    if (!template->melee) unit->melee.lands_at = 0;
    cooldowns_adopt(battle, unit);
    owned_abilities_replace(battle, unit);
    unit_refresh(battle, unit);
    if (!template->ranged) shooter_refresh(battle, unit);
}

// A higher maximum brings its health with it; a lower one only caps it.
static void refresh_health(Battle *battle, Unit *unit) {
    const Num most =
        int_max(1, unit_resolved_stat(battle, unit, DEFENSE_STAT_MAX_HEALTH, unit->template->health->max, NUM_LIMIT));
    if (most > unit->max_health && unit->health > 0) unit->health += most - unit->max_health;
    unit->health = int_min(unit->health, most);
    unit->max_health = most;
    assert(unit->health >= 0);
}

void unit_refresh(Battle *battle, Unit *unit) {
    if (unit->template->health) refresh_health(battle, unit);
    if (unit_has(unit, DEFENSE_FLAG_STUNNED | DEFENSE_FLAG_DISARMED)) attacks_interrupt(battle, unit);
    const bool must_leave_melee =
        unit_has(unit, unit->walk.path ? DEFENSE_FLAG_CONCEALED | DEFENSE_FLAG_UNBLOCKABLE : DEFENSE_FLAG_STUNNED);
    if (must_leave_melee && (unit->foe || unit_is_blocked(unit))) blocking_release(battle, unit);
    if (unit->walk.path) walker_retime(battle, unit);
    cooldowns_rescale(battle, unit);
    if (unit->rows) melee_disturb(battle);
    if (unit_is_fighter(unit)) fighter_wake(battle, unit);
    if (unit->template->spell) work_expect(battle, WORK_SPELLS, 0);
    if (unit->template->ranged && unit->id < battle->first_uncommitted) shooter_refresh(battle, unit);
}

static void leave_the_field(Battle *battle, Unit *unit, bool for_good) {
    if (unit->foe || unit_is_blocked(unit)) blocking_release(battle, unit);
    if (unit->walk.path)
        track_leave(battle, unit, for_good);
    else if (template_is_obstacle(unit->template))
        obstacle_remove(battle, unit);
}

void unit_deactivate(Battle *battle, Unit *unit, int32_t ticks) {
    leave_the_field(battle, unit, false);
    unit->is_down = true;
    unit->is_ordered = false;
    unit->returns_at = battle_now(battle) + ticks;
    attacks_interrupt(battle, unit);
    unit->target = 0;
    unit->previous = unit->position;
    while (unit->bearer.first_status) status_detach(&battle->state, unit->bearer.first_status);
    unit_refresh(battle, unit);
    list_as_timed(battle, unit);
}

void unit_fall(Battle *battle, Unit *unit, int32_t ticks, Num health) {
    unit_deactivate(battle, unit, ticks);
    unit->return_health = health;
    unit_emit_value(battle, EVENT_FELL, unit, NULL, battle_seconds(battle, ticks));
}

static void unit_return(Battle *battle, Unit *unit) {
    const Word announcement = unit_is_arriving(unit) ? EVENT_ARMED : EVENT_RETURNED;
    unit->is_down = false;
    unit->returns_at = 0;
    unit->health = int_clamp(num_mul_whole(unit->max_health, unit->return_health, ROUND_UP), 1, unit->max_health);
    unit->return_health = 0;
    unit_refresh(battle, unit);
    if (unit->walk.path) walker_enter(battle, unit);
    unit_emit(battle, announcement, unit, NULL);
}

void unit_remove(Battle *battle, Unit *unit) {
    assert(!unit->gone);
    unit_emit(battle, EVENT_REMOVED, unit, NULL);
    last_values_record(battle, unit);
    leave_the_field(battle, unit, true);
    if (unit->bearer.first_status || unit->bearer.first_counter) bearer_clear(&battle->state, &unit->bearer);
    if (unit->owner) leave_owner(battle, unit);
    unit->gone = true;
    battle->gone++;
    if (unit->id == battle->wave_holder) battle->wave_holder = 0;
    if (unit_role(unit) == ROLE_ENEMY) battle->enemy_count--;
    if (unit_role(unit) == ROLE_TOWER) tower_vacate(battle, unit);
    if (unit_role(unit) == ROLE_SOLDIER) barracks_lose(battle, unit);
    if (unit->template->barracks) barracks_disband(battle, unit);
    if (unit->template->ranged) shooter_refresh(battle, unit);
    battle->removed_roles |= 1U << unit_role(unit);
    // A snapshot from before an edit may give a unit abilities that its template no longer has.
    battle->has_stale_abilities |= owner_has_ability_at(battle, unit->first_ability, unit->id);
}

void units_expire(Battle *battle) {
    const int32_t now = battle_now(battle);
    uint32_t kept = 0;
    for (uint32_t i = 0; i < battle->timed.count; i++) {
        Unit *unit = unit_find(battle, battle->timed.items[i]);
        if (!unit) continue;
        if (unit->is_down && unit->returns_at <= now && unit_role(unit) == ROLE_TOWER)
            tower_complete_sale(battle, unit);
        else if (unit->expires_at && unit->expires_at <= now)
            unit_remove(battle, unit);
        else if (unit->is_down && unit->returns_at <= now)
            unit_return(battle, unit);
        if (!unit->gone && (unit->expires_at || unit->is_down)) battle->timed.items[kept++] = unit->id;
    }
    battle->timed.count = kept;
    work_begin(battle, WORK_EXPIRY);
    work_expect(battle, WORK_EXPIRY, units_next_expiry(battle));
}

int32_t units_next_expiry(const Battle *battle) {
    int64_t next = NEVER;
    EACH(const Id, id, battle->timed) {
        const Unit *unit = unit_find(battle, *id);
        if (unit && unit->expires_at) next = int_min(next, unit->expires_at);
        if (unit && unit->is_down) next = int_min(next, unit->returns_at);
    }
    return (int32_t)next;
}

static void drop_removed_ids(const Battle *battle, Ids *ids) {
    uint32_t kept = 0;
    EACH(const Id, id, *ids)
        if (unit_find(battle, *id)) ids->items[kept++] = *id;
    ids->count = kept;
}

static void forget_removed_units(Battle *battle) {
    const uint32_t roles = battle->removed_roles;
    battle->removed_roles = 0;
    if (roles & 1 << ROLE_TOWER) drop_removed_ids(battle, &battle->towers);
    if (roles & 1 << ROLE_PROJECTILE) drop_removed_ids(battle, &battle->projectiles);
    if (roles & 1 << ROLE_SPELL) drop_removed_ids(battle, &battle->spells);
    if (roles & (1 << ROLE_SOLDIER | 1 << ROLE_HERO)) {
        drop_removed_ids(battle, &battle->fighters);
        fighter_caches_prune(battle);
    }
    drop_removed_ids(battle, &battle->listeners);
    if (battle->further_attacks.count) further_attacks_prune(battle);
    if (battle->has_stale_abilities) owned_abilities_tidy(battle);
}

// Purging moves every later unit, so it waits until that work is in proportion to what it frees.
static bool units_need_purging(const Battle *battle) {
    return battle->gone > 32 + unit_count(battle) / 2;
}

static bool is_gone(void *context, void *unit) {
    (void)context;
    return ((const Unit *)unit)->gone;
}

void units_purge(Battle *battle) {
    if (battle->gone) sand_registry_remove_if(&battle->state.entities, is_gone, NULL);
    battle->gone = 0;
}

void units_commit(Battle *battle) {
    const uint32_t arrivals = battle->state.last_id + 1 - battle->first_uncommitted;
    if (arrivals) {
        uint32_t first = unit_count(battle);
        while (first && unit_at(battle, first - 1)->id >= battle->first_uncommitted) first--;
        battle->first_uncommitted = battle->state.last_id + 1;
        for (uint32_t i = first; i < unit_count(battle); i++)
            if (!unit_at(battle, i)->gone) unit_index(battle, unit_at(battle, i));
    }
    if (battle->removed_roles) forget_removed_units(battle);
    if (units_need_purging(battle)) units_purge(battle);
}
