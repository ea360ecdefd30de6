// Hashing that is the same on every platform (XXH3-64).
#ifndef SAND_BASE_HASH_H
#define SAND_BASE_HASH_H
#include <stddef.h>
#include <stdint.h>

uint64_t hash_bytes(const void *bytes, size_t size);
uint64_t hash_text(const char *text);

// Converts between a number and the same number stored with its low byte first.
static inline uint64_t little_endian(uint64_t value) {
#if defined(__BYTE_ORDER__) && __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__
    return __builtin_bswap64(value);
#else
    return value;
#endif
}

// Hashes a sequence of numbers, a block at a time. Start it with hasher_start.
enum { HASHER_BLOCK = 128 };
typedef struct Hasher {
    uint64_t block[HASHER_BLOCK];
    uint32_t count;
    int32_t tick_rate; // lets hash_struct tell when a time in content is at its default
} Hasher;

void hasher_fold(Hasher *hasher); // replaces the block with its hash

static inline void hasher_start(Hasher *hasher) {
    hasher->count = 0;
    hasher->tick_rate = 0;
}

static inline void hasher_add(Hasher *hasher, uint64_t value) {
    if (hasher->count == HASHER_BLOCK) hasher_fold(hasher);
    hasher->block[hasher->count++] = value;
}

static inline uint64_t hasher_finish(Hasher *hasher) {
    hasher_fold(hasher);
    return hasher->block[0];
}

#endif
