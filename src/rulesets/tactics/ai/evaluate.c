// How a game stands: health now and to come, and the way made towards each goal.
#include "rulesets/tactics/ai/estimate.h"
#include "rulesets/tactics/ai/knowledge.h"
#include "rulesets/tactics/rules/goals.h"

#define COLLECTED NUM(10) // for each goal's counter, once it is all there

static Num unit_value(Tactics *tactics, const TacticsUnit *unit) {
    // Whoever has goes can step off a harmful ground.
    const int32_t stay = unit->listed ? 1 : tactics_game(tactics)->rules.rounds_per_turn;
    const Num ground = int_min(tactics_hex_benefit(tactics, unit, unit->hex, TRIGGER_ROUND), 0) * stay;
    const Num health = int_max(unit->health + tactics_statuses_benefit(tactics, unit) + ground, 0);
    // A minion fades, so that its end comes as no loss.
    const int32_t fading = 2 * tactics_game(tactics)->rules.rounds_per_turn;
    const Num value = health + tactics_survival_value(unit);
    return unit->lifetime && unit->lifetime < fading ? value * unit->lifetime / fading : value;
}

static Num side_value(Tactics *tactics, int32_t seat) {
    Num value = 0;
    EACH(const Id, id, tactics->actors[seat]) {
        const TacticsUnit *unit = tactics_unit(tactics, *id);
        if (unit) value = num_add(value, unit_value(tactics, unit));
    }
    return value;
}

// What is left to do, as a loss.
static Num goal_value(Tactics *tactics, const TacticsGoal *goal) {
    Num left = 0;
    EACH(const StatChange, wanted, goal->collect) {
        const Num shortfall = tactics_shortfall(tactics, goal, wanted);
        left =
            num_add(left, int_scale(COLLECTED, shortfall, int_max(wanted->amount.constant, shortfall + 1), ROUND_DOWN));
    }
    if (!goal->destroy) return -left;
    EACH(const TacticsUnit, unit, tactics_units(tactics))
        if (unit->template == goal->destroy && unit->life == LIFE_ALIVE)
            left = num_add(left, unit_value(tactics, unit));
    return -left;
}

Num tactics_evaluate(State *state, int32_t seat) {
    Tactics *tactics = tactics_of(state);
    Num lead = side_value(tactics, 0);
    lead -= side_value(tactics, 1);
    EACH(const TacticsGoal, goal, tactics_level(tactics)->goals) {
        const Num value = goal_value(tactics, goal);
        lead += goal->seat ? -value : value;
    }
    return num_saturate(seat ? -lead : lead);
}
