// The search behind a bot's plans.
#include "rulesets/tactics/ai/movement.h"

#include "rulesets/tactics/rules/aggro.h"
#include "rulesets/tactics/rules/board.h"
#include "rulesets/tactics/rules/goals.h"
#include "rulesets/tactics/rules/paths.h"
#include "rulesets/tactics/rules/turns.h"

// What the search charges, in points.
enum { HARM_COST = 3, CROWD_COST = 4, STEP_COST_LIMIT = 100000 };
enum { UNARMED_DISTANCE = 4 }; // that a unit with no attack keeps from the enemy

#define WANTED_LOOT NUM(10)

Num tactics_standing_harm(Tactics *tactics, const TacticsUnit *unit, Hex hex) {
    if (!tactics->tiles.items[hex].first_ground) return 0;
    return int_max(-tactics_hex_benefit(tactics, unit, hex, TRIGGER_ROUND), 0);
}

static Num step_harm(Tactics *tactics, const TacticsUnit *unit, Hex hex, int32_t rounds) {
    if (!tactics->tiles.items[hex].first_ground) return 0;
    const Num entering = int_max(-tactics_hex_benefit(tactics, unit, hex, TRIGGER_ENTER), 0);
    return num_add(entering, num_mul(tactics_standing_harm(tactics, unit, hex), NUM(rounds)));
}

int32_t tactics_reach(UnitAction *action) {
    const TacticsAbility *ability = action->ability;
    Firing *firing = &action->pending.firing;
    const int32_t target = phrase_tag(&ability->base.target);
    const int32_t size =
        target == TARGET_AREA ? expression_count(firing, &ability->area.sizes[ability->area.kind], TURN_LIMIT) : 0;
    if (ability->aim == AIM_NOTHING)
        return target == TARGET_NEAR ? action->range : target == TARGET_NEIGHBOURS ? 1 : size;
    return target == TARGET_AREA && ability->area.kind != AREA_RADIUS ? (int32_t)int_min(size, action->range)
                                                                      : action->range;
}

typedef struct AttackOption {
    Num harm; // for each point
    int32_t reach, cost;
    bool ready;
} AttackOption;

// An ability that is not ready counts only when there is no other.
static AttackOption best_attack(Tactics *tactics, const TacticsUnit *unit, const TacticsUnit *victim) {
    AttackOption best = {0};
    AbilityWalk walk = tactics_walk(unit, TRIGGER_ACTIVATE);
    for (UnitAction action; tactics_next_action(tactics, &walk, true, &action);) {
        Firing *firing = &action.pending.firing;
        if ((best.ready && !action.ready) || !ability_qualifies(firing, &firing->ability->where, victim->id)) continue;
        const Num harm = -tactics_effects_benefit(firing, victim) / int_max(action.cost, 1);
        const AttackOption attack = {harm, tactics_reach(&action), action.cost, action.ready};
        if (harm > 0 && attack.reach && (harm > best.harm || attack.ready != best.ready)) best = attack;
    }
    return best;
}

// The points that it takes to get past a unit, or -1 if there is no way. One that is already burning down needs none.
static int64_t passing_cost(const MovementPlan *movement, const TacticsUnit *other) {
    if (unit_is_actor(other)) return CROWD_COST;
    const Num weight = tactics_unit_weight(movement->tactics, &movement->perspective, other);
    if (weight < 0) return 0;
    if (weight > 0 || other->seat == movement->unit->seat || !other->template->health) return -1;
    const Num harm = best_attack(movement->tactics, movement->unit, other).harm;
    if (harm) return int_min(int_divide(other->health, harm, ROUND_UP), STEP_COST_LIMIT);
    return tactics_statuses_benefit(movement->tactics, other) < 0 ? CROWD_COST : -1;
}

static void offer_step(const MovementPlan *movement, Hex from, Hex hex) {
    Tactics *tactics = movement->tactics;
    const uint32_t so_far = hex_search_cost(&tactics->search, from);
    if (hex_search_cost(&tactics->search, hex) <= so_far + 1 || tactics_terrain(tactics, hex)->blocks) return;
    const Id occupant = tactics->tiles.items[hex].occupant;
    const int64_t passing = occupant ? passing_cost(movement, tactics_unit(tactics, occupant)) : 0;
    if (passing < 0) return;
    const int32_t points = tactics_step_cost(tactics, movement->unit, hex);
    const Num harm = step_harm(tactics, movement->unit, hex, points);
    const int64_t cost = points + passing + int_min(num_to_int(harm * HARM_COST, ROUND_UP), STEP_COST_LIMIT);
    if (!hex_search_offer(tactics_allocator(tactics), &tactics->search, hex, (uint64_t)so_far + cost)) return;
    const PathNode *before = tactics_path_node(tactics, from);
    tactics->path_nodes.items[hex] = (PathNode){.from = from,
                                                .points = (int32_t)int_min(before->points + points, POINT_LIMIT + 1),
                                                .harm = num_add(before->harm, harm),
                                                .obstructed = before->obstructed || occupant};
}

Num tactics_loot_value(const MovementPlan *movement, const TacticsUnit *loot) {
    Tactics *tactics = movement->tactics;
    EACH(const TacticsGoal, goal, tactics_level(tactics)->goals) {
        EACH(const StatChange, wanted, goal->collect) {
            const bool helps = counter_values_get(&loot->template->loot->gives, wanted->name.word) > 0;
            if (helps && tactics_shortfall(tactics, goal, wanted))
                return goal->seat == movement->unit->seat ? WANTED_LOOT : 0;
        }
    }
    Num value = loot->template->loot->gives.count ? NUM_PERCENT(10) : 0;
    AbilityWalk walk = tactics_walk(loot, TRIGGER_HARVEST);
    for (PendingAbility pending; tactics_walk_next(tactics, &walk, &pending);) {
        pending.firing.triggerer = movement->unit->id;
        pending.firing.seat = movement->unit->seat;
        value = num_add(value, tactics_ability_value(&movement->perspective, &pending.firing));
    }
    return value;
}

static bool is_exit(const MovementPlan *movement, Hex hex) {
    EACH(const TacticsGoal, goal, tactics_level(movement->tactics)->goals) {
        if (goal->has_reach && goal->seat == movement->unit->seat &&
            hex_at(tactics_grid(movement->tactics), goal->reach) == hex &&
            tactics_goal_holds_apart_from_reach(movement->tactics, goal))
            return true;
    }
    return false;
}

static bool is_wanted(const MovementPlan *movement, Hex hex) {
    const TacticsUnit *occupant = tactics_subject_unit(movement->tactics, hex_subject(hex));
    if (occupant && tactics_unit_weight(movement->tactics, &movement->perspective, occupant) < 0) return true;
    if (!tactics_level(movement->tactics)->goals.count) return false;
    const TacticsUnit *loot = tactics_loot_at(movement->tactics, hex);
    return (loot && tactics_loot_value(movement, loot) >= WANTED_LOOT) || is_exit(movement, hex);
}

// It goes on until it has found what the unit is after, and every stand that is not far too harmful.
static void search(MovementPlan *movement) {
    Tactics *tactics = movement->tactics;
    const TacticsUnit *unit = movement->unit;
    const TacticsUnit *focus = tactics_unit(tactics, movement->perspective.focus);
    const int32_t points = unit->bearer.flags & FLAG_HELD ? 0 : tactics->points;
    bool found = false;
    tactics->path_nodes.items[unit->hex] = (PathNode){.from = NO_HEX};
    hex_search_offer(tactics_allocator(tactics), &tactics->search, unit->hex, 0);
    for (Hex hex; (hex = hex_search_next(&tactics->search)) != NO_HEX;) {
        if (found && hex_search_cost(&tactics->search, hex) >
                         (uint32_t)(points + 2 * HARM_COST * CROWD_COST * !!tactics->grounds.count))
            break;
        const PathNode *node = tactics_path_node(tactics, hex);
        if (!node->obstructed && node->points <= points) tactics_push_id(tactics, &tactics->destinations, hex);
        if (!found && (focus ? hex == focus->hex || movement->goal == NO_HEX : true) && is_wanted(movement, hex)) {
            movement->goal = hex;
            found = !focus || hex == focus->hex;
        }
        if (found && (node->obstructed || node->points >= points)) continue;
        Hex around[HEX_SIDES];
        const uint32_t count = hex_neighbours(tactics_grid(tactics), hex, around);
        for (uint32_t side = 0; side < count; side++) offer_step(movement, hex, around[side]);
    }
    tactics_end_search(tactics);
}

// What the unit means to do at its goal. Only an attack is ever ready.
static AttackOption action_at_goal(const MovementPlan *movement) {
    const TacticsUnit *enemy = tactics_subject_unit(movement->tactics, hex_subject(movement->goal));
    if (!enemy || tactics_unit_weight(movement->tactics, &movement->perspective, enemy) >= 0)
        return (AttackOption){.reach = is_exit(movement, movement->goal) ? 0 : 1};
    const AttackOption attack = best_attack(movement->tactics, movement->unit, enemy);
    return attack.reach ? attack : (AttackOption){.reach = UNARMED_DISTANCE};
}

// A harmful hex will do only if the go ends on it, since a wide ground cannot be crossed any other way.
static bool can_stop_at(const MovementPlan *movement, Hex hex) {
    Tactics *tactics = movement->tactics;
    const PathNode *node = tactics_path_node(tactics, hex);
    if (node->obstructed || node->points > tactics->points) return false;
    if (node->harm && node->harm >= movement->unit->health) return false;
    return node->points == tactics->points || !tactics_standing_harm(tactics, movement->unit, hex);
}

// Walks the way backwards, so whatever is found later is nearer to the unit and replaces what lies beyond it.
static void plan_advance(MovementPlan *movement) {
    Tactics *tactics = movement->tactics;
    const AttackOption attack = action_at_goal(movement);
    Hex advance = NO_HEX;
    for (Hex hex = movement->goal; hex != NO_HEX; hex = tactics_path_node(tactics, hex)->from) {
        const TacticsUnit *other = tactics_subject_unit(tactics, hex_subject(hex));
        if (other && hex != movement->goal && !unit_is_actor(other)) movement->perspective.obstacle = other->id;
        const bool close_enough = !tactics_path_node(tactics, hex)->obstructed &&
                                  tactics_distance(tactics, hex, movement->goal) <= attack.reach &&
                                  !tactics_standing_harm(tactics, movement->unit, hex) &&
                                  tactics_sees(tactics, hex, movement->goal);
        if (close_enough) {
            movement->perspective.obstacle = 0;
            advance = NO_HEX;
        }
        if (advance == NO_HEX && can_stop_at(movement, hex)) advance = hex;
        const PathNode *node = tactics_path_node(tactics, hex);
        if (node->from == movement->unit->hex && attack.ready && !node->obstructed && !node->harm &&
            node->points + attack.cost <= tactics->points)
            movement->closer = hex;
    }
    if (advance != NO_HEX) movement->advance = advance;
    if (movement->unit->bearer.flags & FLAG_HELD) movement->advance = movement->closer = movement->unit->hex;
}

MovementPlan tactics_plan_movement(Tactics *tactics, const TacticsUnit *unit) {
    const Perspective perspective = {.seat = unit->seat, .focus = tactics_worst_grudge(tactics, unit)};
    MovementPlan movement = {tactics, unit, perspective, .goal = NO_HEX, .advance = unit->hex, .closer = unit->hex};
    // The room is borrowed without being counted or cleared, so clones copy none of it.
    if (!array_reserve(tactics_allocator(tactics), &tactics->path_nodes.raw, sizeof(PathNode), tactics->tiles.count)) {
        state_fail(tactics_state(tactics), SAND_ERROR_MEMORY);
        return movement;
    }
    search(&movement);
    if (movement.goal != NO_HEX) plan_advance(&movement);
    return movement;
}

void tactics_end_movement_plan(Tactics *tactics) {
    tactics->destinations.count = 0;
    tactics->path.count = 0;
}

static Num path_harm(Tactics *tactics, const TacticsUnit *unit) {
    Num harm = 0;
    EACH(const Hex, hex, tactics->path)
        harm = num_add(harm, step_harm(tactics, unit, *hex, tactics_step_cost(tactics, unit, *hex)));
    return harm;
}

Hex tactics_waypoint(const MovementPlan *movement, Hex destination) {
    Tactics *tactics = movement->tactics;
    for (; tactics->grounds.count && tactics_path_node(tactics, destination)->from != movement->unit->hex;
         destination = tactics_path_node(tactics, destination)->from) {
        tactics_find_path(tactics, movement->unit, destination);
        if (path_harm(tactics, movement->unit) <= tactics_path_node(tactics, destination)->harm) break;
    }
    return destination;
}
