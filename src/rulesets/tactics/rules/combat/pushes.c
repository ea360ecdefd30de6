// The words `push`, `pull` and `knockback`.
#include "rulesets/tactics/rules/combat/pushes.h"

#include "rulesets/tactics/rules/board.h"
#include "rulesets/tactics/rules/firing.h"
#include "rulesets/tactics/rules/health.h"
#include "rulesets/tactics/rules/units.h"

static const char *const push_origin_names[] = {"self", "aim", "triggerer", NULL};

static const Field push_effect_fields[] = {
    {"distance", EXPRESSION, AT(PushEffect, distance), "How many tiles it moves.", .initial = NUM(1),
     .max = NUM(TURN_LIMIT)},
    {"from", FIELD_CHOICE, AT(PushEffect, from), "The point that it moves away from, or is pulled to.",
     .choices = push_origin_names},
    {"at", FIELD_CELL, AT(PushEffect, at), "A fixed tile as that point."},
    {"collision", FIELD_OPTIONAL, AT(PushEffect, collision),
     "The damage to it, and to a unit that stops it, if it is stopped short.", .shape = &damage_effect_shape},
};

static void finish_push_effect(Loader *loader, const Json *value, void *object) {
    PushEffect *push = object;
    push->has_at = json_is(json_get(value, "at"), JSON_ARRAY);
    if (push->has_at && json_string(json_get(value, "from")))
        problem_error(loader->problems, value, "conflict", "give `from` or `at`, not both");
    if (!push->distance.phrase.term && push->distance.constant < NUM_ONE)
        problem_warning(loader->problems, value, "unused", "with a distance below 1 nothing moves");
}

const Shape push_effect_shape = {"shove", "A push or a pull.", SHAPE_OF(PushEffect, push_effect_fields),
                                 .shorthand = "distance", .finish = finish_push_effect};

static bool can_be_pushed(const TacticsUnit *unit) {
    const TacticsTemplate *template = unit->template;
    if (template->loot || (unit->bearer.flags & FLAG_ANCHORED)) return false;
    return template->actor ? !template->anchored : template->pushable;
}

static void deal_collision_damage(Tactics *tactics, const Push *push, Id id) {
    const DamageEffect damage = {.kind = push->collision_kind,
                                 .min = {push->collision_min},
                                 .max = {push->collision_max},
                                 .pierce = {push->collision_pierce}};
    // It has no self, so nobody's `output` scales it, and it is no `hit`.
    Firing firing = {.state = tactics_state(tactics), .source = push->source, .seat = NO_SEAT, .candidate = id};
    tactics_deal_damage(&firing, &damage);
}

static void stop_at_obstacle(Tactics *tactics, const Push *push, const TacticsUnit *unit, Tile obstacle) {
    const TacticsTerrain *terrain = tactics_terrain(tactics, obstacle);
    const bool is_pinched = tactics_is_pinched(tactics, unit->template, unit->tile, obstacle);
    const Id other = is_pinched ? 0 : tactics->tiles.items[obstacle].occupant;
    if (terrain->pit && !other && !is_pinched) {
        tactics_emit(tactics, TACTICS_MOVED, push->unit, 0, 0, obstacle);
        tactics_kill(tactics, push->unit, push->source);
        return;
    }
    if (push->is_knockback) return;
    tactics_emit(tactics, TACTICS_COLLIDED, push->unit, other, 0, obstacle);
    if (!push->collision_kind) return;
    deal_collision_damage(tactics, push, push->unit);
    if (other) deal_collision_damage(tactics, push, other);
}

static bool can_slide_to(const Tactics *tactics, const TacticsUnit *unit, Tile tile) {
    return tactics_can_stand(tactics, unit->template, tile) &&
           !tactics_is_pinched(tactics, unit->template, unit->tile, tile);
}

// Moves the unit until something stops it, and gives that tile. The grid's edge, and the point of a pull, are none.
static Tile slide_unit(Tactics *tactics, const Push *push, TacticsUnit *unit) {
    const Tile start = unit->tile;
    const int32_t sign = push->steps < 0 ? -1 : 1;
    for (int32_t step = 1; step <= push->steps * sign && unit->tile != push->origin; step++) {
        const TilePair sides = tile_step_away(tactics_grid(tactics), push->origin, start, unit->tile, step * sign);
        const Tile next = can_slide_to(tactics, unit, sides.first) ? sides.first : sides.second;
        if (!can_slide_to(tactics, unit, next))
            return sides.first == push->origin && tactics->tiles.items[push->origin].occupant ? NO_TILE : sides.first;
        tactics_relocate(tactics, unit, next);
    }
    return NO_TILE;
}

static void apply_push(Tactics *tactics, const Push *push) {
    TacticsUnit *unit = tactics_unit(tactics, push->unit);
    if (!unit || !can_be_pushed(unit) || unit->tile == push->origin) return;
    if (!push->is_knockback)
        tactics_emit(tactics, TACTICS_PUSHED, push->unit, push->source, tactics->running.name, NO_TILE);
    const Tile start = unit->tile;
    const Tile obstacle = slide_unit(tactics, push, unit);
    if (obstacle != NO_TILE) stop_at_obstacle(tactics, push, unit, obstacle);
    unit = tactics_unit(tactics, push->unit);
    if (unit && unit->tile != start) tactics_queue_enter(tactics, unit);
}

void tactics_knock_back(Firing *firing, const void *argument) {
    Tactics *tactics = tactics_of(firing->state);
    const Push push = {.unit = tactics_subject_id(tactics, firing->candidate),
                       .source = firing->source,
                       .origin = tactics_subject_tile(tactics, firing->self),
                       .steps = expression_count(firing, argument, TURN_LIMIT),
                       .is_knockback = true};
    if (push.origin != NO_TILE) apply_push(tactics, &push);
}

static Tile push_origin(const Firing *firing, const PushEffect *effect) {
    const Tactics *tactics = tactics_of(firing->state);
    if (effect->has_at) return tile_at(tactics_grid(tactics), effect->at);
    if (effect->from == PUSH_FROM_TRIGGERER) return tactics_subject_tile(tactics, firing->triggerer);
    const bool is_from_aim = effect->from == PUSH_FROM_AIM && firing->chosen;
    return tactics_subject_tile(tactics, is_from_aim ? firing->chosen : firing->self);
}

static void add_push(Firing *firing, const PushEffect *effect, int32_t sign) {
    Tactics *tactics = tactics_of(firing->state);
    Push push = {.unit = tactics_subject_id(tactics, firing->candidate),
                 .source = firing->source,
                 .origin = push_origin(firing, effect),
                 .steps = sign * expression_count(firing, &effect->distance, TURN_LIMIT)};
    if (!push.steps || push.origin == NO_TILE || !tactics_unit(tactics, push.unit)) return;
    if (effect->collision) {
        push.collision_kind = effect->collision->kind;
        push.collision_min = expression_value(firing, &effect->collision->min);
        push.collision_max = expression_value(firing, &effect->collision->max);
        push.collision_pierce = damage_effect_pierce(firing, effect->collision);
    }
    Push *slot = tactics->pushes.count < ENTITY_LIMIT ? STATE_PUSH(firing->state, tactics->pushes) : NULL;
    if (slot) *slot = push;
}

void tactics_push_away(Firing *firing, const void *argument) {
    add_push(firing, argument, 1);
}

void tactics_pull_closer(Firing *firing, const void *argument) {
    add_push(firing, argument, -1);
}

// Higher for a unit that is further along the way in which it will move.
static int32_t push_lead(const Tactics *tactics, const Push *push) {
    const TacticsUnit *unit = tactics_unit(tactics, push->unit);
    const int32_t distance = unit ? tactics_distance(tactics, push->origin, unit->tile) : 0;
    return push->steps < 0 ? -distance : distance;
}

static bool push_is_further_along(const void *first, const void *second, void *context) {
    return push_lead(context, first) > push_lead(context, second);
}

void tactics_resolve_pushes(Tactics *tactics) {
    sort_items(tactics->pushes.items, tactics->pushes.count, sizeof(Push), push_is_further_along, tactics);
    // A host's hook on a collision's damage may add more.
    for (uint32_t index = 0; index < tactics->pushes.count && !tactics_state(tactics)->error; index++) {
        const Push push = tactics->pushes.items[index];
        apply_push(tactics, &push);
    }
    tactics->pushes.count = 0;
}
