// The event sink: events of one size, in emission order.
#include "base/memory.h"

#include <sandtable/blocks.h>
#include <string.h>

static bool sink_is_null(const sand_sink *sink) {
    return !sink || !sink->item_size;
}

static void sink_append(sand_sink *sink, const void *events, uint32_t count) {
    memcpy((char *)sink->items + (size_t)sink->count * sink->item_size, events, (size_t)count * sink->item_size);
    sink->count += count;
}

sand_result sand_sink_init(sand_sink *sink, size_t event_size, const sand_allocator *allocator) {
    if (!sink || !event_size || event_size > INT32_MAX) return SAND_ERROR_ARGUMENT;
    *sink = (sand_sink){.item_size = (uint32_t)event_size};
    if (allocator) sink->allocator = *allocator;
    return SAND_OK;
}

void sand_sink_free(sand_sink *sink) {
    if (!sink) return;
    memory_free(&sink->allocator, sink->items);
    *sink = (sand_sink){.item_size = sink->item_size, .allocator = sink->allocator};
}

sand_result sand_sink_reserve(sand_sink *sink, size_t count) {
    if (sink_is_null(sink) || count <= sink->capacity) return SAND_OK;
    if (count > INT32_MAX / 2) return SAND_ERROR_LIMIT;
    Array events = {sink->items, sink->count, sink->capacity};
    if (!array_reserve(&sink->allocator, &events, sink->item_size, count)) return SAND_ERROR_MEMORY;
    sink->items = events.items;
    sink->capacity = events.capacity;
    return SAND_OK;
}

sand_result sand_sink_emit(sand_sink *sink, const void *event) {
    if (sink_is_null(sink)) return SAND_OK;
    if (sink->count == sink->capacity) return SAND_ERROR_LIMIT;
    sink_append(sink, event, 1);
    return SAND_OK;
}

sand_result sand_sink_drain(sand_sink *sink, sand_sink *into) {
    if (sink_is_null(sink)) return 0;
    uint32_t count = sink->count;
    if (!sink_is_null(into)) {
        if (into == sink || into->item_size != sink->item_size) return SAND_ERROR_ARGUMENT;
        if (count > into->capacity - into->count) return SAND_ERROR_LIMIT;
        if (count) sink_append(into, sink->items, count);
    }
    sink->count = 0;
    return (sand_result)count;
}

void sand_sink_clear(sand_sink *sink) {
    if (sink) sink->count = 0;
}
