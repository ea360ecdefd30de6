// The entity registry: items in id order, with a table for lookup.
#include "blocks/registry.h"

#include "base/memory.h"

#include <assert.h>
#include <inttypes.h>
#include <stdio.h>
#include <string.h>

enum { MIN_SLOTS = 16, MAX_ITEMS = 1 << 28 };

static const char while_iterating[] = "cannot change the registry during iteration";

static sand_result registry_refuse(sand_registry *registry, sand_result result, uint32_t id, const char *reason) {
    registry->refused_id = id;
    registry->refusal = reason;
    return result;
}

// A change to the whole registry has no id to name.
static const char all_while_iterating[] = "the registry cannot change during iteration";

static sand_result registry_refuse_locked(sand_registry *registry) {
    return registry_refuse(registry, SAND_ERROR_ARGUMENT, 0, all_while_iterating);
}

const char *sand_registry_error(const sand_registry *registry, char *text, size_t size) {
    if (registry->refusal && registry->refusal != all_while_iterating)
        (void)snprintf(text, size, "id %" PRIu32 " %s", registry->refused_id, registry->refusal);
    else
        (void)snprintf(text, size, "%s", registry->refusal ? registry->refusal : "");
    return text;
}

static uint32_t slots_needed(uint32_t count) {
    uint32_t slots = MIN_SLOTS;
    while (slots < count * 2) slots *= 2;
    return slots;
}

static void registry_link(sand_registry *registry, uint32_t index) {
    assert(index < registry->count && registry->count <= registry->mask); // or the search below would not end
    uint32_t id = registry_id_at(registry, index);
    uint32_t slot = id;
    while (registry->slots[slot & registry->mask]) slot += registry_stride(id);
    registry->slots[slot & registry->mask] = index + 1;
}

// The table in use follows the count and not the capacity, so that this and a copy cost only what is stored.
static void registry_reindex(sand_registry *registry) {
    uint32_t slots = slots_needed(registry->count);
    registry->mask = slots - 1;
    memset(registry->slots, 0, slots * sizeof *registry->slots);
    for (uint32_t index = 0; index < registry->count; index++) registry_link(registry, index);
}

sand_result sand_registry_init(sand_registry *registry, size_t item_size, const sand_allocator *allocator) {
    if (!item_size || item_size % sizeof(uint32_t) || item_size > INT32_MAX) return SAND_ERROR_ARGUMENT;
    *registry = (sand_registry){.item_size = (uint32_t)item_size};
    if (allocator) registry->allocator = *allocator;
    return SAND_OK;
}

void sand_registry_free(sand_registry *registry) {
    if (!registry) return;
    memory_free(&registry->allocator, registry->items);
    memory_free(&registry->allocator, registry->slots);
    *registry = (sand_registry){.item_size = registry->item_size, .allocator = registry->allocator};
}

// A byte for each item, stored after the table, in which remove_if notes whether the item is to go.
static bool *registry_verdicts(const sand_registry *registry) {
    return (bool *)(registry->slots + slots_needed(registry->capacity));
}

sand_result sand_registry_reserve(sand_registry *registry, size_t count) {
    if (count <= registry->capacity) return SAND_OK;
    if (!registry->item_size) return SAND_ERROR_ARGUMENT;
    if (registry->locks) return registry_refuse_locked(registry);
    if (count > MAX_ITEMS) return SAND_ERROR_LIMIT;
    uint32_t capacity = slots_needed((uint32_t)count) / 2;
    if (capacity > SIZE_MAX / registry->item_size) return SAND_ERROR_MEMORY;
    size_t table_size = (size_t)capacity * (2 * sizeof *registry->slots + sizeof(bool));
    uint32_t *slots = memory_resize(&registry->allocator, registry->slots, table_size);
    if (!slots) return SAND_ERROR_MEMORY;
    registry->slots = slots;
    void *items = memory_resize(&registry->allocator, registry->items, (size_t)capacity * registry->item_size);
    if (!items) return SAND_ERROR_MEMORY;
    registry->items = items;
    registry->capacity = capacity;
    return SAND_OK;
}

static uint32_t registry_lower_bound(const sand_registry *registry, uint32_t id) {
    uint32_t low = 0;
    uint32_t high = registry->count;
    while (low < high) {
        uint32_t middle = low + (high - low) / 2;
        if (registry_id_at(registry, middle) < id)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

static void registry_move(sand_registry *registry, uint32_t to, uint32_t from, uint32_t count) {
    assert(to + count <= registry->capacity && from + count <= registry->capacity);
    memmove(registry_at(registry, to), registry_at(registry, from), (size_t)count * registry->item_size);
}

sand_result sand_registry_add(sand_registry *registry, const void *item) {
    uint32_t id = *(const uint32_t *)item;
    if (registry->locks) return registry_refuse(registry, SAND_ERROR_ARGUMENT, id, while_iterating);
    uint32_t count = registry->count;
    bool highest = !count || registry_id_at(registry, count - 1) < id;
    uint32_t index = highest ? count : registry_lower_bound(registry, id);
    if (!highest && registry_id_at(registry, index) == id)
        return registry_refuse(registry, SAND_ERROR_ARGUMENT, id, "is already in the registry");
    if (count == registry->capacity)
        return registry_refuse(registry, SAND_ERROR_LIMIT, id, "does not fit: the registry is full");
    if (!highest) registry_move(registry, index + 1, index, count - index);
    memcpy(registry_at(registry, index), item, registry->item_size);
    registry->count++;
    if (highest && count && count * 2 < registry->mask)
        registry_link(registry, index);
    else
        registry_reindex(registry);
    return (sand_result)index;
}

void *sand_registry_find(const sand_registry *registry, uint32_t id) {
    return registry_find(registry, id);
}

sand_index sand_registry_index_of(const sand_registry *registry, uint32_t id) {
    return registry_index_of(registry, id);
}

void *sand_registry_at(const sand_registry *registry, uint32_t index) {
    return index < registry->count ? registry_at(registry, index) : NULL;
}

sand_result sand_registry_remove(sand_registry *registry, uint32_t id) {
    if (registry->locks) return registry_refuse(registry, SAND_ERROR_ARGUMENT, id, while_iterating);
    sand_index found = registry_index_of(registry, id);
    if (found < 0) return registry_refuse(registry, SAND_ERROR_NOT_FOUND, id, "is not in the registry");
    uint32_t index = (uint32_t)found;
    registry->count--;
    registry_move(registry, index, index + 1, registry->count - index);
    registry_reindex(registry);
    return SAND_OK;
}

static void registry_compact(sand_registry *registry, const bool *leaving) {
    uint32_t kept = 0;
    for (uint32_t start = 0; start < registry->count;) {
        uint32_t end = start;
        while (end < registry->count && !leaving[end]) end++;
        if (kept != start && end != start) registry_move(registry, kept, start, end - start);
        kept += end - start;
        start = end + 1;
    }
    registry->count = kept;
    registry_reindex(registry);
}

sand_result sand_registry_remove_if(sand_registry *registry, bool (*leaves)(void *context, void *item), void *context) {
    if (registry->locks) return registry_refuse_locked(registry);
    if (!registry->count) return 0;
    bool *leaving = registry_verdicts(registry);
    sand_result removed = 0;
    sand_registry_lock(registry);
    for (uint32_t index = 0; index < registry->count; index++) {
        leaving[index] = leaves(context, registry_at(registry, index));
        removed += leaving[index];
    }
    sand_registry_unlock(registry);
    if (removed) registry_compact(registry, leaving);
    return removed;
}

sand_result sand_registry_clear(sand_registry *registry) {
    if (registry->locks) return registry_refuse_locked(registry);
    registry->count = 0;
    return SAND_OK;
}

sand_result sand_registry_copy(sand_registry *to, const sand_registry *from) {
    if (to->item_size != from->item_size) return SAND_ERROR_ARGUMENT;
    if (to->locks) return registry_refuse_locked(to);
    if (to == from) return SAND_OK;
    sand_result result = sand_registry_reserve(to, from->count);
    if (result != SAND_OK) return result;
    to->count = from->count;
    if (!from->count) return SAND_OK;
    to->mask = from->mask;
    memcpy(to->items, from->items, (size_t)from->count * from->item_size);
    memcpy(to->slots, from->slots, ((size_t)from->mask + 1) * sizeof *from->slots);
    return SAND_OK;
}

void sand_registry_lock(sand_registry *registry) {
    registry->locks++;
}

void sand_registry_unlock(sand_registry *registry) {
    if (registry->locks) registry->locks--;
}

void sand_registry_each(sand_registry *registry, void (*visit)(void *context, void *item), void *context) {
    sand_registry_lock(registry);
    for (uint32_t index = 0; index < registry->count; index++) visit(context, registry_at(registry, index));
    sand_registry_unlock(registry);
}
