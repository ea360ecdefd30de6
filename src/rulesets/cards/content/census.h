// A census counts, a byte for each, the things that a card can be played on. A template has a mask of those that it
// takes, so one multiplication says in how many ways it can be played.
#ifndef SAND_CARDS_CONTENT_CENSUS_H
#define SAND_CARDS_CONTENT_CENSUS_H
#include <stdint.h>

enum { CENSUS_ONE, CENSUS_SLOTS, CENSUS_TARGETS };         // the targets are three of its own side, then the enemy's
enum { CENSUS_CHARACTERS, CENSUS_ARTIFACTS, CENSUS_SEAT }; // those three

static inline uint64_t census_of(uint32_t place, uint64_t count) {
    return count << (8 * place);
}

// No card has more than 255 targets.
static inline uint32_t census_sum(uint64_t census) {
    return (uint32_t)((census * UINT64_C(0x0101010101010101)) >> 56);
}

#endif
