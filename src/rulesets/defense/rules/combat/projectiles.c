// Projectiles: aiming, flight and impact.
#include "rulesets/defense/rules/abilities/triggers.h"
#include "rulesets/defense/rules/combat/attacks.h"
#include "rulesets/defense/rules/combat/free_shots.h"
#include "rulesets/defense/rules/combat/hits.h"
#include "rulesets/defense/rules/combat/search.h"
#include "rulesets/defense/rules/movement/paths.h"
#include "rulesets/defense/rules/movement/walkers.h"
#include "rulesets/defense/rules/units/events.h"
#include "rulesets/defense/rules/units/lifecycle.h"
#include "rulesets/defense/rules/units/stats.h"
#include "rulesets/defense/words.h"

#include <assert.h>

static int32_t flight_ticks(const Battle *battle, const Projectile *projectile, Point from, Point to) {
    if (projectile->flight_ticks) return projectile->flight_ticks;
    const int64_t ticks =
        int_divide(point_distance(from, to) * battle_rules(battle)->tick_rate, projectile->speed, ROUND_UP);
    return (int32_t)int_clamp(ticks, 1, TICK_LIMIT);
}

static bool can_meet(const Battle *battle, const Projectile *projectile, Point from, const Unit *walker,
                     int32_t ticks) {
    return flight_ticks(battle, projectile, from, walker_position_in(battle, walker, ticks)) <= ticks;
}

// The soonest that the shot can be where the walker will be. There is such a time, as a walker stops at its exit.
static int32_t ticks_to_meet(const Battle *battle, const Projectile *projectile, Point from, const Unit *walker) {
    int32_t too_few = 0, enough = 1;
    while (!can_meet(battle, projectile, from, walker, enough)) {
        too_few = enough;
        enough = (int32_t)int_min(2 * (int64_t)enough, TICK_LIMIT);
    }
    while (enough - too_few > 1) {
        const int32_t middle = too_few + (enough - too_few) / 2;
        if (can_meet(battle, projectile, from, walker, middle))
            enough = middle;
        else
            too_few = middle;
    }
    return enough;
}

static void aim_unguided(const Battle *battle, Unit *shot) {
    const Projectile *projectile = shot->template->projectile;
    const Unit *target = unit_find(battle, shot->target);
    assert(target);
    const bool leads = projectile->lead && target->walk.path;
    const int32_t ticks = leads ? ticks_to_meet(battle, projectile, shot->position, target)
                                : flight_ticks(battle, projectile, shot->position, shot->aim);
    if (leads) shot->aim = walker_position_in(battle, target, ticks);
    shot->ranged.lands_at = battle_now(battle) + ticks;
}

// The way that a free shot is fired, as a span of any length.
static Point free_shot_way(const Battle *battle, const Attack *attack, Point from, const FoundUnit *target) {
    if (direction_is_given(attack->direction)) return direction_scaled(attack->direction);
    const Projectile *projectile = attack->projectile->projectile;
    const Unit *unit = unit_find(battle, target->id);
    if (!projectile->lead || !unit->walk.path) return point_sub(target->at, from);
    return point_sub(walker_position_in(battle, unit, ticks_to_meet(battle, projectile, from, unit)), from);
}

void projectile_launch(Battle *battle, Id shooter_id, uint32_t number, const FoundUnit *target, Num angle) {
    Unit *shooter = unit_find(battle, shooter_id);
    const Attack *attack = template_attack(shooter->template, number);
    const Template *origin = shooter->template, *template = attack->projectile;
    const Num output = unit_output(battle, shooter), bonus = unit_damage_bonus(battle, shooter);
    const Point from = point_offset(unit_position(battle, shooter), attack->offset.x, attack->offset.y);
    const UnitSpawn arrival = {template, {.at = from}, unit_child_key(shooter), shooter_id, shooter->seat, 0};
    Unit *shot = unit_spawn(battle, &arrival);
    if (!shot) return;
    shot->origin = origin;
    shot->output = output;
    shot->bonus = bonus;
    shot->attack = (uint16_t)number;
    shot->target = target->id;
    shot->aim = target->at;
    if (template->projectile->flight == FLIGHT_FREE)
        free_shot_aim(battle, shot, free_shot_way(battle, attack, from, target), angle);
    else if (template->projectile->flight != FLIGHT_HOMING)
        aim_unguided(battle, shot);
    unit_announce(battle, shot);
    if (state_hears(&battle->state, EVENT_PROJECTILE_FIRED))
        unit_emit(battle, EVENT_PROJECTILE_FIRED, shot, unit_find(battle, shooter_id));
}

// It stays until the end of the damage stage, so that its own abilities can fire on the hit.
static void end_flight(Battle *battle, const Unit *shot) {
    if (abilities_have(&shot->template->abilities, DEFENSE_TRIGGER_LAND))
        trigger_on(battle, shot->id, DEFENSE_TRIGGER_LAND, &(TriggerCause){0});
    ids_add(&battle->state, &battle->landed, shot->id);
}

static void land_projectile(Battle *battle, Unit *shot, const Unit *target) {
    const Projectile *projectile = shot->template->projectile;
    if (target && projectile->flight != FLIGHT_HOMING) {
        const Ellipse near = battle_ellipse(battle, shot->aim, projectile->hit_radius);
        if (!ellipse_contains(&near, unit_position(battle, target))) target = NULL;
    }
    unit_emit_value(battle, EVENT_PROJECTILE_HIT, shot, target, 0);
    const Strike strike = strike_of_projectile(battle, shot);
    strike_land(battle, &strike, target ? target->id : 0, shot->aim);
    end_flight(battle, shot);
}

static void fly_projectile(Battle *battle, Unit *shot) {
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
        const int64_t whole = int_max(shot->ranged.lands_at - shot->born, 1),
                      flown = int_min(battle_now(battle) - shot->born, whole);
        const Point span = point_sub(shot->aim, shot->post);
        shot->position = (Point){shot->post.x + int_scale(span.x, flown, whole, ROUND_NEAREST),
                                 shot->post.y + int_scale(span.y, flown, whole, ROUND_NEAREST)};
        arrives = flown == whole;
    }
    if (arrives) land_projectile(battle, shot, target);
}

void projectiles_fly(Battle *battle) {
    EACH(const Id, id, battle->projectiles) {
        Unit *shot = unit_find(battle, *id);
        if (!shot) continue;
        if (shot->template->projectile->flight != FLIGHT_FREE)
            fly_projectile(battle, shot);
        else if (!free_shot_fly(battle, shot))
            end_flight(battle, shot);
    }
    if (battle->shot_marks.count) shot_marks_tidy(battle);
}
