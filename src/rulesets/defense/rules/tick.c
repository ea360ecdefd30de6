// The fourteen stages of a tick, and the skipping of ticks in which none of them would do anything.
#include "rulesets/defense/rules/tick.h"

#include "rulesets/defense/rules/abilities/firing.h"
#include "rulesets/defense/rules/abilities/spells.h"
#include "rulesets/defense/rules/combat/attacks.h"
#include "rulesets/defense/rules/combat/barracks.h"
#include "rulesets/defense/rules/combat/blocking.h"
#include "rulesets/defense/rules/combat/heroes.h"
#include "rulesets/defense/rules/combat/hits.h"
#include "rulesets/defense/rules/combat/sentries.h"
#include "rulesets/defense/rules/combat/stances.h"
#include "rulesets/defense/rules/last_values.h"
#include "rulesets/defense/rules/movement/maze.h"
#include "rulesets/defense/rules/outcomes.h"
#include "rulesets/defense/rules/waves.h"

static void commands(void *context) {
    Battle *battle = context;
    if (battle->state.queued.count) {
        state_apply_queued(&battle->state);
        stances_unsettle(battle);
    }
    if (battle->has_shuffled_talents) talents_tidy(battle);
    triggers_run(battle);
}

static void waves(void *context) {
    Battle *battle = context;
    if (battle->timed.count) units_expire(battle);
    if (battle->bodies.count) bodies_decay(battle);
    if (battle->delayed.count) delayed_run(battle);
    if (battle->vacancies.count) barracks_respawn(battle);
    waves_advance(battle);
}

static void effects(void *context) {
    statuses_pulse(context);
    talents_pulse(context);
}

// On lanes, walkers move by the clock alone.
static void motion(void *context) {
    Battle *battle = context;
    battle->moved = battle_now(battle);
    if (battle_is_maze(battle)) maze_walkers_move(battle);
    if (battle->fighters.count) fighters_move(battle);
}

static void blocking(void *context) {
    blocking_pair(context);
}

static void melee(void *context) {
    melee_attack(context);
}

static void ranged(void *context) {
    ranged_attack(context);
    if (battle_game(context)->triggers) talents_ready(context);
}

static void projectiles(void *context) {
    projectiles_fly(context);
}

static void damage(void *context) {
    triggers_run(context);
    requests_apply(context);
}

static void death(void *context) {
    deaths_resolve(context);
}

static void exits(void *context) {
    leaks_resolve(context);
}

static void heroes_and_spells(void *context) {
    heroes_grow(context);
    spells_announce(context);
}

static void flow(void *context) {
    triggers_run(context);
    outcome_judge(context);
}

static void flush(void *context) {
    Battle *battle = context;
    if (battle->abilities.attachments.count) statuses_expire(battle);
    triggers_run(battle);
    units_commit(battle);
    battle->places.count = battle->sightings.count = 0;
    sentries_tidy(battle);
    statuses_tidy(battle, false);
    last_values_tidy(battle);
    if (battle->is_stirred) sentries_hear_stirs(battle);
}

enum { STAGE_EFFECTS = 2, STAGE_BLOCKING = 4, STAGE_MELEE, STAGE_PROJECTILES = 7, STAGE_HEROES_AND_SPELLS = 11 };

static const sand_tick_step stages[] = {
    {"commands", .run = commands},                   // apply what was queued
    {"waves", .run = waves},                         // expiry, delayed abilities, respawns, wave starts and spawns
    {"effects", .run = effects},                     // statuses, auras, periodic abilities
    {"motion", .run = motion},                       // enemies walk; soldiers and heroes move
    {"blocking", .run = blocking},                   // pair soldiers and heroes with enemies
    {"melee", .run = melee},                         // melee attacks
    {"ranged", .run = ranged},                       // choose targets, shoot, use abilities that are ready
    {"projectiles", .run = projectiles},             // flight and impact
    {"damage", .run = damage},                       // apply every request, first come first served
    {"death", .run = death},                         // kills, bounties, death abilities
    {"exits", .run = exits},                         // leaks and lives
    {"heroes_and_spells", .run = heroes_and_spells}, // levels gained, spells ready
    {"flow", .run = flow},                           // victory, defeat, timeout
    {"flush", .run = flush},                         // statuses end; spawns and removals are committed
};

void tick_bake(DefenseGame *game, Loader *loader) {
    uint32_t roles = 0, unused = 0;
    for (uint32_t i = 0; i < game->templates.count; i++)
        roles |= 1U << ((const Template *)section_at(&game->templates, i))->role;
    if (!game->triggers && !game->base.statuses.count) unused |= 1 << STAGE_EFFECTS;
    if (!(roles & (1 << ROLE_SOLDIER | 1 << ROLE_HERO))) unused |= 1 << STAGE_BLOCKING | 1 << STAGE_MELEE;
    if (!(roles & 1 << ROLE_PROJECTILE)) unused |= 1 << STAGE_PROJECTILES;
    if (!(roles & (1 << ROLE_HERO | 1 << ROLE_SPELL))) unused |= 1 << STAGE_HEROES_AND_SPELLS;
    game_build_stages(&game->base.base, loader, stages, COUNT_OF(stages), ~unused);
}

// No step before this one would change anything but the clock.
static int64_t next_busy_tick(const Battle *battle) {
    const int64_t next = battle_now(battle) + 1;
    const State *state = &battle->state;
    if (state->plain || state->observer || state->game->host_stages || state->queued.count ||
        battle->projectiles.count || battle->fighters.count || battle->abilities.attachments.count ||
        battle->requests.count || battle->dying.count || (battle->hostiles && battle_is_maze(battle)))
        return next;
    int64_t busy = int_min(int_min(battle->next_wave_work, battle->next_shot),
                           int_min(battle->next_leak, battle_tick_limit(battle)));
    if (battle->timed.count) busy = int_min(busy, units_next_expiry(battle));
    EACH(const Body, body, battle->bodies) busy = int_min(busy, body->until);
    if (battle->spells.count) busy = int_min(busy, spells_next_ready(battle));
    if (battle->talents.count || battle->delayed.count) busy = int_min(busy, abilities_next_due(battle));
    EACH(const Vacancy, vacancy, battle->vacancies) busy = int_min(busy, vacancy->due);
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
