// The fourteen stages of a tick, and the skipping of ticks in which none of them would do anything.
#include "rulesets/defense/rules/tick.h"

#include "rulesets/defense/rules/abilities/firing.h"
#include "rulesets/defense/rules/abilities/owned.h"
#include "rulesets/defense/rules/abilities/spells.h"
#include "rulesets/defense/rules/abilities/summons.h"
#include "rulesets/defense/rules/abilities/triggers.h"
#include "rulesets/defense/rules/caches/fighters.h"
#include "rulesets/defense/rules/caches/shooters.h"
#include "rulesets/defense/rules/caches/unit_grid.h"
#include "rulesets/defense/rules/caches/validate.h"
#include "rulesets/defense/rules/combat/attacks.h"
#include "rulesets/defense/rules/combat/barracks.h"
#include "rulesets/defense/rules/combat/blocking.h"
#include "rulesets/defense/rules/combat/heroes.h"
#include "rulesets/defense/rules/combat/hits.h"
#include "rulesets/defense/rules/economy.h"
#include "rulesets/defense/rules/movement/maze.h"
#include "rulesets/defense/rules/movement/objects.h"
#include "rulesets/defense/rules/movement/obstacles.h"
#include "rulesets/defense/rules/outcomes.h"
#include "rulesets/defense/rules/purchases/shop.h"
#include "rulesets/defense/rules/units/last_values.h"
#include "rulesets/defense/rules/units/lifecycle.h"
#include "rulesets/defense/rules/waves.h"

static void commands_stage(void *context) {
    Battle *battle = context;
    if (battle->state.queued.count) {
        state_apply_queued(&battle->state);
        fighter_caches_invalidate(battle);
    }
    if (battle->has_unsorted_abilities) owned_abilities_tidy(battle);
    triggers_run(battle);
}

static void waves_stage(void *context) {
    Battle *battle = context;
    if (battle->bodies.count) bodies_decay(battle);
    if (battle->timed.count) units_expire(battle);
    if (battle->delayed.count) delayed_run(battle);
    if (battle->respawns.count) barracks_respawn(battle);
    if (battle->next_wave_work <= battle_now(battle) || battle->state.plain) waves_advance(battle);
    if (battle_game(battle)->has_income) income_collect(battle);
    if (battle_level(battle)->shop) shop_deliver(battle);
}

static void effects_stage(void *context) {
    if (battle_game(context)->statuses_pulse) statuses_pulse(context);
    triggers_run(context);
    owned_abilities_pulse(context);
}

// On lanes, walkers move by the clock alone.
static void motion_stage(void *context) {
    Battle *battle = context;
    battle->moved = battle_now(battle);
    if (battle_is_maze(battle)) maze_walkers_move(battle);
    if (battle->fighters.count) {
        fighters_move(battle);
        unit_grids_invalidate(battle);
    }
    if (battle->movers.count) objects_move(battle);
}

static void blocking_stage(void *context) {
    if (battle_game(context)->has_tower_health) obstacles_stop_enemies(context);
    blocking_pair(context);
}

static void melee_stage(void *context) {
    melee_attack(context);
}

static void ranged_stage(void *context) {
    ranged_attack(context);
    if (battle_game(context)->triggers) owned_abilities_fire_ready(context);
}

static void projectiles_stage(void *context) {
    projectiles_fly(context);
}

static void damage_stage(void *context) {
    triggers_run(context);
    damage_requests_apply(context);
}

static void death_stage(void *context) {
    Battle *battle = context;
    if (!battle->dying.count) return;
    deaths_resolve(battle);
    if (battle->overflows.count) overflows_clear(battle);
}

static void exits_stage(void *context) {
    leaks_resolve(context);
}

static void heroes_and_spells_stage(void *context) {
    heroes_grow(context);
    spells_announce(context);
}

static void flow_stage(void *context) {
    triggers_run(context);
    if (wave_may_be_cleared(context)) waves_note_cleared(context);
    outcome_decide(context);
}

static void flush_stage(void *context) {
    Battle *battle = context;
    if (battle->abilities.attachments.count) statuses_expire(battle);
    triggers_run(battle);
    units_commit(battle);
    unit_grids_invalidate(battle);
    battle->places.count = battle->found.count = 0;
    shooters_tidy(battle);
    statuses_tidy(battle, false);
    last_values_tidy(battle);
    if (battle->has_changed_tracks) shooters_wake_early(battle);
#ifndef NDEBUG
    caches_validate(battle);
#endif
}

enum { STAGE_EFFECTS = 2, STAGE_BLOCKING = 4, STAGE_MELEE, STAGE_PROJECTILES = 7, STAGE_HEROES_AND_SPELLS = 11 };

static const sand_tick_step defense_stages[] = {
    {"commands", .run = commands_stage},       // apply what was queued
    {"waves", .run = waves_stage},             // expiry, delayed abilities, respawns, wave starts and spawns
    {"effects", .run = effects_stage},         // statuses, auras, periodic abilities
    {"motion", .run = motion_stage},           // enemies walk; soldiers and heroes move
    {"blocking", .run = blocking_stage},       // pair soldiers and heroes with enemies
    {"melee", .run = melee_stage},             // melee attacks
    {"ranged", .run = ranged_stage},           // choose targets, shoot, use abilities that are ready
    {"projectiles", .run = projectiles_stage}, // flight and impact
    {"damage", .run = damage_stage},           // apply every request, first come first served
    {"death", .run = death_stage},             // kills, bounties, death abilities
    {"exits", .run = exits_stage},             // leaks and lives
    {"heroes_and_spells", .run = heroes_and_spells_stage}, // levels gained, spells ready
    {"flow", .run = flow_stage},                           // victory, defeat, timeout
    {"flush", .run = flush_stage},                         // statuses end; spawns and removals are committed
};

void tick_bake(DefenseGame *game, Loader *loader) {
    uint32_t roles = 0, unused = 0;
    for (uint32_t i = 0; i < game->templates.count; i++)
        roles |= 1U << ((const Template *)section_at(&game->templates, i))->role;
    if (!game->triggers && !game->base.statuses.count) unused |= 1 << STAGE_EFFECTS;
    if (!(roles & (1 << ROLE_SOLDIER | 1 << ROLE_HERO)) && !game->has_tower_health)
        unused |= 1 << STAGE_BLOCKING | 1 << STAGE_MELEE;
    if (!(roles & 1 << ROLE_PROJECTILE)) unused |= 1 << STAGE_PROJECTILES;
    if (!(roles & (1 << ROLE_HERO | 1 << ROLE_SPELL))) unused |= 1 << STAGE_HEROES_AND_SPELLS;
    game_build_stages(&game->base.base, loader, defense_stages, COUNT_OF(defense_stages), ~unused);
}

// No step before this one would change anything but the clock.
static int64_t next_busy_tick(const Battle *battle) {
    const int64_t next = battle_now(battle) + 1;
    const State *state = &battle->state;
    if (state->plain || state->observer || state->game->host_stages || state->queued.count ||
        battle->projectiles.count || battle->fighters.count || battle->abilities.attachments.count ||
        battle->requests.count || battle->dying.count || (battle->enemy_count && battle_is_maze(battle)))
        return next;
    if (battle->movers.count || (battle->enemy_count && (battle->obstacles.count || battle->has_stale_obstacles)))
        return next;
    int64_t busy = int_min(int_min(battle->next_wave_work, battle->next_shot),
                           int_min(battle->next_leak, battle_tick_limit(battle)));
    if (game_has_endings(state->game) && level_has_conditions_to_end(state)) return next;
    if (battle_game(battle)->has_income) busy = int_min(busy, income_next_due(battle));
    if (battle_level(battle)->shop) busy = int_min(busy, shop_next_delivery(battle));
    if (battle->timed.count) busy = int_min(busy, units_next_expiry(battle));
    EACH(const Body, body, battle->bodies) busy = int_min(busy, body->riser ? next : body->until);
    if (battle->spells.count) busy = int_min(busy, spells_next_ready(battle));
    if (battle->owned_abilities.count || battle->delayed.count) busy = int_min(busy, abilities_next_due(battle));
    EACH(const PendingRespawn, respawn, battle->respawns) busy = int_min(busy, respawn->due);
    return int_max(busy, next);
}

void battle_advance(State *state, uint32_t ticks) {
    Battle *battle = battle_of(state);
    const int64_t end = state->time + ticks;
    while (state->time < end && battle_is_running(battle)) {
        const int64_t busy = battle->wants_step ? state->time + 1 : next_busy_tick(battle);
        state->time = int_min(busy - 1, end);
        battle->moved = battle_now(battle);
        if (busy > end) return;
        battle->wants_step = false;
        state->time++;
        state_run_stages(state);
    }
}
