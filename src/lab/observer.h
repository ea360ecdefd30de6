// What the lab knows of one ruleset: which events it hears, what it tallies, and what it concludes.
//
// Each game fills its own `notes`, on any thread or machine. They are then folded into the level's one `tally`, in
// seed order. Both start zeroed and are flat bytes with no pointers, as they are sent between machines and saved in
// checkpoints. Notes are cleared and copied for every game, so keep them small.
#ifndef SAND_LAB_OBSERVER_H
#define SAND_LAB_OBSERVER_H
#include "lab/report.h"
#include "sim/state.h"

enum { MEASURE_LIMIT = 4, TABLE_LIMIT = 3 };

typedef struct GameResult {
    uint64_t seed, hash;
    int64_t steps; // ticks, or accepted commands
    int64_t time;  // the last tick or turn
    Num score;
    Num measures[MEASURE_LIMIT]; // see Observer.measures
    int32_t outcome;             // as seat 0 sees it; never SAND_PLAYING
    sand_result error;           // the lab's own; an observer sees no game that failed
} GameResult;

// What the lab tallies, and reports, for every ruleset.
typedef struct Totals {
    uint64_t games, digest, steps;
    uint64_t outcomes[SAND_TIMEOUT + 1];
    uint64_t first_seeds[SAND_TIMEOUT + 1]; // of a game with each outcome that occurred
    Moments wins;                           // this and the rest have a mean for each unit
    Moments time, score;
    Moments measures[MEASURE_LIMIT];
} Totals;

// An observer set up for one level. It is immutable after `prepare`, and shared between threads.
typedef struct Watch {
    const Game *game;
    const Definition *level;
    Arena arena; // lives as long as the watch; `failed` is checked after `prepare`
    const struct Observer *observer;
    // Set by `prepare`:
    const void *plan; // whatever it works out in advance
    size_t notes_size, tally_size;
    uint64_t heard; // a bit for each kind of event
    bool paired;    // seeds 2k - 1 and 2k are one statistical unit
    bool endless;   // the level is played for its score, and cannot be won
} Watch;

// The games of one unit: one, or the two of a pair. A pair that the range of seeds cuts in half comes as one.
typedef struct Unit {
    uint32_t count;
    const GameResult *results[2];
    const void *notes[2];
} Unit;

// How one level came out.
typedef struct LevelTotals {
    const Definition *level;
    Totals totals;
    bool paired;
} LevelTotals;

typedef struct Observer {
    const char *ruleset;
    // Numbers that Ruleset.get gives for a finished state: columns of the CSV, and names for --metric.
    const char *measures[MEASURE_LIMIT];
    bool is_neutral[MEASURE_LIMIT]; // more of that measure is neither better nor worse
    bool describes_one_game;        // its series and tables are worth printing after `run`
    // What `report` may add, without values, so that goals can be checked before any game is played.
    const Figure *figure;
    const Table *tables[TABLE_LIMIT];

    void (*prepare)(Watch *watch);
    void (*begin)(const Watch *watch, void *notes, State *state); // optional; the events of the set-up are heard next
    // Events come in order, a few hundred at a time, so the state is already past them.
    void (*hear)(const Watch *watch, void *notes, const Event *events, uint32_t count);
    void (*overhear)(const Watch *watch, void *notes, State *state,
                     const Command *command);                   // optional: before it is sent
    void (*end)(const Watch *watch, void *notes, State *state); // optional
    void (*fold)(const Watch *watch, void *tally, const Unit *unit);
    // After at least one game. The lab itself reports outcomes, the win rate, length, score and the measures.
    void (*report)(const Watch *watch, const void *tally, const Totals *totals, Report *report);
    // Optional: what only the levels together show.
    void (*conclude)(const Game *game, const LevelTotals *levels, uint32_t count, Report *report);
} Observer;

extern const Observer cards_observer, defense_observer, tactics_observer;

const Observer *observer_of(const Ruleset *ruleset); // an empty one if it has no row in observers.c

// False if memory ran out; close it either way.
bool watch_open(Watch *watch, const Game *game, const Definition *level);
void watch_close(Watch *watch);
// Leaves only what a GameResult holds, which is faster. Returns the new, empty observer, or NULL without memory.
Observer *watch_mute(Watch *watch);

// One game's way through an observer: begin it, let it hear its events, end it, and fold it with its unit.
void watch_begin(const Watch *watch, void *notes, State *state);
void watch_hear(const Watch *watch, void *notes, const Event *events, uint32_t count); // only kinds in `heard`
GameResult watch_end(const Watch *watch, void *notes, State *state, int64_t steps);    // undecided is a timeout
void watch_fold(const Watch *watch, Totals *totals, void *tally, const Unit *unit);
void watch_report(const Watch *watch, const Totals *totals, const void *tally, Report *report);

void report_never_won(const Totals *totals, Report *report); // a finding, if seat 0 lost every game
Interval totals_win_rate(const Totals *totals, bool paired, double risk);

#endif
