// Finds the best ways for the seat to act to play out its go, by a beam search over its commands.
#ifndef SAND_BOTS_TURNS_PLANS_H
#define SAND_BOTS_TURNS_PLANS_H
#include "bots/turns/turn_bot.h"

enum { PLAN_LIMIT = 48 };

typedef struct Plan {
    State *state;  // where it leads
    Num score;     // of that state, for the seat that plans
    Num bias;      // the bonuses of its commands, less a small cost for each, plus noise and a random tie-break
    uint64_t key;  // of its commands, whatever their order
    uint32_t step; // its last command in the bot's trail
    uint32_t idle; // commands that it has repeated to no effect since its score last rose
    bool ends_go;  // otherwise the game is decided, or another seat must act first
} Plan;

typedef struct Plans {
    Plan items[PLAN_LIMIT]; // the highest score plus bias first
    uint32_t count, wanted;
} Plans;

typedef struct PlanRequest {
    State *from;   // the bot's world stands for its options
    int64_t nodes; // about how many it may try; it always follows one line to its end
    Num enough;    // it stops at a plan that scores this
} PlanRequest;

void plans_find(TurnBot *turn_bot, PlanRequest request, Plans *out); // `out` is empty, with `wanted` set
void plans_drop(TurnBot *turn_bot, Plans *plans);

#endif
