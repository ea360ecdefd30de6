// How a game stands: health now and to come, and the way made towards each goal.
#include "rulesets/tactics/ai/knowledge.h"
#include "rulesets/tactics/ai/worth.h"
#include "rulesets/tactics/rules/goals.h"

#define COLLECTED NUM(10) // for each goal's counter, once it is all there

static Num unit_worth(Tactics *tactics, const Unit *unit) {
    // Whoever has goes can step off a harmful ground.
    const int32_t stay = unit->listed ? 1 : tactics_game(tactics)->rules.rounds_per_turn;
    const Num ground = int_min(tactics_hex_benefit(tactics, unit, unit->hex, TRIGGER_ROUND), 0) * stay;
    const Num health = int_max(unit->health + tactics_statuses_benefit(tactics, unit) + ground, 0);
    // A minion fades, so that its end comes as no loss.
    const int32_t fading = 2 * tactics_game(tactics)->rules.rounds_per_turn;
    const Num worth = health + tactics_presence(unit);
    return unit->lifetime && unit->lifetime < fading ? worth * unit->lifetime / fading : worth;
}

static Num side_worth(Tactics *tactics, int32_t seat) {
    Num worth = 0;
    EACH(const Id, id, tactics->actors[seat]) {
        const Unit *unit = tactics_unit(tactics, *id);
        if (unit) worth = num_add(worth, unit_worth(tactics, unit));
    }
    return worth;
}

// What is left to do, as a loss.
static Num goal_worth(Tactics *tactics, const Goal *goal) {
    Num left = 0;
    EACH(const StatChange, wanted, goal->collect) {
        const Num shortfall = tactics_shortfall(tactics, goal, wanted);
        left =
            num_add(left, int_scale(COLLECTED, shortfall, int_max(wanted->amount.constant, shortfall + 1), ROUND_DOWN));
    }
    if (!goal->destroy) return -left;
    EACH(const Unit, unit, tactics_units(tactics))
        if (unit->template == goal->destroy && unit->life == LIFE_ALIVE)
            left = num_add(left, unit_worth(tactics, unit));
    return -left;
}

Num tactics_evaluate(State *state, int32_t seat) {
    Tactics *tactics = tactics_of(state);
    Num lead = side_worth(tactics, 0);
    lead -= side_worth(tactics, 1);
    EACH(const Goal, goal, tactics_level(tactics)->goals) {
        const Num worth = goal_worth(tactics, goal);
        lead += goal->seat ? -worth : worth;
    }
    return num_saturate(seat ? -lead : lead);
}
