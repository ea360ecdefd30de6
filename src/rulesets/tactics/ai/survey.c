// The search behind a bot's plans.
#include "rulesets/tactics/ai/survey.h"

#include "rulesets/tactics/rules/aggro.h"
#include "rulesets/tactics/rules/board.h"
#include "rulesets/tactics/rules/goals.h"
#include "rulesets/tactics/rules/route.h"
#include "rulesets/tactics/rules/turns.h"

// What the search charges, in points.
enum { HARM_PRICE = 3, CROWD_PRICE = 4, PRICE_LIMIT = 100000 };
enum { UNARMED_DISTANCE = 4 }; // that a unit with no attack keeps from the enemy

#define WANTED_LOOT NUM(10)

Num tactics_standing_harm(Tactics *tactics, const Unit *unit, Hex hex) {
    if (!tactics->tiles.items[hex].first_patch) return 0;
    return int_max(-tactics_hex_benefit(tactics, unit, hex, TRIGGER_ROUND), 0);
}

static Num step_harm(Tactics *tactics, const Unit *unit, Hex hex, int32_t rounds) {
    if (!tactics->tiles.items[hex].first_patch) return 0;
    const Num entering = int_max(-tactics_hex_benefit(tactics, unit, hex, TRIGGER_ENTER), 0);
    return num_add(entering, num_mul(tactics_standing_harm(tactics, unit, hex), NUM(rounds)));
}

int32_t tactics_reach(Action *action) {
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

typedef struct Attack {
    Num harm; // for each point
    int32_t reach, price;
    bool ready;
} Attack;

// An ability that is not ready counts only when there is no other.
static Attack best_attack(Tactics *tactics, const Unit *unit, const Unit *victim) {
    Attack best = {0};
    AbilityWalk walk = tactics_walk(unit, TRIGGER_ACTIVATE);
    for (Action action; tactics_next_action(tactics, &walk, true, &action);) {
        Firing *firing = &action.pending.firing;
        if ((best.ready && !action.ready) || !ability_qualifies(firing, &firing->ability->where, victim->id)) continue;
        const Num harm = -tactics_effects_benefit(firing, victim) / int_max(action.price, 1);
        const Attack attack = {harm, tactics_reach(&action), action.price, action.ready};
        if (harm > 0 && attack.reach && (harm > best.harm || attack.ready != best.ready)) best = attack;
    }
    return best;
}

// The points that it takes to get past a unit, or -1 if there is no way. One that is already burning down needs none.
static int64_t passing_price(const Survey *survey, const Unit *other) {
    if (unit_is_actor(other)) return CROWD_PRICE;
    const Num stake = tactics_stake(survey->tactics, &survey->outlook, other);
    if (stake < 0) return 0;
    if (stake > 0 || other->seat == survey->unit->seat || !other->template->health) return -1;
    const Num harm = best_attack(survey->tactics, survey->unit, other).harm;
    if (harm) return int_min(int_divide(other->health, harm, ROUND_UP), PRICE_LIMIT);
    return tactics_statuses_benefit(survey->tactics, other) < 0 ? CROWD_PRICE : -1;
}

static void offer_step(const Survey *survey, Hex from, Hex hex) {
    Tactics *tactics = survey->tactics;
    const uint32_t so_far = hex_search_cost(&tactics->search, from);
    if (hex_search_cost(&tactics->search, hex) <= so_far + 1 || tactics_terrain(tactics, hex)->blocks) return;
    const Id occupant = tactics->tiles.items[hex].occupant;
    const int64_t passing = occupant ? passing_price(survey, tactics_unit(tactics, occupant)) : 0;
    if (passing < 0) return;
    const int32_t points = tactics_step_price(tactics, survey->unit, hex);
    const Num harm = step_harm(tactics, survey->unit, hex, points);
    const int64_t price = points + passing + int_min(num_to_int(harm * HARM_PRICE, ROUND_UP), PRICE_LIMIT);
    if (!hex_search_offer(tactics_allocator(tactics), &tactics->search, hex, (uint64_t)so_far + price)) return;
    const Approach *before = tactics_approach(tactics, from);
    tactics->approaches.items[hex] = (Approach){.from = from,
                                                .points = (int32_t)int_min(before->points + points, POINT_LIMIT + 1),
                                                .harm = num_add(before->harm, harm),
                                                .barred = before->barred || occupant};
}

Num tactics_loot_worth(const Survey *survey, const Unit *loot) {
    Tactics *tactics = survey->tactics;
    EACH(const Goal, goal, tactics_level(tactics)->goals) {
        EACH(const StatChange, wanted, goal->collect) {
            const bool helps = counter_values_get(&loot->template->loot->gives, wanted->name.word) > 0;
            if (helps && tactics_shortfall(tactics, goal, wanted))
                return goal->seat == survey->unit->seat ? WANTED_LOOT : 0;
        }
    }
    Num worth = loot->template->loot->gives.count ? NUM_PERCENT(10) : 0;
    AbilityWalk walk = tactics_walk(loot, TRIGGER_HARVEST);
    for (Pending pending; tactics_walk_next(tactics, &walk, &pending);) {
        pending.firing.triggerer = survey->unit->id;
        pending.firing.seat = survey->unit->seat;
        worth = num_add(worth, tactics_worth(&survey->outlook, &pending.firing));
    }
    return worth;
}

static bool is_exit(const Survey *survey, Hex hex) {
    EACH(const Goal, goal, tactics_level(survey->tactics)->goals) {
        if (goal->has_reach && goal->seat == survey->unit->seat &&
            hex_at(tactics_grid(survey->tactics), goal->reach) == hex && tactics_goal_is_ripe(survey->tactics, goal))
            return true;
    }
    return false;
}

static bool is_wanted(const Survey *survey, Hex hex) {
    const Unit *occupant = tactics_subject_unit(survey->tactics, hex_subject(hex));
    if (occupant && tactics_stake(survey->tactics, &survey->outlook, occupant) < 0) return true;
    if (!tactics_level(survey->tactics)->goals.count) return false;
    const Unit *loot = tactics_loot_at(survey->tactics, hex);
    return (loot && tactics_loot_worth(survey, loot) >= WANTED_LOOT) || is_exit(survey, hex);
}

// It goes on until it has found what the unit is after, and every stand that is not far too harmful.
static void search(Survey *survey) {
    Tactics *tactics = survey->tactics;
    const Unit *unit = survey->unit;
    const Unit *quarry = tactics_unit(tactics, survey->outlook.quarry);
    const int32_t points = unit->bearer.flags & FLAG_HELD ? 0 : tactics->points;
    bool found = false;
    tactics->approaches.items[unit->hex] = (Approach){.from = NO_HEX};
    hex_search_offer(tactics_allocator(tactics), &tactics->search, unit->hex, 0);
    for (Hex hex; (hex = hex_search_next(&tactics->search)) != NO_HEX;) {
        if (found && hex_search_cost(&tactics->search, hex) >
                         (uint32_t)(points + 2 * HARM_PRICE * CROWD_PRICE * !!tactics->patches.count))
            break;
        const Approach *approach = tactics_approach(tactics, hex);
        if (!approach->barred && approach->points <= points) tactics_push_id(tactics, &tactics->stands, hex);
        if (!found && (quarry ? hex == quarry->hex || survey->goal == NO_HEX : true) && is_wanted(survey, hex)) {
            survey->goal = hex;
            found = !quarry || hex == quarry->hex;
        }
        if (found && (approach->barred || approach->points >= points)) continue;
        Hex around[HEX_SIDES];
        const uint32_t count = hex_neighbours(tactics_grid(tactics), hex, around);
        for (uint32_t side = 0; side < count; side++) offer_step(survey, hex, around[side]);
    }
    tactics_end_search(tactics);
}

// What the unit means to do at its goal. Only an attack is ever ready.
static Attack intention(const Survey *survey) {
    const Unit *enemy = tactics_subject_unit(survey->tactics, hex_subject(survey->goal));
    if (!enemy || tactics_stake(survey->tactics, &survey->outlook, enemy) >= 0)
        return (Attack){.reach = is_exit(survey, survey->goal) ? 0 : 1};
    const Attack attack = best_attack(survey->tactics, survey->unit, enemy);
    return attack.reach ? attack : (Attack){.reach = UNARMED_DISTANCE};
}

// A harmful hex will do only if the go ends on it, since a wide ground cannot be crossed any other way.
static bool can_stop_at(const Survey *survey, Hex hex) {
    Tactics *tactics = survey->tactics;
    const Approach *approach = tactics_approach(tactics, hex);
    if (approach->barred || approach->points > tactics->points) return false;
    if (approach->harm && approach->harm >= survey->unit->health) return false;
    return approach->points == tactics->points || !tactics_standing_harm(tactics, survey->unit, hex);
}

// Walks the way backwards, so whatever is found later is nearer to the unit and replaces what lies beyond it.
static void plan_advance(Survey *survey) {
    Tactics *tactics = survey->tactics;
    const Attack attack = intention(survey);
    Hex advance = NO_HEX;
    for (Hex hex = survey->goal; hex != NO_HEX; hex = tactics_approach(tactics, hex)->from) {
        const Unit *other = tactics_subject_unit(tactics, hex_subject(hex));
        if (other && hex != survey->goal && !unit_is_actor(other)) survey->outlook.obstacle = other->id;
        const bool close_enough =
            !tactics_approach(tactics, hex)->barred && tactics_distance(tactics, hex, survey->goal) <= attack.reach &&
            !tactics_standing_harm(tactics, survey->unit, hex) && tactics_sees(tactics, hex, survey->goal);
        if (close_enough) {
            survey->outlook.obstacle = 0;
            advance = NO_HEX;
        }
        if (advance == NO_HEX && can_stop_at(survey, hex)) advance = hex;
        const Approach *approach = tactics_approach(tactics, hex);
        if (approach->from == survey->unit->hex && attack.ready && !approach->barred && !approach->harm &&
            approach->points + attack.price <= tactics->points)
            survey->closer = hex;
    }
    if (advance != NO_HEX) survey->advance = advance;
    if (survey->unit->bearer.flags & FLAG_HELD) survey->advance = survey->closer = survey->unit->hex;
}

Survey tactics_survey(Tactics *tactics, const Unit *unit) {
    const Outlook outlook = {.seat = unit->seat, .quarry = tactics_quarry(tactics, unit)};
    Survey survey = {tactics, unit, outlook, .goal = NO_HEX, .advance = unit->hex, .closer = unit->hex};
    // The room is borrowed without being counted or cleared, so clones copy none of it.
    if (!array_reserve(tactics_allocator(tactics), &tactics->approaches.raw, sizeof(Approach), tactics->tiles.count)) {
        state_fail(tactics_state(tactics), SAND_ERROR_MEMORY);
        return survey;
    }
    search(&survey);
    if (survey.goal != NO_HEX) plan_advance(&survey);
    return survey;
}

void tactics_end_survey(Tactics *tactics) {
    tactics->stands.count = 0;
    tactics->route.count = 0;
}

static Num route_harm(Tactics *tactics, const Unit *unit) {
    Num harm = 0;
    EACH(const Hex, hex, tactics->route)
        harm = num_add(harm, step_harm(tactics, unit, *hex, tactics_step_price(tactics, unit, *hex)));
    return harm;
}

Hex tactics_waypoint(const Survey *survey, Hex stand) {
    Tactics *tactics = survey->tactics;
    for (; tactics->patches.count && tactics_approach(tactics, stand)->from != survey->unit->hex;
         stand = tactics_approach(tactics, stand)->from) {
        tactics_find_route(tactics, survey->unit, stand);
        if (route_harm(tactics, survey->unit) <= tactics_approach(tactics, stand)->harm) break;
    }
    return stand;
}
