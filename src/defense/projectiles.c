// Projectiles: aiming, flight and impact.
#include "defense/attacks.h"
#include "defense/hits.h"
#include "defense/walkers.h"

enum { LEAD_REFINEMENTS = 3 };

static int32_t flight_ticks(const Battle *battle, const Projectile *projectile, Point from, Point to) {
    if (projectile->flight_ticks) return projectile->flight_ticks;
    const int64_t ticks =
        int_divide(point_distance(from, to) * battle_rules(battle)->tick_rate, projectile->speed, ROUND_UP);
    return (int32_t)int_clamp(ticks, 1, TICK_LIMIT);
}

// The time of flight depends on the point, and the point on the time, so each is refined in turn.
static Point lead(const Battle *battle, const Projectile *projectile, Point from, const Sighting *target) {
    const Unit *unit = unit_find(battle, target->id);
    Point aim = target->at;
    for (int i = 0; projectile->lead && unit->walk.path && i < LEAD_REFINEMENTS; i++)
        aim = walker_position_in(battle, unit, flight_ticks(battle, projectile, from, aim));
    return aim;
}

void projectile_launch(Battle *battle, Id shooter_id, const Sighting *target) {
    Unit *shooter = unit_find(battle, shooter_id);
    const Template *origin = shooter->template, *template = origin->ranged->projectile;
    const Num output = unit_output(battle, shooter), bonus = unit_damage_bonus(battle, shooter);
    const Point from = unit_position(battle, shooter);
    const Arrival arrival = {template, {.at = from}, unit_child_key(shooter), shooter_id, shooter->seat, 0};
    Unit *shot = unit_spawn(battle, &arrival);
    if (!shot) return;
    shot->origin = origin;
    shot->output = output;
    shot->bonus = bonus;
    shot->target = target->id;
    shot->aim = target->at;
    if (template->projectile->flight != FLIGHT_HOMING) {
        shot->aim = lead(battle, template->projectile, from, target);
        shot->shot.lands_at = battle_now(battle) + flight_ticks(battle, template->projectile, from, shot->aim);
    }
    unit_announce(battle, shot);
    if (state_hears(&battle->state, EVENT_PROJECTILE_FIRED))
        unit_emit(battle, EVENT_PROJECTILE_FIRED, shot, unit_find(battle, shooter_id));
}

// It stays until the end of the step, so that its own abilities can fire on the hit.
static void land(Battle *battle, Unit *shot, const Unit *target) {
    const Projectile *projectile = shot->template->projectile;
    if (target && projectile->flight != FLIGHT_HOMING) {
        const Ellipse near = battle_ellipse(battle, shot->aim, projectile->hit_radius);
        if (!ellipse_contains(&near, unit_position(battle, target))) target = NULL;
    }
    unit_emit_value(battle, EVENT_PROJECTILE_HIT, shot, target, 0);
    const Strike strike = strike_of_projectile(battle, shot);
    strike_land(battle, &strike, target ? target->id : 0, shot->aim);
    ids_add(battle, &battle->landed, shot->id);
}

static void fly(Battle *battle, Unit *shot) {
    const Projectile *projectile = shot->template->projectile;
    const Unit *target = unit_find(battle, shot->target);
    if (!target || !unit_is_active(battle, target)) {
        target = NULL;
        shot->target = 0; // it does not find it again, should it return
    }
    shot->previous = shot->position;
    bool arrives = false;
    if (projectile->flight == FLIGHT_HOMING) {
        if (target) shot->aim = unit_position(battle, target);
        shot->position = point_towards(shot->position, shot->aim, step_length(battle, projectile->speed));
        arrives = point_equals(shot->position, shot->aim);
    } else {
        const int64_t whole = int_max(shot->shot.lands_at - shot->born, 1),
                      flown = int_min(battle_now(battle) - shot->born, whole);
        const Point span = point_sub(shot->aim, shot->post);
        shot->position = (Point){shot->post.x + int_scale(span.x, flown, whole, ROUND_NEAREST),
                                 shot->post.y + int_scale(span.y, flown, whole, ROUND_NEAREST)};
        arrives = flown == whole;
    }
    if (arrives) land(battle, shot, target);
}

void projectiles_fly(Battle *battle) {
    EACH(const Id, id, battle->projectiles) {
        Unit *shot = unit_find(battle, *id);
        if (shot) fly(battle, shot);
    }
}
