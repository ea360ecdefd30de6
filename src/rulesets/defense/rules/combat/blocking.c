// Pairing fighters with enemies, and moving them into place.
#include "rulesets/defense/rules/combat/blocking.h"

#include "rulesets/defense/rules/combat/barracks.h"
#include "rulesets/defense/rules/combat/search.h"
#include "rulesets/defense/rules/movement/obstacles.h"
#include "rulesets/defense/rules/movement/paths.h"
#include "rulesets/defense/rules/units/events.h"
#include "rulesets/defense/rules/units/stats.h"
#include "rulesets/defense/words.h"

#include <assert.h>

// Where a blocker stands: on the side that its foe walks towards. The first row is level with it, and the rest
// alternate above and below.
static Point place_beside(const FighterCache *cache, const Unit *fighter, const Unit *foe) {
    const Blocking *blocking = &foe->template->blocking;
    const Num gap = blocking->contact + fighter->template->blocking.contact;
    const int64_t rows_up = fighter->row % 2 ? (fighter->row + 1) / 2 : -fighter->row / 2;
    return point_offset(cache->foe_at, cache->foe_walks_left ? -gap : gap, rows_up * blocking->row_spacing);
}

// A fighter that cannot move fights from where it stands.
bool fighter_is_in_place(const Battle *battle, FighterCache *cache, const Unit *fighter, const Unit *foe) {
    fighter_locate_foe(battle, cache, foe);
    return !fighter->template->motion.speed || point_equals(fighter->position, place_beside(cache, fighter, foe));
}

static void move_fighter(Battle *battle, FighterCache *cache, Unit *fighter) {
    const Unit *foe = fighter->foe ? unit_find(battle, fighter->foe) : NULL;
    if (foe) fighter_locate_foe(battle, cache, foe);
    const Point goal = foe ? place_beside(cache, fighter, foe) : fighter_station(battle, cache, fighter);
    fighter->previous = fighter->position;
    cache->is_at_rest = point_equals(fighter->position, goal) && (foe || !cache->follows);
    if (!point_equals(fighter->position, goal)) {
        fighter->position = point_towards(fighter->position, goal, step_length(battle, unit_speed(battle, fighter)));
        cache->at = fighter->position;
        if (!foe) fighter->aim = point_offset(goal, goal.x - fighter->previous.x, goal.y - fighter->previous.y);
    }
    if (!point_equals(fighter->position, goal) && fighter->template->motion.speed) return;
    fighter->is_ordered = false;
    if (!foe) return;
    cache->melee_due = 0; // it is in place
    work_expect(battle, WORK_MELEE, 0);
}

void fighters_move(Battle *battle) {
    work_begin(battle, WORK_FIGHTER_MOTION);
    EACH(FighterCache, cache, battle->fighter_caches) {
        if (cache->is_at_rest) continue;
        Unit *fighter = unit_find(battle, cache->id);
        cache->is_at_rest = !fighter || fighter->is_down;
        if (!cache->is_at_rest) move_fighter(battle, cache, fighter);
        if (!cache->is_at_rest) work_expect(battle, WORK_FIGHTER_MOTION, 0);
    }
}

static void release_fighter(Battle *battle, Unit *fighter) {
    Unit *foe = unit_find(battle, fighter->foe);
    FighterCache *cache = fighter_wake(battle, fighter);
    if (cache) cache->asleep_until = 0; // it has been looking only for unblocked enemies
    fighter->foe = 0;
    fighter->melee.lands_at = 0;
    if (foe) foe->rows &= ~(UINT32_C(1) << fighter->row);
    fighter->row = 0;
    if (!foe) return;
    if (foe->foe == fighter->id) {
        foe->foe = 0;
        foe->melee.lands_at = 0;
    }
    if (foe->rows)
        melee_disturb(battle);
    else
        walker_retime(battle, foe);
    track_note_change(battle, foe); // even if it stays where it is, it has room for another blocker
}

void blocking_release(Battle *battle, Unit *unit) {
    if (unit_is_fighter(unit)) {
        release_fighter(battle, unit);
        return;
    }
    if (unit->obstacle) obstacle_release(battle, unit);
    // The one that it fights is usually its only blocker, which spares the search for the rest.
    Unit *opponent = unit_find(battle, unit->foe);
    if (opponent && opponent->foe == unit->id) release_fighter(battle, opponent);
    for (uint32_t i = 0; i < battle->fighters.count && unit->rows; i++) {
        Unit *fighter = unit_find(battle, battle->fighters.items[i]);
        if (fighter && fighter->foe == unit->id) release_fighter(battle, fighter);
    }
}

void fighter_order(Battle *battle, Unit *fighter) {
    if (fighter->foe) release_fighter(battle, fighter);
    fighter->is_ordered = true;
}

static int32_t free_row(const Unit *enemy) {
    return (int32_t)int_lowest_bit(~(uint64_t)enemy->rows);
}

static bool has_other_blockers(const Unit *enemy) {
    return (enemy->rows & (enemy->rows - 1)) != 0;
}

// An unblocked enemy comes before one that has room for more blockers. After that, the nearest to its exit is first.
static bool is_more_urgent(const Battle *battle, const Unit *enemy, const Unit *rival) {
    const bool is_blocked = enemy->rows != 0, rival_is_blocked = rival->rows != 0;
    if (is_blocked != rival_is_blocked) return rival_is_blocked;
    const Num lead = walker_remaining(battle, rival) - walker_remaining(battle, enemy);
    return lead ? lead > 0 : enemy->id < rival->id;
}

typedef struct FoeChoice {
    Ellipse ground;
    bool wants_unblocked;
    Unit *best;
    bool must_look_again; // one that it has passed over could become a choice with no change to its track
} FoeChoice;

static void consider_foe(const Battle *battle, FoeChoice *choice, Id id) {
    Unit *enemy = unit_find(battle, id);
    choice->must_look_again |= enemy->walk.speed || unit_has(enemy, DEFENSE_FLAG_UNBLOCKABLE);
    if (unit_has(enemy, DEFENSE_FLAG_UNBLOCKABLE)) return;
    if (free_row(enemy) >= enemy->template->blocking.capacity || (enemy->rows && choice->wants_unblocked)) return;
    if (choice->best && !is_more_urgent(battle, enemy, choice->best)) return;
    if (ellipse_contains(&choice->ground, walker_position(battle, enemy))) choice->best = enemy;
}

static bool is_listed_before(const FoundUnit *enemy, const Path *path, int64_t left) {
    return enemy->path != path ? enemy->path < path : enemy->left < left;
}

static bool is_further_on(const void *first, const void *second, void *context) {
    (void)context;
    const FoundUnit *other = second;
    return is_listed_before(first, other->path, other->left);
}

// One that takes several blockers is listed even if it is full, since one of those may switch to another enemy.
static void list_blockable(Battle *battle) {
    for (uint32_t index = 0; index < battle->tracks.count; index++) {
        const Track *track = &battle->tracks.items[index];
        for (uint32_t i = 0; i < track->count; i++) {
            const TrackEntry *entry = &track_entries_of(battle, track)[i];
            const Unit *enemy = entry->layer == LAYER_GROUND ? unit_find(battle, entry->id) : NULL;
            if (!enemy || enemy->template->blocking.capacity <= (enemy->rows ? 1 : 0)) continue;
            FoundUnit *listed = BATTLE_PUSH(battle, battle->blockable);
            if (listed) *listed = (FoundUnit){entry->id, enemy->walk.path, walker_left(battle, enemy)};
        }
    }
    sort_items(battle->blockable.items, battle->blockable.count, sizeof(FoundUnit), is_further_on, NULL);
}

// From the first on, until an unblocked enemy has been found that is ahead of all the rest. If there is none, it
// returns the first tick in which another listed enemy can come into the interval.
static int64_t consider_listed(const Battle *battle, FoeChoice *choice, const LaneInterval *interval) {
    const FoundUnit *listed = battle->blockable.items;
    const uint32_t count = battle->blockable.count;
    const Path *path = battle_path(battle, interval->track);
    uint32_t next;
    LOWER_BOUND(next, count, is_listed_before(&listed[next], path, interval->low));
    for (; next < count && is_listed_before(&listed[next], path, interval->high + 1); next++) {
        const Unit *best = choice->best;
        if (best && !best->rows && remaining_from_left(battle, listed[next].left) > walker_remaining(battle, best))
            break;
        consider_foe(battle, choice, listed[next].id);
    }
    if (next == count || listed[next].path != path) return NEVER;
    const int64_t gap = listed[next].left - interval->high, speed = battle->tracks.items[interval->track].top_speed;
    return speed ? int_min(battle->moved + int_divide(gap, speed, ROUND_UP), NEVER) : NEVER;
}

static FoeChoice foe_choice_for(const Battle *battle, const Unit *fighter) {
    return (FoeChoice){battle_ellipse(battle, fighter_post(battle, fighter), fighter->template->soldier->intercept),
                       .wants_unblocked = fighter->foe != 0};
}

static void consider_found(const Battle *battle, FoeChoice *choice) {
    EACH(const FoundUnit, candidate, battle->found) consider_foe(battle, choice, candidate->id);
}

static Unit *choose_without_intervals(Battle *battle, FoeChoice choice) {
    search_side(battle, SEAT_ENEMY, &choice.ground, LAYER_GROUND);
    consider_found(battle, &choice);
    return choice.best;
}

// One pass over the fighters. A search looks at every enemy on its lanes, so after many in one step, the enemies are
// sorted once for the rest.
typedef struct Pairing {
    uint32_t searches;
    const FighterCache *idler; // the latest to have found nobody; its squad would find the same
} Pairing;

static bool pairing_uses_list(Battle *battle, Pairing *pairing) {
    enum { MANY_ENEMIES = 64, MANY_SEARCHES = 8 };
    if (battle->enemy_count > MANY_ENEMIES && ++pairing->searches == MANY_SEARCHES) list_blockable(battle);
    return pairing->searches >= MANY_SEARCHES;
}

// Returns when it must search again, if it finds nobody.
static int32_t search_for_foe(Battle *battle, Pairing *pairing, const FighterCache *cache, FoeChoice *choice) {
    if (pairing_uses_list(battle, pairing)) {
        int64_t arrival = NEVER;
        for (uint32_t i = 0; i < cache->interval_count; i++)
            arrival = int_min(arrival, consider_listed(battle, choice, &cache->intervals[i]));
        return choice->best || choice->must_look_again ? 0 : (int32_t)arrival;
    }
    search_intervals(battle, cache->intervals, cache->interval_count, LAYER_GROUND);
    consider_found(battle, choice);
    if (choice->best || choice->must_look_again) return 0;
    return lane_intervals_next_entry(battle, cache->intervals, cache->interval_count, LAYER_GROUND);
}

// A fighter that switches enemies changes the tracks, and then no sleep can be trusted for the rest of the pass.
static Unit *choose_foe(Battle *battle, Pairing *pairing, FighterCache *cache, const Unit *fighter) {
    FoeChoice choice = foe_choice_for(battle, fighter);
    if (!fighter_has_intervals(battle, cache, &choice.ground)) return choose_without_intervals(battle, choice);
    const FighterCache *idler = pairing->idler;
    if (!battle->has_changed_tracks && idler && point_equals(idler->post, cache->post) &&
        idler->intercept == cache->intercept) {
        cache->asleep_until = idler->asleep_until;
    } else if (battle->has_changed_tracks || cache->asleep_until <= battle_now(battle)) {
        cache->asleep_until = search_for_foe(battle, pairing, cache, &choice);
        if (!choice.best && !choice.wants_unblocked) pairing->idler = cache;
    }
    if (!cache->follows) cache->pair_due = cache->asleep_until;
    return choice.best;
}

static void engage(Battle *battle, FighterCache *cache, Unit *fighter, Unit *enemy) {
    fighter_cache_wake(battle, cache);
    cache->asleep_until = 0;
    if (fighter->foe) release_fighter(battle, fighter);
    fighter->foe = enemy->id;
    fighter->row = free_row(enemy);
    assert(fighter->row < enemy->template->blocking.capacity);
    enemy->rows |= UINT32_C(1) << fighter->row;
    walker_retime(battle, enemy);
    unit_emit(battle, EVENT_ENGAGED, fighter, enemy);
}

// Until it is woken, it will take no other foe.
static bool keeps_to_itself(const Unit *fighter) {
    const Soldier *soldier = fighter->template->soldier;
    return !soldier || !soldier->blocks || fighter->is_down || unit_has(fighter, DEFENSE_FLAG_STUNNED) ||
           (fighter->foe && !fighter->row);
}

// A soldier that is the second blocker of an enemy switches to an unblocked enemy as soon as one is in reach.
static bool looks_for_foe(const Battle *battle, const Unit *fighter) {
    const Unit *foe = fighter->foe ? unit_find(battle, fighter->foe) : NULL;
    return !fighter->is_ordered && (!foe || has_other_blockers(foe));
}

bool fighter_would_engage(Battle *battle, const Unit *fighter) {
    return !keeps_to_itself(fighter) && looks_for_foe(battle, fighter) &&
           choose_without_intervals(battle, foe_choice_for(battle, fighter));
}

static void pair_fighter(Battle *battle, Pairing *pairing, FighterCache *cache) {
    Unit *fighter = unit_find(battle, cache->id);
    cache->pair_due = !fighter || keeps_to_itself(fighter) ? NEVER : 0;
    if (cache->pair_due || !looks_for_foe(battle, fighter)) return;
    Unit *enemy = choose_foe(battle, pairing, cache, fighter);
    if (enemy) engage(battle, cache, fighter, enemy);
}

void blocking_pair(Battle *battle) {
    Pairing pairing = {0};
    work_begin(battle, WORK_PAIRING);
    EACH(FighterCache, cache, battle->fighter_caches) {
        if (cache->pair_due <= battle_now(battle) || battle->has_changed_tracks) pair_fighter(battle, &pairing, cache);
        work_expect(battle, WORK_PAIRING, cache->pair_due);
    }
    battle->blockable.count = 0;
}
