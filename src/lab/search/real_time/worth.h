// What each piece of a real-time level adds, and the findings that follow from it.
#ifndef SAND_LAB_SEARCH_REAL_TIME_WORTH_H
#define SAND_LAB_SEARCH_REAL_TIME_WORTH_H
#include "lab/search/real_time/solution.h"
#include "lab/search/solver.h"

void weigh_pieces(LevelSolving *solving, LevelSearch *search); // as Solver.weigh

// One piece's worth, by a whole search with it and another without. `out` has no games if the level does not offer it.
sand_result lab_piece_worth(Lab *lab, const Setup *setup, const char *id, SearchedWorth *out);

#endif
