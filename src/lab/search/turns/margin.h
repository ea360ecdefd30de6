// The margin of a level of turns, for the studies that compare versions.
#ifndef SAND_LAB_SEARCH_TURNS_MARGIN_H
#define SAND_LAB_SEARCH_TURNS_MARGIN_H
#include "lab/batch/batch.h"
#include "lab/search/real_time/margin.h"

bool turn_level_has_margin(const Game *game, const Definition *level);
sand_result turn_margin(Lab *lab, const Setup *setup, uint32_t seeds, Margin *margin); // as lab_margin
// Seat 0's margin with the piece over that without it, on about the batch's games for each. The batch has no arms.
sand_result turn_piece_worth(Lab *lab, const Setup *setup, const char *id, const Batch *batch, Interval *out);

#endif
