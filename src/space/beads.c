// The hottest loops in tower defence. Which beads qualify cannot be predicted, so neither kind of loop branches on it.
#include "space/beads.h"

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

// These serve one bead or a vector of them. Flipping every bit of `place - mark - 1` gives `mark - place`.
#define FLIP(beads) ((beads)->downwards ? UINT32_MAX : 0)
#define DISTANCE(beads, origin, pace) \
    (((origin) - (pace) * (beads)->tick - ((beads)->mark - FLIP(beads))) ^ FLIP(beads))

static uint32_t plain_least_distance(const Beads *beads) {
    uint32_t least = NO_BEAD;
    for (const BeadBlock *block = beads->blocks; block < beads->blocks + beads->block_count; block++)
        for (uint32_t i = 0; i < BEADS_IN_BLOCK; i++) {
            const uint32_t unwanted = block->layers[i] & beads->layers ? 0 : NO_BEAD;
            const uint32_t distance = DISTANCE(beads, block->origin[i], block->pace[i]) | unwanted;
            least = distance < least ? distance : least;
        }
    return least;
}

static uint32_t plain_within(const Beads *beads, uint32_t distance, uint32_t *indexes, uint32_t most) {
    uint32_t count = 0;
    for (uint32_t index = 0; index < beads->block_count * BEADS_IN_BLOCK && count < most; index++) {
        const BeadBlock *block = &beads->blocks[index / BEADS_IN_BLOCK];
        const uint32_t i = index % BEADS_IN_BLOCK;
        indexes[count] = index;
        count +=
            (DISTANCE(beads, block->origin[i], block->pace[i]) <= distance) & ((block->layers[i] & beads->layers) != 0);
    }
    return count;
}

#if VECTOR_WIDTH
#define VECTOR_OF(Type) Type __attribute__((vector_size(4 * VECTOR_WIDTH), aligned(4), may_alias))
typedef VECTOR_OF(uint32_t) Vector;
typedef VECTOR_OF(uint64_t) Pairs;
#define UNROLLED _Pragma("GCC unroll 8") // or a build for size would pass vectors through memory
#define LOAD(numbers) (*(const Vector *)(numbers))

#ifdef __x86_64__
#define VECTOR_CODE __attribute__((target("avx2")))
#else
#define VECTOR_CODE
#endif

// C has no way to write this for vectors, and each compiler makes one instruction of a different spelling.
VECTOR_CODE static inline Vector lesser(Vector a, Vector b) {
#ifdef __clang__
    const Vector is_less = (Vector)(b < a);
    return (b & is_less) | (a & ~is_less);
#else
    for (uint32_t i = 0; i < VECTOR_WIDTH; i++) a[i] = b[i] < a[i] ? b[i] : a[i];
    return a;
#endif
}

VECTOR_CODE static uint32_t vector_least_distance(const Beads *beads) {
    Vector least = ~(Vector){0};
    for (const BeadBlock *block = beads->blocks; block < beads->blocks + beads->block_count; block++) {
        UNROLLED
        for (uint32_t i = 0; i < BEADS_IN_BLOCK; i += VECTOR_WIDTH) {
            const Vector unwanted = (Vector)((LOAD(&block->layers[i]) & beads->layers) == 0);
            const Vector distance = DISTANCE(beads, LOAD(&block->origin[i]), LOAD(&block->pace[i])) | unwanted;
            least = lesser(least, distance);
        }
    }
    uint32_t result = NO_BEAD;
    UNROLLED
    for (uint32_t i = 0; i < VECTOR_WIDTH; i++) result = least[i] < result ? least[i] : result;
    return result;
}

// Adds the indexes of a word's bits to the list.
static uint32_t list_bits(uint32_t bits, uint32_t first_block, uint32_t *indexes, uint32_t count, uint32_t most) {
    for (; bits && count < most; bits &= bits - 1)
        indexes[count++] = first_block * BEADS_IN_BLOCK + int_lowest_bit(bits);
    return count;
}

VECTOR_CODE static uint32_t vector_within(const Beads *beads, uint32_t distance, uint32_t *indexes, uint32_t most) {
    enum { BLOCKS_IN_WORD = 32 / BEADS_IN_BLOCK };
    static const uint32_t first_bits[BEADS_IN_BLOCK] = {1, 2, 4, 8, 16, 32, 64, 128};
    const Beads asked = *beads; // a copy, which writing the list cannot change
    uint32_t count = 0;
    for (uint32_t first = 0; first < asked.block_count && count < most; first += BLOCKS_IN_WORD) {
        const BeadBlock *block = &asked.blocks[first];
        const BeadBlock *end = &asked.blocks[int_min(first + BLOCKS_IN_WORD, asked.block_count)];
        Vector bit = LOAD(first_bits), bits = {0};
        for (; block < end; block++) {
            UNROLLED
            for (uint32_t i = 0; i < BEADS_IN_BLOCK; i += VECTOR_WIDTH, bit <<= VECTOR_WIDTH) {
                const Vector unwanted = (Vector)((LOAD(&block->layers[i]) & asked.layers) == 0);
                const Vector is_near =
                    (Vector)(DISTANCE(&asked, LOAD(&block->origin[i]), LOAD(&block->pace[i])) <= distance);
                bits |= bit & is_near & ~unwanted;
            }
        }
        uint64_t pair = 0;
        UNROLLED
        for (uint32_t i = 0; i < VECTOR_WIDTH / 2; i++) pair |= ((Pairs)bits)[i];
        count = list_bits((uint32_t)(pair | pair >> 32), first, indexes, count, most);
    }
    return count;
}
#endif

uint32_t beads_least_distance(const Beads *beads) {
#if VECTOR_WIDTH
    if (beads->use_vectors) return vector_least_distance(beads);
#endif
    return plain_least_distance(beads);
}

uint32_t beads_within(const Beads *beads, uint32_t distance, uint32_t *indexes, uint32_t most) {
#if VECTOR_WIDTH
    if (beads->use_vectors) return vector_within(beads, distance, indexes, most);
#endif
    return plain_within(beads, distance, indexes, most);
}

#if VECTOR_WIDTH && defined(__x86_64__)
typedef struct Registers {
    uint32_t a, b, c, d;
} Registers;

static Registers cpuid(uint32_t leaf) {
    Registers out;
    __asm__("cpuid" : "=a"(out.a), "=b"(out.b), "=c"(out.c), "=d"(out.d) : "a"(leaf), "c"(0));
    return out;
}

// __builtin_cpu_supports would bring a mutable global, and a library to link.
static bool has_avx2(void) {
    enum { OSXSAVE = 1 << 27, SAVES_WIDE_REGISTERS = 6, AVX2 = 1 << 5 };
    if (!(cpuid(1).c & OSXSAVE)) return false;
    Registers saved;
    __asm__ volatile("xgetbv" : "=a"(saved.a), "=d"(saved.d) : "c"(0));
    return (saved.a & SAVES_WIDE_REGISTERS) == SAVES_WIDE_REGISTERS && (cpuid(7).b & AVX2);
}
#endif

bool beads_have_vectors(void) {
#if VECTOR_WIDTH && defined(__x86_64__)
    return has_avx2();
#else
    return VECTOR_WIDTH != 0;
#endif
}
