// Prunes a build order to the steps that matter.
#ifndef SAND_LAB_SEARCH_REAL_TIME_PRUNING_H
#define SAND_LAB_SEARCH_REAL_TIME_PRUNING_H
#include "lab/search/real_time/ascent.h"

// Replaces the ascent's leader with the plainest order that does about as well, and that the rules do not refuse.
void ascent_prune(Ascent *ascent);
void ascent_clean(Ascent *ascent); // drops only the steps that are refused or never reached

#endif
