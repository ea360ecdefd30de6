// A position's value to a seat: its team's health, now and to come, less its enemies', and the progress of each goal.
#include "rulesets/tactics/ai/evaluate.h"

#include "rulesets/tactics/ai/features.h"
#include "rulesets/tactics/ai/lingering.h"
#include "rulesets/tactics/ai/objectives.h"
#include "rulesets/tactics/rules/goals.h"
#include "rulesets/tactics/rules/hazards.h"

Num tactics_survival_value(const Tactics *tactics, const TacticsUnit *unit) {
    const TacticsTemplate *template = unit->template;
    const Num by_health =
        num_mul(template->health ? template->health->max : 0, tactics_weight(tactics, TACTICS_SURVIVAL_BY_HEALTH));
    return tactics_weight(tactics, TACTICS_SURVIVAL) + by_health +
           tactics_piece_weight(tactics, template->definition.word);
}

static Num side_weight(const Tactics *tactics, int32_t viewer, int32_t seat) {
    return tactics_allied(tactics, viewer, seat) ? tactics_weight(tactics, TACTICS_ALLY)
                                                 : -tactics_weight(tactics, TACTICS_ENEMY);
}

Num tactics_unit_weight(const Tactics *tactics, const Perspective *perspective, const TacticsUnit *unit) {
    if (unit->id == perspective->focus) return -tactics_weight(tactics, TACTICS_GRUDGE);
    EACH(const TacticsGoal, goal, tactics_level(tactics)->goals) {
        if (goal->destroy != unit->template) continue;
        const Num weight = tactics_weight(tactics, TACTICS_GOAL_TARGET);
        return tactics_allied(tactics, goal->seat, perspective->seat) ? -weight : weight;
    }
    if (unit_is_actor(unit)) return side_weight(tactics, perspective->seat, unit->seat);
    return unit->id == perspective->obstacle ? -tactics_weight(tactics, TACTICS_OBSTACLE) : 0;
}

Num tactics_evaluated_weight(const Tactics *tactics, int32_t seat, const TacticsUnit *unit) {
    Num weight = unit_is_actor(unit) ? side_weight(tactics, seat, unit->seat) : 0;
    EACH(const TacticsGoal, goal, tactics_level(tactics)->goals)
        if (goal->destroy == unit->template) weight += tactics_allied(tactics, seat, goal->seat) ? -NUM_ONE : NUM_ONE;
    return weight;
}

static bool worth_is_plain(const Tactics *tactics, const TacticsUnit *unit) {
    return !unit->bearer.first_status && !unit->lifetime && !tactics->tiles.items[unit->tile].first_ground;
}

Num tactics_unit_worth(Tactics *tactics, const TacticsUnit *unit) {
    if (worth_is_plain(tactics, unit)) return unit->health + tactics_survival_value(tactics, unit);
    // A unit that has goes can step off a harmful ground.
    const int32_t stay = unit->listed ? 1 : tactics_game(tactics)->rules.rounds_per_turn;
    const Num ground_harm = tactics_standing_harm(tactics, unit, unit->tile) * stay;
    const Num health = int_max(unit->health + tactics_statuses_benefit(tactics, unit) - ground_harm, 0);
    // A minion's value falls over its last two turns, so that its end is no sudden loss.
    const int32_t fading = 2 * tactics_game(tactics)->rules.rounds_per_turn;
    const Num value = health + tactics_survival_value(tactics, unit);
    return unit->lifetime && unit->lifetime < fading ? int_scale(value, unit->lifetime, fading, ROUND_DOWN) : value;
}

// To the goal's own seat: 0 once it is met, and lower the more is left to do.
static Num goal_value(Tactics *tactics, const TacticsGoal *goal) {
    Num left = 0;
    EACH(const StatChange, wanted, goal->collect) {
        const Num shortfall = tactics_shortfall(tactics, goal, wanted);
        left = num_add(left, int_scale(tactics_weight(tactics, TACTICS_GOAL_PROGRESS), shortfall,
                                       int_max(wanted->amount.constant, shortfall + 1), ROUND_DOWN));
    }
    if (!goal->destroy) return -left;
    EACH(const TacticsUnit, unit, tactics_units(tactics))
        if (unit->template == goal->destroy && unit->life == LIFE_ALIVE)
            left = num_add(left, tactics_unit_worth(tactics, unit));
    return -left;
}

// It runs at every look, over every actor, so it works out each template's survival value once.
static void sum_worths_by_seat(Tactics *tactics, Num worths[SEAT_LIMIT]) {
    enum { REMEMBERED = 8 };
    const TacticsTemplate *templates[REMEMBERED] = {0};
    Num survivals[REMEMBERED] = {0};
    EACH(const Id, id, tactics->actors) {
        const TacticsUnit *unit = tactics_unit(tactics, *id);
        if (!unit) continue;
        const uint32_t slot = unit->template->definition.index % REMEMBERED;
        if (templates[slot] != unit->template) {
            templates[slot] = unit->template;
            survivals[slot] = tactics_survival_value(tactics, unit);
        }
        worths[unit->seat] +=
            worth_is_plain(tactics, unit) ? unit->health + survivals[slot] : tactics_unit_worth(tactics, unit);
        worths[unit->seat] = num_saturate(worths[unit->seat]);
    }
}

Num tactics_evaluate(State *state, int32_t seat) {
    Tactics *tactics = tactics_of(state);
    Num lead = 0;
    Num worths[SEAT_LIMIT] = {0};
    sum_worths_by_seat(tactics, worths);
    for (int32_t other = 0; other < state->seats.count; other++)
        lead = num_add(lead, num_mul(worths[other], side_weight(tactics, seat, other)));
    EACH(const TacticsGoal, goal, tactics_level(tactics)->goals) {
        const Num value = goal_value(tactics, goal);
        lead = num_add(lead, tactics_allied(tactics, seat, goal->seat) ? value : -value);
    }
    for (int32_t other = 0; other < state->seats.count; other++) {
        if (!(seats_in_play(&state->seats) & seat_bit(other))) continue;
        const Num value = tactics_seat_value(tactics, other);
        lead = num_add(lead, tactics_allied(tactics, seat, other) ? value : -value);
    }
    return lead;
}
