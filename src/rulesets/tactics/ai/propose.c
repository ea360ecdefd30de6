// The few commands that a bot should try. Each is valued by what a whole go would gain at its rate for a point, and
// a move by the action that it leads to.
#include "rulesets/tactics/ai/knowledge.h"
#include "rulesets/tactics/ai/survey.h"
#include "rulesets/tactics/rules/board.h"
#include "rulesets/tactics/rules/turns.h"

#include <string.h>

enum {
    SHORTLIST = 6,      // actions and walks towards them
    FREE_USE_LIMIT = 8, // uses in a go, after which a free ability is left alone
};

#define PROGRESS NUM_PERCENT(25) // of coming closer

// A use or a harvest, or with no kind a walk to `stand`.
typedef struct Plan {
    Command command;
    Hex stand;
    Num value;
} Plan;

typedef struct Planner {
    Survey survey;
    Plan plans[SHORTLIST]; // the best first
    uint32_t count;
    bool reaches_quarry;
} Planner;

static void keep(Planner *planner, Plan plan) {
    if (plan.value <= 0) return;
    uint32_t place = 0;
    while (place < planner->count && (planner->plans[place].stand != plan.stand ||
                                      memcmp(&planner->plans[place].command, &plan.command, sizeof(Command)) != 0))
        place++;
    if (place == SHORTLIST) place--;
    if (place < planner->count && planner->plans[place].value >= plan.value) return;
    if (place == planner->count) planner->count++;
    for (; place && planner->plans[place - 1].value < plan.value; place--)
        planner->plans[place] = planner->plans[place - 1];
    planner->plans[place] = plan;
}

// The worth of spending points at a stand, less the harm of getting there and of staying. Walking into harm must be
// well worth it, or the unit would only step out again.
static Num rate(const Survey *survey, Num worth, int32_t price, Hex stand) {
    Tactics *tactics = survey->tactics;
    const Approach *approach = tactics_approach(tactics, stand);
    const int32_t go = tactics_game(tactics)->rules.rounds_per_turn;
    const int32_t stay = stand == survey->unit->hex ? price : 2 * (price + 1);
    const Num harm = approach->harm + tactics_standing_harm(tactics, survey->unit, stand) * stay;
    return num_saturate(int_scale(worth - harm, go, int_max(price + approach->points, 1), ROUND_UP));
}

static Plan plan_use(const Survey *survey, Action *action) {
    const Num worth = tactics_worth(&survey->outlook, &action->pending.firing);
    return (Plan){tactics_use_command(survey->tactics, action), survey->unit->hex,
                  rate(survey, worth, action->price, survey->unit->hex)};
}

static void try_aim(const Survey *survey, Action *action, Hex hex, Plan *best) {
    if (!tactics_aim(survey->tactics, action, hex) ||
        !tactics_in_range(survey->tactics, action, survey->unit->hex, hex))
        return;
    const Plan plan = plan_use(survey, action);
    if (plan.value > best->value) *best = plan;
}

// An area may do better beside its victim, where it spares a friend or takes in another enemy.
static Plan plan_aim(const Survey *survey, Action *action, const Unit *other) {
    Plan best = {0};
    try_aim(survey, action, other->hex, &best);
    const TacticsAbility *ability = action->ability;
    if (ability->aim != AIM_HEX || (phrase_tag(&ability->base.target) < TARGET_NEIGHBOURS && !ability->ai_value))
        return best;
    if (other->seat == survey->unit->seat && best.value <= 0) return best;
    Hex around[HEX_SIDES];
    const uint32_t count = hex_neighbours(tactics_grid(survey->tactics), other->hex, around);
    for (uint32_t side = 0; side < count; side++) try_aim(survey, action, around[side], &best);
    return best;
}

// The best stand from which `hex` is within the action's range, with points left to pay for it.
static Plan plan_walk(const Survey *survey, const Action *action, Hex hex, Num worth) {
    Tactics *tactics = survey->tactics;
    Plan best = {0};
    EACH(const Hex, stand, tactics->stands) {
        if (*stand == survey->unit->hex || tactics_approach(tactics, *stand)->points + action->price > tactics->points)
            continue;
        if (!tactics_in_range(tactics, action, *stand, hex)) continue;
        const Num value = rate(survey, worth, action->price, *stand);
        if (value > best.value) best = (Plan){.stand = *stand, .value = value};
        if (!tactics_standing_harm(tactics, survey->unit, *stand)) break;
    }
    return best;
}

static Plan plan_against(const Survey *survey, Action *action, const Unit *other) {
    Tactics *tactics = survey->tactics;
    Firing *firing = &action->pending.firing;
    const int32_t distance = tactics_distance(tactics, survey->unit->hex, other->hex);
    Action walking = *action;
    walking.range = tactics_reach(action);
    if (!walking.range || distance > walking.range + tactics->points - action->price + 1) return (Plan){0};
    const bool aimed = action->ability->aim != AIM_NOTHING;
    const Plan here = aimed && distance <= action->range + 1 ? plan_aim(survey, action, other) : (Plan){0};
    const bool in_range = tactics_in_range(tactics, &walking, survey->unit->hex, other->hex);
    const bool may_stay = !tactics_standing_harm(tactics, survey->unit, survey->unit->hex);
    if (other == survey->unit || ((in_range || here.value > 0) && may_stay)) return here;
    if (!ability_qualifies(firing, &firing->ability->where, other->id)) return here;
    const Num worth = tactics_worth_on(&survey->outlook, firing, other);
    const Plan there = worth > 0 ? plan_walk(survey, &walking, other->hex, worth) : here;
    return there.value > here.value ? there : here;
}

// A minion goes as near to what the unit is after as it can, and so does a leap.
static Plan plan_placing(const Survey *survey, Action *action) {
    Tactics *tactics = survey->tactics;
    const Hex own = survey->unit->hex, goal = survey->goal == NO_HEX ? own : survey->goal;
    Hex best = NO_HEX;
    HexDisc disc = hex_disc(tactics_grid(tactics), own, action->range);
    for (Hex hex; hex_disc_next(&disc, &hex);) {
        if (best != NO_HEX && tactics_distance(tactics, hex, goal) >= tactics_distance(tactics, best, goal)) continue;
        if (tactics_aim(tactics, action, hex) && !tactics_standing_harm(tactics, survey->unit, hex) &&
            tactics_in_range(tactics, action, own, hex))
            best = hex;
    }
    if (best == NO_HEX) return (Plan){0};
    tactics_aim(tactics, action, best);
    Plan plan = plan_use(survey, action);
    const int32_t saved = tactics_distance(tactics, own, goal) - tactics_distance(tactics, best, goal) - action->price;
    if (phrase_tag(&action->ability->base.effects.items[0]) == EFFECT_TELEPORT && survey->advance != own)
        plan.value += NUM(saved);
    return plan;
}

static void consider(Planner *planner, Action *action, Id id) {
    const Unit *other = tactics_unit(planner->survey.tactics, id);
    if (!other) return;
    const Plan plan = plan_against(&planner->survey, action, other);
    if (id == planner->survey.outlook.quarry)
        planner->reaches_quarry |= plan.value > 0;
    else if (planner->reaches_quarry && other->seat != planner->survey.unit->seat)
        return;
    keep(planner, plan);
}

static void consider_everyone(Planner *planner, Action *action) {
    const Survey *survey = &planner->survey;
    Tactics *tactics = survey->tactics;
    if (action->ability->aim == AIM_FREE_HEX) {
        keep(planner, plan_placing(survey, action));
        return;
    }
    if (action->ability->aim == AIM_NOTHING) keep(planner, plan_use(survey, action));
    for (int32_t seat = 0; seat < SEAT_COUNT; seat++) {
        EACH(const Id, id, tactics->actors[seat])
            if (*id != survey->outlook.quarry) consider(planner, action, *id);
    }
    consider(planner, action, survey->outlook.obstacle);
    const Unit *goal = survey->goal == NO_HEX ? NULL : tactics_subject_unit(tactics, hex_subject(survey->goal));
    if (goal && !unit_is_actor(goal)) consider(planner, action, goal->id);
}

static bool next_usable(Tactics *tactics, AbilityWalk *walk, Action *action) {
    while (tactics_next_action(tactics, walk, true, action))
        if (action->ready && action->price <= tactics->points && (action->price || tactics->uses < FREE_USE_LIMIT))
            return true;
    return false;
}

// The quarry comes first: while it can be hurt in this go, no other enemy is considered.
static void plan_actions(Planner *planner) {
    const Survey *survey = &planner->survey;
    Action action;
    AbilityWalk walk = tactics_walk(survey->unit, TRIGGER_ACTIVATE);
    while (survey->outlook.quarry && next_usable(survey->tactics, &walk, &action))
        if (action.ability->aim != AIM_FREE_HEX) consider(planner, &action, survey->outlook.quarry);
    walk = tactics_walk(survey->unit, TRIGGER_ACTIVATE);
    while (next_usable(survey->tactics, &walk, &action)) consider_everyone(planner, &action);
}

static void plan_harvests(Planner *planner) {
    static const TacticsAbility by_hand = {0};
    const Survey *survey = &planner->survey;
    Tactics *tactics = survey->tactics;
    const Hex own = survey->unit->hex;
    EACH(const Id, id, tactics->loot) {
        const Unit *loot = tactics_unit(tactics, *id);
        if (!loot || tactics_distance(tactics, own, loot->hex) > tactics->points + 1) continue;
        const Num worth = tactics_loot_worth(survey, loot);
        const int32_t price = tactics_harvest_price(tactics, survey->unit, tactics_loot_at(tactics, loot->hex));
        const Action action = {.ability = &by_hand, .price = price, .range = 1};
        if (worth <= 0 || price > tactics->points) continue;
        if (tactics_in_range(tactics, &action, own, loot->hex))
            keep(planner, (Plan){tactics_hex_command(tactics, TACTICS_HARVEST, loot->hex), own,
                                 rate(survey, worth, price, own)});
        else
            keep(planner, plan_walk(survey, &action, loot->hex, worth));
    }
}

static void plan_escape(Planner *planner) {
    const Survey *survey = &planner->survey;
    Tactics *tactics = survey->tactics;
    const Num harm = tactics_standing_harm(tactics, survey->unit, survey->unit->hex);
    if (!harm) return;
    EACH(const Hex, stand, tactics->stands) {
        if (tactics_standing_harm(tactics, survey->unit, *stand)) continue;
        keep(planner, (Plan){.stand = *stand, .value = harm});
        return;
    }
}

static void propose(const Survey *survey, Plan plan, Proposals *out, uint32_t first) {
    Tactics *tactics = survey->tactics;
    if (!plan.command.kind)
        plan.command = tactics_hex_command(tactics, TACTICS_MOVE, tactics_waypoint(survey, plan.stand));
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
    const Unit *unit = seat == tactics->seat ? tactics_unit(tactics, tactics->active) : NULL;
    if (!unit) return;
    const uint32_t first = out->count;
    Planner planner = {.survey = tactics_survey(tactics, unit)};
    const Survey *survey = &planner.survey;
    if (!state->error) {
        plan_actions(&planner);
        plan_harvests(&planner);
        plan_escape(&planner);
    }
    for (uint32_t index = 0; index < planner.count; index++) propose(survey, planner.plans[index], out, first);
    if (survey->advance == unit->hex && !planner.count) planner.survey.advance = survey->closer;
    if (survey->advance != unit->hex) {
        // The way was the best there is, so its harm is made up for; otherwise waiting would always look better.
        const Num harm =
            tactics_approach(tactics, survey->advance)->harm + tactics_standing_harm(tactics, unit, survey->advance);
        propose(survey, (Plan){.stand = survey->advance, .value = PROGRESS + harm}, out, first);
    }
    propose(survey, (Plan){.command = {.kind = TACTICS_END_TURN, .flags = SAND_HAS_SEAT, .seat = seat}}, out, first);
    tactics_end_survey(tactics);
}
