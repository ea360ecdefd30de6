// Findings about a fight as a whole: that it stalls, or that one of two equal sides has the better of it.
#ifndef SAND_TACTICS_ANALYSIS_SIDES_H
#define SAND_TACTICS_ANALYSIS_SIDES_H
#include "lab/analysis.h"

#define SIDE_MARGIN 0.1 // beyond half of the decided games

// Of one game.
typedef struct StallNotes {
    Num wounds, most_wounds; // all damage so far, less all healing; and the most that it has been
    int64_t progress_turn;   // the last in which that reached a new high, or a unit died
    int64_t damage_turn;     // the last with any damage
} StallNotes;

typedef struct StallTally {
    uint64_t stalemates, bloodless; // games; and those of them in whose last turns nobody was hurt
    uint64_t first_seed;
} StallTally;

void stall_note_event(StallNotes *notes, const Event *event);
void stall_fold(StallTally *tally, const StallNotes *notes, const GameResult *result);
void report_stalemates(const Analyser *analyser, const StallTally *tally, const Totals *totals, Report *report);
void report_side_advantage(const Analyser *analyser, const Totals *totals, Report *report);

#endif
