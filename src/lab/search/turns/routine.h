// In a deck-builder nearly every card is played, in much the same order each turn. A `play` list that says so spares
// the bot its thinking, which makes games many times quicker, and it tells a bot that plans less well how to play.
#ifndef SAND_LAB_SEARCH_TURNS_ROUTINE_H
#define SAND_LAB_SEARCH_TURNS_ROUTINE_H
#include "lab/search/turns/bench.h"

TurnCandidate routine_of_survey(const TurnBench *bench);
bool rule_is_routine(const TurnBench *bench, const TurnRule *rule);
TurnCandidate without_routine(const TurnBench *bench, TurnCandidate strategy);
void routine_trim(const TurnBench *bench, TurnCandidate *strategy); // to the pieces that it will have

#endif
