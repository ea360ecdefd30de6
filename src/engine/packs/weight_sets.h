// The `weights` section of a pack: named sets of weights for bots. No rule reads them.
#ifndef SAND_ENGINE_PACKS_WEIGHT_SETS_H
#define SAND_ENGINE_PACKS_WEIGHT_SETS_H
#include "sim/game.h"

typedef struct WeightSet {
    Definition definition;
    BotWeights weights; // whole: what the set does not name is as the content has it
} WeightSet;

extern const Shape weight_set_shape;

// Once the game is baked: fills in each set, and Game.weights. False after a problem, or if the arena failed.
bool game_bake_weights(Game *game, Loader *loader);

#endif
