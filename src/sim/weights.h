// What a bot thinks things are worth. Each bot has weights of its own, so two sets can play each other.
#ifndef SAND_SIM_WEIGHTS_H
#define SAND_SIM_WEIGHTS_H
#include "base/fields.h"

#include <assert.h>

// Something about a position or a command that a ruleset's estimates multiply by a weight.
typedef struct Feature {
    const char *name;
    Help help;
    Num initial;
} Feature;

typedef struct BotWeights {
    Num *features; // in the order of Knowledge.features
    Num *pieces;   // by word: the worth of a template, ability, status or counter, besides its features
    uint32_t feature_count, piece_count;
    const struct TurnStrategy *habits; // in turns, from practice: followed by a bot that has no strategy. Or NULL
} BotWeights;

static inline Num feature_weight(const BotWeights *weights, uint32_t feature) {
    assert(feature < weights->feature_count);
    return weights->features[feature];
}

static inline Num piece_weight(const BotWeights *weights, Word piece) {
    assert(piece < weights->piece_count);
    return weights->pieces[piece];
}

// A copy that the caller may change. False if the arena failed.
bool bot_weights_copy(Arena *arena, const BotWeights *from, BotWeights *to);

#endif
