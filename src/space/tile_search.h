// Dijkstra's search over tiles. The caller offers each neighbour at its own cost, so one search serves every rule of
// movement. It costs what it reaches and not what the grid holds.
#ifndef SAND_SPACE_TILE_SEARCH_H
#define SAND_SPACE_TILE_SEARCH_H
#include "base/heap.h"
#include "space/tiles.h"

#define TILE_UNREACHED UINT32_MAX

typedef struct TileSearch {
    ARRAY(uint32_t) costs; // by tile, each plus one; the owner sizes it, and it is all zero between searches
    ARRAY(Tile) reached;   // in the order first offered
    Heap open;
    bool failed; // an allocation has failed
} TileSearch;

// The lowest offer so far, or TILE_UNREACHED.
static inline uint32_t tile_search_cost(const TileSearch *search, Tile tile) {
    return search->costs.items[tile] - 1;
}

// Whether this is the cheapest way to the tile so far.
bool tile_search_offer(const sand_allocator *allocator, TileSearch *search, Tile tile, uint64_t cost);
// The cheapest tile not yet given, the lowest among equals, or NO_TILE. Its cost is final.
Tile tile_search_next(TileSearch *search);
// Readies it for the next search. False if this one ran out of memory.
bool tile_search_end(TileSearch *search);

#endif
