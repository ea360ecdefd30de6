// What the lab knows of one ruleset: which events it follows, what it tallies, and what it concludes.
//
// Each game fills its own `notes`, on any thread or machine. They are then folded into the level's one `tally`, in
// seed order. Both start zeroed and are flat bytes with no pointers, as they are sent between machines and saved in
// checkpoints. Notes are cleared and copied for every game, so keep them small.
#ifndef SAND_LAB_ANALYSIS_H
#define SAND_LAB_ANALYSIS_H
#include "lab/report.h"
#include "lab/stats/claims.h"
#include "sim/state.h"

enum { MEASURE_LIMIT = 4, TABLE_LIMIT = 8, UNLISTED_LIMIT = 4, COURSE_LIMIT = 4 };

enum { GAME_REFUSAL_LIMIT = 4 };

// A script's command or a strategy's step that the rules refused in one game.
typedef struct Refusal {
    uint32_t place; // among the script's lines or the strategy's steps
    int8_t seat;    // whose strategy, or -1 for the script
    uint8_t reason; // 0 for none
    uint16_t times;
} Refusal;

typedef struct GameResult {
    uint64_t seed, hash;
    uint64_t commands; // a hash of those sent, in order, without their times
    int64_t steps;     // ticks, or accepted commands
    int64_t time;      // the last tick or turn
    Num score;
    Num seat_scores[SEAT_LIMIT]; // with `has_seat_scores`
    Num measures[MEASURE_LIMIT]; // see Analysis.measures
    int32_t outcome;             // as seat 0 sees it; never SAND_PLAYING
    int32_t seat_count;
    uint8_t results[SEAT_LIMIT]; // each seat's outcome; never SAND_PLAYING
    uint8_t sharers[SEAT_LIMIT]; // for each seat, how many teams share the win with it, its own included; 0 if it lost
    bool has_seat_scores;        // the content gives a `score`
    bool has_looped;             // its triggers went on without end
    sand_result error;           // the lab's own; an analysis sees no game that failed
    // Only of an arm that is watched:
    Word runaway; // the template that took it past a limit, or WORD_UNKNOWN. The rest is then of its first `steps`
    Refusal refusals[GAME_REFUSAL_LIMIT];
} GameResult;

static inline double win_share_of(const GameResult *result, int32_t seat) {
    return result->sharers[seat] ? 1.0 / result->sharers[seat] : 0;
}

typedef struct SeatTotals {
    double wins;    // the sum of its shares of the win
    Moments shares; // a mean for each group
    Moments score;  // the same; empty unless the content gives a `score`
} SeatTotals;

// Games that had the same commands and the same result.
typedef struct GameCourse {
    uint64_t hash, games, first_seed;
} GameCourse;

// The most that a game can end with, or 0 where that is not known.
typedef struct Ceilings {
    double score, measures[MEASURE_LIMIT];
} Ceilings;

// What the lab tallies, and reports, for every ruleset.
typedef struct Totals {
    uint64_t games, digest, steps;
    uint64_t outcomes[SAND_TIMEOUT + 1];
    uint64_t first_seeds[SAND_TIMEOUT + 1]; // of a game with each outcome that occurred
    uint64_t drawn, first_drawn_seed;       // games that any seat drew, other than by a loop of triggers
    Moments wins;                           // this and the rest have a mean for each group
    Moments draws, time, score;
    Moments measures[MEASURE_LIMIT];
    Ceilings ceilings;
    GameCourse courses[COURSE_LIMIT]; // the first few; one that most games take is all but sure to be among them
    int32_t seat_count;
    SeatTotals seats[SEAT_LIMIT];
} Totals;

// An analysis set up for one level. It is immutable after `prepare`, and shared between threads.
typedef struct Analyser {
    const Game *game;
    const Definition *level;
    Arena arena; // lives as long as the analyser; `failed` is checked after `prepare`
    const struct Analysis *analysis;
    bool has_equal_players; // one bot plays every seat, with no script
    // Set by `prepare`:
    const void *plan; // whatever it works out in advance
    size_t notes_size, tally_size;
    uint64_t event_kinds; // a bit for each kind that `on_events` wants
    bool wants_seconds;   // `each_second` is to be called
    bool paired;          // seeds 2k - 1 and 2k are alike, and form one SeedGroup
    bool endless;         // the level is played for its score, and cannot be won
    Ceilings ceilings;    // it is given the values that a game starts with, as most can only be lost
} Analyser;

// Games that count as one independent sample: a single game, or the two of a pair.
// A pair that the range of seeds cuts in half comes as one.
typedef struct SeedGroup {
    uint32_t count;
    const GameResult *results[2];
    const void *notes[2];
} SeedGroup;

// How one level came out.
typedef struct LevelTotals {
    const Definition *level;
    Totals totals;
    bool paired;
} LevelTotals;

struct Lab;
struct Setup;

typedef struct Analysis {
    const char *ruleset;
    // Numbers that Ruleset.get gives for a finished state: columns of the CSV, and metrics of a study.
    const char *measures[MEASURE_LIMIT];
    bool is_neutral[MEASURE_LIMIT]; // more of that measure is neither better nor worse
    bool describes_one_game;        // its series and tables are worth printing after `run`
    uint64_t idle_events; // a bit for each kind that names a piece without putting it to use, as drawing a card does
    Word breach_event;    // optional: its entity has cost seat 0 some of its health, other than by damage
    // Its own section, if any, whose definitions are used only where something names them.
    const char *named_section;
    // What `run` leaves to --json: entities in these zones, and these members of the state and of entities.
    const char *unlisted_zones[UNLISTED_LIMIT], *unlisted_members[UNLISTED_LIMIT];
    // What `report` may add, without values, so that goals can be checked before any game is played.
    const ReportFigure *figure;
    const ReportTable *tables[TABLE_LIMIT];

    void (*prepare)(Analyser *analyser);
    // Optional. The events of the set-up come next.
    void (*begin)(const Analyser *analyser, void *notes, State *state);
    // Events come in order, a few hundred at a time, so the state is already past them.
    void (*on_events)(const Analyser *analyser, void *notes, const Event *events, uint32_t count);
    // Optional: before each command is sent. The rules may yet refuse it.
    void (*on_command)(const Analyser *analyser, void *notes, State *state, const Command *command);
    // Optional, in real time: after each whole second of a playtest's game, once its events have been given.
    void (*each_second)(const Analyser *analyser, void *notes, State *state);
    void (*end)(const Analyser *analyser, void *notes, State *state); // optional
    void (*fold)(const Analyser *analyser, void *tally, const SeedGroup *group);
    // After at least one game. The lab itself reports outcomes, the win rate, length, score and the measures.
    void (*report)(const Analyser *analyser, const void *tally, const Totals *totals, Report *report);
    // Optional: plays games of its own, and writes the member "map" of the level's charts in the report's page.
    sand_result (*map_chart)(struct Lab *lab, const struct Setup *setup, uint64_t seed, uint64_t games,
                             JsonWriter *writer);
    // Optional: appends an edit that deals the seat something else in place of the piece. False if it is not dealt.
    bool (*edit_without)(const Game *game, const Definition *level, int32_t seat, Word piece, Buffer *out);
    // Optional, where one side is content: a copy of the level in which that side has this many times the health, for
    // margins. It can be played and not recorded. NULL if the arena fails.
    const Definition *(*scaled_level)(Arena *arena, const Definition *level, Num factor);
    const struct OfferRules *offers; // optional, in real time: with that, what practice and the search need
    // Optional: what only the levels together show.
    void (*conclude)(const Game *game, const LevelTotals *levels, uint32_t count, Report *report);
    const struct TurnHooks *turns; // optional: for the search in a game of turns; see lab/search/turns/hooks.h
    const struct DeckHooks *decks; // optional: for the search for decks; see lab/decks/pool.h
} Analysis;

// The build writes this list, of NAME_analysis for each folder src/rulesets/NAME/analysis. It ends with NULL.
extern const Analysis *const ruleset_analyses[];
extern const Analysis generic_analysis; // counts commands, pieces and events

const Analysis *analysis_of(const Ruleset *ruleset); // the generic one, unless the ruleset brings its own

// False if memory ran out; close it either way.
bool analyser_open(Analyser *analyser, const Game *game, const Definition *level);
void analyser_close(Analyser *analyser);
// Leaves only what a GameResult holds, which is faster. Returns the new, empty analysis, or NULL without memory.
Analysis *analyser_mute(Analyser *analyser);

// One game's way through an analysis: begin it, give it the events of its `event_kinds`, end it, and fold it with its
// group.
void analyser_begin(const Analyser *analyser, void *notes, State *state);
void analyser_take_events(const Analyser *analyser, void *notes, const Event *events, uint32_t count);
GameResult analyser_end(const Analyser *analyser, void *notes, State *state, int64_t steps); // undecided is a timeout
void analyser_fold(const Analyser *analyser, Totals *totals, void *tally, const SeedGroup *group);
void analyser_report(const Analyser *analyser, const Totals *totals, const void *tally, Report *report);

void edit_print_name(Buffer *out,
                     const char *id); // as a part of an edit's path or value, in quotes where it needs them

void report_never_won(const Totals *totals, Report *report);              // a finding, if seat 0 lost every game
Interval totals_win_rate(const Totals *totals, bool paired, double risk); // seat 0's outright wins
Interval totals_win_share(const Totals *totals, int32_t seat, bool paired, double risk);
Interval totals_score(const Totals *totals, double risk);
Interval totals_measure(const Totals *totals, int measure, double risk);

#endif
