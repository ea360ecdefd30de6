// The registry's lookup, inline for the engine's hot loops.
#ifndef SAND_BLOCKS_REGISTRY_H
#define SAND_BLOCKS_REGISTRY_H
#include <sandtable/blocks.h>

// `slots` is an open-addressed table of index + 1, at most half full. An id's first slot is its low bits, so
// sequential ids never collide. After a collision it moves by a stride mixed from all its bits, so ids that share
// their low bits part at once.
static inline uint32_t registry_stride(uint32_t id) {
    uint32_t mixed = id * 0x9E3779B1U;
    mixed = (mixed ^ (mixed >> 15)) * 0x85EBCA6BU;
    return (mixed ^ (mixed >> 16)) | 1U;
}

static inline void *registry_at(const sand_registry *registry, uint32_t index) {
    return (char *)registry->items + (size_t)index * registry->item_size;
}

static inline uint32_t registry_id_at(const sand_registry *registry, uint32_t index) {
    return *(const uint32_t *)registry_at(registry, index);
}

static inline sand_index registry_index_of(const sand_registry *registry, uint32_t id) {
    if (!registry->count) return SAND_NO_INDEX;
    for (uint32_t slot = id;; slot += registry_stride(id)) {
        uint32_t entry = registry->slots[slot & registry->mask];
        if (!entry) return SAND_NO_INDEX;
        if (registry_id_at(registry, entry - 1) == id) return (sand_index)(entry - 1);
    }
}

static inline void *registry_find(const sand_registry *registry, uint32_t id) {
    sand_index index = registry_index_of(registry, id);
    return index < 0 ? NULL : registry_at(registry, (uint32_t)index);
}

#endif
