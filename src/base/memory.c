// Allocation through the host's allocator: single blocks, arenas and growing arrays.
#include "base/memory.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

enum { ALIGNMENT = _Alignof(max_align_t) };
enum { FIRST_CHUNK = 2048, LARGEST_CHUNK = 1 << 20, FIRST_CAPACITY = 8 };

// Under AddressSanitizer each piece of an arena is a block of its own, so that it has guards and can be made to fail.
#if defined(__has_feature)
#if __has_feature(address_sanitizer)
#define SHARES_CHUNKS false
#endif
#endif
#ifndef SHARES_CHUNKS
#define SHARES_CHUNKS true
#endif

typedef struct ArenaChunk {
    struct ArenaChunk *previous;
    size_t size, used;
    _Alignas(ALIGNMENT) char bytes[];
} ArenaChunk;

static bool product_fits(size_t count, size_t size) {
    return size == 0 || count <= (size_t)PTRDIFF_MAX / 2 / size;
}

void *memory_resize(const sand_allocator *allocator, void *block, size_t size) {
    if (size == 0) size = 1; // to an allocator, 0 means free
    if (allocator && allocator->resize) return allocator->resize(allocator->context, block, size);
    return realloc(block, size);
}

void *memory_new(const sand_allocator *allocator, size_t count, size_t size) {
    if (!product_fits(count, size)) return NULL;
    void *block = memory_resize(allocator, NULL, count * size);
    return block ? memset(block, 0, count * size) : NULL;
}

void memory_free(const sand_allocator *allocator, void *block) {
    if (!block) return;
    if (allocator && allocator->resize) {
        allocator->resize(allocator->context, block, 0);
    } else {
        free(block);
    }
}

static void *arena_fail(Arena *arena) {
    arena->failed = true;
    return NULL;
}

static void *arena_take_from_new_chunk(Arena *arena, size_t size) {
    ArenaChunk *current = arena->chunk;
    size_t usual = !current ? FIRST_CHUNK : current->size < LARGEST_CHUNK / 2 ? current->size * 2 : LARGEST_CHUNK;
    bool alone = !SHARES_CHUNKS || size > usual / 2;
    size_t capacity = alone ? size : usual;
    ArenaChunk *chunk = memory_resize(arena->allocator, NULL, sizeof *chunk + capacity);
    if (!chunk) return arena_fail(arena);
    chunk->size = capacity;
    chunk->used = size;
    // A large block goes behind the current chunk, whose free space stays in use.
    ArenaChunk **link = alone && current ? &current->previous : &arena->chunk;
    chunk->previous = *link;
    *link = chunk;
    return chunk->bytes;
}

static void *arena_take(Arena *arena, size_t size, size_t alignment) {
    assert(alignment && !(alignment & (alignment - 1)));
    if (!product_fits(size, 1)) return arena_fail(arena);
    ArenaChunk *chunk = arena->chunk;
    size_t start = chunk ? (chunk->used + alignment - 1) & ~(alignment - 1) : 0;
    if (!chunk || start + size > chunk->size) return arena_take_from_new_chunk(arena, size);
    chunk->used = start + size;
    return chunk->bytes + start;
}

void *arena_new(Arena *arena, size_t count, size_t size) {
    if (!product_fits(count, size)) return arena_fail(arena);
    void *block = arena_take(arena, count * size, ALIGNMENT);
    return block ? memset(block, 0, count * size) : NULL;
}

void *arena_copy(Arena *arena, const void *bytes, size_t size) {
    void *block = arena_take(arena, size, ALIGNMENT);
    return block && size ? memcpy(block, bytes, size) : block;
}

char *arena_text(Arena *arena, const char *text, size_t length) {
    char *copy = length < SIZE_MAX ? arena_take(arena, length + 1, 1) : arena_fail(arena);
    if (!copy) return NULL;
    if (length) memcpy(copy, text, length);
    copy[length] = '\0';
    return copy;
}

void arena_free(Arena *arena) {
    // The arena may itself live in one of its chunks, so it is reset first.
    const sand_allocator *allocator = arena->allocator;
    ArenaChunk *chunk = arena->chunk;
    *arena = (Arena){.allocator = allocator};
    while (chunk) {
        ArenaChunk *previous = chunk->previous;
        memory_free(allocator, chunk);
        chunk = previous;
    }
}

bool array_reserve(const sand_allocator *allocator, Array *array, size_t item_size, size_t count) {
    assert(array->count <= array->capacity);
    if (count <= array->capacity) return true;
    if (count != (uint32_t)count) return false;
    size_t doubled = array->capacity <= UINT32_MAX / 2 ? (size_t)array->capacity * 2 : UINT32_MAX;
    size_t capacity = count > doubled ? count : doubled;
    if (capacity < FIRST_CAPACITY) capacity = FIRST_CAPACITY;
    if (!product_fits(capacity, item_size)) return false;
    void *items = memory_resize(allocator, array->items, capacity * item_size);
    if (!items) return false;
    array->items = items;
    array->capacity = (uint32_t)capacity;
    return true;
}

bool array_resize(const sand_allocator *allocator, Array *array, size_t item_size, size_t count) {
    if (!array_reserve(allocator, array, item_size, count)) return false;
    if (count > array->count)
        memset((char *)array->items + item_size * array->count, 0, item_size * (count - array->count));
    array->count = (uint32_t)count;
    return true;
}

bool array_copy(const sand_allocator *allocator, Array *to, const Array *from, size_t item_size) {
    if (to == from) return true;
    if (!array_reserve(allocator, to, item_size, from->count)) return false;
    if (from->count) memcpy(to->items, from->items, item_size * from->count);
    to->count = from->count;
    return true;
}

void array_remove(Array *array, size_t item_size, uint32_t index) {
    assert(index < array->count);
    char *item = (char *)array->items + item_size * index;
    array->count--;
    memmove(item, item + item_size, item_size * (array->count - index));
}

void array_free(const sand_allocator *allocator, Array *array) {
    memory_free(allocator, array->items);
    *array = (Array){0};
}

bool struct_read(void *ours, size_t our_size, const void *theirs, size_t their_size) {
    memset(ours, 0, our_size);
    memcpy(ours, theirs, their_size < our_size ? their_size : our_size);
    for (size_t offset = our_size; offset < their_size; offset++)
        if (((const unsigned char *)theirs)[offset]) return false;
    return true;
}
