// What the two stages of weighing a real-time level's pieces share: worth.c, and then hidden_faults.c.
#ifndef SAND_LAB_SEARCH_REAL_TIME_WEIGHING_H
#define SAND_LAB_SEARCH_REAL_TIME_WEIGHING_H
#include "lab/search/real_time/solution.h"
#include "lab/search/solver.h"

enum { TIERS_TRIED = 4 };

typedef struct WeighedPiece {
    OfferNumber offer;
    Solution without;
    Interval ratio;
    bool is_judged, is_dominant;
    bool is_partner; // it is strong only beside a stronger piece
} WeighedPiece;

typedef struct Weighing {
    LevelSolving *solving;
    LevelSearch *search;
    const Catalogue *catalogue;
    WeighedPiece pieces[RIVAL_LIMIT]; // the most valuable first
    uint32_t count;
    Solution *mended;   // the best play without what was last found to be broken; at first, the best of all
    uint32_t suspects;  // of those, how many it has searched without in full
    double least_ratio; // for a piece to be dominant
    uint64_t budget;    // the steps of the trials at which it looks no further than the first suspect
} Weighing;

static inline bool can_look_further(const Weighing *weighing) {
    return weighing->solving->trials.steps < weighing->budget;
}

Interval ratio_to_best(const Weighing *weighing, const Solution *without);
RatioBound bound_of_ratio_to_best(const Weighing *weighing, const Solution *without);
// Whether the best play leads by that ratio, even after a thorough search for the other.
bool proves_dominant(const Weighing *weighing, Solution *without, double ratio);
void weigh_rivals(Weighing *weighing); // fills in `pieces` from the solving's rivals, and judges each
bool is_one_of_several_branches(const Catalogue *catalogue, OfferNumber offer);

// Comes last, as it leaves the solving with another best play.
void judge_hidden_faults(const Weighing *weighing);

#endif
