// What the pieces on offer are worth, learnt from games in which a seat has a random taste for each. As the tastes are
// random, whatever goes with them is caused by them, and every game tells something about every piece.
#ifndef SAND_LAB_SEARCH_TURNS_TASTES_H
#define SAND_LAB_SEARCH_TURNS_TASTES_H
#include "lab/search/turns/bench.h"

enum { TASTE_LIMIT = TURN_RULE_LIMIT * 3 / 4 };

// What a trial's score gains if the seat takes the piece before all others, and not last or never.
typedef struct TasteEffect {
    Word piece;
    double effect, error;
} TasteEffect;

typedef struct TasteEffects {
    TasteEffect items[TASTE_LIMIT];
    uint32_t count, trials;
} TasteEffects;

// `base` with a rule of equal worth for each piece that the bench's seat is offered. It has no tastes if there are
// none.
TurnCandidate tastes_begin(const TurnBench *bench, const TurnCandidate *base);
void tastes_measure(TurnBench *bench, const TurnCandidate *tastes, uint32_t trials, TasteEffects *out);
// Moves the worths towards what wins, over several rounds, and gives the shopping list that they come to.
TurnCandidate tastes_learn(TurnBench *bench, TurnCandidate tastes, uint64_t work);

#endif
