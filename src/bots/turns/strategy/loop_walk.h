// Finds out whether a seat can go on without end, by never passing. An ordinary turn runs dry within a few commands,
// so the test is cheap wherever there is no loop.
#ifndef SAND_BOTS_TURNS_STRATEGY_LOOP_WALK_H
#define SAND_BOTS_TURNS_STRATEGY_LOOP_WALK_H
#include "bots/turns/strategy/pieces.h"

typedef enum LoopWalkEnd {
    WALK_RAN_DRY, // only passing is left, or the turn has gone to another seat
    WALK_ENDLESS, // it reached its limit
    WALK_WON,
    WALK_STOPPED, // the game ended otherwise, or failed
} LoopWalkEnd;

typedef struct LoopWalk {
    uint64_t seed;     // decides which pieces it favours
    uint32_t limit;    // of commands
    bool aims_to_win;  // it takes the first target listed, and uses all pieces alike
    Commands *scratch; // on the game's allocator
    // Optional:
    bool (*may_use)(void *context, PieceUse use);
    void (*before_command)(void *context, State *state, const Command *command);
    void *context;
    uint32_t length; // the answer: how many commands it sent
} LoopWalk;

LoopWalkEnd loop_walk(LoopWalk *walk, State *state); // in place, for the seat to act

#endif
