// Dijkstra's search over hexes.
#include "space/hex_search.h"

bool hex_search_offer(const sand_allocator *allocator, HexSearch *search, Hex hex, uint64_t cost) {
    const uint32_t best = hex_search_cost(search, hex);
    if (cost >= best) return false;
    if (best == HEX_UNREACHED) {
        Hex *reached = ARRAY_PUSH(allocator, search->reached);
        search->failed |= !reached;
        if (!reached) return false;
        *reached = hex;
    }
    search->costs.items[hex] = (uint32_t)cost + 1;
    search->failed |= !heap_push(allocator, &search->open, cost << 32 | hex);
    return true;
}

Hex hex_search_next(HexSearch *search) {
    while (search->open.count && !search->failed) {
        const uint64_t offer = heap_pop(&search->open);
        const Hex hex = (Hex)offer;
        if (offer >> 32 == hex_search_cost(search, hex)) return hex;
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
