// The named, ordered list behind every builder, and the storage of a built block.
#ifndef SAND_BLOCKS_BUILDER_H
#define SAND_BLOCKS_BUILDER_H
#include "base/memory.h"
#include <sandtable/blocks.h>

// One sort of entry. Every entry struct starts with its `const char *name`.
typedef struct EntryKind {
    const char *noun;
    size_t size;
    const char *(*fault)(const void *entry); // what is wrong with it, or NULL
} EntryKind;

typedef enum BuilderPosition { POSITION_END, POSITION_BEFORE, POSITION_AFTER, POSITION_REPLACING } BuilderPosition;

struct sand_builder {
    sand_allocator allocator;
    const EntryKind *kind; // NULL until the first add
    Array entries;
    BuilderPosition position;
    uint32_t anchor;
    char error[256];
};

sand_result builder_add(sand_builder *builder, const EntryKind *kind, const void *entries, size_t count, size_t size);

// Sets the builder's error to `"name" reason` and returns the result.
sand_result builder_refuse(sand_builder *builder, sand_result result, const char *name, const char *reason);
sand_result builder_fail(sand_builder *builder, sand_result result, const char *reason); // with no entry to name
sand_result builder_out_of_memory(sand_builder *builder);

// Whether `source` can be built as that kind. A refusal is written to `builder`.
sand_result builder_check(sand_builder *builder, const sand_builder *source, const EntryKind *kind);

// What every built block starts with.
typedef struct Block {
    sand_allocator allocator;
    Arena arena;
    const void *entries;
    uint32_t count;
    size_t entry_size;
} Block;

// Checks the builder and makes a zeroed struct of `size` bytes that starts with a Block holding its entries.
sand_result block_new(sand_builder *builder, const EntryKind *kind, size_t size, Block **block);
// Copies a builder's entries and names into the block. NULL on failure.
void *block_copy_entries(Block *block, const sand_builder *source, const EntryKind *kind);
const char *block_name(const Block *block, sand_index index);
sand_result block_keep_if_ok(Block *block, sand_result result); // frees it otherwise, and returns the result
void block_free(Block *block);

#endif
