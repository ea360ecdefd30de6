// What each piece contributes: seat 0 plays the same seeds without it, and made to use it.
#ifndef SAND_LAB_STUDIES_PLAYTEST_ABLATION_H
#define SAND_LAB_STUDIES_PLAYTEST_ABLATION_H
#include "lab/search/solver.h"
#include "lab/stats/metric.h"

typedef enum PieceWorth {
    WORTH_HARMFUL,    // the bot does better without it
    WORTH_STRONG,     // the bot does worse without it
    WORTH_OVERLOOKED, // it helps when forced, or a better strategy relies on it: the fault is the bot's
    WORTH_WEAK,       // it hurts when forced
    WORTH_UNUSED,     // the bot never uses it, and forcing it shows nothing
    WORTH_UNCLEAR,
} PieceWorth;

typedef struct AblatedPiece {
    const char *id;
    double used, used_when_forced; // shares of the games
    Interval banned, forced;       // minus the ordinary game; all of them hold together at 95%
    PieceWorth worth;
    uint64_t seed;       // of a game that shows its worth, when played by:
    const char *setting; // "ban", "force" or NULL
    const char *edit;    // with a ban, what deals another card in its place; or NULL
    const char *twin;    // another piece with the very same rules, or NULL
    bool is_relied_on;   // by a better strategy, against what the bot's own games say
} AblatedPiece;

typedef struct Ablation {
    Arena arena;
    uint64_t games;
    Metric metric;
    const char *metric_reason; // why that is not the win rate, if it was chosen; see win_rate_stuck_reason
    double usual;              // the metric in the ordinary game
    double threshold;          // the least change that gets a verdict
    LIST(AblatedPiece) pieces; // those whose ban costs most come first
} Ablation;

// With no metric, it takes the win rate or, where that cannot move, the margin or else the score.
sand_result ablation_play(Ablation *ablation, Lab *lab, const LevelRun *run, const Metric *asked, uint64_t seed);
bool ablation_blames_a_piece(const Ablation *ablation); // as weak or harmful
// Turns the blame on the bot wherever the search relies on the piece, or on one of its line.
sand_result ablation_review(Ablation *ablation, const LevelSearch *search);
const char *worth_name(PieceWorth worth);

// The edit that deals the seat another card in place of this one. NULL if it is not dealt, or the arena fails.
const char *edit_without_piece(const Setup *setup, int32_t seat, Word word, Arena *arena);
int32_t seat_that_is_dealt(const Setup *setup, Word word, Arena *arena); // the first with such an edit, or -1
// The spec with one more setting. NULL if the arena fails.
const char *bot_spec_with(Arena *arena, const char *spec, const char *name, const char *value);
// The setup's bots, one for each seat, with another in seat 0. Empty if the arena fails.
Texts bots_with_first(Arena *arena, const Setup *setup, const char *first);

#endif
