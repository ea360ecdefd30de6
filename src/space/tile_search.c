// Dijkstra's search over tiles.
#include "space/tile_search.h"

#include <assert.h>

bool tile_search_offer(const sand_allocator *allocator, TileSearch *search, Tile tile, uint64_t cost) {
    assert(tile < search->costs.count);
    const uint32_t best = tile_search_cost(search, tile);
    if (cost >= best) return false;
    if (best == TILE_UNREACHED) {
        Tile *reached = ARRAY_PUSH(allocator, search->reached);
        if (!reached) {
            search->failed = true;
            return false;
        }
        *reached = tile;
    }
    search->costs.items[tile] = (uint32_t)cost + 1;
    // The heap gives the lowest cost first, and then the lowest tile.
    if (!heap_push(allocator, &search->open, cost << 32 | tile)) search->failed = true;
    return true;
}

Tile tile_search_next(TileSearch *search) {
    while (search->open.count && !search->failed) {
        const uint64_t offer = heap_pop(&search->open);
        const Tile tile = (Tile)offer;
        const bool is_outdated = offer >> 32 != tile_search_cost(search, tile); // a cheaper offer came later
        if (!is_outdated) return tile;
    }
    return NO_TILE;
}

bool tile_search_end(TileSearch *search) {
    const bool failed = search->failed;
    EACH(Tile, tile, search->reached) search->costs.items[*tile] = 0;
    search->reached.count = 0;
    search->open.count = 0;
    search->failed = false;
    return !failed;
}
