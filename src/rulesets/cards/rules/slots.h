// Sets of slots on one side of the board, as masks.
#ifndef SAND_CARDS_RULES_SLOTS_H
#define SAND_CARDS_RULES_SLOTS_H
#include "base/num.h"

// The mask is not empty.
static inline int32_t lowest_slot(uint64_t slots) {
    return (int32_t)int_lowest_bit(slots);
}

// Most boards fit in a byte, and the portable build has no instruction that counts bits.
static inline uint32_t slots_count(uint64_t slots) {
#define BITS_OF_2(n) n, n + 1, n + 1, n + 2
#define BITS_OF_4(n) BITS_OF_2(n), BITS_OF_2(n + 1), BITS_OF_2(n + 1), BITS_OF_2(n + 2)
#define BITS_OF_6(n) BITS_OF_4(n), BITS_OF_4(n + 1), BITS_OF_4(n + 1), BITS_OF_4(n + 2)
    static const uint8_t bits_in_byte[256] = {BITS_OF_6(0), BITS_OF_6(1), BITS_OF_6(1), BITS_OF_6(2)};
    uint32_t count = 0;
    for (; slots > UINT8_MAX; slots >>= 8) count += bits_in_byte[slots & UINT8_MAX];
    return count + bits_in_byte[slots];
}

// The slot that has `place` lower ones in the mask. The first few steps take no branch, as it would be a random one.
static inline int32_t slot_at_place(uint64_t slots, uint32_t place) {
    for (uint32_t step = 0; step < 3; step++) slots &= slots - (step < place);
    for (; place > 3; place--) slots &= slots - 1;
    return lowest_slot(slots);
}

#endif
