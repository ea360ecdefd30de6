// A free shot is tested along the whole of each step, against each unit's own step, so no speed lets it skip one.
#include "rulesets/defense/rules/combat/free_shots.h"

#include "rulesets/defense/rules/caches/unit_grid.h"
#include "rulesets/defense/rules/combat/hits.h"
#include "rulesets/defense/rules/combat/search.h"
#include "rulesets/defense/rules/units/events.h"
#include "rulesets/defense/rules/units/stats.h"
#include "rulesets/defense/words.h"
#include "space/sweep.h"

Num volley_angle(const Attack *attack, int32_t index, int32_t count) {
    if (attack->spread == FULL_TURN) return FULL_TURN * index / count;
    return count > 1 ? int_divide(attack->spread * (2 * index - (count - 1)), 2 * (count - 1), ROUND_NEAREST) : 0;
}

// How far it is to the edge of the shooter's range, along a span of that length.
static Num distance_to_edge(Battle *battle, const Unit *shot, Point way, Num length) {
    const Num range = unit_attack_range(battle, unit_find(battle, shot->owner), shot->attack);
    const Ellipse round_origin = battle_ellipse(battle, (Point){0, 0}, range);
    return int_min(int_scale(range, length, ellipse_distance(&round_origin, way), ROUND_NEAREST), COORDINATE_LIMIT);
}

void free_shot_aim(Battle *battle, Unit *shot, Point way, Num angle) {
    const Attack *attack = template_attack(shot->origin, shot->attack);
    const Point origin = {0, 0};
    if (!direction_is_given(way)) way.x = NUM_ONE;
    way = point_rotate(direction_scaled(way), angle);
    const Num length = point_distance(origin, way), written = shot->template->projectile->distance;
    const Point span =
        point_along(origin, way, written ? written : distance_to_edge(battle, shot, way, length), length);
    Firing firing = attack_firing(battle, shot->owner, shot->seat, shot->target);
    shot->hits_left = (uint16_t)int_max(1, expression_count(&firing, &attack->hits, HITS_LIMIT));
    shot->aim = point_offset(shot->position, span.x, span.y);
    shot->target = 0;
}

static bool shot_has_marked(const Battle *battle, const Unit *shot, Id unit) {
    for (uint32_t link = shot->first_mark; link; link = battle->shot_marks.items[link - 1].next)
        if (battle->shot_marks.items[link - 1].unit == unit) return true;
    return false;
}

static void shot_mark(Battle *battle, Unit *shot, Id unit) {
    ShotMark *mark = BATTLE_PUSH(battle, battle->shot_marks);
    if (!mark) return;
    *mark = (ShotMark){shot->id, unit, shot->first_mark};
    shot->first_mark = battle->shot_marks.count;
}

void shot_marks_prune(Battle *battle) {
    uint32_t kept = 0;
    EACH(const ShotMark, mark, battle->shot_marks) {
        Unit *shot = unit_find(battle, mark->shot);
        if (!shot) continue;
        shot->first_mark = 0;
        battle->shot_marks.items[kept++] = *mark;
    }
    battle->shot_marks.count = battle->shot_marks_kept = kept;
    for (uint32_t i = 0; i < kept; i++) {
        Unit *shot = unit_find(battle, battle->shot_marks.items[i].shot);
        battle->shot_marks.items[i].next = shot->first_mark;
        shot->first_mark = i + 1;
    }
}

void shot_marks_tidy(Battle *battle) {
    enum { SLACK = 32 };
    if (battle->shot_marks.count > SLACK + 2 * battle->shot_marks_kept) shot_marks_prune(battle);
}

// FoundUnit.left holds how far along the shot's line each is.
static bool is_met_sooner(const void *first, const void *second, void *context) {
    (void)context;
    const FoundUnit *a = first, *b = second;
    return a->left != b->left ? a->left < b->left : a->id < b->id;
}

// Replaces Battle.found with those that the shot touches in this step and has not marked, in the order that it meets
// them. `length` is that of its whole flight.
static void find_in_the_way(Battle *battle, const Unit *shot, const Attack *attack, Num length) {
    const UnitGrid *grid = unit_grid_of(battle, shot->seat == SEAT_ENEMY ? SEAT_PLAYER : SEAT_ENEMY);
    const Ellipse tip = battle_ellipse(battle, shot->position, shot->template->projectile->hit_radius);
    const Point from = shot->previous, to = shot->position;
    const Num across = tip.radius + grid->longest_step + 1, up = ellipse_height(&tip) + grid->longest_step + 1;
    GridWalk walk = grid_walk_over(grid, (Box){{int_min(from.x, to.x) - across, int_min(from.y, to.y) - up},
                                               {int_max(from.x, to.x) + across, int_max(from.y, to.y) + up}});
    battle->found.count = 0;
    for (const GridEntry *entry = grid_walk_next(&walk); entry; entry = grid_walk_next(&walk)) {
        if (!sweep_touches(&tip, from, entry->before, entry->at)) continue;
        const Unit *unit = unit_find(battle, entry->id);
        if (!unit || !unit->template->health || !unit_is_active(battle, unit)) continue;
        if (!(unit_layer(unit) & attack->targets) || shot_has_marked(battle, shot, unit->id)) continue;
        const Num along =
            length ? point_projection(shot->post, point_sub(shot->aim, shot->post), length, entry->at) : 0;
        FoundUnit *found = BATTLE_PUSH(battle, battle->found);
        if (found) *found = (FoundUnit){.id = unit->id, .left = along, .at = entry->at};
    }
    if (battle->found.count > 1)
        sort_items(battle->found.items, battle->found.count, sizeof(FoundUnit), is_met_sooner, NULL);
}

// It came out of something that the shot has hit or passed over, and that has since gone.
static bool has_split_off(const Battle *battle, const Unit *shot, const Unit *unit) {
    return unit->owner && !unit_find(battle, unit->owner) && shot_has_marked(battle, shot, unit->owner);
}

// Marks those that it hits, as the last of the battle's marks, and says how many they are.
static uint32_t mark_victims(Battle *battle, Unit *shot) {
    uint32_t kept = 0;
    EACH(const FoundUnit, found, battle->found) {
        if (has_split_off(battle, shot, unit_find(battle, found->id)))
            shot_mark(battle, shot, found->id);
        else if (kept < shot->hits_left)
            battle->found.items[kept++] = *found;
    }
    for (uint32_t i = 0; i < kept; i++) shot_mark(battle, shot, battle->found.items[i].id);
    return battle->state.error ? 0 : kept;
}

static void hit_on_the_way(Battle *battle, Unit *shot, const Unit *victim) {
    const Point at = unit_position(battle, victim);
    if (!--shot->hits_left) shot->position = at;
    shot->target = victim->id;
    if (state_hears(&battle->state, EVENT_PROJECTILE_HIT)) {
        Event event = unit_event(battle, EVENT_PROJECTILE_HIT, shot, victim);
        event_put_point(&event, at);
        event_put_value(&event, 0);
        state_emit(&battle->state, event);
    }
    const Strike strike = strike_of_projectile(battle, shot);
    strike_land(battle, &strike, victim->id, at);
    shot->target = 0;
}

bool free_shot_fly(Battle *battle, Unit *shot) {
    const Attack *attack = template_attack(shot->origin, shot->attack);
    const Num length = point_distance(shot->post, shot->aim), speed = shot->template->projectile->speed;
    const Num flown = int_scale(speed, battle_now(battle) - shot->born, battle_rules(battle)->tick_rate, ROUND_DOWN);
    shot->previous = shot->position;
    shot->position =
        flown < length ? point_along(shot->post, point_sub(shot->aim, shot->post), flown, length) : shot->aim;
    find_in_the_way(battle, shot, attack, length);
    if (battle->found.count) {
        found_keep_qualified(battle, attack, shot->owner, shot->seat);
        // A splash makes its own search, so the victims are read back from their marks.
        for (uint32_t left = mark_victims(battle, shot); left; left--)
            hit_on_the_way(battle, shot,
                           unit_find(battle, battle->shot_marks.items[battle->shot_marks.count - left].unit));
    }
    return shot->hits_left && flown < length;
}
