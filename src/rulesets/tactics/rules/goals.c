// Goals and the outcome.
#include "rulesets/tactics/rules/goals.h"

Num tactics_shortfall(Tactics *tactics, const TacticsGoal *goal, const StatChange *wanted) {
    Firing firing = {.state = tactics_state(tactics), .seat = goal->seat};
    const Num amount = expression_value(&firing, &wanted->amount);
    return int_max(amount - counter_get(firing.state, seat_subject(goal->seat), wanted->name.word), 0);
}

bool tactics_goal_holds_apart_from_reach(Tactics *tactics, const TacticsGoal *goal) {
    const int64_t turns_over = tactics_state(tactics)->time - !tactics->turn_over;
    if (turns_over < goal->survive || tactics->goal_targets[goal - tactics_level(tactics)->goals.items]) return false;
    EACH(const StatChange, wanted, goal->collect)
        if (tactics_shortfall(tactics, goal, wanted)) return false;
    return true;
}

static bool is_reached(const Tactics *tactics, const TacticsGoal *goal) {
    if (!goal->has_reach) return true;
    const TacticsUnit *unit = tactics_subject_unit(tactics, hex_subject(hex_at(tactics_grid(tactics), goal->reach)));
    return unit && unit_is_actor(unit) && unit->seat == goal->seat;
}

void tactics_check_outcome(Tactics *tactics) {
    if (!tactics_playing(tactics)) return;
    const TacticsLevel *level = tactics_level(tactics);
    bool wins[SEAT_COUNT];
    for (int32_t seat = 0; seat < SEAT_COUNT; seat++)
        wins[seat] = level->has_actors[!seat] && !tactics->actor_counts[!seat];
    EACH(const TacticsGoal, goal, level->goals)
        wins[goal->seat] |= is_reached(tactics, goal) && tactics_goal_holds_apart_from_reach(tactics, goal);
    if (wins[0] && wins[1])
        state_decide(tactics_state(tactics), SAND_DRAW, 0);
    else if (wins[0] || wins[1])
        state_decide(tactics_state(tactics), wins[0] ? SAND_VICTORY : SAND_DEFEAT, 0);
}
