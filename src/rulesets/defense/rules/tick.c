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

// Brings forward the wake times of those that an enemy which entered, sped up or was moved may now reach sooner.
static OUT_OF_LINE void sleepers_wake_early(Battle *battle) {
    shooters_wake_early(battle);
    fighters_wake_early(battle);
    tracks_forget_changes(battle);
}

static ALWAYS_INLINE void commands_stage(void *context) {
    Battle *battle = context;
    if (battle->state.queued.count) {
        state_apply_queued(&battle->state);
        fighters_wake_all(battle);
    }
    if (battle->has_unsorted_abilities) owned_abilities_tidy(battle);
    triggers_run(battle);
}

static ALWAYS_INLINE void waves_stage(void *context) {
    Battle *battle = context;
    if (work_is_due(battle, WORK_BODIES)) bodies_decay(battle);
    if (work_is_due(battle, WORK_EXPIRY)) units_expire(battle);
    if (battle->delayed.count) delayed_run(battle);
    if (work_is_due(battle, WORK_RESPAWNS)) barracks_respawn(battle);
    if (battle->next_wave_work <= battle_now(battle) || battle->state.plain) waves_advance(battle);
    if (battle_game(battle)->has_income) income_collect(battle);
    if (battle_level(battle)->shop) shop_deliver(battle);
}

static ALWAYS_INLINE void effects_stage(void *context) {
    if (work_is_due(context, WORK_STATUS_PULSES)) statuses_pulse(context);
    triggers_run(context);
    if (work_is_due(context, WORK_TIMED_ABILITIES)) owned_abilities_pulse(context);
}

// On lanes, walkers move by the clock alone.
static ALWAYS_INLINE void motion_stage(void *context) {
    Battle *battle = context;
    battle->moved = battle_now(battle);
    if (battle_is_maze(battle)) maze_walkers_move(battle);
    if (work_is_due(battle, WORK_FIGHTER_MOTION)) {
        fighters_move(battle);
        unit_grids_invalidate(battle);
    }
    if (battle->movers.count) objects_move(battle);
}

static ALWAYS_INLINE void blocking_stage(void *context) {
    Battle *battle = context;
    if (battle_game(battle)->has_tower_health) obstacles_stop_enemies(battle);
    if (battle->has_changed_tracks) sleepers_wake_early(battle);
    if (work_is_due(battle, WORK_PAIRING)) blocking_pair(battle);
}

static ALWAYS_INLINE void melee_stage(void *context) {
    Battle *battle = context;
    if (work_is_due(battle, WORK_MELEE) || battle->obstacles.count) melee_attack(battle);
}

static ALWAYS_INLINE void ranged_stage(void *context) {
    Battle *battle = context;
    if (battle->has_changed_tracks) sleepers_wake_early(battle);
    if (battle->next_shot <= battle_now(battle)) ranged_attack(battle);
    if (work_is_due(battle, WORK_READY_ABILITIES)) owned_abilities_fire_ready(battle);
}

static ALWAYS_INLINE void projectiles_stage(void *context) {
    Battle *battle = context;
    if (battle->projectiles.count || battle->shot_marks.count) projectiles_fly(battle);
}

static ALWAYS_INLINE void damage_stage(void *context) {
    Battle *battle = context;
    triggers_run(battle);
    if (battle->requests.count || battle->landed.count) damage_requests_apply(battle);
}

static ALWAYS_INLINE void death_stage(void *context) {
    Battle *battle = context;
    if (!battle->dying.count) return;
    deaths_resolve(battle);
    if (battle->overflows.count) overflows_clear(battle);
}

static ALWAYS_INLINE void exits_stage(void *context) {
    Battle *battle = context;
    if (battle->next_leak <= battle->moved || battle->state.plain) leaks_resolve(battle);
}

static ALWAYS_INLINE void heroes_and_spells_stage(void *context) {
    if (work_is_due(context, WORK_HERO_LEVELS)) heroes_grow(context);
    if (work_is_due(context, WORK_SPELLS)) spells_announce(context);
}

static ALWAYS_INLINE void flow_stage(void *context) {
    triggers_run(context);
    if (wave_may_be_cleared(context)) waves_note_cleared(context);
    if (outcome_may_be_decided(context)) outcome_decide(context);
}

static ALWAYS_INLINE void flush_stage(void *context) {
    Battle *battle = context;
    if (work_is_due(battle, WORK_STATUS_ENDS)) statuses_expire(battle);
    triggers_run(battle);
    if (units_need_committing(battle)) units_commit(battle);
    unit_grids_invalidate(battle);
    battle->places.count = battle->found.count = 0;
    if (battle->retired_shooters || battle->stale_intervals) shooters_tidy(battle);
    if (battle->abilities.dropped) statuses_tidy(battle, false);
    last_values_tidy(battle);
    if (battle->has_changed_tracks) sleepers_wake_early(battle);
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

// The same stages, with no call for one that has nothing to do. `synctest` holds it to the pipeline's results.
static ALWAYS_INLINE void run_stages_directly(Battle *battle) {
    commands_stage(battle);
    waves_stage(battle);
    effects_stage(battle);
    motion_stage(battle);
    blocking_stage(battle);
    melee_stage(battle);
    ranged_stage(battle);
    projectiles_stage(battle);
    damage_stage(battle);
    death_stage(battle);
    exits_stage(battle);
    heroes_and_spells_stage(battle);
    flow_stage(battle);
    flush_stage(battle);
}

static bool something_moves(const Battle *battle) {
    if (battle->projectiles.count || battle->movers.count) return true;
    return battle->enemy_count && (battle_is_maze(battle) || battle->obstacles.count || battle->has_stale_obstacles);
}

static ALWAYS_INLINE int32_t next_timed_work(Battle *battle) {
    if (battle->next_work > battle_now(battle)) return battle->next_work;
    int32_t next = NEVER;
    for (uint32_t work = 0; work < TIMED_WORK_COUNT; work++) next = battle->due[work] < next ? battle->due[work] : next;
    return battle->next_work = next;
}

// No step before this one would change anything but the clock.
static ALWAYS_INLINE int64_t next_busy_tick(Battle *battle) {
    const int64_t next = battle_now(battle) + 1;
    const State *state = &battle->state;
    if (battle->wants_step || state->queued.count || battle->requests.count || battle->dying.count ||
        something_moves(battle))
        return next;
    if (game_has_endings(state->game) && level_has_conditions_to_end(state)) return next;
    const int64_t due = int_min(next_timed_work(battle), battle_tick_limit(battle));
    int64_t busy = int_min(int_min(battle->next_wave_work, battle->next_shot), int_min(battle->next_leak, due));
    if (battle_game(battle)->has_income) busy = int_min(busy, income_next_due(battle));
    if (battle_level(battle)->shop) busy = int_min(busy, shop_next_delivery(battle));
    EACH(const PendingFiring, pending, battle->delayed) busy = int_min(busy, pending->due);
    return int_max(busy, next);
}

static void advance_quickly(Battle *battle, int64_t end) {
    State *state = &battle->state;
    while (state->time < end && battle_is_running(battle)) {
        const int64_t busy = next_busy_tick(battle);
        state->time = int_min(busy - 1, end);
        battle->moved = battle_now(battle);
        if (busy > end) return;
        battle->wants_step = false;
        state->time++;
        run_stages_directly(battle);
    }
}

static void wake_everything(Battle *battle) {
    for (uint32_t work = 0; work < TIMED_WORK_COUNT; work++) work_expect(battle, (TimedWork)work, 0);
    shooters_wake_all(battle);
    fighters_wake_all(battle);
}

// An observer and a host's stages see every tick, and a plain battle trusts no wake time.
static void advance_through_pipeline(Battle *battle, int64_t end) {
    State *state = &battle->state;
    while (state->time < end && battle_is_running(battle)) {
        if (state->plain) wake_everything(battle);
        battle->wants_step = false;
        state->time++;
        state_run_stages(state);
    }
}

void battle_advance(State *state, uint32_t ticks) {
    if (state->plain || state->observer || state->game->host_stages)
        advance_through_pipeline(battle_of(state), state->time + ticks);
    else
        advance_quickly(battle_of(state), state->time + ticks);
}
