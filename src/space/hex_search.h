// Dijkstra's search over hexes. The caller offers each neighbour at its own cost, so one search serves every rule of
// movement. It costs what it reaches and not what the grid holds.
#ifndef SAND_SPACE_HEX_SEARCH_H
#define SAND_SPACE_HEX_SEARCH_H
#include "base/heap.h"
#include "space/hex.h"

#define HEX_UNREACHED UINT32_MAX

typedef struct HexSearch {
    ARRAY(uint32_t) costs; // by hex, each plus one; the owner sizes it, and it is all zero between searches
    ARRAY(Hex) reached;    // in the order first offered
    Heap open;
    bool failed; // an allocation has failed
} HexSearch;

// The lowest offer so far, or HEX_UNREACHED.
static inline uint32_t hex_search_cost(const HexSearch *search, Hex hex) {
    return search->costs.items[hex] - 1;
}

// Whether this is the cheapest way to the hex so far.
bool hex_search_offer(const sand_allocator *allocator, HexSearch *search, Hex hex, uint64_t cost);
// The cheapest hex not yet given, the lowest among equals, or NO_HEX. Its cost is final.
Hex hex_search_next(HexSearch *search);
// Readies it for the next search. False if this one ran out of memory.
bool hex_search_end(HexSearch *search);

#endif
