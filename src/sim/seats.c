// Teams as content, and the ways in which a game ends.
#include "sim/state.h"

#include <assert.h>

const Field team_field = {
    .type = FIELD_LIST, .size = sizeof(TeamSeats), ITEMS(int32_t, FIELD_INT, .max = SEAT_LIMIT - 1)};

bool teams_check(Loader *loader, const Json *where, const Teams *teams, int32_t seat_count) {
    SeatMask listed = 0;
    for (uint32_t i = 0; i < teams->count; i++) {
        const Json *team = json_item(where, i);
        EACH(const int32_t, seat, teams->items[i]) {
            if (*seat >= seat_count)
                return problem_error(loader->problems, team, "unknown_seat", "the level's seats are 0 to %d, not %d",
                                     (int)seat_count - 1, (int)*seat);
            if (listed & seat_bit(*seat))
                return problem_error(loader->problems, team, "repeated", "seat %d is listed twice", (int)*seat);
            listed |= seat_bit(*seat);
        }
        if (teams->items[i].count < 2)
            problem_warning(loader->problems, team, "no_effect",
                            "a team needs two seats or more, as in `teams: [[0, 2], [1, 3]]`");
    }
    return true;
}

void state_seat(State *state) {
    const Ruleset *ruleset = state->game->ruleset;
    Seats *seats = &state->seats;
    *seats = (Seats){.count = ruleset->seat_count(state)};
    assert(seats->count >= 1 && seats->count <= SEAT_LIMIT);
    for (int32_t seat = 0; seat < seats->count; seat++)
        seats->teams[seat] = (uint8_t)(ruleset->real_time ? seats_all(seats) : seat_bit(seat));
    if (!ruleset->teams) return;
    EACH(const TeamSeats, team, *ruleset->teams(state)) {
        SeatMask members = 0;
        EACH(const int32_t, seat, *team) members |= seat_bit(*seat);
        EACH(const int32_t, seat, *team) seats->teams[*seat] = (uint8_t)members;
    }
}

// These seats and their allies.
static SeatMask seats_with_allies(const Seats *seats, SeatMask some) {
    SeatMask all = 0;
    for (int32_t seat = 0; seat < seats->count; seat++)
        if (some & seat_bit(seat)) all |= seats->teams[seat];
    return all;
}

static bool seats_are_one_team(const Seats *seats, SeatMask some) {
    return some && !(some & ~(SeatMask)seats->teams[seat_after(SEAT_LIMIT - 1, some)]);
}

// These seats' teams get the result, and the others lose.
static void seats_award(Seats *seats, SeatMask some, int32_t result) {
    const SeatMask awarded = seats_with_allies(seats, some);
    for (int32_t seat = 0; seat < SEAT_LIMIT; seat++)
        if (seat < seats->count) seats->results[seat] = (uint8_t)(awarded & seat_bit(seat) ? result : SAND_DEFEAT);
}

void seats_derive_results(Seats *seats, int32_t outcome) {
    assert(outcome != SAND_PLAYING);
    if (outcome == SAND_VICTORY) {
        seats_award(seats, seat_bit(0), SAND_VICTORY);
    } else if (outcome == SAND_DEFEAT) {
        const SeatMask others = seats_against(seats, 0);
        seats_award(seats, others, seats_are_one_team(seats, others) ? SAND_VICTORY : SAND_DRAW);
    } else {
        seats_award(seats, seats_in_play(seats), outcome);
    }
}

static void announce_results(State *state, Num value) {
    state->outcome = state->seats.results[0];
    const uint32_t flags = value ? SAND_HAS_VALUE : 0;
    if (state->outcome == SAND_VICTORY)
        state_emit(state, (Event){.kind = EVENT_VICTORY, .flags = flags, .value = value});
    if (state->outcome == SAND_DEFEAT) state_emit(state, (Event){.kind = EVENT_DEFEAT});
}

void state_decide(State *state, int32_t outcome, Num value) {
    if (state->outcome != SAND_PLAYING) return;
    seats_derive_results(&state->seats, outcome);
    announce_results(state, value);
}

void state_finish(State *state, SeatMask winners, Num value) {
    if (state->outcome != SAND_PLAYING) return;
    Seats *seats = &state->seats;
    assert(!(winners & ~seats_all(seats)));
    seats_award(seats, winners, seats_are_one_team(seats, winners) ? SAND_VICTORY : SAND_DRAW);
    announce_results(state, value);
}

void state_eliminate(State *state, SeatMask seats) {
    Seats *all = &state->seats;
    const SeatMask before = seats_in_play(all), left = before & ~seats;
    if (state->outcome != SAND_PLAYING || left == before) return;
    const bool cooperative = seats_are_one_team(all, seats_all(all));
    if (!left) {
        state_finish(state, cooperative ? 0 : before, 0);
    } else if (!cooperative && seats_are_one_team(all, left)) {
        state_finish(state, left, 0);
    } else {
        all->out |= (uint8_t)(before & seats);
        for (int32_t seat = 0; seat < all->count; seat++)
            if (before & seats & seat_bit(seat))
                state_emit(state, (Event){.kind = EVENT_ELIMINATED, .flags = SAND_HAS_SEAT, .seat = seat});
    }
}
