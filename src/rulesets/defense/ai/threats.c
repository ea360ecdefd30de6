// The forecast: what is on its way, as far as the pupil may know.
#include "rulesets/defense/ai/notes.h"
#include "rulesets/defense/rules/abilities/terms.h"
#include "rulesets/defense/rules/movement/walkers.h"
#include "rulesets/defense/rules/waves.h"

#include <string.h>

enum { BROOD_DEPTH = 2, BROOD_KINDS = 4, STRAGGLER_SECONDS = 3 };
#define SLOWEST NUM_PERCENT(5)
#define LATER_WAVE_SHARE NUM_PERCENT(50) // of the weight of the wave before it

// What a pupil who cannot read the waves prepares for.
static const Health stranger_health = {NUM(50)};
static const Template stranger = {.health = &stranger_health,
                                  .motion = {NUM_ONE},
                                  .bounty = {NUM(5), NUM_ONE},
                                  .armor = {.incoming = NUM_ONE, .magical_incoming = NUM_ONE},
                                  .blocking = {.capacity = 1}};

// The health that comes after its own: what it splits into or calls up, and its own return.
static Num health_in_reserve(Battle *battle, const Template *template, int32_t depth) {
    Num reserve = 0;
    int32_t kinds = 0;
    EACH(const Ability *const, ability, template->abilities) {
        EACH(const Phrase, effect, (*ability)->effects) {
            if (strcmp(effect->term->name, "revive") == 0) reserve = num_add(reserve, template->health->max / 2);
            const Summon *summon = phrase_tag(effect) == EFFECT_SUMMON ? effect->argument : NULL;
            if (!summon || !summon->template || summon->template->role != ROLE_ENEMY) continue;
            if (depth == BROOD_DEPTH || kinds++ >= BROOD_KINDS) continue;
            const Num each = summon->template->health->max + health_in_reserve(battle, summon->template, depth + 1);
            reserve = num_add(reserve, num_mul(each, ability_number(battle, *ability, 0, &summon->count)));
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
        if (modifier->name.stat == &defense_stats[STAT_MAX_HEALTH])
            threat.health = int_max(1, modifier_apply(&reading, modifier, threat.health));
        if (modifier->name.stat == &defense_stats[STAT_SPEED])
            threat.speed = modifier_apply(&reading, modifier, threat.speed);
    }
    threat.speed = int_max(threat.speed, SLOWEST);
    return threat;
}

static void expect(const Counsel *counsel, Threat threat, Num urgency) {
    Notes *notes = counsel->notes;
    if (!threat.count) return;
    Threat *entry = notes->threats;
    const Threat *end = entry + notes->threat_count;
    while (entry < end &&
           (entry->template != threat.template || entry->path != threat.path || entry->wave != threat.wave))
        entry++;
    if (entry == notes->threats + THREAT_LIMIT) return;
    if (entry == end) {
        notes->threat_count++;
        *entry = threat;
    } else {
        entry->count = num_add(entry->count, threat.count);
        entry->remaining = int_min(entry->remaining, threat.remaining);
    }
    const Num each = threat.health + health_in_reserve(counsel->battle, threat.template, 0);
    entry->need = num_add(entry->need, num_mul(each, threat.count));
    const Num stake = int_min(num_mul(entry->count, threat.template->bounty.lives), NUM(20));
    entry->weight = num_mul(urgency, num_sqrt(stake));
}

static void expect_wave(const Counsel *counsel, int32_t number, Num urgency) {
    const Wave *wave = number > 0 ? level_wave(battle_level(counsel->battle), number) : NULL;
    if (!wave) return;
    EACH(const Group, group, wave->groups) {
        EACH(const Spawn, spawn, group->spawns)
            expect(counsel, threat_of_spawn(counsel->battle, group->path, spawn, number), urgency);
    }
}

static void expect_strangers(const Counsel *counsel, Num urgency) {
    const Spawn spawn = {&stranger, {.constant = NUM(8)}, battle_period(counsel->battle, NUM_ONE), {0}};
    for (uint32_t i = 0; i < counsel->battle->tracks.count && i < THREAT_LIMIT; i++)
        expect(counsel, threat_of_spawn(counsel->battle, battle_path(counsel->battle, i), &spawn, 0), urgency);
}

// After the last spawn only the living matter, and only the road ahead of them.
static void expect_stragglers(const Counsel *counsel) {
    Battle *battle = counsel->battle;
    for (uint32_t i = 0; i < unit_count(battle); i++)
        if (unit_is_afoot(battle, unit_at(battle, i)))
            expect(counsel, threat_of_unit(battle, unit_at(battle, i)), NUM_ONE);
}

static void forecast(const Counsel *counsel) {
    const Battle *battle = counsel->battle;
    if (waves_are_over(battle)) {
        expect_stragglers(counsel);
        return;
    }
    expect_wave(counsel, battle->wave, NUM_ONE);
    Num urgency = NUM_ONE;
    for (int32_t ahead = 1; ahead <= counsel->pupil->foresight; ahead++) {
        expect_wave(counsel, battle->wave + ahead, urgency);
        urgency = num_mul(urgency, LATER_WAVE_SHARE);
    }
    if (!counsel->pupil->foresight) expect_wave(counsel, battle->wave - 1, LATER_WAVE_SHARE);
    if (!counsel->notes->threat_count) expect_strangers(counsel, NUM_ONE);
}

static bool go_the_same_way(const Threat *a, const Threat *b) {
    return a->path == b->path && a->remaining == b->remaining && a->template->flying == b->template->flying;
}

bool threats_update(const Counsel *counsel) {
    const Battle *battle = counsel->battle;
    Notes *notes = counsel->notes;
    const int32_t period = STRAGGLER_SECONDS * battle_rules(battle)->tick_rate;
    const uint64_t moment = waves_are_over(battle) ? 1 + (uint64_t)(battle_now(battle) / period) : 0;
    const uint64_t key = moment << 32 | ((uint64_t)battle->wave + 1);
    if (key == notes->threats_key) return false;
    notes->threats_key = key;
    notes->threat_count = notes->ratings_made = 0;
    forecast(counsel);
    for (Threat *threat = notes->threats; threat < notes->threats + notes->threat_count; threat++)
        while (!go_the_same_way(threat, &notes->threats[threat->route])) threat->route++;
    return true;
}
