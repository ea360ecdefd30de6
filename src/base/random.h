// Keyed random draws. A draw depends on its seed, purpose, key and counter alone, so changing one entity leaves
// the rolls of the others as they were.
#ifndef SAND_BASE_RANDOM_H
#define SAND_BASE_RANDOM_H
#include "base/num.h"

// Part of every recording's meaning: add at the end only.
typedef enum RandomPurpose {
    RANDOM_DAMAGE = 1,
    RANDOM_CHANCE,
    RANDOM_PICK,
    RANDOM_DICE,
    RANDOM_SCATTER,
    RANDOM_EVASION,
    RANDOM_SHUFFLE,
    RANDOM_DEAL,
    RANDOM_BOT,
    RANDOM_RESAMPLE,
    RANDOM_HOST,
    RANDOM_KEY,
} RandomPurpose;

// A bijection in which every bit of the input reaches every bit of the output.
static inline uint64_t random_mix(uint64_t bits) {
    bits = (bits ^ (bits >> 30)) * UINT64_C(0xbf58476d1ce4e5b9);
    bits = (bits ^ (bits >> 27)) * UINT64_C(0x94d049bb133111eb);
    return bits ^ (bits >> 31);
}

#define RANDOM_STRIDE UINT64_C(0x9e3779b97f4a7c15)

// The draws of one purpose and key, in order.
typedef struct RandomStream {
    uint64_t position;
} RandomStream;

// What the streams of one seed and purpose have in common, for a caller that makes many.
static inline uint64_t random_root(uint64_t seed, RandomPurpose purpose) {
    return random_mix(seed + RANDOM_STRIDE * (uint64_t)purpose);
}

static inline RandomStream random_branch(uint64_t root, uint64_t key) {
    return (RandomStream){random_mix(root ^ key)};
}

static inline RandomStream random_stream(uint64_t seed, RandomPurpose purpose, uint64_t key) {
    return random_branch(random_root(seed, purpose), key);
}

static inline uint64_t random_next(RandomStream *stream) {
    stream->position += RANDOM_STRIDE;
    return random_mix(stream->position);
}

// The draw that a stream gives after `counter` earlier ones.
static inline uint64_t random_draw(uint64_t seed, RandomPurpose purpose, uint64_t key, uint64_t counter) {
    return random_mix(random_stream(seed, purpose, key).position + RANDOM_STRIDE * (counter + 1));
}

// From 0 to bound - 1, scaled from all 64 bits so that the bias stays below one in four billion.
static inline uint32_t random_below(uint64_t draw, uint32_t bound) {
    return (uint32_t)(((draw >> 32) * bound + (((draw & UINT32_MAX) * bound) >> 32)) >> 32);
}

static inline bool random_chance(uint64_t draw, Num chance) {
    return (Num)random_below(draw, (uint32_t)NUM_ONE) < chance;
}

#endif
