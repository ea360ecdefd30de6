// The `strategies` section of a pack: ways to play that any bot can follow. No rule reads them.
#ifndef SAND_ENGINE_PACKS_STRATEGIES_H
#define SAND_ENGINE_PACKS_STRATEGIES_H
#include "base/codec.h"
#include "engine/packs/turn_strategies.h"

enum { REPEAT_FOREVER = -1, STRATEGY_LOOP_LIMIT = 8 };

typedef struct StrategyStep StrategyStep;
typedef LIST(StrategyStep) StrategySteps;

// One command of a real-time strategy, or a group of them.
struct StrategyStep {
    Command command; // of kind 0 in a group. It may leave its place to the bot
    StrategySteps steps;
    Phrases when;
    int64_t tick;       // it is not sent before this
    Num wait;           // seconds since the step before it
    int32_t repeat;     // how many times in all, where 0 is once; or REPEAT_FOREVER
    const Json *source; // of the command; valid only while the game loads
};

typedef LIST(Word) PieceList;

typedef struct Strategy {
    Definition definition;
    // In real time:
    StrategySteps steps;
    PieceList avoided; // what the bot does not use of its own accord; sorted
    Texts avoided_names;
    TurnStrategy turns;
} Strategy;

extern const Shape real_time_strategy_shape;
extern const Codec step_condition_codec; // a Phrase, if the ruleset has conditions

// Once the game is baked, and so every name has its word. False after a problem.
bool game_bake_strategies(Game *game, Loader *loader);

#endif
