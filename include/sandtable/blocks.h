/* blocks.h: small, deterministic parts for a simulation of your own. It needs nothing else of Sandtable.
 *
 * Entries run in declared order, and a callback runs exactly when the plain `if` or loop would run it. Only builders
 * and calls named new, build, reserve or copy allocate. A built block is immutable, so threads may share it; what
 * changes is a plain struct that the caller stores. Misuse returns an error and changes nothing. */
#ifndef SANDTABLE_BLOCKS_H
#define SANDTABLE_BLOCKS_H
#include <sandtable/core.h>
#include <stdbool.h>

#ifdef __cplusplus
extern "C" {
#endif

/* An entry's position in its block, counted from 0, or one of these. */
typedef int32_t sand_index;
enum { SAND_NO_INDEX = -1, SAND_DEFAULT_RULE = -2 };

/* ---- Editing by name ----
 * A builder holds the named entries of one block. Each block's add call takes an array, its length and the size of one
 * entry, and adds all of it or none. Entries and their names are copied. Adds append, unless a position waits: then
 * the next add goes there, in its own order. A builder stays usable after a build. */
typedef struct sand_builder sand_builder;

/* NULL when out of memory. Calls that are given that NULL return SAND_ERROR_MEMORY, so one check at build is enough. */
SAND_API sand_builder *sand_builder_new(const sand_allocator *allocator);
SAND_API void sand_builder_free(sand_builder *builder);
SAND_API sand_result sand_builder_before(sand_builder *builder, const char *name);
SAND_API sand_result sand_builder_after(sand_builder *builder, const char *name);
SAND_API sand_result sand_builder_replacing(sand_builder *builder, const char *name);
SAND_API sand_result sand_builder_remove(sand_builder *builder, const char *name);
SAND_API uint32_t sand_builder_count(const sand_builder *builder);
SAND_API sand_index sand_builder_index_of(const sand_builder *builder, const char *name);
SAND_API const char *sand_builder_name(const sand_builder *builder, sand_index index); /* NULL if there is none */
/* Why the latest refused call was refused, naming the entry; "" if none was. The builder owns the text. */
SAND_API const char *sand_builder_error(const sand_builder *builder);

/* ---- Tick pipeline ---- */
typedef struct sand_pipeline sand_pipeline;

/* Give a step exactly one of run, run_with, stop_when and for_each. */
typedef struct sand_step {
    const char *name;
    void (*run)(void *context);
    void (*run_with)(void *context, void *user);
    void *user;
    bool (*stop_when)(void *context);                 /* true ends the tick */
    void *(*for_each)(void *context, uint32_t index); /* the entity at 0, 1, 2..., then NULL */
    const sand_builder *steps;                        /* for_each's entity steps, read when the pipeline is built */
} sand_step;

/* Give an entity step exactly one of run and skip_when. */
typedef struct sand_entity_step {
    const char *name;
    void (*run)(void *context, void *entity);
    bool (*skip_when)(void *context, void *entity); /* true drops this entity's remaining steps */
} sand_entity_step;

/* Called after each step that ran, a stop included: the place to read a clock or hash the state. */
typedef void sand_step_observer(void *observer, sand_index index, const char *name);

SAND_API sand_result sand_pipeline_add(sand_builder *builder, const sand_step *steps, size_t count, size_t size);
SAND_API sand_result sand_entity_steps_add(sand_builder *builder, const sand_entity_step *steps, size_t count,
                                           size_t size);
SAND_API sand_result sand_pipeline_build(sand_builder *builder, sand_pipeline **pipeline);
SAND_API void sand_pipeline_free(sand_pipeline *pipeline);
/* Both return the stop that ended the tick, or SAND_NO_INDEX if every step ran. */
SAND_API sand_index sand_pipeline_run(const sand_pipeline *pipeline, void *context);
SAND_API sand_index sand_pipeline_observe(const sand_pipeline *pipeline, void *context, sand_step_observer *after,
                                          void *observer);
SAND_API uint32_t sand_pipeline_count(const sand_pipeline *pipeline);
SAND_API const char *sand_pipeline_name(const sand_pipeline *pipeline, sand_index index); /* NULL if there is none */

/* ---- Entity registry ----
 * Items lie side by side in ascending id order, and each starts with its uint32_t id. Read items, count and capacity
 * freely and change anything in an item but its id. A call that changes the registry may move every item. */
typedef struct sand_registry {
    void *items;
    uint32_t count, capacity;
    /* Private from here on. */
    uint32_t *slots;
    uint32_t mask, item_size, locks, refused_id;
    const char *refusal;
    sand_allocator allocator;
} sand_registry;

SAND_API sand_result sand_registry_init(sand_registry *registry, size_t item_size, const sand_allocator *allocator);
SAND_API void sand_registry_free(sand_registry *registry);
/* Makes room for count items in all, at least doubling when it grows. */
SAND_API sand_result sand_registry_reserve(sand_registry *registry, size_t count);
/* Copies the item in and returns its index, in constant time if its id is the highest. Full is SAND_ERROR_LIMIT. */
SAND_API sand_result sand_registry_add(sand_registry *registry, const void *item);
SAND_API void *sand_registry_find(const sand_registry *registry, uint32_t id); /* NULL if absent */
SAND_API sand_index sand_registry_index_of(const sand_registry *registry, uint32_t id);
SAND_API void *sand_registry_at(const sand_registry *registry, uint32_t index); /* NULL past the end */
/* Takes time in proportion to count, so remove many with remove_if. Absent is SAND_ERROR_NOT_FOUND. */
SAND_API sand_result sand_registry_remove(sand_registry *registry, uint32_t id);
/* Asks once about each item, in order, before any is removed. Returns how many went. */
SAND_API sand_result sand_registry_remove_if(sand_registry *registry, bool (*leaves)(void *context, void *item),
                                             void *context);
SAND_API sand_result sand_registry_clear(sand_registry *registry);
/* Both have one item size. Allocates only if `to` has too little room. */
SAND_API sand_result sand_registry_copy(sand_registry *to, const sand_registry *from);
/* Between lock and unlock, which nest, a change is refused. Put them round your own loop, or use each. */
SAND_API void sand_registry_lock(sand_registry *registry);
SAND_API void sand_registry_unlock(sand_registry *registry);
SAND_API void sand_registry_each(sand_registry *registry, void (*visit)(void *context, void *item), void *context);
/* Writes why the latest refused change was refused, naming the id, and returns text. */
SAND_API const char *sand_registry_error(const sand_registry *registry, char *text, size_t size);

/* ---- Event sink ----
 * Events of one size, in emission order. A zeroed sink, or a NULL one, is the null sink: it stores nothing. */
typedef struct sand_sink {
    void *items;
    uint32_t count, capacity;
    /* Private from here on. */
    uint32_t item_size;
    sand_allocator allocator;
} sand_sink;

SAND_API sand_result sand_sink_init(sand_sink *sink, size_t event_size, const sand_allocator *allocator);
SAND_API void sand_sink_free(sand_sink *sink);
/* Makes room for count events in all, at least doubling when it grows. */
SAND_API sand_result sand_sink_reserve(sand_sink *sink, size_t count);
SAND_API sand_result sand_sink_emit(sand_sink *sink, const void *event); /* full is SAND_ERROR_LIMIT */
/* Appends every event to `into`, which must have room, empties the sink and returns how many moved. */
SAND_API sand_result sand_sink_drain(sand_sink *sink, sand_sink *into);
SAND_API void sand_sink_clear(sand_sink *sink);

#ifdef __cplusplus
}
#endif
#endif
