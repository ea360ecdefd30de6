// Plans a unit's whole go: a tile to walk to, what to do there, and where that leaves it when the enemy answers. It
// proposes the first command of the best few plans, each valued by how much better its plan is than doing nothing.
#include "rulesets/tactics/ai/features.h"
#include "rulesets/tactics/ai/knowledge.h"
#include "rulesets/tactics/ai/options.h"
#include "rulesets/tactics/rules/board.h"

#include <string.h>

enum {
    APPROACH_LIMIT = 8, // from which one shot is weighed
    QUICK_TILES = 2,    // on which a whole go is planned, besides the unit's own
    THOROUGH_TILES = 4,
    QUICK_PLANS = 2,
    THOROUGH_PLANS = 7,
    PLAN_ROOM = THOROUGH_PLANS,
    SMALL_SIDE_LIMIT = 12,
    OTHER_UNIT_LIMIT = 3, // that it looks at besides the active one, so that a large side costs no more for each
    RIVAL_PERCENT = 90,   // of the best plan's value, which another needs for a quick bot to try it
    WALK_COST = 10,       // in the least units of a Num for each point, so that it takes no idle step
};

// A tile, and about how good a go on it would be.
typedef struct RatedTile {
    Tile tile;
    Num rating;
} RatedTile;

typedef struct RatedTiles {
    RatedTile items[THOROUGH_TILES]; // the best first
    uint32_t count, wanted;
} RatedTiles;

// The first command of a plan: a shot from where the unit stands, or else a walk.
typedef struct GoPlan {
    GoOption option;
    Tile destination;
    Num value;
} GoPlan;

typedef struct GoPlanner {
    MovementPlan movement;
    NearbyUnits nearby;
    Shots shots;
    Num idle;                // the value of ending the go now
    GoPlan plans[PLAN_ROOM]; // the best first
    uint32_t count, wanted;
} GoPlanner;

// The harm of the best way to the objective must be paid sooner or later. It is left out, or waiting would always win.
static bool harm_is_owed(const MovementPlan *movement, Tile tile) {
    return tile == movement->advance && tile != movement->unit->tile;
}

// Of walking to a tile and ending the go there.
static Num ending_value(const MovementPlan *movement, Tile tile) {
    const PathNode *node = tactics_path_node(movement->tactics, tile);
    const Num harm = node->harm + node->round_harm * (tactics_rounds_on(movement, tile) + 1);
    return node->stance - (harm_is_owed(movement, tile) ? 0 : harm) - (Num)WALK_COST * node->points;
}

static void rate_tile(RatedTiles *tiles, RatedTile rated) {
    uint32_t place = 0;
    while (place < tiles->count && tiles->items[place].tile != rated.tile) place++;
    if (place == tiles->wanted) place--;
    if (place == tiles->count)
        tiles->count++;
    else if (tiles->items[place].rating >= rated.rating)
        return;
    for (; place && tiles->items[place - 1].rating < rated.rating; place--)
        tiles->items[place] = tiles->items[place - 1];
    tiles->items[place] = rated;
}

static int32_t shot_uses(const Shot *shot, int32_t points) {
    return shot->tried ? action_uses(&shot->tried->action, points) : points >= int_max(shot->cost, 1);
}

// A shot needs one trial for each way of approaching it, so only the best tile of each is weighed.
static void rate_tiles_for(const GoPlanner *planner, const Shot *shot, RatedTiles *out) {
    const MovementPlan *movement = &planner->movement;
    Tactics *tactics = movement->tactics;
    if (shot->mark == NO_TILE || (shot->tried && !shot->target)) return;
    const TacticsUnit *target = shot->target ? shot->target->unit : NULL;
    const Num guess =
        target ? int_abs(tactics_try_matchup(&movement->trials, shot->tried, target, target->tile).harm) : 0;
    const int32_t reach = shot->tried ? shot->tried->reach : HARVEST_RANGE;
    const Cell mark = tile_cell(tactics_grid(tactics), shot->mark);
    uint64_t approaches[APPROACH_LIMIT];
    RatedTile best[APPROACH_LIMIT];
    uint32_t count = 0;
    EACH(const Tile, tile, tactics->destinations) {
        const PathNode *node = tactics_path_node(tactics, *tile);
        if (int_abs(node->at.column - mark.column) > reach || int_abs(node->at.row - mark.row) > reach) continue;
        const int32_t uses = shot_uses(shot, tactics_points_on(movement, *tile));
        if (!uses || *tile == movement->unit->tile || tactics_distance(tactics, *tile, shot->mark) > reach) continue;
        const RatedTile rated = {*tile, guess * uses + ending_value(movement, *tile)};
        const uint64_t approach = shot->tried ? tactics_approach_of(tactics, shot->tried, *tile, shot->aim) : 0;
        uint32_t index = 0;
        while (index < count && approaches[index] != approach) index++;
        if (index == APPROACH_LIMIT || (index < count && best[index].rating >= rated.rating)) continue;
        if (!tactics_shot_reaches(movement, shot, *tile)) continue;
        count += index == count;
        approaches[index] = approach;
        best[index] = rated;
    }
    for (const RatedTile *rated = best; rated < best + count; rated++) {
        const Num worth = tactics_weigh_shot(movement, shot, rated->tile).worth;
        const int32_t uses = shot_uses(shot, tactics_points_on(movement, rated->tile));
        if (worth > 0) rate_tile(out, (RatedTile){rated->tile, worth * uses + ending_value(movement, rated->tile)});
    }
}

// It replaces a worse plan that begins alike or, in a full list, the worst.
static void add_go_plan(GoPlanner *planner, GoPlan plan) {
    GoPlan *plans = planner->plans;
    uint32_t place = 0;
    while (place < planner->count &&
           (plans[place].destination != plan.destination || plans[place].option.shot != plan.option.shot))
        place++;
    if (place == planner->wanted) place--;
    if (place == planner->count)
        planner->count++;
    else if (plans[place].value >= plan.value)
        return;
    for (; place && plans[place - 1].value < plan.value; place--) plans[place] = plans[place - 1];
    plans[place] = plan;
}

// The best tile to end on, with steps of no more than that cost.
static RatedTile best_ending(const MovementPlan *movement, int32_t walk) {
    RatedTile best = {movement->unit->tile, ending_value(movement, movement->unit->tile)};
    EACH(const Tile, tile, movement->tactics->destinations) {
        if (tactics_path_node(movement->tactics, *tile)->points > walk) continue;
        const Num value = ending_value(movement, *tile);
        if (value > best.rating) best = (RatedTile){*tile, value};
    }
    return best;
}

// Acting where it stands, the unit can still walk off with what is left.
static void plan_shots_from_here(GoPlanner *planner) {
    const MovementPlan *movement = &planner->movement;
    const Tile own = movement->unit->tile;
    const Num round_harm = tactics_path_node(movement->tactics, own)->round_harm;
    GoOptions options;
    tactics_list_options(movement, &planner->shots, own, movement->budget.points, &options);
    int32_t spent = -1;
    Num ending = 0;
    EACH(const GoOption, option, options) {
        const Spending spending = tactics_spend_points(movement, &options, option, movement->budget.points);
        if (spending.points != spent) {
            spent = spending.points;
            const int32_t walk = tactics_walk_after_acting(movement, spent);
            ending = int_max(best_ending(movement, walk).rating - round_harm * spent, planner->idle);
        }
        // Of two orders of the same shots, it takes the better shot first.
        const Num value = spending.worth + ending - planner->idle - (option - options.items);
        add_go_plan(planner, (GoPlan){*option, own, option->worth > 0 ? value : 0});
    }
}

static void plan_shots_from(GoPlanner *planner, Tile tile) {
    const MovementPlan *movement = &planner->movement;
    const int32_t points = tactics_points_on(movement, tile);
    GoOptions options;
    tactics_list_options(movement, &planner->shots, tile, points, &options);
    Num worth = 0;
    EACH(const GoOption, option, options)
        worth = int_max(worth, tactics_spend_points(movement, &options, option, points).worth);
    add_go_plan(planner, (GoPlan){.destination = tile, .value = worth + ending_value(movement, tile) - planner->idle});
}

static void plan_walk(GoPlanner *planner, Tile tile) {
    if (tile != planner->movement.unit->tile)
        add_go_plan(planner,
                    (GoPlan){.destination = tile, .value = ending_value(&planner->movement, tile) - planner->idle});
}

static void plan_whole_go(GoPlanner *planner) {
    const MovementPlan *movement = &planner->movement;
    tactics_find_nearby(movement, &planner->nearby);
    tactics_judge_stances(movement, &planner->nearby);
    tactics_list_shots(movement, &planner->nearby, &planner->shots);
    planner->idle = ending_value(movement, movement->unit->tile);
    plan_shots_from_here(planner);
    RatedTiles tiles = {.wanted = movement->is_thorough ? THOROUGH_TILES : QUICK_TILES};
    for (uint32_t index = 0; movement->budget.walk && index < planner->shots.count; index++)
        rate_tiles_for(planner, &planner->shots.items[index], &tiles);
    EACH(const RatedTile, rated, tiles) plan_shots_from(planner, rated->tile);
    plan_walk(planner, best_ending(movement, movement->budget.walk).tile);
    if (movement->is_thorough) plan_walk(planner, movement->advance);
}

static Proposal shot_proposal(const GoPlanner *planner, const GoPlan *plan) {
    const MovementPlan *movement = &planner->movement;
    const GoOption *option = &plan->option;
    const Num round_harm = tactics_path_node(movement->tactics, movement->unit->tile)->round_harm;
    return (Proposal){.command = tactics_shot_command(movement, option->shot),
                      .value = plan->value,
                      .mean_gain = option->outcome.gain - round_harm * option->shot->cost,
                      .is_chancy = option->outcome.is_chancy};
}

static Proposal walk_proposal(const GoPlanner *planner, const GoPlan *plan) {
    const MovementPlan *movement = &planner->movement;
    const Tile waypoint = tactics_waypoint(movement, plan->destination);
    return (Proposal){tactics_unit_command(movement, TACTICS_MOVE, waypoint), plan->value};
}

// Two walks may begin with the same command, and then the better comes first.
static void add_tactics_proposal(Tactics *tactics, Proposal proposal, Proposals *out, uint32_t first) {
    for (uint32_t index = first; index < out->count; index++)
        if (memcmp(&out->items[index].command, &proposal.command, sizeof(Command)) == 0) return;
    proposal.value = num_saturate(proposal.value);
    proposal.is_tried = true;
    Proposal *added = STATE_PUSH(tactics_state(tactics), *out);
    if (added) *added = proposal;
}

static bool has_worthwhile_plan(const GoPlanner *planner) {
    return planner->count && planner->plans[0].value > 0;
}

static void propose_plans(const GoPlanner *planner, Proposals *out) {
    const MovementPlan *movement = &planner->movement;
    const uint32_t first = out->count;
    for (const GoPlan *plan = planner->plans; plan < planner->plans + planner->count; plan++) {
        const bool is_rival = plan->value > 0 && plan->value >= planner->plans[0].value / 100 * RIVAL_PERCENT;
        if (!is_rival && !movement->is_thorough) break;
        const Proposal proposal = plan->option.shot ? shot_proposal(planner, plan) : walk_proposal(planner, plan);
        add_tactics_proposal(movement->tactics, proposal, out, first);
    }
}

typedef enum GoProspect {
    GO_IS_BUSY,    // the unit has something better to do than to end its go
    GO_IS_BLOCKED, // it has not, and cannot come nearer to its objective
    GO_IS_IDLE,
} GoProspect;

// A unit on standby offers only its best plan.
static GoProspect propose_for(Trials trials, const TacticsUnit *unit, Proposals *out) {
    Tactics *tactics = trials.tactics;
    const bool is_active = unit->id == tactics->active;
    GoPlanner planner;
    planner.movement = tactics_plan_movement(trials, unit, out->asker);
    planner.count = 0;
    planner.wanted = planner.movement.is_thorough ? THOROUGH_PLANS : QUICK_PLANS;
    if (!is_active) planner.wanted = 1;
    if (is_active && out->asker && out->asker->is_present) {
        const Tile goal = planner.movement.goal;
        tactics_note_progress(trials.notes, tactics, goal == NO_TILE ? 0 : tactics_distance(tactics, unit->tile, goal));
    }
    if (!tactics_state(tactics)->error) plan_whole_go(&planner);
    const bool is_busy = has_worthwhile_plan(&planner);
    if (is_busy && planner.plans[0].option.shot && out->asker && out->asker->is_present)
        tactics_note_fighter(trials.notes, unit->id);
    if (is_active || is_busy) propose_plans(&planner, out);
    if (is_active) add_tactics_proposal(tactics, (Proposal){tactics_finish_command(&planner.movement)}, out, 0);
    tactics_end_movement_plan(tactics);
    if (is_busy) return GO_IS_BUSY;
    const MovementPlan *movement = &planner.movement;
    return movement->advance == unit->tile && !movement->arrives ? GO_IS_BLOCKED : GO_IS_IDLE;
}

static bool has_whole_go(Tactics *tactics, const TacticsUnit *unit) {
    return !tactics_unit_uses(tactics, unit) &&
           tactics_move_allowance(tactics, unit) == tactics_fresh_move_allowance(tactics, unit);
}

// With turns by side, a thorough bot also weighs starting with another unit. A quick one does so only when the active
// unit is blocked, as an ally may make room for it, or in a small side when it is idle.
static void propose_for_side(Trials trials, const TacticsUnit *active, Proposals *out) {
    Tactics *tactics = trials.tactics;
    const bool is_thorough = !out->asker || out->asker->is_thorough;
    const uint32_t first = out->count;
    const GoProspect prospect = propose_for(trials, active, out);
    if (!tactics_turns_by_side(tactics) || !has_whole_go(tactics, active)) return;
    const bool is_large = tactics->actor_counts[active->seat] > SMALL_SIDE_LIMIT;
    if (!is_thorough && (prospect == GO_IS_BUSY || (prospect == GO_IS_IDLE && is_large))) return;
    uint32_t cursor = 1;
    for (const TacticsUnit *unit; cursor <= OTHER_UNIT_LIMIT && (unit = tactics_next_ready_unit(tactics, &cursor));) {
        const uint32_t before = out->count;
        if (propose_for(trials, unit, out) != GO_IS_BUSY || is_thorough || out->count == before) continue;
        out->items[first] = out->items[before];
        out->count = first + 1;
        return;
    }
}

void tactics_propose(State *state, int32_t seat, Proposals *out) {
    Tactics *tactics = tactics_of(state);
    const TacticsUnit *unit = seat == tactics->seat ? tactics_unit(tactics, tactics->active) : NULL;
    if (!unit) return;
    TacticsNotes *notes = out->asker ? (TacticsNotes *)out->asker->notes : NULL;
    if (!notes) notes = tactics_notes_new(tactics);
    if (!notes) return;
    propose_for_side(tactics_begin_trials(tactics, notes), unit, out);
    if (out->asker)
        out->asker->notes = &notes->base;
    else
        notes->base.release(&notes->base);
}
