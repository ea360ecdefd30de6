// A binary heap that gives back its lowest number first. Pack a priority above an id to break ties by the id.
#ifndef SAND_BASE_HEAP_H
#define SAND_BASE_HEAP_H
#include "base/memory.h"

#include <assert.h>

typedef ARRAY(uint64_t) Heap;

// False on a failed allocation, with the heap intact.
static inline bool heap_push(const sand_allocator *allocator, Heap *heap, uint64_t key) {
    if (!ARRAY_PUSH(allocator, *heap)) return false;
    uint32_t place = heap->count - 1;
    for (; place && heap->items[(place - 1) / 2] > key; place = (place - 1) / 2)
        heap->items[place] = heap->items[(place - 1) / 2];
    heap->items[place] = key;
    return true;
}

static inline uint64_t heap_pop(Heap *heap) {
    assert(heap->count);
    uint64_t *keys = heap->items;
    const uint64_t lowest = keys[0], last = keys[--heap->count];
    size_t place = 0;
    for (size_t child = 1; child < heap->count; child = 2 * place + 1) {
        child += child + 1 < heap->count && keys[child + 1] < keys[child];
        if (keys[child] >= last) break;
        keys[place] = keys[child];
        place = child;
    }
    keys[place] = last;
    return lowest;
}

#endif
