// Allocation through the host's allocator: single blocks, arenas and growing arrays.
#ifndef SAND_BASE_MEMORY_H
#define SAND_BASE_MEMORY_H
#include <sandtable/core.h>
#include <stdbool.h>

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

// Walks anything that has `items` and `count`. The body must not grow it.
#define EACH(Type, item, list) for (Type *item = (list).items; item && item != (list).items + (list).count; item++)

void *memory_new(const sand_allocator *allocator, size_t count, size_t size); // zeroed; NULL on failure or overflow
void *memory_resize(const sand_allocator *allocator, void *block, size_t size);
void memory_free(const sand_allocator *allocator, void *block);

// Blocks that are all freed together. Zero is an empty arena on the C library's allocator.
typedef struct Arena {
    const sand_allocator *allocator;
    struct ArenaChunk *chunk;
    bool failed; // stays set once an allocation has failed
} Arena;

void *arena_new(Arena *arena, size_t count, size_t size); // zeroed; NULL only on failure, even for a count of 0
void *arena_copy(Arena *arena, const void *bytes, size_t size);
char *arena_text(Arena *arena, const char *text, size_t length); // adds the NUL
void arena_free(Arena *arena);

// A growing array. Zero is an empty one.
typedef struct Array {
    void *items;
    uint32_t count, capacity;
} Array;

// An Array with typed items; `raw` is what the functions below take.
#define ARRAY(Type)                   \
    union {                           \
        Array raw;                    \
        struct {                      \
            Type *items;              \
            uint32_t count, capacity; \
        };                            \
    }

// Each returns false or NULL on failure, with the array intact.
bool array_reserve(const sand_allocator *allocator, Array *array, size_t item_size, size_t count);
bool array_resize(const sand_allocator *allocator, Array *array, size_t item_size, size_t count); // zeroes new items
bool array_copy(const sand_allocator *allocator, Array *to, const Array *from, size_t item_size);
void array_remove(Array *array, size_t item_size, uint32_t index); // keeps the order
void array_free(const sand_allocator *allocator, Array *array);

// The new item is not initialised.
static inline void *array_push(const sand_allocator *allocator, Array *array, size_t item_size) {
    if (array->count == array->capacity && !array_reserve(allocator, array, item_size, (size_t)array->count + 1))
        return NULL;
    return (char *)array->items + item_size * array->count++;
}

#define ARRAY_PUSH(allocator, array) array_push(allocator, &(array).raw, sizeof *(array).items)

enum { SHORT_SORT_LIMIT = 48 }; // up to here, sorting by insertion is the quicker

// Stable, in n log n comparisons and without allocating. qsort orders ties differently from one platform to the next.
typedef bool SortBefore(const void *first, const void *second, void *context);
void sort_items(void *items, size_t count, size_t item_size, SortBefore *before, void *context);
void sort_numbers(uint32_t *numbers, size_t count);
// In a sorted array: the index of the first number that is at least `wanted`, or `count`.
uint32_t sorted_place(const uint32_t *numbers, uint32_t count, uint32_t wanted);
bool sorted_has(const uint32_t *numbers, uint32_t count, uint32_t wanted);

// Reads a caller's struct, which may be older and shorter than ours. False if it uses fields that we do not know.
bool struct_read(void *ours, size_t our_size, const void *theirs, size_t their_size);

#endif
