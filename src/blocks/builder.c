// Editing by name, and copying the result into a built block.
#include "blocks/builder.h"

#include <stdio.h>
#include <string.h>

enum { MAX_ENTRIES = 65535 };

static char **builder_entry_name(void *entries, size_t entry_size, size_t index) {
    return (char **)((char *)entries + index * entry_size);
}

static char **builder_entry(const sand_builder *builder, size_t index) {
    return builder_entry_name(builder->entries.items, builder->kind->size, index);
}

sand_result builder_fail(sand_builder *builder, sand_result result, const char *reason) {
    (void)snprintf(builder->error, sizeof builder->error, "%s", reason);
    return result;
}

sand_result builder_out_of_memory(sand_builder *builder) {
    return builder_fail(builder, SAND_ERROR_MEMORY, "out of memory");
}

sand_result builder_refuse(sand_builder *builder, sand_result result, const char *name, const char *reason) {
    (void)snprintf(builder->error, sizeof builder->error, "\"%.100s\" %s", name ? name : "", reason);
    return result;
}

sand_builder *sand_builder_new(const sand_allocator *allocator) {
    sand_builder *builder = memory_new(allocator, 1, sizeof *builder);
    if (builder && allocator) builder->allocator = *allocator;
    return builder;
}

void sand_builder_free(sand_builder *builder) {
    if (!builder) return;
    sand_allocator allocator = builder->allocator;
    for (uint32_t index = 0; index < builder->entries.count; index++)
        memory_free(&allocator, *builder_entry(builder, index));
    array_free(&allocator, &builder->entries);
    memory_free(&allocator, builder);
}

uint32_t sand_builder_count(const sand_builder *builder) {
    return builder ? builder->entries.count : 0;
}

const char *sand_builder_name(const sand_builder *builder, sand_index index) {
    return (uint32_t)index < sand_builder_count(builder) ? *builder_entry(builder, (size_t)index) : NULL;
}

sand_index sand_builder_index_of(const sand_builder *builder, const char *name) {
    for (uint32_t index = 0; name && index < sand_builder_count(builder); index++)
        if (strcmp(*builder_entry(builder, index), name) == 0) return (sand_index)index;
    return SAND_NO_INDEX;
}

const char *sand_builder_error(const sand_builder *builder) {
    return builder ? builder->error : "out of memory";
}

static sand_result builder_position(sand_builder *builder, BuilderPosition position, const char *name) {
    if (!builder) return SAND_ERROR_MEMORY;
    if (builder->position != POSITION_END)
        return builder_refuse(builder, SAND_ERROR_ARGUMENT, name, "is a second position, while one waits for its add");
    sand_index index = sand_builder_index_of(builder, name);
    if (index < 0) return builder_refuse(builder, SAND_ERROR_NOT_FOUND, name, "is not the name of an entry");
    builder->position = position;
    builder->anchor = (uint32_t)index;
    return SAND_OK;
}

sand_result sand_builder_before(sand_builder *builder, const char *name) {
    return builder_position(builder, POSITION_BEFORE, name);
}

sand_result sand_builder_after(sand_builder *builder, const char *name) {
    return builder_position(builder, POSITION_AFTER, name);
}

sand_result sand_builder_replacing(sand_builder *builder, const char *name) {
    return builder_position(builder, POSITION_REPLACING, name);
}

static void builder_drop(sand_builder *builder, uint32_t index) {
    memory_free(&builder->allocator, *builder_entry(builder, index));
    array_remove(&builder->entries, builder->kind->size, index);
}

static sand_result builder_refuse_waiting(sand_builder *builder, const sand_builder *source) {
    const char *anchor = *builder_entry(source, source->anchor);
    return builder_refuse(builder, SAND_ERROR_ARGUMENT, anchor, "is a position that still waits for its add");
}

sand_result sand_builder_remove(sand_builder *builder, const char *name) {
    if (!builder) return SAND_ERROR_MEMORY;
    sand_index index = sand_builder_index_of(builder, name);
    if (index < 0) return builder_refuse(builder, SAND_ERROR_NOT_FOUND, name, "is not the name of an entry");
    if (builder->position != POSITION_END) {
        if (builder->anchor == (uint32_t)index) return builder_refuse_waiting(builder, builder);
        if (builder->anchor > (uint32_t)index) builder->anchor--;
    }
    builder_drop(builder, (uint32_t)index);
    return SAND_OK;
}

static bool builder_name_taken(const sand_builder *builder, const char *name) {
    sand_index index = sand_builder_index_of(builder, name);
    bool replaced = builder->position == POSITION_REPLACING && builder->anchor == (uint32_t)index;
    return index >= 0 && !replaced;
}

// Checks one new entry and gives it its own copy of its name. `staged` holds those before it in the same add.
static sand_result builder_admit(sand_builder *builder, const EntryKind *kind, void *staged, size_t index) {
    char **entry = builder_entry_name(staged, kind->size, index);
    const char *name = *entry;
    if (!name || !*name) {
        (void)snprintf(builder->error, sizeof builder->error, "%s has no name: it is at index %u of this add",
                       kind->noun, (unsigned)index);
        return SAND_ERROR_ARGUMENT;
    }
    if (builder->kind && builder->kind != kind)
        return builder_refuse(builder, SAND_ERROR_ARGUMENT, name, "is not the kind of entry that this builder holds");
    const char *fault = kind->fault(entry);
    if (fault) return builder_refuse(builder, SAND_ERROR_ARGUMENT, name, fault);
    bool taken = builder_name_taken(builder, name);
    for (size_t earlier = 0; earlier < index && !taken; earlier++)
        taken = strcmp(*builder_entry_name(staged, kind->size, earlier), name) == 0;
    if (taken) return builder_refuse(builder, SAND_ERROR_ARGUMENT, name, "is already the name of an entry");
    size_t size = strlen(name) + 1;
    *entry = memory_new(&builder->allocator, size, 1);
    if (!*entry) return builder_out_of_memory(builder);
    memcpy(*entry, name, size);
    return SAND_OK;
}

static sand_result builder_stage(sand_builder *builder, const EntryKind *kind, char *staged, const char *entries,
                                 size_t count, size_t size) {
    for (size_t index = 0; index < count; index++) {
        char **entry = builder_entry_name(staged, kind->size, index);
        sand_result result =
            struct_read(entry, kind->size, entries + index * size, size)
                ? builder_admit(builder, kind, staged, index)
                : builder_refuse(builder, SAND_ERROR_VERSION, *entry, "uses fields of a later version");
        if (result == SAND_OK) continue;
        while (index--) memory_free(&builder->allocator, *builder_entry_name(staged, kind->size, index));
        return result;
    }
    return SAND_OK;
}

static void builder_insert(sand_builder *builder, const void *staged, size_t count) {
    size_t index = builder->position == POSITION_END ? builder->entries.count : builder->anchor;
    if (builder->position == POSITION_AFTER) index++;
    if (builder->position == POSITION_REPLACING) builder_drop(builder, builder->anchor);
    size_t size = builder->kind->size;
    char *gap = (char *)builder->entries.items + index * size;
    memmove(gap + count * size, gap, (builder->entries.count - index) * size);
    memcpy(gap, staged, count * size);
    builder->entries.count += (uint32_t)count;
    builder->position = POSITION_END;
}

sand_result builder_add(sand_builder *builder, const EntryKind *kind, const void *entries, size_t count, size_t size) {
    if (!builder) return SAND_ERROR_MEMORY;
    if (!count) return SAND_OK;
    if (!entries || size < sizeof(char *) || size % sizeof(char *))
        return builder_fail(builder, SAND_ERROR_ARGUMENT,
                            "an add takes an array, its length and the size of one entry");
    if (count > MAX_ENTRIES - builder->entries.count)
        return builder_fail(builder, SAND_ERROR_LIMIT, "a block holds at most 65535 entries");
    char *staged = memory_new(&builder->allocator, count, kind->size);
    if (!staged) return builder_out_of_memory(builder);
    sand_result result = builder_stage(builder, kind, staged, entries, count, size);
    if (result == SAND_OK) {
        if (array_reserve(&builder->allocator, &builder->entries, kind->size, builder->entries.count + count)) {
            builder->kind = kind;
            builder_insert(builder, staged, count);
        } else {
            while (count--) memory_free(&builder->allocator, *builder_entry_name(staged, kind->size, count));
            result = builder_out_of_memory(builder);
        }
    }
    memory_free(&builder->allocator, staged);
    return result;
}

sand_result builder_check(sand_builder *builder, const sand_builder *source, const EntryKind *kind) {
    if (source->position != POSITION_END) return builder_refuse_waiting(builder, source);
    if (!source->entries.count || source->kind == kind) return SAND_OK;
    (void)snprintf(builder->error, sizeof builder->error, "\"%.100s\" is %s, not %s", *builder_entry(source, 0),
                   source->kind->noun, kind->noun);
    return SAND_ERROR_ARGUMENT;
}

void *block_copy_entries(Block *block, const sand_builder *source, const EntryKind *kind) {
    char *entries = arena_new(&block->arena, source->entries.count, kind->size);
    for (uint32_t index = 0; entries && index < source->entries.count; index++) {
        char **entry = builder_entry_name(entries, kind->size, index);
        memcpy((void *)entry, (const void *)builder_entry(source, index), kind->size);
        *entry = arena_text(&block->arena, *entry, strlen(*entry));
    }
    return block->arena.failed ? NULL : entries;
}

sand_result block_new(sand_builder *builder, const EntryKind *kind, size_t size, Block **block) {
    if (!builder) return SAND_ERROR_MEMORY;
    sand_result result = builder_check(builder, builder, kind);
    if (result != SAND_OK) return result;
    Block *made = memory_new(&builder->allocator, 1, size);
    if (!made) return builder_out_of_memory(builder);
    made->allocator = builder->allocator;
    made->arena.allocator = &made->allocator;
    made->count = builder->entries.count;
    made->entry_size = kind->size;
    made->entries = block_copy_entries(made, builder, kind);
    if (!made->entries) return block_keep_if_ok(made, builder_out_of_memory(builder));
    *block = made;
    return SAND_OK;
}

const char *block_name(const Block *block, sand_index index) {
    if ((uint32_t)index >= block->count) return NULL;
    return *(const char *const *)((const char *)block->entries + (size_t)index * block->entry_size);
}

sand_result block_keep_if_ok(Block *block, sand_result result) {
    if (result != SAND_OK) block_free(block);
    return result;
}

void block_free(Block *block) {
    if (!block) return;
    sand_allocator allocator = block->allocator;
    arena_free(&block->arena);
    memory_free(&allocator, block);
}
