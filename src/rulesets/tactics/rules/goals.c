// Goals and the outcome.
#include "rulesets/tactics/rules/goals.h"

#include "rulesets/tactics/rules/units.h"

Num tactics_shortfall(Tactics *tactics, const TacticsGoal *goal, const StatChange *wanted) {
    Firing firing = {.state = tactics_state(tactics), .seat = goal->seat};
    const Num amount = expression_value(&firing, &wanted->amount);
    firing.self = seat_subject(goal->seat);
    return int_max(amount - stat_name_value(&firing, &wanted->name), 0);
}

bool tactics_goal_holds_apart_from_reach(Tactics *tactics, const TacticsGoal *goal) {
    const int64_t turns_over = tactics_state(tactics)->time - (tactics->turn_over ? 0 : 1);
    if (turns_over < goal->survive || tactics->goal_targets[goal - tactics_level(tactics)->goals.items]) return false;
    EACH(const StatChange, wanted, goal->collect)
        if (tactics_shortfall(tactics, goal, wanted)) return false;
    return true;
}

static bool goal_tile_is_held(const Tactics *tactics, const TacticsGoal *goal) {
    if (!goal->has_reach) return true;
    const TacticsUnit *unit = tactics_subject_unit(tactics, tile_subject(tile_at(tactics_grid(tactics), goal->reach)));
    return unit && unit_is_actor(unit) && unit->seat == goal->seat;
}

static bool goal_is_met(Firing *firing, const void *argument) {
    Tactics *tactics = tactics_of(firing->state);
    return goal_tile_is_held(tactics, argument) && tactics_goal_holds_apart_from_reach(tactics, argument);
}

const Term tactics_goal_term = {"goal", .test = goal_is_met};

// The seats still in play that began with actors and have none left.
static SeatMask beaten_seats(const Tactics *tactics) {
    SeatMask beaten = 0;
    for (int32_t seat = 0; seat < tactics_seats(tactics)->count; seat++)
        if (!tactics->actor_counts[seat]) beaten |= seat_bit(seat);
    return beaten & tactics_level(tactics)->seats_with_actors & seats_in_play(tactics_seats(tactics));
}

// The seats whose every enemy has just been beaten.
static SeatMask last_seats_standing(const Seats *seats, SeatMask beaten) {
    SeatMask standing = 0;
    for (int32_t seat = 0; seat < seats->count; seat++) {
        const SeatMask enemies = seats_against(seats, seat);
        if (enemies && !(enemies & ~beaten)) standing |= seat_bit(seat);
    }
    return standing & seats_in_play(seats);
}

static void kill_actors_of(Tactics *tactics, SeatMask seats) {
    // A death may drop loot, which adds no actor.
    EACH(const Id, id, tactics->actors) {
        const TacticsUnit *unit = tactics_unit(tactics, *id);
        if (unit && (seats & seat_bit(unit->seat))) tactics_kill(tactics, *id, 0);
    }
}

void tactics_check_outcome(Tactics *tactics) {
    if (!tactics_playing(tactics)) return;
    State *state = tactics_state(tactics);
    const SeatMask beaten = beaten_seats(tactics);
    Verdict verdict = endings_judge(state);
    verdict.winners &= seats_in_play(&state->seats) & ~verdict.losers;
    // A seat that wins as its last actor dies draws with the enemy that has beaten it.
    if (verdict.winners)
        verdict.winners |= last_seats_standing(&state->seats, beaten);
    else
        verdict.losers |= beaten;
    if (!verdict.winners && !verdict.losers && !verdict.by_score) return;
    verdict_apply(state, verdict, 0);
    if (tactics_playing(tactics)) kill_actors_of(tactics, verdict.losers);
}
