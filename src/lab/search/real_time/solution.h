// The best play that the search finds on a real-time level, with all of its pieces or without some.
#ifndef SAND_LAB_SEARCH_REAL_TIME_SOLUTION_H
#define SAND_LAB_SEARCH_REAL_TIME_SOLUTION_H
#include "lab/search/real_time/margin.h"
#include "lab/search/real_time/orders/openings.h"

static inline OfferSet offer_set_of(OfferNumber first, OfferNumber second) {
    OfferSet set = {0};
    offer_set_put(&set, first, true);
    offer_set_put(&set, second, true);
    return set;
}

typedef struct Solution {
    OfferSet excluded;
    BuildOrder order;
    Margin margin;
    uint32_t uses[CATALOGUE_LIMIT]; // in GAMES_COUNTED games, under the first offer of each piece but a rank
    bool is_thorough;               // it was searched for in full, and not just put together from another
} Solution;

enum { RIVAL_LIMIT = 12, GAMES_COUNTED = 2 };

// The best play without one of the lines or orders that the best of all uses.
typedef struct Rival {
    OfferNumber offer;
    Solution without;
} Rival;

typedef struct LevelSolving {
    LevelTrials trials;
    OpeningPlan openings;
    double plain_margin; // roughly, of the bot with no strategy
    uint32_t seeds;      // of a thorough margin: fewer where games are costly
    Solution best;
    Rival rivals[RIVAL_LIMIT]; // each from a quick look
    uint32_t rival_count;
    uint32_t surplus_rivals; // those that there was no room for
    sand_result result;      // the first error, after which every function here does nothing
} LevelSolving;

static inline bool solving_is_stopped(const LevelSolving *solving) {
    return solving->result < 0 || solving->trials.lab->interrupted;
}

// Finds `best` and its rivals. Close it either way.
void solving_open(LevelSolving *solving, Lab *lab, const Setup *setup);
void solving_close(LevelSolving *solving);

void solving_look_at_rivals(LevelSolving *solving); // again, once `best` has been replaced

// A quick look: the best play with something else in place of these pieces, and of any that it already does without.
// `known` is NULL or one more to begin from.
Solution solve_quickly_without(LevelSolving *solving, OfferSet excluded, const Solution *known);
void solve_thoroughly(LevelSolving *solving, Solution *solution); // searches on from a quick one
// Whether some play that leans on this piece does about as well as that solution.
bool solving_can_rely_on(LevelSolving *solving, OfferNumber offer, const Solution *best);
// Whether the solution is much the same as playing that line and no other.
bool solving_line_suffices(LevelSolving *solving, OfferNumber line, const Solution *solution);
// From here on, margins are of the endgame alone, and `best` is the best play for that. The waves before it have `room`
// times the best margin. False unless the best play, or one that saves for one of the tiers, then beats an endgame with
// `lead` times that margin.
bool solving_turn_to_endgame(LevelSolving *solving, const OfferList *tiers, double room, double lead);
// Of the ranks of an ability, or the tiers of a path, the one that adds most to the best play. The first is 0.
uint32_t solving_strongest_rank(LevelSolving *solving, OfferNumber offer);
OfferNumber solution_main_line(const Catalogue *catalogue, const Solution *solution); // or NO_OFFER

#endif
