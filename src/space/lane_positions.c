// The hottest loops of a game on lanes. Which positions qualify cannot be predicted, so no loop here branches on it.
#include "space/lane_positions.h"

#if !defined(__GNUC__)
#define VECTOR_WIDTH 0
#elif defined(__x86_64__) && defined(_WIN32)
#define VECTOR_WIDTH 4 // GCC does not align the stack for wider ones there
#elif defined(__x86_64__)
#define VECTOR_WIDTH 8
#elif defined(__ARM_NEON) || defined(__wasm_simd128__)
#define VECTOR_WIDTH 4
#else
#define VECTOR_WIDTH 0
#endif

// These work on one position or on a vector of them. The distance is `position - from` or, downwards, `from -
// position`, which is `position - from - 1` with every bit flipped.
#define DIRECTION_MASK(query) ((query)->downwards ? UINT32_MAX : 0)
#define QUERY_DISTANCE(query, origin, speed) \
    (((origin) - (speed) * (query)->tick - ((query)->from - DIRECTION_MASK(query))) ^ DIRECTION_MASK(query))

static uint32_t plain_least_distance(const PositionQuery *query) {
    uint32_t least = NO_DISTANCE;
    for (const PositionBlock *block = query->blocks; block < query->blocks + query->block_count; block++)
        for (uint32_t i = 0; i < POSITIONS_IN_BLOCK; i++) {
            const uint32_t unwanted = block->layers[i] & query->layers ? 0 : NO_DISTANCE;
            const uint32_t distance = QUERY_DISTANCE(query, block->origin[i], block->speed[i]) | unwanted;
            least = distance < least ? distance : least;
        }
    return least;
}

static uint32_t plain_within(const PositionQuery *query, uint32_t distance, uint32_t *indexes, uint32_t most) {
    uint32_t count = 0;
    for (uint32_t index = 0; index < query->block_count * POSITIONS_IN_BLOCK && count < most; index++) {
        const PositionBlock *block = &query->blocks[index / POSITIONS_IN_BLOCK];
        const uint32_t i = index % POSITIONS_IN_BLOCK;
        indexes[count] = index;
        count += (QUERY_DISTANCE(query, block->origin[i], block->speed[i]) <= distance) &
                 ((block->layers[i] & query->layers) != 0);
    }
    return count;
}

// A key is a distance with an index in place of its low bits, so the least key tells which position it is of.
typedef struct LeastKeys {
    uint32_t first, second;
} LeastKeys;

static LeastKeys plain_least_keys(const PositionQuery *query, PositionGap gap, uint32_t index_mask) {
    LeastKeys least = {NO_DISTANCE, NO_DISTANCE};
    for (uint32_t index = 0; index < query->block_count * POSITIONS_IN_BLOCK; index++) {
        const PositionBlock *block = &query->blocks[index / POSITIONS_IN_BLOCK];
        const uint32_t i = index % POSITIONS_IN_BLOCK;
        const uint32_t distance = block->origin[i] - block->speed[i] * query->tick - query->from;
        const bool is_wanted = (block->layers[i] & query->layers) && distance - gap.first >= gap.size;
        const uint32_t key = ((is_wanted ? distance : NO_DISTANCE) & ~index_mask) | index;
        least.second = (uint32_t)int_min(least.second, int_max(least.first, key));
        least.first = (uint32_t)int_min(least.first, key);
    }
    return least;
}

#if VECTOR_WIDTH
#define VECTOR_OF(Type) Type __attribute__((vector_size(4 * VECTOR_WIDTH), aligned(4), may_alias))
typedef VECTOR_OF(uint32_t) PositionVector;
typedef VECTOR_OF(uint64_t) PositionPairs;
#define FULLY_UNROLLED _Pragma("GCC unroll 8") // or a build for size would pass vectors through memory
#define LOAD_VECTOR(numbers) (*(const PositionVector *)(numbers))

#ifdef __x86_64__
#define VECTOR_CODE __attribute__((target("avx2")))
#else
#define VECTOR_CODE
#endif

// C has no way to write this for vectors, and each compiler makes one instruction of a different spelling.
VECTOR_CODE static inline PositionVector vector_min(PositionVector a, PositionVector b) {
#ifdef __clang__
    const PositionVector is_less = (PositionVector)(b < a);
    return (b & is_less) | (a & ~is_less);
#else
    for (uint32_t i = 0; i < VECTOR_WIDTH; i++) a[i] = b[i] < a[i] ? b[i] : a[i];
    return a;
#endif
}

VECTOR_CODE static inline PositionVector vector_max(PositionVector a, PositionVector b) {
#ifdef __clang__
    return a ^ b ^ vector_min(a, b);
#else
    for (uint32_t i = 0; i < VECTOR_WIDTH; i++) a[i] = b[i] > a[i] ? b[i] : a[i];
    return a;
#endif
}

// Swaps the numbers whose indexes differ by that bit.
#if VECTOR_WIDTH == 8
#define SWAPPED_INDEXES(bit) 0 ^ (bit), 1 ^ (bit), 2 ^ (bit), 3 ^ (bit), 4 ^ (bit), 5 ^ (bit), 6 ^ (bit), 7 ^ (bit)
#else
#define SWAPPED_INDEXES(bit) 0 ^ (bit), 1 ^ (bit), 2 ^ (bit), 3 ^ (bit)
#endif
#ifdef __clang__
#define VECTOR_SWAPPED(vector, bit) __builtin_shufflevector(vector, vector, SWAPPED_INDEXES(bit))
#else
#define VECTOR_SWAPPED(vector, bit) __builtin_shuffle(vector, (PositionVector){SWAPPED_INDEXES(bit)})
#endif

// The least, in every place.
VECTOR_CODE static inline PositionVector vector_least(PositionVector numbers) {
#if VECTOR_WIDTH == 8
    numbers = vector_min(numbers, VECTOR_SWAPPED(numbers, 4));
#endif
    numbers = vector_min(numbers, VECTOR_SWAPPED(numbers, 2));
    return vector_min(numbers, VECTOR_SWAPPED(numbers, 1));
}

VECTOR_CODE static LeastKeys vector_least_keys(const PositionQuery *query, PositionGap gap, uint32_t index_mask) {
    PositionVector first = ~(PositionVector){0}, second = first, index = {SWAPPED_INDEXES(0)};
    for (const PositionBlock *block = query->blocks; block < query->blocks + query->block_count; block++) {
        FULLY_UNROLLED
        for (uint32_t i = 0; i < POSITIONS_IN_BLOCK; i += VECTOR_WIDTH, index += VECTOR_WIDTH) {
            const PositionVector distance =
                LOAD_VECTOR(&block->origin[i]) - LOAD_VECTOR(&block->speed[i]) * query->tick - query->from;
            const PositionVector unwanted = (PositionVector)((LOAD_VECTOR(&block->layers[i]) & query->layers) == 0) |
                                            (PositionVector)(distance - gap.first < gap.size);
            const PositionVector key = ((distance | unwanted) & ~index_mask) | index;
            second = vector_min(second, vector_max(first, key));
            first = vector_min(first, key);
        }
    }
    const PositionVector least = vector_least(first);
    return (LeastKeys){least[0], vector_least(vector_min(second, first | (PositionVector)(first == least)))[0]};
}

VECTOR_CODE static uint32_t vector_least_distance(const PositionQuery *query) {
    PositionVector least = ~(PositionVector){0};
    for (const PositionBlock *block = query->blocks; block < query->blocks + query->block_count; block++) {
        FULLY_UNROLLED
        for (uint32_t i = 0; i < POSITIONS_IN_BLOCK; i += VECTOR_WIDTH) {
            const PositionVector unwanted = (PositionVector)((LOAD_VECTOR(&block->layers[i]) & query->layers) == 0);
            const PositionVector distance =
                QUERY_DISTANCE(query, LOAD_VECTOR(&block->origin[i]), LOAD_VECTOR(&block->speed[i])) | unwanted;
            least = vector_min(least, distance);
        }
    }
    return vector_least(least)[0];
}

// Adds the indexes of a word's bits to the list.
static uint32_t list_bits(uint32_t bits, uint32_t first_block, uint32_t *indexes, uint32_t count, uint32_t most) {
    for (; bits && count < most; bits &= bits - 1)
        indexes[count++] = first_block * POSITIONS_IN_BLOCK + int_lowest_bit(bits);
    return count;
}

VECTOR_CODE static uint32_t vector_within(const PositionQuery *query, uint32_t distance, uint32_t *indexes,
                                          uint32_t most) {
    enum { BLOCKS_IN_WORD = 32 / POSITIONS_IN_BLOCK };
    static const uint32_t first_bits[POSITIONS_IN_BLOCK] = {1, 2, 4, 8, 16, 32, 64, 128};
    const PositionQuery local = *query; // a copy, which writing the list cannot change
    uint32_t count = 0;
    for (uint32_t first = 0; first < local.block_count && count < most; first += BLOCKS_IN_WORD) {
        const PositionBlock *block = &local.blocks[first];
        const PositionBlock *end = &local.blocks[int_min(first + BLOCKS_IN_WORD, local.block_count)];
        PositionVector bit = LOAD_VECTOR(first_bits), bits = {0};
        for (; block < end; block++) {
            FULLY_UNROLLED
            for (uint32_t i = 0; i < POSITIONS_IN_BLOCK; i += VECTOR_WIDTH, bit <<= VECTOR_WIDTH) {
                const PositionVector unwanted = (PositionVector)((LOAD_VECTOR(&block->layers[i]) & local.layers) == 0);
                const PositionVector is_near =
                    (PositionVector)(QUERY_DISTANCE(&local, LOAD_VECTOR(&block->origin[i]),
                                                    LOAD_VECTOR(&block->speed[i])) <= distance);
                bits |= bit & is_near & ~unwanted;
            }
        }
        uint64_t pair = 0;
        FULLY_UNROLLED
        for (uint32_t i = 0; i < VECTOR_WIDTH / 2; i++) pair |= ((PositionPairs)bits)[i];
        count = list_bits((uint32_t)(pair | pair >> 32), first, indexes, count, most);
    }
    return count;
}
#endif

uint32_t positions_least_distance(const PositionQuery *query) {
#if VECTOR_WIDTH
    if (query->use_vectors) return vector_least_distance(query);
#endif
    return plain_least_distance(query);
}

static LeastKeys least_keys(const PositionQuery *query, PositionGap gap, uint32_t index_mask) {
#if VECTOR_WIDTH
    if (query->use_vectors) return vector_least_keys(query, gap, index_mask);
#endif
    return plain_least_keys(query, gap, index_mask);
}

NearestPosition positions_nearest(const PositionQuery *query, PositionGap gap) {
    assert(query->block_count && !query->downwards);
    const uint32_t mask = (UINT32_C(1) << int_bit_length(query->block_count * POSITIONS_IN_BLOCK - 1)) - 1;
    const LeastKeys keys = least_keys(query, gap, mask);
    const uint32_t distance = keys.first & ~mask, apart = (keys.second & ~mask) - distance;
    return (NearestPosition){keys.first & mask, distance, apart ? apart - mask : 0};
}

uint32_t positions_within(const PositionQuery *query, uint32_t distance, uint32_t *indexes, uint32_t most) {
#if VECTOR_WIDTH
    if (query->use_vectors) return vector_within(query, distance, indexes, most);
#endif
    return plain_within(query, distance, indexes, most);
}

#if VECTOR_WIDTH && defined(__x86_64__)
typedef struct CpuidRegisters {
    uint32_t a, b, c, d;
} CpuidRegisters;

static CpuidRegisters cpuid(uint32_t leaf) {
    CpuidRegisters out;
    __asm__("cpuid" : "=a"(out.a), "=b"(out.b), "=c"(out.c), "=d"(out.d) : "a"(leaf), "c"(0));
    return out;
}

// __builtin_cpu_supports would bring a mutable global, and a library to link.
static bool has_avx2(void) {
    enum { OSXSAVE = 1 << 27, SAVES_WIDE_REGISTERS = 6, AVX2 = 1 << 5 };
    if (!(cpuid(1).c & OSXSAVE)) return false;
    CpuidRegisters saved;
    __asm__ volatile("xgetbv" : "=a"(saved.a), "=d"(saved.d) : "c"(0));
    return (saved.a & SAVES_WIDE_REGISTERS) == SAVES_WIDE_REGISTERS && (cpuid(7).b & AVX2);
}
#endif

bool positions_have_vectors(void) {
#if VECTOR_WIDTH && defined(__x86_64__)
    return has_avx2();
#else
    return VECTOR_WIDTH != 0;
#endif
}
