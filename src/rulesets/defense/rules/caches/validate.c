// The validators of a battle's lists of units, and the one call that runs every validator.
#include "rulesets/defense/rules/caches/validate.h"

#include "rulesets/defense/rules/abilities/owned.h"
#include "rulesets/defense/rules/abilities/spells.h"
#include "rulesets/defense/rules/abilities/summons.h"
#include "rulesets/defense/rules/abilities/triggers.h"
#include "rulesets/defense/rules/caches/fighters.h"
#include "rulesets/defense/rules/caches/shot_schedule.h"
#include "rulesets/defense/rules/caches/tower_index.h"
#include "rulesets/defense/rules/caches/tracks.h"
#include "rulesets/defense/rules/combat/barracks.h"
#include "rulesets/defense/rules/combat/heroes.h"
#include "rulesets/defense/rules/movement/maze.h"
#include "rulesets/defense/rules/units/lifecycle.h"

#include <assert.h>

#ifndef NDEBUG
// A cache that has gone wrong tends to stay wrong, so a sample of ticks finds it and the tests stay quick.
enum { TICKS_BETWEEN_CHECKS = 32, SQUARES_CHECKED_IN_A_TICK = 4 };

static bool unit_is_listed(const Battle *battle, const Unit *unit) {
    if ((unit->expires_at || unit->is_down) && !sorted_has(battle->timed.items, battle->timed.count, unit->id))
        return false;
    if (abilities_have(&unit->template->abilities, TRIGGER_EVENT) &&
        !sorted_has(battle->listeners.items, battle->listeners.count, unit->id))
        return false;
    switch (unit_role(unit)) {
    case ROLE_TOWER:
        return sorted_has(battle->towers.items, battle->towers.count, unit->id) &&
               (battle_is_free(battle) || battle->slots.items[unit->place] == unit->id);
    case ROLE_SOLDIER:
    case ROLE_HERO: return sorted_has(battle->fighters.items, battle->fighters.count, unit->id);
    case ROLE_PROJECTILE: return sorted_has(battle->projectiles.items, battle->projectiles.count, unit->id);
    case ROLE_SPELL: return sorted_has(battle->spells.items, battle->spells.count, unit->id);
    default: return true;
    }
}

static bool unit_lists_are_valid(const Battle *battle) {
    uint32_t counts[ROLE_COUNT] = {0}, gone = 0;
    for (uint32_t i = 0; i < unit_count(battle); i++) {
        const Unit *unit = unit_at(battle, i);
        gone += unit->gone;
        if (unit->gone) continue;
        if (!unit_is_listed(battle, unit)) return false;
        counts[unit_role(unit)]++;
    }
    return gone == battle->gone && counts[ROLE_ENEMY] == battle->enemy_count &&
           counts[ROLE_TOWER] == battle->towers.count && counts[ROLE_SPELL] == battle->spells.count &&
           counts[ROLE_PROJECTILE] == battle->projectiles.count &&
           counts[ROLE_SOLDIER] + counts[ROLE_HERO] == battle->fighters.count;
}

// Each blocker has its own row of its foe, and no other row is marked as taken.
static bool blocking_rows_are_valid(const Battle *battle) {
    int64_t unmatched = 0;
    for (uint32_t i = 0; i < unit_count(battle); i++) {
        const Unit *unit = unit_at(battle, i);
        if (unit->gone) continue;
        unmatched += unit->rows;
        if (!unit_is_fighter(unit) || !unit->foe) continue;
        const Unit *foe = unit_find(battle, unit->foe);
        if (!foe || !((foe->rows >> unit->row) & 1)) return false;
        unmatched -= INT64_C(1) << unit->row;
    }
    return unmatched == 0;
}

static bool owned_abilities_are_valid(const Battle *battle) {
    Id previous = 0;
    for (uint32_t i = 0; i < battle->owned_abilities.count; i++) {
        const OwnedAbility *owned = &battle->owned_abilities.items[i];
        if (owned->owner < previous || owned->trigger != ability_trigger(owned->ability) ||
            owned->work != owned_ability_work(owned))
            return false;
        const Unit *owner = unit_find(battle, owned->owner);
        if (owned->owner != previous && (!owner || owner->first_ability != i)) return false;
        previous = owned->owner;
    }
    return true;
}

static bool work_is_expected(const Battle *battle, TimedWork work, int32_t tick) {
    return battle->due[work] <= int_max(tick, battle_now(battle) + 1);
}

static bool status_work_is_expected(Battle *battle) {
    EACH(const Attachment, entry, battle->abilities.attachments) {
        if (!entry->status) continue;
        if (entry->until && !work_is_expected(battle, WORK_STATUS_ENDS, entry->until)) return false;
        if (!entry->dormant && !work_is_expected(battle, WORK_STATUS_PULSES, status_next_pulse(battle, entry)))
            return false;
    }
    return true;
}

// The fighters' part is checked with their caches.
static bool timed_work_is_expected(Battle *battle) {
    bool is_valid = work_is_expected(battle, WORK_EXPIRY, units_next_expiry(battle)) &&
                    work_is_expected(battle, WORK_SPELLS, spells_next_ready(battle)) && status_work_is_expected(battle);
    for (uint32_t work = 0; work < TIMED_WORK_COUNT; work++) is_valid &= battle->next_work <= battle->due[work];
    EACH(const Body, body, battle->bodies) is_valid &= work_is_expected(battle, WORK_BODIES, body_due(body));
    EACH(const PendingRespawn, respawn, battle->respawns)
        is_valid &= work_is_expected(battle, WORK_RESPAWNS, respawn->due);
    EACH(const OwnedAbility, owned, battle->owned_abilities) {
        const TimedWork work = owned_ability_work(owned);
        if (work != TIMED_WORK_COUNT) is_valid &= work_is_expected(battle, work, owned->cooldown.ready_at);
    }
    EACH(const Id, id, battle->fighters) {
        const Unit *unit = unit_find(battle, *id);
        if (unit->template->hero && hero_has_earned_level(unit))
            is_valid &= work_is_expected(battle, WORK_HERO_LEVELS, 0);
    }
    return is_valid;
}

void caches_validate(Battle *battle) {
    const int32_t now = battle_now(battle);
    if (now % TICKS_BETWEEN_CHECKS || !battle_is_running(battle)) return;
    assert(unit_lists_are_valid(battle));
    assert(blocking_rows_are_valid(battle));
    assert(owned_abilities_are_valid(battle));
    assert(tracks_are_valid(battle));
    assert(shooters_are_valid(battle));
    assert(shot_schedule_is_valid(battle));
    assert(timed_work_is_expected(battle));
    assert(fighter_caches_are_valid(battle));
    assert(tower_index_is_valid(battle));
    // A larger maze is checked less often.
    const int32_t rounds = 1 + (int32_t)battle->distances.count / (SQUARES_CHECKED_IN_A_TICK * TICKS_BETWEEN_CHECKS);
    if (battle_is_maze(battle) && now / TICKS_BETWEEN_CHECKS % rounds == 0) assert(maze_fields_are_valid(battle));
}
#endif
