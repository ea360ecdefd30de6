// The three stages by which the lab plays a level well: the default bot's practice, the search for the best strategy,
// and each piece's worth by searching without it. Real time and turns each fill in a Solver.
#ifndef SAND_LAB_SEARCH_SOLVER_H
#define SAND_LAB_SEARCH_SOLVER_H
#include "lab/batch/level_run.h"
#include "lab/game_files.h"
#include "lab/stats/margin_range.h"

// Far from any seed that a report's figures are measured on. Each is odd, so that it begins a pair.
#define PRACTICE_SEED ((UINT64_C(1) << 52) + 1)
#define SEARCH_SEED ((UINT64_C(1) << 52) + (UINT64_C(1) << 40) + 1)

#define BEST_STRATEGY_ID "best"

// The best play that the search found for seat 0.
typedef struct BestPlay {
    // From Solver.search:
    const char *strategy; // an entry of `strategies` as JSON text, or NULL if nothing was searched
    const char *bot;      // who follows it; NULL is greedy
    Texts pieces;         // what it relies on
    uint64_t most_games;  // to measure it on, where games are costly and no number was asked for; 0 is any
    bool has_margin;
    ReportedMargin margin;
    // Then from level_search_play, on the report's own seeds:
    GameVersion version; // the game with the strategy in it
    Setup setup;
    Totals totals;
    uint64_t seed; // of a game to watch
} BestPlay;

// What a piece adds: the best play found with it, against the best found without it.
typedef struct SearchedWorth {
    const char *id;
    bool is_ratio;  // of margins; otherwise a difference of win rates
    Interval worth; // a ratio may be infinite
    uint64_t games;
    RatioBound bound; // of a ratio
} SearchedWorth;

typedef ARRAY(Text) PieceIds;

typedef struct LevelSearch {
    Lab *lab;
    Setup setup;   // of the typical games, after practice
    LevelRun *run; // those games, whose report takes the findings
    Arena arena;   // for all that a solver hands back; `failed` is checked after each stage
    BestPlay best;
    GameVersion edited; // for a finding whose game is of another version, such as one with another squad
    ARRAY(SearchedWorth) worths;
    PieceIds relied_on; // pieces of which no finding may say that they are weak, besides `best.pieces`
    PieceIds excused;   // others of which that may not be said, although no strategy is known to need them
    PieceIds left_out;  // pieces that a limit kept the search from trying
    uint32_t unweighed; // how many that the best play uses a limit kept from being weighed
    uint64_t strategies, games_tried; // how hard it tried
    void *own;                        // the solver's, from one stage to the next
} LevelSearch;

// Any member may be NULL. Each stops early, with SAND_OK, once the lab is interrupted.
typedef struct Solver {
    // Learns weights for some or all seats, in the arena. They may depend only on the setup's game and level, whose
    // bots are the default one.
    sand_result (*practise)(Lab *lab, const Setup *setup, Arena *arena, const BotWeights *weights[SEAT_LIMIT]);
    sand_result (*search)(LevelSearch *search);
    sand_result (*weigh)(LevelSearch *search); // after `best` has been played: worths, and findings
    void (*release)(LevelSearch *search);      // frees `own`
    // Writes, as an entry of `strategies`, what seat 0 did in a recording. SAND_ERROR_NOT_FOUND if it cannot tell.
    sand_result (*strategy_of)(struct sand_replay *replay, Problems *problems, JsonWriter *writer);
} Solver;

extern const Solver real_time_solver, turn_solver;
extern const Text DEFAULT_BOT;

// Gives the setup the weights that its default bots play by, practising unless the lab has already done so on that
// version of the level. Call it on every setup before it is played. They last until lab_forget_practice.
sand_result lab_practise(Lab *lab, Setup *setup);
void lab_forget_practice(Lab *lab);

// The last two stages, which add to the run's findings and take back those that the search disproves. The best
// strategy plays `games` from `seed`. Free the search either way, and not before the run's report has been used.
sand_result level_search_play(LevelSearch *search, Lab *lab, LevelRun *run, uint64_t seed, uint64_t games);
// The same, but only as far as playing the best strategy.
sand_result level_search_find(LevelSearch *search, Lab *lab, LevelRun *run, uint64_t seed, uint64_t games);
void level_search_skip(LevelRun *run); // takes back the findings that only a search can bear out
void level_search_write(const LevelSearch *search, JsonWriter *writer); // into an open object: "best" and "worth"
void level_search_free(LevelSearch *search);

void level_search_add_worth(LevelSearch *search, SearchedWorth worth); // unless nothing is known of it
void level_search_rely_on(LevelSearch *search, const char *id);
bool level_search_relies_on(const LevelSearch *search, const char *id);
void level_search_excuse(LevelSearch *search, const char *id);
bool level_search_excuses(const LevelSearch *search, const char *id); // or relies on it
// Notes a piece that was never tried, and excuses it. No finding may then say what the best play cannot do.
void level_search_leave_out(LevelSearch *search, const char *id);
bool finding_says_weak(const Finding *finding);

// Loads the setup's game again with other `strategies`, given as the JSON text of that section. `out` is the same
// setup in that version, with its script and practised weights. Close the version either way.
sand_result version_with_strategies(GameVersion *version, const Setup *setup, const char *strategies,
                                    Problems *problems, Setup *out);
sand_result version_with_edits(GameVersion *version, const Setup *setup, Texts edits, Problems *problems,
                               Setup *out); // the same

#endif
