// Baking reach into watches, and working out how long a tower may sleep.
#include "rulesets/defense/rules/combat/sentries.h"

#include "rulesets/defense/rules/movement/tracks.h"

#include <string.h>

static void bake(Battle *battle, Sentry *sentry, const Ellipse *reach) {
    enum { USUALLY_ENOUGH = 8 };
    const uint32_t first = battle->watches.count;
    uint32_t room = 0, count = USUALLY_ENOUGH;
    while (count > room) {
        room = count;
        if (!BATTLE_RESERVE(battle, battle->watches, (size_t)first + room)) return;
        count = watches_within(battle, reach, battle->watches.items + first, room);
    }
    battle->watches.count += count;
    sentry->first_watch = first;
    sentry->watch_count = count;
    sentry->baked_range = reach->radius;
}

static void unbake(Battle *battle, Sentry *sentry) {
    battle->stale_watches += sentry->watch_count;
    sentry->watch_count = 0;
    sentry->baked_range = -1;
}

static Sentry *find_or_add(Battle *battle, Id id, bool may_add) {
    uint32_t low;
    LOWER_BOUND(low, battle->sentries.count, battle->sentries.items[low].id < id);
    if (low < battle->sentries.count && battle->sentries.items[low].id == id) return &battle->sentries.items[low];
    if (!may_add || !BATTLE_PUSH(battle, battle->sentries)) return NULL;
    Sentry *sentry = &battle->sentries.items[low];
    memmove(sentry + 1, sentry, (battle->sentries.count - 1 - low) * sizeof *sentry);
    *sentry = (Sentry){.id = id, .baked_range = -1};
    return sentry;
}

void sentry_refresh(Battle *battle, const Unit *unit) {
    const bool shoots = !unit->gone && unit->template->ranged;
    Sentry *sentry = find_or_add(battle, unit->id, shoots);
    if (!sentry) return;
    if (!shoots) {
        unbake(battle, sentry);
        sentry->due = sentry->ready_at = NEVER;
        battle->retired_sentries++;
        return;
    }
    sentry->due = sentry->ready_at = battle->next_shot = 0;
    sentry->stands = unit->seat == SEAT_PLAYER && (unit_role(unit) == ROLE_TOWER || unit_role(unit) == ROLE_OBJECT);
    if (!sentry->stands || battle_is_maze(battle)) return;
    const Ellipse reach = battle_ellipse(battle, unit->position, unit_range(battle, unit));
    if (reach.radius == sentry->baked_range) return;
    unbake(battle, sentry);
    bake(battle, sentry, &reach);
}

static int32_t next_on_lanes(Battle *battle, const Sentry *sentry, uint32_t layers) {
    if (!sentry->watch_count) return NEVER;
    return watches_next_arrival(battle, &battle->watches.items[sentry->first_watch], sentry->watch_count, layers);
}

// Routes change, so it assumes the worst: that the nearest comes straight at it, as fast as the fastest.
static int32_t next_in_maze(const Battle *battle, const Ellipse *reach, uint32_t layers) {
    const Num height = ellipse_height(reach), rounding = 4;
    Num gap = NUM_LIMIT, fastest = 0;
    EACH(const Track, track, battle->tracks)
        for (uint32_t i = 0; i < track->count; i++) {
            const Walker *walker = &track_walkers(battle, track)[i];
            if (!(walker->layer & layers)) continue;
            gap = int_min(gap, int_max(int_abs(walker->x - reach->centre.x) - reach->radius,
                                       int_abs(walker->y - reach->centre.y) - height));
            fastest = int_max(fastest, walker->pace);
        }
    if (gap <= rounding) return battle->moved + 1;
    if (!fastest) return NEVER;
    const Num cost = int_min(battle_level(battle)->maze->grid.cheapest, NUM_ONE) - 1;
    const int64_t steps = ((gap - rounding) * cost / NUM_ONE - rounding) * battle_rules(battle)->tick_rate / fastest;
    return (int32_t)int_min(battle->moved + int_max(steps, 1), NEVER);
}

int32_t sentry_next_sighting(Battle *battle, const Sentry *sentry, const Unit *unit) {
    if (!sentry->stands || battle->state.plain) return battle->moved + 1;
    if (!battle_is_maze(battle)) return next_on_lanes(battle, sentry, unit->template->ranged->targets);
    const Ellipse reach = battle_ellipse(battle, unit->position, unit_range(battle, unit));
    return next_in_maze(battle, &reach, unit->template->ranged->targets);
}

static void hear_stirs(Battle *battle, Sentry *sentry) {
    if (battle_is_maze(battle)) sentry->due = sentry->ready_at;
    for (uint32_t w = 0; w < sentry->watch_count; w++) {
        const Watch *watch = &battle->watches.items[sentry->first_watch + w];
        const Track *track = &battle->tracks.items[watch->track];
        if (!track->is_stirred || track->most_left < watch->low) continue;
        const int64_t gap = track->least_left - watch->high;
        if (gap > ((int64_t)sentry->due - battle->stirred_at) * track->fastest) continue;
        const int64_t arrival = battle->stirred_at + (gap > 0 ? gap / track->fastest : 0);
        sentry->due = (int32_t)int_max(arrival, sentry->ready_at);
    }
    battle->next_shot = (int32_t)int_min(battle->next_shot, sentry->due);
}

void sentries_hear_stirs(Battle *battle) {
    EACH(Sentry, sentry, battle->sentries)
        if (sentry->due > sentry->ready_at && sentry->due > battle->stirred_at) hear_stirs(battle, sentry);
    EACH(Track, track, battle->tracks) track->is_stirred = false;
    battle->is_stirred = false;
}

void sentries_wake_all(Battle *battle) {
    EACH(Sentry, sentry, battle->sentries)
        if (sentry->ready_at != NEVER) sentry->due = battle->next_shot = 0;
}

// Watches are cheaper to bake again than to sort into place.
static void rebake_all(Battle *battle) {
    battle->watches.count = battle->stale_watches = 0;
    EACH(Sentry, sentry, battle->sentries) {
        const Unit *unit = sentry->baked_range >= 0 ? unit_find(battle, sentry->id) : NULL;
        if (!unit) continue;
        const Ellipse reach = battle_ellipse(battle, unit->position, sentry->baked_range);
        sentry->watch_count = 0;
        bake(battle, sentry, &reach);
    }
}

void sentries_tidy(Battle *battle) {
    if (battle->retired_sentries > battle->sentries.count / 8) {
        uint32_t kept = 0;
        EACH(const Sentry, sentry, battle->sentries)
            if (sentry->ready_at != NEVER) battle->sentries.items[kept++] = *sentry;
        battle->sentries.count = kept;
        battle->retired_sentries = 0;
    }
    if (battle->stale_watches > 64 + battle->watches.count / 2) rebake_all(battle);
}
