// An enemy walks by the clock, so one whose step went into a tower is put back to where it met it.
#include "rulesets/defense/rules/movement/obstacles.h"

#include "rulesets/defense/rules/caches/tracks.h"
#include "rulesets/defense/rules/units/events.h"
#include "rulesets/defense/words.h"

static void list_crossings(Battle *battle, const Unit *tower, uint32_t track) {
    const Lane *lane = &battle_path(battle, track)->lane;
    const Ellipse body = {tower->position, tower->template->blocking.contact, NUM_ONE};
    const Box box = ellipse_box(&body);
    if (!box_touches(&lane->box, &box)) return;
    for (const Segment *segment = lane->segments; segment < lane->segments + lane->count; segment++) {
        if (!box_touches(&segment->box, &box)) continue;
        const Num along = point_projection(segment->from, segment->span, segment->length, tower->position);
        const Num remaining = segment->remaining - int_clamp(along, 0, segment->length);
        if (!ellipse_contains(&body, segment_point(segment, remaining))) continue;
        Obstacle *obstacle = BATTLE_PUSH(battle, battle->obstacles);
        if (obstacle) *obstacle = (Obstacle){track, tower->id, remaining * battle_rules(battle)->tick_rate};
    }
}

static bool is_reached_first(const void *first, const void *second, void *context) {
    (void)context;
    const Obstacle *a = first, *b = second;
    if (a->track != b->track) return a->track < b->track;
    return a->left != b->left ? a->left > b->left : a->tower < b->tower;
}

// In a maze, enemies walk round towers instead.
static void list_obstacles(Battle *battle) {
    battle->obstacles.count = 0;
    battle->has_stale_obstacles = false;
    if (battle_is_maze(battle)) return;
    EACH(const Id, id, battle->towers) {
        const Unit *tower = unit_find(battle, *id);
        if (!tower || tower->is_down || !template_is_obstacle(tower->template)) continue;
        for (uint32_t track = 0; track < battle->tracks.count; track++) list_crossings(battle, tower, track);
    }
    sort_items(battle->obstacles.items, battle->obstacles.count, sizeof(Obstacle), is_reached_first, NULL);
}

// `obstacles` are those of its track.
static void stop_at_next_obstacle(Battle *battle, Unit *enemy, const Obstacle *obstacles, uint32_t count) {
    const int64_t left = walker_left(battle, enemy), before = left + walker_last_stride(battle, enemy);
    uint32_t next;
    LOWER_BOUND(next, count, obstacles[next].left > before);
    if (next == count) return;
    const Unit *tower = unit_find(battle, obstacles[next].tower);
    const Num gap = tower->template->blocking.contact + enemy->template->blocking.contact;
    const int64_t meeting = obstacles[next].left + gap * battle_rules(battle)->tick_rate;
    if (left > meeting) return;
    walker_settle(battle, enemy);
    enemy->obstacle = tower->id;
    enemy->walk.left = int_min(meeting, before);
    enemy->walk.stride = before - enemy->walk.left;
    enemy->walk.speed = 0;
    track_rewrite(battle, enemy, true);
    unit_emit(battle, EVENT_ENGAGED, tower, enemy);
}

static bool can_be_stopped(const Unit *enemy) {
    return !enemy->obstacle && enemy->template->blocking.capacity && !unit_has(enemy, DEFENSE_FLAG_UNBLOCKABLE);
}

void obstacles_stop_enemies(Battle *battle) {
    if (battle->has_stale_obstacles) list_obstacles(battle);
    const Obstacle *obstacles = battle->obstacles.items;
    for (uint32_t first = 0, end = 1; first < battle->obstacles.count; first = end++) {
        while (end < battle->obstacles.count && obstacles[end].track == obstacles[first].track) end++;
        const Track *track = &battle->tracks.items[obstacles[first].track];
        for (uint32_t i = 0; i < track->count; i++) {
            const TrackEntry *entry = &track_entries_of(battle, track)[i];
            Unit *enemy = entry->layer == LAYER_GROUND ? unit_find(battle, entry->id) : NULL;
            if (enemy && can_be_stopped(enemy)) stop_at_next_obstacle(battle, enemy, obstacles + first, end - first);
        }
    }
}

void obstacle_release(Battle *battle, Unit *enemy) {
    enemy->obstacle = 0;
    if (!enemy->foe) enemy->melee.lands_at = 0;
    walker_retime(battle, enemy);
}

static void release_from(Battle *battle, const Track *track, Id tower) {
    for (uint32_t i = 0; i < track->count; i++) {
        const TrackEntry *entry = &track_entries_of(battle, track)[i];
        Unit *enemy = entry->layer && !entry->speed ? unit_find(battle, entry->id) : NULL;
        if (enemy && enemy->obstacle == tower) obstacle_release(battle, enemy);
    }
}

void obstacle_remove(Battle *battle, const Unit *tower) {
    battle->has_stale_obstacles = true;
    EACH(const Track, track, battle->tracks) release_from(battle, track, tower->id);
}

static bool is_in_the_way_of(const Battle *battle, const Unit *enemy) {
    EACH(const Obstacle, obstacle, battle->obstacles)
        if (obstacle->tower == enemy->obstacle && obstacle->track == enemy->walk.path->definition.index) return true;
    return false;
}

void obstacles_restore(Battle *battle) {
    list_obstacles(battle);
    for (uint32_t i = 0; i < unit_count(battle); i++) {
        Unit *enemy = unit_at(battle, i);
        if (enemy->obstacle && (enemy->walk.speed || !is_in_the_way_of(battle, enemy))) obstacle_release(battle, enemy);
    }
}
