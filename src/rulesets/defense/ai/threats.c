// The forecast: what is on its way, as far as the bot may know.
#include "rulesets/defense/ai/threats.h"

#include "ability/terms.h"
#include "rulesets/defense/ai/features.h"
#include "rulesets/defense/ai/planner.h"
#include "rulesets/defense/rules/abilities/terms.h"
#include "rulesets/defense/rules/movement/paths.h"
#include "rulesets/defense/rules/movement/walkers.h"
#include "rulesets/defense/rules/units/stats.h"
#include "rulesets/defense/rules/waves.h"

#include <string.h>

enum { OFFSPRING_KINDS = 32, STRAGGLER_SECONDS = 3 };
#define SLOWEST NUM_PERCENT(5)

// What a bot that cannot read the waves prepares for.
static const Health unknown_enemy_health = {NUM(50)};
static const Template unknown_enemy = {.health = &unknown_enemy_health,
                                       .motion = {NUM_ONE},
                                       .bounty = {.reward = NUM(5), .lives = NUM_ONE},
                                       .armor = {.incoming = NUM_ONE, .magical_incoming = NUM_ONE},
                                       .blocking = {.capacity = 1}};

// The health that must be taken besides an enemy's own.
typedef struct Reserve {
    Num health;  // of what it splits into or summons, and of its revival
    Num reached; // the part of that which one great blow would go on to take
} Reserve;

static Reserve reserve_of(Battle *battle, const Template *template, int32_t *kinds_left) {
    Reserve reserve = {0};
    EACH(const Ability *const, ability, template->abilities) {
        EACH_EFFECT(effect, (*ability)->effects, NULL) {
            if (strcmp(effect->term->name, "revive") == 0)
                reserve.health = num_add(reserve.health, template->health->max / 2);
            const Summon *summon = phrase_tag(effect) == DEFENSE_EFFECT_SUMMON ? effect->argument : NULL;
            const Template *young = summon ? summon->template : NULL;
            if (!young || young->role != ROLE_ENEMY || --*kinds_left < 0) continue;
            // One that brings its own kind presumably stops at some point.
            const Reserve further = young == template ? (Reserve){0} : reserve_of(battle, young, kinds_left);
            const Num count = ability_number(battle, *ability, 0, &summon->count);
            reserve.health = num_add(reserve.health, num_mul(num_add(young->health->max, further.health), count));
            if (summon->overflows)
                reserve.reached = int_max(reserve.reached, num_add(young->health->max, further.reached));
        }
    }
    return reserve;
}

Num enemy_progress(const Battle *battle, const Unit *enemy) {
    const Num left = num_div(walker_remaining(battle, enemy), path_length(battle, enemy->walk.path));
    return int_max(0, NUM_ONE - left);
}

Threat threat_of_unit(Battle *battle, const Unit *enemy) {
    return (Threat){.template = enemy->template,
                    .path = enemy->walk.path,
                    .count = NUM_ONE,
                    .health = int_max(enemy->health, 1),
                    .speed = int_max(enemy->template->motion.speed, SLOWEST),
                    .interval = NUM_ONE,
                    .remaining = walker_remaining(battle, enemy),
                    .wave = battle->wave};
}

static Threat threat_of_spawn(Battle *battle, const Path *path, const Spawn *spawn, int32_t wave) {
    Threat threat = {.template = spawn->template,
                     .path = path,
                     .count = NUM(spawn_count(battle, spawn, wave)),
                     .health = spawn->template->health->max,
                     .speed = spawn->template->motion.speed,
                     .interval = period_seconds(battle, period_or_tick(spawn->interval)),
                     .remaining = NUM_LIMIT,
                     .wave = wave};
    Firing reading = {.state = &battle->state, .seat = SEAT_ENEMY};
    EACH(const Modifier, modifier, spawn->modify) {
        if (modifier->name.stat == &defense_stats[DEFENSE_STAT_MAX_HEALTH])
            threat.health = int_max(1, modifier_apply(&reading, modifier, threat.health));
        if (modifier->name.stat == &defense_stats[DEFENSE_STAT_SPEED])
            threat.speed = modifier_apply(&reading, modifier, threat.speed);
    }
    threat.health = int_max(1, num_mul(threat.health, battle_rules(battle)->enemy_health));
    threat.speed = int_max(threat.speed, SLOWEST);
    return threat;
}

static void add_threat(const Planner *planner, Threat threat, Num urgency) {
    PlannerMemory *memory = planner->memory;
    if (!threat.count) return;
    Threat *entry = memory->threats;
    const Threat *end = entry + memory->threat_count;
    while (entry < end &&
           (entry->template != threat.template || entry->path != threat.path || entry->wave != threat.wave))
        entry++;
    if (entry == memory->threats + THREAT_LIMIT) return;
    const Reserve reserve = reserve_of(planner->battle, threat.template, &(int32_t){OFFSPRING_KINDS});
    const Num scale = battle_rules(planner->battle)->enemy_health;
    if (entry == end) {
        memory->threat_count++;
        *entry = threat;
        entry->reached = num_mul(reserve.reached, scale);
    } else {
        entry->count = num_add(entry->count, threat.count);
        entry->remaining = int_min(entry->remaining, threat.remaining);
    }
    const Num each = threat.health + num_mul(reserve.health, scale);
    entry->need = num_add(entry->need, num_mul(each, threat.count));
    const Num stake = int_min(num_mul(entry->count, threat.template->bounty.lives), NUM(20));
    entry->weight = int_max(entry->weight, num_mul(urgency, num_sqrt(stake)));
}

// Each of its kinds, on each path that it may take. Sub-lanes count as the path that they run beside.
static void expect_spawn(const Planner *planner, const Group *group, const Spawn *spawn, int32_t wave, Num urgency) {
    const int32_t total = spawn_count(planner->battle, spawn, wave);
    for (uint32_t kind = 0; kind < spawn_kinds(spawn); kind++)
        EACH(const Path *const, route, group->routes) {
            Spawn alone = *spawn;
            alone.template = spawn_template(spawn, kind);
            Threat threat =
                threat_of_spawn(planner->battle, (*route)->centre ? (*route)->centre : *route, &alone, wave);
            threat.count = NUM(spawn_share(spawn, kind, total)) / group->routes.count;
            // On a path that they may not take, what it takes to stop one is still no less.
            const Num odds = group->paths.count > 1 ? int_min(threat.count, NUM_ONE) : NUM_ONE;
            if (odds && odds < NUM_ONE) threat.count = NUM_ONE;
            add_threat(planner, threat, num_mul(urgency, odds));
        }
}

static void expect_wave(const Planner *planner, int32_t number, Num urgency) {
    const Wave *wave = number > 0 ? level_wave(battle_level(planner->battle), number) : NULL;
    if (!wave) return;
    EACH(const Group, group, wave->groups) {
        EACH(const Spawn, spawn, group->spawns) expect_spawn(planner, group, spawn, number, urgency);
    }
}

static void expect_unknown_enemies(const Planner *planner, Num urgency) {
    const Spawn spawn = {&unknown_enemy, {.constant = NUM(8)}, battle_period(planner->battle, NUM_ONE), {0}};
    for (uint32_t i = 0; i < planner->battle->tracks.count && i < THREAT_LIMIT; i++)
        add_threat(planner, threat_of_spawn(planner->battle, battle_path(planner->battle, i), &spawn, 0), urgency);
}

// The living, with only the road ahead of them.
static void expect_stragglers(const Planner *planner) {
    Battle *battle = planner->battle;
    for (uint32_t i = 0; i < unit_count(battle); i++)
        if (enemy_is_on_field(battle, unit_at(battle, i)))
            add_threat(planner, threat_of_unit(battle, unit_at(battle, i)), NUM_ONE);
}

// Whether the latest wave is gone, and the next will come on to an empty field.
static bool is_between_rounds(const Battle *battle) {
    const Wave *waiting = waves_waiting(battle);
    return waiting && wave_waits_for(battle_level(battle), waiting) && waves_cleared(battle) == battle->wave;
}

// Whether the paths that the latest wave takes are known only by looking at the field.
static bool wave_picks_paths(const Battle *battle) {
    const Wave *wave = battle->wave ? level_wave(battle_level(battle), battle->wave) : NULL;
    for (uint32_t i = 0; wave && i < wave->groups.count; i++)
        if (wave->groups.items[i].paths.count > 1) return true;
    return false;
}

static void forecast_threats(const Planner *planner) {
    const Battle *battle = planner->battle;
    if (waves_are_over(battle)) {
        expect_stragglers(planner);
        return;
    }
    if (wave_picks_paths(battle)) {
        expect_stragglers(planner);
        if (battle->cursors.count) expect_wave(planner, battle->wave, NUM_ONE);
    } else if (!planner->skill->foresight || !is_between_rounds(battle)) {
        expect_wave(planner, battle->wave, NUM_ONE);
    }
    const Num later_share = int_min(battle_weight(battle, WEIGHT_OF_LATER_WAVE), NUM(10));
    Num urgency = NUM_ONE;
    for (int32_t ahead = 1; ahead <= planner->skill->foresight; ahead++) {
        expect_wave(planner, battle->wave + ahead, urgency);
        urgency = num_mul(urgency, later_share);
    }
    if (!planner->skill->foresight) expect_wave(planner, battle->wave - 1, later_share);
    if (!planner->memory->threat_count) expect_unknown_enemies(planner, NUM_ONE);
}

static bool go_the_same_way(const Threat *a, const Threat *b) {
    return a->path == b->path && a->remaining == b->remaining && a->template->flying == b->template->flying;
}

bool threats_update(const Planner *planner) {
    const Battle *battle = planner->battle;
    PlannerMemory *memory = planner->memory;
    const int32_t period = STRAGGLER_SECONDS * battle_rules(battle)->tick_rate;
    const bool watches_field = waves_are_over(battle) || wave_picks_paths(battle);
    const uint64_t moment = watches_field ? 1 + (uint64_t)(battle_now(battle) / period) : 0;
    const uint64_t key = (moment + is_between_rounds(battle)) << 32 | ((uint64_t)battle->wave + 1);
    if (key == memory->threats_key) return false;
    memory->threats_key = key;
    memory->threat_count = 0;
    memos_forget_parts(&memory->memos);
    forecast_threats(planner);
    memory->lacks_bounties = memory->threat_count > 0;
    for (uint32_t i = 0; i < memory->threat_count; i++)
        memory->lacks_bounties &= !memory->threats[i].template->bounty.reward;
    for (Threat *threat = memory->threats; threat < memory->threats + memory->threat_count; threat++)
        while (!go_the_same_way(threat, &memory->threats[threat->route])) threat->route++;
    return true;
}
