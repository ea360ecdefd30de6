// One step of each object that moves. Nothing gets in an object's way.
#include "rulesets/defense/rules/movement/objects.h"

#include "rulesets/defense/rules/combat/search.h"
#include "rulesets/defense/rules/movement/paths.h"
#include "rulesets/defense/rules/units/stats.h"

static void fly_to_site(const Battle *battle, Unit *object) {
    const int64_t steps = int_max(1, (int64_t)object->arrives_at - battle_now(battle) + 1);
    const Point span = point_sub(object->post, object->position);
    object->position = point_offset(object->position, int_divide(span.x, steps, ROUND_NEAREST),
                                    int_divide(span.y, steps, ROUND_NEAREST));
    if (steps == 1) object->arrives_at = 0;
}

// False if there is nothing to follow.
static bool find_quarry(Battle *battle, const Unit *object, Point *at) {
    if (object->template->motion.toward == PURSUIT_OWNER) {
        const Unit *owner = unit_find(battle, object->owner);
        if (!owner || unit_role(owner) == ROLE_SPELL) return false;
        *at = unit_position(battle, owner);
        return true;
    }
    if (object->template->motion.toward != PURSUIT_ENEMY) return false;
    const Ellipse everywhere = battle_ellipse(battle, object->position, COORDINATE_LIMIT);
    search_side(battle, object->seat == SEAT_ENEMY ? SEAT_PLAYER : SEAT_ENEMY, &everywhere, EVERY_LAYER);
    if (battle->found.count) *at = battle->found.items[found_best(battle, PRIORITY_CLOSEST, &everywhere)].at;
    return battle->found.count > 0;
}

// With both `toward` and a `direction`, it takes the direction while there is nothing to follow.
static void move_object(Battle *battle, Unit *object) {
    const Motion *motion = &object->template->motion;
    const Num step = step_length(battle, unit_speed(battle, object));
    Point goal;
    if (find_quarry(battle, object, &goal)) {
        const Num gap = point_distance(object->position, goal) - motion->keep;
        if (gap > 0) object->position = point_towards(object->position, goal, int_min(step, gap));
        object->aim = goal;
    } else if (direction_is_given(motion->direction)) {
        const Point origin = {0, 0}, way = direction_scaled(motion->direction);
        const Point moved = point_along(origin, way, step, point_distance(origin, way));
        object->position = point_offset(object->position, moved.x, moved.y);
        object->aim = point_offset(object->position, way.x, way.y);
    }
}

void objects_move(Battle *battle) {
    uint32_t kept = 0;
    EACH(const Id, id, battle->movers) {
        Unit *object = unit_find(battle, *id);
        if (!object) continue;
        object->previous = object->position;
        if (object->arrives_at)
            fly_to_site(battle, object);
        else if (!object->is_down)
            move_object(battle, object);
        if (object_moves(object)) battle->movers.items[kept++] = *id;
    }
    battle->movers.count = kept;
}
