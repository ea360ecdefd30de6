// Proposes the few commands that a bot should try. An action is rated by its value for each point spent, scaled to a
// whole go, and a move by the action that it leads to.
#include "rulesets/tactics/ai/features.h"
#include "rulesets/tactics/ai/knowledge.h"
#include "rulesets/tactics/ai/movement.h"
#include "rulesets/tactics/rules/board.h"
#include "rulesets/tactics/rules/hazards.h"
#include "rulesets/tactics/rules/turns.h"

#include <string.h>

enum {
    SHORTLIST = 6,      // actions and walks towards them
    FREE_USE_LIMIT = 8, // uses in a go, after which a free ability is left alone
};

// A use or a harvest from where the unit stands or, if the command has no kind, a walk to `destination`.
typedef struct PlannedAction {
    Command command;
    Tile destination;
    Num value;
} PlannedAction;

typedef struct Shortlist {
    MovementPlan movement;
    PlannedAction plans[SHORTLIST]; // the best first
    uint32_t count;
    bool can_hurt_focus;
} Shortlist;

static bool is_same_plan(const PlannedAction *first, const PlannedAction *second) {
    return first->destination == second->destination && memcmp(&first->command, &second->command, sizeof(Command)) == 0;
}

// Inserts the plan in order of value. It replaces a worse copy of itself or, in a full list, the worst plan.
static void shortlist_add(Shortlist *shortlist, PlannedAction plan) {
    if (plan.value <= 0) return;
    PlannedAction *plans = shortlist->plans;
    uint32_t place = 0;
    while (place < shortlist->count && !is_same_plan(&plans[place], &plan)) place++;
    if (place == SHORTLIST) place--;
    if (place == shortlist->count)
        shortlist->count++;
    else if (plans[place].value >= plan.value)
        return;
    for (; place && plans[place - 1].value < plan.value; place--) plans[place] = plans[place - 1];
    plans[place] = plan;
}

// Rates an action taken at a destination: its value, less the harm of getting there and of staying, over all the points
// spent. Staying on a new tile counts double, or the unit would walk into harm only to step out again.
static Num rate_action(const MovementPlan *movement, Num value, int32_t cost, Tile destination) {
    Tactics *tactics = movement->tactics;
    const PathNode *node = tactics_path_node(tactics, destination);
    const int32_t go = tactics_game(tactics)->rules.rounds_per_turn;
    const int32_t stay = destination == movement->unit->tile ? cost : 2 * (cost + 1);
    const Num harm = node->harm + tactics_standing_harm(tactics, movement->unit, destination) * stay;
    return num_saturate(int_scale(value - harm, go, int_max(cost + node->points, 1), ROUND_UP));
}

static PlannedAction plan_use(const MovementPlan *movement, UnitAction *action) {
    const Num value = tactics_ability_value(&movement->perspective, &action->pending.firing);
    return (PlannedAction){tactics_use_command(movement->tactics, action), movement->unit->tile,
                           rate_action(movement, value, action->cost, movement->unit->tile)};
}

static void try_aim(const MovementPlan *movement, UnitAction *action, Tile tile, PlannedAction *best) {
    if (!tactics_aim(movement->tactics, action, tile) ||
        !tactics_in_range(movement->tactics, action, movement->unit->tile, tile))
        return;
    const PlannedAction plan = plan_use(movement, action);
    if (plan.value > best->value) *best = plan;
}

// An area may do better beside its victim, where it spares a friend or takes in another enemy.
static PlannedAction plan_aim(const MovementPlan *movement, UnitAction *action, const TacticsUnit *other) {
    PlannedAction best = {0};
    try_aim(movement, action, other->tile, &best);
    const TacticsAbility *ability = action->ability;
    const bool may_aim_beside =
        target_surrounds_aim(&ability->base.target) || tactics_ability_weight(movement->tactics, ability);
    if (ability->aim != AIM_TILE || !may_aim_beside) return best;
    if (tactics_allied(movement->tactics, other->seat, movement->unit->seat) && best.value <= 0) return best;
    Tile around[TILE_SIDES];
    const uint32_t count = tile_neighbours(tactics_grid(movement->tactics), other->tile, around);
    for (uint32_t side = 0; side < count; side++) try_aim(movement, action, around[side], &best);
    return best;
}

// The best walk to a place from which `tile` is within the action's range, with points left to pay for it.
static PlannedAction plan_walk(const MovementPlan *movement, const UnitAction *action, Tile tile, Num value) {
    Tactics *tactics = movement->tactics;
    PlannedAction best = {0};
    EACH(const Tile, destination, tactics->destinations) {
        if (*destination == movement->unit->tile ||
            tactics_path_node(tactics, *destination)->points + action->cost > tactics->points)
            continue;
        if (!tactics_in_range(tactics, action, *destination, tile)) continue;
        const Num rating = rate_action(movement, value, action->cost, *destination);
        if (rating > best.value) best = (PlannedAction){.destination = *destination, .value = rating};
        if (!tactics_standing_harm(tactics, movement->unit, *destination)) break;
    }
    return best;
}

// The better of using the action on a unit from here, and walking to where it can be used.
static PlannedAction plan_against(const MovementPlan *movement, UnitAction *action, const TacticsUnit *other) {
    Tactics *tactics = movement->tactics;
    Firing *firing = &action->pending.firing;
    const int32_t distance = tactics_distance(tactics, movement->unit->tile, other->tile);
    UnitAction walking = *action;
    walking.range = tactics_reach(action);
    if (!walking.range || distance > walking.range + tactics->points - action->cost + 1) return (PlannedAction){0};
    const bool aimed = action->ability->aim != AIM_NOTHING;
    const PlannedAction here =
        aimed && distance <= action->range + 1 ? plan_aim(movement, action, other) : (PlannedAction){0};
    const bool in_range = tactics_in_range(tactics, &walking, movement->unit->tile, other->tile);
    const bool may_stay = !tactics_standing_harm(tactics, movement->unit, movement->unit->tile);
    if (other == movement->unit || ((in_range || here.value > 0) && may_stay)) return here;
    if (!ability_qualifies(firing, &firing->ability->where, other->id)) return here;
    const Num value = tactics_ability_value_on(&movement->perspective, firing, other);
    const PlannedAction there = value > 0 ? plan_walk(movement, &walking, other->tile, value) : here;
    return there.value > here.value ? there : here;
}

// Aims a summon or a teleport at the harmless tile nearest to the objective.
static PlannedAction plan_placing(const MovementPlan *movement, UnitAction *action) {
    Tactics *tactics = movement->tactics;
    const Tile own = movement->unit->tile, goal = movement->goal == NO_TILE ? own : movement->goal;
    Tile best = NO_TILE;
    TileDisc disc = tile_disc(tactics_grid(tactics), own, action->range);
    for (Tile tile; tile_disc_next(&disc, &tile);) {
        if (best != NO_TILE && tactics_distance(tactics, tile, goal) >= tactics_distance(tactics, best, goal)) continue;
        if (tactics_aim(tactics, action, tile) && !tactics_standing_harm(tactics, movement->unit, tile) &&
            tactics_in_range(tactics, action, own, tile))
            best = tile;
    }
    if (best == NO_TILE) return (PlannedAction){0};
    tactics_aim(tactics, action, best);
    PlannedAction plan = plan_use(movement, action);
    const int32_t saved = tactics_distance(tactics, own, goal) - tactics_distance(tactics, best, goal) - action->cost;
    if (phrase_tag(&action->ability->base.effects.items[0]) == EFFECT_TELEPORT && movement->advance != own)
        plan.value += NUM(saved);
    return plan;
}

static void consider_target(Shortlist *shortlist, UnitAction *action, Id id) {
    const TacticsUnit *other = tactics_unit(shortlist->movement.tactics, id);
    if (!other) return;
    const PlannedAction plan = plan_against(&shortlist->movement, action, other);
    if (id == shortlist->movement.perspective.focus)
        shortlist->can_hurt_focus |= plan.value > 0;
    else if (shortlist->can_hurt_focus &&
             !tactics_allied(shortlist->movement.tactics, other->seat, shortlist->movement.unit->seat))
        return;
    shortlist_add(shortlist, plan);
}

static void consider_everyone(Shortlist *shortlist, UnitAction *action) {
    const MovementPlan *movement = &shortlist->movement;
    Tactics *tactics = movement->tactics;
    if (action->ability->aim == AIM_FREE_TILE) {
        shortlist_add(shortlist, plan_placing(movement, action));
        return;
    }
    if (action->ability->aim == AIM_NOTHING) shortlist_add(shortlist, plan_use(movement, action));
    EACH(const Id, id, tactics->actors)
        if (*id != movement->perspective.focus) consider_target(shortlist, action, *id);
    consider_target(shortlist, action, movement->perspective.obstacle);
    const TacticsUnit *goal =
        movement->goal == NO_TILE ? NULL : tactics_subject_unit(tactics, tile_subject(movement->goal));
    if (goal && !unit_is_actor(goal)) consider_target(shortlist, action, goal->id);
}

static bool next_usable(Tactics *tactics, AbilityWalk *walk, UnitAction *action) {
    while (tactics_next_action(tactics, walk, true, action))
        if (!action->unready && !tactics_check_cost(tactics, action, NULL) &&
            (action->cost || tactics->uses < FREE_USE_LIMIT))
            return true;
    return false;
}

// The focus comes first: while it can be hurt in this go, no other enemy is considered.
static void plan_actions(Shortlist *shortlist) {
    const MovementPlan *movement = &shortlist->movement;
    UnitAction action;
    AbilityWalk walk = tactics_walk(movement->unit, TRIGGER_ACTIVATE);
    while (movement->perspective.focus && next_usable(movement->tactics, &walk, &action))
        if (action.ability->aim != AIM_FREE_TILE) consider_target(shortlist, &action, movement->perspective.focus);
    walk = tactics_walk(movement->unit, TRIGGER_ACTIVATE);
    while (next_usable(movement->tactics, &walk, &action)) consider_everyone(shortlist, &action);
}

static void plan_harvests(Shortlist *shortlist) {
    static const TacticsAbility by_hand = {0};
    const MovementPlan *movement = &shortlist->movement;
    Tactics *tactics = movement->tactics;
    const Tile own = movement->unit->tile;
    EACH(const Id, id, tactics->loot) {
        const TacticsUnit *loot = tactics_unit(tactics, *id);
        if (!loot || tactics_distance(tactics, own, loot->tile) > tactics->points + HARVEST_RANGE) continue;
        const Num value = tactics_loot_value(movement, loot);
        const int32_t cost = tactics_harvest_cost(tactics, movement->unit, tactics_loot_at(tactics, loot->tile));
        const UnitAction action = {.ability = &by_hand, .cost = cost, .range = HARVEST_RANGE};
        if (value <= 0 || cost > tactics->points) continue;
        if (tactics_in_range(tactics, &action, own, loot->tile))
            shortlist_add(shortlist, (PlannedAction){tactics_tile_command(tactics, TACTICS_HARVEST, loot->tile), own,
                                                     rate_action(movement, value, cost, own)});
        else
            shortlist_add(shortlist, plan_walk(movement, &action, loot->tile, value));
    }
}

// Steps off harmful ground, to the nearest tile that has none.
static void plan_escape(Shortlist *shortlist) {
    const MovementPlan *movement = &shortlist->movement;
    Tactics *tactics = movement->tactics;
    const Num harm = tactics_standing_harm(tactics, movement->unit, movement->unit->tile);
    if (!harm) return;
    EACH(const Tile, destination, tactics->destinations) {
        if (tactics_standing_harm(tactics, movement->unit, *destination)) continue;
        shortlist_add(shortlist, (PlannedAction){.destination = *destination, .value = harm});
        return;
    }
}

// A command that is proposed already, from `first` on, keeps the higher of its two values.
static void propose_plan(const MovementPlan *movement, PlannedAction plan, Proposals *out, uint32_t first) {
    Tactics *tactics = movement->tactics;
    if (!plan.command.kind)
        plan.command = tactics_tile_command(tactics, TACTICS_MOVE, tactics_waypoint(movement, plan.destination));
    for (uint32_t index = first; index < out->count; index++) {
        Proposal *earlier = &out->items[index];
        if (memcmp(&earlier->command, &plan.command, sizeof(Command)) != 0) continue;
        earlier->value = int_max(earlier->value, plan.value);
        return;
    }
    Proposal *proposal = STATE_PUSH(tactics_state(tactics), *out);
    if (proposal) *proposal = (Proposal){plan.command, plan.value};
}

void tactics_propose(State *state, int32_t seat, Proposals *out) {
    Tactics *tactics = tactics_of(state);
    const TacticsUnit *unit = seat == tactics->seat ? tactics_unit(tactics, tactics->active) : NULL;
    if (!unit) return;
    const uint32_t first = out->count;
    Shortlist shortlist = {.movement = tactics_plan_movement(tactics, unit)};
    const MovementPlan *movement = &shortlist.movement;
    if (!state->error) {
        plan_actions(&shortlist);
        plan_harvests(&shortlist);
        plan_escape(&shortlist);
    }
    for (uint32_t index = 0; index < shortlist.count; index++)
        propose_plan(movement, shortlist.plans[index], out, first);
    if (movement->advance == unit->tile && !shortlist.count) shortlist.movement.advance = movement->closer;
    if (movement->advance != unit->tile) {
        // The harm of the best way there is must be paid sooner or later. It is added back, or waiting would always
        // win.
        const Num harm = tactics_path_node(tactics, movement->advance)->harm +
                         tactics_standing_harm(tactics, unit, movement->advance);
        propose_plan(
            movement,
            (PlannedAction){.destination = movement->advance, .value = tactics_weight(tactics, TACTICS_ADVANCE) + harm},
            out, first);
    }
    propose_plan(movement, (PlannedAction){.command = {.kind = TACTICS_END_TURN, .flags = SAND_HAS_SEAT, .seat = seat}},
                 out, first);
    tactics_end_movement_plan(tactics);
}
