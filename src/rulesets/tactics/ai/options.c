// Lists a unit's shots, and values each by its trial.
#include "rulesets/tactics/ai/options.h"

#include "rulesets/tactics/ai/features.h"
#include "rulesets/tactics/rules/board.h"
#include "rulesets/tactics/rules/hazards.h"
#include "rulesets/tactics/rules/unit_records.h"

enum {
    FREE_USE_LIMIT = 8, // uses in a go, after which a free ability is left alone
    BOLDEST_TURNS = 6,  // of a stalled fight, after which the harm of a counter counts for nothing
    CROWD_DISTANCE = 2, // units that are so near each other may be caught together
};

static void add_shot(Shots *shots, Shot shot) {
    if (shots->count < SHOT_LIMIT) shots->items[shots->count++] = shot;
}

static void add_aimed_shot(const MovementPlan *movement, TriedAction *tried, const NearbyUnit *target, Tile aim,
                           Shots *shots) {
    for (uint32_t index = shots->count; index && shots->items[index - 1].tried == tried; index--)
        if (shots->items[index - 1].aim == aim) return;
    if (tactics_aim(movement->tactics, &tried->action, aim))
        add_shot(shots, (Shot){tried, target, aim, aim, .cost = tried->action.cost});
}

static bool is_in_crowd(const MovementPlan *movement, const NearbyUnits *nearby, const NearbyUnit *target) {
    EACH(const NearbyUnit, other, *nearby)
        if (other != target &&
            tactics_distance(movement->tactics, other->unit->tile, target->unit->tile) <= CROWD_DISTANCE)
            return true;
    return false;
}

// An area may do better beside its target, where it spares a friend or takes in another enemy.
static void add_shots_beside(const MovementPlan *movement, TriedAction *tried, const NearbyUnits *nearby,
                             const NearbyUnit *target, Shots *shots) {
    const TacticsAbility *ability = tried->action.ability;
    if (ability->aim != AIM_TILE || tried->scope == SCOPE_TARGET) return;
    const bool is_wide = target_surrounds_aim(&ability->base.target);
    const bool may_miss_target = is_wide && (tried->scope == SCOPE_DIRECTION || is_in_crowd(movement, nearby, target));
    if (!may_miss_target && tactics_ability_weight(movement->tactics, ability) <= 0) return;
    Tile around[TILE_SIDES];
    const uint32_t count = tile_neighbours(tactics_grid(movement->tactics), target->unit->tile, around);
    for (uint32_t side = 0; side < count; side++) add_aimed_shot(movement, tried, target, around[side], shots);
}

// It leaves out a friend whom the action would not help, and an enemy whom it would, so as to try those no further.
static bool suits_target(const MovementPlan *movement, const TriedAction *tried, const TacticsUnit *target) {
    const bool is_friend = tactics_unit_weight(movement->tactics, &movement->perspective, target) > 0;
    const TrialOutcome outcome = tactics_try_matchup(&movement->trials, tried, target, target->tile);
    if (is_friend) return outcome.harm < 0 || (!outcome.harm && tried->scope == SCOPE_TARGET);
    if (tried->scope == SCOPE_TARGET || outcome.displaces || outcome.harm) return outcome.harm >= 0;
    return movement->is_thorough || tried->scope != SCOPE_SURROUNDS || outcome.backlash < 0 ||
           tactics_ability_weight(movement->tactics, tried->action.ability) > 0;
}

// Aims a summon or a teleport at the harmless tile nearest to the objective.
static void add_placing_shot(const MovementPlan *movement, TriedAction *tried, Shots *shots) {
    Tactics *tactics = movement->tactics;
    const Tile own = movement->unit->tile, goal = movement->goal == NO_TILE ? own : movement->goal;
    Tile best = NO_TILE;
    TileDisc disc = tile_disc(tactics_grid(tactics), own, tried->action.range);
    for (Tile tile; tile_disc_next(&disc, &tile);) {
        if (best != NO_TILE && tactics_distance(tactics, tile, goal) >= tactics_distance(tactics, best, goal)) continue;
        if (tactics_aim(tactics, &tried->action, tile) && !tactics_standing_harm(tactics, movement->unit, tile) &&
            tactics_in_range(tactics, &tried->action, own, tile))
            best = tile;
    }
    if (best != NO_TILE) add_shot(shots, (Shot){tried, NULL, best, best, .cost = tried->action.cost});
}

static void add_action_shots(const MovementPlan *movement, TriedAction *tried, const NearbyUnits *nearby,
                             Shots *shots) {
    const AimKind aim = tried->action.ability->aim;
    if (aim == AIM_FREE_TILE) {
        add_placing_shot(movement, tried, shots);
        return;
    }
    if (!tried->reach) {
        add_shot(shots, (Shot){tried, NULL, NO_TILE, NO_TILE, .cost = tried->action.cost});
        return;
    }
    const int32_t furthest = budget_walk_before(movement->budget, tried->action.cost) + tried->reach;
    const int32_t slack = tried->scope == SCOPE_TARGET ? 0 : 1; // for a shot beside the target
    EACH(const NearbyUnit, near, *nearby) {
        if (near->distance > furthest + slack || !suits_target(movement, tried, near->unit)) continue;
        if (aim == AIM_NOTHING) {
            add_shot(shots, (Shot){tried, near, NO_TILE, near->unit->tile, .cost = tried->action.cost});
            continue;
        }
        add_aimed_shot(movement, tried, near, near->unit->tile, shots);
        add_shots_beside(movement, tried, nearby, near, shots);
    }
}

static void add_harvest_shots(const MovementPlan *movement, Shots *shots) {
    Tactics *tactics = movement->tactics;
    EACH(const Id, id, tactics->loot) {
        const TacticsUnit *loot = tactics_unit(tactics, *id);
        if (!loot ||
            tactics_distance(tactics, movement->unit->tile, loot->tile) > movement->budget.walk + HARVEST_RANGE)
            continue;
        const Num value = tactics_loot_value(movement, loot);
        const int32_t cost = tactics_harvest_cost(tactics, movement->unit, tactics_loot_at(tactics, loot->tile));
        if (value > 0 && cost <= movement->budget.points)
            add_shot(shots, (Shot){NULL, NULL, loot->tile, loot->tile, value, cost});
    }
}

// While the unit can hurt its focus in this go, it leaves other enemies alone.
static void keep_to_focus(const MovementPlan *movement, Shots *shots) {
    const Id focus = movement->perspective.focus;
    bool can_hurt = false;
    for (const Shot *shot = shots->items; shot < shots->items + shots->count && !can_hurt; shot++) {
        if (!shot->target || shot->target->unit->id != focus) continue;
        EACH(const Tile, from, movement->tactics->destinations) {
            const int32_t points = tactics_points_on(movement, *from);
            if (!action_uses(&shot->tried->action, points) || !tactics_shot_reaches(movement, shot, *from)) continue;
            can_hurt = tactics_weigh_shot(movement, shot, *from).worth > 0;
            break;
        }
    }
    if (!can_hurt) return;
    uint32_t kept = 0;
    EACH(const Shot, shot, *shots) {
        const TacticsUnit *target = shot->target ? shot->target->unit : NULL;
        if (!target || target->id == focus || tactics_allied(movement->tactics, target->seat, movement->unit->seat))
            shots->items[kept++] = *shot;
    }
    shots->count = kept;
}

// Of a cooldown that a walk in this go would outlast; otherwise 0.
static int32_t rounds_until_ready(const MovementPlan *movement, UnitAction *action) {
    if (action->unready != REFUSED_COOLING || movement->budget.walks_on_moves) return 0;
    const int32_t rounds = tactics_cooldown(movement->tactics, movement->unit, &action->ability->base);
    const bool ends_in_time = rounds + int_max(action->cost, 1) <= movement->budget.walk;
    return ends_in_time && ability_allowed(&action->pending.firing) ? rounds : 0;
}

// Announcing it again would only replace the first.
static bool has_announced(const Tactics *tactics, const UnitAction *action) {
    if (!action->ability->announced) return false;
    EACH(const Announcement, earlier, tactics->announcements)
        if (earlier->unit == action->pending.firing.self && earlier->ability == action->ability->base.id) return true;
    return false;
}

void tactics_list_shots(const MovementPlan *movement, const NearbyUnits *nearby, Shots *out) {
    Tactics *tactics = movement->tactics;
    out->action_count = out->count = 0;
    add_harvest_shots(movement, out);
    AbilityWalk walk = tactics_walk(movement->unit, TRIGGER_ACTIVATE);
    for (UnitAction action;
         out->action_count < GO_ACTION_LIMIT && tactics_next_action(tactics, &walk, true, &action);) {
        const int32_t cooling = rounds_until_ready(movement, &action);
        if ((action.unready && !cooling) || tactics_check_cost(tactics, &action, NULL)) continue;
        if (tactics_is_shunned(movement, &action) || has_announced(tactics, &action)) continue;
        if (!action.cost && tactics_unit_uses(tactics, movement->unit) >= FREE_USE_LIMIT) continue;
        TriedAction *tried = &out->actions[out->action_count++];
        *tried = tactics_prepare_trial(&movement->trials, movement->unit, &action);
        tried->cooling = cooling;
        add_action_shots(movement, tried, nearby, out);
    }
    if (movement->perspective.focus) keep_to_focus(movement, out);
}

static bool shot_is_on_self(const MovementPlan *movement, const Shot *shot) {
    return shot->target && shot->target->unit == movement->unit && shot->mark == movement->unit->tile;
}

// What is aimed at the unit itself, or at a free tile, is weighed only from where the unit stands.
bool tactics_shot_reaches(const MovementPlan *movement, const Shot *shot, Tile from) {
    const Tactics *tactics = movement->tactics;
    if (shot->tried && shot->tried->cooling > tactics_path_node(tactics, from)->points) return false;
    if (shot->mark == NO_TILE) return true;
    const int32_t distance = tactics_distance(tactics, from, shot->mark);
    if (!shot->tried) return distance <= HARVEST_RANGE;
    if ((!shot->target || shot_is_on_self(movement, shot)) && from != movement->unit->tile) return false;
    if (distance > shot->tried->reach) return false;
    return shot->aim == NO_TILE || tactics_in_range(tactics, &shot->tried->action, from, shot->aim);
}

// A blow earns its share of what the kill will save, which makes a side gather its blows on one weak or dangerous
// enemy.
static Num kill_share(const MovementPlan *movement, const NearbyUnit *target, const TrialOutcome *outcome) {
    const Tactics *tactics = movement->tactics;
    const TacticsUnit *unit = target->unit;
    if (outcome->damage <= 0 || unit->health <= 0) return 0;
    Num prize = num_mul(target->threat, tactics_weight(tactics, TACTICS_THREAT));
    if (outcome->most_damage < unit->health)
        prize += num_mul(tactics_survival_value(tactics, unit), tactics_weight(tactics, TACTICS_WOUND));
    return int_scale(prize, int_min(outcome->damage, unit->health), unit->health, ROUND_DOWN);
}

// The steps that a teleport saves, at a point of health each.
static Num teleport_worth(const MovementPlan *movement, const Shot *shot) {
    const Tile own = movement->unit->tile;
    if (movement->goal == NO_TILE || movement->advance == own) return 0;
    return NUM(tactics_distance(movement->tactics, own, movement->goal) -
               tactics_distance(movement->tactics, shot->aim, movement->goal) - shot->cost);
}

GoOption tactics_weigh_shot(const MovementPlan *movement, const Shot *shot, Tile from) {
    const Tactics *tactics = movement->tactics;
    if (!shot->tried) return (GoOption){shot, .unseen = shot->loot_value, .worth = shot->loot_value};
    const TacticsUnit *target = shot->target ? shot->target->unit : NULL;
    const Tile stand = shot->mark == NO_TILE ? movement->unit->tile : from;
    GoOption option = {shot, tactics_try_action(&movement->trials, shot->tried, stand, shot->aim, target)};
    const TacticsAbility *ability = shot->tried->action.ability;
    option.unseen = option.outcome.later + ability->ai_value_offset;
    if (target) {
        const Num weight = tactics_unit_weight(tactics, &movement->perspective, target);
        const Num counted = tactics_evaluated_weight(tactics, movement->unit->seat, target);
        option.unseen += num_mul(option.outcome.harm, counted - weight);
        if (weight < 0) option.unseen += num_mul(kill_share(movement, shot->target, &option.outcome), -weight);
        // While a fight stalls it minds a counter less and less, or two good defenders would stand for ever.
        const int64_t stalled = int_min(movement->trials.notes->progress.stalled_turns, BOLDEST_TURNS);
        if (weight < 0 && option.outcome.harm > 0 && option.outcome.backlash > 0)
            option.unseen += option.outcome.backlash * stalled / BOLDEST_TURNS;
    } else if (option.outcome.displaces && shot->aim != NO_TILE) {
        option.unseen += teleport_worth(movement, shot);
    }
    option.worth = option.outcome.gain + option.unseen;
    // An actor can step out of what is announced, and the evaluation shows nothing until it lands.
    if (ability->announced) {
        if (target && unit_is_actor(target)) option.worth /= 2;
        option.outcome.gain = 0;
        option.outcome.is_chancy = false;
    }
    option.worth = num_saturate(option.worth + tactics_piece_weight(tactics, ability->base.id));
    return option;
}

// A free option comes before any other.
static bool has_better_rate(const GoOption *first, const GoOption *second) {
    const int64_t ours = first->worth * second->shot->cost, theirs = second->worth * first->shot->cost;
    return ours > theirs || (ours == theirs && first->worth > second->worth);
}

void tactics_list_options(const MovementPlan *movement, const Shots *shots, Tile from, int32_t points, GoOptions *out) {
    out->count = 0;
    const bool keeps_idle = movement->is_thorough && from == movement->unit->tile;
    EACH(const Shot, shot, *shots) {
        if (shot->cost > points || points <= 0 || !tactics_shot_reaches(movement, shot, from)) continue;
        const GoOption option = tactics_weigh_shot(movement, shot, from);
        if (option.worth < 0 || (!option.worth && !keeps_idle)) continue;
        if (out->count == OPTION_LIMIT && !has_better_rate(&option, &out->items[OPTION_LIMIT - 1])) continue;
        uint32_t place = out->count < OPTION_LIMIT ? out->count++ : OPTION_LIMIT - 1;
        for (; place && has_better_rate(&option, &out->items[place - 1]); place--)
            out->items[place] = out->items[place - 1];
        out->items[place] = option;
    }
}

// What the options that have been taken leave for the rest.
typedef struct SpendingTally {
    Spending spent;
    const TriedAction *used[GO_ACTION_LIMIT]; // that cannot be used again
    uint32_t used_count;
    const NearbyUnit *targets[NEARBY_LIMIT];
    Num health[NEARBY_LIMIT]; // that each has left, or 0 once it is dead or out of the way
    uint32_t target_count;
} SpendingTally;

static Num *target_health_left(SpendingTally *tally, const NearbyUnit *target) {
    uint32_t index = 0;
    while (index < tally->target_count && tally->targets[index] != target) index++;
    if (index == tally->target_count) {
        tally->targets[tally->target_count++] = target;
        tally->health[index] = int_max(target->unit->health, 1);
    }
    return &tally->health[index];
}

// Returns whether the option may be taken once more.
static bool spend_on_option(const MovementPlan *movement, SpendingTally *tally, const GoOption *option,
                            int32_t points) {
    const Shot *shot = option->shot;
    const TrialOutcome *outcome = &option->outcome;
    if (tally->spent.points + shot->cost > points) return false;
    for (uint32_t index = 0; index < tally->used_count; index++)
        if (tally->used[index] == shot->tried) return false;
    Num worth = option->worth;
    if (shot->target) {
        Num *health = target_health_left(tally, shot->target);
        if (*health <= 0) return false;
        const TacticsUnit *unit = shot->target->unit;
        if (outcome->damage >= *health && outcome->most_damage < unit->health) // it finishes what others began
            worth = int_scale(worth, *health, outcome->damage, ROUND_DOWN) +
                    tactics_survival_value(movement->tactics, unit) / 2;
        else if (outcome->damage > *health)
            worth = int_scale(worth, *health, outcome->damage, ROUND_DOWN);
        *health = outcome->displaces ? 0 : *health - int_max(outcome->damage, 0);
    }
    tally->spent = (Spending){num_add(tally->spent.worth, worth), tally->spent.points + shot->cost};
    if (!shot->tried) return false;
    if (!action_repeats(&shot->tried->action)) tally->used[tally->used_count++] = shot->tried;
    // A second heal or a second dose of a status may well add nothing.
    return action_repeats(&shot->tried->action) && outcome->damage > 0;
}

Spending tactics_spend_points(const MovementPlan *movement, const GoOptions *options, const GoOption *first,
                              int32_t points) {
    SpendingTally tally;
    tally.spent = (Spending){0};
    tally.used_count = tally.target_count = 0;
    const bool first_repeats = spend_on_option(movement, &tally, first, points);
    // What moves its target comes last, as it would take it out of the reach of the others.
    for (int displacing = 0; displacing < 2; displacing++) {
        EACH(const GoOption, option, *options) {
            if (option->outcome.displaces != displacing || option->worth <= 0 || (option == first && !first_repeats))
                continue;
            while (spend_on_option(movement, &tally, option, points)) continue;
        }
    }
    return tally.spent;
}

Command tactics_shot_command(const MovementPlan *movement, const Shot *shot) {
    if (!shot->tried) return tactics_unit_command(movement, TACTICS_HARVEST, shot->aim);
    UnitAction action = shot->tried->action;
    if (shot->aim != NO_TILE) tactics_aim(movement->tactics, &action, shot->aim);
    return tactics_use_command(movement->tactics, &action);
}
