// Experiments on one level of turns: what its pieces are, and how a candidate does for one seat.
//
// Where seat 0 faces content, a trial finds the factor on enemy health at which that seed turns from won to lost, and
// its score is the logarithm of that to base 2. Elsewhere the score is the seat's share of the win.
#ifndef SAND_LAB_SEARCH_TURNS_BENCH_H
#define SAND_LAB_SEARCH_TURNS_BENCH_H
#include "bots/turns/strategy/pieces.h"
#include "lab/search/optimiser.h"
#include "lab/search/solver.h"
#include "lab/search/turns/candidate.h"

#include <string.h>

// Work is counted in commands sent and tried, weighted so that a unit takes about a microsecond. It is the same on
// every machine.
#define WORK_MILLISECONDS(count) ((uint64_t)(count)*1000)

enum { MARGIN_OCTAVES = 4, MOST_TURN_MARGIN = 1 << MARGIN_OCTAVES }; // margins are found from 1/16 to 16

// What a few games showed of one piece, for one seat.
typedef struct PieceFacts {
    uint32_t chances, uses; // goes in which it could be played, and was
    uint32_t offers;
    uint32_t picks, passes_over; // times that it was played before another card that could have been, and after
    Word holder;
    bool deals_damage, is_shop;
    bool is_asked_for; // it was an answer to a question, as one to discard
    bool is_on_sale;   // where every seat can see who buys it
    bool is_inflicted; // a rival gave it one, so it is not meant to be wanted
    bool is_aimed, is_in_play_all;
    bool is_essential; // without it the seat cannot beat even rivals who only pass; known only to the search
    bool is_tried;     // a climb has tried playing it first
} PieceFacts;

typedef struct SurveyTotals {
    uint64_t games, work, turns;
    double score; // the sum of the sizes of seat 0's lead
} SurveyTotals;

typedef LIST(const TurnCandidate *) RivalList;

typedef struct TurnBench {
    Lab *lab;
    Setup setup;
    const TurnHooks *hooks;
    int32_t seat_count;
    SeatMask teams[SEAT_LIMIT];
    bool is_paired;
    bool faces_content; // seat 0's enemies are no players like itself
    bool has_margin;    // and its trials find margins. Those of a run do so only while that is asked for
    uint32_t margin_games;
    bool checks_ends; // a seed that wins or loses all of those also plays the end of the range, for a reported margin
    int32_t seat;     // whom candidates play for
    // If there are any, each trial's rivals follow the next of these, and not their habits.
    RivalList rivals;
    const struct ShoppingMenu *menu;
    WordList gifts;

    SurveyTotals survey;
    PieceFacts *facts; // by seat and then word
    WordList words;    // of every piece that some seat met, in the order of their names

    Optimiser optimiser;
    double game_work; // what a game has lately cost
    uint64_t next_seed;
    Arena arena;
} TurnBench;

// Plays the few games of the survey, from that seed on. Close it either way, and do not move it.
sand_result bench_open(TurnBench *bench, Lab *lab, const Setup *setup, const char *label, uint64_t seed);
// The same with no survey, for trials that need to know nothing of the pieces.
sand_result bench_open_bare(TurnBench *bench, Lab *lab, const Setup *setup, const char *label, uint64_t seed);
sand_result bench_close(TurnBench *bench); // gives the first error
bool bench_is_stopped(const TurnBench *bench);
void bench_fail(TurnBench *bench, sand_result result); // keeps the first error, and ignores success
sand_result bench_survey(TurnBench *bench);

static inline const PieceFacts *bench_facts(const TurnBench *bench, int32_t seat, Word piece) {
    return &bench->facts[(size_t)seat * bench->setup.game->words.entries.count + piece];
}

static inline const char *bench_id(const TurnBench *bench, Word piece) {
    return words_text(&bench->setup.game->words, piece);
}

// For sorting pieces by id.
static inline bool bench_id_is_first(const void *first, const void *second, void *bench) {
    return strcmp(bench_id(bench, *(const Word *)first), bench_id(bench, *(const Word *)second)) < 0;
}

bool bench_is_dealt(const TurnBench *bench, Word piece);                    // to its seat
bool bench_seats_alike(const TurnBench *bench, int32_t one, int32_t other); // they met much the same pieces
SeatMask bench_rivals_alike(const TurnBench *bench); // those of its seat's enemies who are players with its pieces
void bench_take_seat(TurnBench *bench, int32_t seat);

static inline bool bench_scores_margins(const TurnBench *bench) {
    return bench->has_margin && bench->seat == 0;
}

uint32_t bench_games_in_trial(const TurnBench *bench);
// How many trials that much work pays for, within bounds that are given in games.
uint32_t bench_affords(const TurnBench *bench, uint64_t work, uint32_t fewest_games, uint32_t most_games);
void bench_fresh_seeds(TurnBench *bench); // later trials have nothing in common with earlier ones
uint64_t bench_take_seeds(TurnBench *bench);
uint64_t bench_seed_of_trial(const TurnBench *bench, uint32_t trial);

// These give NULL, or nothing, once the bench has stopped.
const Contender *bench_play(TurnBench *bench, const TurnCandidate *candidate, uint32_t trials);
Moments bench_lead(TurnBench *bench, const TurnCandidate *first, const TurnCandidate *second, uint32_t trials);
// Whether most of its first trials, of so many games each, won or lost every game in looking for the margin.
MarginSide side_of_trials(const Contender *played, uint32_t trials, uint32_t games);
// Of the ratio of margins that bench_lead has just measured.
RatioBound bench_lead_bound(TurnBench *bench, const TurnCandidate *first, const TurnCandidate *second, uint32_t trials);
double lead_error(const Moments *lead); // the standard error of its mean
// Whether it is far past the threshold, and only too few trials keep its interval from being so.
bool lead_needs_more_trials(const Moments *lead, double threshold, double risk);

// For those who play games of their own with a driver: one move, and the work that it took. 1 after a move, 0 at the
// end of the game or of the work allowed for one, or an error other than a limit of the engine's.
typedef struct MeteredGame {
    Driver *driver;
    const TurnHooks *hooks;
    uint64_t work;
} MeteredGame;

sand_result metered_plan(MeteredGame *game, Move *move);
sand_result metered_make(MeteredGame *game, const Move *move);
uint64_t work_of_thinking(State *state, const TurnBot *thinker); // in its latest look
double lead_of_seat(State *state, int32_t seat);                 // in the game's own score, over its best rival

// The notes of a trial that finds no margin.
enum { NOTE_FIRST_SCORE, NOTE_TURNS };

bool bench_play_trial(void *opened, const void *candidate, uint64_t seed, Trial *trial); // for its optimiser
Word bench_gift(const TurnBench *bench, uint64_t seed, uint32_t index);

static inline uint32_t bench_rival_of(const TurnBench *bench, uint64_t seed) {
    return bench->rivals.count ? (uint32_t)(seed / 2 % bench->rivals.count) : 0;
}

// A worker for a job of such games: it opens a driver for the bench that is its context.
typedef struct BenchWorker {
    const TurnBench *bench;
    Driver driver;
    Commands legal;
    TurnBot tester;
    StrategyRoom rooms[SEAT_LIMIT];
} BenchWorker;

void *bench_worker_open(void *context);
void bench_worker_close(void *opened);
uint64_t bench_job_key(const TurnBench *bench, const char *name, uint64_t seed, uint64_t count);

#endif
