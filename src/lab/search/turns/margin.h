// The margin of a level of turns, for the studies that compare versions.
#ifndef SAND_LAB_SEARCH_TURNS_MARGIN_H
#define SAND_LAB_SEARCH_TURNS_MARGIN_H
#include "lab/batch/batch.h"
#include "lab/search/real_time/margin.h"

bool turn_level_has_margin(const Game *game, const Definition *level);
sand_result turn_margin(Lab *lab, const Setup *setup, uint32_t seeds, Margin *margin); // as lab_margin
// Seat 0's margin with the piece over that without it, on about the batch's games for each. The batch has no arms.
sand_result turn_piece_worth(Lab *lab, const Setup *setup, const char *id, const Batch *batch, Interval *out);

// The median of some seeds' turning points, between the two of them that hold it 95% of the time. They are given in
// octaves, and are left sorted.
Interval margin_of_turning_points(double *octaves, uint32_t count);
// The same, where many more games have shown how often the level is won as it is.
Interval margin_at_win_rate(double *octaves, uint32_t count, Interval win_rate);

#endif
