// Melee: a blocker that stands in place and the enemy that it holds strike at each other, and an enemy strikes
// the tower that has stopped it.
#include "rulesets/defense/rules/caches/fighters.h"
#include "rulesets/defense/rules/combat/attacks.h"
#include "rulesets/defense/rules/combat/blocking.h"
#include "rulesets/defense/rules/combat/hits.h"
#include "rulesets/defense/rules/units/cooldowns.h"
#include "rulesets/defense/rules/units/stats.h"

static void land_melee(Battle *battle, Unit *unit, const Unit *foe) {
    if (attack_hits_one(unit->template->melee)) {
        strike_one(battle, unit, unit->template->melee, foe->id);
        return;
    }
    const Strike strike = strike_on(battle, unit, unit->template->melee, foe->id);
    strike_land(battle, &strike, foe->id, unit_position(battle, foe));
}

static bool melee_is_allowed(Battle *battle, const Unit *unit, const Unit *foe) {
    const Attack *attack = unit->template->melee;
    Firing firing = attack_firing(battle, unit->id, unit->seat, unit->id);
    return attack_is_allowed(battle, attack, unit) && ability_qualifies(&firing, &attack->where, foe->id);
}

static void melee_act(Battle *battle, Unit *unit) {
    const Attack *attack = unit->template->melee;
    const Unit *foe = unit_find(battle, unit_opponent(unit));
    if (!attack || !foe || unit_has(unit, DEFENSE_FLAG_DISARMED | DEFENSE_FLAG_STUNNED)) return;
    if ((attack->when.count || attack->where.count) && !melee_is_allowed(battle, unit, foe)) {
        unit->melee.lands_at = 0;
        return;
    }
    const int32_t now = battle_now(battle);
    if (unit->melee.lands_at && unit->melee.lands_at <= now) {
        unit->melee.lands_at = 0;
        land_melee(battle, unit, foe);
    }
    while (!unit->melee.lands_at && unit->melee.cooldown.ready_at <= now && !battle->state.error) {
        const FinePeriod period = unit_cooldown(battle, unit, DEFENSE_STAT_MELEE_COOLDOWN, attack->cooldown);
        if (attack_start(battle, unit, &unit->melee, attack, period, foe)) land_melee(battle, unit, foe);
    }
}

static bool has_work(const Battle *battle, const Unit *unit) {
    return unit_next_blow(unit) <= battle_now(battle);
}

static void list_those_at_towers(Battle *battle) {
    EACH(const Track, track, battle->tracks)
        for (uint32_t i = 0; i < track->count; i++) {
            const TrackEntry *entry = &track_entries_of(battle, track)[i];
            const Unit *enemy = entry->layer && !entry->speed ? unit_find(battle, entry->id) : NULL;
            if (enemy && enemy->obstacle && has_work(battle, enemy))
                ids_append(&battle->state, &battle->batch, enemy->id);
        }
}

// An enemy fights the first blocker that reaches it, until that one leaves. Returns when to look at this fight again.
static int32_t list_those_in_fight(Battle *battle, FighterCache *cache) {
    Unit *fighter = unit_find(battle, cache->id);
    Unit *enemy = fighter && fighter->foe ? unit_find(battle, fighter->foe) : NULL;
    if (!enemy || !fighter_is_in_place(battle, cache, fighter, enemy)) return NEVER;
    fighter->aim = cache->foe_at;
    if (!enemy->foe) enemy->foe = fighter->id;
    if (has_work(battle, fighter)) ids_append(&battle->state, &battle->batch, fighter->id);
    if (has_work(battle, enemy)) ids_append(&battle->state, &battle->batch, enemy->id);
    // Short of NEVER even if neither can strike, so that a disturbance finds it.
    return (int32_t)int_min(int_min(unit_next_blow(fighter), unit_next_blow(enemy)), NEVER - 1);
}

// All act in id order.
void melee_attack(Battle *battle) {
    const int32_t horizon = battle->has_disturbed_melee ? NEVER - 1 : battle_now(battle);
    battle->has_disturbed_melee = false;
    battle->batch.count = 0;
    work_begin(battle, WORK_MELEE);
    EACH(FighterCache, cache, battle->fighter_caches) {
        if (cache->melee_due <= horizon) cache->melee_due = list_those_in_fight(battle, cache);
        work_expect(battle, WORK_MELEE, cache->melee_due);
    }
    if (battle->obstacles.count) list_those_at_towers(battle);
    ids_sort(&battle->batch);
    const Id *ids = battle->batch.items;
    for (uint32_t i = 0; i < battle->batch.count; i++)
        if (!i || ids[i] != ids[i - 1]) melee_act(battle, unit_find(battle, ids[i]));
}
