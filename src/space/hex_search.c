// Dijkstra's search over hexes.
#include "space/hex_search.h"

#include <assert.h>

bool hex_search_offer(const sand_allocator *allocator, HexSearch *search, Hex hex, uint64_t cost) {
    assert(hex < search->costs.count);
    const uint32_t best = hex_search_cost(search, hex);
    if (cost >= best) return false;
    if (best == HEX_UNREACHED) {
        Hex *reached = ARRAY_PUSH(allocator, search->reached);
        if (!reached) {
            search->failed = true;
            return false;
        }
        *reached = hex;
    }
    search->costs.items[hex] = (uint32_t)cost + 1;
    // The heap gives the lowest cost first, and then the lowest hex.
    if (!heap_push(allocator, &search->open, cost << 32 | hex)) search->failed = true;
    return true;
}

Hex hex_search_next(HexSearch *search) {
    while (search->open.count && !search->failed) {
        const uint64_t offer = heap_pop(&search->open);
        const Hex hex = (Hex)offer;
        const bool is_outdated = offer >> 32 != hex_search_cost(search, hex); // a cheaper offer came later
        if (!is_outdated) return hex;
    }
    return NO_HEX;
}

bool hex_search_end(HexSearch *search) {
    const bool failed = search->failed;
    EACH(Hex, hex, search->reached) search->costs.items[*hex] = 0;
    search->reached.count = 0;
    search->open.count = 0;
    search->failed = false;
    return !failed;
}
