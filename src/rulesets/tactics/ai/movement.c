// One search from the unit finds both its objective and the tiles that it can reach in this go.
#include "rulesets/tactics/ai/movement.h"

#include "rulesets/tactics/ai/features.h"
#include "rulesets/tactics/ai/lingering.h"
#include "rulesets/tactics/ai/objectives.h"
#include "rulesets/tactics/rules/aggro.h"
#include "rulesets/tactics/rules/board.h"
#include "rulesets/tactics/rules/goals.h"
#include "rulesets/tactics/rules/hazards.h"
#include "rulesets/tactics/rules/paths.h"
#include "rulesets/tactics/rules/turns.h"

enum {
    STEP_COST_LIMIT = 100000, // of each thing that the search charges on top of a step's own points
    DETOUR_ALLOWANCE = 24,    // how far past the unit's points to search, so that ways through harm are found too
    TILES_PER_WORK = 5,       // that it reaches, and then weighs
    UNARMED_DISTANCE = 4,     // that a unit with no attack keeps from the enemy
};

static int64_t detour_cost(const Tactics *tactics, TacticsFeature feature, Num amount) {
    return int_clamp(num_to_int(num_mul(amount, tactics_weight(tactics, feature)), ROUND_UP), 0, STEP_COST_LIMIT);
}

bool tactics_is_shunned(const MovementPlan *movement, const UnitAction *action) {
    const ProposalAsker *asker = movement->asker;
    if (!asker || !asker->shuns) return false;
    const Command use = tactics_use_command(movement->tactics, action);
    return asker->shuns(asker, &use);
}

typedef struct AttackOption {
    Num harm; // for each point spent
    int32_t reach;
    bool ready;
} AttackOption;

// The attack that does the victim most harm for its points. One that is not ready counts only when none is.
static AttackOption best_attack(const MovementPlan *movement, const TacticsUnit *victim) {
    Tactics *tactics = movement->tactics;
    AttackOption best = {0};
    AbilityWalk walk = tactics_walk(movement->unit, TRIGGER_ACTIVATE);
    for (UnitAction action; tactics_next_action(tactics, &walk, true, &action);) {
        const bool ready = !action.unready && tactics_check_cost(tactics, &action, NULL) != REFUSED_TOO_FEW_RESOURCES;
        if ((best.ready && !ready) || action.ability->aim == AIM_FREE_TILE || tactics_is_shunned(movement, &action))
            continue;
        const TriedAction tried = tactics_prepare_trial(&movement->trials, movement->unit, &action);
        if (!tried.reach) continue;
        const Num harm =
            tactics_try_matchup(&movement->trials, &tried, victim, victim->tile).harm / int_max(action.cost, 1);
        if (harm > 0 && (harm > best.harm || ready != best.ready)) best = (AttackOption){harm, tried.reach, ready};
    }
    return best;
}

// The points that it takes to get past a unit, or -1 if there is no way.
static int64_t passing_cost(const MovementPlan *movement, const TacticsUnit *other) {
    const int64_t waiting = detour_cost(movement->tactics, TACTICS_CROWD_DETOUR, NUM_ONE);
    if (unit_is_actor(other)) return waiting; // it may leave
    const Num weight = tactics_unit_weight(movement->tactics, &movement->perspective, other);
    if (weight < 0) return 0; // it is to be destroyed anyway
    const bool is_ours = weight > 0 || tactics_allied(movement->tactics, other->seat, movement->unit->seat);
    if (is_ours || !other->template->health) return -1;
    const Num harm = best_attack(movement, other).harm;
    if (harm) return int_min(int_divide(other->health, harm, ROUND_UP), STEP_COST_LIMIT);
    const bool is_burning_down = tactics_statuses_benefit(movement->tactics, other) < 0;
    return is_burning_down ? waiting : -1;
}

// `lost` is what a zone of control takes from a unit that stops on `from`, before it can go on in its next go.
static void offer_step(MovementPlan *movement, Tile from, Tile tile, int32_t lost) {
    Tactics *tactics = movement->tactics;
    const TacticsUnit *unit = movement->unit;
    const uint32_t so_far = tile_search_cost(&tactics->search, from);
    if (tile_search_cost(&tactics->search, tile) <= so_far + 1) return;
    if (terrain_rule(tactics_terrain(tactics, tile), unit->template).blocks) return;
    if (tactics_is_pinched(tactics, unit->template, from, tile)) return;
    const Id occupant = tactics->tiles.items[tile].occupant;
    const bool is_in_the_way = occupant && !tactics_can_pass_through(tactics, unit, tile);
    const int64_t passing = is_in_the_way ? passing_cost(movement, tactics_unit(tactics, occupant)) : 0;
    if (passing < 0) return;

    const int32_t points = tactics_step_cost(tactics, unit, tile);
    const GroundHarm ground = tactics_ground_harm(&movement->trials, tactics, unit, tile);
    const Num harm = num_add(ground.entering, movement->budget.walks_on_moves ? 0 : ground.each_round * points);
    movement->passes_harm |= harm > 0;
    const int64_t detour = harm ? detour_cost(tactics, TACTICS_HARM_DETOUR, harm) : 0;
    const int64_t cost = lost + points + passing + detour;
    if (!tile_search_offer(tactics_allocator(tactics), &tactics->search, tile, (uint64_t)so_far + cost)) return;

    const PathNode *before = tactics_path_node(tactics, from);
    tactics->path_nodes.items[tile] =
        (PathNode){.from = from,
                   .points = (int32_t)int_min(before->points + lost + points, POINT_LIMIT + 1),
                   .harm = num_add(before->harm, harm),
                   .round_harm = ground.each_round,
                   .cut_off = before->cut_off || is_in_the_way,
                   .obstructed = before->cut_off || occupant};
}

// The first goal that still lacks something which the loot gives, or NULL.
static const TacticsGoal *goal_needing(Tactics *tactics, const TacticsUnit *loot) {
    EACH(const TacticsGoal, goal, tactics_level(tactics)->goals) {
        EACH(const StatChange, wanted, goal->collect) {
            const bool helps = counter_values_get(&loot->template->loot->gives, wanted->name.word) > 0;
            if (helps && tactics_shortfall(tactics, goal, wanted)) return goal;
        }
    }
    return NULL;
}

static bool loot_helps_to_win(const MovementPlan *movement, const TacticsUnit *loot) {
    const int32_t seat = movement->unit->seat;
    const TacticsGoal *goal = goal_needing(movement->tactics, loot);
    if (goal && goal->seat == seat) return true;
    EACH(const CounterValue, gift, loot->template->loot->gives)
        if (tactics_share_of_win(movement->tactics, seat, gift->name, gift->value)) return true;
    return false;
}

Num tactics_loot_value(const MovementPlan *movement, const TacticsUnit *loot) {
    Tactics *tactics = movement->tactics;
    if (loot_helps_to_win(movement, loot)) return tactics_weight(tactics, TACTICS_GOAL_PROGRESS);
    if (goal_needing(tactics, loot)) return 0; // taking it would make another seat's goal impossible
    Num value = loot->template->loot->gives.count ? tactics_weight(tactics, TACTICS_RESOURCE) : 0;
    EACH(const CounterValue, gift, loot->template->loot->gives)
        value = num_add(value, num_mul(gift->value, tactics_piece_weight(tactics, gift->name)));
    return num_add(value, tactics_try_harvest(&movement->trials, movement->unit, loot));
}

bool tactics_is_exit(const MovementPlan *movement, Tile tile) {
    EACH(const TacticsGoal, goal, tactics_level(movement->tactics)->goals) {
        if (goal->has_reach && goal->seat == movement->unit->seat &&
            tile_at(tactics_grid(movement->tactics), goal->reach) == tile &&
            tactics_goal_holds_apart_from_reach(movement->tactics, goal))
            return true;
    }
    return false;
}

static bool is_objective(const MovementPlan *movement, Tile tile) {
    const TacticsUnit *occupant = tactics_subject_unit(movement->tactics, tile_subject(tile));
    if (occupant && tactics_unit_weight(movement->tactics, &movement->perspective, occupant) < 0) return true;
    const State *state = tactics_state(movement->tactics);
    if (!tactics_level(movement->tactics)->goals.count && !game_has_endings(state->game)) return false;
    const TacticsUnit *loot = tactics_loot_at(movement->tactics, tile);
    const Num worth_a_walk = int_max(tactics_weight(movement->tactics, TACTICS_GOAL_PROGRESS), 1);
    return (loot && tactics_loot_value(movement, loot) >= worth_a_walk) || tactics_is_exit(movement, tile);
}

// The nearest objective is the goal, unless the focus can be reached. Returns whether the choice is final.
static bool consider_as_goal(MovementPlan *movement, Tile tile) {
    const TacticsUnit *focus = tactics_unit(movement->tactics, movement->perspective.focus);
    const bool is_focus = focus && tile == focus->tile;
    if ((movement->goal != NO_TILE && !is_focus) || !is_objective(movement, tile)) return false;
    movement->goal = tile;
    return is_focus || !focus;
}

static void add_destination(Tactics *tactics, Tile tile) {
    Tile *slot = STATE_PUSH(tactics_state(tactics), tactics->destinations);
    if (slot) *slot = tile;
    tactics->path_nodes.items[tile].at = tile_cell(tactics_grid(tactics), tile);
}

// Runs until it has found the goal, and every affordable tile that is not far too harmful to reach.
static void search_from_unit(MovementPlan *movement) {
    Tactics *tactics = movement->tactics;
    const TacticsUnit *unit = movement->unit;
    const int32_t points = movement->budget.walk;
    bool found = false;
    tactics->path_nodes.items[unit->tile] = (PathNode){
        .from = NO_TILE, .round_harm = tactics_ground_harm(&movement->trials, tactics, unit, unit->tile).each_round};
    tile_search_offer(tactics_allocator(tactics), &tactics->search, unit->tile, 0);
    for (Tile tile; (tile = tile_search_next(&tactics->search)) != NO_TILE;) {
        const uint32_t cost_limit = (uint32_t)points + (movement->passes_harm ? DETOUR_ALLOWANCE : 0);
        if (found && tile_search_cost(&tactics->search, tile) > cost_limit) break;
        const PathNode *node = tactics_path_node(tactics, tile);
        if (!node->obstructed && node->points <= points) add_destination(tactics, tile);
        if (!found) found = consider_as_goal(movement, tile);
        if (found && (node->cut_off || node->points >= points)) continue;
        const bool stops = tile != unit->tile && node->points < points && tactics_stops_in(tactics, unit, tile);
        const int32_t lost = stops ? points - node->points : 0;
        Tile around[TILE_SIDES];
        const uint32_t count = tile_neighbours(tactics_grid(tactics), tile, around);
        for (uint32_t side = 0; side < count; side++) offer_step(movement, tile, around[side], lost);
    }
    movement->trials.notes->base.work += tactics->search.reached.count / TILES_PER_WORK;
    tactics_end_search(tactics);
}

// The attack that the unit will make at its goal or, if it will make none, only how near it has to come.
static AttackOption action_at_goal(const MovementPlan *movement) {
    const TacticsUnit *enemy = tactics_subject_unit(movement->tactics, tile_subject(movement->goal));
    if (!enemy || tactics_unit_weight(movement->tactics, &movement->perspective, enemy) >= 0)
        return (AttackOption){.reach = tactics_is_exit(movement, movement->goal) ? 0 : 1};
    const AttackOption attack = best_attack(movement, enemy);
    return attack.reach ? attack : (AttackOption){.reach = UNARMED_DISTANCE};
}

// A harmful tile will do only if the go ends on it, since a wide ground cannot be crossed any other way.
static bool can_stop_at(const MovementPlan *movement, Tile tile) {
    Tactics *tactics = movement->tactics;
    const PathNode *node = tactics_path_node(tactics, tile);
    if (node->obstructed || node->points > movement->budget.walk) return false;
    if (node->harm && node->harm >= movement->unit->health) return false;
    return node->points == movement->budget.walk || !node->round_harm;
}

static bool can_act_on_goal_from(const MovementPlan *movement, AttackOption attack, Tile tile) {
    Tactics *tactics = movement->tactics;
    return !tactics_path_node(tactics, tile)->obstructed &&
           tactics_distance(tactics, tile, movement->goal) <= attack.reach &&
           !tactics_path_node(tactics, tile)->round_harm && tactics_sees(tactics, tile, movement->goal);
}

// Sets `advance`, `arrives` and the obstacle. It follows the way back from the goal, so whatever it finds later is
// nearer to the unit, and replaces what lies beyond.
static void plan_advance(MovementPlan *movement) {
    Tactics *tactics = movement->tactics;
    const AttackOption attack = action_at_goal(movement);
    Tile advance = NO_TILE, arrival = NO_TILE;
    for (Tile tile = movement->goal; tile != NO_TILE; tile = tactics_path_node(tactics, tile)->from) {
        const TacticsUnit *other = tactics_subject_unit(tactics, tile_subject(tile));
        if (other && tile != movement->goal && !unit_is_actor(other)) movement->perspective.obstacle = other->id;
        if (can_act_on_goal_from(movement, attack, tile)) {
            movement->perspective.obstacle = 0;
            advance = NO_TILE;
            arrival = tile;
        }
        if (advance == NO_TILE && can_stop_at(movement, tile)) advance = tile;
    }
    if (advance != NO_TILE) movement->advance = advance;
    movement->arrives = movement->advance == arrival;
    movement->reach = attack.reach;
}

MovementPlan tactics_plan_movement(Trials trials, const TacticsUnit *unit, const ProposalAsker *asker) {
    Tactics *tactics = trials.tactics;
    MovementPlan movement = {.tactics = tactics,
                             .trials = trials,
                             .asker = asker,
                             .is_thorough = !asker || asker->is_thorough,
                             .unit = unit,
                             .budget = tactics_present_budget(tactics, unit),
                             .perspective = {.seat = unit->seat, .focus = tactics_worst_grudge(tactics, unit)},
                             .goal = NO_TILE,
                             .advance = unit->tile};
    if (!tactics_reserve_by_tile(tactics, &tactics->path_nodes.raw, sizeof(PathNode))) return movement;
    search_from_unit(&movement);
    if (movement.goal != NO_TILE) plan_advance(&movement);
    return movement;
}

void tactics_end_movement_plan(Tactics *tactics) {
    tactics->destinations.count = 0;
    tactics->path.count = 0;
}

static Num path_harm(Tactics *tactics, const TacticsUnit *unit) {
    Num harm = 0;
    EACH(const Tile, tile, tactics->path)
        harm = num_add(harm, tactics_step_harm(tactics, unit, *tile,
                                               unit_has_moves(unit) ? 0 : tactics_step_cost(tactics, unit, *tile)));
    return harm;
}

Tile tactics_waypoint(const MovementPlan *movement, Tile destination) {
    Tactics *tactics = movement->tactics;
    if (!movement->passes_harm) return destination;
    Tile waypoint = destination;
    while (tactics_path_node(tactics, waypoint)->from != movement->unit->tile) {
        const PathNode *node = tactics_path_node(tactics, waypoint);
        if (!node->obstructed) {
            tactics_find_path(tactics, movement->unit, waypoint);
            if (path_harm(tactics, movement->unit) <= node->harm) break;
        }
        waypoint = node->from;
    }
    return tactics_path_node(tactics, waypoint)->obstructed ? destination : waypoint;
}

Command tactics_unit_command(const MovementPlan *movement, Word kind, Tile tile) {
    return tactics_command_for(movement->tactics, movement->unit->id,
                               tactics_tile_command(movement->tactics, kind, tile));
}

Command tactics_finish_command(const MovementPlan *movement) {
    const Word kind = tactics_turns_by_side(movement->tactics) ? TACTICS_WAIT : TACTICS_END_TURN;
    const Command command = {.kind = kind, .flags = SAND_HAS_SEAT, .seat = movement->unit->seat};
    return tactics_command_for(movement->tactics, movement->unit->id, command);
}
