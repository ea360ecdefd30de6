// What each piece contributes: seat 0 plays the same seeds without it, and made to use it.
#ifndef SAND_LAB_STUDIES_PLAYTEST_ABLATION_H
#define SAND_LAB_STUDIES_PLAYTEST_ABLATION_H
#include "lab/batch/batch.h"
#include "lab/stats/metric.h"

typedef enum PieceWorth {
    WORTH_HARMFUL,    // the bot does better without it
    WORTH_STRONG,     // the bot does worse without it
    WORTH_OVERLOOKED, // it helps when forced: the fault is the bot's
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
} AblatedPiece;

typedef struct Ablation {
    Arena arena;
    uint64_t games;
    LIST(AblatedPiece) pieces; // those whose ban costs most come first
} Ablation;

sand_result ablation_play(Ablation *ablation, Lab *lab, Setup setup, Metric metric, uint64_t seed, uint64_t games);
const char *worth_name(PieceWorth worth);

// The spec with one more setting. NULL if the arena fails.
const char *bot_spec_with(Arena *arena, const char *spec, const char *name, const char *value);
// The setup's bots, one for each seat, with another in seat 0. Empty if the arena fails.
Texts bots_with_first(Arena *arena, const Setup *setup, const char *first);

#endif
