// Id masks, and the two latches that tell a new overlap from a continuing one.
#include "base/memory.h"

#include <sandtable/blocks.h>
#include <string.h>

enum { MAX_IDS = 1 << 27 };

uint32_t sand_mask_bit(uint32_t id) {
    return 1U << (id & 31U);
}

bool sand_mask_has(uint32_t mask, uint32_t id) {
    return (mask & sand_mask_bit(id)) != 0;
}

uint32_t sand_mask_with(uint32_t mask, uint32_t id) {
    return mask | sand_mask_bit(id);
}

uint32_t sand_mask_without(uint32_t mask, uint32_t id) {
    return mask & ~sand_mask_bit(id);
}

uint32_t sand_mask_collect(const void *items, size_t count, size_t size,
                           bool (*counts)(void *context, const void *item), void *context) {
    uint32_t mask = 0;
    for (size_t index = 0; index < count; index++) {
        const void *item = (const char *)items + index * size;
        if (counts(context, item)) mask = sand_mask_with(mask, *(const uint32_t *)item);
    }
    return mask;
}

void sand_latch32_begin(sand_latch32 *latch) {
    latch->previous = latch->current;
    latch->current = 0;
}

bool sand_latch32_record(sand_latch32 *latch, uint32_t id) {
    latch->current = sand_mask_with(latch->current, id);
    return !sand_mask_has(latch->previous, id);
}

static bool ids_grow(const sand_allocator *allocator, uint64_t **ids, size_t count) {
    uint64_t *grown = memory_resize(allocator, *ids, count * sizeof *grown);
    if (grown) *ids = grown;
    return grown != NULL;
}

sand_result sand_latch_reserve(sand_latch *latch, size_t count) {
    if (count <= latch->capacity) return SAND_OK;
    if (count > MAX_IDS) return SAND_ERROR_LIMIT;
    size_t doubled = (size_t)latch->capacity * 2;
    size_t capacity = count > doubled ? count : doubled;
    if (!ids_grow(&latch->allocator, &latch->current, capacity)) return SAND_ERROR_MEMORY;
    if (!ids_grow(&latch->allocator, &latch->previous, capacity)) return SAND_ERROR_MEMORY;
    latch->capacity = (uint32_t)capacity;
    return SAND_OK;
}

sand_result sand_latch_copy(sand_latch *to, const sand_latch *from) {
    sand_result result =
        sand_latch_reserve(to, from->count > from->previous_count ? from->count : from->previous_count);
    if (result != SAND_OK) return result;
    to->count = from->count;
    to->previous_count = from->previous_count;
    if (from->count) memmove(to->current, from->current, from->count * sizeof *to->current);
    if (from->previous_count) memmove(to->previous, from->previous, from->previous_count * sizeof *to->previous);
    return SAND_OK;
}

void sand_latch_free(sand_latch *latch) {
    if (!latch) return;
    memory_free(&latch->allocator, latch->current);
    memory_free(&latch->allocator, latch->previous);
    *latch = (sand_latch){.allocator = latch->allocator};
}

void sand_latch_begin(sand_latch *latch) {
    uint64_t *spare = latch->previous;
    latch->previous = latch->current;
    latch->previous_count = latch->count;
    latch->current = spare;
    latch->count = 0;
}

// Whether the id is there. `index` is where it is or belongs.
static bool ids_search(const uint64_t *ids, uint32_t count, uint64_t id, uint32_t *index) {
    uint32_t low = 0;
    for (uint32_t high = count; low < high;) {
        uint32_t middle = low + (high - low) / 2;
        if (ids[middle] < id)
            low = middle + 1;
        else
            high = middle;
    }
    *index = low;
    return low < count && ids[low] == id;
}

sand_result sand_latch_record(sand_latch *latch, uint64_t id) {
    uint32_t index = 0;
    if (!ids_search(latch->current, latch->count, id, &index)) {
        if (latch->count == latch->capacity) return SAND_ERROR_LIMIT;
        memmove(latch->current + index + 1, latch->current + index, (latch->count - index) * sizeof id);
        latch->current[index] = id;
        latch->count++;
    }
    return !ids_search(latch->previous, latch->previous_count, id, &index);
}
