// Rollback. A match keeps two states: the confirmed one, which steps only on input that is final, and the present
// one, which guesses that a silent seat sent nothing and is played again from the confirmed one when that was wrong.
#ifndef SAND_ENGINE_ROLLBACK_MATCH_H
#define SAND_ENGINE_ROLLBACK_MATCH_H
#include "sim/state.h"

// Counts one tick's events that a player could not tell apart: how many the host has been given, and how many the
// latest simulation of that tick has made.
typedef struct EventTally {
    uint64_t key;
    uint32_t announced, seen;
} EventTally;

// What is known of one tick that is not yet confirmed.
typedef struct MatchFrame {
    uint32_t final;         // a bit for each seat whose input has come
    Commands commands;      // final or guessed
    ARRAY(Event) announced; // the predicted events that the host has been given
    ARRAY(EventTally) tallies;
    uint64_t their_hash; // a peer's hash of the state after this tick, if it arrived early
    bool has_their_hash;
} MatchFrame;

typedef struct sand_match {
    const Game *game;
    uint32_t seats, window, history, frame_count;
    State *confirmed, *present;
    int64_t first_tick, confirmed_tick, tick;
    int64_t left_at[SAND_SEAT_LIMIT]; // the tick from which a seat sends nothing more
    int64_t desync_tick;              // or -1
    uint32_t rewinds;
    bool mistaken; // the present was played on input that has since changed
    sand_result error;
    MatchFrame *frames; // a ring, by tick
    struct MatchPast {
        State *state;
        Commands commands; // those that led to it
    } * past;              // a ring, by tick: the latest confirmed states
    ARRAY(Event) events;
} Match;

static inline MatchFrame *match_frame(const Match *match, int64_t tick) {
    return &match->frames[tick % match->frame_count];
}

static inline int64_t match_oldest(const Match *match) {
    return int_max(match->first_tick, match->confirmed_tick - match->history + 1);
}

// NULL unless that tick is confirmed and still kept.
static inline struct MatchPast *match_past(const Match *match, int64_t tick) {
    return tick >= match_oldest(match) && tick <= match->confirmed_tick ? &match->past[tick % match->history] : NULL;
}

// Each takes the events of one tick from a state, and gives the host those that it has not had yet.
void match_announce_predicted(Match *match, MatchFrame *frame);
void match_announce_confirmed(Match *match, MatchFrame *frame);

void match_note_desync(Match *match, int64_t tick);

#endif
