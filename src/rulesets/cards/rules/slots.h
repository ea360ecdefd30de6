// Sets of slots on one side of the board, as masks.
#ifndef SAND_CARDS_RULES_SLOTS_H
#define SAND_CARDS_RULES_SLOTS_H
#include "base/num.h"

// The mask is not empty.
static inline int32_t lowest_slot(uint64_t slots) {
    return (int32_t)int_lowest_bit(slots);
}

#endif
