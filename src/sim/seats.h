// Seats, their teams and each seat's result. A team wins or loses as one, even if some of its seats are out.
#ifndef SAND_SIM_SEATS_H
#define SAND_SIM_SEATS_H
#include "base/loader.h"
#include "sim/vocabulary.h"

enum { SEAT_LIMIT = 4 };

typedef uint32_t SeatMask; // a bit for each seat

static inline SeatMask seat_bit(int32_t seat) {
    return (SeatMask)1 << seat;
}

// A level's `teams: [[0, 2], [1, 3]]`. A seat that is in none is a team by itself.
typedef LIST(int32_t) TeamSeats;
typedef LIST(TeamSeats) Teams;

extern const Field team_field;
// {"teams", TEAMS, AT(Level, teams), TEAMS_HELP}
#define TEAMS FIELD_LIST, .item = &team_field
#define TEAMS_HELP "Lists of seats that win or lose together. Any other seat plays for itself."

// Reports a seat that the level does not have, or that is in two teams. `where` is the level's `teams`.
bool teams_check(Loader *loader, const Json *where, const Teams *teams, int32_t seat_count);

// Part of every state.
typedef struct Seats {
    // From the level:
    int32_t count;
    uint8_t teams[SEAT_LIMIT]; // for each seat, the SeatMask of its team, itself included
    // From play:
    uint8_t out;                 // the SeatMask of those eliminated while the game went on
    uint8_t results[SEAT_LIMIT]; // SAND_PLAYING for all until the game ends
} Seats;

static inline SeatMask seats_all(const Seats *seats) {
    return seat_bit(seats->count) - 1;
}

static inline SeatMask seats_in_play(const Seats *seats) {
    return seats_all(seats) & ~(SeatMask)seats->out;
}

// The seats of the other teams that are still in play.
static inline SeatMask seats_against(const Seats *seats, int32_t seat) {
    return seats_in_play(seats) & ~(SeatMask)seats->teams[seat];
}

// Both must be seats of the level. A seat is its own ally.
static inline bool seats_allied(const Seats *seats, int32_t first, int32_t second) {
    return seats->teams[first] & seat_bit(second);
}

// The first of `among` that follows a seat in turn order, which may be that seat again. -1 if `among` is empty.
static inline int32_t seat_after(int32_t seat, SeatMask among) {
    for (int32_t step = 1; step <= SEAT_LIMIT; step++) {
        const int32_t next = (seat + step) % SEAT_LIMIT;
        if (among & seat_bit(next)) return next;
    }
    return -1;
}

// Fills in the count and the teams from the state's level, with every seat in play.
void state_seat(State *state);

// Each of these does nothing once the game has ended. `value` goes into the victory event.

// Ends the game. If the winners are all of one team it wins, and if they are of several those draw. The rest lose.
void state_finish(State *state, SeatMask winners, Num value);
// Takes seats out of play, all at once. The game ends when no team is left, or only one of several: that one wins, and
// teams that went out last and together draw.
void state_eliminate(State *state, SeatMask seats);
// Ends the game with seat 0's outcome. Every other team gets the opposite of a victory or a defeat, and shares a draw
// or a timeout unless it is out already.
void state_decide(State *state, int32_t outcome, Num value);

// The results that state_decide gives, without its events.
void seats_derive_results(Seats *seats, int32_t outcome);

#endif
