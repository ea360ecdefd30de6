// The random stream: xorshift32 and the draws made from it.
#include <sandtable/blocks.h>

static const uint32_t golden_ratio = 0x9E3779B9U;

// Mixed so that neighbouring seeds give unrelated streams. xorshift would never leave a state of zero.
void sand_random_seed(sand_random *random, uint32_t seed) {
    uint32_t mixed = seed + golden_ratio;
    mixed = (mixed ^ (mixed >> 16)) * 0x85EBCA6BU;
    mixed = (mixed ^ (mixed >> 13)) * 0xC2B2AE35U;
    mixed ^= mixed >> 16;
    random->state = mixed ? mixed : golden_ratio;
}

uint32_t sand_random_next(sand_random *random) {
    if (!random->state) sand_random_seed(random, 0);
    uint32_t state = random->state;
    state ^= state << 13;
    state ^= state >> 17;
    state ^= state << 5;
    random->state = state;
    return state;
}

uint32_t sand_random_below(sand_random *random, uint32_t bound) {
    return (uint32_t)(((uint64_t)sand_random_next(random) * bound) >> 32);
}

// A float holds 24 bits exactly.
float sand_random_uniform(sand_random *random) {
    return (float)(sand_random_next(random) >> 8) * 0x1p-24F;
}

float sand_random_range(sand_random *random, float low, float high) {
    float span = high - low;
    float offset = span * sand_random_uniform(random);
    return low + offset;
}

bool sand_random_chance(sand_random *random, float probability) {
    return sand_random_uniform(random) < probability;
}

float sand_random_gaussian(sand_random *random) {
    float sum = sand_random_uniform(random);
    sum += sand_random_uniform(random);
    sum += sand_random_uniform(random);
    sum -= 1.5F;
    return sum * 2;
}
